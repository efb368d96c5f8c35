/* Eight threads play their own games and read a shared one; then calls come from atexit. */
#include <hexad.h>
#include <pthread.h>
#include <string.h>

#include "check.h"

enum { THREADS = 8 };
static hexad_game *shared;

static void *work(void *argument) {
  const size_t id = *(const size_t *)argument;
  hexad_move *moves = malloc(HEXAD_MAX_MOVES * sizeof *moves), move;
  char own_text[8];
  size_t round, count;
  sprintf(own_text, "zz%d", (int)id);
  for (round = 0; round < 20; ++round) {
    hexad_game *game;
    OK(round % 2 ? hexad_game_clone(shared, &game) : hexad_game_new("hatszog", id, &game));
    do {
      OK(hexad_game_legal_moves(shared, NULL, 0, &count));
      CHECK(count == 25);
      CHECK(hexad_game_parse_move(shared, own_text, &move) == HEXAD_ERROR_MALFORMED_MOVE);
      OK(hexad_game_legal_moves(game, moves, HEXAD_MAX_MOVES, &count));
      CHECK(strstr(hexad_last_error(), own_text) != NULL);
    } while (count > 0 && hexad_game_play(game, moves[(id + 7 * round) % count]) == HEXAD_OK);
    CHECK(count == 0);
    hexad_game_free(game);
  }
  free(moves);
  return NULL;
}

static void at_exit(void) {
  hexad_record *record;
  CHECK(hexad_game_play(shared, 0) == HEXAD_ERROR_MALFORMED_MOVE);
  CHECK(strstr(hexad_last_error(), "not a move") != NULL);
  OK(hexad_record_new(shared, &record));
  OK(hexad_record_save(record, "saved-at-exit.txt", HEXAD_FORMAT_TEXT));
  hexad_record_free(record);
  hexad_game_free(shared);
  puts("passed");
}

int main(void) {
  pthread_t threads[THREADS];
  size_t ids[THREADS], id;
  atexit(at_exit);
  OK(hexad_game_new("sixmaking:max_plies=200", 0, &shared));
  CHECK(hexad_game_undo(shared) == HEXAD_ERROR_NOTHING_TO_UNDO);
  for (id = 0; id < THREADS; ++id) {
    ids[id] = id;
    CHECK(pthread_create(&threads[id], NULL, work, &ids[id]) == 0);
  }
  for (id = 0; id < THREADS; ++id) pthread_join(threads[id], NULL);
  return 0;
}
