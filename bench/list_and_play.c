/* Random games through the shared library: list the moves, play one. Prints plies a second.
 * bench/src/outside.rs has the same loop in Rust. */
#include <hexad.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double now(void) {
  struct timespec time;
  timespec_get(&time, TIME_UTC);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

int main(int count, char **arguments) {
  static hexad_move moves[HEXAD_MAX_MOVES];
  if (count != 3) return 2;
  const uint64_t games = strtoull(arguments[2], NULL, 10);
  uint64_t plies = 0, chance = 1;
  const double started = now();
  for (uint64_t seed = 0; seed < games; ++seed) {
    hexad_game *game;
    size_t listed;
    if (hexad_game_new(arguments[1], seed, &game)) return 1;
    while (!hexad_game_legal_moves(game, moves, HEXAD_MAX_MOVES, &listed) && listed > 0) {
      chance = chance * 6364136223846793005u + 1;
      if (hexad_game_play(game, moves[(chance >> 32) * listed >> 32])) return 1;
      ++plies;
    }
    hexad_game_free(game);
  }
  printf("%f\n", (double)plies / (now() - started));
}
