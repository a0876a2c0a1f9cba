"""Matrices of digits: our codes 0 to 6, or 0 and 1, as programs and spreadsheets write them."""

import re

import numpy as np

from core.arrays import Codes
from core.errors import AmbiguousWallsError
from core.formats.ends import borders, read_marks, with_inferred_ends
from core.formats.lines import (
    OPENING,
    FileLine,
    check_width,
    not_a_maze,
    sizes_in,
    trim,
    wrong_height,
)
from core.formats.reading import Reading
from core.formats.sheet import Sheet
from core.maze import Tile, check_size
from core.text import Text

_SEPARATORS = " \t\xa0,;|[]{}()\"'"
_NO_SEPARATORS = str.maketrans("", "", _SEPARATORS)
_SHAPE = bytes(ord(" " if chr(byte) in _SEPARATORS else "0") for byte in range(256))
_FIELD = re.compile(f"[^{re.escape(_SEPARATORS)}]+")
_ASSIGNMENT = re.compile(r"^\s*[A-Za-z][^=(]{0,60}(?:=[^\[{]{0,40}|\()(?=[\[{])")  # maze = [
_ZERO_DECIMALS = re.compile(r"(?:\.0*(?:[eE]\+00)?|[eE]\+00)(?![0-9])")
_DECIMAL_COMMA = re.compile(r"\s*[0-9],0+[;\t]")
_ZERO_DECIMALS_AFTER_COMMA = re.compile(r",0+(?![0-9])")


def recognises(line: FileLine) -> bool:
    """Whether it is mostly digits. A row with a typing mistake still is."""
    fields = _FIELD.findall(_plain(line.text[:200]))
    if len(fields) == 1:
        return sum(map(str.isdigit, fields[0])) > 0.8 * len(fields[0])
    return sum(map(str.isdigit, fields)) > len(fields) / 2


def read(lines: list[FileLine], wall_digit: int | None) -> Reading:
    lines = trim(lines, recognises)
    if sum(line.text.count("]") for line in lines if "]" in line.text) > 1:
        lines = _bracketed_rows(lines)
    lines = [line for line in lines if _FIELD.search(line.text)]
    sizes, lines = _split_header(lines)
    if not lines:
        raise not_a_maze()
    _check_not_numbered(lines)
    width = len(_digits(lines[0]).text)
    check_size(width, len(lines))
    rows = [_digits(line) for line in lines]
    for row in rows:
        check_width(row, width)
    if sizes and sizes != [len(rows), width]:
        if sizes[-1] != len(rows):
            raise wrong_height(sizes[-1], len(rows))
        check_width(rows[0], sizes[0])

    sheet = Sheet(rows, width)
    marks, notes = read_marks(sheet)
    codes = sheet.decode({str(int(tile)): tile for tile in Tile} | dict(marks))
    if wall_digit is None:
        wall_digit = _wall_digit(codes, has_our_codes=sheet.has("23456"))
    if wall_digit == 1:
        codes = codes ^ (codes <= 1)
    note = Text("The digit {digit} was read as the wall.", digit=wall_digit)
    return with_inferred_ends(codes, [note, *notes])


def _plain(text: str) -> str:
    """Without what source code and number formats add to the digits."""
    text = _ASSIGNMENT.sub("", text[:120]) + text[120:]
    if _DECIMAL_COMMA.match(text):
        text = _ZERO_DECIMALS_AFTER_COMMA.sub("", text)
    return _ZERO_DECIMALS.sub("", text) if "." in text or "+" in text else text


def _check_not_numbered(lines: list[FileLine]) -> None:
    """Row and column numbers up to 6 would pass for our codes."""
    if _count_up(_first_cells(lines[0])):
        raise lines[0].error(0, Text("These look like column numbers. Remove them."))
    if _count_up([cell for line in lines[:OPENING] for cell in _first_cells(line)[:1]]):
        raise lines[0].error(0, Text("These look like row numbers. Remove them."))


def _first_cells(line: FileLine) -> list[str]:
    fields = _FIELD.findall(_plain(line.text[:200]))[:OPENING]
    return list(fields[0]) if len(fields) == 1 else fields


def _count_up(cells: list[str]) -> bool:
    return len(cells) > 2 and any(
        cells == [str(number) for number in range(first, first + len(cells))] for first in (0, 1)
    )


def _digits(line: FileLine) -> FileLine:
    """The row as one character a tile."""
    text = _plain(line.text).strip(_SEPARATORS)
    digits = text[::2]
    # Nearly always one separator stands between the digits, and slicing is enough.
    if not (digits.isascii() and digits.encode().isdigit() and _is_one_separator(text[1::2])):
        digits = text.translate(_NO_SEPARATORS)
        if len(digits) < len(text):
            _check_cells(line, text)
    return line.rewritten(digits)


def _is_one_separator(text: str) -> bool:
    return text[:1] in _SEPARATORS and text == text[:1] * len(text)


def _check_cells(line: FileLine, text: str) -> None:
    """Between separators there is exactly one character."""
    shape = text.encode("ascii", "replace").translate(_SHAPE)
    if b"00" in shape:
        cell = next((field for field in _FIELD.findall(text) if len(field) > 1), None)
        if cell:
            problem = Text("“{cell}” is not a digit from 0 to 6.", cell=cell[:20])
            raise line.error(max(line.text.find(cell), 0), problem)
    for empty in ",,", ";;":
        if empty in text:
            raise line.error(line.text.find(empty) + 1, Text("This cell is empty."))


def _bracketed_rows(lines: list[FileLine]) -> list[FileLine]:
    """In a list of lists a row ends at its bracket, however the lines are broken."""
    first = next((at for at, line in enumerate(lines) if "[" in line.text), 0)
    rows = lines[:first]
    pieces: list[str] = []
    for line in lines[first:]:
        *closed, rest = _plain(line.text).split("]")
        for text in closed:
            rows.append(line.rewritten(" ".join([*pieces, text])))
            pieces = []
        pieces.append(rest)
    return [*rows, lines[-1].rewritten(" ".join(pieces))]


def _split_header(lines: list[FileLine]) -> tuple[list[int], list[FileLine]]:
    """One or two sizes may come first. They differ from a row in being shorter."""
    sizes: list[int] = []
    for at, line in enumerate(lines[:3]):
        found = sizes_in(line)
        is_short = len(_FIELD.findall(line.text)) < len(_FIELD.findall(lines[-1].text)) or (
            2 * len(line.text.strip()) <= len(lines[-1].text.strip())
        )
        if not (found and is_short) or len(sizes + found) > 2:
            if sizes:
                check_size(sizes[0], sizes[-1])
            return sizes, lines[at:]
        sizes += found
    return sizes, []


def _wall_digit(codes: Codes, has_our_codes: bool) -> int:
    frame, inside = _frame_digit(codes), codes[1:-1, 1:-1]
    if has_our_codes:
        # Many programs number their ends 2 and 3 as we do, but write their walls as 1.
        if frame != 1 or codes.max() > Tile.EXIT:
            return 0
    # When the outline's digit fills the inside too, it may well be open ground round obstacles.
    elif frame is not None and np.count_nonzero(inside == frame) <= 0.7 * inside.size:
        return frame
    raise AmbiguousWallsError(Text("Nothing shows whether the walls are the 0s or the 1s."))


def _frame_digit(codes: Codes) -> int | None:
    """The digit that holds the four corners and all the outline, but for a few gaps."""
    digit = int(codes[0, 0])
    sides = borders(codes == digit)
    has_corners = all(side[0] and side[-1] for side in sides)
    outline = np.concatenate(sides)
    gaps = np.count_nonzero(~outline)
    is_frame = has_corners and min(codes.shape) >= 3 and gaps <= max(2, len(outline) // 10)
    return digit if is_frame and digit <= 1 else None
