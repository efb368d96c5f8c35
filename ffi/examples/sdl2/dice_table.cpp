// Hatszog: pick a group, arrange and turn it, and click where its first die goes.
#include <cmath>

#include "table.hpp"

namespace {

using hexad::Player;

void draw_die(Canvas &canvas, Vec centre, double size, hexad::Die die, double opacity = 1) {
  static const std::vector<int> kPips[] = {{4},          {2, 6},          {2, 4, 6},
                                           {0, 2, 6, 8}, {0, 2, 4, 6, 8}, {0, 2, 3, 5, 6, 8}};
  const Vec half{size / 2, size / 2};
  canvas.box(centre + half * 0.1, half, size / 5, theme::kShadow.faded(opacity));
  canvas.box(centre, half, size / 5, theme::edge(die.owner).faded(opacity));
  canvas.box(centre, half - Vec{1.2, 1.2}, size / 5 - 1, theme::piece(die.owner).faded(opacity));
  for (const int pip : kPips[die.face - 1]) {
    const Vec at = centre + Vec{pip % 3 - 1.0, pip / 3 - 1.0} * (size * 0.25);
    canvas.line(at, at, size * 0.09, theme::piece(opponent(die.owner)));
  }
}

class DiceTable : public Table {
 public:
  using Table::Table;

  void draw(Ui &ui) override {
    const double width = view_.scale();
    for (const hexad::Cell &cell : cells_)
      ui.canvas.hexagon(view_.to_window(cell.centre), width + 22, theme::kFrame);
    const std::set<int> ends = ends_of_legal_lines();
    for (int cell = 0; cell < int(cells_.size()); ++cell) {
      const Vec centre = view_.to_window(cells_[cell].centre);
      const auto tint = [&](Colour colour) { ui.canvas.hexagon(centre, width - 3, colour); };
      tint(cell == game_.centre() ? theme::kDarkCell : theme::kLightCell);
      if (last_move_.count(cell)) tint(theme::kLastMove.faded(0.8));
      if (ends.count(cell)) tint(theme::kLegal.faded(is_legal_from(cell) ? 0.95 : 0.3));
      if (ui.is_at_fault(cell)) tint(theme::kRefused);
      ui.canvas.centred_text(centre, 10, cells_[cell].name, theme::kCellName);
      if (cell == game_.marker()) ui.canvas.line(centre, centre, width * 0.33, {0xb8433a});
      if (const auto die = game_.die(cell)) draw_die(ui.canvas, centre, width * 0.62, *die);
    }
    draw_held_group(ui);
    draw_hand(ui, Player::White, 226);
    draw_hand(ui, Player::Black, 328);
    ui.button("Arrange", 450, 0, 3, [this] { right_click(); });
    ui.button("Turn", 450, 1, 3, [this] { wheel(1); });
    ui.button(
        "Pass", 450, 2, 3, [this] { attempt_(hexad::MoveFields::pass()); }, must_pass());
  }

  void click(int cell) override {
    if (group_) attempt_(line_from(cell));
  }

  void right_click() override { ++arrangement_; }
  void wheel(int steps) override { direction_ = ((direction_ + steps) % 6 + 6) % 6; }

  std::string hint() const override {
    if (!group_) return must_pass() ? "No group fits, so pass." : "Pick one of your groups.";
    static const char *const kWays[] = {"right", "up right",  "up left",
                                        "left",  "down left", "down right"};
    std::string digits;
    for (const int face : held()) digits += std::to_string(face);
    return "Laying " + digits + " going " + kWays[direction_] +
           ". Right-click arranges, the wheel turns.";
  }

 private:
  bool must_pass() const {
    const auto moves = game_.legal_moves();
    return !moves.empty() && game_.fields(moves[0]).kind == hexad::MoveKind::Pass;
  }

  hexad::Dice held() const {
    const std::vector<hexad::Dice> ways = game_.arrangements(*group_);
    return ways[arrangement_ % ways.size()];
  }

  hexad::Point along(int cell, size_t steps) const {
    const double angle = direction_ * std::acos(0.5);
    return {cells_[cell].centre.x + steps * std::cos(angle),
            cells_[cell].centre.y - steps * std::sin(angle)};
  }

  hexad::MoveFields line_from(int cell) const {
    const hexad::Dice dice = held();
    return hexad::MoveFields::lay(
        cell, game_.cell_at(along(cell, dice.size() - 1)).value_or(HEXAD_NO_CELL), dice);
  }

  bool is_legal_from(int cell) const { return bool(game_.try_build_move(line_from(cell))); }

  // Where the held group could start, were it arranged and turned to suit.
  std::set<int> ends_of_legal_lines() const {
    std::set<int> ends;
    if (!group_) return ends;
    for (const hexad::Move move : game_.moves_for_group(*group_))
      ends.insert({game_.fields(move).from, game_.fields(move).to});
    return ends;
  }

  void draw_held_group(Ui &ui) const {
    const std::optional<int> cell = game_.cell_at(view_.to_board(ui.mouse));
    if (!group_ || !cell) return;
    const hexad::Dice dice = held();
    for (size_t index = 0; index < dice.size(); ++index) {
      const Vec centre = view_.to_window(along(*cell, index));
      ui.canvas.hexagon(centre, view_.scale() - 3,
                        is_legal_from(*cell) ? theme::kChosen : theme::kRefused.faded(0.7));
      draw_die(ui.canvas, centre, view_.scale() * 0.62, {game_.turn(), dice[index]}, 0.85);
    }
  }

  void draw_hand(Ui &ui, Player player, double y) {
    ui.canvas.text({kPanelLeft, y}, 12,
                   name(player) + (": sum " + std::to_string(game_.hand_sum(player))),
                   theme::kText);
    const double step = 27;
    const std::vector<hexad::Dice> hand = game_.hand(player);
    Vec pen{kPanelLeft, y + 30};
    for (int group = 0; group < int(hand.size()); ++group) {
      const bool is_held = player == game_.turn() && group == group_;
      const hexad::Dice dice = is_held ? held() : hand[group];
      const Vec half{step * dice.size() / 2, step / 2};
      if (pen.x + 2 * half.x > kPanelLeft + kPanelWidth) pen = {kPanelLeft, pen.y + 36};
      const Vec centre = pen + Vec{half.x, 0};
      ui.canvas.box(centre, half + Vec{2, 3}, 7, is_held ? theme::kChosen : theme::kButton);
      for (size_t die = 0; die < dice.size(); ++die)
        draw_die(ui.canvas, pen + Vec{step * (die + 0.5), 0}, step - 3, {player, dice[die]});
      if (player == game_.turn())
        ui.spots.push_back(
            {"group " + std::to_string(group), centre, half, [this, group] { group_ = group; }});
      pen.x += 2 * half.x + 9;
    }
  }

  std::optional<int> group_;
  size_t arrangement_ = 0;
  int direction_ = 0;
};

}  // namespace

std::unique_ptr<Table> make_dice_table(const hexad::Game &game, Table::Attempt attempt) {
  return std::make_unique<DiceTable>(game, std::move(attempt));
}
