"""An RLCard agent that always plays ddz's hint.

pip install . rlcard
python examples/rlcard_agent.py
"""

import random
from typing import Any

import rlcard

import ddz


class HintAgent:
    use_raw = False

    def __init__(self) -> None:
        self.solver = ddz.Solver("rlcard")

    def step(self, state: dict[str, Any]) -> int | None:
        seen = state["raw_obs"]
        hands = list(seen["num_cards_left"])
        hands[seen["self"]] = seen["current_hand"]
        moves = [cards.replace("pass", "") for _, cards in seen["trace"]]
        against = next((cards for cards in reversed(moves[-2:]) if cards), "")
        passed = bool(against) and not moves[-1]
        played = ddz.Hand(list("".join(moves))) - against
        game = ddz.Game(self.solver, hands, seen["landlord"], seen["self"], against, passed, played)
        return game.hint().rlcard_id

    def eval_step(self, state: dict[str, Any]) -> tuple[int | None, dict[str, Any]]:
        return self.step(state), {}


def win_rate(games: int) -> float:
    """The agent's share of wins as the landlord, against two random peasants."""
    env = rlcard.make("doudizhu", config={"seed": 0})
    agent, rng, wins = HintAgent(), random.Random(0), 0
    for _ in range(games):
        state, player = env.reset()
        while not env.is_over():
            legal = sorted(state["legal_actions"])
            state, player = env.step(agent.step(state) if player == 0 else rng.choice(legal))
        wins += int(env.get_payoffs()[0])
    return wins / games


if __name__ == "__main__":
    print(f"The agent won {win_rate(300):.0%} of 300 games as the landlord.")
