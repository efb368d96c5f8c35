// The engine on a worker thread, so that the window stays alive while it thinks.
#pragma once

#include <chrono>
#include <future>
#include <hexad.hpp>

class Opponent {
 public:
  ~Opponent() { cancel(); }

  void think(const hexad::Game &game, int level, uint64_t seed) {
    cancel();
    hexad::Limits limits;
    limits.level = level;
    limits.seed = seed;
    limits.stop = stop_;
    // The worker gets its own copy of the game.
    answer_ = std::async(std::launch::async,
                         [this, game, limits] { return engine_.search(game, limits).move; });
  }

  void cancel() {
    stop_.set();
    if (is_thinking()) answer_.wait();
    answer_ = {};
    stop_.reset();
  }

  bool is_thinking() const { return answer_.valid(); }

  // The move, once it is ready.
  std::optional<hexad::Move> poll() {
    if (!is_thinking() || answer_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
      return std::nullopt;
    return answer_.get();
  }

 private:
  hexad::Engine engine_;
  hexad::Stop stop_;
  std::future<hexad::Move> answer_;
};
