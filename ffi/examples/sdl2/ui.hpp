// One frame of the interface: what is drawn, and what a click on it does.
#pragma once

#include <functional>
#include <hexad.hpp>
#include <string>

#include "canvas.hpp"

namespace theme {
constexpr Colour kBackground{0x20262e}, kPanel{0x2b333e}, kButton{0x3e4a59}, kText{0xeef0f2},
    kFaint{0x9aa6b4};
constexpr Colour kFrame{0x6b4a2b}, kDarkCell{0xcfae78}, kLightCell{0xe6d0a4}, kCellName{0x9b7f52};
constexpr Colour kLastMove{0xf2d45c}, kLegal{0x58b368}, kChosen{0x3f9be0}, kRefused{0xf08a76},
    kShadow{0, 0.22};
inline Colour piece(hexad::Player player) {
  return {player == hexad::Player::White ? 0xfffcf2u : 0x2c2a32u};
}
inline Colour edge(hexad::Player player) {
  return {player == hexad::Player::White ? 0x7a6e5cu : 0x9a96a6u};
}
}  // namespace theme

constexpr double kPanelLeft = 724, kPanelWidth = 312;

// Something to click.
struct Spot {
  std::string name;
  Vec centre, half;
  std::function<void()> click;
};

struct Ui {
  Canvas canvas;
  std::vector<Spot> spots;
  Vec mouse{-1, -1};
  // The cells of the last refusal.
  std::vector<int> at_fault;

  bool is_at_fault(int cell) const;
  bool is_under_mouse(Vec centre, Vec half) const;
  // In the panel, as the `column`th of `columns`.
  void button(const std::string &label, double y, int column, int columns,
              std::function<void()> click, bool is_on = false);
  // False if the mouse is on no spot.
  bool click();
};

// Between the library's coordinates and the window's.
class BoardView {
 public:
  explicit BoardView(const hexad::Game &game);

  double scale() const { return scale_; }
  Vec to_window(hexad::Point point) const { return origin_ + Vec{point.x, point.y} * scale_; }
  hexad::Point to_board(Vec at) const {
    return {(at.x - origin_.x) / scale_, (at.y - origin_.y) / scale_};
  }

 private:
  double scale_;
  Vec origin_;
};
