"""Turn cells that each list their own walls into tiles. W x H cells become (2W+1) x (2H+1)."""

from collections.abc import Callable, Iterable

import numpy as np

from core.errors import FormatError
from core.formats.lines import FileLine
from core.maze import Maze, Tile
from core.shapes import Heading, Position, check_size
from core.structures.arrays import Codes, Mask
from core.text import Text

# The cell at a column and a row from the top left: where it is written, and its name there.
Source = Callable[[int, int], tuple[FileLine, int, Position]]


def disagreements(masks: Codes) -> tuple[Mask, Mask]:
    """Find where a cell differs about their wall from the cell on its right, and the one below."""
    across = (masks[:, :-1] >> int(Heading.EAST) ^ masks[:, 1:] >> int(Heading.WEST)) & 1
    down = (masks[:-1] >> int(Heading.SOUTH) ^ masks[1:] >> int(Heading.NORTH)) & 1
    return across != 0, down != 0


def tiles_of(masks: Codes, source: Source) -> Maze:
    """Make the maze from masks of walls, top row first. Neighbours must agree about a wall."""
    for differs, (right, below) in zip(disagreements(masks), ((1, 0), (0, 1)), strict=True):
        if differs.any():
            row, column = divmod(int(np.argmax(differs)), differs.shape[1])
            line, offset, _ = source(column, row)
            x, y = source(column + right, row + below)[2]
            problem = Text(
                "This cell and the cell ({x}, {y}) disagree about the wall between them.", x=x, y=y
            )
            raise line.error(offset, problem)
    north, east, south, west = (~masks >> int(heading) & 1 for heading in Heading)
    codes = np.zeros((2 * masks.shape[0] + 1, 2 * masks.shape[1] + 1), np.uint8)
    codes[1::2, 1::2] = Tile.FLOOR
    codes[0, 1::2], codes[2::2, 1::2] = north[0], south
    codes[1::2, 0], codes[1::2, 2::2] = west[:, 0], east
    return Maze.from_grid(codes[::-1])


class CellList(dict[Position, tuple[FileLine, int]]):
    """The cells of a file that has a line for each: by position, the line and a mask of walls."""

    def add(self, at: Position, line: FileLine, walls: Iterable[int]) -> None:
        """Add a cell, whose `walls` are by `Heading`. Refuses one that is given twice."""
        if at in self:
            raise line.error(0, Text("The cell ({x}, {y}) is given twice.", x=at[0], y=at[1]))
        self[at] = line, sum(is_wall << side for side, is_wall in enumerate(walls))

    def maze(self, columns: int, rows: int, name: Callable[[int, int], Position]) -> Maze:
        """Make the maze. `name` turns a column and a row from the top into the file's position."""
        check_size(2 * columns + 1, 2 * rows + 1)
        masks = []
        for at in (name(column, row) for row in range(rows) for column in range(columns)):
            if at not in self:
                raise FormatError("The cell ({x}, {y}) is missing.", x=at[0], y=at[1])
            masks.append(self[at][1])
        return tiles_of(
            np.array(masks, np.uint8).reshape(rows, columns),
            lambda column, row: (self[name(column, row)][0], 0, name(column, row)),
        )
