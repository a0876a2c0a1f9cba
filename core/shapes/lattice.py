"""Columns and rows of cells: what hexagons, triangles and weaves share."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Self

import numpy as np

from core.shapes.mesh import Mesh, check_cell_count
from core.shapes.shape import Position
from core.shapes.square import check_cells
from core.structures.arrays import Indices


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
        """What one adds to a tile to go so far right and up."""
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

    def _column_tiles(self, columns: Indices) -> Indices:
        """Add `_row_tiles` to get the cells. Outside the shape, the sum is negative."""
        is_inside = (columns >= 0) & (columns < self.columns)
        return np.where(is_inside, (columns + 1) * self.stride, -self.size)

    def _row_tiles(self, rows: Indices) -> Indices:
        return np.where((rows >= 0) & (rows < self.rows), (rows + 1) * self.layout[1], -self.size)
