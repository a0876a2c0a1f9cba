"""Each generator against mazelib's, which records nothing."""

import random
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from types import SimpleNamespace

import numpy as np

from core.analysis import analyse
from core.maze import Maze
from core.work import finish
from tests.benchmarks import recorded
from tests.benchmarks.report import Row
from tests.benchmarks.timing import best_of

# Ours, mazelib's, and the rounds: its slow generators lose by too much to need a second one.
PERFECT = (
    ("exploration", "BacktrackingGenerator", 3),
    ("exploration:consult=every-step", "GrowingTree", 1),
    ("prim", "Prims", 3),
    ("kruskal", "Kruskal", 1),
    ("wilson", "Wilsons", 1),
    ("aldous-broder", "AldousBroder", 1),
    ("eller", "Ellers", 1),
    ("hunt-and-kill", "HuntAndKill", 1),
    ("binary-tree", "BinaryTree", 9),
    ("sidewinder", "Sidewinder", 9),
    ("division", "Division", 9),
)
# The nearest that mazelib has: the same idea, by other rules, so only the sizes can agree.
IMPERFECT = (("caves", "CellularAutomaton", 1), ("rooms", "DungeonRooms", 1))


def rows() -> Iterator[Row]:
    yield _versus("exploration", "BacktrackingGenerator", rounds=3, side=250, at_least=15)
    for pair in PERFECT:
        yield _versus(*pair)
    for pair in IMPERFECT:
        yield _versus(*pair, perfect=False)


def _versus(name, peer, rounds, *, side=100, at_least=1, perfect=True) -> Row:
    module = import_module(f"mazelib.generate.{peer}")
    generator = getattr(module, peer)
    if peer == "Ellers":  # it numbers its sets in 8 bits, and overflows at this size
        module.np = SimpleNamespace(**vars(np) | {"int8": np.int32})

    def by_peer():
        random.seed(1)
        np.random.seed(1)
        return generator(side, side).generate()

    ours, theirs = best_of(rounds, [partial(recorded.generate, name, side), by_peer])
    mazes = ours.result, Maze.from_grid(theirs.result == 0)
    assert mazes[0].grid.shape == mazes[1].grid.shape
    assert not perfect or all(finish(analyse(maze)).perfect for maze in mazes), name
    work = f"{name}, {side} x {side}, against mazelib's {peer}"
    return Row(work, theirs.seconds / ours.seconds, "x faster", at_least=at_least)
