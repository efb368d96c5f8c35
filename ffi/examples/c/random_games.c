/* Plays a random game of Six MaKING and one of Hatszog, and prints how each ends. */
#include <hexad.h>
#include <stdio.h>
#include <stdlib.h>

static void check(hexad_status status) {
  if (status != HEXAD_OK) {
    fprintf(stderr, "%s: %s\n", hexad_status_name(status), hexad_last_error());
    exit(EXIT_FAILURE);
  }
}

static void play(const char *rules, uint64_t seed) {
  static hexad_move moves[HEXAD_MAX_MOVES];
  char text[4096];
  size_t count, length;
  hexad_game *game;
  hexad_outcome outcome;

  check(hexad_game_new(rules, seed, &game));
  printf("== %s, from C\n", rules);
  for (;;) {
    hexad_move move;
    check(hexad_game_legal_moves(game, moves, HEXAD_MAX_MOVES, &count));
    if (count == 0) break;
    move = moves[(size_t)rand() % count];
    check(hexad_move_format(move, text, sizeof text, &length));
    check(hexad_game_play(game, move));
    printf("%s ", text);
  }

  check(hexad_game_diagram(game, HEXAD_DIAGRAM_TEXT, NULL, 0, NULL, text, sizeof text, &length));
  check(hexad_game_outcome(game, &outcome));
  printf("\n\n%s\nresult %d, reason %s\n\n", text, (int)outcome.result,
         hexad_reason_name(outcome.reason));
  hexad_game_free(game);
}

int main(void) {
  play("sixmaking", 0);
  play("hatszog", 7);
  return EXIT_SUCCESS;
}
