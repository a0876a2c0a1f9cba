"""How hard a maze is to solve with a pencil, as one number and as a level."""

from bisect import bisect
from math import fsum, log2

from core.counting import as_drawn
from core.maze import Maze
from core.referee import best_for
from core.shapes import MoveRule
from core.solvers.outcome import Outcome
from core.structures.arrays import Indices
from core.text import Text
from core.work import Job

DIFFICULTY_DEFINITION = Text(
    "The difficulty adds up the wrong turns along the solution. One that leads twice as far "
    "counts 1 more."
)
LEVELS = Text("Very easy"), Text("Easy"), Text("Medium"), Text("Hard"), Text("Very hard")
_LEVEL_STARTS = 8, 16, 32, 64  # of each level but the first


def level_of(difficulty: float) -> int:
    """Give a difficulty's index in `LEVELS`."""
    return bisect(_LEVEL_STARTS, difficulty)


def difficulty_of(maze: Maze, best: Outcome | None = None) -> Job[float | None]:
    """Add up log2(depth) over the wrong turns off the cheapest path. None if there is no path.

    It is always measured on the maze as it is printed: in cells if it has them, and without
    diagonals. Give it the result of `best_for(maze)`, if known, to save a search.
    """
    printed = as_drawn(maze.with_rule(MoveRule.FOUR))
    if best is None or printed is not maze:
        best = yield from best_for(printed)
    if best.cost is None:
        return None
    depths = yield from _depths(printed, best.path)
    return round(fsum(map(log2, depths)), 6)


def _depths(maze: Maze, path: Indices) -> Job[list[int]]:
    """Count how many moves from the path each wrong turn leads, in linear time.

    All the turns spread at once, so a place belongs to the nearest one, or the earliest of those.
    """
    pattern, offsets = maze.openings.pattern, maze.openings.offsets
    is_taken = bytearray(len(maze.tiles))
    for place in path.data:
        is_taken[place] = True

    def step_from(places: list[int]) -> list[int]:
        reached = []
        for place in places:
            for offset in offsets[pattern[place]]:
                if not is_taken[neighbour := place + offset]:
                    is_taken[neighbour] = True
                    reached.append(neighbour)
        return reached

    yield 0.0
    fronts, depths, depth = _side_by_side(maze, step_from(path.tolist())), [], 0
    while fronts:
        depth, last, fronts = depth + 1, fronts, []
        for number, front in enumerate(last):
            if onward := step_from(front):
                fronts.append(onward)
            else:
                depths.append(depth)
            if not number % 256:
                yield 0.0
    return depths


def _side_by_side(maze: Maze, places: list[int]) -> list[list[int]]:
    """Group the places that are joined: the whole side of an open room is one wrong turn."""
    left, groups = set(places), []
    for first in places:
        if first in left:
            left.remove(first)
            groups.append(group := [first])
            for place in group:
                joined = left.intersection(maze.openings.neighbours(place))
                left -= joined
                group += joined
    return groups
