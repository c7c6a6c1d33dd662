"""How often ddz's hint beats RLCard's rule agent, by the measure of the DouZero paper.

Each random deck is played twice in DouZero's own environment: with the hint as the landlord,
and then with the hint as both peasants.

pip install . rlcard
pip install --no-deps douzero==1.1.0
python examples/douzero_match.py
"""

import argparse
import random
from multiprocessing import Pool
from typing import Any

import numpy as np
from douzero.env.game import GameEnv
from douzero.evaluation.rlcard_agent import RLCardAgent

import ddz

SEATS = ["landlord", "landlord_down", "landlord_up"]  # in playing order
DECK = ddz.Hand.from_counts([4] * 13 + [1, 1]).to_douzero()

solver = ddz.Solver("douzero")


class HintAgent:
    """Plays the hint. It reads only those parts of DouZero's state that its seat may know."""

    def act(self, infoset: Any) -> list[int]:
        turn, moves = SEATS.index(infoset.player_position), infoset.card_play_action_seq
        hands = [infoset.num_cards_left_dict[seat] for seat in SEATS]
        hands[turn] = ddz.Hand.from_douzero(infoset.player_hand_cards)
        against = ddz.Hand.from_douzero(infoset.last_move)
        played = ddz.Hand.from_douzero(card for move in moves for card in move) - against
        passed = len(against) > 0 and not moves[-1]
        game = ddz.Game(solver, hands, turn=turn, against=against, passed=passed, played=played)

        # DouZero misjudges a few airplanes, and then does not offer every legal reply.
        actions = (hint.hand.to_douzero() for hint in game.hints())
        return next((action for action in actions if action in infoset.legal_actions), [])


def deal(deck: list[int]) -> dict[str, list[int]]:
    return {
        "landlord": sorted(deck[:20]),
        "landlord_up": sorted(deck[20:37]),
        "landlord_down": sorted(deck[37:]),
        "three_landlord_cards": sorted(deck[17:20]),
    }


def landlord_wins(deck: list[int], hint_seats: list[str]) -> bool:
    env = GameEnv({s: HintAgent() if s in hint_seats else RLCardAgent(s) for s in SEATS})
    env.card_play_init(deal(deck))
    while not env.game_over:
        env.step()
    return bool(env.get_winner() == "landlord")


def play_both_sides(seed: int, number: int) -> tuple[bool, bool]:
    """Whether the hint wins one deck as the landlord, and as the peasants."""
    random.seed(f"{seed} {number}")  # The rule agent draws from this generator too.
    deck = random.sample(DECK, len(DECK))
    return landlord_wins(deck, SEATS[:1]), not landlord_wins(deck, SEATS[1:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--decks", type=int, default=10_000, help="[default: 10000]")
    parser.add_argument("--seed", type=int, default=0, help="picks the decks [default: 0]")
    parser.add_argument("--workers", type=int, help="processes [default: one for each core]")
    options = parser.parse_args()
    if options.decks < 2:
        parser.error("--decks must be at least 2")

    with Pool(options.workers) as pool:
        decks = [(options.seed, number) for number in range(options.decks)]
        wins = np.array(pool.starmap(play_both_sides, decks, chunksize=20))

    print(f"Wins on {options.decks:,} decks, each with its standard error")
    sides = {"As the landlord": wins[:, 0], "As the peasants": wins[:, 1], "Mean": wins.mean(1)}
    for side, won in sides.items():
        print(f"{side:16} {won.mean():.2%} +- {won.std(ddof=1) / len(won) ** 0.5:.2%}")


if __name__ == "__main__":
    main()
