"""Jump point search, against networkx and against scans that walk tile by tile."""

from itertools import product
from math import dist

import networkx as nx
import numpy as np
import pytest

from core.narration import narrate
from core.runs import solve
from core.shapes.distance_transform import with_diagonals
from core.steps import JUMP_SCANS, Event
from tests.core import oracle
from tests.core.oracle import EXIT, drawn, solving


def walked_scan(maze, x, y, dx, dy):
    """The definition: what a scan comes to, and where."""

    def is_open(x, y):
        return maze.contains(x, y) and maze.grid[y, x]

    while is_open(x + dx, y + dy) and is_open(x + dx, y) and is_open(x, y + dy):
        x, y = x + dx, y + dy
        if maze.grid[y, x] == EXIT:
            return Event.SCAN_TO_EXIT, (x, y)
        if dx and dy:
            parts = walked_scan(maze, x, y, dx, 0), walked_scan(maze, x, y, 0, dy)
            if any(finding != Event.SCAN_TO_WALL for finding, _ in parts):
                return Event.SCAN_TO_BRANCH, (x, y)
        elif any(
            is_open(x + sx, y + sy) and not is_open(x + sx - dx, y + sy - dy)
            for sx, sy in ((dy, dx), (-dy, -dx))
        ):
            return Event.SCAN_TO_CORNER, (x, y)
    return Event.SCAN_TO_WALL, (x, y)


def test_it_finds_the_cheapest_path_by_scans_that_follow_the_definition():
    findings = set()
    for maze, graph, cost in oracle.open_fields():
        run = solving(maze, "jps")
        outcome = run.trace.result
        assert outcome.cost == pytest.approx(cost)
        assert cost is None or nx.is_simple_path(graph, outcome.path.tolist())
        for event, end, origin in oracle.steps_of(run):
            if event in JUMP_SCANS:
                (x, y), stop = maze.position(origin), maze.position(end)
                assert (event, stop) == walked_scan(maze, x, y, *np.sign(np.subtract(stop, (x, y))))
                findings.add(event)
            if event is Event.SCAN_TO_CORNER:
                wall = run.scanner.cause(origin, end)
                assert not maze.tiles[wall] and dist(maze.position(wall), stop) == 2**0.5
    assert findings == JUMP_SCANS


def test_it_says_why_a_tile_is_a_jump_point():
    run = solving(drawn("     ", "  #  ", "D # S").with_rule("8"), "jps")
    said = [str(narrate(run, at + 1).sentence).replace("\xa0", " ") for at in range(len(run.trace))]
    assert {
        "Scanned north as far as (0, 2), and found no jump point.",
        "Scanned north-east. (1, 1) is a jump point: a straight scan from there finds (1, 2).",
        "Scanned north. (1, 2) is a jump point: the wall at (2, 1) ends, and a path may turn "
        "round it.",
    } <= set(said)


def test_tables_are_shared_when_an_end_moves_and_not_when_a_wall_does():
    maze = drawn("D  ", "  S").with_rule("8")
    assert solve(maze, "jps").cost == 1 + 2**0.5
    moved, walled = maze.with_ends(exits=[(2, 1)]), maze.with_tiles(np.array([4]), oracle.WALL)
    assert moved.tables.jumps is maze.tables.jumps
    assert (solve(moved, "jps").cost, solve(walled, "jps").cost) == (2, 3)


def test_the_estimate_for_one_exit_is_that_for_many():
    for y, x in product(range(3), range(5)):
        one, two = np.zeros((2, 3, 40), bool)
        one[y, x] = two[y, x] = two[0, -1] = True
        assert (with_diagonals(one, "octile") == with_diagonals(two, "octile"))[:, :15].all()
