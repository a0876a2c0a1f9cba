from collections import Counter
from itertools import pairwise

import pytest

from core.catalogue import SOLVERS
from core.formats import read_file
from core.steps import MOVES, POSED, Event, Pose
from tests.core.oracle import CASES, drawn, random_maze, solving, steps_of

MAZES = [random_maze(seed) for seed in range(60)]
WALKERS = "wall-follower", "wall-follower:hand=left", "pledge", "pledge:hand=left", "tremaux"


def walk_of(run):
    return [run.maze.start, *(step.tile for step in steps_of(run) if step.event in MOVES)]


@pytest.mark.parametrize("spelling", WALKERS)
def test_each_step_holds_the_walkers_real_pose(spelling):
    choice = SOLVERS.choose(spelling)
    for maze in MAZES:
        live = choice.algorithm.steps(maze, **choice.values)
        for event, tile, value in live:
            if event in POSED:
                walker = live.gi_frame.f_locals["walker"]
                assert (tile, *Pose.of(value)) == (walker.tile, walker.counter, walker.heading)


@pytest.mark.parametrize("spelling", WALKERS)
def test_loop_removal_deletes_all_but_the_path_each_tile_once(spelling):
    for run in (solving(maze, spelling) for maze in MAZES):
        if run.trace.result.status == "solved":
            walk, path = walk_of(run), []
            for tile in walk:
                path = [*path[: path.index(tile)], tile] if tile in path else [*path, tile]
            kept = run.trace.result.path.tolist()
            erased = [step.tile for step in steps_of(run) if step.event is Event.ERASE]
            assert kept == path
            assert sorted(erased) == sorted(set(walk) - set(path))


def test_pledge_counts_right_turns_less_left_ones_and_leaves_only_at_zero():
    counters = set()
    for maze in [*MAZES, read_file(CASES / "solving" / "full-turn.txt").maze]:
        poses = [step for step in steps_of(solving(maze, "pledge")) if step.event in POSED]
        for before, step in pairwise(poses):
            old, new = Pose.of(before.value), Pose.of(step.value)
            assert new.counter - old.counter == {0: 0, 1: 1, 3: -1}[(new.heading - old.heading) % 4]
            if step.event in MOVES:
                assert (step.event is Event.STRAIGHT) == (new.counter == 0)
                counters.add(new.counter)
    assert -4 in counters


def test_a_stuck_walker_shows_its_lap_and_the_island():
    maze = drawn("     S", " D#   ", "      ")
    outcome = solving(maze, "wall-follower").trace.result
    assert outcome.status == "stuck"
    walls = maze.shape.wall_groups(maze.floor)
    assert (walls == walls[outcome.circled]).nonzero()[0].tolist() == [8]
    assert outcome.lap.tolist() == [7, 13, 14, 15, 9, 3, 2, 1, 7]


def test_tremaux_takes_no_passage_more_than_twice():
    for maze in MAZES:
        passages = Counter(map(frozenset, pairwise(walk_of(solving(maze, "tremaux")))))
        assert max(passages.values(), default=0) <= 2


def test_the_mouse_is_stuck_after_exactly_its_limit():
    run = solving(drawn("D" + " " * 20 + "S"), "random-mouse:limit=7")
    assert (run.trace.result.status, len(walk_of(run)) - 1) == ("stuck", 7)
