/* ddz: Dou Dizhu hands, games and endgames. The manual is docs/c.md.
 *
 * - A call returns DDZ_STATUS_OK, or else says what is wrong and fills in `error`.
 * - `error` may always be null, and any other pointer only where that is said.
 * - The library owns solvers and endgames. The caller owns all other memory.
 * - An output may overlap an input, but the arrays of a batch must not overlap each other.
 * - A list comes in the caller's buffer of `capacity` items. `count` gets the length of the whole
 *   list. If that is more, the buffer holds the first items and the status is
 *   DDZ_STATUS_SHORT_BUFFER. An array of no items may be null.
 * - Text is UTF-8, and ends with a zero byte.
 * - Any number of threads may use one solver at once.
 *
 * cbindgen generates this file from the Rust source. */

#ifndef DDZ_H
#define DDZ_H

#include <stddef.h>
#include <stdint.h>

/* The hand of one card of `rank`. Hands add and subtract as numbers. */
#define DDZ_CARD(rank) ((ddz_hand)1 << 4 * (rank))
/* How many cards of `rank` are in `hand`. */
#define DDZ_COUNT(hand, rank) ((int)((hand) >> 4 * (rank) & 15))
/* The ddz_wild in which `rank` is wild. Join two with `|`. */
#define DDZ_WILD(rank) ((ddz_wild)(1 << (rank)))

// Room for the text of any hand.
#define DDZ_HAND_TEXT_SIZE 56

// How a call ended. From 10 on, these are the kinds of error in every interface of ddz.
enum ddz_status
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // All is well.
  DDZ_STATUS_OK = 0,
  // A pointer that is needed is null.
  DDZ_STATUS_NULL_POINTER = 1,
  // The answer is longer than the buffer.
  DDZ_STATUS_SHORT_BUFFER = 2,
  // A fault in ddz itself.
  DDZ_STATUS_INTERNAL = 3,
  // Text or a number that names no card.
  DDZ_STATUS_NOT_A_CARD = 10,
  // Text that could mean two hands, or wild cards that could make two kinds of play.
  DDZ_STATUS_AMBIGUOUS = 11,
  // More cards of a rank than one deck has, or than the hand has.
  DDZ_STATUS_TOO_MANY_CARDS = 12,
  // Cards that the rules do not allow together.
  DDZ_STATUS_NOT_A_PLAY = 13,
  // Cards that are a play, but not of the kind or rank that was named.
  DDZ_STATUS_NO_SUCH_READING = 14,
  // A name that is not among those known.
  DDZ_STATUS_UNKNOWN_NAME = 15,
  // Ranks that cannot be wild.
  DDZ_STATUS_BAD_WILD = 16,
  // Input past a stated limit.
  DDZ_STATUS_OVER_LIMIT = 17,
  // A rule file or a setting that is wrong.
  DDZ_STATUS_BAD_RULES = 18,
  // A cost file or a cost that is wrong.
  DDZ_STATUS_BAD_COSTS = 19,
  // Bytes that are not a usable table.
  DDZ_STATUS_BAD_TABLE = 20,
  // Any other input that is not in its format.
  DDZ_STATUS_BAD_INPUT = 21,
  // A file that cannot be read.
  DDZ_STATUS_IO = 22,
  // Work that needs more memory than there is.
  DDZ_STATUS_OUT_OF_MEMORY = 23,
  // A game that one deck cannot give, or that no play can reach.
  DDZ_STATUS_BAD_POSITION = 24,
  // A move that the player may not make now.
  DDZ_STATUS_ILLEGAL_MOVE = 25,
  // A question that needs the cards of a hidden hand.
  DDZ_STATUS_HIDDEN_CARDS = 26,
  // An endgame whose search was stopped before it knew the winner.
  DDZ_STATUS_NOT_SOLVED = 27,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ddz_status ddz_status;
#else
typedef int32_t ddz_status;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The pass, and the kinds of play.
enum ddz_kind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  DDZ_KIND_PASS,
  DDZ_KIND_SOLO,
  DDZ_KIND_PAIR,
  DDZ_KIND_TRIO,
  DDZ_KIND_BOMB,
  DDZ_KIND_ROCKET,
  DDZ_KIND_TRIO_SOLO,
  DDZ_KIND_TRIO_PAIR,
  DDZ_KIND_FOUR_TWO_SOLO,
  DDZ_KIND_FOUR_TWO_PAIR,
  DDZ_KIND_SOLO_CHAIN,
  DDZ_KIND_PAIR_CHAIN,
  DDZ_KIND_TRIO_CHAIN,
  DDZ_KIND_TRIO_SOLO_CHAIN,
  DDZ_KIND_TRIO_PAIR_CHAIN,
  DDZ_KIND_FOUR_CHAIN,
  DDZ_KIND_FOUR_SOLO_CHAIN,
  DDZ_KIND_FOUR_PAIR_CHAIN,
  DDZ_KIND_LONG_BOMB,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ddz_kind ddz_kind;
#else
typedef uint8_t ddz_kind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The ranks, lowest first.
enum ddz_rank
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  DDZ_RANK_THREE,
  DDZ_RANK_FOUR,
  DDZ_RANK_FIVE,
  DDZ_RANK_SIX,
  DDZ_RANK_SEVEN,
  DDZ_RANK_EIGHT,
  DDZ_RANK_NINE,
  DDZ_RANK_TEN,
  DDZ_RANK_JACK,
  DDZ_RANK_QUEEN,
  DDZ_RANK_KING,
  DDZ_RANK_ACE,
  DDZ_RANK_TWO,
  DDZ_RANK_BLACK_JOKER,
  DDZ_RANK_RED_JOKER,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ddz_rank ddz_rank;
#else
typedef uint8_t ddz_rank;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Solves games in which no hand is hidden, and keeps what it has proved for the next question.
// It serves one thread at a time.
typedef struct ddz_endgame ddz_endgame;

// Answers hands under one rule set, and perhaps costs. It never changes, so threads can share it.
//
// A call that makes one stores null if it fails. Free each with `ddz_solver_free`, in any order.
typedef struct ddz_solver ddz_solver;

// Some cards of one deck, without their suits. Bits 4r to 4r + 3 count the cards of rank r.
typedef uint64_t ddz_hand;

// What is wrong, and where. A call that succeeds leaves it alone.
typedef struct ddz_error {
  // The place and the cause, in English.
  char message[1024];
  // The same in Chinese.
  char message_zh[1024];
  // The name of the status, such as "not_a_card".
  char kind[24];
  // What it was passed as, such as "hand" or "against", or else "".
  char argument[24];
  // The line of a file, from 1. This and the rest are -1 where they do not apply.
  int64_t line;
  // The row of a batch, from 0.
  int64_t row;
  // The first wrong character of a text, from 0. It counts code points, and not bytes.
  int64_t start;
  // The character after the last wrong one.
  int64_t end;
} ddz_error;

// The wild ranks of a deal: none, one or two. Bit r is set if rank r is wild.
typedef uint16_t ddz_wild;

// The cost of the plays with these fields of `ddz_play`. It must return, and so must not throw.
typedef int64_t (*ddz_cost_function)(void *context,
                                     ddz_kind kind,
                                     uint8_t length,
                                     ddz_rank rank,
                                     uint8_t soft);

// A rule set that ships with the library.
typedef struct ddz_preset_info {
  // What `ddz_solver_open` takes.
  char name[32];
  // What it allows, in one line for players.
  char description[128];
  // The same in Chinese.
  char description_zh[128];
} ddz_preset_info;

// One thing that a rule set can set, and its value in a solver.
typedef struct ddz_setting_info {
  // Its key in a rule file.
  char key[64];
  // What it means, in a few words for players.
  char description[128];
  // The same in Chinese.
  char description_zh[128];
  // Its value.
  int32_t value;
  // The least value that it takes. A flag runs from 0 to 1, and no number does.
  int32_t least;
  // The most.
  int32_t most;
} ddz_setting_info;

// A new value for one setting.
typedef struct ddz_setting {
  // Its key in a rule file, such as "chains.pair.shortest".
  const char *key;
  // A number, or 0 or 1 for a flag.
  int32_t value;
} ddz_setting;

// Cards that are played together, and the play that they make. All zeros is the pass.
//
// It may come from a client, so no call trusts it. Calls about a game use only its `cards`, `kind`
// and `rank`. The others work out every field again, and refuse the play if one is wrong.
typedef struct ddz_play {
  // The cards that leave the hand.
  ddz_hand cards;
  // The same, with each wild card as the rank that it stands for. Of a long bomb, this and
  // `body` hold four cards.
  ddz_hand stands_for;
  // The part of `stands_for` that ranks the play: all but the kickers.
  ddz_hand body;
  // The kickers (带牌) among `stands_for`.
  ddz_hand kickers;
  // Those of the `cards` that are wild.
  ddz_hand wilds;
  // Its kind.
  ddz_kind kind;
  // The lowest rank of the body.
  ddz_rank rank;
  // How many ranks a chain runs over, or how many cards a long bomb has. For other plays, 1.
  uint8_t length;
  // 1 for a bomb of four with both natural and wild cards, and otherwise 0.
  uint8_t soft;
} ddz_play;

// One choice on a turn, and where it leaves the hand.
typedef struct ddz_move {
  // The play, or the pass.
  struct ddz_play play;
  // The least cost of what is left. With no costs, each play costs 1.
  int64_t cost_left;
  // The fewest plays that empty what is left.
  uint8_t plays_left;
} ddz_move;

// A player's cards, and what lies on the table.
typedef struct ddz_turn {
  // The player's cards.
  ddz_hand hand;
  // The cards to beat, or none for a free lead.
  ddz_hand against;
  // The wild ranks of the deal.
  ddz_wild wild;
  // The kind that `against` was played as, or 0 for the first that `ddz_readings` lists.
  ddz_kind kind;
  // With a kind, the lowest rank of its body.
  ddz_rank rank;
} ddz_turn;

// The caller's arrays for the moves of many turns. Any may be null, and is then skipped.
typedef struct ddz_move_columns {
  // How many items each of `cards`, `plays_left` and `moves` has room for.
  size_t capacity;
  // One more than there are turns. Turn i has the moves from offsets[i] up to offsets[i + 1].
  size_t *offsets;
  // The cards that each move takes from the hand: none for a pass.
  ddz_hand *cards;
  // The fewest plays that empty what each move leaves.
  uint8_t *plays_left;
  // Each move in full, which takes longer to write.
  struct ddz_move *moves;
} ddz_move_columns;

// A play as text, with the fields that it has in every interface of ddz.
typedef struct ddz_record {
  // The name of its kind, such as "trio_solo", or "pass".
  char kind[32];
  // What players call it in English.
  char name[32];
  // What players call it in Chinese.
  char name_zh[32];
  // The cards that leave the hand, lowest first.
  char cards[DDZ_HAND_TEXT_SIZE];
  // What they stand for, lowest first.
  char stands_for[DDZ_HAND_TEXT_SIZE];
  // The part of `stands_for` that ranks the play: all but the kickers.
  char body[DDZ_HAND_TEXT_SIZE];
  // The kickers (带牌) among `stands_for`.
  char kickers[DDZ_HAND_TEXT_SIZE];
  // The `cards` as they lie on the table. Each stands for the card at its place in `body` and
  // then `kickers`.
  char layout[DDZ_HAND_TEXT_SIZE];
  // Those of the `cards` that are wild.
  char wilds[DDZ_HAND_TEXT_SIZE];
  // The lowest rank of the body, or "" for the pass.
  char rank[2];
  // As in `ddz_play`.
  uint8_t length;
  // As in `ddz_play`.
  uint8_t soft;
} ddz_record;

// A game of two or three players, at any point. Start from all zeros, and set `players` and
// the hands. It is a plain value, so copy it to take a move back. Every call checks it.
typedef struct ddz_game {
  // Each player's cards, in playing order. A hidden hand has none here.
  ddz_hand hands[3];
  // The play to beat, or the pass if the player to move leads. The last player made it or, if
  // `passed`, the one before.
  struct ddz_play against;
  // Other cards known to be gone. Any card that is not placed may be in a hidden hand.
  ddz_hand played;
  // The wild ranks of the deal.
  ddz_wild wild;
  // How many cards each hidden hand has, and 0 for the others.
  uint8_t hidden[3];
  // 2 or 3.
  uint8_t players;
  // The landlord's index in `hands`.
  uint8_t landlord;
  // The index of the player to move.
  uint8_t turn;
  // 1 if the last player passed on the play to beat.
  uint8_t passed;
  // `ddz_game_play` sets this to 1 when a player goes out.
  uint8_t over;
  // Then, that player's index. A peasant wins for both peasants.
  uint8_t winner;
} ddz_game;

// A move, with an estimate of how good it is.
typedef struct ddz_hint {
  // The play, or the pass.
  struct ddz_play play;
  // How likely the player's side is to win after it, from 0 to 1. It is 1 only for a sure win.
  float win_chance;
} ddz_hint;

// Gets the number of positions searched so far, every few milliseconds, on the thread that asked.
// It returns 0 to go on, or 1 to stop. It must not throw, nor use the same endgame.
typedef uint8_t (*ddz_progress_function)(void *context, uint64_t work);

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Reads cards as people write them, such as "3334445BR" or "10 10 J", in English or Chinese.
ddz_status ddz_hand_parse(const char *text, ddz_hand *hand, struct ddz_error *error);

// The hand with one card for each of `length` ranks, in any order.
ddz_status ddz_hand_from_ranks(const ddz_rank *ranks,
                               size_t length,
                               ddz_hand *hand,
                               struct ddz_error *error);

// What is left of `hand` after `cards`. It fails if the hand does not have them all.
ddz_status ddz_hand_without(ddz_hand hand, ddz_hand cards, ddz_hand *rest, struct ddz_error *error);

// Writes a hand as text, such as "TTAB". It needs at most DDZ_HAND_TEXT_SIZE bytes.
ddz_status ddz_hand_text(ddz_hand hand, char *text, size_t capacity, struct ddz_error *error);

// Reads wild ranks, such as "7" or "7,8". Empty text is none.
ddz_status ddz_wild_parse(const char *text, ddz_wild *wild, struct ddz_error *error);

// Makes the solver for a preset's name, or for the path of a rule file or of a compiled table.
// "rlcard" is the ordinary game.
ddz_status ddz_solver_open(const char *source, struct ddz_solver **made, struct ddz_error *error);

// Makes the solver for the text of a rule file.
ddz_status ddz_solver_from_toml(const char *text,
                                struct ddz_solver **made,
                                struct ddz_error *error);

// Makes the solver for the bytes of a table that `ddz compile` wrote. It copies them.
ddz_status ddz_solver_from_table(const uint8_t *bytes,
                                 size_t length,
                                 struct ddz_solver **made,
                                 struct ddz_error *error);

// Frees a solver that no thread is using. Null is allowed.
void ddz_solver_free(struct ddz_solver *solver);

// The library's version, such as "1.2.3". The text lasts for as long as the library is loaded.
const char *ddz_version(void);

// Makes a solver with the rules of `solver`, and the costs "keep-bombs", "player" or those in the
// file at a path. The two solvers share their table.
ddz_status ddz_solver_with_costs(const struct ddz_solver *solver,
                                 const char *source,
                                 struct ddz_solver **made,
                                 struct ddz_error *error);

// As `ddz_solver_with_costs`, for the text of a cost file.
ddz_status ddz_solver_with_costs_toml(const struct ddz_solver *solver,
                                      const char *text,
                                      struct ddz_solver **made,
                                      struct ddz_error *error);

// As `ddz_solver_with_costs`, for a function. This call asks it for every cost, on the calling
// thread, and then forgets it. `context` is passed on to it, and may be null.
ddz_status ddz_solver_with_cost_function(const struct ddz_solver *solver,
                                         ddz_cost_function cost,
                                         void *context,
                                         struct ddz_solver **made,
                                         struct ddz_error *error);

// Lists the presets.
ddz_status ddz_presets(struct ddz_preset_info *presets,
                       size_t capacity,
                       size_t *count,
                       struct ddz_error *error);

// Lists the settings that apply to a solver's rules. The length of a chain does not, where no such
// chain is allowed.
ddz_status ddz_settings(const struct ddz_solver *solver,
                        struct ddz_setting_info *settings,
                        size_t capacity,
                        size_t *count,
                        struct ddz_error *error);

// The value of one setting in a solver's rules.
ddz_status ddz_setting_value(const struct ddz_solver *solver,
                             const char *key,
                             int32_t *value,
                             struct ddz_error *error);

// Makes a solver whose rules are those of `solver` with `length` settings changed.
//
// Costs belong to the rules that they were made for, so `solver` must have none.
ddz_status ddz_solver_with_settings(const struct ddz_solver *solver,
                                    const struct ddz_setting *settings,
                                    size_t length,
                                    struct ddz_solver **made,
                                    struct ddz_error *error);

// The fewest plays that empty `hand`. Costs do not change it.
ddz_status ddz_min_plays(const struct ddz_solver *solver,
                         ddz_hand hand,
                         ddz_wild wild,
                         uint8_t *plays,
                         struct ddz_error *error);

// The least cost of the plays that empty `hand`. With no costs, each play costs 1.
ddz_status ddz_min_cost(const struct ddz_solver *solver,
                        ddz_hand hand,
                        ddz_wild wild,
                        int64_t *cost,
                        struct ddz_error *error);

// Writes the fewest plays of each of `length` hands to `plays`, on the calling thread.
//
// `wilds` has the wild ranks of each hand, or is null for none. With null it is several times as
// fast as one call a hand. An error has the first bad hand as its `row`.
ddz_status ddz_min_plays_batch(const struct ddz_solver *solver,
                               const ddz_hand *hands,
                               const ddz_wild *wilds,
                               size_t length,
                               uint8_t *plays,
                               struct ddz_error *error);

// The legal moves. First come those that leave the fewest plays, or under costs the least cost.
//
// Null or the pass as `against` is a free lead. Any other play leaves the moves that beat it, and
// adds the pass.
ddz_status ddz_moves(const struct ddz_solver *solver,
                     ddz_hand hand,
                     ddz_wild wild,
                     const struct ddz_play *against,
                     struct ddz_move *moves,
                     size_t capacity,
                     size_t *count,
                     struct ddz_error *error);

// The legal moves of each of `length` turns, unsorted, on the calling thread.
//
// `count` gets the number of all the moves. An error has a bad turn as its `row`.
ddz_status ddz_moves_batch(const struct ddz_solver *solver,
                           const struct ddz_turn *turns,
                           size_t length,
                           const struct ddz_move_columns *columns,
                           size_t *count,
                           struct ddz_error *error);

// The best plan: the fewest plays that empty `hand`, or under costs the cheapest.
// It never has more plays than the hand has cards.
ddz_status ddz_plan(const struct ddz_solver *solver,
                    ddz_hand hand,
                    ddz_wild wild,
                    struct ddz_play *plays,
                    size_t capacity,
                    size_t *count,
                    struct ddz_error *error);

// The plans that are as good as the best, which comes first.
//
// There can be millions, so it stops when the next does not fit. `plays` gets `plans` of them end
// to end, each of `plays_each` plays. The buffer is short only if not even one fits.
ddz_status ddz_plans(const struct ddz_solver *solver,
                     ddz_hand hand,
                     ddz_wild wild,
                     struct ddz_play *plays,
                     size_t capacity,
                     size_t *plans,
                     size_t *plays_each,
                     struct ddz_error *error);

// Every play that uses exactly `cards`: a bomb first, then the longest chain, then the highest.
// There are none if the cards are no play.
ddz_status ddz_readings(const struct ddz_solver *solver,
                        ddz_hand cards,
                        ddz_wild wild,
                        struct ddz_play *plays,
                        size_t capacity,
                        size_t *count,
                        struct ddz_error *error);

// The first play that `ddz_readings` lists, or the pass for no cards.
// It fails if they are no play.
//
// `reading` may be null. Otherwise it picks a kind and perhaps the body's lowest rank, as in
// "trio_solo_chain" or "trio_solo_chain:4".
ddz_status ddz_read(const struct ddz_solver *solver,
                    ddz_hand cards,
                    ddz_wild wild,
                    const char *reading,
                    struct ddz_play *play,
                    struct ddz_error *error);

// As `ddz_read`, for the play on the table as text. Blank text is the pass, and so is "pass" in
// English or Chinese.
ddz_status ddz_play_to_beat(const struct ddz_solver *solver,
                            const char *text,
                            ddz_wild wild,
                            const char *reading,
                            struct ddz_play *play,
                            struct ddz_error *error);

// Sets `beats` to 1 if `play` may follow `against`, and otherwise to 0.
//
// Null or the pass as `against` is a free lead, which any play beats. The pass beats nothing.
ddz_status ddz_beats(const struct ddz_solver *solver,
                     const struct ddz_play *play,
                     ddz_wild wild,
                     const struct ddz_play *against,
                     uint8_t *beats,
                     struct ddz_error *error);

// A play or the pass as text, with its names in both languages.
ddz_status ddz_play_record(const struct ddz_solver *solver,
                           const struct ddz_play *play,
                           ddz_wild wild,
                           struct ddz_record *record,
                           struct ddz_error *error);

// The plays for a hint button to cycle through: as `ddz_moves`, but with the bombs last and no pass.
// Of the moves that differ only in their kickers, it has the best one.
ddz_status ddz_suggestions(const struct ddz_solver *solver,
                           ddz_hand hand,
                           ddz_wild wild,
                           const struct ddz_play *against,
                           struct ddz_move *moves,
                           size_t capacity,
                           size_t *count,
                           struct ddz_error *error);

// The largest legal play among `cards`, such as those that a finger slid over, or else the pass.
ddz_status ddz_largest_within(const struct ddz_solver *solver,
                              ddz_hand hand,
                              ddz_wild wild,
                              const struct ddz_play *against,
                              ddz_hand cards,
                              struct ddz_play *play,
                              struct ddz_error *error);

// The best legal play that has all of `cards`, to complete what a player tapped, or else the pass.
ddz_status ddz_best_containing(const struct ddz_solver *solver,
                               ddz_hand hand,
                               ddz_wild wild,
                               const struct ddz_play *against,
                               ddz_hand cards,
                               struct ddz_play *play,
                               struct ddz_error *error);

// How likely a player who was dealt these 17 cards is to win as the landlord, from 0 to 1, before
// seeing the landlord's three cards. It is an estimate.
ddz_status ddz_landlord_chance(const struct ddz_solver *solver,
                               ddz_hand hand,
                               ddz_wild wild,
                               float *chance,
                               struct ddz_error *error);

// Checks a move and makes it. A move that is refused changes nothing.
//
// It is enough to set the move's `cards`. But where wild cards could make two kinds of play, the
// status is DDZ_STATUS_AMBIGUOUS until its `kind` and `rank` say which. After a play, the game's
// `against` has all its fields.
ddz_status ddz_game_play(const struct ddz_solver *solver,
                         struct ddz_game *game,
                         const struct ddz_play *play,
                         struct ddz_error *error);

// Each play that the player to move may make of `cards` now, for the player to choose from.
// If there is none, it fails as `ddz_game_play` would.
ddz_status ddz_game_readings(const struct ddz_solver *solver,
                             const struct ddz_game *game,
                             ddz_hand cards,
                             struct ddz_play *plays,
                             size_t capacity,
                             size_t *count,
                             struct ddz_error *error);

// The same game as `player` sees it, with the other hands hidden. For an onlooker, who sees no
// hand, pass 3.
ddz_status ddz_game_seen_by(const struct ddz_solver *solver,
                            const struct ddz_game *game,
                            uint8_t player,
                            struct ddz_game *view,
                            struct ddz_error *error);

// Sets `beaten` to 1 if an opponent of the player to move can beat `play`, or could with hidden
// cards, and otherwise to 0.
ddz_status ddz_game_can_be_beaten(const struct ddz_solver *solver,
                                  const struct ddz_game *game,
                                  const struct ddz_play *play,
                                  uint8_t *beaten,
                                  struct ddz_error *error);

// The plays, in order, of a win that nothing can stop. There are none if there is no such win.
// It looks at every hand that is not hidden.
ddz_status ddz_game_sure_win(const struct ddz_solver *solver,
                             const struct ddz_game *game,
                             struct ddz_play *plays,
                             size_t capacity,
                             size_t *count,
                             struct ddz_error *error);

// The best move for the player to move, from what that player may know. It is an estimate.
ddz_status ddz_game_hint(const struct ddz_solver *solver,
                         const struct ddz_game *game,
                         struct ddz_hint *hint,
                         struct ddz_error *error);

// The legal moves, best first, each with its chance.
ddz_status ddz_game_hints(const struct ddz_solver *solver,
                          const struct ddz_game *game,
                          struct ddz_hint *hints,
                          size_t capacity,
                          size_t *count,
                          struct ddz_error *error);

// Makes an endgame solver that uses at most `memory` bytes, or for 0 the default of 250 MB.
//
// A question gives DDZ_STATUS_NOT_SOLVED if it would search more than `work_limit` positions, or if
// `progress` stops it. Ask again, and it goes on from there. A limit of 0 is none. `progress` may be
// null, and so may `context`, which is kept and passed on to it.
ddz_status ddz_endgame_new(size_t memory,
                           uint64_t work_limit,
                           ddz_progress_function progress,
                           void *context,
                           struct ddz_endgame **made,
                           struct ddz_error *error);

// Frees an endgame solver. Null is allowed.
void ddz_endgame_free(struct ddz_endgame *endgame);

// Sets `wins` to 1 if the side to move wins however well the other plays, and otherwise to 0.
ddz_status ddz_endgame_wins(struct ddz_endgame *endgame,
                            const struct ddz_solver *solver,
                            const struct ddz_game *game,
                            uint8_t *wins,
                            struct ddz_error *error);

// A move that wins or, if none does, one that puts up a fight.
ddz_status ddz_endgame_best_move(struct ddz_endgame *endgame,
                                 const struct ddz_solver *solver,
                                 const struct ddz_game *game,
                                 struct ddz_play *play,
                                 struct ddz_error *error);

// Every move that wins, with the pass last.
ddz_status ddz_endgame_winning_moves(struct ddz_endgame *endgame,
                                     const struct ddz_solver *solver,
                                     const struct ddz_game *game,
                                     struct ddz_play *plays,
                                     size_t capacity,
                                     size_t *count,
                                     struct ddz_error *error);

// The best move of each player in turn, passes included, until one goes out.
ddz_status ddz_endgame_line(struct ddz_endgame *endgame,
                            const struct ddz_solver *solver,
                            const struct ddz_game *game,
                            struct ddz_play *plays,
                            size_t capacity,
                            size_t *count,
                            struct ddz_error *error);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* DDZ_H */
