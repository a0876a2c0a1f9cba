"""Underscore drawings: a top line, then two characters a cell, its wall below and on its right."""

import re

import numpy as np

from core.formats.character_grid import CharacterGrid
from core.formats.ends import with_inferred_ends
from core.formats.lines import FileLine, check_last_row, check_widths, dedent, filled, trim
from core.formats.reader_types import LoadedMaze
from core.formats.text_guess import TextGuess
from core.maze import Maze, Tile
from core.shapes import check_size
from core.text import Text


def recognises(head: list[FileLine], guess: TextGuess) -> bool:
    rows = trim(head, _is_row)
    is_drawing = 2 * sum(map(_is_row, rows)) > len(rows) > 1 and "|" not in rows[0].text
    has_both = all(any(symbol in row.text for row in rows[1:]) for symbol in "_|")
    return is_drawing and has_both and not guess.given.keys() & set("_|")


def read(lines: list[FileLine], guess: TextGuess) -> LoadedMaze:
    rows = guess.take(filled(trim(lines, _is_row)))
    while "|" not in rows[1].text and len(rows) > 2:  # a rule above the top line
        rows = rows[1:]
    top, *rows = dedent(rows)
    width = max(row.width for row in rows) | 1
    if top.text.startswith("_") and top.width == width - 2:
        top = top.rewritten(" " + top.text)  # pasting drops the space that opens a text
    check_size(width, 2 * len(rows) + 1)
    check_widths([top], width, may_be_short=True)
    check_last_row(rows[-1], width - 1)  # the exit may be on its right
    characters = CharacterGrid([top, *rows], width)
    floor, low, upright = 0, 1, 7  # none is the code of a start
    drawing = characters.decode({" ": floor, ".": floor, "_": low, "|": upright})
    misplaced = drawing == upright
    misplaced[1:, ::2] = False
    characters.refuse_any(misplaced, Text("This wall is not between two cells."))
    codes = np.zeros((2 * len(rows) + 1, width), np.uint8)
    codes[1::2, 1::2] = Tile.FLOOR
    codes[::2, 1::2] = drawing[:, 1::2] != low
    codes[1::2, ::2] = drawing[1:, ::2] != upright
    return with_inferred_ends(Maze.from_grid(codes[::-1]))


def _is_row(line: FileLine) -> bool:
    """Whether the line is mostly bars and underscores, which allows for a typing mistake."""
    text = line.text.strip()[:200]
    return 4 * len(re.findall("[ _|.]", text)) > 3 * len(text) and bool(re.search("[_|]", text))
