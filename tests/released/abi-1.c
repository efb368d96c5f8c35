/* A program written against the first release. It is compiled with that release's header. */
#include <string.h>

#include "hexad.h"
#include "check.h"

static char text[1 << 16];
static size_t length, count;
static hexad_move moves[HEXAD_MAX_MOVES];

static void buffers_and_errors(void) {
  hexad_game *game, *none = (hexad_game *)&game;
  hexad_move move;
  CHECK(hexad_game_new("chess", 0, &none) == HEXAD_ERROR_RULES && none == NULL);
  CHECK(hexad_game_new("\xff", 0, &none) == HEXAD_ERROR_UTF8);
  OK(hexad_game_from_position("sixmaking", "5/5/2,wbw,1,b/5/5 w", &game));
  CHECK(hexad_game_parse_move(game, "c3 e3", &move) == HEXAD_ERROR_MALFORMED_MOVE);
  CHECK(hexad_game_parse_move(game, "c3-e3:1", &move) == HEXAD_ERROR_ILLEGAL_MOVE);
  CHECK(strcmp(hexad_last_error(), "c3-e3:1: a tower of 3 moves as a knight") == 0);
  CHECK(hexad_game_undo(game) == HEXAD_ERROR_NOTHING_TO_UNDO);
  CHECK(hexad_game_play(game, 0) == HEXAD_ERROR_MALFORMED_MOVE);

  OK(hexad_game_legal_moves(game, NULL, 0, &count));
  CHECK(count == 23);
  moves[22] = 0;
  CHECK(hexad_game_legal_moves(game, moves, 22, &count) == HEXAD_ERROR_BUFFER_TOO_SMALL);
  CHECK(count == 23 && moves[22] == 0);
  OK(hexad_game_position(game, NULL, 0, &length));
  CHECK(hexad_game_position(game, text, length, &length) == HEXAD_ERROR_BUFFER_TOO_SMALL);
  OK(hexad_game_position(game, text, length + 1, &length));
  CHECK(strcmp(text, "5/5/2,wbw,1,b/5/5 w 0-0 -") == 0 && length == strlen(text));
  hexad_game_free(game);
}

static void towers(void) {
  hexad_game *game;
  hexad_move move;
  hexad_move_fields fields = {HEXAD_MOVE_LIFT, 10, 13, 2, {0, {0}}};
  hexad_change changes[HEXAD_MAX_CHANGES];
  hexad_cell cells[HEXAD_SIXMAKING_MAX_CELLS];
  hexad_outcome outcome;
  int32_t discs[HEXAD_MAX_TOWER], number;
  OK(hexad_game_from_position("Sixth MaKING", "5/5/bw,2,wwbb,1/5/5 b 2-3", &game));
  OK(hexad_game_cells(game, cells, HEXAD_SIXMAKING_MAX_CELLS, &count));
  OK(hexad_game_cell_at(game, cells[10].centre.x, cells[10].centre.y, &number));
  CHECK(number == 10 && strcmp(cells[10].name, "a3") == 0 && cells[10].rank == 2);
  OK(hexad_game_tower(game, 10, discs, HEXAD_MAX_TOWER, &count));
  CHECK(count == 2 && discs[0] == HEXAD_BLACK && discs[1] == HEXAD_WHITE);
  OK(hexad_game_moves_from(game, 10, moves, HEXAD_MAX_MOVES, &count));
  OK(hexad_game_build_move(game, &fields, &move));
  CHECK(count == 2 && moves[1] == move && move == 0x11020a0d);

  OK(hexad_game_play(game, move));
  OK(hexad_game_changes(game, 0, changes, HEXAD_MAX_CHANGES, &count));
  CHECK(count == 5 && changes[2].kind == HEXAD_CHANGE_KING_REMOVED && changes[2].from == 13);
  OK(hexad_game_score(game, HEXAD_WHITE, &number));
  CHECK(number == 3 && hexad_game_passes(game, &number) == HEXAD_ERROR_WRONG_GAME);
  OK(hexad_game_format_move(game, move, text, HEXAD_MAX_MOVE_TEXT, &length));
  CHECK(strcmp(text, "a3-d3:2") == 0);
  OK(hexad_game_declare(game, HEXAD_RESULT_BLACK));
  OK(hexad_game_outcome(game, &outcome));
  CHECK(outcome.result == 2 && strcmp(hexad_reason_name(outcome.reason), "declared") == 0);
  hexad_game_free(game);
}

static void dice_and_records(void) {
  hexad_game *game, *again;
  hexad_record *record;
  hexad_group groups[HEXAD_MAX_GROUPS];
  hexad_move_fields fields;
  hexad_roll rolls[64];
  hexad_die die;
  uint64_t hashes[2];
  int32_t turn;
  OK(hexad_game_new("hatszog", 7, &game));
  OK(hexad_game_turn(game, &turn));
  OK(hexad_initiative_rolls("hatszog", 7, rolls, 64, &count));
  CHECK((turn == HEXAD_WHITE) == (rolls[count - 1].white > rolls[count - 1].black));
  OK(hexad_game_hand(game, turn, groups, HEXAD_MAX_GROUPS, &count));
  CHECK(count == 8 && groups[0].count == 4);
  OK(hexad_game_moves_for_group(game, 7, moves, HEXAD_MAX_MOVES, &count));
  OK(hexad_game_move_fields(game, moves[0], &fields));
  CHECK(count == 1 && fields.kind == HEXAD_MOVE_LAY && fields.from == 30 && fields.to == 30);
  OK(hexad_game_play(game, moves[0]));
  OK(hexad_game_die(game, 30, &die));
  CHECK(die.owner == turn && die.face == groups[7].faces[0]);

  OK(hexad_record_new(game, &record));
  OK(hexad_record_set_tag(record, "White", "Ada", 3));
  OK(hexad_record_format(record, HEXAD_FORMAT_JSON, text, sizeof text, &length));
  hexad_record_free(record);
  OK(hexad_record_parse(text, length, &record));
  OK(hexad_record_tag_value(record, 0, text, sizeof text, &length));
  OK(hexad_record_game(record, &again));
  OK(hexad_game_hash(game, &hashes[0]));
  OK(hexad_game_hash(again, &hashes[1]));
  CHECK(hashes[0] == hashes[1] && strcmp(text, "Ada") == 0);
  hexad_record_free(record);
  hexad_game_free(again);
  hexad_game_free(game);
}

static void engine(void) {
  hexad_game *game;
  hexad_engine *engine;
  hexad_limits *limits;
  hexad_report *report;
  hexad_move move;
  OK(hexad_game_from_position("sixmaking", "1,b,1,bww,1/b,3,w/1,w,wb,1,wb/2,w,1,b/2,w,2 w", &game));
  OK(hexad_engine_new(1, 1, &engine));
  OK(hexad_limits_new(&limits));
  OK(hexad_limits_set_depth(limits, 4));
  OK(hexad_engine_search(engine, game, limits, NULL, NULL, &report));
  OK(hexad_report_move(report, &move));
  CHECK(move == 0x11020e0c);
  hexad_report_free(report);
  hexad_limits_free(limits);
  hexad_engine_free(engine);
  hexad_game_free(game);
}

int main(void) {
  CHECK(hexad_abi_version() == HEXAD_ABI_VERSION);
  buffers_and_errors();
  towers();
  dice_and_records();
  engine();
  puts("passed");
  return 0;
}
