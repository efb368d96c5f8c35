/* Runs the commands of script.py through the C interface. */
#include <hexad.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TRY(call) \
  if (call) return 1

static hexad_game *game;
static char text[1 << 16];
static size_t length;

static int begin(hexad_game *next) {
  hexad_game_free(game);
  game = next;
  TRY(hexad_game_rules(game, text, sizeof text, &length));
  printf("%s|", text);
  TRY(hexad_game_position(game, text, sizeof text, &length));
  return fputs(text, stdout) < 0;
}

static int print_move(hexad_move move, const char *after) {
  TRY(hexad_move_format(move, text, sizeof text, &length));
  return printf("%s%s", text, after) < 0;
}

static unsigned long perft(int depth) {
  hexad_move moves[HEXAD_MAX_MOVES];
  size_t count = 0;
  unsigned long leaves = 0;
  hexad_game_legal_moves(game, moves, HEXAD_MAX_MOVES, &count);
  for (size_t index = 0; depth > 1 && index < count; ++index) {
    if (hexad_game_play(game, moves[index])) return 0;
    leaves += perft(depth - 1);
    hexad_game_undo(game);
  }
  return depth > 1 ? leaves : (unsigned long)count;
}

/* Without a level it solves. */
static int think(const char *level, const char *seed) {
  static const char *const values[] = {"unknown", "win", "loss", "draw"};
  static hexad_engine *engine;
  hexad_limits *limits;
  hexad_report *report;
  hexad_move move;
  int32_t value, plies;
  TRY((!engine && hexad_engine_new(2, 16, &engine)) || hexad_limits_new(&limits));
  if (level) {
    TRY(hexad_limits_set_level(limits, atoi(level), strtoull(seed, NULL, 10)));
    TRY(hexad_engine_search(engine, game, limits, NULL, NULL, &report));
    TRY(hexad_report_move(report, &move) || print_move(move, ""));
  } else {
    TRY(hexad_engine_solve(engine, game, limits, &report));
    TRY(hexad_report_value(report, &value) || hexad_report_plies(report, &plies));
    printf(plies < 0 ? "%s -" : "%s %d", values[value], (int)plies);
  }
  hexad_report_free(report);
  hexad_limits_free(limits);
  return 0;
}

static int print_records(const char *path) {
  hexad_reader *reader;
  hexad_record *record;
  TRY(hexad_reader_open(path, NULL, &reader));
  for (const char *gap = "";; gap = " ") {
    TRY(hexad_reader_next(reader, &record));
    if (!record) break;
    TRY(hexad_record_format(record, HEXAD_FORMAT_JSON, text, sizeof text, &length));
    printf("%s%.*s", gap, (int)length - 1, text);
    hexad_record_free(record);
  }
  hexad_reader_free(reader);
  return 0;
}

static int obey(const char *command, const char *first, const char *second) {
  static const char *const results[] = {"-", "white", "black", "draw"};
  static hexad_move moves[HEXAD_MAX_MOVES];
  hexad_game *next;
  hexad_outcome outcome;
  uint64_t hash;
  size_t count;
  if (!strcmp(command, "new"))
    return hexad_game_new(first, strtoull(second, NULL, 10), &next) || begin(next);
  if (!strcmp(command, "from"))
    return hexad_game_from_position(first, second, &next) || begin(next);
  if (!strcmp(command, "records")) return print_records(first);
  if (!strcmp(command, "solve") || !strcmp(command, "level")) return think(first, second);
  if (!strcmp(command, "perft")) return printf("%lu", perft(atoi(first))) < 0;
  if (!strcmp(command, "hash")) return hexad_game_hash(game, &hash) || printf("%" PRIu64, hash) < 0;
  if (!strcmp(command, "play")) {
    TRY(hexad_game_parse_move(game, first, moves) || hexad_game_play(game, moves[0]));
    return print_move(moves[0], " ") || printf("%" PRIu32, moves[0]) < 0;
  }
  if (!strcmp(command, "legal")) {
    TRY(hexad_game_legal_moves(game, moves, HEXAD_MAX_MOVES, &count));
    for (size_t index = 0; index < count; ++index) TRY(print_move(moves[index], " "));
    return 0;
  }
  TRY(hexad_game_outcome(game, &outcome) || hexad_game_position(game, text, sizeof text, &length));
  return printf("%s %s %s", results[outcome.result],
                outcome.reason ? hexad_reason_name(outcome.reason) : "-", text) < 0;
}

int main(void) {
  for (char line[4096]; fgets(line, sizeof line, stdin); puts("")) {
    const char *command = strtok(line, "\t\n"), *first = strtok(NULL, "\t\n");
    if (!obey(command, first, strtok(NULL, "\t\n"))) continue;
    printf("!%s", hexad_last_error_rule());
    for (int32_t index = 0; *hexad_last_error_cell_name(index); ++index)
      printf(" %s", hexad_last_error_cell_name(index));
  }
  return 0;
}
