// One game's board and controls. A table knows no rule: it shows what the library lists, and
// hands on whatever the player tries.
#pragma once

#include <memory>
#include <set>

#include "ui.hpp"

// It is made anew for each position, and holds only what the player has picked up.
class Table {
 public:
  using Attempt = std::function<void(const hexad::MoveFields &)>;

  Table(const hexad::Game &game, Attempt attempt) : game_(game), attempt_(std::move(attempt)) {
    if (game.ply() == 0) return;
    for (const hexad::Change &change : game.changes(game.ply() - 1))
      last_move_.insert({change.from, change.to});
  }
  virtual ~Table() = default;

  virtual void draw(Ui &ui) = 0;
  virtual void click(int cell) = 0;
  virtual void right_click() = 0;
  virtual void wheel(int steps) = 0;
  // What to do next, or what is picked up.
  virtual std::string hint() const = 0;

 protected:
  const hexad::Game &game_;
  const Attempt attempt_;
  const std::vector<hexad::Cell> cells_ = game_.cells();
  const BoardView view_{game_};
  std::set<int> last_move_;
};

std::unique_ptr<Table> make_tower_table(const hexad::Game &game, Table::Attempt attempt);
std::unique_ptr<Table> make_dice_table(const hexad::Game &game, Table::Attempt attempt);
