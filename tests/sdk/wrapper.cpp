// hexad.hpp, with and without exceptions.
#include <hexad.hpp>
#include <thread>

#include "check.h"

using namespace hexad;

namespace {

struct UsedInAGlobalDestructor {
  Game game{"sixmaking"};
  ~UsedInAGlobalDestructor() {
    CHECK(game.try_play("z9").status() == Status::MalformedMove);
    std::puts("passed");
  }
} global;

void copies_and_moves() {
  Game game("hatszog", 7);
  const Game copy = game;
  for (const Move move : copy.legal_moves())
    CHECK(game.build_move(game.fields(move)) == game.parse_move(game.format(move)));
  while (!game.outcome()) game.play(game.legal_moves().back());
  CHECK(copy.ply() == 0 && game.position_at(0) == copy.position() &&
        game.history().size() == game.ply());
  CHECK(game.changes(game.ply() - 1)[0].kind == ChangeKind::Passed && game.passes() == 2);

  Game moved = std::move(game);
  CHECK(game.try_undo().status() == Status::Null && moved.outcome());
  game = copy;
  CHECK(game.hash() == copy.hash() && game.hand(Player::Black).size() == 8 && !game.die(0) &&
        !game.marker());
  CHECK(!initiative_rolls("hatszog", 7).empty() && game.diagram(Style::Svg).size() > 5000);
}

void refusals() {
  CHECK(Game::try_create("chess").status() == Status::Rules);
  Game game = Game::from_position("sixmaking", "5/5/wb,2,wwww,1/5/5 w");
  const int a3 = *game.cell_named("a3"), d3 = *game.cell_at({3.5, 2.5});
  CHECK(game.try_play(MoveFields::place(a3)).message() ==
        "a3: a3 is taken: a disc is placed on an empty square");
  CHECK(!game.try_play(std::string_view("c1\0", 3)) &&
        !game.try_play(MoveFields::lay(0, 4, {1, 2, 3, 4, 5})));
  CHECK(game.tower(a3) == (std::vector{Player::White, Player::Black}) &&
        game.reserve(Player::White) == 11);
  game.play(MoveFields::lift(a3, d3, 2));
  CHECK(game.outcome()->winner == Player::Black && game.outcome()->reason == Reason::King);
#if HEXAD_HAS_EXCEPTIONS
  try {
    game.play("a1");
    CHECK(false);
  } catch (const Error &error) {
    CHECK(error.status() == Status::GameOver &&
          std::string(error.what()).find("Black wins") != std::string::npos);
  }
#endif
}

void a_step_that_does_not_fit_is_not_played() {
  Game game("sixmaking");
  int32_t state[HEXAD_STEP_HEADER + 24] = {-7};
  CHECK(hexad_game_step(game.get(), 0, state, std::size(state) - 1) ==
        HEXAD_ERROR_BUFFER_TOO_SMALL);
  CHECK(game.ply() == 0 && state[0] == -7);
  CHECK(hexad_game_step(game.get(), 0, state, std::size(state)) == HEXAD_OK);
  CHECK(game.ply() == 1 && state[0] == 24 && state[3] == HEXAD_BLACK && state[4] == 1);
}

void records() {
  Game game("sixmaking");
  game.play("c3");
  game.declare(std::nullopt);
  Record record(game);
  record.set_tag("White", "Ada");
  record.add_comment(1, "centre");
  Record(record).save("game.json");

  Reader reader("game.json");
  const Record loaded = reader.next()->value();
  CHECK(!reader.next() && loaded.format() == record.format() && !loaded.game().outcome()->winner);
  CHECK(loaded.tags()[0].second == "Ada" && loaded.comments(1)[0] == "centre");
  CHECK(Record::try_load("missing.txt").status() == Status::Io);

  const std::string cut_short("game.json\0.txt", 14);
  CHECK(record.try_save(cut_short).status() == Status::Argument);
  CHECK(Record::try_load(cut_short).status() == Status::Argument);
  CHECK(!Reader::try_open(cut_short) && !Writer::try_create(cut_short));

  Writer writer("games.txt");
  writer.write(record);
  record.set_mark(1, "!?");
  writer.write(record);
  writer.finish();
  Reader both("games.txt");
  CHECK(both.next()->value().mark(1) == "" && both.next()->value().mark(1) == "!?");
  CHECK(!both.next() && !writer.try_write(record) && !record.try_set_mark(0, "!"));
}

void engine() {
  Engine engine(2, 1);
  const Game game("sixmaking");
  Limits limits;
  limits.stop = Stop();
  const Report stopped = engine.search(game, limits, [&](const Report &report) {
    if (report.depth == 3) std::thread([&] { limits.stop->set(); }).join();
  });
  CHECK(stopped.depth >= 3 && Game(game).try_play(stopped.move));
  CHECK(engine.solve(game, limits).value == Value::Unknown);
  CHECK(engine.solve(Game::from_position("sixmaking", "5/5/bw,2,wwbb,1/5/5 w")).plies == 1);
  limits.level = 9;
  CHECK(engine.try_search(game, limits).status() == Status::Argument);
#if HEXAD_HAS_EXCEPTIONS
  try {
    Limits shallow;
    shallow.depth = 2;
    engine.search(game, shallow, [](const Report &) { throw 42; });
    CHECK(false);
  } catch (int) {
  }
#endif
}

}  // namespace

int main() {
  copies_and_moves();
  refusals();
  a_step_that_does_not_fit_is_not_played();
  records();
  engine();
}
