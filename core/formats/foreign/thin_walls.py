"""Thin-wall drawings: `+--+` or micromouse `o---o`. W x H cells become (2W+1) x (2H+1) tiles."""

import math
import re

import numpy as np

from core.errors import FormatError
from core.formats.character_grid import CharacterGrid
from core.formats.ends import with_inferred_ends
from core.formats.lines import (
    HEAD_LINES,
    FileLine,
    check_last_row,
    check_widths,
    dedent,
    filled,
    not_a_maze,
    trim,
)
from core.formats.reader_types import LoadedMaze
from core.formats.symbol_meanings import SymbolMeanings
from core.formats.text_guess import TextGuess
from core.maze import Maze, Tile
from core.shapes import check_size
from core.structures.arrays import Codes
from core.text import Text

_WALL = 7  # above every tile code, so that a wall wins when the characters of a cell are merged
_MAX_PITCH = 8

_POST_ROW = re.compile(r"\s*[+o](?:[-–—]|[^-+o|]{1,7}[-+o]).*", re.IGNORECASE)
_WALLS = re.compile(r"[+o] ?[-–—]+ ?[+o]", re.IGNORECASE)
_CELLS = re.compile(r"\|[^|]* [^|]*\||^\s*\|.\|")
_LONG_DASH = re.compile("[–—]")  # what a word processor makes of “--”
_WORD = re.compile(r"[^\W\d_]{3}")
_POST = re.compile("[+oO]")


def recognises(head: list[FileLine], guess: TextGuess) -> bool:
    """Whether most lines are posts and walls. A title can look like anything."""
    rows = trim(head, _is_row)
    has_walls = any(_WALLS.search(row.text, 0, 200) for row in rows)
    has_bars = any("|" in row.text for row in rows) or all("+" in row.text for row in rows)
    is_drawing = has_walls and has_bars and 2 * sum(map(_is_row, rows)) > len(rows)
    is_in_a_grid = any(row.text.count("#") > 2 for row in rows)
    return is_drawing and not is_in_a_grid and not guess.given.keys() & set("+-|")


def read(lines: list[FileLine], guess: TextGuess) -> LoadedMaze:
    lines = dedent(guess.take(trim(lines, _is_row)))
    for line in lines[:HEAD_LINES]:
        if dash := _LONG_DASH.search(line.text):
            raise line.unexpected(dash.start())
    pitch = _pitch(lines)
    rows = _alternating(lines, pitch)
    columns = (max(rows[0].width, rows[-1].width) - 1) // pitch
    width = columns * pitch + 1
    check_size(2 * columns + 1, len(rows))
    check_widths(rows, width, may_be_short=True)
    check_last_row(rows[-1], width)

    # An `o` is a post only where posts stand: in a cell it is a mark.
    rows[::2] = [
        row._replace(text=_POST.sub("+", row.text)) if "o" in row.text.lower() else row
        for row in rows[::2]
    ]
    characters = CharacterGrid(rows, width)
    # A row that has slipped by one character would lose its walls.
    misplaced = characters.translate({"+": 1, "|": 1}) == 1
    misplaced[:, ::pitch] = False
    characters.refuse_any(misplaced, Text("This wall is not in line with the posts."))
    meanings = SymbolMeanings(characters, guess)
    meanings.assume("+-|", Tile.WALL)
    meanings.assume(" .*", Tile.FLOOR)
    meanings.assume_marks()
    drawing = characters.decode({each: kind or _WALL for each, kind in meanings.settle().items()})
    guess.symbols = [symbol for symbol in guess.symbols if symbol.character not in "+-| "]

    codes = _merged(drawing, pitch)
    maze = Maze.from_grid((codes * (codes < _WALL))[::-1])
    if meanings.costs:
        priced = _merged(characters.translate(dict.fromkeys(meanings.costs, 1)), pitch, np.add)
        if priced.max() > 1:
            y, x = np.argwhere(priced > 1)[0].tolist()
            raise rows[y].error(x // 2 * pitch + 1, Text("A cell takes one symbol with a cost."))
        costs = _merged(characters.translate(meanings.costs), pitch)
        maze = maze.with_costs(np.where(priced, costs, 1)[::-1])
    return with_inferred_ends(maze, *meanings.notes, micromouse=True)


def _merged(drawing: Codes, pitch: int, merge: np.ufunc = np.maximum) -> Codes:
    """Merge the characters between two posts into one tile."""
    tiles = np.zeros((len(drawing), 2 * (len(drawing.T) // pitch) + 1), np.uint8)
    tiles[:, ::2] = drawing[:, ::pitch]
    for offset in range(1, pitch):
        merge(tiles[:, 1::2], drawing[:, offset::pitch], out=tiles[:, 1::2])
    return tiles


def _is_row(line: FileLine) -> bool:
    text = line.text[:200]
    looks_drawn = _POST_ROW.match(text) or _WALLS.search(text) or _CELLS.search(text)
    return bool(looks_drawn) and not _WORD.search(text)


def _alternating(lines: list[FileLine], pitch: int) -> list[FileLine]:
    """Return a row of posts, a row of cells, and so on to a last row of posts."""
    rows: list[FileLine] = []
    for line in filled(lines):
        has_posts = "-" in line.text or bool(_POST.search(line.text[::pitch]))
        if has_posts and len(rows) % 2 and line.number > rows[-1].number + 1:
            rows.append(FileLine(line.number - 1, ""))  # cells with no wall at all are a blank line
        if has_posts and len(rows) % 2:
            raise line.error(0, Text("A row of cells is missing above this row of walls."))
        if not has_posts and not len(rows) % 2:
            raise line.error(0, Text("A row of walls is missing above this row of cells."))
        rows.append(line)
    if len(rows) < 2:
        raise not_a_maze()
    if not len(rows) % 2:
        raise rows[-1].error(0, Text("A row of walls is missing below this row of cells."))
    return rows


def _pitch(rows: list[FileLine]) -> int:
    """Return how many characters there are from one post to the next."""
    pitch = 0
    for row in rows[:HEAD_LINES]:
        uprights = re.finditer(r"\|" if "|" in row.text else _POST, row.text)
        pitch = math.gcd(pitch, *(upright.start() for upright in uprights))
        if 2 <= pitch <= _MAX_PITCH:
            return pitch
    raise FormatError(
        "Line {line}: The posts must be evenly spaced, 2 to {limit} characters apart.",
        line=rows[0].number,
        limit=_MAX_PITCH,
    )
