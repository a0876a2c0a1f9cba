"""The base class of `Tiles` and `Square`, which count one rectangle in tiles or in cells."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import ClassVar

import numpy as np

from core.errors import SizeError
from core.shapes.shape import Need, Position, Shape, Way
from core.structures.arrays import Coordinates, Indices, Mask
from core.structures.regions import Labels, label

MAX_SIDE = 8192


class Heading(IntEnum):
    """Clockwise, so that a right turn adds one. Bit `1 << heading` is that side of a tile."""

    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3


# What a move adds to (x, y), by `Heading`.
DIRECTIONS = (0, 1), (1, 0), (0, -1), (-1, 0)
# What a diagonal move adds to (x, y), clockwise from north-east.
DIAGONALS = (1, 1), (1, -1), (-1, -1), (-1, 1)


def check_size(width: int, height: int) -> None:
    """Refuse an impossible size in tiles. Call it before allocating anything."""
    if width < 1 or height < 1:
        raise SizeError("A maze cannot be {width} x {height}.", width=width, height=height)
    if max(width, height) > MAX_SIDE:
        raise SizeError(
            "{width} x {height} tiles is past the size limit of {limit} tiles a side.",
            width=width,
            height=height,
            limit=MAX_SIDE,
        )


@dataclass(frozen=True)
class Raster(Shape):
    """A rectangle of unit squares. Tile `x + y * width` is at (x, y), from the bottom left."""

    width: int
    height: int

    offers = frozenset({Need.STRAIGHT_AHEAD, Need.RECTANGLE, Need.NO_CROSSINGS})
    is_grid = True
    pitch: ClassVar[int]  # in tiles, from one cell to the next
    margin: ClassVar[int]  # in tiles, from the edge to the first cell

    def __post_init__(self) -> None:
        check_size(self.width, self.height)

    @property
    def layout(self) -> tuple[int, int]:
        return self.height, self.width

    @property
    def dimensions(self) -> tuple[int, int]:
        return self.width // self.pitch, self.height // self.pitch

    def rows_from_top(self) -> Sequence[range]:
        width, ys = self.width, range(self.margin, self.height, self.pitch)
        return [range(y * width + self.margin, (y + 1) * width, self.pitch) for y in reversed(ys)]

    @property
    def ways(self) -> Sequence[tuple[Way, ...]]:
        strides = self.width, 1, -self.width, -1
        return [tuple((stride, self.pitch * stride) for stride in strides)]

    def regions(self, floor: Mask) -> tuple[Labels, int]:
        labels, count = label(floor.reshape(self.layout))
        return labels.ravel(), count

    def wall_groups(self, floor: Mask) -> Labels:
        framed = np.pad(~floor.reshape(self.layout), 1, constant_values=True)
        return label(framed, diagonal=True)[0][1:-1, 1:-1].ravel()

    def fewest_moves(self, first: Position, second: Position) -> int:
        return abs(first[0] - second[0]) + abs(first[1] - second[1])

    def positions(self, cells: Indices) -> tuple[Indices, Indices]:
        ys, xs = np.divmod(cells, self.width)
        return (xs // self.pitch, ys // self.pitch) if self.pitch > 1 else (xs, ys)

    def cell_at(self, position: Position) -> int | None:
        column, row = position
        x, y = self.margin + self.pitch * column, self.margin + self.pitch * row
        return x + y * self.width if 0 <= x < self.width and 0 <= y < self.height else None

    def bearing(self, cell: int, heading: int) -> float:
        return 90 * heading

    @property
    def extent(self) -> tuple[float, float]:
        return self.width, self.height

    def centres(self, tiles: Indices) -> tuple[Coordinates, Coordinates]:
        ys, xs = np.divmod(tiles, self.width)
        return xs + 0.5, ys + 0.5

    def cells_at(self, xs: Coordinates, ys: Coordinates) -> Indices:
        corner = self.margin / 2  # of the first cell, which takes in half of each thin wall
        positions = (np.floor((each - corner) / self.pitch).astype(np.int32) for each in (xs, ys))
        x, y = (self.margin + self.pitch * each for each in positions)
        is_inside = (x >= 0) & (x < self.width) & (y >= 0) & (y < self.height)
        return np.where(is_inside, x + y * self.width, -1)

    def far_rim(self) -> Mask:
        rim = np.ones(self.layout, np.bool_)
        rim[2:-2, 2:-2] = rim[self.height // 3 :, : 2 * self.width // 3] = False
        return rim.ravel()
