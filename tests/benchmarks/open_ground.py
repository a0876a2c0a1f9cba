"""`jps` and `astar` on the Moving AI scenarios, against python-pathfinding's A* and tcod's."""

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import geometric_mean

import numpy as np
import tcod.path
from pathfinding.core.diagonal_movement import DiagonalMovement
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder

from core.formats.scenario import read_scenario
from tests.benchmarks import recorded
from tests.benchmarks.report import Row
from tests.benchmarks.timing import timed

PROBLEMS = 40
FASTER_THAN_TCOD = "32room_000", "maze512-8-0"


def rows() -> Iterator[Row]:
    corpus = os.environ.get("LABYRINTHE_CORPUS")
    files = sorted(Path(corpus, "movingai").glob("*.scen")) if corpus else []
    if not files:
        print("  Skipped: no scenario is in LABYRINTHE_CORPUS/movingai.")
        return
    speedups = []
    for file in files:
        name, seconds = file.name.split(".")[0], _seconds(read_scenario(file))
        speedups.append(seconds["python-pathfinding"] / seconds["jps"])
        yield Row(f"jps, {name}, against python-pathfinding's A*", speedups[-1], "x faster")
        yield Row(
            f"jps, {name}, against tcod's A* (C)",
            seconds["tcod"] / seconds["jps"],
            "x faster",
            at_least=1 if name in FASTER_THAN_TCOD else None,
        )
        yield Row(
            f"astar, {name}, against python-pathfinding's search",
            seconds["python-pathfinding"] / seconds["astar"],
            "x faster",
            at_least=1,
        )
    work = "jps against python-pathfinding's A*, geometric mean"
    yield Row(work, geometric_mean(speedups), "x faster", at_least=12)


def _seconds(scenario):
    """Each side's time on the same problems. Its tables or its grid are built beforehand."""
    floor = scenario.map.grid != 0
    grid, graph = Grid(matrix=floor.astype(int).tolist()), _tcod_graph(floor)
    finder = AStarFinder(diagonal_movement=DiagonalMovement.only_when_no_obstacle)
    seconds = dict.fromkeys(("jps", "astar", "python-pathfinding", "tcod"), 0.0)
    problems = [each for each in scenario.problems if each.cost]
    for name in "jps", "astar":
        recorded.solve_as_it_is(scenario.maze(problems[0]), name)

    for number in np.linspace(0, len(problems) - 1, PROBLEMS).astype(int):
        problem = problems[number]
        maze = scenario.maze(problem)
        start, goal = maze.position(maze.start), maze.position(maze.exits[0])
        for name in "jps", "astar":
            spent, outcome = _timed(recorded.solve_as_it_is, scenario.maze(problem), name)
            seconds[name] += spent
            assert problem.matches(outcome.cost), (name, problem)

        grid.cleanup()  # or the search would do it, and be charged for it
        grid.dirty = False
        spent, (nodes, _) = _timed(finder.find_path, grid.node(*start), grid.node(*goal), grid)
        seconds["python-pathfinding"] += spent
        spent, places = _timed(_tcod_search, graph, start, goal)
        seconds["tcod"] += spent
        for path in [(node.x, node.y) for node in nodes], places.tolist():
            cost = maze.cost_of(np.array([maze.index(*place) for place in path]))
            assert problem.matches(cost), problem
    return seconds


def _timed(job, *arguments):
    return timed(partial(job, *arguments), collects=False)


def _tcod_graph(floor):
    """Its simple graph would cut corners, so each move is given the tiles that it may leave."""
    is_open = floor.T
    framed, cost = np.pad(is_open, 1), is_open.astype(np.int8)
    graph = tcod.path.CustomGraph(is_open.shape)
    for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
        graph.add_edge((dx, dy), 985, cost=cost)
    for dx, dy in (1, 1), (1, -1), (-1, 1), (-1, -1):
        beside = (np.roll(framed, -dx, axis=0) & np.roll(framed, -dy, axis=1))[1:-1, 1:-1]
        graph.add_edge((dx, dy), 1393, cost=cost, condition=beside.astype(np.int8))
    graph.set_heuristic(cardinal=985, diagonal=1393)
    return graph


def _tcod_search(graph, start, goal):
    finder = tcod.path.Pathfinder(graph)
    finder.add_root(start)
    return finder.path_to(goal)
