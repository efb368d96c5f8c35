// The game being played, and everything around its table.
#pragma once

#include <ostream>

#include "opponent.hpp"
#include "table.hpp"

struct Options {
  std::string rules = "sixmaking";
  std::string file = "hexad-game.txt";
  uint64_t seed = 0;
  int level = 3;  // Black's. 0 is a second person.
};

class App {
 public:
  explicit App(Options options);

  const Canvas &draw();
  void point_at(Vec at) { ui_.mouse = at; }
  void click();
  void right_click() { table_->right_click(); }
  void wheel(int steps) { table_->wheel(steps); }
  // Plays the opponent's move if it is ready, and says whether it was.
  bool poll_opponent();
  // The last frame as lines of text, for a test that clicks through a game.
  void describe(std::ostream &out) const;

 private:
  void start(const std::string &rules);
  void attempt(const hexad::MoveFields &fields);
  void undo();
  void redo();
  void save();
  void load();
  bool is_engines_turn() const {
    return options_.level > 0 && game_.turn() == hexad::Player::Black;
  }
  // Shows the cause of a failure, and lights its cells.
  template <class T>
  bool succeeded(const hexad::Result<T> &result);
  void game_changed();
  std::string status() const;

  Options options_;
  hexad::Game game_;
  // Keeps a loaded game's tags and comments for the next save.
  hexad::Record record_{game_};
  std::unique_ptr<Table> table_;
  bool is_table_stale_ = false;
  Opponent opponent_;
  Ui ui_;
  std::string message_;
  bool is_refusal_ = false;
};
