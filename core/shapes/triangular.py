"""Triangles that point up and down by turns. The one at (0, 0) points up."""

from collections.abc import Sequence
from functools import cached_property
from math import sqrt

import numpy as np

from core.errors import SizeError
from core.shapes.mesh import NO_CELL, Lattice
from core.shapes.shape import Position, Way
from core.structures.arrays import Coordinates, Indices
from core.text import Text

STEP = sqrt(3)  # from a column to the next: half a side
HEIGHT = 3

# From the foot of a cell's axis, when it points up and when it points down: to each tile of its
# slot, and to each corner.
_SLOT_XS = np.array([0, STEP / 2, 0])
_SLOT_YS = np.array([[1, 1.5, 0], [2, 1.5, 0]])
_CORNER_XS = STEP * np.array([[0, 1, -1, 0], [-1, 1, 0, -1]])
_CORNER_YS = HEIGHT * np.array([[1, 0, 0, 1], [1, 1, 0, 1]])


class Triangular(Lattice):
    """Triangular cells. Each owns the wall on its right and, if it points up, the one under it."""

    name = "triangular"
    title = Text("Triangular")
    slot = 3
    grain = HEIGHT

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.columns == 1:
            raise SizeError("Triangles need two columns at least, or they do not all touch.")

    @cached_property
    def kinds(self) -> Indices:
        rows, columns = np.ogrid[: self.rows + 2, : self.columns + 2]
        points_down: Indices = ((rows + columns) % 2).astype(np.uint8)
        return points_down.repeat(self.slot)

    @cached_property
    def ways(self) -> Sequence[tuple[Way, ...]]:
        right, up = self.offset(1, 0), self.offset(0, 1)
        east, west = (1, right), (1 - right, -right)
        return [(east, (2, -up), west), ((2 + up, up), east, west)]

    def fewest_moves(self, first: Position, second: Position) -> int:
        """Count the lines to cross: walls lie on three families of lines. A move crosses one."""
        strips = [(row, (col + row + 1) // 2, (col - row) // 2) for col, row in (first, second)]
        return sum(abs(here - there) for here, there in zip(*strips, strict=True))

    @property
    def extent(self) -> tuple[float, float]:
        return STEP * (self.columns + 1), HEIGHT * self.rows

    def centres(self, tiles: Indices) -> tuple[Coordinates, Coordinates]:
        (columns, rows), part = self.positions(tiles), tiles % self.slot
        xs = STEP * (columns + 1) + _SLOT_XS[part]
        return xs, HEIGHT * rows + _SLOT_YS[self.kinds[tiles], part]

    def corners(self, cells: Indices) -> tuple[Coordinates, Coordinates]:
        (columns, rows), kinds = self.positions(cells[:, None]), self.kinds[cells]
        return STEP * (columns + 1) + _CORNER_XS[kinds], 1.0 * HEIGHT * rows + _CORNER_YS[kinds]

    def cells_at(self, xs: Coordinates, ys: Coordinates) -> Indices:
        """Find the column and the row, then the side of the diagonal."""
        (steps, across), (heights, up) = np.divmod(xs / STEP, 1), np.divmod(ys / HEIGHT, 1)
        columns, rows = steps.astype(np.int32), heights.astype(np.int32)
        rises = (columns % 2 == 0) == (rows % 2 == 0)
        is_right = (rises & (across > up)) | (~rises & (across > 1 - up))
        return np.maximum(self._cells_in(np.where(is_right, columns, columns - 1), rows), NO_CELL)
