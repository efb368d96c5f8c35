// Six MaKING: click an empty square to place, or a tower and then where it goes.
#include <algorithm>

#include "table.hpp"

namespace {

using hexad::Player;

void draw_disc(Canvas &canvas, Vec top, double radius, double thickness, Player owner) {
  const Vec radii{radius, radius * 0.38}, down{0, thickness};
  for (const double rim : {1.4, 0.0}) {
    const Colour colour = rim > 0 ? theme::edge(owner) : theme::piece(owner);
    canvas.ellipse(top + down, radii + Vec{rim, rim}, colour);
    canvas.box(top + down * 0.5, {radius + rim, thickness / 2}, 0, colour);
  }
  canvas.ellipse(top, radii + Vec{1.4, 1.4}, theme::edge(owner));
  canvas.ellipse(top, radii, theme::piece(owner));
}

class TowerTable : public Table {
 public:
  using Table::Table;

  void draw(Ui &ui) override {
    const double half = view_.scale() / 2;
    ui.canvas.box({350, 350}, {334, 334}, 14, theme::kFrame);
    const std::set<int> lit = targets();
    for (int cell = 0; cell < int(cells_.size()); ++cell) {
      const Vec centre = view_.to_window(cells_[cell].centre);
      const bool is_dark = (cells_[cell].file + cells_[cell].rank) % 2 == 0;
      const auto tint = [&](Colour colour) {
        ui.canvas.box(centre, {half - 1.5, half - 1.5}, 5, colour);
      };
      tint(is_dark ? theme::kDarkCell : theme::kLightCell);
      if (last_move_.count(cell)) tint(theme::kLastMove.faded(0.7));
      if (lit.count(cell)) tint(theme::kLegal.faded(0.85));
      if (cell == from_) tint(theme::kChosen.faded(0.85));
      if (ui.is_at_fault(cell)) tint(theme::kRefused);
      ui.canvas.text(centre + Vec{8 - half, half - 14}, 10, cells_[cell].name, theme::kFrame);
      draw_tower(ui.canvas, cell, centre);
    }
    draw_reserve(ui.canvas, Player::White, 250);
    draw_reserve(ui.canvas, Player::Black, 340);
    for (int discs = 1; discs <= height(); ++discs) {
      ui.button(
          std::to_string(discs), 450, discs - 1, 5, [this, discs] { discs_ = discs; },
          discs == discs_);
    }
  }

  void click(int cell) override {
    if (cell == from_) return right_click();
    if (from_) return attempt_(hexad::MoveFields::lift(*from_, cell, discs_));
    if (game_.tower(cell).empty()) return attempt_(hexad::MoveFields::place(cell));
    from_ = cell;
    discs_ = height();
  }

  void right_click() override { from_.reset(); }
  void wheel(int steps) override { discs_ = std::clamp(discs_ + steps, 1, std::max(height(), 1)); }

  std::string hint() const override {
    if (!from_) return "Click an empty square to place a disc, or a tower to lift it.";
    return "Lifting " + std::to_string(discs_) + ". Choose how many discs, then a lit tower.";
  }

 private:
  int height() const { return from_ ? std::min(int(game_.tower(*from_).size()), 5) : 0; }

  std::set<int> targets() const {
    std::set<int> found;
    if (!from_) return found;
    for (const hexad::Move move : game_.moves_from(*from_)) {
      if (const auto fields = game_.fields(move); fields.discs == discs_) found.insert(fields.to);
    }
    return found;
  }

  void draw_tower(Canvas &canvas, int cell, Vec centre) const {
    const std::vector<Player> discs = game_.tower(cell);
    if (discs.empty()) return;
    const int count = int(discs.size());
    const double radius = view_.scale() * 0.3,
                 thickness = view_.scale() * std::min(0.105, 0.62 / count);
    Vec top = centre + Vec{0, thickness * count / 2 + 3};
    canvas.ellipse(top + Vec{3, 4}, {radius + 5, radius * 0.38 + 3}, theme::kShadow);
    for (int level = 0; level < count; ++level) {
      top.y -= thickness + (cell == from_ && level == count - discs_ ? 14 : 0);
      draw_disc(canvas, top, radius, thickness, discs[level]);
    }
    canvas.centred_text(top, 13, std::to_string(count), theme::piece(opponent(discs.back())));
  }

  void draw_reserve(Canvas &canvas, Player player, double y) const {
    std::string label =
        name(player) + (": " + std::to_string(game_.reserve(player))) + " in reserve";
    if (game_.points_to_win() > 1)
      label += ", kings " + std::to_string(game_.score(player)) + "/" +
               std::to_string(game_.points_to_win());
    canvas.text({kPanelLeft, y}, 12, label, theme::kText);
    for (int disc = 0; disc < game_.reserve(player); ++disc) {
      draw_disc(canvas, {kPanelLeft + 18 + 39.3 * (disc / 2), y + 36 - 7 * (disc % 2)}, 16, 7,
                player);
    }
  }

  std::optional<int> from_;
  int discs_ = 1;
};

}  // namespace

std::unique_ptr<Table> make_tower_table(const hexad::Game &game, Table::Attempt attempt) {
  return std::make_unique<TowerTable>(game, std::move(attempt));
}
