"""Micromouse `.num` files: a line `X Y N E S W` a cell, from the bottom left, with 1 for a wall."""

import re

from core.formats.ends import with_inferred_ends
from core.formats.foreign.cells import CellList
from core.formats.lines import FileLine, filled, trim
from core.formats.reader_types import LoadedMaze
from core.formats.text_guess import TextGuess
from core.text import Text

_CELL = re.compile(r"\s*([0-9]{1,9})[\s,;]+([0-9]{1,9})" + r"[\s,;]+([01])" * 4 + r"[\s,;]*")


def recognises(head: list[FileLine], guess: TextGuess) -> bool:
    """Whether lines have six numbers, of which the first two name distinct cells."""
    rows = trim(head, _is_numbers)
    cells = [match.group(1, 2) for row in rows if (match := _CELL.fullmatch(row.text))]
    return len(set(cells)) >= max(4, 0.9 * len(rows)) and not guess.given


def read(lines: list[FileLine], guess: TextGuess) -> LoadedMaze:
    cells = CellList()
    for line in guess.take(filled(trim(lines, _is_numbers))):
        if not (match := _CELL.fullmatch(line.text)):
            raise line.error(0, Text("A cell must be “X Y N E S W”, with 0 or 1 for each side."))
        x, y, *walls = map(int, match.groups())
        cells.add((x, y), line, walls)
    columns, rows = (max(axis) + 1 for axis in zip(*cells, strict=True))
    maze = cells.maze(columns, rows, lambda column, row: (column, rows - 1 - row))
    return with_inferred_ends(maze, micromouse=True)


def _is_numbers(line: FileLine) -> bool:
    return re.match(r"\s*[0-9]+[\s,;]+[0-9]", line.text) is not None
