"""Numbered lines, and what surrounds the rows of any format: titles, sizes and indentation."""

import re
from collections.abc import Callable
from typing import NamedTuple

from core.errors import FormatError, SizeError
from core.maze import check_size
from core.text import Text

MAX_LINES = 100_000
MAX_LINE_LENGTH = 65_536
# A title, a header and the first rows all fit in this many lines that are not blank.
OPENING = 40

_SIZE = re.compile(
    r"""[\s"]* (?:(?:width|height|largeur|hauteur) [\s:=]*)? ([-+]?[0-9]+)
        (?: [\s",;x×*]+ ([-+]?[0-9]+) )? [\s",;]*""",
    re.VERBOSE | re.IGNORECASE,
)


class FileLine(NamedTuple):
    number: int
    text: str
    original: str = ""  # as it is in the file, if indentation or separators were taken out

    def rewritten(self, text: str) -> "FileLine":
        return FileLine(self.number, text, self.original or self.text)

    def column(self, offset: int) -> int:
        """Where `text[offset]` is in the file: the same occurrence of the same character."""
        character = self.text[offset : offset + 1].strip()
        if not (self.original and character):
            return offset + 1
        after = self.original.split(character, self.text.count(character, 0, offset + 1))[-1]
        return len(self.original) - len(after)

    @property
    def is_blank(self) -> bool:
        """Spreadsheets save an empty row as its separators."""
        return not self.text.strip(" \t\xa0,;")

    def error(self, offset: int, problem: Text) -> FormatError:
        return FormatError(
            Text(
                "Line {line}, column {column}: {problem}",
                line=self.number,
                column=self.column(offset),
                problem=problem,
            )
        )

    def unexpected(self, offset: int) -> FormatError:
        character = self.text[offset]
        if character == "\N{REPLACEMENT CHARACTER}":
            return self.error(offset, Text("This character is not UTF-8. Save the file as UTF-8."))
        shown = character if character.isprintable() else f"U+{ord(character):04X}"
        return self.error(offset, Text("“{character}” has no meaning here.", character=shown))


class Header(NamedTuple):
    width: int
    height: int
    title: list[FileLine]
    body: list[FileLine]


def not_a_maze() -> FormatError:
    return FormatError(Text("This is not a maze in any known format."))


def too_many_lines() -> SizeError:
    return SizeError(Text("The text is past the size limit of {limit} lines.", limit=MAX_LINES))


def line_too_long() -> SizeError:
    return SizeError(
        Text("A line is past the size limit of {limit} characters.", limit=MAX_LINE_LENGTH)
    )


def check_width(row: FileLine, width: int, may_be_short: bool = False) -> None:
    found = len(row.text.rstrip())
    if found > width or (found < width and not may_be_short):
        raise FormatError(
            Text(
                "Line {line}: The width of this row is {found} instead of {expected}.",
                line=row.number,
                found=found,
                expected=width,
            )
        )


def wrong_height(announced: int, found: int) -> FormatError:
    return FormatError(
        Text(
            "The number of rows is wrong: {announced} announced, {found} found.",
            announced=announced,
            found=found,
        )
    )


def split_lines(text: str) -> list[FileLine]:
    text = text.removeprefix("\N{BYTE ORDER MARK}").removesuffix("\x1a")  # DOS's end of file
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    texts = text.split("\n", MAX_LINES + 1)
    if not texts[-1]:
        texts.pop()
    if len(texts) > MAX_LINES:
        raise too_many_lines()
    if any(len(text) > MAX_LINE_LENGTH for text in texts):
        raise line_too_long()
    return [FileLine(number, text) for number, text in enumerate(texts, 1)]


def filled(lines: list[FileLine]) -> list[FileLine]:
    return [line for line in lines if not line.is_blank]


def trim(lines: list[FileLine], is_row: Callable[[FileLine], object]) -> list[FileLine]:
    """From the first row to the last, without the title above and the remarks below."""
    first = next((at for at, line in enumerate(lines) if is_row(line)), len(lines))
    last = next((at for at in reversed(range(first, len(lines))) if is_row(lines[at])), -1)
    return lines[first : last + 1]


def dedent(lines: list[FileLine]) -> list[FileLine]:
    indent = min((len(row.text) - len(row.text.lstrip()) for row in filled(lines)), default=0)
    return [row.rewritten(row.text[indent:]) for row in lines] if indent else lines


def sizes_in(line: FileLine) -> list[int]:
    """The one or two numbers that the line holds, if that is all it holds."""
    match = _SIZE.fullmatch(line.text) if len(line.text.strip()) <= 40 else None
    return [int(size) for size in match.groups() if size] if match else []


def find_header(lines: list[FileLine], is_row: Callable[[FileLine], object]) -> Header | None:
    """The width and height above the first row, on one line or two, and within the limit."""
    above: list[FileLine] = []
    for line in filled(lines)[:OPENING]:
        if sizes_in(line):
            above.append(line)
        elif above and is_row(line):
            break
    # A title may be a number too, so the header is the last two.
    header = above[-1:] if above and len(sizes_in(above[-1])) == 2 else above[-2:]
    sizes = [size for line in header for size in sizes_in(line)]
    if len(sizes) != 2:
        return None
    width, height = sizes
    check_size(width, height)
    first, last = (lines.index(line) for line in (header[0], header[-1]))
    return Header(width, height, filled(lines[:first]), lines[last + 1 :])
