// hexad.hpp, with and without exceptions.
#include <fstream>
#include <hexad.hpp>

#include "check.h"

using namespace hexad;

namespace {

struct UsedInAGlobalDestructor {
  Game game{"sixmaking"};
  ~UsedInAGlobalDestructor() {
    CHECK(game.try_play("z9").status() == StatusCode::MalformedMove);
    std::puts("passed");
  }
} global;

void copies_and_moves() {
  Game game("hatszog", 7);
  const Game copy = game;
  for (const Move move : copy.legal_moves())
    CHECK(game.build_move(game.fields(move)) == game.parse_move(notation(move)));
  while (!game.outcome()) game.play(game.legal_moves().back());
  CHECK(copy.ply() == 0 && game.position_at(0) == copy.position() &&
        game.history().size() == game.ply());
  CHECK(game.history(game.ply() - 1) == std::vector{*game.last_move()});
  CHECK(game.changes(game.ply() - 1)[0].kind == ChangeKind::Passed && game.passes() == 2);

  Game moved = std::move(game);
  CHECK(game.try_undo().status() == StatusCode::Null && moved.outcome());
  game = copy;
  CHECK(game.hash() == copy.hash() && game.hand(Player::Black).size() == 8 && !game.die(0) &&
        !game.marker());
  CHECK(!initiative_rolls("hatszog", 7).empty() && game.diagram(Style::Svg).size() > 5000);
}

void refusals() {
  CHECK(Game::try_create("chess").status() == StatusCode::Rules);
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
    CHECK(error.status() == StatusCode::GameOver &&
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
  CHECK(Record::try_load("missing.txt").status() == StatusCode::Io);

  const std::string cut_short("game.json\0.txt", 14);
  CHECK(record.try_save(cut_short).status() == StatusCode::Argument);
  CHECK(Record::try_load(cut_short).status() == StatusCode::Argument);
  CHECK(!Reader::try_open(cut_short) && !Writer::try_create(cut_short));

  Writer writer("games.txt");
  writer.write(record);
  record.set_mark(1, "!?");
  writer.write(record);
  writer.finish();
  Reader both("games.txt");
  CHECK(both.next()->value().mark(1) == "" && both.next()->value().mark(1) == "!?");
  CHECK(!both.next() && !writer.try_write(record) && !record.try_set_mark(0, "!"));

  std::remove("unfinished.txt");
  Writer("unfinished.txt").write(record);
  Writer("unfinished.txt").write(Record(Game("hatszog")));
  CHECK(Record::load("unfinished.txt").format() == record.format());
}

void encodings() {
  const std::string bytes = "[Rules \"sixmaking\"][Site \"Gy\xf5r\"] *";
  std::ofstream("hungarian.txt") << bytes;
  const char *const encoding = "windows-1250";
  for (const Record &record :
       {Record::parse(bytes, encoding), Record::load("hungarian.txt", encoding),
        Reader::from_memory(bytes, encoding).next()->value(),
        Reader("hungarian.txt", encoding).next()->value()})
    CHECK(record.tags()[0].second == "Győr" && record.warnings().empty());
  CHECK(!Record::try_parse(bytes, "no such encoding"));
}

}  // namespace

int main() {
  copies_and_moves();
  refusals();
  a_step_that_does_not_fit_is_not_played();
  records();
  encodings();
}
