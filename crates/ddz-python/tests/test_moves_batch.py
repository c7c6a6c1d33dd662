import random
from collections import Counter
from contextlib import suppress
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import ddz

ROOT = Path(__file__).parents[3]
RULES = [*ddz.PRESETS, *sorted((ROOT / "examples/rules").glob("*.toml"))]


def random_turns(solver, deal, rows, wilds=(None,)):
    """Hands of all sizes, each with a wild rank and a free lead or another hand's play."""
    rng = np.random.default_rng(rows)
    hands = np.concatenate([deal(rows // 5, cards, cards) for cards in [0, 4, 12, 20, 24]])
    hands, wild = rng.permutation(hands), [wilds[i] for i in rng.integers(len(wilds), size=rows)]
    leads = [solver.moves(other, wild=w) for other, w in zip(deal(rows, 14), wild, strict=True)]
    against = [moves[rng.integers(len(moves))] if rng.random() < 0.7 else None for moves in leads]
    return hands, against, wild


def tally(moves):
    return Counter((move, move.plays_left, move.cost_left) for move in moves)


def assert_rows_equal_moves(solver, hands, against, wild):
    batch = solver.moves_batch(hands, against, wild=wild)
    assert len(batch) == len(hands)
    best = batch.take(batch.best())
    for row, turn in enumerate(zip(hands, against, strict=True)):
        moves = solver.moves(*turn, wild=wild[row])
        assert tally(batch[row]) == tally(moves)
        assert best[row] == moves[0] if moves else batch.best()[row] == -1

    moves = [move for row in batch for move in row]
    assert batch.offsets.tolist() == [0, *np.cumsum([len(row) for row in batch])]
    assert batch.plays_left.tolist() == [move.plays_left for move in moves]
    assert batch.cost_left.tolist() == [move.cost_left for move in moves]
    assert batch.text().tolist() == [move.cards for move in moves]
    assert batch.counts().tolist() == [move.hand.to_counts() for move in moves]
    meant = [[move.stands_for.count(rank) for rank in "3456789TJQKA2BR"] for move in moves]
    assert batch.stands_for().tolist() == meant
    assert np.array_equal(batch.features(), [move.hand.to_features() for move in moves])
    assert [ddz.KINDS[kind] for kind in batch.kinds()] == [move.kind for move in moves]
    ids = [-1 if move.rlcard_id is None else move.rlcard_id for move in moves]
    assert batch.rlcard_ids().tolist() == ids


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: Path(rules).stem)
def test_each_row_equals_moves(deal, rules):
    solver = ddz.Solver(rules)
    assert_rows_equal_moves(solver, *random_turns(solver, deal, 300))


@pytest.mark.parametrize("costs", [None, "player"])
@pytest.mark.parametrize("rules", ["douzero", ROOT / "examples/rules/long-bombs.toml"])
def test_each_row_equals_moves_with_wild_cards_and_costs(deal, rules, costs):
    solver = ddz.Solver(rules, costs)
    assert_rows_equal_moves(solver, *random_turns(solver, deal, 30, [None, "7", "3,K"]))


@pytest.mark.parametrize("seed", range(8))
def test_each_row_equals_moves_under_random_rules(deal, seed):
    rng, rules = random.Random(seed), ddz.Rules(ddz.PRESETS[seed % len(ddz.PRESETS)])
    for key, value in rules.settings.items():
        changed = rng.random() < 0.7 if isinstance(value, bool) else value + rng.randint(-1, 1)
        with suppress(ddz.Error):  # Some changes contradict the rest.
            rules = ddz.Rules(rules, {key: changed})
    assert ddz.Rules(rules, name="noip") not in {ddz.Rules(p, name="noip") for p in ddz.PRESETS}
    solver = ddz.Solver(rules)
    assert_rows_equal_moves(solver, *random_turns(solver, deal, 40, [None, None, "7"]))


def test_hands_that_the_table_covers(solver, deal):
    hands, against, wild = random_turns(solver, deal, 1000)
    hands[hands.sum(axis=1) > 20] = 0
    assert_rows_equal_moves(solver, hands, against, wild)


def arrays(batch):
    return [batch.offsets.tolist(), batch.text().tolist(), batch.plays_left.tolist()]


def test_every_form_of_hands_and_plays(solver):
    hands, plays = ["34567QQ", "99", "3333BR", ""], ["99", "", "4445", "3"]
    expected = arrays(solver.moves_batch(hands, plays))
    forms = [ddz.to_counts, ddz.to_features, np.array, pd.Series, lambda t: [*map(ddz.Hand, t)]]
    forms += [lambda t: [*map(list, t)], lambda t: ddz.to_counts(t).tolist()]
    for form in forms:
        assert arrays(solver.moves_batch(form(hands), form(plays))) == expected
    for lead in [None, [], "pass", "不出", np.zeros(54)]:
        assert arrays(solver.moves_batch(hands, ["99", lead, "4445", "3"])) == expected
    assert arrays(solver.moves_batch(hands, pd.Series(["99", None, "4445", "3"]))) == expected
    square = np.reshape([hands, plays], (2, 2, 2))
    assert arrays(solver.moves_batch(*square)) == expected


def test_one_play_for_all_rows(solver, deal):
    expected = arrays(solver.moves_batch(deal(9), ["44"] * 9))
    for play in ["44", ddz.Hand("44"), solver.readings("44")[0], ddz.to_counts("44")]:
        assert arrays(solver.moves_batch(deal(9), play)) == expected


def test_one_hand_and_none(solver):
    assert arrays(solver.moves_batch("33", "3")) == [[0, 1], [""], [1]]
    empty = solver.moves_batch(np.zeros((0, 15)), np.zeros((0, 54)))
    assert arrays(empty) == arrays(solver.moves_batch([])) == [[0], [], []]
    assert (empty.counts().shape, empty.rlcard_mask().shape) == ((0, 15), (0, 27472))


def test_chosen_moves(solver):
    batch = solver.moves_batch(["334", "", "BR"])
    assert batch.text(batch.best()[1:]).tolist() == ["", "BR"]
    assert np.array_equal(batch.counts([[2], [0]]), batch.counts()[[[2], [0]]])
    assert batch[-1] == batch[2]
    with pytest.raises(ddz.Error, match="there is no move 6"):
        batch.counts([6])
    with pytest.raises(TypeError, match="dtype bool"):
        batch.counts(batch.plays_left == 1)


def test_threads_do_not_change_the_order(solver, deal):
    hands, against = deal(30_000), np.eye(15, dtype=np.uint8)[np.arange(30_000) % 15]
    against[::7] = 0
    alone, shared = (solver.moves_batch(hands, against, threads=n) for n in [1, 4])
    for array in ["counts", "best"]:
        assert np.array_equal(getattr(alone, array)(), getattr(shared, array)())
    assert np.array_equal(alone.offsets, shared.offsets)
    rests = np.repeat(hands, np.diff(shared.offsets), axis=0) - shared.counts()
    assert np.array_equal(shared.plays_left, solver.min_plays(rests))


@pytest.mark.parametrize("wild", [None, "2"])
def test_the_first_bad_row_is_named(solver, deal, wild):
    against = np.zeros((9000, 15))
    against[:, 14] = 1
    against[[7001, 8999], 0] = 1
    with pytest.raises(ddz.Error, match="row 7001.*not a play") as raised:
        solver.moves_batch(deal(9000), against, wild=wild)
    assert (raised.value.kind, raised.value.row) == ("not_a_play", 7001)


@pytest.mark.parametrize("against", [["3"], ["3"] * 4, np.zeros((1, 15)), np.zeros((0, 15))])
def test_plays_for_other_rows_are_refused(solver, deal, against):
    with pytest.raises(ddz.Error, match="the hands have shape"):
        solver.moves_batch(deal(3), against)
