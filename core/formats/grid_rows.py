"""Find the rows of a grid in a text, without titles, brackets, quotes or separators.

A line is left out without a doubt only if it is words, or if a size or an outer wall excludes it.
"""

import re
from collections import Counter
from collections.abc import Container
from functools import lru_cache
from itertools import pairwise

from core.errors import FormatError
from core.formats.lines import (
    HEAD_LINES,
    INFINITY,
    NUMBER,
    FileLine,
    check_widths,
    dedent,
    filled,
    head_of,
    not_a_maze,
    not_one_tile,
    split_header,
    symbol_for,
    trim,
    widest,
    wrong_height,
)
from core.formats.notation import STROKES, Notation, frame_of
from core.formats.text_guess import TextGuess
from core.shapes import check_size
from core.text import Text

Rows = list[FileLine]
_APART = Text("The spaces may be floor, or may only keep the tiles apart.")

_OPEN, _CLOSE = re.compile(r"[\[{(]"), re.compile(r"[\]})]")
_LIST_OF_LISTS = re.compile(r"""[\[{(]\s*[\[{(] *[-\w"'∞]|(?:^ *[\[{(] *[-\w"'∞].*\n){2}""", re.M)
_STRING = re.compile(r"""(?:\w+ ?= ?)?[\s\[({]*["']([^"']+)["'][\s,;\])}]*""")
_INFINITY = re.compile(
    r"""(?<![^\s,;|"'\[({]) (?: float\(["']inf["']\) | (?:np\.|numpy\.|math\.)?inf(?:inity)? )
        (?![^\s,;|"'\])}])""",
    re.IGNORECASE | re.VERBOSE,
)


class GridRows:
    """Finds the `rows` of a grid and their `width`.

    `body` is the lines below any size, and `drawn` those of them that are not words.
    """

    width = 0
    spaces_doubt: Text | None = None

    def __init__(self, lines: Rows, guess: TextGuess) -> None:
        self.solved: Rows = []  # the same maze again below, in a saved solution
        self.size: list[int] = []
        if lines[0].in_matrix:  # JSON leaves no doubt about its rows
            self.rows, self.width = lines, len(lines[0].text)
            return
        lines, given = _unwrapped([_with_infinity_signs(line) for line in lines]), guess.given
        self.guess, self.may_trim = guess, not guess.answers.lines
        self.notation = notation = Notation(head_of(lines), given)
        self.size, self.body = split_header(lines, notation.has_words, notation.is_row)
        self.drawn = self.rows = filled(self.body)
        if self.may_trim:
            fitting = {line.width for line in self.drawn[:HEAD_LINES] if notation.is_row(line)}
            self.drawn = trim(self.drawn, lambda r: r.width in fitting or not notation.has_words(r))
            self.rows = trim(self.drawn, lambda row: not notation.is_ornament(row))
        if self.rows and (separator := _separator_of(self.rows, notation.floors, given)):
            self.rows = guess.take(trim(self.rows, lambda row: separator in row.text.strip()))
            self._rewrite([_unseparated(row, separator) for row in self.rows])
        try:
            if self.size:
                self._fit(*self.size)
                return
        except FormatError as error:
            if not (self.rows and self.may_trim):
                raise
            self.size = []
            guess.doubt_span(error.text)
        self._measure()

    def _rewrite(self, rows: Rows) -> None:
        new = dict(zip(self.rows, rows, strict=True))
        self.drawn, self.body = ([new.get(r, r) for r in part] for part in (self.drawn, self.body))
        self.rows = rows

    def _fit(self, width: int, height: int) -> None:
        """Choose the rows that have the announced size, among blank lines and ornaments."""
        if any(len(row.text) > width for row in self.rows):
            inked = widest(flush := dedent(self.rows))
            closed, strays = _closed_up(flush if inked > 2 * width - 2 else self.rows)
            if not strays and inked > width:
                self._rewrite(closed)
            elif not strays:
                self.spaces_doubt = _APART
        is_framed, drawn = frame_of(self.rows), self.drawn
        is_walled = len(self.rows) > 3 and all(row.text[0] == row.text[-1] == "#" for row in drawn)
        ways = [self._with_floor_rows(width), drawn]
        ways.append(self.rows if is_framed or is_walled else self.body)
        ways = [w[:height] + w[height + 1 :] if _has_gap(w, height) else w for w in ways]
        ways = [way for way in ways if len(way) == height or _are_two(way, height)]
        if not ways and [row.width for row in dedent(self.rows)] == [height] * width:
            ways, width, height = [self.rows], height, width  # “rows columns”, as in contests
        if not ways:
            raise wrong_height(height, len(self.rows or self.drawn))
        # A solution whose rows of floor were stripped may have as many rows left as its maze.
        rows = next((way for way in ways if _is_solution(way, height)), ways[0])
        if any(len(row.text) > width for row in rows) and dedent(rows) != rows:
            rows = dedent(rows)
            check_widths([max(rows, key=lambda row: row.width)], width)
        is_narrow = is_framed and max(len(row.text) for row in rows) < width
        check_widths(rows, width, may_be_short=not is_narrow)
        self.rows, self.solved, self.width = rows[:height], rows[height:], width

    def _with_floor_rows(self, width: int) -> Rows:
        """Return the drawn lines, and the blank ones that are wide enough to be rows of floor."""
        if len(self.drawn) == len(self.body):  # as is usual, and a set of long rows is slow to make
            return self.body
        drawn = set(self.drawn)
        return [line for line in self.body if line in drawn or _is_floor_row(line, width)]

    def _measure(self) -> None:
        """Find the rows when no size is given, from an outer wall or a floor that is not spaces."""
        head = self.rows[:HEAD_LINES]
        if 2 * sum(map(self.notation.is_foreign, head)) >= len(head):
            raise not_a_maze()
        is_framed = frame_of(self.rows) and _is_solid(self.rows[0])
        if not is_framed and widest(dedent(self.rows)) + len(self.rows) > 4:
            self._close_up()
        rows, half = self.rows, len(self.rows) // 2
        if _is_solution(rows, half):
            rows, self.solved = rows[:half], rows[half:]
        spaces_are_floor = any(" " in row.text.strip() for row in rows) or not any(
            symbol in row.text for row in rows for symbol in self.notation.floors
        )
        rows = self._first_maze(rows) if self.may_trim else rows
        [(usual_width, _)] = Counter(row.width for row in rows).most_common(1)
        if self.may_trim:
            even = trim(rows, lambda row: row.width == usual_width)
            rows = even if frame_of(even) or not spaces_are_floor else rows
        is_framed = bool(frame_of(rows))
        self._account_for_others(rows, is_framed, spaces_are_floor)
        if spaces_are_floor and not is_framed:
            self._take_blanks(rows)
        else:
            inside = trim(self.body, {rows[0], rows[-1]}.__contains__)
            rows = [
                r for r in inside if not r.is_blank or (is_framed and _is_floor_row(r, usual_width))
            ]
            self.rows, self.solved = dedent(self.guess.take(rows)), dedent(self.solved)
            self.width = widest([self.rows[0], self.rows[-1]])
        check_size(self.width, len(self.rows))
        check_widths(self.rows, self.width, may_be_short=spaces_are_floor)

    def _close_up(self) -> None:
        """Remove the spaces between tiles, if the outer wall is whole without them."""
        closed, strays = _closed_up(dedent(self.rows))
        # A line that is out of step may be a title, above a grid that ends in a wall.
        may_have_title = min(len(closed), widest(closed)) > 2 and _is_solid(closed[-1])
        if frame_of(closed) and not strays:
            self._rewrite(closed)
        elif not strays or (len(strays) == 1 and may_have_title):
            self.spaces_doubt = _APART

    def _first_maze(self, rows: Rows) -> Rows:
        """Keep the rows down to a whole outer wall, if an empty line or words follow it."""
        breaks = (
            at
            for at, (row, below) in enumerate(pairwise(rows[:-1]), 1)
            if _is_solid(row)
            if (_apart(row, below) and _is_solid(below)) or self.notation.is_foreign(below)
        )
        if not frame_of(first := rows[: next(breaks, 0)]):
            return rows
        second = rows[len(first)].number
        self.guess.doubt_span(Text("A second maze starts on line {at}.", at=second))
        return first

    def _account_for_others(self, rows: Rows, is_framed: bool, spaces_are_floor: bool) -> None:
        taken, width = {*rows, *self.solved}, len((rows[0].original or rows[0].text).rstrip())
        others = [line for line in filled(self.body) if line not in taken]
        if is_framed or len(others) <= max(len(rows), 2):
            others = [line for line in self.drawn if line not in taken]
        elif len(rows) < 2:
            raise not_a_maze()
        for line in others:
            may_fit = not is_framed and (spaces_are_floor or line.width == width)
            if may_fit or not self.notation.is_ornament(line):
                doubt = Text("Line {line} may or may not be a row of the maze.", line=line.number)
                self.guess.doubt_span(doubt)

    def _take_blanks(self, rows: Rows) -> None:
        """Take blank lines and margins as floor, in a grid with no outer wall, and note doubts."""
        width, taken = widest(rows), set(rows)
        above = self.solved[0].number - 1 if self.solved else self.body[-1].number + 1
        near = [r for r in self.body if r in taken or (r.is_blank and r.number < above)]
        whole = trim(near, lambda r: r in taken or _is_floor_row(r, width) or not self.may_trim)
        is_stripped, inside = not any(row.text.endswith(" ") for row in rows), set(whole)
        for line in near:
            may_be_row = line.is_blank and (is_stripped or line.text or line in inside)
            if may_be_row and not _is_floor_row(line, width):
                doubt = Text("Line {line} is empty, and may be a row of floor.", line=line.number)
                self.guess.doubt_span(doubt)
        self.rows = [r if r in taken else r.rewritten(" " * len(r.text)) for r in whole]
        self.width = max(width, min(len(row.text) for row in rows))
        if any(len(row.text) > width for row in self.rows) or dedent(rows) != rows:
            self.spaces_doubt = Text("The spaces at the side may be floor, or only a margin.")


def _is_floor_row(line: FileLine, width: int) -> bool:
    return line.text.startswith(" " * width) and line.is_blank


def _is_solid(row: FileLine) -> bool:
    return 3 * row.text.count(row.text.strip()[:1]) >= 2 * len(row.text.strip())


def _apart(row: FileLine, below: FileLine) -> bool:
    return below.number > row.number + 1


def _has_gap(rows: Rows, height: int) -> bool:
    return len(rows) == 2 * height + 1 and rows[height].is_blank


def _are_two(rows: Rows, height: int) -> bool:
    return len(rows) == 2 * height > 0 and _apart(rows[height - 1], rows[height])


def _is_solution(rows: Rows, height: int) -> bool:
    """Whether the rows are two mazes, of which only the second has a path."""
    drawn_on = (at for at, row in enumerate(rows) if any(s in row.text for s in STROKES))
    return _are_two(rows, height) and next(drawn_on, 0) >= height


def _with_infinity_signs(line: FileLine) -> FileLine:
    """Write each `inf` as one character, so that it is a tile and not a word."""
    text = line.text
    # A long row is searched far more quickly for one letter than for two.
    may_have_one = ("f" in text and "nf" in text) or ("F" in text and "NF" in text)
    return line.rewritten(_INFINITY.sub(INFINITY, text)) if may_have_one else line


def _unwrapped(lines: list[FileLine]) -> list[FileLine]:
    """Return the rows of a list of strings, or of a list of lists however its lines break."""
    head = head_of(lines)
    if sum(bool(_STRING.fullmatch(line.text)) for line in head) > 1:
        rows = [line for line in lines if line.text.strip(" \t,;[]{}()")]
        return [r.rewritten(text[1]) if (text := _STRING.fullmatch(r.text)) else r for r in rows]
    if not _LIST_OF_LISTS.search("".join(line.text[:200] + "\n" for line in head)):
        return lines
    rows = []
    pieces: list[str] = []
    for line in lines:
        for at, piece in enumerate(_CLOSE.split(line.text)):
            if at:
                rows.append(line.rewritten(" ".join(pieces).strip(" \t,")))
                pieces = []
            *before, piece = _OPEN.split(piece)
            if before:
                pieces = [piece]
            elif pieces:
                pieces.append(piece)
            else:
                rows.append(line.rewritten(piece))
    return filled([*rows, lines[-1].rewritten(" ".join(pieces))])


def _separator_of(rows: list[FileLine], floors: set[str], given: Container[str]) -> str:
    """Return what stands between the tiles. It is a space only if something else is floor."""
    texts = [row.text.strip()[:200] for row in rows[:HEAD_LINES]]
    has_floor = any(symbol in text for text in texts for symbol in floors)
    if " " not in given and _is_table_of_long_numbers(rows[:HEAD_LINES]):
        return " "
    candidates = ";\t," + "|" * (texts[0].strip("| ")[:1].isdigit())
    for separator in candidates:
        if separator not in given and 2 * sum(separator in text for text in texts) > len(texts):
            return separator
    spaced = [" " in text and all(map(_is_cell, text.split()[:8])) for text in texts]
    is_spaced = (spaced[0] or spaced[-1]) and sum(spaced) >= max(0.9 * len(texts) - 1, 2)
    return " " if has_floor and is_spaced and " " not in given else ""


def _is_cell(word: str) -> bool:
    """Whether a word is one symbol or number. A long run of digits may be a drawn wall."""
    return bool(symbol_for(word) or (NUMBER.fullmatch(word) and not word.isdigit()))


def _is_table_of_long_numbers(rows: list[FileLine]) -> bool:
    """Whether all rows have as many words, and some are numbers such as 1,5 or 99999."""
    table = [row.text.split(maxsplit=200)[:200] for row in rows]
    long = [word for word in set().union(*table) if not symbol_for(word)]
    is_table = {*map(len, table)} == {len(table[0])} != {1}
    return is_table and bool(long) and all(NUMBER.fullmatch(w) or w.lower() == "nan" for w in long)


def _unseparated(row: FileLine, separator: str) -> FileLine:
    text = row.text.strip() if separator == " " else row.text.strip(" ")
    for gap in separator, separator + " ":  # nearly always the same gap, and slicing is enough
        tiles, step = text[:: len(gap) + 1], len(gap) + 1
        gaps = (text[at::step] == each * (len(tiles) - 1) for at, each in enumerate(gap, 1))
        if all(gaps) and separator not in tiles:
            return row.rewritten(tiles)
    cells = text.split(separator.strip(" ") or None)
    if crowded := next((cell for cell in dict.fromkeys(cells) if not _tile(cell)), None):
        raise row.error(row.text.find(crowded.strip()), not_one_tile(crowded.strip()))
    return row.rewritten("".join(map(_tile, cells)))


@lru_cache(maxsize=256)
def _tile(cell: str) -> str:
    return symbol_for(cell.strip(" \t\"'") or " ") or ""


def _closed_up(rows: list[FileLine]) -> tuple[list[FileLine], list[FileLine]]:
    """Return the rows without the spaces between tiles, and those that are out of step."""
    strays = {pitch: [row for row in rows if not _is_in_line(row, pitch)] for pitch in (2, 3)}
    pitch = min(strays, key=lambda pitch: len(strays[pitch]))
    return [row.rewritten(row.text[::pitch]) for row in rows], strays[pitch]


def _is_in_line(row: FileLine, pitch: int) -> bool:
    return not any(row.text[offset::pitch].strip() for offset in range(1, pitch))
