"""A wave that spreads from cell to cell as if there were no walls, a whole front at a time."""

from collections.abc import Iterator

import numpy as np

from core.shapes.shape import Shape
from core.structures.arrays import Indices


def fronts(shape: Shape, sources: Indices) -> Iterator[tuple[Indices, Indices]]:
    """The cells 1 move from the sources, then 2, and so on, each with the cell before it."""
    is_dry = shape.cell_mask()
    is_dry[sources] = False
    came_from = np.empty(shape.size, np.intp)
    front = sources
    while True:
        onward = shape.neighbours(front)
        ways = np.flatnonzero(is_dry.take(onward, mode="clip"))
        reached, before = onward.take(ways), front[ways // onward.shape[1]]
        # Of several ways to one cell, the one that was written last is kept.
        came_from[reached] = before
        is_kept = came_from[reached] == before
        front = reached[is_kept]
        if not len(front):
            return
        is_dry[front] = False
        yield front, before[is_kept]
