"""Block walls, as in the course's files: a move goes to the next tile."""

from collections.abc import Iterator

import numpy as np

from core.shapes.distance_transform import distances_to
from core.shapes.raster import DIRECTIONS, Heading, Raster
from core.shapes.shape import Unit
from core.structures.arrays import Codes, Indices, Mask
from core.text import Text


def sides_from(upwards: Mask, rightwards: Mask) -> Codes:
    """Make each cell's bit mask of open sides, from the open passages upwards and rightwards."""
    sides = np.zeros((len(rightwards), upwards.shape[1]), np.uint8)
    up, right = upwards.view(np.uint8), rightwards.view(np.uint8)
    sides[:-1] |= up * np.uint8(1 << Heading.NORTH)
    sides[:, :-1] |= right * np.uint8(1 << Heading.EAST)
    sides[1:] |= up * np.uint8(1 << Heading.SOUTH)
    sides[:, 1:] |= right * np.uint8(1 << Heading.WEST)
    return sides


class Tiles(Raster):
    """Block tiles, named (x, y) from the bottom left. Outside the rectangle is wall."""

    name = "tiles"
    title = Text("Tiles")
    unit = Unit.TILE
    grain = 1
    pitch, margin = 1, 0

    @property
    def size_text(self) -> Text:
        return Text("{columns} × {rows} tiles", columns=self.width, rows=self.height)

    def cell_mask(self) -> Mask:
        return np.ones(self.size, np.bool_)

    def is_cell(self, tile: int) -> bool:
        return True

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

    def tiles_touched(self, first: int, second: int) -> Iterator[int]:
        (y, x), (last_y, last_x) = divmod(first, self.width), divmod(second, self.width)
        across, up = abs(last_x - x), abs(last_y - y)
        sideways, upwards = 1 if last_x > x else -1, self.width if last_y > y else -self.width
        # `lead` is above 0 if the segment leaves the tile by a side, and 0 if by a corner.
        tile, lead = first, across - up
        yield tile
        while tile != second:
            if lead > 0:
                tile, lead = tile + sideways, lead - 2 * up
            elif lead < 0:
                tile, lead = tile + upwards, lead + 2 * across
            else:
                yield from (tile + sideways, tile + upwards)
                tile, lead = tile + sideways + upwards, 2 * (across - up)
            yield tile

    def distances(self, targets: Mask, metric: str) -> Indices:
        return distances_to(targets.reshape(self.layout), metric).ravel()
