"""Thin-wall drawings: `+--+` or micromouse `o---o`. W x H cells become (2W+1) x (2H+1) tiles."""

import math
import re

import numpy as np

from core.arrays import Codes
from core.errors import FormatError
from core.formats.ends import read_marks, with_inferred_ends
from core.formats.lines import OPENING, FileLine, check_width, dedent, filled, not_a_maze, trim
from core.formats.reading import Reading
from core.formats.sheet import Sheet
from core.maze import Tile, check_size
from core.text import Text

# Above every tile code, so that a wall wins when the characters of a cell are merged.
_DASH, _BAR, _POST = 7, 8, 9
_MAX_PITCH = 8

_POST_ROW = re.compile(r"\s*[+o](?:[-–—]|[ A-Z*.]+[-+o]).*", re.IGNORECASE)
_DRAWING = re.compile(r"[+o] ?[-–—]+ ?[+o]|\|[ A-Z*.]* [ A-Z*.]*\|", re.IGNORECASE)
_LONG_DASH = re.compile("[–—]")  # what a word processor makes of “--”
_WORD = re.compile(r"[^\W\d_]{3}")
_UPRIGHT = re.compile(r"[+oO|]")


def recognises(line: FileLine) -> bool:
    return bool(_DRAWING.search(line.text, 0, 200)) and not _WORD.search(line.text, 0, 200)


def read(lines: list[FileLine]) -> Reading:
    lines = dedent(trim(lines, lambda line: _is_post_row(line) or recognises(line)))
    for line in lines[:OPENING]:
        if dash := _LONG_DASH.search(line.text):
            raise line.unexpected(dash.start())
    rows = _alternating(lines)
    pitch = _pitch(rows)
    width = max(len(row.text.rstrip()) for row in (rows[0], rows[-1]))
    columns = (width - 1) // pitch
    check_size(2 * columns + 1, len(rows))
    for row in rows:
        check_width(row, columns * pitch + 1, may_be_short=True)

    sheet = Sheet(rows, columns * pitch + 1)
    marks, notes = read_marks(sheet)
    drawing = sheet.decode({" .*": Tile.FLOOR, "-": _DASH, "|": _BAR, "+O": _POST, **marks})
    _check_alignment(sheet, drawing, pitch)

    codes = np.zeros((len(rows), 2 * columns + 1), np.uint8)
    codes[:, ::2] = drawing[:, ::pitch]
    for offset in range(1, pitch):
        np.maximum(codes[:, 1::2], drawing[:, offset::pitch], out=codes[:, 1::2])
    codes *= codes < _DASH
    return with_inferred_ends(codes, notes, micromouse=True)


def _is_post_row(line: FileLine) -> bool:
    return bool(_POST_ROW.match(line.text, 0, 200)) and not _WORD.search(line.text, 0, 200)


def _alternating(lines: list[FileLine]) -> list[FileLine]:
    """A row of posts, a row of cells, and so on to a last row of posts."""
    rows: list[FileLine] = []
    for line in filled(lines):
        has_posts = any(symbol in line.text for symbol in "+-oO")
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
    """How many characters there are from one post to the next."""
    pitch = 0
    for row in rows[:OPENING]:
        pitch = math.gcd(pitch, *(post.start() for post in _UPRIGHT.finditer(row.text)))
        if 2 <= pitch <= _MAX_PITCH:
            return pitch
    raise FormatError(
        Text(
            "Line {line}: The posts must be evenly spaced, 2 to {limit} characters apart.",
            line=rows[0].number,
            limit=_MAX_PITCH,
        )
    )


def _check_alignment(sheet: Sheet, drawing: Codes, pitch: int) -> None:
    """A row that has slipped by one character would otherwise lose its walls."""
    misplaced = drawing >= _BAR
    misplaced[:, ::pitch] = False
    if misplaced.any():
        row, offset = sheet.place(int(np.argmax(misplaced)))
        raise row.error(offset, Text("This wall is not in line with the posts."))
