"""pyamaze's CSV: a line `"(row, column)",E,W,N,S` a cell, from 1 at the top left. 1 is open."""

import re

from core.formats.foreign.cells import CellList
from core.formats.lines import FileLine, filled, head_of, not_a_maze, trim
from core.formats.reader_types import LoadedMaze
from core.formats.text_guess import TextGuess
from core.text import Text

_NAME = re.compile(r"\( *([1-9][0-9]{0,8}) *[,;] *([1-9][0-9]{0,8}) *\)")
_COLUMNS = ["cell", "e", "w", "n", "s"]  # as pyamaze saves them
_IS_WALL = {"0": True, "0.0": True, "1": False, "1.0": False}


def recognises(head: list[FileLine], guess: TextGuess) -> bool:
    return any(_is_header(line) or _walls(line, _COLUMNS) for line in head)


def read(lines: list[FileLine], guess: TextGuess) -> LoadedMaze:
    names = next(map(_fields, filter(_is_header, head_of(lines))), _COLUMNS)
    rule = Text("A cell must be “(row, column),E,W,N,S”, with 0 or 1 for each side.")
    cells = CellList()
    for line in guess.take(filled(trim(lines, lambda line: _NAME.search(line.text, 0, 200)))):
        name, walls = _NAME.search(line.text), _walls(line, names)
        if not (name and walls):
            raise line.error(0, rule)
        cells.add((int(name[1]), int(name[2])), line, walls)
    if not cells:
        raise not_a_maze()
    rows, columns = (max(axis) for axis in zip(*cells, strict=True))
    maze = cells.maze(columns, rows, lambda column, row: (row + 1, column + 1))
    if len(cells) == 1:
        return LoadedMaze(maze)
    note = Text("As in pyamaze, the start is the bottom-right cell and the exit the top-left one.")
    return LoadedMaze(maze.with_ends((maze.width - 2, 1), [(1, maze.height - 2)]), (note,))


def _is_header(line: FileLine) -> bool:
    return {*_fields(line)} >= {*_COLUMNS[:-1]}


def _fields(line: FileLine) -> list[str]:
    """Split the header or a cell's line into fields, with “cell” in place of the cell's name."""
    text = _NAME.sub("cell", line.text[:400].lower().replace('"', ""))
    return re.split(r" *[,;\t] *| +", text.strip(" ")) if "cell" in text else []


def _walls(line: FileLine, names: list[str]) -> list[bool]:
    """Return whether the north, east, south and west are walls, or nothing if a value is wrong."""
    fields = _fields(line)
    values = dict(zip(names, fields, strict=False))
    is_whole = values.get("cell") == "cell" and not any(fields[len(names) :])
    sides = [values.get(side, "") for side in "nesw"]
    return [_IS_WALL[side] for side in sides] if is_whole and _IS_WALL.keys() >= {*sides} else []
