"""Games and endgames. No test depends on which move the hint estimates to be best."""

import copy
import csv
import gc
import os
import pickle
import weakref
from pathlib import Path

import numpy as np
import pytest

import ddz


def deals(games, seed=0):
    decks = np.random.default_rng(seed).permuted(np.tile(np.arange(54), (games, 1)), axis=1)
    return np.stack([ddz.from_numbers(ids, "botzone") for ids in np.split(decks, [20, 37], 1)], 1)


def state(game):
    names = "hands landlord turn winner against passed played unseen wild"
    return [getattr(game, name) for name in names.split()]


def states_of_a_game(solver, hands, **options):
    game = ddz.Game(solver, hands, **options)
    while game.winner is None:
        yield game.copy()
        game.play(game.hint())
    yield game


def test_a_round(solver):
    game = ddz.Game(solver, ["334", ddz.to_counts("99K"), np.int8(5)], landlord=1, played="2")
    assert game.play(["3", "3"]) == game.against == solver.readings("33")[0]
    assert game.play("不出").kind == "pass" and game.passed
    assert game.play(ddz.Hand("AA")).cards == "AA"
    assert game.hands == (ddz.Hand("4"), ddz.Hand("99K"), 3)
    assert (game.turn, game.played, game.solver) == (0, ddz.Hand("332"), solver)
    game.play(None), game.play([])
    assert (game.turn, game.against, game.passed, game.winner) == (2, None, False, None)
    game.play("555")
    assert (game.winner, game.moves()) == (2, [])


@pytest.mark.parametrize(
    ("move", "kind"),
    [("33", "illegal_move"), ("AA", "illegal_move"), ("3K", "not_a_play"), ("3Z", "not_a_card")],
)
def test_a_refused_move_changes_nothing(solver, move, kind):
    game = ddz.Game(solver, ["33KK", 5], against="99")
    before = state(game)
    with pytest.raises(ddz.Error) as raised:
        game.play(move)
    assert raised.value.kind == kind and raised.value.argument != "against"
    assert state(game) == before


def test_a_player_says_what_wild_cards_stand_for(solver):
    game = ddz.Game(solver, ["49KKK", 9], against="5553", wild="9")
    with pytest.raises(ddz.Error, match="say which"):
        game.play("KKK9")
    for play in game.readings("KKK9"):
        assert game.copy().play(play) == game.copy().play("KKK9", reading=play.kind) == play
    assert [play.kind for play in game.readings("KKK9")] == ["bomb", "trio_solo"]


@pytest.mark.parametrize(
    ("hands", "options", "error", "message"),
    [
        ("345", {}, TypeError, "list of two or three hands"),
        (["3", True], {}, TypeError, "row 1"),
        (["3", 1.0], {}, TypeError, "of type float"),
        (["3", -1], {}, ddz.Error, "-1 cards"),
        (["3", "4Z"], {}, ddz.Error, "row 1.*character 2"),
        (["3"], {}, ddz.Error, "two or three"),
        (["3", "4"], {"turn": -1}, ddz.Error, "no player -1"),
        (["3", "4"], {"landlord": 2}, ddz.Error, "landlord is 2"),
        (["3", "4"], {"played": "3333"}, ddz.Error, "a deck has only 4"),
        (["3", "4"], {"passed": "0"}, TypeError, "bool"),
        (["3", "4"], {"wild": 7}, TypeError, "write the rank as text"),
    ],
)
def test_what_is_not_a_game(solver, hands, options, error, message):
    with pytest.raises(error, match=message):
        ddz.Game(solver, hands, **options)


@pytest.mark.parametrize("wild", [None, "7", "3,K"])
def test_every_state_can_be_copied_and_pickled(solver, wild):
    for game in states_of_a_game(solver, deals(1)[0], landlord=0, wild=wild):
        for view in [game, game.seen_by(1), game.seen_by(2)]:
            for other in [copy.copy(view), copy.deepcopy(view), pickle.loads(pickle.dumps(view))]:
                assert state(other) == state(view) and other is not view


def test_a_sure_win_looks_at_the_hands_that_are_known(solver):
    game = ddz.Game(solver, ["3AA", "4KK"])
    assert [play.cards for play in game.sure_win()] == ["AA", "3"]
    assert game.seen_by(0).sure_win() is None
    assert not game.can_be_beaten("AA") and game.seen_by(0).can_be_beaten("AA")
    with pytest.raises(ddz.Error, match="no player 2"):
        game.seen_by(2)


def test_hints_rank_the_legal_moves_from_one_seats_view(solver):
    *games, _ = states_of_a_game(solver, deals(1, seed=1)[0])
    for game in games:
        hints = game.hints()
        assert set(hints) == set(game.moves()) and hints[0] == game.hint()
        assert repr(hints) == repr(game.seen_by(game.turn).hints())
        assert all(0 <= hint.win_chance <= 1 for hint in hints)
    assert repr(pickle.loads(pickle.dumps(hints))) == repr(hints) and hints[0].win_chance == 1


@pytest.mark.parametrize("wild", [None, "7"])
def test_a_batch_of_games_gets_the_hints_of_each(solver, wild):
    games = [g for hands in deals(9) for g in states_of_a_game(solver, hands, wild=wild)]
    games = [game for game in games if game.winner is None]
    hands = np.array([ddz.to_counts(game.hands) for game in games])
    turn, passed = np.array([[game.turn, game.passed] for game in games]).T
    against = [game.against for game in games]
    batch = ddz.game_batch(solver, hands, 0, turn, against, passed, wild=wild)
    assert [*map(state, batch)] == [*map(state, games)]
    for threads in [1, 3]:
        assert repr(ddz.hint_batch(batch, threads=threads)) == repr([g.hint() for g in games])


def test_a_batch_names_its_bad_game(solver):
    with pytest.raises(ddz.Error, match="row 1: turn is 3"):
        ddz.game_batch(solver, deals(2), turn=[0, 3])
    with pytest.raises(ddz.Error, match="turn has 1 rows"):
        ddz.game_batch(solver, deals(2), turn=[0])
    with pytest.raises(ddz.Error, match="a row for each game"):
        ddz.game_batch(solver, deals(1)[0])
    with pytest.raises(ddz.Error, match="row 1: .* hidden"):
        ddz.hint_batch([ddz.Game(solver, hands) for hands in [["3", 1], [1, "3"]]])


def test_the_chance_of_17_cards(solver):
    hands = ["334456689TTJJQKKA", "89TJQKKKAAA2222BR"]
    weak, strong = solver.landlord_chance(hands)
    assert 0 <= weak < strong <= 1 and weak == solver.landlord_chance(hands[0])


@pytest.mark.skipif("DDZ_SHARED" not in os.environ, reason="it needs the reference answers")
def test_the_reference_endgames():
    text = (Path(os.environ["DDZ_SHARED"]) / "reference/endgames.tsv").read_text()
    rows = [r for r in csv.DictReader(text.splitlines(), delimiter="\t") if r["rules"] == "rlcard"]
    solver, endgame = ddz.Solver("rlcard"), ddz.Endgame()
    for row in rows[:200]:
        against, passed = row["against"].strip("-"), row["passed"] == "1"
        game = ddz.Game(solver, row["hands"].split(","), int(row["landlord"]), 0, against, passed)
        expected = set(row["winning_moves"].strip("-").split())
        assert {move.cards or "pass" for move in game.winning_moves()} == expected
        assert game.wins() == endgame.wins(game) == bool(expected)


def test_an_endgame_is_played_out_on_what_was_proved(solver):
    game, endgame = ddz.Game(solver, ["66899TQQKAA", "78TTQKKR"], against="8"), ddz.Endgame()
    assert endgame.winning_moves(game) == game.winning_moves()
    proved = endgame.work
    assert endgame.winning_move(game) in game.winning_moves() and endgame.work < 1.1 * proved
    assert {endgame.best_move(game), game.winning_move()} <= set(game.winning_moves())
    for move in endgame.line(game):
        game.play(move)
    assert game.winner == 0
    assert endgame.winning_move(ddz.Game(solver, ["34", "5"])) is None


def test_a_limit_gives_no_guess(hard_game):
    game, endgame = hard_game, ddz.Endgame(work_limit=10, memory=1 << 20)
    for ask in [lambda: game.wins(work_limit=10), lambda: endgame.winning_moves(game)]:
        with pytest.raises(ddz.Error) as raised:
            ask()
        assert raised.value.kind == "not_solved"
    with pytest.raises(ddz.Error, match="hidden"):
        game.seen_by(0).wins()


def test_progress_can_stop_a_search_and_does_not_leak_its_memory(hard_game):
    class Window:
        def show(self, work):
            raise TimeoutError(work)

    window = Window()
    window.endgame, alive = ddz.Endgame(progress=window.show), weakref.ref(window)
    with pytest.raises(TimeoutError, match=r"^[1-9]\d+$"):
        window.endgame.winning_moves(hard_game)
    del window
    gc.collect()
    assert alive() is None
