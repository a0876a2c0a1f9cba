import gc
import weakref
from bisect import bisect_right
from collections import Counter

import numpy as np
import pytest

from core.catalogue import GENERATORS, SOLVERS
from core.runs import Carving, Recipe, Solving, generate
from core.steps import EXPLORING, WORK, Event, Mark
from tests.core.oracle import carving, replay_of, solving, steps_of

MAZE = generate("rooms", 40, 40, 1)


@pytest.mark.parametrize("chunk", [100, 4096, 100_000])
@pytest.mark.parametrize("name", ["dijkstra", "random-mouse:limit=9000"])
def test_steps_and_totals_are_right_at_any_position(name, chunk):
    run = solving(generate("prim", 40, 40, 1), name, chunk)
    trace, steps = run.trace, list(run.choice.algorithm.steps(run.maze, **run.choice.values))
    assert steps_of(run) == steps
    assert len(steps) > 4096

    counts, explored, work = Counter(), set(), [0]
    for position, (event, tile, _) in enumerate(steps, 1):
        counts[event] += 1
        explored |= {tile} if event in EXPLORING else set()
        work.append(work[-1] + (event in WORK))
        if position % 97 == 0 or position in (4095, 4096, 4097, 4100, len(steps)):
            tally = trace.tally(position)
            assert tally.counts.tolist() == [counts[each] for each in Event]
            assert (tally.explored, tally.work) == (len(explored), work[-1])
    for units in *range(0, work[-1], 13), work[4096], work[4100], work[-1], work[-1] + 5:
        assert trace.position_of_work(units) == bisect_right(work, units) - 1


@pytest.mark.parametrize(
    ("name", "open_set"), [("breadth-first", "frontier"), ("depth-first", "stack")]
)
def test_the_open_size_is_that_of_the_real_open_set(name, open_set):
    maze = generate("caves", 8, 8, 1)
    trace, live, largest = solving(maze, name).trace, SOLVERS[name].steps(maze), 0
    for position, (event, _, _) in enumerate(live, 1):
        if event is Event.FOUND:
            break
        size = len((live.gi_yieldfrom or live).gi_frame.f_locals[open_set])
        largest = max(largest, size)
        assert trace.tally(position)[2:4] == (size, largest)
    assert largest > 5


def test_nothing_runs_until_it_is_pulled_and_no_further():
    run = Carving(Recipe(GENERATORS.choose("aldous-broder"), 1000, 1000, 1))
    assert len(run.trace) == 0
    run.trace.pull(10)
    assert (len(run.trace), run.trace.done, run.trace.result) == (10, False, None)


def test_pulling_past_the_end_changes_nothing():
    trace = solving(MAZE).trace
    before = len(trace), trace.result
    trace.pull()
    assert (len(trace), trace.result, trace.done) == (*before, True)


@pytest.mark.parametrize("chunk", [50, 4096])
@pytest.mark.parametrize("budget", [1, 100, 333])
def test_past_its_budget_a_run_records_only_its_path_but_still_counts(budget, chunk):
    whole, short = solving(MAZE), solving(MAZE, chunk=chunk, budget=budget)
    path_steps = [step for step in steps_of(whole) if step.event is Event.PATH]
    assert short.trace.overflowed and not whole.trace.overflowed
    assert steps_of(short) == steps_of(whole)[:budget] + path_steps
    assert short.trace.tally(len(short.trace))[1:] == whole.trace.total[1:]
    assert short.trace.tally(budget)[1:] == whole.trace.tally(budget)[1:]
    replay = replay_of(short)
    replay.seek(len(replay))
    assert set(np.flatnonzero(replay.codes == Mark.PATH)) == set(whole.trace.result.path)


def test_a_budget_that_just_suffices_does_not_overflow():
    assert not solving(MAZE, budget=len(solving(MAZE).trace)).trace.overflowed


def test_no_budget_means_no_memory():
    trace = solving(MAZE, budget=0).trace
    assert (len(trace), trace.nbytes, trace.result.status) == (0, 0, "solved")


def test_a_step_takes_16_bytes_at_most_at_every_length():
    run = Carving(Recipe(GENERATORS.choose("prim"), 100, 100, 1))
    replay = replay_of(run)
    for _ in run.complete(500):
        replay.catch_up()
        assert 0 < replay.nbytes <= 16 * len(replay)


def test_a_dropped_run_is_freed_without_the_garbage_collector():
    gc.disable()
    try:
        run = Solving(MAZE, SOLVERS.choose("astar"))
        run.trace.pull(10)
        trace = weakref.ref(run.trace)
        del run
        assert trace() is None
    finally:
        gc.enable()


@pytest.mark.parametrize("name", GENERATORS.names)
def test_progress_never_goes_back(name):
    run = Carving(carving(name, 10, 10, 1).recipe)
    shares = list(run.complete(50))
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] < 1
