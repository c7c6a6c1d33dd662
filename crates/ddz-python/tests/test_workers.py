"""Threads, other processes, Ctrl-C and the end of memory."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from functools import partial

import numpy as np
import pytest

DECK = np.array([4] * 13 + [1, 1], np.uint8)


def test_threads_do_not_change_answers(solver, deal):
    counts = deal(500_000)
    expected = solver.min_plays(counts, threads=1)
    assert all(np.array_equal(solver.min_plays(counts, threads=n), expected) for n in [None, 5])
    with pytest.raises(ValueError, match="at least 1"):
        solver.min_plays(counts, threads=0)


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_workers_after_the_parent_ran_a_batch(solver, deal, method):
    counts = deal(400_000)
    expected = solver.min_plays(counts)
    with multiprocessing.get_context(method).Pool(2) as pool:
        results = pool.map_async(solver.min_plays, [counts] * 2).get(timeout=120)
    assert all(np.array_equal(result, expected) for result in results)


def interrupted(call, *arguments):
    # A background job starts with the signal ignored, and then Python sets no handler.
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer can only fire if the call releases the GIL.
    timer = threading.Timer(0.1, os.kill, [os.getpid(), signal.SIGINT])
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            call(*arguments)
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, earlier)


def test_ctrl_c_stops_a_batch_that_would_take_hours(solver, deal):
    interrupted(solver.min_plays, np.broadcast_to(deal(1, cards=44), (10**9, 15)))


@pytest.mark.parametrize("quick_rows", [0, 100_000])
@pytest.mark.parametrize("threads", [1, 3])
def test_ctrl_c_stops_a_few_slow_rows(solver, quick_rows, threads):
    hands = np.concatenate([np.zeros((quick_rows, 15), np.uint8), np.tile(DECK, (200, 1))])
    batches = map(partial(solver.moves_batch, threads=threads), [hands])
    # No bytecode runs between the call's return and the keeping of its result, so a signal that
    # was only noticed afterwards would leave a batch here.
    finished = []
    interrupted(finished.extend, batches)
    assert not finished


def test_ctrl_c_stops_an_endgame(hard_game):
    interrupted(hard_game.winning_moves)


def run(program):
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert ran.stderr == ""
    return ran.stdout.strip()


def test_a_first_batch_imports_nothing():
    # Ctrl-C in an import that the `numpy` crate has started would be a panic.
    program = """
import builtins, ddz
solver, builtins.__import__ = ddz.Solver("douzero"), None
print(solver.min_plays(ddz.to_counts(["33", "34"]))[1])
"""
    assert run(program) == "2"


@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
def test_a_child_forked_during_a_solvers_first_call():
    program = """
import os, signal, threading, time, warnings, ddz
warnings.simplefilter("ignore")
def first_call():
    solver.moves_batch(["33344455566678"] * 300, "4445", wild="7").rlcard_ids()
for delay in range(20):
    solver = ddz.Solver(ddz.Rules("douzero", {"chains.pair.shortest": 2}))
    thread = threading.Thread(target=first_call)
    thread.start()
    time.sleep(delay * 2e-5)
    if not os.fork():
        signal.alarm(20)
        first_call()
        os._exit(0)
    thread.join()
    assert os.wait()[1] == 0
"""
    run(program)


@pytest.mark.parametrize("call", ["min_plays", "min_cost", "moves_batch"])
def test_rows_past_any_memory(solver, call):
    with pytest.raises(MemoryError):
        getattr(solver, call)(np.broadcast_to(DECK, (10**17, 15)))


@pytest.mark.skipif(sys.platform != "linux", reason="the process reads its own size from /proc")
@pytest.mark.parametrize(
    "call",
    [
        "solver.moves('3333222244556677889TTJJQQKKABR', wild='3,2')",
        "solver.moves_array('3333222244556677889TTJJQQKKABR', wild='3,2', features=True)",
        "solver.moves_batch(rows(10**6))",
        "solver.moves_batch(rows(10**7), 'BR')",
        "solver.moves_batch(rows(10**5), wild='7')",
        "solver.moves_batch(rows(5_000)).features()",
        "solver.moves_batch(rows(20_000), 'BR').rlcard_mask()",
        "ddz.to_features(rows(10**7))",
        "ddz.to_text(rows(10**7))",
    ],
)
def test_a_result_past_a_memory_limit(call):
    program = f"""
import resource, ddz, numpy as np
solver = ddz.Solver("douzero")
rows = lambda n: np.broadcast_to(ddz.to_counts("333444555666789TJQKA"), (n, 15))
size = int(open("/proc/self/status").read().split("VmSize:")[1].split()[0]) << 10
resource.setrlimit(resource.RLIMIT_AS, [size + (60 << 20)] * 2)
try:
    {call}
except MemoryError:
    print(solver.min_plays("33"))
"""
    assert run(program) == "1"
