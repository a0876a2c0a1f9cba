from concurrent.futures import ThreadPoolExecutor
from random import Random

import numpy as np
import pytest

from core.catalogue import GENERATORS, SOLVERS
from core.generators.finishing import Finish
from core.generators.grid import CellGrid
from core.runs import Carving, Recipe, Solving, generate
from core.scene import Scene
from core.steps import MARK_TABLE, Event, Mark
from core.structures.dice import Dice
from core.structures.int_tables import NONE
from core.work import finish
from tests.core.oracle import (
    carving,
    naive_pictures,
    replay_of,
    solving,
    steps_of,
    suited,
    wanderings,
)

MAZE = generate("prim", 6, 5, 2, Finish(braid=0.5, specials=0.3))


@pytest.mark.parametrize("name", GENERATORS.names + SOLVERS.names)
def test_any_position_shows_what_a_naive_replay_shows(name):
    if name in SOLVERS.names:
        run = Solving(suited(MAZE, name), SOLVERS.choose(name))
    else:
        run = Carving(Recipe(GENERATORS.choose(name), 6, 5, 2))
    replay = replay_of(run)
    while not run.trace.done:
        run.trace.pull(41)
        replay.catch_up()
        replay.seek(len(replay) // 2)
    pictures = naive_pictures(run)
    for position in wanderings(len(replay)):
        before = replay.codes.copy()
        changed = replay.seek(position)
        assert replay.codes.tobytes() == pictures[position]
        assert set(np.flatnonzero(before != replay.codes)) <= set(changed)


def test_a_leap_over_many_thousands_of_steps_and_back():
    run = carving("kruskal", 170, 170, 1)
    replay = replay_of(run)
    assert len(replay.seek(len(replay))) > 70_000
    assert replay.codes.tobytes() == run.trace.result.tiles
    replay.seek(0)
    assert replay.codes.tobytes() == run.maze.tiles


def test_seeking_stops_at_either_end():
    replay = replay_of(solving(MAZE))
    replay.seek(10**9)
    assert replay.position == len(replay)
    replay.seek(-5)
    assert (replay.position, replay.codes.tobytes()) == (0, MAZE.tiles)


def test_searches_agree_with_a_scan_of_the_steps():
    run = solving(MAZE, "pledge")
    replay, steps, wanted = replay_of(run), steps_of(run), {Event.FOLLOW, Event.TOUCH}
    for tile in range(len(MAZE.tiles)):
        touches = (number for number, step in enumerate(steps, 1) if step.tile == tile)
        assert replay.first_touch(tile) == next(touches, None)
    for position in wanderings(len(steps)):
        replay.seek(position)
        numbers = [number for number in range(position) if steps[number].event in wanted]
        assert replay.latest(wanted, 3).tolist() == numbers[-3:]
        in_range = [number for number in numbers if 40 <= steps[number].tile <= 118]
        assert replay.steps_on(40, 118, wanted).tolist() == in_range


@pytest.mark.parametrize("consult", ["when-stuck", "every-step"])
@pytest.mark.parametrize("pick", ["last", "random", "last-or-random", "last-n"])
def test_the_history_shown_is_the_explorations_own(pick, consult):
    run = carving(f"exploration:pick={pick},consult={consult}", 7, 6, 3)
    live = run.choice.algorithm.steps(
        CellGrid(run.recipe.blank, run.maze), Dice(3), **run.choice.values
    )
    histories = [[]] + [
        [cell for cell in live.gi_frame.f_locals["history"].cells if cell != NONE] for _ in live
    ]
    replay = replay_of(run)
    for position in wanderings(len(histories) - 1):
        replay.seek(position)
        size = run.trace.tally(position).open_size
        assert size == len(histories[position])
        newest = run.trace.tiles[replay.standing(Mark.OPEN, min(size, 8))]
        assert newest.tolist() == histories[position][-8:]


def test_one_thread_may_read_while_another_records():
    whole = carving("wilson", 30, 30, 1)
    reference, run = replay_of(whole), Carving(whole.recipe)
    replay = replay_of(run)

    def record():
        for _ in run.complete(16):
            replay.catch_up()

    with ThreadPoolExecutor() as threads:
        recording = threads.submit(record)
        while True:
            work = run.trace.total.work
            assert run.trace.tally(run.trace.position_of_work(work)).work == work
            replay.seek(len(replay))
            reference.seek(replay.position)
            assert np.array_equal(replay.codes, reference.codes)
            if recording.done():
                return recording.result()


@pytest.mark.parametrize("solver", ["astar", "depth-first", "breadth-first"])
def test_the_standing_steps_do_not_depend_on_what_was_asked_before(solver):
    (playhead,) = Scene(generate("rooms", 20, 20, 1), (SOLVERS.choose(solver),)).start()
    replay, trace, random = finish(playhead.record()).replay, playhead.trace, Random(1)
    for _ in range(300):
        replay.seek((replay.position + random.randint(-8, 20)) % len(replay))
        opening = np.flatnonzero(MARK_TABLE[trace.events[: replay.position]] == Mark.OPEN)
        latest = {trace.tiles[step]: step for step in opening}
        expected = sorted(step for tile, step in latest.items() if replay.codes[tile] == Mark.OPEN)
        count = random.randint(0, len(expected))
        assert replay.standing(Mark.OPEN, count).tolist() == expected[len(expected) - count :]
