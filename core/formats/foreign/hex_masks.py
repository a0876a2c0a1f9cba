"""Hexadecimal wall masks: a digit a cell, the sum of its walls (north 1, east 2, south 4, west 8).

Below them may come the entry and the exit, as `x,y` from the top left, and a path in N, E, S, W.
"""

import re
from string import hexdigits

import numpy as np

from core.formats.character_grid import CharacterGrid
from core.formats.ends import with_inferred_ends
from core.formats.foreign.cells import disagreements, tiles_of
from core.formats.lines import FileLine, check_widths, filled, trim
from core.formats.reader_types import LoadedMaze
from core.formats.text_guess import TextGuess
from core.maze import Maze
from core.shapes import Heading, Position, check_size
from core.text import Text

_VALUES = {digit: int(digit, 16) for digit in hexdigits}
_WITHOUT_GAPS = str.maketrans("", "", ' \t,;"')
_END = re.compile(r'[\s"(]*([0-9]{1,9}) *[,;] *([0-9]{1,9})[\s,;")]*')
_SAMPLE = 200  # cells of a row


def recognises(head: list[FileLine], guess: TextGuess) -> bool:
    """Whether the digits close their outline and agree with their neighbours, as masks do."""
    rows, ends = _split(head)
    rows = [row for row in rows if not row.text.strip(hexdigits) and row.width == rows[0].width]
    if len(rows) + len(ends) < max(2, len(head) / 3) or not rows or guess.given.keys() - set("01"):
        return False
    masks = CharacterGrid(rows, min(len(rows[0].text), _SAMPLE)).translate(_VALUES)
    closed = np.count_nonzero(masks[0] & 1 << int(Heading.NORTH))
    closed += np.count_nonzero(masks[:, 0] & 1 << int(Heading.WEST))
    faults = sum(map(np.count_nonzero, disagreements(masks)))
    is_varied = len(set(masks.flat)) > 2 and (masks.size > 4 or ends)
    return bool(is_varied and closed >= 0.7 * sum(masks.shape) and faults <= masks.size // 8)


def read(lines: list[FileLine], guess: TextGuess) -> LoadedMaze:
    rows, below = _split(filled(lines))
    guess.take([*rows, *below])
    width = len(rows[0].text)
    check_size(2 * width + 1, 2 * len(rows) + 1)
    check_widths(rows, width)
    characters = CharacterGrid(rows, width)
    characters.check_symbols(_VALUES)
    maze = tiles_of(characters.translate(_VALUES), lambda x, y: (rows[y], x, (x, y)))
    ends = [_tile_named(line, maze) for line in below]
    if not ends:
        return with_inferred_ends(maze)
    if len(ends) != 2 or ends[0] == ends[1]:
        raise below[-1].error(0, Text("The entry and the exit must be two different cells."))
    return LoadedMaze(maze.with_ends(ends[0], ends[1:]))


def _split(lines: list[FileLine]) -> tuple[list[FileLine], list[FileLine]]:
    """Return the rows, one character a cell, and the lines of the ends."""
    ends = [line for line in lines[1:] if _END.fullmatch(line.text)]
    above = lines[: lines.index(ends[0])] if ends else lines
    rows = (line.rewritten(line.text.translate(_WITHOUT_GAPS)) for line in trim(above, _is_row))
    return list(rows), ends


def _is_row(line: FileLine) -> bool:
    """Whether the line is mostly hexadecimal digits, which allows for a typing mistake."""
    cells = line.text.strip()[:_SAMPLE].translate(_WITHOUT_GAPS)
    return 4 * sum(cell in hexdigits for cell in cells) >= 3 * len(cells) > 0


def _tile_named(line: FileLine, maze: Maze) -> Position:
    x, y = map(int, re.findall("[0-9]+", line.text))
    if 2 * x + 1 >= maze.width or 2 * y + 1 >= maze.height:
        raise line.error(0, Text("({x}, {y}) is outside the maze.", x=x, y=y))
    return 2 * x + 1, maze.height - 2 - 2 * y
