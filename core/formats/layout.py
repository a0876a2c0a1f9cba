"""Which lines of a character grid are its rows.

The difficulty is that a blank line may be a row of floor, or nothing at all.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from core.errors import FormatError
from core.formats.lines import (
    FileLine,
    Header,
    check_width,
    dedent,
    not_a_maze,
    sizes_in,
    trim,
    wrong_height,
)
from core.formats.separators import unseparated
from core.formats.surroundings import check_edges, drawn_rows, without_rules
from core.formats.symbols import PATH, SOLID, SPECIALS, WALL
from core.formats.writing import BLOCK
from core.maze import check_size
from core.text import Text


class Layout(NamedTuple):
    rows: list[FileLine]
    solved_rows: list[FileLine]  # the same maze again below, in a saved solution
    width: int


def announced(header: Header) -> Layout:
    """The rows below a header, whose height tells what the blank lines are."""
    width, height = header.width, header.height
    body = unseparated([line for line in header.body if not sizes_in(line)], width)
    drawn = drawn_rows(body)
    if any(len(row.text.rstrip()) > width for row in without_rules(drawn)):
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


def measured(lines: list[FileLine]) -> Layout:
    """The rows of a grid with no header, which only its outline can measure."""
    lines = unseparated(lines)
    drawn = without_rules(drawn_rows(lines))
    if not drawn:
        raise not_a_maze()
    rows = dedent(drawn)
    if not _has_left_wall(rows):
        rows = _with_floor_rows(lines, drawn)
    solved_rows: list[FileLine] = []
    half = len(rows) // 2
    if half > 1 and len(rows) == 2 * half and _are_apart(rows[half - 1], rows[half]):
        halves = zip(rows[:half], rows[half:], strict=True)
        if all(_outline(row) == _outline(again) for row, again in halves):
            rows, solved_rows = rows[:half], rows[half:]
    _check_one_maze(rows)
    width = max(len(row.text.rstrip()) for row in rows)
    if _has_left_wall(rows) and all(SOLID.fullmatch(rows[at].text.rstrip()) for at in (0, -1)):
        width = max(len(rows[at].text.rstrip()) for at in (0, -1))
    check_size(width, len(rows))
    check_edges(rows)
    _check_widths(rows, width)
    return Layout(rows, solved_rows, width)


def _candidates(
    body: list[FileLine], drawn: list[FileLine], width: int, height: int
) -> Iterator[list[FileLine]]:
    """The ways to take the blank lines, the most certain first."""
    numbers = {row.number for row in drawn}
    yield [line for line in body if line.number in numbers or _is_floor_row(line, width)]
    yield drawn
    yield without_rules(drawn)
    if not (len(drawn) > 2 and _has_left_wall(drawn) and SOLID.fullmatch(drawn[0].text.rstrip())):
        yield body  # rows of floor whose spaces were stripped
        yield trim(body, lambda line: line.number in numbers)


def _with_floor_rows(lines: list[FileLine], drawn: list[FileLine]) -> list[FileLine]:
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


def _has_left_wall(rows: list[FileLine]) -> bool:
    """Whether every row starts with a wall, but for a few ways in and out."""
    open_rows = sum(not WALL.match(row.text) for row in rows)
    return open_rows <= min(2 + len(rows) // 10, (len(rows) - 1) // 2)


def _is_floor_row(line: FileLine, width: int) -> bool:
    return line.text.startswith(" " * width) and line.is_blank


def _are_apart(row: FileLine, next_row: FileLine) -> bool:
    return next_row.number > row.number + 1


def _outline(row: FileLine) -> str:
    text = row.text.replace(BLOCK, "#")
    for symbol in {*PATH, *SPECIALS}:
        text = text.replace(symbol, " ")
    return text.rstrip()


def _check_one_maze(rows: list[FileLine]) -> None:
    for row, next_row in pairwise(rows[1:-1]):
        pair = row.text.rstrip(), next_row.text.rstrip()
        if _are_apart(row, next_row) and all(SOLID.fullmatch(text) for text in pair):
            raise next_row.error(0, Text("A second maze starts here. A file can hold only one."))


def _check_widths(rows: list[FileLine], width: int) -> None:
    # Stripped spaces explain a short row, but not a frame that is too narrow all the way down.
    is_boxed = len(rows) > 2 and _has_left_wall(rows) and SOLID.fullmatch(rows[0].text)
    is_narrow = is_boxed and {len(row.text) for row in rows} == {len(rows[0].text)} != {width}
    for row in rows:
        check_width(row, width, may_be_short=not is_narrow)
