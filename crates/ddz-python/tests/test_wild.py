import io

import numpy as np
import pandas as pd
import pytest

import ddz

RANKS = np.array(list("3456789TJQKA2"))


def one_by_one(solver, counts, wilds):
    rows = zip(counts, wilds, strict=True)
    return [solver.min_plays(ddz.Hand(row), wild=wild) for row, wild in rows]


def test_a_wild_rank_for_each_row(solver, deal):
    counts, columns = deal(2000), np.arange(2000) % 13
    ranks = RANKS[columns]
    expected = one_by_one(solver, counts, ranks)
    for wild in [columns, columns.tolist(), columns.astype("f4"), ranks, ranks.tolist()]:
        assert solver.min_plays(counts, wild=wild).tolist() == expected
    assert solver.min_plays(counts, wild="7").tolist() == one_by_one(solver, counts, ["7"] * 2000)


def test_two_wild_ranks_for_each_row(solver, deal):
    counts, columns = deal(300), np.random.default_rng(0).random((300, 13)).argsort()[:, :2]
    texts = [",".join(pair) for pair in RANKS[columns]]
    expected = one_by_one(solver, counts, texts)
    for wild in [columns, columns.tolist(), RANKS[columns], texts, pd.Series(texts)]:
        assert solver.min_plays(counts, wild=wild).tolist() == expected


def test_two_ranks_are_never_taken_for_two_rows(solver):
    hands = ["34589"] * 2
    assert solver.min_plays(hands, wild=["8", "9"]).tolist() == [4, 4]
    assert solver.min_plays(hands, wild=[["8", "9"], ["9", None]]).tolist() == [1, 4]
    square = ddz.to_counts(np.array([hands] * 2))
    assert solver.min_plays(square, wild=[[5, 6], [5, 6]]).tolist() == [[4, 4]] * 2
    assert (
        solver.min_plays(hands[0], wild=["8", "9"]) == solver.min_plays(hands[0], wild="8,9") == 1
    )


def test_a_wild_rank_for_each_game_of_three_hands(solver, deal):
    counts, columns = deal(39), np.arange(13)
    found = solver.min_plays(counts.reshape(13, 3, 15), wild=columns[:, None])
    assert found.ravel().tolist() == one_by_one(solver, counts, RANKS.repeat(3))


@pytest.mark.parametrize(
    "wild",
    [["9", None], [6, None], ["9", ""], pd.Series(["9", None]), pd.array(["9", None], "string")],
)
def test_a_row_with_no_wild_rank(solver, wild):
    assert solver.min_plays(ddz.to_counts(["34579"] * 2), wild=wild).tolist() == [1, 5]


@pytest.mark.parametrize("wild", [7, 7.0, np.int64(7), np.float32(7), np.array(7), [7]])
def test_a_lone_number_is_refused(solver, deal, wild):
    for hand in ["34579", deal(1)[0], deal(3)]:
        with pytest.raises(TypeError, match="write the rank as text"):
            solver.min_plays(hand, wild=wild)


@pytest.mark.parametrize("csv", ["34567,7\n34568,8", "34567,7\n34568,"])
def test_numbers_are_refused_beside_hands_that_have_no_columns(solver, csv):
    table = pd.read_csv(io.StringIO(csv), names=["hand", "wild"], dtype={"hand": str})
    for hands in [table.hand, table.hand.to_numpy(str), [*map(ddz.Hand, table.hand)]]:
        for call in [solver.min_plays, solver.min_cost, solver.moves_batch]:
            with pytest.raises(TypeError, match="write the rank as text"):
                call(hands, wild=table.wild)
    table = pd.read_csv(io.StringIO(csv), names=["hand", "wild"], dtype=str)
    assert solver.min_plays(table.hand, wild=table.wild)[0] == 1


def test_ids_and_arrays_tell_what_wild_cards_stand_for(solver):
    bomb, trio = solver.readings("KKK9", wild="9")[:2]
    ids = ddz.to_rlcard_ids(["KKKK", "KKK9"]).tolist()
    assert [bomb.rlcard_id, trio.rlcard_id] == ddz.to_rlcard_ids([bomb, trio]).tolist() == ids
    batch = solver.moves_batch(["KKK9"], "5553", wild="9")
    assert np.flatnonzero(batch.rlcard_mask()).tolist() == sorted(set(batch.rlcard_ids()))
    assert set(ids) <= set(batch.rlcard_ids())
    batch = solver.moves_batch(["45679"], wild="9")
    chains = batch.stands_for()[batch.text() == "45679"]
    assert ddz.to_text(chains).tolist() == ["34567", "45678"]


def test_two_lone_numbers_are_refused(solver, deal):
    for hand, wild in [("34579", [7, 8]), (deal(3), [[7, 8]])]:
        with pytest.raises(TypeError, match="write the rank as text"):
            solver.min_plays(hand, wild=wild)


@pytest.mark.parametrize(
    ("wild", "error", "message"),
    [
        ("B", ValueError, "a joker cannot be wild"),
        ("7,8,9", ValueError, "at most two"),
        ([0, 13], ValueError, "row 1.*a joker cannot be wild"),
        ([0, -1], ValueError, "row 1.*wild is -1"),
        (np.array([0, 1.5]), ValueError, "row 1.*wild is 1.5"),
        ([[0, 1], [2, 2]], ValueError, "row 1.*named twice"),
        ([0, 1, 2], ValueError, "wild has shape"),
        (["9", 6], TypeError, "write the rank as text"),
        (np.array([6, "9"], object), TypeError, "write the rank as text"),
        (True, TypeError, "type bool"),
        ([True, 2], TypeError, "type bool"),
        (np.ma.array([1, 2], mask=[0, 1]), TypeError, "masked"),
    ],
)
def test_what_is_not_a_wild_rank(solver, deal, wild, error, message):
    with pytest.raises(error, match=message):
        solver.min_plays(deal(2), wild=wild)
