"""Block walls, as in the course's files: a move goes to the next tile."""

from collections.abc import Sequence

import numpy as np

from core.arrays import Codes, Indices, Mask
from core.shapes import distance_transform
from core.shapes.raster import DIRECTIONS, Heading, Raster
from core.shapes.shape import Position, Unit, Way
from core.text import Text


def sides_from(upwards: Mask, rightwards: Mask) -> Codes:
    """Bit masks of open sides, from the open passages to the row above and to the next column."""
    sides = np.zeros((len(rightwards), upwards.shape[1]), np.uint8)
    up, right = upwards.view(np.uint8), rightwards.view(np.uint8)
    sides[:-1] |= up * np.uint8(1 << Heading.NORTH)
    sides[:, :-1] |= right * np.uint8(1 << Heading.EAST)
    sides[1:] |= up * np.uint8(1 << Heading.SOUTH)
    sides[:, 1:] |= right * np.uint8(1 << Heading.WEST)
    return sides


class Tiles(Raster):
    """A place is (x, y) from the bottom left. Outside the rectangle is wall."""

    name = "tiles"
    title = Text("Tiles")
    unit = Unit.TILE
    grain = 1

    @property
    def dimensions(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def size_text(self) -> Text:
        return Text("{columns} × {rows} tiles", columns=self.width, rows=self.height)

    def cell_mask(self) -> Mask:
        return np.ones(self.size, np.bool_)

    def is_cell(self, tile: int) -> bool:
        return True

    def rows_from_top(self) -> Sequence[range]:
        return [range(y * self.width, (y + 1) * self.width) for y in reversed(range(self.height))]

    @property
    def ways(self) -> Sequence[tuple[Way, ...]]:
        return [tuple((stride, stride) for stride in self.strides)]

    def open_sides(self, floor: Mask) -> Codes:
        rows = floor.reshape(self.layout)
        return sides_from(rows[:-1] & rows[1:], rows[:, :-1] & rows[:, 1:]).ravel()

    def walls_between(self, cells: Mask) -> Mask:
        return np.zeros_like(cells)

    def cells_beside(self, tile: int) -> tuple[int, ...]:
        return ()

    def wall_at(self, cell: int, heading: int) -> int | None:
        (x, y), (dx, dy) = self.position(cell), DIRECTIONS[heading]
        return self.cell_at((x + dx, y + dy))

    def distances(self, targets: Mask, metric: str) -> Indices:
        return distance_transform.BY_NAME[metric](targets.reshape(self.layout)).ravel()

    def positions(self, cells: Indices) -> tuple[Indices, Indices]:
        ys, xs = np.divmod(cells, self.width)
        return xs, ys

    def cell_at(self, position: Position) -> int | None:
        x, y = position
        return x + y * self.width if 0 <= x < self.width and 0 <= y < self.height else None
