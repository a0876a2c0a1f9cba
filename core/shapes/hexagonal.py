"""Hexagons with flat tops, as in a honeycomb. Odd columns stand half a cell higher."""

from collections.abc import Sequence
from functools import cached_property
from math import sqrt

import numpy as np

from core.shapes.mesh import NO_CELL, Lattice
from core.shapes.shape import Need, Position, Way
from core.structures.arrays import Coordinates, Indices
from core.text import Text

STEP = sqrt(3)  # from a column to the next
RADIUS = 2 / sqrt(3)  # from a centre to a corner

# To each neighbour, clockwise from north: from an even column, and from an odd one.
_MOVES = (
    ((0, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0)),
    ((0, 1), (1, 1), (1, 0), (0, -1), (-1, 0), (-1, 1)),
)
# From a centre: to each tile of its slot, and to each corner.
_SLOT_XS, _SLOT_YS = np.array([[0, 0, STEP / 2, STEP / 2], [0, 1, 0.5, -0.5]])
_CORNER_XS = RADIUS * np.array([-0.5, 0.5, 1, 0.5, -0.5, -1, -0.5])
_CORNER_YS = np.array([1, 1, 0, -1, -1, 0, 1])


class Hexagonal(Lattice):
    """Hexagonal cells. Each owns its north, north-east and south-east walls."""

    name = "hexagonal"
    title = Text("Hexagonal")
    offers = frozenset({Need.STRAIGHT_AHEAD, Need.NO_CROSSINGS})
    slot = 4
    grain = (2 + STEP) / 2

    @cached_property
    def kinds(self) -> Indices:
        is_odd = (np.arange(-1, self.columns + 1) % 2).astype(np.uint8)
        return np.tile(is_odd.repeat(self.slot), self.rows + 2)

    @cached_property
    def ways(self) -> Sequence[tuple[Way, ...]]:
        return [
            tuple(
                (1 + heading % 3 + (to_cell if heading >= 3 else 0), to_cell)
                for heading, to_cell in enumerate(self.offset(*move) for move in moves)
            )
            for moves in _MOVES
        ]

    def fewest_moves(self, first: Position, second: Position) -> int:
        across = second[0] - first[0]
        half_rows = 2 * (second[1] - first[1]) + second[0] % 2 - first[0] % 2
        return max(abs(across), (abs(across) + abs(half_rows)) // 2)

    def bearing(self, cell: int, heading: int) -> float:
        return 60 * heading

    @property
    def extent(self) -> tuple[float, float]:
        return STEP * (self.columns - 1) + 2 * RADIUS, 2 * self.rows + (self.columns > 1)

    def centres(self, tiles: Indices) -> tuple[Coordinates, Coordinates]:
        (columns, rows), part = self.positions(tiles), tiles % self.slot
        return RADIUS + STEP * columns + _SLOT_XS[part], 1 + 2 * rows + columns % 2 + _SLOT_YS[part]

    def corners(self, cells: Indices) -> tuple[Coordinates, Coordinates]:
        xs, ys = self.centres(cells)
        return xs[:, None] + _CORNER_XS, ys[:, None] + _CORNER_YS

    def cells_at(self, xs: Coordinates, ys: Coordinates) -> Indices:
        """Find the nearest centre in the even columns and in the odd ones, and take the nearer."""
        cells, across, up = [], [], []
        for odd in 0, 1:
            columns = 2 * np.rint(((xs - RADIUS) / STEP - odd) / 2) + odd
            rows = np.rint((ys - 1 - odd) / 2)
            across.append((xs - RADIUS - STEP * columns) ** 2)
            up.append((ys - 1 - odd - 2 * rows) ** 2)
            cells.append(self._cells_in(columns.astype(np.int32), rows.astype(np.int32)))
        return np.maximum(np.where(across[0] - across[1] < up[1] - up[0], *cells), NO_CELL)
