"""Square cells in which a passage may run under a straight one, at right angles.

A crossing is two cells with one centre: a bridge, and the cell under it. Each has only two sides,
so no turn is possible there. Where the crossings are depends on the size alone, and saved mazes
rely on it.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import product

import numpy as np

from core.shapes.mesh import NO_CELL, Lattice
from core.shapes.raster import DIRECTIONS, Heading
from core.shapes.shape import Need, Position, Way
from core.shapes.square import Square
from core.structures.arrays import Coordinates, Indices, Mask
from core.structures.regions import Labels
from core.text import Text

# Every other row has crossings, so that the straight passages through them never close a loop.
# For each such row in turn: the column of its first crossing, and how far apart they are.
_CROSSING_ROWS = (1, 3), (2, 3), (3, 4), (1, 3), (2, 4), (3, 3), (1, 4)

_NO_SIDE = 0, 0
# From a cell's centre: to its own north and east walls, and to each corner.
_SLOT_XS, _SLOT_YS = np.array([[0, 0, 1], [0, 1, 0]])
_CORNER_XS, _CORNER_YS = np.array([[-1, 1, 1, -1, -1], [1, 1, -1, -1, 1]])
# The kinds of cell that follow the 16 ordinary ones. Add 1 for those from north to south.
_BRIDGE_EAST_WEST, _LOWER_EAST_WEST = 16, 18


class Weave(Lattice):
    """Squares that may cross. A cell owns its north and east walls; the next slot is under it.

    The cell under (column, row) is the place (column, row + rows).
    """

    name = "weave"
    title = Text("Weave")
    offers = frozenset({Need.STRAIGHT_AHEAD})
    slot, layers = 3, 2
    corridor_share = 0.72
    grain = 4  # a stroke one cell wide could be cut by a crossing

    # Crossings

    @cached_property
    def _lower_rows(self) -> dict[int, range]:
        """The cells that are under a bridge, by row. None is on the rim."""
        found = {}
        for row in range(1, self.rows - 1, 2):
            first, apart = _CROSSING_ROWS[row // 2 % len(_CROSSING_ROWS)]
            begin, end = (self.offset(each + 1, row + 1) for each in (first, self.columns - 1))
            if cells := range(begin + self.slot, end, self.offset(apart, 0)):
                found[row] = cells
        return found

    @cached_property
    def crossings(self) -> tuple[Indices, Indices]:
        lower = np.array([cell for row in self._lower_rows.values() for cell in row], np.int32)
        return lower - self.slot, lower

    # Cells and their neighbours

    @cached_property
    def cells(self) -> Indices:
        return np.union1d(self._top_cells(), self.crossings[1])

    def rows_from_top(self) -> Sequence[range]:
        rows = []
        for row, cells in zip(reversed(range(self.rows)), super().rows_from_top(), strict=True):
            rows += [cells, self._lower_rows[row]] if row in self._lower_rows else [cells]
        return rows

    @cached_property
    def kinds(self) -> Indices:
        """Each cell's entry in `ways`: for most, a bit for each side that leads under a bridge."""
        kinds = np.zeros(self.size, np.uint8)
        bridges, lower = self.crossings
        is_north_south = np.arange(len(bridges)) % 2 == 0  # bridges alternate, as in a woven cloth
        for heading, (dx, dy) in enumerate(DIRECTIONS):
            leads_under = is_north_south != (dx == 0)
            kinds[bridges[leads_under] - self.offset(dx, dy)] |= 1 << heading
        kinds[bridges] = _BRIDGE_EAST_WEST + is_north_south
        kinds[lower] = _LOWER_EAST_WEST + ~is_north_south
        return kinds

    @cached_property
    def ways(self) -> Sequence[tuple[Way, ...]]:
        steps = [self.offset(dx, dy) for dx, dy in DIRECTIONS]
        walls = 1, 2, 1 + steps[Heading.SOUTH], 2 + steps[Heading.WEST]
        ordinary = [
            tuple((walls[side], steps[side] + self.slot * (under >> side & 1)) for side in Heading)
            for under in range(16)
        ]
        # The bridges, then the cells under them: each from east to west, then from north to south.
        straight = [
            tuple(
                (walls[side] - depth, steps[side] - depth) if side % 2 == axis else _NO_SIDE
                for side in Heading
            )
            for depth, axis in product((0, self.slot), (Heading.EAST, Heading.NORTH))
        ]
        return ordinary + straight

    def rim_of(self, cells: Mask) -> Mask:
        """Find the edge of a set of cells, less the crossings, which are no place for an end."""
        rim = super().rim_of(cells)
        rim[np.concatenate(self.crossings)] = False
        return rim

    def wall_groups(self, floor: Mask) -> Labels:
        """Group the walls as seen from above, where the sides of a bridge are walls too."""
        square = Square.of_cells(self.columns, self.rows)
        is_seen = self.cell_mask() | (self.beside[0] != NO_CELL) | (self.beside[1] != NO_CELL)
        is_seen[self.crossings[1]] = False
        tiles = np.flatnonzero(is_seen)
        xs, ys = self.centres(tiles)
        on_square = (xs + ys * square.width).astype(np.intp)
        is_open = floor.copy()
        is_open[self.sides(self.crossings[1])[0]] = False
        from_above = np.zeros(square.layout, np.bool_)
        from_above.flat[on_square] = is_open[tiles]
        # A post that stands alone is no wall.
        around = np.pad(from_above, 1)
        north_south = around[:-2:2, 1::2] & around[2::2, 1::2]
        from_above[::2, ::2] = north_south & around[1::2, :-2:2] & around[1::2, 2::2]
        labels = np.zeros(self.size, np.int32)
        labels[tiles] = square.wall_groups(from_above.ravel())[on_square] * ~floor[tiles]
        return labels

    # Names

    def positions(self, cells: Indices) -> tuple[Indices, Indices]:
        columns, rows = super().positions(cells)
        return columns, rows + self.rows * (cells // self.slot % self.layers)

    def cell_at(self, position: Position) -> int | None:
        column, row = position
        if row < self.rows:
            return super().cell_at(position)
        bridge = super().cell_at((column, row - self.rows))
        return bridge + self.slot if bridge and self.is_cell(bridge + self.slot) else None

    def label(self, cell: int) -> str:
        is_lower = cell // self.slot % self.layers
        return f"{super().label(cell - self.slot)}↓" if is_lower else super().label(cell)

    def fewest_moves(self, first: Position, second: Position) -> int:
        return abs(first[0] - second[0]) + abs(first[1] % self.rows - second[1] % self.rows)

    def bearing(self, cell: int, heading: int) -> float:
        return 90 * heading

    # On the page

    @property
    def extent(self) -> tuple[float, float]:
        return 2 * self.columns, 2 * self.rows

    def centres(self, tiles: Indices) -> tuple[Coordinates, Coordinates]:
        (columns, rows), part = super().positions(tiles), tiles % self.slot
        return 2.0 * columns + 1 + _SLOT_XS[part], 2.0 * rows + 1 + _SLOT_YS[part]

    def corners(self, cells: Indices) -> tuple[Coordinates, Coordinates]:
        xs, ys = self.centres(cells)
        return xs[:, None] + _CORNER_XS, ys[:, None] + _CORNER_YS

    def cells_at(self, xs: Coordinates, ys: Coordinates) -> Indices:
        """Find the cell at each point. Beside a bridge, it is the cell that passes under it."""
        (columns, across), (rows, up) = np.divmod(xs, 2), np.divmod(ys, 2)
        cells = np.maximum(self._cells_in(columns.astype(np.int32), rows.astype(np.int32)), NO_CELL)
        kinds = self.kinds[cells]
        is_beside = (kinds == _BRIDGE_EAST_WEST) & (abs(up - 1) > self.corridor_share)
        is_beside |= (kinds == _BRIDGE_EAST_WEST + 1) & (abs(across - 1) > self.corridor_share)
        return np.where(is_beside, cells + self.slot, cells)
