"""The base class of `Tiles` and `Square`, which count one rectangle in tiles or in cells."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from core.errors import SizeError
from core.shapes.shape import Need, Position, Shape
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

    def __post_init__(self) -> None:
        check_size(self.width, self.height)

    @property
    def layout(self) -> tuple[int, int]:
        return self.height, self.width

    @property
    def strides(self) -> tuple[int, ...]:
        """What to add to a tile's number to get the next tile, by `Heading`."""
        return self.width, 1, -self.width, -1

    def regions(self, floor: Mask) -> tuple[Labels, int]:
        labels, count = label(floor.reshape(self.layout))
        return labels.ravel(), count

    def wall_groups(self, floor: Mask) -> Labels:
        framed = np.pad(~floor.reshape(self.layout), 1, constant_values=True)
        return label(framed, diagonal=True)[0][1:-1, 1:-1].ravel()

    def fewest_moves(self, first: Position, second: Position) -> int:
        return abs(first[0] - second[0]) + abs(first[1] - second[1])

    def bearing(self, cell: int, heading: int) -> float:
        return 90 * heading

    @property
    def extent(self) -> tuple[float, float]:
        return self.width, self.height

    def centres(self, tiles: Indices) -> tuple[Coordinates, Coordinates]:
        ys, xs = np.divmod(tiles, self.width)
        return xs + 0.5, ys + 0.5

    def far_rim(self) -> Mask:
        rim = np.ones(self.layout, np.bool_)
        rim[2:-2, 2:-2] = rim[self.height // 3 :, : 2 * self.width // 3] = False
        return rim.ravel()
