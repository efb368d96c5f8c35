// What a client needs from hexad.hpp. No outside input may abort it under -fno-exceptions.

// As X11, windows.h and Unreal define them.
#define Status int
#define None 0L
#define Success 0
#define check(expression) static_cast<void>(expression)
#define verify(expression) static_cast<void>(expression)
#define TEXT(quote) quote
#include <hexad.hpp>

#include "check.h"

using namespace hexad;

namespace {

struct Case {
  const char *rules, *position, *move, *rule;
  std::vector<std::string> cells;
  std::map<std::string, std::string> facts;
};

void refusals_are_data() {
  const std::vector<Case> cases{
#include "refusals.inc"
  };
  for (const Case &it : cases) {
    const Refusal refusal = Game::try_from_position(it.rules, it.position)
                                .and_then([&](Game game) { return game.try_play(it.move); })
                                .refusal();
    std::map<std::string, std::string> facts;
    for (const auto &[name, value] : refusal.facts) facts[name] = value.text;
    CHECK(refusal.rule == it.rule && refusal.cell_names == it.cells && facts == it.facts);
  }
  Game game("sixmaking");
  game.play("c3");
  CHECK(game.try_play("c3").refusal().cells == std::vector<int>{12});
  CHECK(Record::try_load("nothing").refusal().rule == "missing");
  CHECK(Record::try_load(".").refusal().rule == "unreadable");
  CHECK(Record::try_parse("[Rules \"sixmaking\"] c3 c3 *").refusal().facts["ply"].number == 2);
}

void nothing_from_outside_aborts() {
  const Game towers("sixmaking"), dice("hatszog");
  const Move junk{7};
  const Status wrong = int(StatusCode::WrongGame);
  CHECK(!towers.try_fields(junk) && !towers.try_move_cells(junk));
  CHECK(!towers.try_moves_from(99) && !towers.try_tower(-1) && !towers.try_neighbours(99));
  CHECK(!towers.try_diagram(Style::Svg, {99}) && !towers.try_diagram(Style::Svg, {}, "\xff"));
  CHECK(!towers.try_position_at(1) && !towers.try_changes(0) && !try_notation(junk));
  CHECK(!dice.try_die(99) && !dice.try_arrangements(8) && !dice.try_moves_for_group(8));
  CHECK(!dice.try_group_of(junk) && !try_initiative_rolls("chess", 0));
  CHECK(!dice.try_reserve(Player::White) && !dice.try_score(Player::White) && !dice.try_ko());
  CHECK(!towers.try_hand(Player::White) && !towers.try_marker() && !towers.try_passes());
  CHECK(int(dice.try_points_to_win().status()) == wrong && !towers.try_hand_sum(Player::White));
  CHECK(!Record(towers).try_format(Format::ByName) && !Game::try_from_dice("hatszog", {1}));
}

void a_lobby_and_a_board() {
  CHECK(games().size() == 2 && !try_with_option("hatszog", "side", "7"));
  const std::vector<Option> options = Game(with_option("sixmaking", "points", "6")).options();
  CHECK(options[0].choices[1].number == 4 && !options[0].range);
  CHECK(options[1].value.number == 6 && options[1].range == std::pair(1, 99));
  CHECK(options[3].key == "repetitions" && options[3].default_value.text == "off");

  Game game = Game::from_dice("hatszog", std::vector<int32_t>(36, 2), Player::Black);
  const Move move = *find_move(game.legal_moves(), "F5-D5:222");
  CHECK(game.move_cells(move)[1] == game.centre() && game.group_of(move) == 1);
  CHECK(game.neighbours(*game.centre()).size() == 6 && notation(move) == "d5-f5:222");
  game.play(move);
  game.declare(Player::Black, Declaration::Time);
  const Game end = game;
  game.undo();
  game.undo();
  CHECK(game != end && !game.can_undo() && game.try_redo() && game.last_move() == move);
  game.redo();
  CHECK(game == end && game.declared_by() == Declaration::Time && !game.try_redo());
}

void notes_are_edited_in_a_copy() {
  const Record original = Record::parse("[Rules \"sixmaking\"][A b] c3! {a} {b}");
  Record record = original;
  record.set_comment(1, 1, "c");
  record.remove_comment(1, 0);
  record.remove_mark(1);
  record.remove_tag("a");
  CHECK(record.format() == Record::parse("[Rules \"sixmaking\"] c3 {c} *").format());
  CHECK(original.comments(1).size() == 2 && record.warnings().size() == 1);
}

void threats_and_reviews() {
  Record record = Record::parse("[Rules \"sixmaking\"][Start \"5/5/wwbbw,b,3/5/5 w\"] e5 e1");
  Limits limits;
  limits.nodes = 500;
  const std::vector<Verdict> verdicts = Engine(1, 1).review(record.game(), limits);
  record.annotate(verdicts);
  CHECK(verdicts.size() == 2 && verdicts[0].best_chance == 1 && record.mark(1) == "??");
  limits.stop = Stop();
  const auto cancel = [&](const Verdict &) { limits.stop->set(); };
  CHECK(Engine(1, 1).review(record.game(), limits, cancel).size() == 1);

  const Game game = Game::from_position("sixmaking", record.game().position_at(0));
  CHECK(game.king_moves(Player::White) == std::vector<Move>{verdicts[0].best});
  CHECK(game.attackers(*game.cell_named("b3")) == std::vector<int>{*game.cell_named("a3")});
  CHECK(Engine(1, 1).search(game).chance == 1 && !game.try_group_states(Player::White));
  const Game dice = Game::from_position("hatszog", "5/6/7/8/4,w3,4/8/7/6/5 b 1 2,3");
  CHECK(dice.group_states(Player::White) == std::vector<GroupState>{GroupState::Waiting});
}

void lines_margins_and_even_starts() {
  const Game game = Game::from_position("hatszog", "5/6/7/8/9/8/7/6/5 w 1,6 4");
  Limits limits;
  limits.margin = true;
  limits.moves = game.legal_moves();
  const Report proof = Engine(1, 1).solve(game, limits);
  CHECK(proof.margin == 3 && proof.lines.size() == 2 && proof.lines[1].margin == -2);
  CHECK(!Engine(1, 1).try_solve(Game("sixmaking"), limits));
  CHECK(EvenStart::draw("sixmaking", 1).game.ply() == 4 && !EvenStart::try_draw("chess"));
}

}  // namespace

int main() {
  refusals_are_data();
  nothing_from_outside_aborts();
  a_lobby_and_a_board();
  notes_are_edited_in_a_copy();
  threats_and_reviews();
  lines_margins_and_even_starts();
  std::puts("passed");
}
