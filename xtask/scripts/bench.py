"""The Python part of `cargo xtask bench`. It prints a name and nanoseconds, with tabs between.

python xtask/scripts/bench.py features|calls|moves|games FILE_OF_HANDS
"""

import statistics
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib.util import find_spec
from operator import methodcaller
from pathlib import Path
from time import perf_counter_ns
from typing import Any

import numpy as np
from numpy.typing import NDArray

import ddz

BUDGET_NS = 500_000_000
CHECKED_HANDS = 200

Counts = NDArray[np.uint8]


def median(work: Callable[[], object]) -> float:
    times: list[int] = []
    end = perf_counter_ns() + BUDGET_NS
    while (started := perf_counter_ns()) < end:
        work()
        times.append(perf_counter_ns() - started)
    return statistics.median(times)


def each(items: Sequence[Any], work: Callable[[Any], object]) -> float:
    started, done = perf_counter_ns(), 0
    while done < len(items) and perf_counter_ns() - started < BUDGET_NS:
        for item in items[done : done + 1000]:
            work(item)
        done = min(done + 1000, len(items))
    return (perf_counter_ns() - started) / done


def feature(name: str, rules: str, result: Callable[[Any, str], int], hands: list[str]) -> None:
    work = partial(result, ddz.Solver(rules))
    one = median(lambda: result(ddz.Solver(rules), hands[0]))
    print(name, one, each(hands, work), sum(map(work, hands[:CHECKED_HANDS])), sep="\t")


def features(hands: list[str]) -> None:
    feature("count", "douzero", lambda s, hand: s.min_plays(hand), hands)
    feature("plan", "douzero", lambda s, hand: len(s.plan(hand)), hands)
    feature("all plans", "douzero", lambda s, hand: len(list(s.plans(hand))), hands)
    feature("moves", "douzero", lambda s, hand: len(s.moves(hand)), hands)
    feature("wild count", "douzero", lambda s, hand: s.min_plays(hand, wild="9"), hands)
    feature("rule file", "examples/rules/pagat.toml", lambda s, hand: s.min_plays(hand), hands)


def report(times: dict[str, float]) -> None:
    for name, time in times.items():
        print(f"Python, {name}", time, sep="\t")


def whole_games(solver: ddz.Solver, turns: int) -> tuple[Counts, Counts]:
    """The hand and the play to beat, for this many turns of games of random moves."""
    rng, held, tables = np.random.default_rng(0), [], []
    decks = rng.permuted(np.tile(np.arange(54), (turns // 50 + 100, 1)), axis=1)
    hand, after, last = (ddz.from_numbers(ids, "botzone") for ids in np.split(decks, [20, 37], 1))
    table = previous = np.zeros_like(hand)
    while len(hand):
        held.append(hand)
        tables.append(table)
        batch = solver.moves_batch(hand, table)
        played = batch.counts(rng.integers(batch.offsets[:-1], batch.offsets[1:]))
        table = np.where(played.any(axis=1, keepdims=True), played, previous)
        going = (hand != played).any(axis=1)
        state = after, last, hand - played, table, played
        hand, after, last, table, previous = (counts[going] for counts in state)
    order = rng.permutation(sum(map(len, held)))[:turns]
    return np.concatenate(held)[order], np.concatenate(tables)[order]


def batches(solver: ddz.Solver, name: str, hands: Counts, tables: Counts) -> dict[str, float]:
    """Times a row of `moves_batch`, with its `offsets` and `plays_left`."""

    def find(rows: tuple[Counts, Counts], threads: int | None = 1) -> ddz.MoveBatch:
        batch = solver.moves_batch(*rows, threads=threads)
        _ = batch.offsets, batch.plays_left
        return batch

    def cut(size: int) -> list[tuple[Counts, Counts]]:
        starts = range(0, min(len(hands), 100_000 * size) - size + 1, size)
        return [(hands[start : start + size], tables[start : start + size]) for start in starts]

    checked = hands[:CHECKED_HANDS], tables[:CHECKED_HANDS]
    batch = find(checked)
    for row, turn in enumerate(zip(*checked, strict=True)):
        assert sorted(map(repr, batch[row])) == sorted(map(repr, solver.moves(*turn)))

    name, rows = f"`moves_batch`, {name}", len(hands)
    times = {f"{name}, batches of {n}": each(cut(n), find) / n for n in [1, 64, 1000]}
    found = [find(some) for some in cut(1000)[:100]]
    for method in ["counts", "features", "rlcard_ids", "best"]:
        times[f"{name}, and then `{method}()`"] = each(found, methodcaller(method)) / 1000
    times[f"{name}, one batch of {rows}"] = median(partial(find, (hands, tables))) / rows
    times[f"{name}, the same on all cores"] = median(partial(find, (hands, tables), None)) / rows
    return times


def in_a_douzero_loop(work: Callable[[Counts, Counts], object], games: int) -> float:
    """Times `work` for a turn, between the steps of so many games, which leave caches cold."""
    from douzero.env import Env

    envs, times = [Env("wp") for _ in range(games)], []
    for env in envs:
        env.reset()
    rng, end = np.random.default_rng(0), perf_counter_ns() + 2 * BUDGET_NS
    while perf_counter_ns() < end:
        hands = ddz.from_numbers([env.infoset.player_hand_cards for env in envs], "douzero")
        tables = ddz.from_numbers([env.infoset.last_move for env in envs], "douzero")
        started = perf_counter_ns()
        work(hands, tables)
        times.append(perf_counter_ns() - started)
        for env in envs:
            legal = env.infoset.legal_actions
            if env.step(legal[rng.integers(len(legal))])[2]:
                env.reset()
    return statistics.median(times) / games


def moves(hands: list[str]) -> None:
    solver, leads = ddz.Solver("douzero"), ddz.to_counts(hands)
    report(batches(solver, "turns", *whole_games(solver, len(hands))))
    report(batches(solver, "leads", leads, np.zeros_like(leads)))
    if not find_spec("douzero"):
        return

    def one(hands: Counts, tables: Counts) -> object:
        return solver.moves_array(hands[0], tables[0], features=True)

    def many(hands: Counts, tables: Counts) -> object:
        batch = solver.moves_batch(hands, tables)
        return batch.offsets, batch.plays_left, batch.features()

    loops = {
        "`moves_array`": (one, 1),
        "`moves_batch` of 1": (many, 1),
        "`moves_batch` of 64": (many, 64),
    }
    report({f"{name} in a DouZero loop": in_a_douzero_loop(*loop) for name, loop in loops.items()})


def games(hands: list[str]) -> None:
    """Times a turn of whole games that are played on hints."""
    solver, turns = ddz.Solver("rlcard"), []
    decks = np.random.default_rng(0).permuted(np.tile(np.arange(54), (100, 1)), axis=1)
    for deck in decks:
        game = ddz.Game(solver, [ddz.Hand.from_botzone(ids) for ids in np.split(deck, [20, 37])])
        while game.winner is None:
            turns.append(game.copy())
            game.play(game.hint())
    counts = np.array([ddz.to_counts(game.hands) for game in turns])
    against = ddz.to_counts([game.against or "" for game in turns])
    turn, passed = np.array([g.turn for g in turns]), np.array([g.passed for g in turns])

    def from_arrays(rows: slice, threads: int | None = 1) -> list[ddz.Hint]:
        batch = ddz.game_batch(solver, counts[rows], 0, turn[rows], against[rows], passed[rows])
        return ddz.hint_batch(batch, threads=threads)

    hints, whole = from_arrays(slice(None)), [slice(None)]
    assert [hint.cards for hint in hints] == [game.hint().cards for game in turns]
    moves = list(zip(turns, hints, strict=True))
    times = {
        "`Game`, from three `Hand`s": each([g.hands for g in turns], partial(ddz.Game, solver)),
        "`Game.play`, on a copy": each(moves, lambda turn: turn[0].copy().play(turn[1])),
        "`Game.sure_win`": each(turns, ddz.Game.sure_win),
        "`Game.hint`": each(turns, ddz.Game.hint),
        "`Game.hints`": each(turns, ddz.Game.hints),
        "`suggestions`, on a lead": each(hands, solver.suggestions),
    }
    for size in [1, 64]:
        parts = [slice(start, start + size) for start in range(0, len(turns) - size, size)]
        times[f"`hint_batch` from arrays, batches of {size}"] = each(parts, from_arrays) / size
    name = f"`hint_batch` from arrays, one batch of {len(turns)}"
    times[name] = each(whole, from_arrays) / len(turns)
    times[f"{name}, on all cores"] = each(whole, partial(from_arrays, threads=None)) / len(turns)
    report(times)


def calls(hands: list[str]) -> None:
    solver = ddz.Solver("douzero")
    min_plays = partial(solver.min_plays, threads=1)
    counts = ddz.to_counts(hands)
    arrays = {
        "(N, 15) `uint8`": counts,
        "(N, 15) `int64`": counts.astype(np.int64),
        "(N, 15) `float32`": counts.astype(np.float32),
        "(N, 15) `uint8` in Fortran order": np.asfortranarray(counts),
        "(N, 54) `int8`": ddz.to_features(hands),
        "(N,) text in an array": np.array(hands),
    }
    times = {}
    for name, array in arrays.items():
        assert np.array_equal(min_plays(array), min_plays(hands))
        times[f"`min_plays`, {name}"] = median(partial(min_plays, array)) / len(hands)
    all_cores = median(partial(solver.min_plays, counts))
    times["`min_plays`, (N, 15) `uint8`, all cores"] = all_cores / len(hands)
    for rows in [8, 64, 1000]:
        batches = [counts[start : start + rows] for start in range(0, len(hands) - rows + 1, rows)]
        times[f"`min_plays`, batches of {rows} rows"] = each(batches, solver.min_plays) / rows
    some, columns = counts[:100_000], np.arange(len(counts[:100_000])) % 13
    wilds: dict[str, Any] = {"one wild rank": "9", "a wild rank for each row": columns}
    for name, wild in wilds.items():
        times[f"`min_plays`, {name}"] = median(partial(min_plays, some, wild=wild)) / len(some)
    times["`min_plays`, one string"] = each(hands, solver.min_plays)
    times["`moves_array`"] = each(hands, solver.moves_array)
    times["`moves`"] = each(hands, solver.moves)
    report(times)
    moves(hands)
    games(hands)

    if find_spec("douzero"):
        from douzero.env.move_generator import MovesGener

        lists = [ddz.Hand(hand).to_douzero() for hand in hands[:50_000]]
        time = each(lists, lambda cards: MovesGener(cards).gen_moves())
        print("DouZero's `MovesGener(hand).gen_moves()`", time, sep="\t")


if __name__ == "__main__":
    parts = {"features": features, "calls": calls, "moves": moves, "games": games}
    parts[sys.argv[1]](Path(sys.argv[2]).read_text().split())
