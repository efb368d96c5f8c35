/* The library fits a small stack, and a busy engine serves a callback and a forked child. */
#define _POSIX_C_SOURCE 200809L
#include <hexad.h>
#include <pthread.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "check.h"

static hexad_engine *engine;
static hexad_game *game;
static hexad_limits *limits;

static void reenter(const hexad_report *report, void *calls) {
  hexad_report *inner;
  int status;
  const pid_t child = fork();
  CHECK(report && hexad_engine_solve(engine, game, limits, &inner) == HEXAD_OK);
  hexad_report_free(inner);
  if (child == 0) _exit(0);
  CHECK(waitpid(child, &status, 0) == child && status == 0);
  ++*(int *)calls;
}

static void play_out(const char *rules) {
  static char text[1 << 16];
  hexad_report *report;
  hexad_record *record, *again;
  hexad_move move;
  size_t length, ply = 0;
  OK(hexad_game_new(rules, 1, &game));
  while (ply++ < 40 && hexad_engine_search(engine, game, limits, NULL, NULL, &report) == HEXAD_OK) {
    OK(hexad_report_move(report, &move));
    hexad_report_free(report);
    OK(hexad_engine_solve(engine, game, limits, &report));
    hexad_report_free(report);
    OK(hexad_game_play(game, move));
  }
  OK(hexad_game_diagram(game, HEXAD_DIAGRAM_SVG, NULL, 0, NULL, text, sizeof text, &length));
  OK(hexad_record_new(game, &record));
  for (int32_t format = HEXAD_FORMAT_TEXT; format <= HEXAD_FORMAT_JSON; ++format) {
    OK(hexad_record_save(record, "game", format));
    OK(hexad_record_load("game", NULL, &again));
    hexad_record_free(again);
  }
  hexad_record_free(record);
  hexad_game_free(game);
}

/* NULL stands for the default limits. A win in one move ends the work long before they do. */
static void think_without_limits(void) {
  hexad_report *report;
  hexad_batch *batch;
  hexad_findings *findings;
  int32_t is_proven;
  OK(hexad_game_from_position("sixmaking", "5/5/wwbbw,b,3/5/5 w", &game));
  OK(hexad_engine_search(engine, game, NULL, NULL, NULL, &report));
  hexad_report_free(report);
  OK(hexad_engine_solve(engine, game, NULL, &report));
  hexad_report_free(report);
  OK(hexad_batch_new("sixmaking", 1, 0, &batch));
  OK(hexad_batch_set_game(batch, 0, game));
  OK(hexad_batch_search(batch, NULL, 1, NULL, &findings));
  hexad_findings_free(findings);
  OK(hexad_batch_solve(batch, NULL, 1, NULL, &findings));
  hexad_findings_free(findings);
  hexad_batch_free(batch);
  hexad_game_free(game);
  OK(hexad_game_even("hatszog:side=4", 7, NULL, &is_proven, &game));
  hexad_game_free(game);
}

static void *work(void *unused) {
  static const char doubtful[] = "[Rules \"sixmaking\"]\n[Site Porto] *";
  hexad_record *record;
  hexad_report *report;
  uint64_t line;
  int calls = 0;

  OK(hexad_engine_new(1, 4, &engine));
  OK(hexad_limits_new(&limits));
  OK(hexad_limits_set_nodes(limits, 60000));
  play_out("hatszog:side=6,mode=advanced");
  play_out("sixmaking:size=4,points=99,repetitions=99");
  think_without_limits();

  OK(hexad_record_parse(doubtful, strlen(doubtful), NULL, &record));
  OK(hexad_record_warning_line(record, 0, &line));
  CHECK(line == 2);
  hexad_record_free(record);

  OK(hexad_game_new("sixmaking", 0, &game));
  OK(hexad_limits_set_depth(limits, 2));
  OK(hexad_engine_search(engine, game, limits, reenter, &calls, &report));
  CHECK(calls == 2);
  hexad_report_free(report);
  hexad_game_free(game);
  hexad_limits_free(limits);
  hexad_engine_free(engine);
  return unused;
}

int main(void) {
  pthread_attr_t small;
  pthread_t thread;
  CHECK(!pthread_attr_init(&small) && !pthread_attr_setstacksize(&small, 128 << 10));
  CHECK(!pthread_create(&thread, &small, work, NULL) && !pthread_join(thread, NULL));
  puts("passed");
  return 0;
}
