/* What the tests share. They call the built library through its header, as users do. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ddz.h"

/* The error of the latest call in OK or FAILS. Only the main thread uses these two. */
extern ddz_error error;

void check(int holds, const char *what, const char *file, int line);

#define CHECK(condition) check((condition), #condition, __FILE__, __LINE__)
#define OK(call) CHECK((call) == DDZ_STATUS_OK)
/* The call gives this status, and both messages. */
#define FAILS(status, call)                                                     \
  CHECK((memset(&error, 0, sizeof error), (call) == DDZ_STATUS_##status) &&     \
        error.message[0] && strcmp(error.message, error.message_zh) != 0)
#define SAME(text, expected) CHECK(strcmp((text), (expected)) == 0)
#define LENGTH(array) (sizeof(array) / sizeof *(array))

/* On the heap and uninitialised, so that valgrind sees a byte too many and a byte too few. */
#define ARRAY(type, length) ((type *)malloc((length) * sizeof(type)))

ddz_hand cards(const char *text);
ddz_solver *open_solver(const char *source);
ddz_play play_of(const ddz_solver *solver, const char *text, ddz_wild wild);

void test_answers(void);
void test_solvers(void);
void test_games(void);
void test_faults(void);
void test_threads(void);
