/* Games, endgames and the buttons. No test depends on which move the hint estimates to be best. */
#include "check.h"

#define NINES DDZ_WILD(DDZ_RANK_NINE)
#define DECK 0x0114444444444444
#define JUST(text) (&(ddz_play){.cards = cards(text)})

static ddz_solver *solver;
static ddz_play plays[64];
static size_t count;

static ddz_game whole_deal(void) {
  return (ddz_game){.players = 3,
                    .hands = {cards("3334445679TJQK22AABR"), cards("3455667788899TTJJ"),
                              cards("56789TJQQQKKKAA22")}};
}

static void referee(void) {
  ddz_game game = whole_deal(), before;
  FAILS(ILLEGAL_MOVE, ddz_game_play(solver, &game, JUST(""), &error));
  OK(ddz_game_play(solver, &game, JUST("3335"), &error));
  CHECK(game.turn == 1 && game.against.kind == DDZ_KIND_TRIO_SOLO && !game.over);
  CHECK(game.hands[0] == cards("444679TJQK22AABR"));

  before = game;
  FAILS(ILLEGAL_MOVE, ddz_game_play(solver, &game, JUST("KKK5"), &error));
  FAILS(ILLEGAL_MOVE, ddz_game_play(solver, &game, JUST("55"), &error));
  FAILS(NOT_A_PLAY, ddz_game_play(solver, &game, JUST("34"), &error));
  CHECK(game.turn == 1 && game.hands[1] == before.hands[1] && game.against.cards == cards("3335"));

  OK(ddz_game_play(solver, &game, JUST(""), &error));
  CHECK(game.turn == 2 && game.passed);
  OK(ddz_game_play(solver, &game, JUST(""), &error));
  CHECK(game.turn == 0 && game.against.kind == DDZ_KIND_PASS && game.played == cards("3335"));
}

static void the_players_own_reading(void) {
  ddz_game game = {.players = 2, .hands = {cards("49KKK")}, .hidden = {0, 9}, .wild = NINES};
  game.against.cards = cards("5553");
  FAILS(AMBIGUOUS, ddz_game_play(solver, &game, JUST("KKK9"), &error));
  OK(ddz_game_readings(solver, &game, cards("KKK9"), plays, LENGTH(plays), &count, &error));
  CHECK(count == 2 && plays[0].kind == DDZ_KIND_BOMB);
  ddz_play sent = {.cards = cards("KKK9"), .kind = DDZ_KIND_TRIO_SOLO, .rank = DDZ_RANK_KING};
  OK(ddz_game_play(solver, &game, &sent, &error));
  CHECK(game.against.kind == DDZ_KIND_TRIO_SOLO && game.against.body == cards("KKK"));
  OK(ddz_game_play(solver, &game, JUST("6666"), &error));
  CHECK(game.hidden[1] == 5 && game.hands[1] == 0);
}

static void sure_wins(void) {
  ddz_game game = {.players = 2, .hands = {cards("3AA"), cards("4KK")}}, view;
  uint8_t beaten;
  OK(ddz_game_sure_win(solver, &game, plays, LENGTH(plays), &count, &error));
  CHECK(count == 2 && plays[0].cards == cards("AA"));
  OK(ddz_game_can_be_beaten(solver, &game, JUST("AA"), &beaten, &error));
  CHECK(!beaten);

  OK(ddz_game_seen_by(solver, &game, 0, &view, &error));
  CHECK(view.hands[0] == game.hands[0] && view.hands[1] == 0 && view.hidden[1] == 3);
  OK(ddz_game_sure_win(solver, &view, plays, LENGTH(plays), &count, &error));
  CHECK(count == 0);
  OK(ddz_game_can_be_beaten(solver, &view, JUST("AA"), &beaten, &error));
  CHECK(beaten);
}

static void auto_play(void) {
  ddz_game game = whole_deal(), view;
  for (int turns = 0; turns < 200 && !game.over; turns++) {
    ddz_hint hint, first;
    OK(ddz_game_hint(solver, &game, &hint, &error));
    OK(ddz_game_seen_by(solver, &game, game.turn, &view, &error));
    ddz_status status = ddz_game_hints(solver, &view, &first, 1, &count, NULL);
    CHECK(status == (count > 1 ? DDZ_STATUS_SHORT_BUFFER : DDZ_STATUS_OK));
    CHECK(first.play.cards == hint.play.cards && hint.win_chance >= 0 && hint.win_chance <= 1);
    OK(ddz_game_play(solver, &game, &hint.play, &error));
  }
  CHECK(game.over && game.hands[game.winner] == 0);
  FAILS(BAD_POSITION, ddz_game_play(solver, &game, JUST(""), &error));

  float weak, strong;
  OK(ddz_landlord_chance(solver, cards("334456689TTJJQKKA"), 0, &weak, &error));
  OK(ddz_landlord_chance(solver, cards("89TJQKKKAAA2222BR"), 0, &strong, &error));
  CHECK(0 <= weak && weak < strong && strong <= 1);
}

static void impossible_games(void) {
  ddz_game games[] = {whole_deal(), whole_deal(), whole_deal(), whole_deal(), whole_deal()};
  games[0].players = 2, games[1].players = 200, games[2].turn = 3, games[3].hidden[1] = 17;
  games[4].passed = 1;
  ddz_hint hint;
  for (size_t index = 0; index < LENGTH(games); index++) {
    FAILS(BAD_POSITION, ddz_game_hint(solver, &games[index], &hint, &error));
  }
  ddz_game game = {.players = 2, .hands = {0, cards("3")}, .hidden = {5}};
  FAILS(HIDDEN_CARDS, ddz_game_hint(solver, &game, &hint, &error));
  game.played = cards("3333");
  FAILS(TOO_MANY_CARDS, ddz_game_hint(solver, &game, &hint, &error));
  FAILS(NULL_POINTER, ddz_game_play(solver, NULL, JUST("3"), &error));
}

static uint8_t stop_at_once(void *latest, uint64_t work) {
  *(uint64_t *)latest = work;
  return 1;
}

static void endgames(void) {
  /* The aces cannot be beaten, and then the three is the last card. */
  ddz_game game = {.players = 2, .hands = {cards("3AA"), cards("K")}};
  ddz_endgame *endgame;
  uint8_t wins;
  OK(ddz_endgame_new(0, 0, NULL, NULL, &endgame, &error));
  OK(ddz_endgame_wins(endgame, solver, &game, &wins, &error));
  OK(ddz_endgame_winning_moves(endgame, solver, &game, plays, LENGTH(plays), &count, &error));
  CHECK(wins && count == 2);
  OK(ddz_endgame_best_move(endgame, solver, &game, plays, &error));
  CHECK(plays[0].rank == DDZ_RANK_ACE);
  OK(ddz_endgame_line(endgame, solver, &game, plays, LENGTH(plays), &count, &error));
  for (size_t index = 0; index < count; index++) OK(ddz_game_play(solver, &game, &plays[index], &error));
  CHECK(game.over && game.winner == 0);
  ddz_endgame_free(endgame);

  game = (ddz_game){.players = 3, .hands = {cards("3344588TTJJQQQKAA22B"), cards("3455678999TJQKA2R")}};
  game.hands[2] = DECK - game.hands[0] - game.hands[1];
  uint64_t latest = 0;
  OK(ddz_endgame_new(1 << 20, 10, NULL, NULL, &endgame, &error));
  FAILS(NOT_SOLVED, ddz_endgame_wins(endgame, solver, &game, &wins, &error));
  ddz_endgame_free(endgame);
  OK(ddz_endgame_new(0, 0, stop_at_once, &latest, &endgame, &error));
  FAILS(NOT_SOLVED, ddz_endgame_winning_moves(endgame, solver, &game, NULL, 0, &count, &error));
  CHECK(latest > 0);
  ddz_endgame_free(endgame);
}

static void buttons(void) {
  ddz_hand hand = cards("3457999JQQQKA2");
  ddz_play table = play_of(solver, "6663", 0), play;
  ddz_move moves[2];
  OK(ddz_suggestions(solver, hand, 0, &table, moves, 2, &count, &error));
  CHECK(count == 2 && moves[0].play.body + moves[1].play.body == cards("999QQQ"));
  OK(ddz_largest_within(solver, hand, 0, NULL, cards("7999J"), &play, &error));
  CHECK(play.kind == DDZ_KIND_TRIO_SOLO);
  OK(ddz_best_containing(solver, hand, 0, &table, cards("QQ"), &play, &error));
  CHECK(play.body == cards("QQQ"));
  OK(ddz_best_containing(solver, hand, 0, &table, cards("34"), &play, &error));
  CHECK(play.kind == DDZ_KIND_PASS);
}

void test_games(void) {
  solver = open_solver("rlcard");
  referee();
  the_players_own_reading();
  sure_wins();
  auto_play();
  impossible_games();
  endgames();
  buttons();
  ddz_solver_free(solver);
}
