"""The fewest plays as a feature and as a reward, inside DouZero's own training environment.

The feature is the fewest plays left after each of DouZero's legal actions. The reward is the change
in how many plays the landlord is ahead of the better peasant.

pip install .
pip install --no-deps douzero==1.1.0
python examples/douzero_loop.py
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from douzero.env import Env
from numpy.typing import NDArray

import ddz

solver = ddz.Solver("douzero")


def landlords_lead(hands: dict[str, ddz.Hand]) -> int:
    plays = {seat: solver.min_plays(hand) for seat, hand in hands.items()}
    return min(plays["landlord_up"], plays["landlord_down"]) - plays["landlord"]


def play_game(env: Env) -> Iterator[tuple[NDArray[Any], int]]:
    """The network's input and the landlord's reward, for each turn."""
    obs, done = env.reset(), False
    # A game's last action does not update `env.infoset`, so the loop keeps the hands itself.
    hands = {seat: ddz.Hand.from_douzero(c) for seat, c in env.infoset.all_handcards.items()}
    while not done:
        seat, actions = obs["position"], ddz.from_numbers(obs["legal_actions"], "douzero")
        plays_left = solver.min_plays(ddz.to_counts(hands[seat]) - actions)
        x_batch = np.column_stack([obs["x_batch"], plays_left])  # the network's input

        chosen, before = plays_left.argmin(), landlords_lead(hands)
        hands[seat] -= actions[chosen]
        obs, _, done, _ = env.step(obs["legal_actions"][chosen])
        yield x_batch, landlords_lead(hands) - before  # negate the reward for a peasant


if __name__ == "__main__":
    print("The landlord's rewards:", *(reward for _, reward in play_game(Env("wp"))))
