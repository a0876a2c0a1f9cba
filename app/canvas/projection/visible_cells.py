"""The cells and walls of a mesh that are in view, cached until the camera moves."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRect
from PySide6.QtGui import QImage

from app.canvas.bulk_drawing import Points
from app.canvas.colours import Pixels
from core.shapes import Mesh
from core.shapes.mesh import NO_CELL
from core.structures.arrays import Coordinates, Indices, Mask

# In units of the drawing: points this far apart miss no cell, and this margin hides any cut.
SPACING, MARGIN = 1, 5
_PIXELS_AT_ONCE = 1 << 16  # few enough to stay in the processor's cache


class VisibleWalls(NamedTuple):
    tiles: Indices
    cells: Indices  # on one side of each
    neighbours: Indices  # on the other
    starts: Points
    ends: Points


class VisibleCells:
    def __init__(self, shape: Mesh, scale: float, origin: complex, area: QRect) -> None:
        """`origin` is the pixel of the drawing's bottom left corner."""
        self._shape, self._scale, self._origin, self.area = shape, scale, origin, area
        # An image of the walls in each band, by its top row, with what it was drawn from.
        self.drawn_walls: dict[int, tuple[object, QImage]] = {}
        self._walls_near: dict[int, Indices] = {}
        self.outside = shape.size - shape.slot  # a spare cell, which is never floor

    def cells_under(self, area: QRect) -> Indices:
        """The cell under each pixel, or `outside`."""
        xs = np.arange(area.left(), area.right() + 1) + 0.5 - self._origin.real
        ys = self._origin.imag - 0.5 - np.arange(area.top(), area.bottom() + 1)
        return self._cells_at(xs / self._scale, ys / self._scale)

    def _cells_at(self, xs: Coordinates, ys: Coordinates) -> Indices:
        cells = np.empty((len(ys), len(xs)), np.intp)
        across, down = xs.astype(np.float32)[None, :], ys.astype(np.float32)[:, None]
        rows = max(1, _PIXELS_AT_ONCE // max(len(xs), 1))
        for first in range(0, len(ys), rows):
            band = slice(first, first + rows)
            found = self._shape.cells_at(across, down[band])  # type: ignore[arg-type]
            found[found == NO_CELL] = self.outside
            cells[band] = found
        return cells

    @cached_property
    def image(self) -> Indices:
        return self.cells_under(self.area)

    @cached_property
    def cells(self) -> Indices:
        (width, height), area = self._shape.extent, self.area
        corner = (complex(area.left(), area.bottom() + 1) - self._origin).conjugate() / self._scale
        xs, ys = (
            np.arange(
                max(first - MARGIN, 0), min(first + length / self._scale + MARGIN, end), SPACING
            )
            for first, length, end in (
                (corner.real, area.width(), width),
                (corner.imag, area.height(), height),
            )
        )
        is_found = np.zeros(self._shape.size, np.bool_)
        is_found[self._cells_at(xs, ys)] = True
        bridges, lower = self._shape.crossings
        is_found[bridges] = is_found[lower] = is_found[bridges] | is_found[lower]
        return np.flatnonzero(is_found[: self.outside])

    @cached_property
    def colours(self) -> Pixels:
        """A buffer with a colour for each tile, reused because clearing it is slow."""
        return np.zeros(self._shape.size, np.uint32)

    @cached_property
    def is_exposed(self) -> Mask:
        is_exposed = np.zeros(self._shape.size, np.bool_)
        is_exposed[self.cells] = is_exposed[self.walls.tiles] = True
        return is_exposed

    def walls_near(self, y: int, reach: float) -> Indices:
        """Find the rows of `walls` whose middles are within reach of a row of pixels."""
        if y not in self._walls_near:
            middles = (self.walls.starts.imag + self.walls.ends.imag) / 2
            self._walls_near[y] = np.flatnonzero(abs(middles - y) < reach)
        return self._walls_near[y]

    @cached_property
    def walls(self) -> VisibleWalls:
        """Each wall of the exposed cells, once."""
        walls, neighbours = self._shape.sides(self.cells)
        is_found = np.zeros(self._shape.size, np.bool_)
        is_found[self.cells] = True
        rows, headings = np.nonzero((neighbours > self.cells[:, None]) | ~is_found.take(neighbours))
        xs, ys = self._shape.corners(self.cells)
        corners = np.empty(xs.shape, np.complex128)
        corners.real = self._origin.real + xs * self._scale
        corners.imag = self._origin.imag - ys * self._scale
        sides, firsts = rows * walls.shape[1] + headings, rows * xs.shape[1] + headings
        return VisibleWalls(
            walls.take(sides),
            self.cells.take(rows),
            neighbours.take(sides),
            corners.take(firsts),
            corners.take(firsts + 1),
        )
