"""The examples in the manuals and in examples/ run, and compute what they say."""

import doctest
import re
import runpy
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from douzero.env import Env

import ddz

ROOT = Path(__file__).parents[3]
PAGES = ["README.md", "README.zh-CN.md", "crates/ddz-python/tests/manual_0_1.md"]
PAGES += [f"docs/{p.name}" for p in (ROOT / "docs").glob("*.md") if b"```py" in p.read_bytes()]


@pytest.mark.parametrize("page", PAGES)
def test_the_examples_print_what_they_show(page):
    text, names = (ROOT / page).read_text(encoding="utf-8"), {}
    blocks = re.findall(r"```(python|pycon)\n(.*?)```", text, re.DOTALL)
    assert blocks
    for language, code in blocks:
        if language == "python":
            exec(code, names)
        else:
            test = doctest.DocTestParser().get_doctest(code, {}, page, page, 0)
            test.globs = names
            assert doctest.DocTestRunner().run(test, clear_globs=False).failed == 0


def test_the_docstring_runs():
    assert doctest.testmod(ddz) == (0, 4)


def lead_of(solver, hands):
    landlord, *peasants = map(solver.min_plays, hands)
    return min(peasants) - landlord


def test_the_douzero_loop_gives_the_feature_and_every_reward(solver):
    class WatchedEnv(Env):
        """Reads the truth from the engine's own hands, which are right after the last move too."""

        def hands(self):
            held = self._env.info_sets.items()
            return {seat: ddz.Hand.from_douzero(info.player_hand_cards) for seat, info in held}

        def step(self, action):
            before, legal = self.hands(), self.infoset.legal_actions
            rests = [before[self.infoset.player_position] - ddz.Hand.from_douzero(a) for a in legal]
            result = super().step(action)
            self.feature = [solver.min_plays(rest) for rest in rests]
            self.reward = lead_of(solver, self.hands().values()) - lead_of(solver, before.values())
            return result

    play_game = runpy.run_path(str(ROOT / "examples/douzero_loop.py"))["play_game"]
    env = WatchedEnv("wp")
    np.random.seed(0)
    for _ in range(50):
        for x_batch, reward in play_game(env):
            assert (x_batch[:, -1].tolist(), reward) == (env.feature, env.reward)
        assert reward != 0 or env._game_winner == "farmer"


def test_the_games_played_at_once_are_legal_and_rewarded(solver):
    example, rng = runpy.run_path(str(ROOT / "examples/self_play.py")), np.random.default_rng(1)
    dealt = example["deal"](100, rng)
    assert (dealt.sum(axis=2) == [20, 17, 17]).all()
    assert (dealt.sum(axis=1) == [4] * 13 + [1, 1]).all()

    hands = [[ddz.Hand(counts) for counts in game] for game in dealt]
    tables, kinds = [(0, None)] * len(hands), Counter()
    for step in example["play"](dealt, rng):
        for game, played, reward in zip(step.games, step.played, step.reward, strict=True):
            seats, (owner, table) = hands[game], tables[game]
            assert all(seats)
            legal = solver.moves(seats[step.seat], None if owner == step.seat else table)
            move = {move.hand: move for move in legal}[ddz.Hand(played)]
            before = lead_of(solver, seats)
            seats[step.seat] -= move
            assert reward == lead_of(solver, seats) - before
            if move.cards:
                tables[game] = (step.seat, move.cards)
            kinds[move.kind] += 1
    assert not any(all(seats) for seats in hands) and len(kinds) > 10


def test_the_example_agent_beats_random_play():
    assert runpy.run_path(str(ROOT / "examples/rlcard_agent.py"))["win_rate"](100) > 0.7


def test_the_match_is_played_from_one_seats_view():
    example = runpy.run_path(str(ROOT / "examples/douzero_match.py"))
    act = example["HintAgent"].act

    def blindfolded(self, infoset):
        infoset.all_handcards = infoset.other_hand_cards = None
        return act(self, infoset)

    example["HintAgent"].act = blindfolded
    assert np.mean([example["play_both_sides"](1, deck) for deck in range(50)]) > 0.7
