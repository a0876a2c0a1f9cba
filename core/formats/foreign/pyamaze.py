"""pyamaze's CSV: a line `"(row, column)",E,W,N,S` a cell, from 1 at the top left. 1 is open."""

import re

from core.formats.foreign.cells import add_cell, tiles_of_listing
from core.formats.lines import FileLine, filled, not_a_maze, trim
from core.formats.reader_types import Answers, Reading
from core.formats.text_guess import TextGuess
from core.maze import Maze
from core.shapes import Position
from core.text import Text

_GAP = r'[\s",;]+'
_HEADER = re.compile(rf'[\s",;]*cell{(_GAP + "([NESW])") * 4}[\s",;]*', re.IGNORECASE)
_NAME = r'[\s"]*\( *([1-9][0-9]{0,8}) *[,;] *([1-9][0-9]{0,8}) *\)'
_CELL = re.compile(_NAME + (_GAP + r"([01])(?:\.0)?") * 4 + r'[\s",;]*')


def opens(opening: list[FileLine], answers: Answers) -> bool:
    titles = (set(re.findall(r"\w+", line.text[:200].lower())) for line in opening)
    return any(each >= {"cell", *"ewn"} for each in titles) or any(
        _CELL.fullmatch(line.text) for line in opening
    )


def read(lines: list[FileLine], draft: TextGuess) -> Reading:
    header = next((match for line in lines if (match := _HEADER.fullmatch(line.text))), None)
    sides = "".join(header.groups()).upper() if header else "EWNS"
    rule = Text("A cell must be “(row, column),E,W,N,S”, with 0 or 1 for each side.")
    cells: dict[Position, tuple[FileLine, int]] = {}
    for line in draft.take(filled(trim(lines, lambda line: re.search(_NAME, line.text[:200])))):
        if not (match := _CELL.fullmatch(line.text)) or len(set(sides)) < 4:
            raise line.error(0, rule)
        row, column, *are_open = map(int, match.groups())
        add_cell(cells, (row, column), line, [not are_open[sides.index(side)] for side in "NESW"])
    if not cells:
        raise not_a_maze()
    rows, columns = (max(axis) for axis in zip(*cells, strict=True))
    codes = tiles_of_listing(cells, columns, rows, lambda column, row: (row + 1, column + 1))
    maze = Maze.from_grid(codes[::-1])
    if len(cells) == 1:
        return Reading(maze)
    note = Text("As in pyamaze, the start is the bottom-right cell and the exit the top-left one.")
    return Reading(maze.with_ends((maze.width - 2, 1), [(1, maze.height - 2)]), (note,))
