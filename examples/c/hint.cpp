// Arranges a hand, refuses an illegal move, and auto-plays a whole game. docs/c.md builds it.
#include <iostream>
#include <memory>
#include <stdexcept>
#include <vector>

#include "ddz.h"

class Solver {
 public:
  explicit Solver(const char *rules) {
    ddz_solver *made;
    ddz_error error;
    check(ddz_solver_open(rules, &made, &error), error);
    solver_.reset(made);
  }

  static ddz_hand parse(const char *cards) {
    ddz_hand hand;
    ddz_error error;
    check(ddz_hand_parse(cards, &hand, &error), error);
    return hand;
  }

  std::vector<ddz_play> plan(ddz_hand hand, ddz_wild wild) const {
    std::vector<ddz_play> plays(54);
    size_t count;
    ddz_error error;
    check(ddz_plan(solver_.get(), hand, wild, plays.data(), plays.size(), &count, &error), error);
    plays.resize(count);
    return plays;
  }

  ddz_play hint(const ddz_game &game) const {
    ddz_hint hint;
    ddz_error error;
    check(ddz_game_hint(solver_.get(), &game, &hint, &error), error);
    return hint.play;
  }

  void play(ddz_game &game, const ddz_play &move) const {
    ddz_error error;
    check(ddz_game_play(solver_.get(), &game, &move, &error), error);
  }

  std::string show(const ddz_play &play, ddz_wild wild) const {
    ddz_record record;
    ddz_error error;
    check(ddz_play_record(solver_.get(), &play, wild, &record, &error), error);
    return std::string(record.name) + " " + record.name_zh + " [" + record.layout + "]";
  }

 private:
  static void check(ddz_status status, const ddz_error &error) {
    if (status != DDZ_STATUS_OK) throw std::invalid_argument(error.message);
  }

  std::unique_ptr<ddz_solver, void (*)(ddz_solver *)> solver_{nullptr, ddz_solver_free};
};

int main() {
  const Solver solver("rlcard");
  ddz_game game{};  // Player 0 is the landlord, and leads.
  game.players = 3;
  game.hands[0] = Solver::parse("3334445679TJQKAA22 小王 大王");
  game.hands[1] = Solver::parse("3455667788899TTJJ");
  game.hands[2] = Solver::parse("56789TJQQQKKKAA22");
  game.wild = DDZ_WILD(DDZ_RANK_SEVEN);

  for (const ddz_play &play : solver.plan(game.hands[0], game.wild)) {
    std::cout << solver.show(play, game.wild) << '\n';
  }
  try {
    ddz_play move{};
    move.cards = Solver::parse("9 10");
    solver.play(game, move);
  } catch (const std::invalid_argument &refusal) {
    std::cout << "Refused: " << refusal.what() << '\n';
  }
  while (!game.over) {
    const ddz_play hint = solver.hint(game);
    std::cout << "Player " << +game.turn << ": " << solver.show(hint, game.wild) << '\n';
    solver.play(game, hint);
  }
  std::cout << "Player " << +game.winner << " has gone out.\n";
}
