"""The base classes of hexagonal, triangular, round and woven mazes.

A subclass gives its cells, their neighbours and their corners. The rest is worked out here.
"""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import atan2, degrees
from typing import ClassVar, Self

import numpy as np

from core.errors import SizeError
from core.shapes.shape import Position, Shape
from core.shapes.square import check_cells
from core.structures.arrays import Codes, Coordinates, Indices, Mask
from core.structures.regions import Labels, components

MAX_CELLS = 1_000_000
NO_CELL = -1
_NORMS = {"euclidean": 2, "chebyshev": np.inf}


def check_cell_count(count: int) -> None:
    if count > MAX_CELLS:
        raise SizeError(
            "{count} cells is past the size limit: {limit} for this shape or with an outline.",
            count=count,
            limit=MAX_CELLS,
        )


class Mesh(Shape):
    """A shape whose tiles come in *slots*: a cell, then the walls that it owns.

    Spare slots round the edge hold the rest of the outer wall. Their cells are never floor.
    """

    slot: ClassVar[int]  # how many tiles a slot has

    @property
    @abstractmethod
    def cells(self) -> Indices:
        """Every cell, lowest first."""

    @abstractmethod
    def corners(self, cells: Indices) -> tuple[Coordinates, Coordinates]:
        """Give each cell's corners as a row, clockwise. Side n runs from corner n to the next.

        The first corner fills the rest of the row. A side that keeps its distance from `hub` is
        an arc.
        """

    @cached_property
    def _is_cell(self) -> bytes:
        mask = np.zeros(self.size, np.bool_)
        mask[self.cells] = True
        return mask.tobytes()

    def cell_mask(self) -> Mask:
        return np.frombuffer(self._is_cell, np.bool_).copy()

    def is_cell(self, tile: int) -> bool:
        return bool(self._is_cell[tile])

    def are_cells(self, tiles: Indices) -> Mask:
        return np.frombuffer(self._is_cell, np.bool_)[tiles]

    # Neighbours

    @cached_property
    def beside(self) -> tuple[Indices, Indices]:
        """For each wall, its lower cell and its higher one. Where there is none, `NO_CELL`."""
        lower, higher = np.full((2, self.size), NO_CELL, np.int32)
        for walls, neighbours in self.each_side(self.cells):
            for table, is_it in (lower, self.cells < neighbours), (higher, self.cells > neighbours):
                table[walls[is_it]] = self.cells[is_it]
        return lower, higher

    def cells_beside(self, tile: int) -> tuple[int, ...]:
        both = self.beside[0].item(tile), self.beside[1].item(tile)
        return tuple(cell for cell in both if cell != NO_CELL) if NO_CELL in both else both

    def open_sides(self, floor: Mask) -> Codes:
        is_place = floor & np.frombuffer(self._is_cell, np.bool_)
        cells = np.flatnonzero(is_place)
        bits = np.zeros(len(cells), np.uint8)
        for heading, (walls, neighbours) in enumerate(self.each_side(cells)):
            is_open = floor[walls] & is_place[neighbours] & (walls != cells)
            bits |= is_open.view(np.uint8) << heading
        sides = np.zeros(self.size, np.uint8)
        sides[cells] = bits
        return sides

    def walls_between(self, cells: Mask) -> Mask:
        present = np.append(cells, False)  # `NO_CELL` reads the last entry
        walls: Mask = present[self.beside[0]] & present[self.beside[1]]
        return walls

    def regions(self, floor: Mask) -> tuple[Labels, int]:
        gaps = np.flatnonzero(floor & self.walls_between(floor))
        lower, higher = (cells[gaps] // self.slot for cells in self.beside)
        of_slot = components(self.size // self.slot, lower, higher)
        places = self.cells[floor[self.cells]]
        labels = np.zeros(self.size, np.int32)
        labels[places] = _renumbered(of_slot[places // self.slot])
        for cells in self.beside:
            walls = np.flatnonzero(floor & (cells != NO_CELL) & (labels == 0))
            labels[walls] = labels[cells[walls]]
        return labels, int(labels.max())

    def wall_groups(self, floor: Mask) -> Labels:
        post_of, count = self._posts
        lower, higher = self.beside
        walls = np.flatnonzero((lower != NO_CELL) | (higher != NO_CELL))
        is_solid = ~(floor & self.walls_between(floor))[walls]
        group_of_post = components(count, *post_of[walls[is_solid]].T)
        # A post that stands alone is no wall, and the outer wall is the one that post 0 is in.
        walls = walls[~floor[walls]]
        labels = np.zeros(self.size, np.int32)
        labels[walls] = _renumbered(np.pad(group_of_post[post_of[walls, 0]], (0, 1)))[:-1]
        blocks = self.cells[~floor[self.cells]]
        labels[blocks] = labels[self.sides(blocks)[0]].max(axis=1)
        return labels

    @cached_property
    def _posts(self) -> tuple[Labels, int]:
        """The two posts of each wall, and their count. The whole rim counts as post 0."""
        walls, neighbours = self.sides(self.cells)
        is_side = walls != self.cells[:, None]
        # A wall has two ends. The cells on its two sides go along it in opposite directions.
        starts = 2 * walls + (neighbours > self.cells[:, None])
        following = np.where(np.roll(is_side, -1, 1), np.roll(starts, -1, 1), starts[:, :1])
        rim = starts[~self.are_cells(neighbours)]
        first = np.concatenate([starts[is_side] ^ 1, rim], dtype=np.int32)
        second = np.concatenate([following[is_side], np.zeros_like(rim)], dtype=np.int32)
        post_of = components(2 * self.size, first, second)
        return post_of.reshape(-1, 2), int(post_of.max()) + 1

    # Distances

    def distances(self, targets: Mask, metric: str) -> Indices:
        """Measure in moves for `manhattan` and `octile`, and on the page for the others."""
        distances = np.zeros(self.size, np.int16)
        sources = np.flatnonzero(targets)
        if metric in ("manhattan", "octile"):
            for moves, (front, _) in enumerate(fronts(self, sources), 1):
                distances[front] = moves
        elif metric in _NORMS:
            from scipy.spatial import KDTree  # slow to import, and seldom needed

            tree = KDTree(np.column_stack(self.centres(sources)))
            lengths, _ = tree.query(np.column_stack(self.centres(self.cells)), p=_NORMS[metric])
            distances[self.cells] = lengths / self.longest_move + 1e-9
        return distances

    @property
    def longest_move(self) -> float:
        """The greatest distance on the page between the centres of two neighbours."""
        return 2

    def bearing(self, cell: int, heading: int) -> float:
        xs, ys = (np.diff(each[0])[heading] for each in self.corners(np.array([cell])))
        return round(degrees(atan2(-ys, xs)), 6) % 360


def _renumbered(numbers: Indices) -> Labels:
    """Renumber from 1, with no gap, keeping the order."""
    return np.cumsum(np.bincount(numbers) > 0, dtype=np.int32)[numbers]


@dataclass(frozen=True)
class Lattice(Mesh):
    """Cells named (column, row) from the bottom left, inside a ring of spare slots."""

    columns: int
    rows: int
    layers: ClassVar[int] = 1  # how many slots lie at each column and row

    def __post_init__(self) -> None:
        check_cells(self.columns, self.rows)
        check_cell_count(self.columns * self.rows)

    @classmethod
    def of_cells(cls, columns: int, rows: int) -> Self:
        return cls(columns, rows)

    @property
    def stride(self) -> int:
        """What one adds to a tile to go one column to the right."""
        return self.slot * self.layers

    @property
    def layout(self) -> tuple[int, int]:
        return self.rows + 2, self.stride * (self.columns + 2)

    @property
    def dimensions(self) -> tuple[int, int]:
        return self.columns, self.rows

    def offset(self, columns: int, rows: int) -> int:
        """Give the number to add to a tile to go that many columns right and rows up."""
        return self.stride * columns + self.layout[1] * rows

    @cached_property
    def cells(self) -> Indices:
        return self._top_cells()

    def _top_cells(self) -> Indices:
        columns, rows = (np.arange(1, count + 1, dtype=np.int32) for count in self.dimensions)
        return (self.stride * columns + self.layout[1] * rows[:, None]).ravel()

    def rows_from_top(self) -> Sequence[range]:
        return [
            range(self.offset(1, row), self.offset(self.columns + 1, row), self.stride)
            for row in range(self.rows, 0, -1)
        ]

    def positions(self, cells: Indices) -> tuple[Indices, Indices]:
        rows, columns = np.divmod(cells // self.stride, self.columns + 2)
        return columns - 1, rows - 1

    def cell_at(self, position: Position) -> int | None:
        column, row = position
        is_inside = 0 <= column < self.columns and 0 <= row < self.rows
        return self.offset(column + 1, row + 1) if is_inside else None

    def _cells_in(self, columns: Indices, rows: Indices) -> Indices:
        """Number the cells at these columns and rows, which broadcast. Negative if outside."""
        has_column = (columns >= 0) & (columns < self.columns)
        across = np.where(has_column, (columns + 1) * self.stride, -self.size)
        up = np.where((rows >= 0) & (rows < self.rows), (rows + 1) * self.layout[1], -self.size)
        return across + up


def fronts(shape: Shape, sources: Indices) -> Iterator[tuple[Indices, Indices]]:
    """Yield the cells 1 move from the sources, then 2, and so on, ignoring walls.

    Each front comes with the cells from which it was reached.
    """
    is_dry = shape.cell_mask()
    is_dry[sources] = False
    came_from = np.empty(shape.size, np.intp)
    front = sources
    while True:
        onward = shape.neighbours(front)
        ways = np.flatnonzero(is_dry.take(onward, mode="clip"))
        reached, before = onward.take(ways), front[ways // onward.shape[1]]
        # Of several ways to one cell, the one that was written last is kept.
        came_from[reached] = before
        is_kept = came_from[reached] == before
        front = reached[is_kept]
        if not len(front):
            return
        is_dry[front] = False
        yield front, before[is_kept]
