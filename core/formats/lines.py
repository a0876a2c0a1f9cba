"""Numbered lines, and what surrounds the rows of any format: titles, sizes and indentation."""

import re
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from core.errors import FormatError, SizeError
from core.formats.reader_types import NotAMazeError
from core.maze import MAX_COST
from core.shapes import check_size
from core.text import Text, encodable

MAX_LINES = 100_000
MAX_LINE_LENGTH = 65_536
# A title, a header and the first rows all fit in this many lines that are not blank.
HEAD_LINES = 40

_SIZE = re.compile(
    r"""[\s"]* (?:(?:width|height|largeur|hauteur) [\s:=]*)? ([-+]?[0-9]+)
        (?: [\s",;x×*]+ ([-+]?[0-9]+) )? [\s",;]*""",
    re.VERBOSE | re.IGNORECASE,
)
INFINITY = "∞"
NUMBER = re.compile(r"[-+]?(?:[0-9]+(?:[.,][0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_LEADING_ZERO = re.compile(r"[-+]?0[0-9]")  # a run of tiles, such as 0110
_ZERO = 0xF8000  # the middle of a plane that Unicode leaves to private use
_UNSEEN = {
    "\r\r\n": "\n",
    "\r\n": "\n",
    "\r": "\n",
    "\N{NO-BREAK SPACE}": " ",
    "\N{VARIATION SELECTOR-16}": "",  # follows many an emoji
}


class FileLine(NamedTuple):
    number: int
    text: str
    original: str = ""  # as it is in the file, if indentation or separators were taken out
    in_matrix: bool = False  # it is a row of a JSON matrix, and `number` counts those rows
    is_unended: bool = False  # it is the last line, and no line break follows it

    def rewritten(self, text: str) -> "FileLine":
        return self._replace(text=text, original=self.original or self.text)

    def column(self, offset: int) -> int:
        """Return the column that `text[offset]` has in the file, from 1."""
        character = self.text[offset : offset + 1].strip()
        if self.in_matrix or not (self.original and character):
            return offset + 1
        written, count = as_written(character), self.text.count(character, 0, offset + 1)
        after = self.original.split(written, count)[-1]
        return max(len(self.original) - len(after) - len(written), 0) + 1

    @property
    def width(self) -> int:
        return len(self.text.rstrip())

    @property
    def is_blank(self) -> bool:
        """Whether it is empty, or only separators, which is how a spreadsheet saves that."""
        return not self.text.strip(" \t,;")

    def error(self, offset: int, problem: Text) -> FormatError:
        where = {"line": self.number, "column": self.column(offset)}
        if self.in_matrix:
            return FormatError(
                "Row {line} of the matrix, column {column}: {problem}", **where, problem=problem
            )
        return FormatError("Line {line}, column {column}: {problem}", **where, problem=problem)

    def unexpected(self, offset: int) -> FormatError:
        character = self.text[offset]
        if character == "\N{REPLACEMENT CHARACTER}":
            return self.error(offset, Text("This character is not UTF-8. Save the file as UTF-8."))
        if character == " ":
            return self.error(offset, Text("This cell is empty."))
        problem = Text("“{character}” has no meaning here.", character=shown(character))
        return self.error(offset, problem)


def as_written(symbol: str) -> str:
    """Return a symbol as the file writes it. A number such as 255 is held as one character."""
    return str(ord(symbol) - _ZERO) if abs(ord(symbol) - _ZERO) < 10_000 else symbol


def symbol_for(text: str) -> str | None:
    """Return the one character that stands for this character or whole number."""
    if len(text) == 1:
        return text
    if not NUMBER.fullmatch(text) or _LEADING_ZERO.match(text):
        return None
    number = float(text.replace(",", "."))
    if not (number.is_integer() and abs(number) < 10_000):
        return None
    return str(int(number)) if 0 <= number <= 9 else chr(_ZERO + int(number))


# The symbol of each number that can be a cost.
COST_SYMBOLS = {str(symbol_for(str(cost))): cost for cost in range(MAX_COST + 1)}


def shown(symbol: str) -> str:
    text = as_written(symbol)
    return text if text.isprintable() else f"U+{ord(symbol):04X}"


def not_a_maze() -> FormatError:
    return NotAMazeError("This is not a maze in any known format.")


def not_one_tile(cell: str) -> Text:
    """Say why a cell for which `symbol_for` has no symbol cannot be read."""
    if NUMBER.fullmatch(cell) and not _LEADING_ZERO.match(cell):
        return Text(
            "“{cell}” cannot be a tile: costs are whole numbers from 0 to {most}.",
            cell=cell[:30],
            most=MAX_COST,
        )
    return Text("“{cell}” is more than one tile.", cell=encodable(cell[:20]))


def too_many_lines() -> SizeError:
    return SizeError("The text is past the size limit of {limit} lines.", limit=MAX_LINES)


def line_too_long() -> SizeError:
    return SizeError("A line is past the size limit of {limit} characters.", limit=MAX_LINE_LENGTH)


def check_widths(rows: list[FileLine], width: int, may_be_short: bool = False) -> None:
    for row in rows:
        if (found := row.width) > width or (found < width and not may_be_short):
            raise wrong_width(row, width)


def wrong_width(row: FileLine, expected: int) -> FormatError:
    return FormatError(
        "Line {line}: The width of this row is {found} instead of {expected}.",
        line=row.number,
        found=row.width,
        expected=expected,
    )


def check_last_row(last: FileLine, width: int) -> None:
    """Refuse a last row that stops short: to complete it with floor would open the outer wall."""
    if len(last.text) < width:
        problem = Text("The last row stops here, as if the file were cut short. Complete it.")
        raise last._replace(original="").error(len((last.original or last.text).rstrip()), problem)


def wrong_height(announced: int, found: int) -> FormatError:
    return FormatError(
        "The number of rows is wrong: {announced} announced, {found} found.",
        announced=announced,
        found=found,
    )


def split_lines(text: str) -> list[FileLine]:
    text = text.removeprefix("\N{BYTE ORDER MARK}").removesuffix("\x1a")  # DOS's end of file
    for unseen, plain in _UNSEEN.items():
        if unseen[0] in text:
            text = text.replace(unseen, plain)
    texts = text.split("\n", MAX_LINES + 1)
    if is_ended := not texts[-1]:
        texts.pop()
    if len(texts) > MAX_LINES:
        raise too_many_lines()
    if any(len(text) > MAX_LINE_LENGTH for text in texts):
        raise line_too_long()
    lines = [FileLine(number, text) for number, text in enumerate(texts, 1)]
    return lines if is_ended else [*lines[:-1], lines[-1]._replace(is_unended=True)]


def filled(lines: list[FileLine]) -> list[FileLine]:
    return [line for line in lines if not line.is_blank]


def head_of(lines: list[FileLine]) -> list[FileLine]:
    return list(islice((line for line in lines if not line.is_blank), HEAD_LINES))


def widest(lines: list[FileLine]) -> int:
    return max((line.width for line in lines), default=0)


def trim(lines: list[FileLine], is_row: Callable[[FileLine], object]) -> list[FileLine]:
    """Keep the lines from the first row to the last, without a title or remarks."""
    first = next((at for at, line in enumerate(lines) if is_row(line)), len(lines))
    last = next((at for at in reversed(range(first, len(lines))) if is_row(lines[at])), -1)
    return lines[first : last + 1]


def dedent(lines: list[FileLine]) -> list[FileLine]:
    if any(row.text[:1].strip() and not row.is_blank for row in lines[:HEAD_LINES]):
        return lines
    indent = min((len(row.text) - len(row.text.lstrip()) for row in filled(lines)), default=0)
    return [row.rewritten(row.text[indent:]) for row in lines] if indent else lines


def sizes_in(line: FileLine) -> list[int]:
    """Return the one or two numbers that the line holds, if that is all it holds."""
    match = _SIZE.fullmatch(line.text) if len(line.text.strip()) <= 40 else None
    return [int(size) for size in match.groups() if size] if match else []


def split_header(
    lines: list[FileLine], has_words: Callable[[FileLine], bool], is_row: Callable[[FileLine], bool]
) -> tuple[list[int], list[FileLine]]:
    """Return the width and the height, if they stand above the rows, and the lines below."""
    head = head_of(lines)
    rows = [line.text.strip() for line in head if not has_words(line)]
    # Above a matrix, a size differs from a row in being shorter.
    is_size_alone = sum(len(sizes_in(line)) or 3 for line in head) <= 2
    last = "" if is_size_alone else max(rows[2:][-3:] or rows[-1:], key=len, default="")
    is_matrix = any(map(str.isdigit, last))
    cells = len(last.split())
    # Spaces that are floor, and not between numbers, leave rows with unequal numbers of words.
    is_spaced = len({len(row.split()) for row in rows[2:-1]} | {cells}) == 1
    above = []
    for line in head:
        text = line.text.strip(" \t,;")
        is_short = 2 * len(text) <= len(last) or (is_spaced and len(text.split()) < cells)
        if sizes_in(line) and (is_short or not is_matrix):
            above.append(line)
        elif is_row(line):
            break
    # A title may be a number too, so the size is the last two.
    header = above[-1:] if above and len(sizes_in(above[-1])) == 2 else above[-2:]
    sizes = [size for line in header for size in sizes_in(line)][-2:]
    if len(sizes) == 1:
        sizes = sizes * 2 if is_matrix else []
    if not sizes:
        return [], lines
    check_size(*sizes)
    body = dedent([*header, *lines[lines.index(header[-1]) + 1 :]])[len(header) :]
    repeated = [line.text.strip() for line in header if not is_matrix]  # above a solution
    return sizes, [line for line in body if line.text[:40].strip() not in repeated]
