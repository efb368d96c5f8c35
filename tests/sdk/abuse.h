/* What the program that abuse.py writes is built from. */
#include <hexad.h>
#include <math.h>
#include <string.h>

#include "check.h"

enum { ROWS = 2, ROOM = 20000, GUARD = 64, UNTOUCHED = 0x5a };

static const char *rules, *position;
/* The second White tag gives it a warning. */
static const char record_text[] = "[Rules \"sixmaking\"][White \"Al\"][White \"Ada\"] c3! {centre}";
static char before[HEXAD_MAX_POSITION_TEXT], batch_json[4096], move_text[HEXAD_MAX_MOVE_TEXT];
static hexad_move move;
static hexad_move_fields fields;
static int32_t actions[ROWS], dice[36];
static double storage[8][4096];
static size_t size;

static hexad_game *make_game(void) {
  hexad_game *game;
  OK(hexad_game_from_position(rules, position, &game));
  OK(hexad_game_legal_moves(game, (hexad_move *)storage, HEXAD_MAX_MOVES, &size));
  memcpy(&move, storage, sizeof move);
  OK(hexad_game_play(game, move));
  OK(hexad_game_declare_by(game, HEXAD_RESULT_DRAW, HEXAD_DECLARED_NONE));
  OK(hexad_game_undo(game));
  OK(hexad_game_legal_actions(game, (int32_t *)storage, HEXAD_MAX_MOVES, &size));
  memcpy(&actions[0], storage, sizeof actions[0]);
  actions[1] = actions[0];
  OK(hexad_game_move_of(game, actions[0], &move));
  OK(hexad_game_move_fields(game, move, &fields));
  OK(hexad_move_format(move, move_text, sizeof move_text, &size));
  OK(hexad_game_position(game, before, sizeof before, &size));
  return game;
}

#define MAKE(kind, ...)                    \
  static hexad_##kind *make_##kind(void) { \
    hexad_##kind *it;                      \
    __VA_ARGS__;                           \
    return it;                             \
  }

MAKE(record, OK(hexad_record_parse(record_text, strlen(record_text), NULL, &it)))
MAKE(reader, OK(hexad_reader_from_memory(record_text, strlen(record_text), NULL, &it)))
MAKE(writer, OK(hexad_writer_create("written.txt", HEXAD_FORMAT_TEXT, &it)))
MAKE(limits, OK(hexad_limits_new(&it)); OK(hexad_limits_set_nodes(it, 50)))
MAKE(stop, OK(hexad_stop_new(&it)))
MAKE(engine, OK(hexad_engine_new(1, 1, &it)))
MAKE(report, hexad_engine *engine = make_engine(); hexad_game *game = make_game();
     hexad_limits *limits = make_limits();
     OK(hexad_engine_search(engine, game, limits, NULL, NULL, &it)); hexad_engine_free(engine);
     hexad_game_free(game); hexad_limits_free(limits))
MAKE(batch, hexad_game *game = make_game(); OK(hexad_batch_new(rules, ROWS, 0, &it));
     OK(hexad_batch_set_game(it, 0, game)); OK(hexad_batch_set_game(it, 1, game));
     OK(hexad_batch_to_json(it, batch_json, sizeof batch_json, &size)); hexad_game_free(game))
MAKE(findings, hexad_batch *batch = make_batch(); hexad_limits *limits = make_limits();
     OK(hexad_batch_search(batch, NULL, ROWS, limits, &it)); hexad_batch_free(batch);
     hexad_limits_free(limits))

static hexad_arrays *make_arrays(void) {
  hexad_arrays *arrays;
  hexad_game *game = make_game();
  size_t per_row[8] = {0, 0, 1, 2 * sizeof(float), 1, 1, 0, 1};
  OK(hexad_game_observe(game, HEXAD_NO_PLAYER, NULL, 0, &per_row[HEXAD_ARRAY_OBSERVATION]));
  OK(hexad_game_observe(game, HEXAD_NO_PLAYER, NULL, 0, &per_row[HEXAD_ARRAY_FINAL_OBSERVATION]));
  OK(hexad_game_action_count(game, &per_row[HEXAD_ARRAY_LEGAL]));
  OK(hexad_arrays_new(&arrays));
  for (int32_t which = 0; which < 8; ++which)
    OK(hexad_arrays_set(arrays, which, storage[which], ROWS * per_row[which]));
  hexad_game_free(game);
  return arrays;
}

static void *guarded(size_t bytes) {
  return memset(malloc(bytes + GUARD), UNTOUCHED, bytes + GUARD);
}

static void check_guard(void *buffer, size_t bytes) {
  for (size_t at = bytes; at < bytes + GUARD; ++at)
    CHECK(((unsigned char *)buffer)[at] == UNTOUCHED);
  free(buffer);
}

static void check_unchanged(const hexad_game *game) {
  char now[HEXAD_MAX_POSITION_TEXT];
  hexad_outcome outcome;
  OK(hexad_game_position(game, now, sizeof now, &size));
  OK(hexad_game_outcome(game, &outcome));
  CHECK(strcmp(now, before) == 0 && outcome.result == HEXAD_RESULT_RUNNING);
}

static void set_up(int is_hatszog) {
  hexad_record *record = make_record();
  for (int die = 0; die < 36; ++die) dice[die] = 1;
  rules = is_hatszog ? "hatszog:side=4" : "sixmaking";
  position = is_hatszog ? "4/5/6/7/6/5/4 w 1,2 12,1" : "5/5/ww,2,b,1/5/5 w";
  OK(hexad_record_save(record, "game.txt", HEXAD_FORMAT_TEXT));
  hexad_record_free(record);
  hexad_batch_free(make_batch());
}
