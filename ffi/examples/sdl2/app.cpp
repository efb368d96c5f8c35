#include "app.hpp"

App::App(Options options) : options_(std::move(options)), game_(options_.rules, options_.seed) {
  game_changed();
  draw();
}

template <class T>
bool App::succeeded(const hexad::Result<T> &result) {
  message_ = result.message();
  is_refusal_ = !result;
  ui_.at_fault = result.refusal().cells;
  return bool(result);
}

// The table may be the caller, so it is replaced only when the next frame is drawn.
void App::game_changed() {
  is_table_stale_ = true;
  opponent_.cancel();
  if (is_engines_turn() && !game_.outcome()) opponent_.think(game_, options_.level, options_.seed);
}

void App::start(const std::string &rules) {
  game_ = hexad::Game(rules, ++options_.seed);
  record_ = hexad::Record(game_);
  message_.clear();
  ui_.at_fault.clear();
  game_changed();
}

void App::attempt(const hexad::MoveFields &fields) {
  if (opponent_.is_thinking()) return;
  if (succeeded(game_.try_play(fields))) return game_changed();
  if (fields.kind == hexad::MoveKind::Lay && fields.to == HEXAD_NO_CELL)
    message_ = "The line runs off the board.";
}

bool App::poll_opponent() {
  const std::optional<hexad::Move> move = opponent_.poll();
  if (move && succeeded(game_.try_play(*move))) game_changed();
  return move.has_value();
}

void App::undo() {
  if (!succeeded(game_.try_undo())) return;
  if (is_engines_turn() && game_.ply() > 0) game_.undo();
  game_changed();
}

void App::redo() {
  if (!succeeded(game_.try_redo())) return;
  if (is_engines_turn() && game_.can_redo()) game_.redo();
  game_changed();
}

void App::save() {
  record_.set_game(game_);
  if (succeeded(record_.try_save(options_.file))) message_ = "Saved in " + options_.file;
}

void App::load() {
  auto loaded = hexad::Record::try_load(options_.file);
  if (!succeeded(loaded)) return;
  record_ = std::move(loaded).value();
  game_ = record_.game();
  game_changed();
}

void App::click() {
  if (ui_.click()) return;
  message_.clear();
  ui_.at_fault.clear();
  if (const auto cell = game_.cell_at(BoardView(game_).to_board(ui_.mouse))) table_->click(*cell);
}

std::string App::status() const {
  const std::optional<hexad::Outcome> outcome = game_.outcome();
  if (!outcome)
    return name(game_.turn()) + std::string(opponent_.is_thinking() ? " is thinking" : " to move");
  const std::string result =
      outcome->winner ? name(*outcome->winner) + std::string(" wins") : "Draw";
  return result + " (" + name(outcome->reason) + ")";
}

const Canvas &App::draw() {
  const bool has_towers = game_.kind() == hexad::GameKind::SixMaking;
  if (std::exchange(is_table_stale_, false)) {
    table_ = (has_towers ? make_tower_table : make_dice_table)(
        game_, [this](const hexad::MoveFields &fields) { attempt(fields); });
  }
  Canvas &canvas = ui_.canvas;
  ui_.spots.clear();
  canvas.clear(theme::kBackground);
  canvas.box({kPanelLeft + kPanelWidth / 2, 350}, {kPanelWidth / 2 + 14, 334}, 14, theme::kPanel);
  table_->draw(ui_);

  canvas.text({kPanelLeft, 56}, 22, status(), theme::kText);
  if (game_.ply() > 0)
    canvas.text({kPanelLeft, 96}, 12, "Last move: " + hexad::notation(*game_.last_move()),
                theme::kFaint);
  const std::string hint = game_.outcome() || opponent_.is_thinking() ? "" : table_->hint();
  const Colour colour = is_refusal_ && !message_.empty() ? theme::kRefused : theme::kText;
  canvas.paragraph({kPanelLeft, 134}, kPanelWidth, 12, message_.empty() ? hint : message_, colour);

  ui_.button("Undo", 552, 0, 4, [this] { undo(); });
  ui_.button("Redo", 552, 1, 4, [this] { redo(); });
  ui_.button("Save", 552, 2, 4, [this] { save(); });
  ui_.button("Load", 552, 3, 4, [this] { load(); });
  ui_.button("New Six MaKING", 598, 0, 2,
             [this, has_towers] { start(has_towers ? game_.rules() : "sixmaking"); });
  ui_.button("New Hatszog", 598, 1, 2,
             [this, has_towers] { start(has_towers ? "hatszog" : game_.rules()); });
  const std::string black =
      options_.level ? "engine, level " + std::to_string(options_.level) : "a person";
  ui_.button("Black is " + black, 644, 0, 1, [this] {
    options_.level = (options_.level + 1) % (HEXAD_MAX_LEVEL + 1);
    game_changed();
  });
  return canvas;
}

void App::describe(std::ostream &out) const {
  const auto spot = [&](const std::string &name, Vec at) {
    out << "spot " << name << '=' << int(at.x) << ' ' << int(at.y) << '\n';
  };
  for (const Spot &it : ui_.spots) spot(it.name, it.centre);
  for (const hexad::Cell &cell : game_.cells())
    spot(cell.name, BoardView(game_).to_window(cell.centre));
  out << "lit=";
  for (const int cell : ui_.at_fault) out << game_.cells()[cell].name << ' ';
  out << "\nposition=" << game_.position() << "\nstatus=" << status() << "\nmessage=" << message_
      << "\nhint=" << table_->hint() << std::endl;
}
