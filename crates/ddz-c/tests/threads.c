/* Threads that share a new solver get the answers of one thread with a solver of its own. */
#include <pthread.h>

#include "check.h"

enum { THREADS = 4, DEALS = 60, CARDS = 17 };

struct work {
  const ddz_solver *solver;
  uint64_t digest;
  int faults;
};

static ddz_hand deal(uint64_t *seed) {
  ddz_hand hand = 0;
  for (int dealt = 0; dealt < CARDS;) {
    *seed = *seed * 6364136223846793005u + 1;
    int rank = (int)((*seed >> 33) % 13);
    if (DDZ_COUNT(hand, rank) < 4) hand += DDZ_CARD(rank), dealt++;
  }
  return hand;
}

static void *answer(void *argument) {
  struct work *work = argument;
  uint64_t seed = 1;
  for (int index = 0; index < DEALS; index++) {
    ddz_hand hand = deal(&seed);
    ddz_wild wild = index % 4 ? 0 : DDZ_WILD(index % 13);
    ddz_play plan[CARDS];
    ddz_move best;
    ddz_error own;
    size_t plays, moves;
    work->faults += ddz_plan(work->solver, hand, wild, plan, CARDS, &plays, &own) != DDZ_STATUS_OK;
    ddz_status status = ddz_moves(work->solver, hand, wild, NULL, &best, 1, &moves, &own);
    work->faults += status != DDZ_STATUS_SHORT_BUFFER;
    work->digest = work->digest * 31 + plan[0].cards + best.play.cards + plays + moves;
  }
  return NULL;
}

static void share(ddz_solver *(*make)(void)) {
  ddz_solver *own = make(), *shared = make();
  struct work alone = {own, 0, 0}, works[THREADS];
  pthread_t threads[THREADS];
  answer(&alone);
  for (int index = 0; index < THREADS; index++) {
    works[index] = (struct work){shared, 0, 0};
    CHECK(pthread_create(&threads[index], NULL, answer, &works[index]) == 0);
  }
  for (int index = 0; index < THREADS; index++) {
    pthread_join(threads[index], NULL);
    CHECK(works[index].faults == 0 && works[index].digest == alone.digest);
  }
  ddz_solver_free(own), ddz_solver_free(shared);
}

static ddz_solver *by_table(void) { return open_solver("rlcard"); }

/* Its search is built on first use, so the threads race to build it. */
static ddz_solver *by_search(void) { return open_solver("examples/rules/house.toml"); }

static ddz_solver *with_costs(void) {
  ddz_solver *base = by_table(), *solver;
  OK(ddz_solver_with_costs(base, "player", &solver, &error));
  ddz_solver_free(base);
  return solver;
}

void test_threads(void) {
  share(by_table);
  share(by_search);
  share(with_costs);
}
