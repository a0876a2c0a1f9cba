"""Micromouse `.num` files: a line `X Y N E S W` a cell, from the bottom left, with 1 for a wall."""

import re

import numpy as np

from core.errors import FormatError
from core.formats.ends import with_inferred_ends
from core.formats.lines import FileLine, filled, trim
from core.formats.reading import Reading
from core.maze import DIRECTIONS, Position, Tile, check_size
from core.text import Text

_CELL = re.compile(r"\s*([0-9]{1,9})[\s,;]+([0-9]{1,9})" + r"[\s,;]+([01])" * 4 + r"[\s,;]*")
_UNSET = 255


def opens(opening: list[FileLine]) -> bool:
    """A matrix may have six columns too, but its first two do not number distinct cells."""
    rows = trim(opening, _is_numbers)
    cells = [match.group(1, 2) for row in rows if (match := _CELL.fullmatch(row.text))]
    return len(set(cells)) >= max(4, 0.9 * len(rows))


def read(lines: list[FileLine]) -> Reading:
    cells: dict[Position, tuple[FileLine, list[int]]] = {}
    for line in filled(trim(lines, _is_numbers)):
        if not (match := _CELL.fullmatch(line.text)):
            raise line.error(0, Text("A cell must be “X Y N E S W”, with 0 or 1 for each side."))
        x, y, *walls = map(int, match.groups())
        if (x, y) in cells:
            raise line.error(0, Text("The cell ({x}, {y}) is given twice.", x=x, y=y))
        cells[x, y] = line, walls
    columns, rows = (max(axis) + 1 for axis in zip(*cells, strict=True))
    check_size(2 * columns + 1, 2 * rows + 1)
    if len(cells) < columns * rows:
        x, y = next((x, y) for x in range(columns) for y in range(rows) if (x, y) not in cells)
        raise FormatError(Text("The cell ({x}, {y}) is missing.", x=x, y=y))

    codes = np.full((2 * rows + 1, 2 * columns + 1), _UNSET, np.uint8)
    codes[::2, ::2] = Tile.WALL
    codes[1::2, 1::2] = Tile.FLOOR
    for (x, y), (line, walls) in cells.items():
        for (dx, dy), is_wall in zip(DIRECTIONS, walls, strict=True):
            side, code = (2 * y + 1 + dy, 2 * x + 1 + dx), Tile.WALL if is_wall else Tile.FLOOR
            if int(codes[side]) not in (_UNSET, code):
                problem = Text(
                    "This cell and the cell ({x}, {y}) disagree about the wall between them.",
                    x=x + dx,
                    y=y + dy,
                )
                raise line.error(0, problem)
            codes[side] = code
    return with_inferred_ends(codes[::-1], [], micromouse=True)


def _is_numbers(line: FileLine) -> bool:
    return re.match(r"\s*[0-9]+[\s,;]+[0-9]", line.text) is not None
