"""Square tiles, with block walls or thin ones. Their edges fall on whole pixels."""

from functools import cached_property
from math import ceil, floor

import numpy as np
from PySide6.QtCore import QPointF

from app.canvas.bulk_drawing import Points, Segments, unit
from app.canvas.projection.base import Projection
from core.shapes import Tiles
from core.structures.arrays import Codes, Indices, Mask

_CORNERS = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j, -1 - 1j])


def snapped(scale: float) -> float:
    """Round a small scale so that each cell has whole pixels, which avoids moiré."""
    return floor(2 * scale) / 2 if 1 <= scale < 8 else scale


class RasterProjection(Projection):
    """Projects square tiles. Thin walls move the edges of tiles, but not their centres."""

    @cached_property
    def wall_width(self) -> int:
        return max(1, round(self.wall_share * self.pitch))

    @property
    def is_distant(self) -> bool:
        return self.scale < 1

    @property
    def inset(self) -> float:
        return (self.scale - self.wall_width) / 2 if self.thin else 0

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

    @cached_property
    def window(self) -> tuple[slice, slice]:
        return slice(self.rows.start, self.rows.stop), slice(self.columns.start, self.columns.stop)

    @property
    def tile_range(self) -> tuple[int, int]:
        """The lowest and the highest index in the exposed rows."""
        return self.rows.start * self.maze.width, self.rows.stop * self.maze.width - 1

    @cached_property
    def cells(self) -> Indices:
        step = 2 if self.thin else 1
        ys, xs = (np.array(each[step - 1 :: step], np.intp) for each in (self.rows, self.columns))
        return (ys[:, None] * self.maze.width + xs).ravel()

    def _exposed(self, offset: int, length: int, count: int) -> range:
        """The exposed columns or rows, widened to even ones so as to begin and end on posts."""
        first = min(count, max(0, (floor(offset / self.scale) - 2) & ~1))
        return range(first, max(first, min(count, (ceil((offset + length) / self.scale) + 2) | 1)))

    def _edges(self, first: int, last: int) -> Indices:
        lines = np.arange(first, last + 1)
        if not self.thin:
            return np.floor(lines * self.scale + 0.25).astype(np.intp)
        walls = np.floor(((lines & ~1) + 0.5) * self.scale - self.wall_width / 2 + 0.5)
        edges: Indices = walls.astype(np.intp) + (lines & 1) * self.wall_width
        return edges

    @cached_property
    def x_edges(self) -> Indices:
        """The edges of the exposed columns, left to right."""
        return self.left + self._edges(self.columns.start, self.columns.stop)

    @cached_property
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

    def are_cells(self, tiles: Indices) -> Mask:
        ys, xs = np.divmod(tiles, self.maze.width)
        are_cells: Mask = (xs & ys & 1 == 1) | (not self.thin)
        return are_cells

    def places_at(self, tiles: Indices) -> tuple[Indices, Indices]:
        ys, xs = np.divmod(tiles, self.maze.width)
        across = np.where(xs & 1, self.maze.width, 1) * ((xs ^ ys) & 1)
        return tiles - across, np.minimum(tiles + across, len(self.maze.tiles) - 1)

    def corners(self, cells: Indices, share: float = 1) -> Points:
        corners: Points = self.points(cells)[:, None] + _CORNERS * (self.room * share / 2)
        return corners

    def floor_of(self, cells: Indices) -> Segments:
        corners = [self.corners(cells)]
        for stride, turn in ((1, 1), (self.maze.width, 1j)) if self.thin else ():
            gaps = cells[np.isin(cells + 2 * stride, cells)] + stride
            shape = (_CORNERS.real * self.wall_width + 1j * _CORNERS.imag * self.room) / 2
            corners.append(self.points(gaps[self.maze.flat[gaps] != 0])[:, None] + shape * turn)
        every = np.concatenate(corners)
        return self.join(every[:, :-1], every[:, 1:])

    def span(self, first: int, last: int) -> Segments:
        ends = self.points(np.array([first, last]))
        reach = (ends[1] - ends[0]) / 2
        corners = ends.mean() + _CORNERS * self.room / 2
        corners += _CORNERS.real * abs(reach.real) + 1j * _CORNERS.imag * abs(reach.imag)
        return self.join(corners[None, :-1], corners[None, 1:])

    def wall_lines(self, walls: Indices) -> Segments:
        middles, along = self.points(walls), np.where(walls % self.maze.width % 2, 1, 1j)
        return self.join(middles - along * self.scale, middles + along * self.scale)

    def doors(self, cells: Indices, neighbours: Indices) -> Points:
        return (self.points(cells) + self.points(neighbours)) / 2

    def course(self, tiles: Indices, moves: Indices, aside: float = 0) -> Segments:
        """The segments of some moves. Moves in a straight line make one segment."""
        strides = tiles[moves + 1] - tiles[moves]
        goes_on = np.diff(moves) == 1
        turns = ~goes_on | (strides[1:] != strides[:-1])
        firsts, lasts = moves[np.append(True, turns)], moves[np.append(turns, True)] + 1
        starts, ends = self.points(tiles[firsts]), self.points(tiles[lasts])
        if aside:
            ahead, is_joined = unit(ends - starts), firsts[1:] == lasts[:-1]
            # Where two segments meet, each is lengthened or cut to reach the other.
            bends = (ahead[1:] * ahead[:-1].conj()).imag * is_joined
            starts += ahead * aside * (1j + np.append(0, bends))
            ends += ahead * aside * (1j - np.append(bends, 0))
        return self.join(starts, ends)

    def tile_at(self, pixel: QPointF) -> int | None:
        x, y = (self._nearest(each) for each in self.point_at(pixel))
        return Tiles(self.maze.width, self.maze.height).cell_at((x, y))

    def _nearest(self, coordinate: float) -> int:
        wall = 2 * round(coordinate / 2)
        if not self.thin or abs(coordinate - wall) < 2 * self.wall_share:
            return round(coordinate)
        return wall + (1 if coordinate > wall else -1)

    def cell_at(self, pixel: QPointF) -> int | None:
        x, y = (floor(each / 2) if self.thin else round(each) for each in self.point_at(pixel))
        return self.maze.shape.cell_at((x, y))
