"""Square cells with thin walls: a move goes to the next cell, through a gap in the wall."""

import numpy as np

from core.errors import SizeError
from core.shapes.distance_transform import distances_to
from core.shapes.raster import MAX_SIDE, Raster
from core.shapes.tiles import sides_from
from core.structures.arrays import Codes, Indices, Mask
from core.text import Text

MAX_CELLS = (MAX_SIDE - 1) // 2

# In an array indexed [y, x]: the cells, and the walls above them and to their right.
CELLS = np.s_[1::2, 1::2]
LEVEL_WALLS, UPRIGHT_WALLS = np.s_[2:-1:2, 1::2], np.s_[1::2, 2:-1:2]


def check_cells(columns: int, rows: int) -> None:
    """Refuse an impossible size in cells. Call it before allocating anything."""
    if min(columns, rows) < 1 or columns * rows < 2:
        raise SizeError(
            "A maze needs two cells at least, so it cannot be {columns} x {rows}.",
            columns=columns,
            rows=rows,
        )
    if max(columns, rows) > MAX_CELLS:
        raise SizeError(
            "{columns} x {rows} cells is past the size limit: {limit} cells a side, "
            "so that the tiles are within {tiles}.",
            columns=columns,
            rows=rows,
            limit=MAX_CELLS,
            tiles=MAX_SIDE,
        )


class Square(Raster):
    """Squares, named (column, row). A cell has two odd coordinates, a wall one, a post none."""

    name = "square"
    title = Text("Square")
    reads_as_tiles = True
    pitch, margin = 2, 1

    @classmethod
    def of_cells(cls, columns: int, rows: int) -> "Square":
        check_cells(columns, rows)
        return cls(2 * columns + 1, 2 * rows + 1)

    def cell_mask(self) -> Mask:
        cells = np.zeros(self.layout, np.bool_)
        cells[CELLS] = True
        return cells.ravel()

    def is_cell(self, tile: int) -> bool:
        y, x = divmod(tile, self.width)
        return bool(x & y & 1)

    def open_sides(self, floor: Mask) -> Codes:
        rows = floor.reshape(self.layout)
        cells = rows[CELLS]
        sides = np.zeros(self.layout, np.uint8)
        sides[CELLS] = sides_from(
            cells[:-1] & rows[LEVEL_WALLS] & cells[1:],
            cells[:, :-1] & rows[UPRIGHT_WALLS] & cells[:, 1:],
        )
        return sides.ravel()

    def walls_between(self, cells: Mask) -> Mask:
        present = cells.reshape(self.layout)[CELLS]
        walls = np.zeros(self.layout, np.bool_)
        walls[LEVEL_WALLS] = present[:-1] & present[1:]
        walls[UPRIGHT_WALLS] = present[:, :-1] & present[:, 1:]
        return walls.ravel()

    def cells_beside(self, tile: int) -> tuple[int, ...]:
        y, x = divmod(tile, self.width)
        xs = [each for each in (x - 1, x, x + 1) if each % 2 and 0 < each < self.width]
        ys = [each for each in (y - 1, y, y + 1) if each % 2 and 0 < each < self.height]
        return tuple(x + y * self.width for y in ys for x in xs)

    def distances(self, targets: Mask, metric: str) -> Indices:
        distances = np.zeros(self.layout, np.int16)
        distances[CELLS] = distances_to(targets.reshape(self.layout)[CELLS], metric)
        return distances.ravel()

    def first_loss(self, floor: Mask) -> int | None:
        """Find a floor tile that cells cannot represent, such as a gap that leads to no cell."""
        rows = floor.reshape(self.layout)
        if rows[CELLS].all() and not rows[::2, ::2].any():  # as in most mazes
            return None
        rows = np.pad(rows, 1)
        rows[[0, -1], 2:-1:2] = rows[2:-1:2, [0, -1]] = True  # a gap in the frame leads outside
        south, north, west, east = rows[:-2, 1:-1], rows[2:, 1:-1], rows[1:-1, :-2], rows[1:-1, 2:]
        level, upright, posts = np.s_[::2, 1::2], np.s_[1::2, ::2], np.s_[::2, ::2]
        is_kept = np.ones(self.layout, np.bool_)
        is_kept[level] = south[level] & north[level]
        is_kept[upright] = west[upright] & east[upright]
        # Two gaps that meet at a right angle share a cell, so their post adds no passage.
        is_kept[posts] = (south[posts] | north[posts]) & (west[posts] | east[posts])
        is_kept[posts] |= (south[posts] ^ north[posts]) | (west[posts] ^ east[posts])
        lost = floor & ~is_kept.ravel()
        return int(lost.argmax()) if lost.any() else None
