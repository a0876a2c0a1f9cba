"""The interface of a projection, and what all shapes share."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PySide6.QtCore import QPointF, QRect, QRectF

from app.canvas.bulk_drawing import Points, Segments, as_point
from core.maze import Maze
from core.shapes import Unit
from core.structures.arrays import Codes, Indices, Mask

WALL_SHARE = 0.15


@dataclass(frozen=True)
class Projection(ABC):
    maze: Maze
    scale: float  # pixels for each unit of the shape's drawing
    left: int
    top: int
    exposed: QRect
    wall_share: float = WALL_SHARE  # of the pitch, for a thin wall

    @cached_property
    def is_square(self) -> bool:
        """Whether a place has square corners, in which numbers can keep clear of the path."""
        return self.maze.shape.is_grid

    # Sizes

    @cached_property
    def thin(self) -> bool:
        return self.maze.shape.unit is Unit.CELL

    @cached_property
    def pitch(self) -> float:
        """The distance from one place to the next."""
        return 2 * self.scale if self.thin else self.scale

    @property
    @abstractmethod
    def wall_width(self) -> float: ...

    @cached_property
    def room(self) -> float:
        """The width of a place."""
        return self.pitch - self.wall_width if self.thin else self.pitch

    @property
    def lane(self) -> float:
        """The width of the way from one place into the next."""
        return self.room

    @property
    @abstractmethod
    def is_distant(self) -> bool:
        """Whether walls are too small to be drawn one by one."""

    @property
    def inset(self) -> float:
        """The distance from the edge of the drawing to the outer wall."""
        return 0

    @cached_property
    def bounds(self) -> QRectF:
        width, height = self.maze.shape.extent
        return QRectF(self.left, self.top, width * self.scale, height * self.scale)

    # What is exposed

    @property
    @abstractmethod
    def tile_range(self) -> tuple[int, int]:
        """Bounds on the exposed tiles: none is below the first, or above the second."""

    @property
    @abstractmethod
    def cells(self) -> Indices:
        """The exposed cells, in order. From afar they are too many to ask for."""

    @abstractmethod
    def shows(self, tiles: Indices) -> Mask: ...

    @abstractmethod
    def tiles_where(self, codes: Codes, code: int) -> Indices:
        """The exposed tiles that have this code."""

    @abstractmethod
    def are_cells(self, tiles: Indices) -> Mask: ...

    @abstractmethod
    def places_at(self, tiles: Indices) -> tuple[Indices, Indices]:
        """Return the cells on the two sides of each wall. For a cell, both are itself."""

    # From tiles to pixels

    def from_page(self, points: Points) -> Points:
        """Convert points of the shape's drawing, in which y goes up, to pixels."""
        return points.conj() * self.scale + complex(self.left, self.bounds.bottom())

    def points(self, tiles: Indices) -> Points:
        xs, ys = self.maze.shape.centres(tiles)
        return self.from_page(xs + 1j * ys)

    def centres(self, tiles: Indices) -> list[QPointF]:
        return list(map(as_point, self.points(tiles).tolist()))

    def centre(self, tile: int) -> QPointF:
        return self.centres(np.array([tile]))[0]

    @abstractmethod
    def corners(self, cells: Indices, share: float = 1) -> Points:
        """The corners of each cell, shrunk to a share. Side `h` runs from corner `h` to `h + 1`."""

    def join(self, starts: Points, ends: Points) -> Segments:
        """Segments from starts to ends: straight, or arcs in a round maze."""
        return np.stack([starts, ends], axis=-1)

    def outlines(self, cells: Indices, share: float = 1) -> Segments:
        corners = self.corners(cells, share)
        return self.join(corners[:, :-1], corners[:, 1:])

    def floor_of(self, cells: Indices) -> Segments:
        """Outlines that cover some cells, none of them twice, and any gaps between them."""
        return self.outlines(cells)

    @abstractmethod
    def span(self, first: int, last: int) -> Segments:
        """Outline the cells from `first` to `last`: part of a row or, on squares, a rectangle."""

    @abstractmethod
    def wall_lines(self, walls: Indices) -> Segments:
        """The segments along some thin walls."""

    @abstractmethod
    def doors(self, cells: Indices, neighbours: Indices) -> Points:
        """Where one crosses from each cell into its neighbour."""

    @abstractmethod
    def course(self, tiles: Indices, moves: Indices, aside: float = 0) -> Segments:
        """Some moves of a walk, `aside` pixels to its right. Move i goes to `tiles[i + 1]`."""

    # From pixels to tiles

    def point_at(self, pixel: QPointF) -> tuple[float, float]:
        """A pixel's point in the shape's drawing, less 0.5 so that tiles' centres are whole."""
        x, y = pixel.x() - self.left, self.bounds.bottom() - pixel.y()
        return x / self.scale - 0.5, y / self.scale - 0.5

    def tile_at(self, pixel: QPointF) -> int | None:
        return self.cell_at(pixel)

    @abstractmethod
    def cell_at(self, pixel: QPointF) -> int | None:
        """The nearest cell, even from the middle of a thin wall."""
