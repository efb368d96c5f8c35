#include "ui.hpp"

#include <algorithm>
#include <cmath>

bool Ui::is_at_fault(int cell) const {
  return std::find(at_fault.begin(), at_fault.end(), cell) != at_fault.end();
}

bool Ui::is_under_mouse(Vec centre, Vec half) const {
  return std::abs(mouse.x - centre.x) <= half.x && std::abs(mouse.y - centre.y) <= half.y;
}

void Ui::button(const std::string &label, double y, int column, int columns,
                std::function<void()> click, bool is_on) {
  const double gap = 8, width = (kPanelWidth + gap) / columns;
  const Vec half{(width - gap) / 2, 18}, centre{kPanelLeft + column * width + half.x, y};
  canvas.box(centre, half, 7, is_on ? theme::kChosen : theme::kButton);
  if (is_under_mouse(centre, half)) canvas.box(centre, half, 7, theme::kText.faded(0.12));
  canvas.centred_text(centre, 12, label, theme::kText);
  spots.push_back({label, centre, half, std::move(click)});
}

bool Ui::click() {
  const auto spot = std::find_if(spots.begin(), spots.end(), [&](const Spot &it) {
    return is_under_mouse(it.centre, it.half);
  });
  if (spot != spots.end()) spot->click();
  return spot != spots.end();
}

BoardView::BoardView(const hexad::Game &game) {
  const hexad::Point extent = game.extent();
  scale_ = 620 / std::max(extent.x, extent.y);
  origin_ = Vec{350, 350} - Vec{extent.x, extent.y} * (scale_ / 2);
}
