/* Every mistake of a caller gets a status, and touches no memory that it should not. */
#include "check.h"

#define SEVENS DDZ_WILD(DDZ_RANK_SEVEN)
#define IS_NULL(name, call) (FAILS(NULL_POINTER, call), SAME(error.argument, name))

static ddz_solver *solver, *made;
static ddz_hand hand;
static ddz_wild wild;
static ddz_play play;
static ddz_move move;
static ddz_record record;
static size_t count;
static uint8_t byte;
static int32_t value;
static int64_t cost;

static void null_solvers(void) {
  IS_NULL("solver", ddz_min_plays(NULL, 1, 0, &byte, &error));
  IS_NULL("solver", ddz_min_cost(NULL, 1, 0, &cost, &error));
  IS_NULL("solver", ddz_min_plays_batch(NULL, &hand, NULL, 1, &byte, &error));
  IS_NULL("solver", ddz_plan(NULL, 1, 0, &play, 1, &count, &error));
  IS_NULL("solver", ddz_plans(NULL, 1, 0, &play, 1, &count, &(size_t){0}, &error));
  IS_NULL("solver", ddz_moves(NULL, 1, 0, NULL, &move, 1, &count, &error));
  IS_NULL("solver", ddz_moves_batch(NULL, NULL, 0, &(ddz_move_columns){0}, &count, &error));
  IS_NULL("solver", ddz_readings(NULL, 1, 0, &play, 1, &count, &error));
  IS_NULL("solver", ddz_read(NULL, 1, 0, NULL, &play, &error));
  IS_NULL("solver", ddz_play_to_beat(NULL, "3", 0, NULL, &play, &error));
  IS_NULL("solver", ddz_beats(NULL, &play, 0, NULL, &byte, &error));
  IS_NULL("solver", ddz_play_record(NULL, &play, 0, &record, &error));
  IS_NULL("solver", ddz_settings(NULL, NULL, 0, &count, &error));
  IS_NULL("solver", ddz_setting_value(NULL, "most_cards", &value, &error));
  IS_NULL("solver", ddz_solver_with_settings(NULL, NULL, 0, &made, &error));
  IS_NULL("solver", ddz_solver_with_costs(NULL, "player", &made, &error));
  IS_NULL("solver", ddz_solver_with_costs_toml(NULL, "", &made, &error));
  IS_NULL("solver", ddz_solver_with_cost_function(NULL, NULL, NULL, &made, &error));
  ddz_solver_free(NULL);
  CHECK(ddz_min_plays(NULL, 1, 0, NULL, NULL) == DDZ_STATUS_NULL_POINTER);
}

static void null_inputs(void) {
  IS_NULL("text", ddz_hand_parse(NULL, &hand, &error));
  IS_NULL("text", ddz_wild_parse(NULL, &wild, &error));
  IS_NULL("ranks", ddz_hand_from_ranks(NULL, 1, &hand, &error));
  IS_NULL("source", ddz_solver_open(NULL, &made, &error));
  IS_NULL("text", ddz_solver_from_toml(NULL, &made, &error));
  IS_NULL("bytes", ddz_solver_from_table(NULL, 1, &made, &error));
  IS_NULL("settings", ddz_solver_with_settings(solver, NULL, 1, &made, &error));
  IS_NULL("source", ddz_solver_with_costs(solver, NULL, &made, &error));
  IS_NULL("text", ddz_solver_with_costs_toml(solver, NULL, &made, &error));
  IS_NULL("cost", ddz_solver_with_cost_function(solver, NULL, NULL, &made, &error));
  IS_NULL("key", ddz_setting_value(solver, NULL, &value, &error));
  IS_NULL("hands", ddz_min_plays_batch(solver, NULL, NULL, 1, &byte, &error));
  IS_NULL("turns", ddz_moves_batch(solver, NULL, 1, &(ddz_move_columns){0}, &count, &error));
  IS_NULL("text", ddz_play_to_beat(solver, NULL, 0, NULL, &play, &error));
  IS_NULL("play", ddz_beats(solver, NULL, 0, NULL, &byte, &error));
  IS_NULL("play", ddz_play_record(solver, NULL, 0, &record, &error));
}

static void null_outputs(void) {
  IS_NULL("hand", ddz_hand_parse("3", NULL, &error));
  IS_NULL("wild", ddz_wild_parse("3", NULL, &error));
  IS_NULL("hand", ddz_hand_from_ranks(NULL, 0, NULL, &error));
  IS_NULL("rest", ddz_hand_without(1, 1, NULL, &error));
  IS_NULL("text", ddz_hand_text(1, NULL, 2, &error));
  IS_NULL("made", ddz_solver_open("noip", NULL, &error));
  IS_NULL("presets", ddz_presets(NULL, 1, &count, &error));
  IS_NULL("settings", ddz_settings(solver, NULL, 1, &count, &error));
  IS_NULL("value", ddz_setting_value(solver, "most_cards", NULL, &error));
  IS_NULL("plays", ddz_min_plays(solver, 1, 0, NULL, &error));
  IS_NULL("cost", ddz_min_cost(solver, 1, 0, NULL, &error));
  IS_NULL("plays", ddz_min_plays_batch(solver, &hand, NULL, 1, NULL, &error));
  IS_NULL("plays", ddz_plan(solver, 1, 0, NULL, 1, &count, &error));
  IS_NULL("count", ddz_plan(solver, 1, 0, &play, 1, NULL, &error));
  IS_NULL("plans", ddz_plans(solver, 1, 0, &play, 1, NULL, &count, &error));
  IS_NULL("plays_each", ddz_plans(solver, 1, 0, &play, 1, &count, NULL, &error));
  IS_NULL("moves", ddz_moves(solver, 1, 0, NULL, NULL, 1, &count, &error));
  IS_NULL("columns", ddz_moves_batch(solver, NULL, 0, NULL, &count, &error));
  IS_NULL("plays", ddz_readings(solver, 1, 0, NULL, 1, &count, &error));
  IS_NULL("play", ddz_read(solver, 1, 0, NULL, NULL, &error));
  IS_NULL("beats", ddz_beats(solver, &play, 0, NULL, NULL, &error));
  IS_NULL("record", ddz_play_record(solver, &play, 0, NULL, &error));
}

static void short_buffers(void) {
  ddz_hand held = cards("34567QQ");
  for (size_t capacity = 0; capacity < 8; capacity++) {
    ddz_move *moves = ARRAY(ddz_move, capacity);
    char *text = ARRAY(char, capacity);
    FAILS(SHORT_BUFFER, ddz_moves(solver, held, 0, NULL, moves, capacity, &count, &error));
    CHECK(count == 8 && (capacity == 0 || moves[0].plays_left == 1));
    FAILS(SHORT_BUFFER, ddz_hand_text(held, text, capacity, &error));
    CHECK(capacity == 0 || text[0] == 0);

    ddz_move_columns columns = {capacity, NULL, ARRAY(ddz_hand, capacity), (uint8_t *)text, moves};
    FAILS(SHORT_BUFFER, ddz_moves_batch(solver, &(ddz_turn){.hand = held}, 1, &columns, &count, &error));
    CHECK(count == 8);
    free(moves), free(text), free(columns.cards);
  }
  SAME(error.kind, "short_buffer");

  ddz_play *one = ARRAY(ddz_play, 1);
  size_t each;
  FAILS(SHORT_BUFFER, ddz_plan(solver, held, 0, one, 1, &count, &error));
  CHECK(count == 2);
  FAILS(SHORT_BUFFER, ddz_plans(solver, held, 0, one, 1, &count, &each, &error));
  CHECK(count == 0 && each == 2);
  FAILS(SHORT_BUFFER, ddz_readings(solver, cards("789TJ"), SEVENS, one, 1, &count, &error));
  CHECK(count == 2);
  FAILS(OVER_LIMIT, ddz_plan(solver, held, 0, one, (size_t)-1, &count, &error));
  free(one);
}

static void impossible_hands(void) {
  ddz_hand fifth = 5 * DDZ_CARD(DDZ_RANK_NINE), deck = 0x0114444444444444;
  FAILS(TOO_MANY_CARDS, ddz_min_plays(solver, fifth, 0, &byte, &error));
  SAME(error.kind, "too_many_cards"), SAME(error.argument, "hand");
  FAILS(TOO_MANY_CARDS, ddz_plan(solver, 2 * DDZ_CARD(DDZ_RANK_RED_JOKER), 0, &play, 1, &count, &error));
  FAILS(TOO_MANY_CARDS, ddz_moves(solver, UINT64_MAX, 0, NULL, &move, 1, &count, &error));
  CHECK(count == 0);
  FAILS(NOT_A_CARD, ddz_min_cost(solver, DDZ_CARD(15), 0, &cost, &error));
  FAILS(TOO_MANY_CARDS, ddz_hand_without(cards("34"), cards("33"), &hand, &error));
  FAILS(NOT_A_CARD, ddz_hand_from_ranks((ddz_rank[]){3, 15}, 2, &hand, &error));
  CHECK(error.row == 1);

  FAILS(BAD_WILD, ddz_min_plays(solver, 1, DDZ_WILD(DDZ_RANK_RED_JOKER), &byte, &error));
  FAILS(BAD_WILD, ddz_min_plays(solver, 1, 7, &byte, &error));
  FAILS(NOT_A_CARD, ddz_min_plays(solver, 1, 0x8001, &byte, &error));
  SAME(error.argument, "wild");
  FAILS(OVER_LIMIT, ddz_min_plays(solver, deck, SEVENS, &byte, &error));

  /* Past the first block of each kind of batch. */
  enum { ROWS = 1500 };
  static ddz_hand hands[ROWS];
  static ddz_wild wilds[ROWS];
  static ddz_turn turns[ROWS];
  static uint8_t plays[ROWS];
  hands[1234] = hands[1400] = turns[1234].hand = fifth;
  FAILS(TOO_MANY_CARDS, ddz_min_plays_batch(solver, hands, NULL, ROWS, plays, &error));
  CHECK(error.row == 1234);
  FAILS(TOO_MANY_CARDS, ddz_min_plays_batch(solver, hands, wilds, ROWS, plays, &error));
  CHECK(error.row == 1234);
  FAILS(TOO_MANY_CARDS, ddz_moves_batch(solver, turns, ROWS, &(ddz_move_columns){0}, &count, &error));
  CHECK(error.row == 1234);
}

/* No change to one byte of a play's fields gets past any call that takes a play. */
static void forged_plays(void) {
  const ddz_play true_plays[] = {
      play_of(solver, "AAA7", SEVENS), play_of(solver, "33344469", SEVENS), {0}};
  for (size_t which = 0; which < LENGTH(true_plays); which++) {
    for (size_t at = 0; at <= offsetof(ddz_play, soft); at++) {
      for (int bit = 0; bit < 8; bit++) {
        ddz_play forged = true_plays[which];
        ((uint8_t *)&forged)[at] ^= (uint8_t)(1 << bit);
        ddz_status status = ddz_beats(solver, &forged, SEVENS, NULL, &byte, NULL);
        CHECK(status >= DDZ_STATUS_NOT_A_CARD && byte == 0);
        CHECK(status == ddz_beats(solver, &true_plays[0], SEVENS, &forged, &byte, NULL));
        CHECK(status == ddz_play_record(solver, &forged, SEVENS, &record, NULL));
        CHECK(status == ddz_moves(solver, 1, SEVENS, &forged, &move, 1, &count, NULL));
      }
    }
  }

  ddz_move_columns none = {0};
  ddz_turn turn = {1, cards("99"), 0, 200, DDZ_RANK_NINE};
  FAILS(UNKNOWN_NAME, ddz_moves_batch(solver, &turn, 1, &none, &count, &error));
  turn.kind = DDZ_KIND_BOMB;
  FAILS(NO_SUCH_READING, ddz_moves_batch(solver, &turn, 1, &none, &count, &error));
  CHECK(error.row == 0);

  /* A true play of another deal, and one of other rules. */
  FAILS(NO_SUCH_READING, ddz_moves(solver, 1, 0, &true_plays[0], &move, 1, &count, &error));
  ddz_solver *noip = open_solver("noip");
  FAILS(NOT_A_PLAY, ddz_moves(noip, 1, 0, &true_plays[1], &move, 1, &count, &error));
  SAME(error.argument, "against");
  FAILS(NOT_A_PLAY, ddz_play_record(noip, &true_plays[1], 0, &record, &error));
  SAME(error.argument, "move");
  ddz_solver_free(noip);
}

/* Each input is read before any output is written. */
static void outputs_over_inputs(void) {
  ddz_hand found[8] = {0};
  ddz_turn turn = {.hand = cards("34567QQ")};
  ddz_move_columns columns = {.capacity = 8, .cards = found};
  OK(ddz_moves_batch(solver, &turn, 1, &columns, &columns.capacity, &error));
  CHECK(columns.capacity == 8 && found[7] == cards("34567"));

  ddz_play tens = play_of(solver, "TT", 0), nines = play_of(solver, "99", 0);
  OK(ddz_beats(solver, &tens, 0, &nines, &nines.kind, &error));
  CHECK(nines.kind == 1);

  union { ddz_play play; ddz_record record; size_t count; char text[8]; } shared = {tens};
  OK(ddz_moves(solver, cards("3"), 0, &shared.play, &move, 1, &shared.count, &error));
  CHECK(shared.count == 1 && move.play.kind == DDZ_KIND_PASS);
  shared.play = tens;
  OK(ddz_play_record(solver, &shared.play, 0, &shared.record, &error));
  SAME(shared.record.cards, "TT");
  strcpy(shared.text, "TT");
  OK(ddz_play_to_beat(solver, shared.text, 0, NULL, &shared.play, &error));
  CHECK(shared.play.cards == tens.cards);
}

static void bad_text(void) {
  FAILS(NOT_A_CARD, ddz_hand_parse("大王 3 ?", &hand, &error));
  CHECK(error.start == 5 && error.end == 6 && error.line == -1 && error.row == -1);
  FAILS(BAD_INPUT, ddz_hand_parse("3\xb4\xf3\xcd\xf5", &hand, &error)); /* 大王 in GBK */
  FAILS(NOT_A_PLAY, ddz_play_to_beat(solver, "9 10", 0, NULL, &play, &error));
  FAILS(NO_SUCH_READING, ddz_read(solver, cards("99"), 0, "solo", &play, &error));
  FAILS(UNKNOWN_NAME, ddz_read(solver, cards("99"), 0, "pear", &play, &error));

  made = solver;
  FAILS(BAD_RULES, ddz_solver_from_toml("base = 'noip'\nmost_cards = 1", &made, &error));
  CHECK(error.line == 2 && made == NULL);
  FAILS(UNKNOWN_NAME, ddz_solver_open("rlcrad", &made, &error));
  FAILS(IO, ddz_solver_open("no-such-file.toml", &made, &error));
}

void test_faults(void) {
  solver = open_solver("rlcard");
  null_solvers();
  null_inputs();
  null_outputs();
  short_buffers();
  impossible_hands();
  forged_plays();
  outputs_over_inputs();
  bad_text();
  ddz_solver_free(solver);
}
