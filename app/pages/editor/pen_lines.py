"""The lines that a pen can follow on each shape, and how it keeps to them under a shaky hand."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from math import ceil, floor
from typing import NamedTuple, cast

import numpy as np

from core.shapes import Mesh, Shape, Unit

# A point is x + iy, in the units of the shape's drawing.
_SAMPLE = 0.25
_QUARTERS = 1, 1j, -1, -1j
_AROUND = 0.3 * np.exp(1j * (0.1 + np.linspace(0, 2 * np.pi, 8, endpoint=False)))


class Link(NamedTuple):
    """A piece of wall that can be drawn. Outside the maze it has no tile."""

    tile: int | None
    start: complex
    end: complex

    def share_at(self, point: complex) -> float:
        """Measure how far along it a point lies: 0 at its start, 1 at its end."""
        return ((point - self.start) / (self.end - self.start)).real

    def distance_to(self, point: complex) -> float:
        along = min(max(self.share_at(point), 0), 1)
        return abs(self.start + along * (self.end - self.start) - point)


def samples(first: complex, last: complex) -> Iterator[complex]:
    """Yield points along a line, so close together that a fast stroke misses nothing."""
    count = max(1, ceil(abs(last - first) / _SAMPLE))
    return (first + (last - first) * each / count for each in range(count + 1))


class Lines(ABC):
    @abstractmethod
    def cell_at(self, point: complex) -> int | None: ...

    @abstractmethod
    def node_near(self, point: complex) -> complex | None:
        """Find the nearest point at which links meet."""

    @abstractmethod
    def links_from(self, node: complex) -> list[Link]: ...

    def link_near(self, point: complex) -> Link | None:
        node = self.node_near(point)
        links = [] if node is None else self.links_from(node)
        return min(links, key=lambda link: link.distance_to(point), default=None)

    def posts_of(self, wall: int) -> dict[int, list[int | None]]:
        """Map each post at the ends of a wall to all its walls. Empty if posts are no tiles."""
        return {}


class BlockLines(Lines):
    """Lines for block walls: from the middle of a tile to the middle of the next."""

    def __init__(self, shape: Shape) -> None:
        self._height, self._width = shape.layout

    def _tile_at(self, point: complex) -> int | None:
        x, y = floor(point.real), floor(point.imag)
        return x + y * self._width if 0 <= x < self._width and 0 <= y < self._height else None

    def cell_at(self, point: complex) -> int | None:
        return self._tile_at(point)

    def node_near(self, point: complex) -> complex:
        return complex(floor(point.real) + 0.5, floor(point.imag) + 0.5)

    def links_from(self, node: complex) -> list[Link]:
        return [Link(self._tile_at(node + way), node, node + way) for way in _QUARTERS]


class SquareLines(BlockLines):
    """Lines for thin walls on squares: from post to post."""

    def cell_at(self, point: complex) -> int | None:
        return self._tile_at(self.node_near(point - 1 - 1j) + 1 + 1j)

    def node_near(self, point: complex) -> complex:
        x, y = (2 * round((each - 0.5) / 2) + 0.5 for each in (point.real, point.imag))
        return complex(x, y)

    def links_from(self, node: complex) -> list[Link]:
        return [Link(self._tile_at(node + way), node, node + 2 * way) for way in _QUARTERS]

    def posts_of(self, wall: int) -> dict[int, list[int | None]]:
        y, x = divmod(wall, self._width)
        ends = [(x - 1, y), (x + 1, y)] if x % 2 else [(x, y - 1), (x, y + 1)]
        return {
            x + y * self._width: [link.tile for link in self.links_from(complex(x + 0.5, y + 0.5))]
            for x, y in ends
        }


class MeshLines(Lines):
    """Lines for any other shape: from corner to corner."""

    def __init__(self, shape: Mesh) -> None:
        self._shape = shape

    def _sides(self, points: list[complex]) -> list[Link]:
        """List the sides of the cells under some points."""
        cells = np.unique(self._shape.cells_at(np.real(points), np.imag(points)))
        cells = cells[cells >= 0]
        (walls, _), (xs, ys) = self._shape.sides(cells), self._shape.corners(cells)
        outlines = (xs + 1j * ys).tolist()
        return [
            Link(wall, corners[heading], corners[heading + 1])
            for cell, row, corners in zip(cells, walls.tolist(), outlines, strict=True)
            for heading, wall in enumerate(row)
            if wall != cell
        ]

    def cell_at(self, point: complex) -> int | None:
        cell = int(self._shape.cells_at(np.real([point]), np.imag([point]))[0])
        return cell if cell >= 0 else None

    def node_near(self, point: complex) -> complex | None:
        corners = (side.start for side in self._sides(list(point + _AROUND)))
        return min(corners, key=lambda corner: abs(corner - point), default=None)

    def links_from(self, node: complex) -> list[Link]:
        sides = self._sides(list(node + _AROUND))
        both_ways = sides + [Link(tile, end, start) for tile, start, end in sides]
        return [link for link in both_ways if abs(link.start - node) < 1e-3]

    def link_near(self, point: complex) -> Link | None:
        return min(self._sides([point]), key=lambda link: link.distance_to(point), default=None)


def lines_of(shape: Shape) -> Lines:
    if not shape.is_grid:
        return MeshLines(cast(Mesh, shape))
    return SquareLines(shape) if shape.unit is Unit.CELL else BlockLines(shape)


class Track:
    """Follows the pointer from node to node. It goes straight on readily, and turns reluctantly."""

    def __init__(self, lines: Lines, wobble: float) -> None:
        """`wobble` is how far the hand may stray without meaning to."""
        self._lines, self._wobble = lines, wobble
        self._links: list[Link] = []
        self._heading = 0j

    def follow(self, first: complex, last: complex) -> Iterator[Link]:
        for point in samples(first, last):
            if not self._links and (node := self._lines.node_near(point)) is not None:
                self._links = self._lines.links_from(node)
            while (link := self.ahead(point)) and self._progress(link, point) >= 1:
                self._heading = link.end - link.start
                self._links = self._lines.links_from(link.end)
                yield link

    def ahead(self, point: complex) -> Link | None:
        """Find the link that the pointer is closest to drawing."""
        return max(self._links, key=lambda link: self._progress(link, point), default=None)

    def _progress(self, link: Link, point: complex) -> float:
        """Measure the pointer's progress along a link. At 1, past its middle, it is taken."""
        way = link.end - link.start
        goes_straight = (self._heading * way.conjugate()).real > 0.9 * abs(self._heading * way)
        needed = 0.55 if goes_straight else min(max(0.75, 0.5 + self._wobble / abs(way)), 2.5)
        return link.share_at(point) / needed
