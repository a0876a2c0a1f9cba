"""Which lines of a character grid are its rows.

The difficulty is that a blank line may be a row of floor, or nothing at all.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from core.errors import FormatError
from core.formats.ends import MARKS
from core.formats.lines import (
    OPENING,
    Header,
    Line,
    check_width,
    dedent,
    filled,
    not_a_maze,
    sizes_in,
    trim,
    wrong_height,
)
from core.formats.writing import BLOCK, STROKES
from core.maze import check_size
from core.text import Text

WALLS = "#X%@" + BLOCK
PATH = "+" + STROKES

_SYMBOL = re.compile(f"[{WALLS}{PATH}{MARKS}.·~=^]", re.IGNORECASE)
_WALL = re.compile(f"[{WALLS}]", re.IGNORECASE)
_SOLID = re.compile(f"[{WALLS}]+(?:.[{WALLS}]+)?", re.IGNORECASE)
# Two letters or digits in a row, one of which is no symbol of ours.
_WORD = re.compile(rf"[^\W_{MARKS}X][^\W_]|[^\W_][^\W_{MARKS}X]", re.IGNORECASE)


class Layout(NamedTuple):
    rows: list[Line]
    solved_rows: list[Line]  # the same maze again below, in a saved solution
    width: int


def is_row(line: Line) -> bool:
    """Whether it looks more like tiles than words. A row with a typing mistake still does."""
    text = line.text.strip()[:200]
    return bool(_SYMBOL.search(text)) and not _WORD.search(text)


def announced(header: Header) -> Layout:
    """The rows below a header, whose height tells what the blank lines are."""
    width, height = header.width, header.height
    body = _unseparated([line for line in header.body if not sizes_in(line)], width)
    drawn = _drawn_rows(body)
    if any(len(row.text.rstrip()) > width for row in drawn):
        body, drawn = dedent(body), dedent(drawn)
    for rows in _candidates(body, drawn, width, height):
        if len(rows) == 2 * height + 1 and rows[height].is_blank:
            rows = rows[:height] + rows[height + 1 :]
        is_solution = len(rows) == 2 * height and _are_apart(rows[height - 1], rows[height])
        if len(rows) == height or is_solution:
            _check_widths(rows, width)
            return Layout(rows[:height], rows[height:], width)
    if len(drawn) == width != height and all(len(row.text.rstrip()) == height for row in drawn):
        return Layout(drawn, [], height)  # “rows columns”, as in programming contests
    raise wrong_height(height, len(drawn))


def measured(lines: list[Line]) -> Layout:
    """The rows of a grid with no header, which only its outline can measure."""
    lines = _unseparated(lines)
    drawn = _drawn_rows(lines)
    if not drawn:
        raise not_a_maze()
    rows = dedent(drawn)
    if not _has_left_wall(rows):
        rows = _with_floor_rows(lines, drawn)
    solved_rows: list[Line] = []
    half = len(rows) // 2
    if half > 1 and len(rows) == 2 * half and _are_apart(rows[half - 1], rows[half]):
        halves = zip(rows[:half], rows[half:], strict=True)
        if all(_outline(row) == _outline(again) for row, again in halves):
            rows, solved_rows = rows[:half], rows[half:]
    _check_one_maze(rows)
    width = max(len(row.text.rstrip()) for row in rows)
    if _has_left_wall(rows) and all(_SOLID.fullmatch(rows[at].text.rstrip()) for at in (0, -1)):
        width = max(len(rows[at].text.rstrip()) for at in (0, -1))
    check_size(width, len(rows))
    _check_widths(rows, width)
    return Layout(rows, solved_rows, width)


def _drawn_rows(lines: list[Line]) -> list[Line]:
    """The lines that are neither blank, nor a title, nor a remark below the maze."""
    lines = filled(lines)
    widths = {len(line.text.rstrip()) for line in lines[:OPENING] if is_row(line)}
    underlines = {
        line.number
        for title, line in pairwise(lines[:10])
        if set(line.text.strip()) == {"="} and not is_row(title)
    }

    def belongs(line: Line) -> bool:
        text = line.text.rstrip()
        fits_frame = len(text) in widths and _WALL.match(text) and _WALL.match(text[-1])
        return bool(fits_frame or is_row(line)) and line.number not in underlines

    return trim(lines, belongs)


def _candidates(
    body: list[Line], drawn: list[Line], width: int, height: int
) -> Iterator[list[Line]]:
    """The ways to take the blank lines, the most certain first."""
    numbers = {row.number for row in drawn}
    yield [line for line in body if line.number in numbers or _is_floor_row(line, width)]
    yield drawn
    if not (len(drawn) > 2 and _has_left_wall(drawn) and _SOLID.fullmatch(drawn[0].text.rstrip())):
        yield body  # rows of floor whose spaces were stripped
        yield trim(body, lambda line: line.number in numbers)


def _with_floor_rows(lines: list[Line], drawn: list[Line]) -> list[Line]:
    """Without a frame or a size, only a full row of spaces is surely floor."""
    numbers = {row.number for row in drawn}
    between = trim(lines, lambda line: line.number in numbers)
    is_double_spaced = len(drawn) > 2 and all(_are_apart(*pair) for pair in pairwise(drawn))
    if not any(" " in row.text.rstrip() for row in drawn):
        return drawn
    width = max(len(row.text.rstrip()) for row in drawn)
    empty = [line for line in between if line.is_blank and not _is_floor_row(line, width)]
    if empty and not is_double_spaced:
        raise FormatError(
            Text(
                "Line {line} is empty, and may or may not be a row of floor. "
                "Remove it, or give the width and the height on the first two lines.",
                line=empty[0].number,
            )
        )
    return [line for line in lines if line.number in numbers or _is_floor_row(line, width)]


def _unseparated(lines: list[Line], width: int | None = None) -> list[Line]:
    """One character a tile, where a spreadsheet or `print(*row)` has put something between."""
    rows = [line.text.rstrip(" ") for line in filled(lines)[:OPENING] if is_row(line)]
    for separator in ",;\t":
        if rows and all(separator in row.strip() for row in (rows[0], rows[-1])):
            return [_joined(line, separator) for line in lines]
    # Spaces that are floor look the same, unless dots are the floor or the width says otherwise.
    is_spaced = any("." in row for row in rows) and not any(
        line.text[1::2].strip() for line in lines if is_row(line)
    )
    if is_spaced and (width is None or len(rows[0]) == 2 * width - 1):
        return [line.rewritten(line.text[::2]) if is_row(line) else line for line in lines]
    return lines


def _joined(line: Line, separator: str) -> Line:
    cells = [cell.strip(' "') or " " for cell in line.text.split(separator)]
    if line.is_blank or any(len(cell) > 1 for cell in cells):
        return line
    return line.rewritten("".join(cells))


def _has_left_wall(rows: list[Line]) -> bool:
    """Whether every row starts with a wall, but for a few ways in and out."""
    open_rows = sum(not _WALL.match(row.text) for row in rows)
    return open_rows <= min(2 + len(rows) // 10, (len(rows) - 1) // 2)


def _is_floor_row(line: Line, width: int) -> bool:
    return line.text.startswith(" " * width) and line.is_blank


def _are_apart(row: Line, next_row: Line) -> bool:
    return next_row.number > row.number + 1


def _outline(row: Line) -> str:
    text = row.text.replace(BLOCK, "#")
    for symbol in set(PATH + "^~="):
        text = text.replace(symbol, " ")
    return text.rstrip()


def _check_one_maze(rows: list[Line]) -> None:
    for row, next_row in pairwise(rows[1:-1]):
        pair = row.text.rstrip(), next_row.text.rstrip()
        if _are_apart(row, next_row) and all(_SOLID.fullmatch(text) for text in pair):
            raise next_row.error(0, Text("A second maze starts here. A file can hold only one."))


def _check_widths(rows: list[Line], width: int) -> None:
    # Stripped spaces explain a short row, but not a frame that is too narrow all the way down.
    is_boxed = len(rows) > 2 and _has_left_wall(rows) and _SOLID.fullmatch(rows[0].text)
    is_narrow = is_boxed and {len(row.text) for row in rows} == {len(rows[0].text)} != {width}
    for row in rows:
        check_width(row, width, may_be_short=not is_narrow)
