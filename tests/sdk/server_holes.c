/* The manual's server, at the points where such servers go wrong. */
#include "check.h"
#include "server.c"

static hexad_move parsed(const table *at, const char *text) {
  hexad_move move;
  OK(hexad_game_parse_move(at->game, text, &move));
  return move;
}

int main(void) {
  static const char *const opening[] = {"a3", "a2", "a2-a3", "d3", "a5", "a4", "a4-a5", "d5"};
  static const char *const cycle[] = {"a3-d3:1", "a5-d5:1", "d3-a3:1", "d5-a5:1"};
  char message[4096];
  hexad_record *record;
  hexad_game *client;
  hexad_outcome outcome;
  hexad_move late;
  uint64_t seen;
  size_t length;
  int32_t same;
  table at;

  /* A late move does not pass after a takeback, though the ply and the hash are as they were. */
  CHECK(!open_table(&at, "sixmaking"));
  seen = at.revision;
  late = parsed(&at, "e5");
  CHECK(!receive(&at, HEXAD_WHITE, seen, parsed(&at, "c3")) && !take_back(&at));
  CHECK(receive(&at, HEXAD_WHITE, seen, late) && receive(&at, HEXAD_BLACK, at.revision, late));

  /* A client that missed a resignation can tell, and gets it with the record. */
  seen = at.revision;
  CHECK(!resign(&at, HEXAD_BLACK) && at.revision != seen);
  CHECK(!snapshot(&at, message, sizeof message, &length));
  OK(hexad_record_parse(message, length, NULL, &record));
  OK(hexad_record_game(record, &client));
  OK(hexad_game_equal(client, at.game, &same));
  CHECK(same);
  hexad_record_free(record);
  hexad_game_free(client);
  hexad_game_free(at.game);

  /* Two players who go round in circles do not hold a table for ever. */
  CHECK(!open_table(&at, "sixmaking"));
  for (int ply = 0; ply < 17; ++ply)
    CHECK(
        !receive(&at, ply % 2, at.revision, parsed(&at, ply < 8 ? opening[ply] : cycle[ply % 4])));
  OK(hexad_game_outcome(at.game, &outcome));
  CHECK(outcome.reason == HEXAD_REASON_REPETITION);
  hexad_game_free(at.game);

  /* Each table gets dice of its own. */
  CHECK(!open_table(&at, "hatszog"));
  client = at.game;
  CHECK(!open_table(&at, "hatszog"));
  OK(hexad_game_equal(client, at.game, &same));
  CHECK(!same);
  hexad_game_free(client);
  hexad_game_free(at.game);
  puts("passed");
  return 0;
}
