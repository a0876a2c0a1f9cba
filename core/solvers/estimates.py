"""Estimates of the cost from each place to the nearest exit."""

import numpy as np

from core.maze import EXIT, Maze
from core.shapes.distance_transform import with_diagonals
from core.shapes.moves import DIAGONAL_LENGTH
from core.structures.arrays import Indices, Mask

AUTO = "auto"


def distances_to(maze: Maze, targets: Mask, metric: str) -> Indices:
    """Measure to the nearest target in the units of `moves`. `AUTO` is exact without walls."""
    if not maze.has_diagonals:
        return maze.shape.distances(targets, "manhattan" if metric == AUTO else metric)
    rows = targets.reshape(maze.shape.layout)
    return with_diagonals(rows, "octile" if metric == AUTO else metric).ravel()


def to_exits(maze: Maze, metric: str) -> Indices:
    return distances_to(maze, maze.flat == np.uint8(EXIT), metric)


def admissible(maze: Maze, metric: str) -> Indices:
    """Give the distance to the exits, lowered wherever places that cost nothing could beat it.

    A path through free places still pays its way to the first one, and from the last one.
    """
    direct = to_exits(maze, metric)
    if not maze.has_free_places:
        return direct
    is_free = np.frombuffer(maze.terrain, np.uint8) == 0
    longest_move = DIAGONAL_LENGTH if maze.has_diagonals else 1
    to_free = np.maximum(distances_to(maze, is_free, metric) - longest_move, 0)
    lowest: Indices = np.minimum(direct, to_free + direct[is_free].min())
    return lowest


def estimates(maze: Maze, metric: str, weight: float) -> memoryview:
    """Give h for each place: `weight` times the admissible estimate, rounded down."""
    h = admissible(maze, metric)
    if weight == 1:
        return h.data
    # A whole product such as 1.15 x 20 must not be rounded down for being a hair short.
    return (h * float(weight) + 1e-9).astype(np.int32).data
