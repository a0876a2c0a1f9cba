"""The grid of a whole rectangle of square cells, for generators that need rows or a compass."""

from collections.abc import Iterator, Sequence

import numpy as np

from core.counting import by_tiles
from core.generators.blank_maze import BlankMaze
from core.generators.grid import CellGrid
from core.maze import Maze
from core.shapes import Unit, Way
from core.shapes.move_tables import OpenSides
from core.structures.arrays import Codes
from core.structures.dice import Dice


class Rectangle(CellGrid):
    """A grid of squares. `cell + grid.north` is a wall, and twice as far is the cell behind it."""

    def __init__(self, blank: BlankMaze, bare: Maze, unit: Unit) -> None:
        self.height, self.width = blank.shape.layout
        self.columns, self.rows = blank.shape.dimensions
        self.strides = self.north, self.east, self.south, self.west = self.width, 1, -self.width, -1
        self.top_left, self.bottom_right = blank.ends
        super().__init__(blank, bare)
        self._ways = [tuple((stride, 2 * stride) for stride, _ in ways) for ways in self._ways]
        # A spare row of zeros answers for whatever lies past the top or the bottom.
        self.is_unvisited += bytes(self.width)
        self._unit = unit

    def _neighbours(self) -> OpenSides:
        """Give every inner tile its neighbours, since a cave's dead ends need not be on cells."""
        return Maze.blank(self.width, self.height).openings

    @property
    def array(self) -> Codes:
        """A live view of the tiles, indexed `[y, x]`."""
        return np.frombuffer(self.tiles, np.uint8).reshape(self.height, self.width)

    def cell(self, column: int, row: int) -> int:
        return 2 * column + 1 + (2 * row + 1) * self.width

    def west_walls(self, column: int, row: int, count: int) -> range:
        """List the west walls of `count` cells, from this one northwards."""
        first = self.cell(column, row) + self.west
        return range(first, first + 2 * count * self.width, 2 * self.width)

    def south_walls(self, column: int, row: int, count: int) -> range:
        """List the south walls of `count` cells, from this one eastwards."""
        first = self.cell(column, row) + self.south
        return range(first, first + 2 * count, 2)

    def tiles_within(self, bottom_left: int, top_right: int) -> Iterator[int]:
        width = (top_right - bottom_left) % self.width + 1
        for first in range(bottom_left, top_right + 1, self.width):
            yield from range(first, first + width)

    def random_cell(self, dice: Dice) -> int:
        row, column = divmod(dice.below(self.cell_count), self.columns)
        return self.cell(column, row)

    def middle_cell(self) -> int:
        return self.cell(self.columns // 2, self.rows // 2)

    def cells_beside(self, wall: int) -> tuple[int, ...]:
        stride = self.east if wall // self.width % 2 else self.north
        return wall - stride, wall + stride

    def to_maze(self) -> Maze:
        maze = super().to_maze()
        return by_tiles(maze) if self._unit is Unit.TILE else maze

    def ways_to_unvisited(self, cell: int) -> Sequence[Way]:
        unvisited, two_rows = self.is_unvisited, 2 * self.width
        return self._ways[
            unvisited[cell + two_rows]
            + 2 * unvisited[cell + 2]
            + 4 * unvisited[cell - two_rows]
            + 8 * unvisited[cell - 2]
        ]
