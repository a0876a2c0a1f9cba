"""The change to a maze that would let a solver run on it."""

from typing import NamedTuple

import numpy as np

from core.algorithms.declaration import Algorithm
from core.counting import by_tiles
from core.maze import EXIT, FLOOR, Maze
from core.shapes import MoveRule, Need
from core.text import Text

_LABELS = {
    (Need.FOUR_MOVES,): Text("Use 4 moves"),
    (Need.EIGHT_MOVES,): Text("Use 8 moves"),
    (Need.EVEN_COSTS,): Text("Make every place cost 1"),
    (Need.EIGHT_MOVES, Need.EVEN_COSTS): Text("Use 8 moves and make every place cost 1"),
    (Need.COSTS_ABOVE_ZERO,): Text("Make the free places cost 1"),
}


class Remedy(NamedTuple):
    label: Text  # for a button
    maze: Maze


def remedy_for(algorithm: Algorithm, maze: Maze) -> Remedy | None:
    """Give the maze what the solver lacks. None if it lacks nothing, or needs another shape."""
    lacking = tuple(need for need in algorithm.all_needs if need not in maze.offers)
    if lacking not in _LABELS:
        return None
    if Need.FOUR_MOVES in lacking:
        return Remedy(_LABELS[lacking], maze.with_rule(MoveRule.FOUR))
    if Need.EIGHT_MOVES in lacking:
        maze = by_tiles(maze)
        if not maze.shape.is_grid:
            return None
        maze = maze.with_rule(MoveRule.EIGHT)
    if lacking != (Need.EIGHT_MOVES,):
        terrain = np.frombuffer(maze.terrain, np.uint8)
        wrong = np.flatnonzero(terrain != 1 if Need.EVEN_COSTS in lacking else terrain == 0)
        maze = maze.with_tiles(wrong[maze.flat[wrong] > EXIT], FLOOR).with_costs(1, wrong)
    return Remedy(_LABELS[lacking], maze)
