"""The grid that generators carve. Each change also returns the step that describes it."""

from collections.abc import Iterator

import numpy as np

from core.algorithms import Ground
from core.arrays import Codes, Indices
from core.errors import SizeError
from core.maze import MAX_SIDE, Maze, offsets_by_sides
from core.steps import MARK_OF, Event, RawStep, Steps
from core.text import Text

MAX_CELLS = (MAX_SIDE - 1) // 2
_BREAK, _ENTER = Event.BREAK, Event.ENTER


def check_cells(columns: int, rows: int) -> None:
    if min(columns, rows) < 1 or columns * rows < 2:
        raise SizeError(
            Text(
                "A maze needs two cells at least, so it cannot be {columns} x {rows}.",
                columns=columns,
                rows=rows,
            )
        )
    if max(columns, rows) > MAX_CELLS:
        raise SizeError(
            Text(
                "{columns} x {rows} cells is past the size limit: {limit} cells a side, "
                "so that the tiles are within {tiles}.",
                columns=columns,
                rows=rows,
                limit=MAX_CELLS,
                tiles=MAX_SIDE,
            )
        )


def bare_ground(columns: int, rows: int, ground: Ground) -> Maze:
    """What `columns` x `rows` cells look like before a generator's first step."""
    check_cells(columns, rows)
    width, height = 2 * columns + 1, 2 * rows + 1
    if ground is Ground.OPEN_FIELD:
        return Maze.blank(width, height)
    walls = bytes(width)
    cells = b"\0\1" * columns + b"\0" if ground is Ground.CLOSED_CELLS else walls
    return Maze(width, height, walls + (cells + walls) * rows)


class Grid:
    """Cells sit at odd coordinates and go by their tile index; walls stand between them.

    A *stride* is what one adds to a cell to reach one of its walls. Twice that is the neighbour.
    """

    def __init__(self, ground: Maze) -> None:
        self.width, self.height = ground.width, ground.height
        self.columns, self.rows = self.width // 2, self.height // 2
        self.cell_count = self.columns * self.rows
        self.top_left = ground.index(1, self.height - 2)
        self.bottom_right = ground.index(self.width - 2, 1)
        self.tiles = bytearray(ground.tiles)
        self.strides = self.north, self.east, self.south, self.west = ground.strides
        self._strides_by_sides = offsets_by_sides(ground.strides)

        # A spare row of zeros answers for whatever lies past the top or the bottom.
        is_cell = np.zeros((self.height + 1, self.width), np.uint8)
        is_cell[1 : self.height : 2, 1::2] = 1
        self.is_unvisited = bytearray(is_cell.data)
        self._inner_sides = Maze.blank(self.width, self.height).sides

    @property
    def array(self) -> Codes:
        """A live view of the tiles, indexed `[y, x]`."""
        return np.frombuffer(self.tiles, np.uint8).reshape(self.height, self.width)

    def cell(self, column: int, row: int) -> int:
        return 2 * column + 1 + (2 * row + 1) * self.width

    def cell_number(self, number: int) -> int:
        row, column = divmod(number, self.columns)
        return self.cell(column, row)

    def rows_from_top(self) -> Iterator[range]:
        for first in range(self.top_left, 0, 2 * self.south):
            yield range(first, first + 2 * self.columns, 2)

    def inner_walls(self) -> Indices:
        """Every wall tile that stands between two cells."""
        between = np.zeros((self.height, self.width), np.bool_)
        between[1:-1:2, 2:-1:2] = between[2:-1:2, 1:-1:2] = True
        return np.flatnonzero(between)

    def cells_beside(self, wall: int) -> tuple[int, int]:
        stride = self.east if wall // self.width % 2 else self.north
        return wall - stride, wall + stride

    def ways(self, tile: int) -> tuple[int, ...]:
        """The strides that do not run into the frame."""
        return self._strides_by_sides[self._inner_sides[tile]]

    def ways_to_unvisited(self, cell: int) -> tuple[int, ...]:
        unvisited, two_rows = self.is_unvisited, 2 * self.width
        return self._strides_by_sides[
            unvisited[cell + two_rows]
            + 2 * unvisited[cell + 2]
            + 4 * unvisited[cell - two_rows]
            + 8 * unvisited[cell - 2]
        ]

    def ways_to_visited(self, cell: int) -> list[int]:
        return [way for way in self.ways(cell) if not self.is_unvisited[cell + 2 * way]]

    def enter(self, cell: int, event: Event = _ENTER) -> RawStep:
        self.tiles[cell] = 1
        self.is_unvisited[cell] = 0
        return event, cell, 0

    def break_wall(self, wall: int) -> RawStep:
        self.tiles[wall] = 1
        return _BREAK, wall, 0

    def change(self, event: Event, tile: int, value: int = 0) -> RawStep:
        """Turn a tile into whatever `event` leaves behind."""
        self.tiles[tile] = MARK_OF[event]
        return event, tile, value

    def change_all(self, event: Event, tiles: Indices, value: int = 0) -> Steps[None]:
        for tile in tiles.data:
            yield self.change(event, tile, value)

    def to_maze(self) -> Maze:
        return Maze(self.width, self.height, bytes(self.tiles))
