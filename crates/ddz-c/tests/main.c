#include "check.h"

/* Other languages spell out these layouts, so a change to one breaks their programs. */
_Static_assert(sizeof(ddz_play) == 48 && sizeof(ddz_move) == 64 && sizeof(ddz_turn) == 24, "");
_Static_assert(sizeof(ddz_error) == 2128 && sizeof(ddz_record) == 436, "");
_Static_assert(sizeof(ddz_game) == 96 && sizeof(ddz_hint) == 56, "");

ddz_error error;
static int checks, failures;

void check(int holds, const char *what, const char *file, int line) {
  checks++;
  if (!holds) {
    failures++;
    printf("%s:%d: %s\n  the latest error: %s\n", file, line, what, error.message);
  }
}

ddz_hand cards(const char *text) {
  ddz_hand hand = 0;
  OK(ddz_hand_parse(text, &hand, &error));
  return hand;
}

ddz_solver *open_solver(const char *source) {
  ddz_solver *solver;
  OK(ddz_solver_open(source, &solver, &error));
  return solver;
}

ddz_play play_of(const ddz_solver *solver, const char *text, ddz_wild wild) {
  ddz_play play = {0};
  OK(ddz_play_to_beat(solver, text, wild, NULL, &play, &error));
  return play;
}

/* Run it in the repository's root, where it finds its files. */
int main(void) {
  test_answers();
  test_solvers();
  test_games();
  test_faults();
  test_threads();
  printf("%d of %d checks failed.\n", failures, checks);
  return failures != 0;
}
