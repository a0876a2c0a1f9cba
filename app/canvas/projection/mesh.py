"""Projects hexagons, triangles, weaves and rings. Around a hub, lines are true arcs."""

from functools import cached_property, lru_cache

import numpy as np
from PySide6.QtCore import QPointF

from app.canvas.bulk_drawing import Points, Segments, unit
from app.canvas.projection.base import WALL_SHARE, Projection
from app.canvas.projection.visible_cells import MARGIN, VisibleCells
from core.shapes import Mesh
from core.shapes.mesh import NO_CELL
from core.structures.arrays import Codes, Indices, Mask

# With fewer pixels from cell to cell, walls are a tone and no longer lines. A small maze keeps
# them for longer, since it can never bring many into sight.
PITCH_FOR_WALLS, PITCH_IN_SMALL_MAZES, SMALL_MAZE = 5.5, 3, 16_000
# These cells have more wall around them than squares, so it is drawn lighter.
WALL_WEIGHT = 0.75
_LARGEST_SCREEN = 4096 * 2304

_cached_visible_cells = lru_cache(maxsize=4)(VisibleCells)


@lru_cache(maxsize=4)
def _lane_share(shape: Mesh) -> float:
    """Measure a cell's shortest side, as a share of the distance between two cells."""
    sides = np.hypot(*(np.diff(each[0]) for each in shape.corners(shape.cells[-1:])))
    return min(float(sides[sides > 1e-6].min()) / 2 + 0.1, 0.9)


class MeshProjection(Projection):
    @property
    def shape(self) -> Mesh:
        assert isinstance(self.maze.shape, Mesh)
        return self.maze.shape

    @property
    def wall_width(self) -> float:
        # A weave's walls are thick, to leave room on each side of a bridge.
        weight = max(WALL_WEIGHT, (1 - self.shape.corridor_share) / WALL_SHARE)
        return max(1, min(weight * self.wall_share, 0.45) * self.pitch)

    @property
    def lane(self) -> float:
        return _lane_share(self.shape) * self.room

    @property
    def is_distant(self) -> bool:
        is_small = len(self.shape.cells) <= SMALL_MAZE
        return self.pitch < (PITCH_IN_SMALL_MAZES if is_small else PITCH_FOR_WALLS)

    @cached_property
    def visible(self) -> VisibleCells:
        reach = int(self.wall_width) + 1
        area = self.bounds.toAlignedRect().adjusted(-reach, -reach, reach, reach) & self.exposed
        make = _cached_visible_cells if self.is_on_a_screen else VisibleCells
        return make(self.shape, self.scale, complex(self.left, self.bounds.bottom()), area)

    @property
    def is_on_a_screen(self) -> bool:
        """Whether the view is no larger than a screen. A larger one is drawn once, uncached."""
        return self.exposed.width() * self.exposed.height() <= _LARGEST_SCREEN

    @cached_property
    def _hub(self) -> complex | None:
        hub = self.shape.hub
        return None if hub is None else complex(self.from_page(np.array(complex(*hub))))

    # What is exposed

    @property
    def tile_range(self) -> tuple[int, int]:
        if self.is_distant or not len(self.cells):
            return 0, self.shape.size - 1
        return int(self.cells[0]), int(self.cells[-1])

    @property
    def cells(self) -> Indices:
        return self.visible.cells

    def shows(self, tiles: Indices) -> Mask:
        if not self.is_distant:
            return self.visible.is_exposed[tiles]
        area, reach = self.exposed, MARGIN * self.scale
        offsets = self.points(tiles) - complex(area.center().x(), area.center().y())
        shown: Mask = abs(offsets.real) < area.width() / 2 + reach
        return shown & (abs(offsets.imag) < area.height() / 2 + reach)

    def tiles_where(self, codes: Codes, code: int) -> Indices:
        found: Indices = self.cells[codes.take(self.cells) == np.uint8(code)]
        return found

    def are_cells(self, tiles: Indices) -> Mask:
        return self.shape.are_cells(tiles)

    def places_at(self, tiles: Indices) -> tuple[Indices, Indices]:
        is_cell, (lower, higher) = self.are_cells(tiles), self.shape.beside
        return np.where(is_cell, tiles, lower[tiles]), np.where(is_cell, tiles, higher[tiles])

    # From tiles to pixels

    def _true_corners(self, cells: Indices) -> Points:
        xs, ys = self.shape.corners(cells)
        return self.from_page(xs + 1j * ys)

    def corners(self, cells: Indices, share: float = 1) -> Points:
        share *= self.room / self.pitch
        centres, corners = self.points(cells)[:, None], self._true_corners(cells)
        shrunk: Points = centres + (corners - centres) * share
        if self._hub is None:
            return shrunk
        is_central = abs(centres - self._hub) < 1e-6
        middles, outers = np.where(is_central, 1, centres - self._hub), corners - self._hub
        radii = abs(middles) + (abs(outers) - abs(middles)) * share
        turned = unit(middles) * np.exp(1j * np.angle(outers / middles) * share)
        return np.where(is_central, shrunk, self._hub + radii * turned)

    def join(self, starts: Points, ends: Points) -> Segments:
        if self._hub is None:
            return super().join(starts, ends)
        first, last = starts - self._hub, ends - self._hub
        angles = np.angle(last * first.conj())
        is_spoke = np.minimum(abs(first), abs(last)) < 1e-6
        # The handles of an arc, each leaning by a third of any change in the radius.
        around, outwards = 4j / 3 * np.tan(angles / 4), (abs(last) - abs(first)) / 3
        leaving = np.where(is_spoke, (ends - starts) / 3, first * around + unit(first) * outwards)
        arriving = np.where(is_spoke, (ends - starts) / 3, last * around + unit(last) * outwards)
        return np.stack([starts, starts + leaving, ends - arriving, ends], axis=-1)

    def span(self, first: int, last: int) -> Segments:
        tiles = np.arange(first, last + 1, self.shape.slot)
        tiles = tiles[self.shows(tiles)]
        return self.outlines(tiles[self.maze.flat[tiles] != 0], self.pitch / self.room)

    def wall_lines(self, walls: Indices) -> Segments:
        cells = np.maximum(*(each[walls] for each in self.shape.beside))
        headings = (self.shape.sides(cells)[0] == walls[:, None]).argmax(axis=1)
        corners, rows = self._true_corners(cells), np.arange(len(cells))
        return self.join(corners[rows, headings], corners[rows, headings + 1])

    def doors(self, cells: Indices, neighbours: Indices) -> Points:
        return self._crossings(cells, neighbours)[0]

    def _crossings(self, cells: Indices, neighbours: Indices) -> tuple[Points, Points]:
        """Each door, and the direction straight through it. A jump has neither, and goes direct."""
        (walls, around), rows = self.shape.sides(cells), np.arange(len(cells))
        is_it = around == neighbours[:, None]
        headings, corners = is_it.argmax(axis=1), self._true_corners(cells)
        doors = self.points(walls[rows, headings])
        through = 1j * (corners[rows, headings] - corners[rows, headings + 1])
        jumps = ~is_it.any(axis=1)
        here, there = self.points(cells[jumps]), self.points(neighbours[jumps])
        doors[jumps], through[jumps] = (here + there) / 2, there - here
        return doors, unit(through)

    def course(self, tiles: Indices, moves: Indices, aside: float = 0) -> Segments:
        """One curve in each cell, from door to door, square to both."""
        doors, through = self._crossings(tiles[moves], tiles[moves + 1])
        doors += through * 1j * aside
        visits = np.union1d(moves, moves + 1)
        came, goes = np.isin(visits, moves + 1), np.isin(visits, moves)
        centres = self.points(tiles[visits])
        starts, ends = centres.copy(), centres.copy()
        ways_in, ways_out = np.zeros((2, len(visits)), np.complex128)
        starts[came], ways_in[came], ends[goes], ways_out[goes] = doors, through, doors, through
        starts += ~came * ways_out * 1j * aside
        ends += ~goes * ways_in * 1j * aside
        # An end at a centre leans as an arc would.
        chords = unit(ends - starts)
        ways_in = np.where(came, ways_in, chords**2 * ways_out.conj())
        ways_out = np.where(goes, ways_out, chords**2 * ways_in.conj())
        turns = np.angle(ways_out * ways_in.conj())
        handles = abs(ends - starts) / (3 * np.cos(turns / 4) ** 2)
        goes_back = came & goes & (tiles[visits - 1] == tiles[(visits + 1) % len(tiles)])
        handles[goes_back] = abs(centres - starts)[goes_back] * 4 / 3
        curves = starts, starts + ways_in * handles, ends - ways_out * handles, ends
        is_in_sight = ~np.isin(tiles[visits], self.shape.crossings[1])  # broken under a bridge
        return np.column_stack(curves)[is_in_sight]

    # From pixels to tiles

    def cell_at(self, pixel: QPointF) -> int | None:
        x, y = (np.array([each + 0.5]) for each in self.point_at(pixel))
        cell = int(self.shape.cells_at(x, y)[0])
        return None if cell == NO_CELL else cell
