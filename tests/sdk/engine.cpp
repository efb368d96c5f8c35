// The engine through hexad.hpp: its defaults, its refusals, and how it is cancelled.
#include <chrono>
#include <future>
#include <hexad.hpp>
#include <set>
#include <thread>

#include "check.h"

using namespace hexad;

namespace {

Limits endless(const Stop &stop) {
  Limits limits;
  limits.infinite = true;
  limits.stop = stop;
  return limits;
}

Limits to_depth(int depth) {
  Limits limits;
  limits.depth = depth;
  return limits;
}

// How many different results some calls give.
template <class Call>
size_t variety(Call call) {
  std::set<decltype(call())> results;
  for (int round = 0; round < 20; ++round) results.insert(call());
  return results.size();
}

void an_absent_seed_is_a_fresh_one() {
  CHECK(variety([] { return Game("hatszog").position(); }) > 1);
  CHECK(variety([] { return Game::try_create("hatszog").value().position(); }) > 1);
  CHECK(variety([] { return Game("hatszog", 0).position(); }) == 1);
  CHECK(EvenStart::draw("hatszog:side=4").game != EvenStart::draw("hatszog:side=4").game);
  CHECK(EvenStart::draw("hatszog:side=4", 0).game == EvenStart::draw("hatszog:side=4", 0).game);

  const Engine engine(1, 1);
  Limits limits;
  limits.level = 1;
  const auto choose = [&] { return engine.search(Game("sixmaking"), limits).move; };
  CHECK(variety(choose) > 1);
  limits.seed = 0;
  CHECK(variety(choose) == 1);
}

void a_stop_leaves_the_default_limit() {
  Limits limits;
  limits.stop = Stop();
  const Report report = Engine().search(Game("sixmaking"), limits);
  CHECK(report.limit == Limit::Time && report.seconds > 0.5 && report.seconds < 5);
}

void an_infinite_search_outlasts_the_default_until_it_is_cancelled() {
  const Stop stop;
  Game game("sixmaking");
  auto search =
      std::async(std::launch::async, [&] { return Engine().search(game, endless(stop)); });
  CHECK(search.wait_for(std::chrono::milliseconds(1500)) == std::future_status::timeout);
  stop.set();
  const Report report = search.get();
  CHECK(report.stopped() && game.try_play(report.move));
}

void a_stop_holds_until_it_is_reset() {
  const Engine engine(2, 1);
  const Game game("sixmaking");
  Limits limits = to_depth(3);
  limits.stop = Stop();
  limits.stop->set();
  CHECK(engine.search(game, limits).stopped() && engine.search(game, limits).stopped());
  CHECK(engine.solve(game, limits).stopped());
  limits.stop->reset();
  CHECK(engine.search(game, limits).depth == 3 && !engine.solve(game, limits).stopped());
}

void an_option_that_cannot_be_heeded_is_refused() {
  const Engine engine(1, 1);
  const Game game("hatszog", 1);
  Limits seed, level, margin, bounded = to_depth(1);
  seed.seed = 1;
  level.level = 1;
  margin.margin = true;
  bounded.infinite = true;
  CHECK(engine.try_search(game, seed).message().find("no level") != std::string::npos);
  CHECK(engine.try_search(game, margin).status() == StatusCode::Argument);
  CHECK(engine.try_search(game, bounded).status() == StatusCode::Argument);
  CHECK(engine.try_solve(game, level).status() == StatusCode::Argument);
  CHECK(EvenStart::try_draw("hatszog", 1, to_depth(1)).status() == StatusCode::Argument);
  level.level = HEXAD_MAX_LEVEL + 1;
  CHECK(engine.try_search(game, level).status() == StatusCode::Argument);
}

void a_solver_has_a_move_only_with_a_proof() {
  const Engine engine(1, 1);
  for (const Game &game : {Game("sixmaking"), Game("hatszog", 1)}) {
    const Report report = engine.solve(game, to_depth(1));
    CHECK(report.value == Value::Unknown && report.limit == Limit::Depth && report.move == Move{});
  }
  const Report proof = engine.solve(Game::from_position("sixmaking", "5/5/wwbbw,b,3/5/5 w"));
  CHECK(proof.plies == 1 && notation(proof.move) == "a3-b3:5");
}

void an_even_start_heeds_its_limits() {
  const Stop stop;
  stop.set();
  CHECK(EvenStart::try_draw("hatszog", 1, endless(stop)).status() == StatusCode::Stopped);
  Limits limits;
  limits.nodes = 1;
  CHECK(EvenStart::try_draw("hatszog", 1, limits).status() == StatusCode::Limit);
}

void a_busy_engine_serves_another_call() {
  const Engine engine(1, 1);
  const Game game("sixmaking");
  const Report alone = engine.search(game, to_depth(3));
  const Stop stop;
  const Report outer = engine.search(game, endless(stop), [&](const Report &) {
    std::thread([&] { CHECK(engine.search(game, to_depth(3)).line == alone.line); }).join();
    stop.set();
  });
  CHECK(outer.stopped());
}

#if HEXAD_HAS_EXCEPTIONS
bool throws_from_its_callback(const Engine &engine, const Limits &limits) {
  try {
    engine.search(Game("sixmaking"), limits, [](const Report &) { throw 42; });
  } catch (int) {
    return true;
  }
  return false;
}

void a_callback_that_throws_stops_its_own_search_and_no_other() {
  const Engine engine(1, 1);
  Limits without_a_stop;
  without_a_stop.infinite = true;
  CHECK(throws_from_its_callback(engine, without_a_stop));

  Limits shallow = to_depth(4);
  shallow.stop = Stop();
  const Report outer = engine.search(Game("sixmaking"), shallow, [&](const Report &) {
    CHECK(throws_from_its_callback(engine, endless(*shallow.stop)));
    CHECK(engine.search(Game("sixmaking"), shallow).limit == Limit::Depth);
  });
  CHECK(outer.limit == Limit::Depth);
}
#endif

}  // namespace

int main() {
  an_absent_seed_is_a_fresh_one();
  a_stop_leaves_the_default_limit();
  an_infinite_search_outlasts_the_default_until_it_is_cancelled();
  a_stop_holds_until_it_is_reset();
  an_option_that_cannot_be_heeded_is_refused();
  a_solver_has_a_move_only_with_a_proof();
  an_even_start_heeds_its_limits();
  a_busy_engine_serves_another_call();
#if HEXAD_HAS_EXCEPTIONS
  a_callback_that_throws_stops_its_own_search_and_no_other();
#endif
  std::puts("passed");
}
