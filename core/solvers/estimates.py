"""Estimates of the cost from each place to the nearest exit."""

import numpy as np

from core.arrays import Indices
from core.maze import EXIT, Maze, Tile


def to_exits(maze: Maze, metric: str) -> Indices:
    return maze.shape.distances(maze.flat == np.uint8(EXIT), metric)


def admissible(maze: Maze, metric: str) -> Indices:
    """The distance to the exits, lowered where free secret passages could beat it.

    A path through secret passages still pays its way to the first one, and from the last one.
    """
    direct = to_exits(maze, metric)
    if Tile.SECRET not in maze.tiles:
        return direct
    secrets = maze.flat == np.uint8(Tile.SECRET)
    by_secrets = np.maximum(maze.shape.distances(secrets, metric) - 1, 0) + direct[secrets].min()
    lowest: Indices = np.minimum(direct, by_secrets)
    return lowest


def estimates(maze: Maze, metric: str, weight: float) -> memoryview:
    """h for each place: `weight` times an estimate that is never too high, rounded down."""
    h = admissible(maze, metric)
    if weight == 1:
        return h.data
    # A whole product such as 1.15 x 20 must not be rounded down for being a hair short.
    weighted = (np.arange(int(h.max()) + 1) * weight + 1e-9).astype(np.int32)
    return weighted[h].data
