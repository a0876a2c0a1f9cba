"""Where tiles fall, in pixels."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from math import ceil, floor

import numpy as np
from PySide6.QtCore import QPointF, QRect, QRectF

from core.arrays import Codes, Indices, Mask
from core.maze import Maze
from core.shapes import Tiles, Unit

WALL_SHARE = 0.3  # of a tile, for a thin wall


def snapped(scale: float) -> float:
    """Small cells get a whole number of pixels each. Uneven ones would show as moiré."""
    return floor(2 * scale) / 2 if 1 <= scale < 8 else scale


@dataclass(frozen=True)
class Projection:
    """Thin walls move only the edges of tiles: their centres are the same in both views."""

    maze: Maze
    scale: float  # pixels for each tile
    left: int
    top: int
    exposed: QRect

    @property
    def thin(self) -> bool:
        return self.maze.shape.unit is Unit.CELL

    @property
    def wall_width(self) -> int:
        return max(1, round(WALL_SHARE * self.scale))

    @property
    def room(self) -> float:
        """The width of a corridor."""
        return 2 * self.scale - self.wall_width if self.thin else self.scale

    @cached_property
    def columns(self) -> range:
        """The exposed columns."""
        return self._exposed(self.exposed.x() - self.left, self.exposed.width(), self.maze.width)

    @cached_property
    def rows(self) -> range:
        """The exposed rows, as y: from the bottom up."""
        height = self.maze.height
        from_top = self._exposed(self.exposed.y() - self.top, self.exposed.height(), height)
        return range(height - from_top.stop, height - from_top.start)

    @property
    def window(self) -> tuple[slice, slice]:
        return slice(self.rows.start, self.rows.stop), slice(self.columns.start, self.columns.stop)

    @property
    def tile_range(self) -> tuple[int, int]:
        """The lowest and the highest index in the exposed rows."""
        return self.rows.start * self.maze.width, self.rows.stop * self.maze.width - 1

    def _exposed(self, offset: int, length: int, count: int) -> range:
        first = min(count, max(0, floor(offset / self.scale) - 1))
        return range(first, max(first, min(count, ceil((offset + length) / self.scale) + 1)))

    def _edges(self, first: int, last: int) -> Indices:
        lines = np.arange(first, last + 1)
        if not self.thin:
            return np.floor(lines * self.scale + 0.25).astype(np.intp)
        walls = np.floor(((lines & ~1) + 0.5) * self.scale - self.wall_width / 2 + 0.5)
        edges: Indices = walls.astype(np.intp) + (lines & 1) * self.wall_width
        return edges

    @property
    def x_edges(self) -> Indices:
        """The edges of the exposed columns, left to right."""
        return self.left + self._edges(self.columns.start, self.columns.stop)

    @property
    def y_edges(self) -> Indices:
        """The edges of the exposed rows, top to bottom."""
        height = self.maze.height
        return self.top + self._edges(height - self.rows.stop, height - self.rows.start)

    def shows(self, tiles: Indices) -> Mask:
        ys, xs = np.divmod(tiles, self.maze.width)
        rows, columns = self.rows, self.columns
        shown: Mask = (ys >= rows.start) & (ys < rows.stop)
        shown &= (xs >= columns.start) & (xs < columns.stop)
        return shown

    def tiles_where(self, codes: Codes, code: int) -> Indices:
        """The exposed tiles that have this code."""
        matches = codes[self.window] == np.uint8(code)
        ys, xs = np.divmod(np.flatnonzero(matches), max(len(self.columns), 1))
        tiles: Indices = (ys + self.rows.start) * self.maze.width + xs + self.columns.start
        return tiles

    def is_wide(self, tiles: Indices) -> Mask:
        """Which of these tiles are as wide as a corridor: with thin walls, only the cells."""
        ys, xs = np.divmod(tiles, self.maze.width)
        wide: Mask = (xs & ys & 1 == 1) | (not self.thin)
        return wide

    def centres(self, tiles: Indices) -> list[QPointF]:
        ys, xs = np.divmod(tiles, self.maze.width)
        across = self.left + (xs + 0.5) * self.scale
        down = self.top + (self.maze.height - ys - 0.5) * self.scale
        return list(map(QPointF, across.tolist(), down.tolist()))

    def centre(self, tile: int) -> QPointF:
        return self.centres(np.array([tile]))[0]

    def box(self, tile: int, opposite: int | None = None) -> QRectF:
        """The corridor-wide square on a tile, or the rectangle from it to `opposite`."""
        far = self.centre(tile if opposite is None else opposite)
        half = self.room / 2
        return QRectF(self.centre(tile), far).normalized().adjusted(-half, -half, half, half)

    def point_at(self, pixel: QPointF) -> tuple[float, float]:
        """In tiles from the bottom left, with whole numbers at the centres of tiles."""
        x = (pixel.x() - self.left) / self.scale - 0.5
        return x, self.maze.height - 0.5 - (pixel.y() - self.top) / self.scale

    def tile_at(self, pixel: QPointF) -> int | None:
        x, y = (self._nearest(each) for each in self.point_at(pixel))
        return Tiles(self.maze.width, self.maze.height).cell_at((x, y))

    def _nearest(self, coordinate: float) -> int:
        wall = 2 * round(coordinate / 2)
        if not self.thin or abs(coordinate - wall) < WALL_SHARE:
            return round(coordinate)
        return wall + (1 if coordinate > wall else -1)


def project(maze: Maze, scale: float, left: int, top: int, exposed: QRect) -> Projection:
    return Projection(maze, scale, left, top, exposed)
