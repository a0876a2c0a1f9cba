"""The symbols that a grid is written in, and how its rows differ from words and ornaments."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from string import digits

from core.formats.lines import INFINITY, FileLine, as_written, dedent, widest
from core.formats.reader_types import Meaning, kind_of
from core.formats.writing import BLOCK, TILE_SYMBOLS
from core.maze import Tile

WALLS = "#X%@" + BLOCK
DOTS = ".·"
MARKS = "DSEGFABP"
SPECIALS = {TILE_SYMBOLS[kind]: kind for kind in (Tile.TRAP, Tile.DARK, Tile.SECRET)}
# What a path is drawn with, and a bit mask of the sides that each stroke joins.
STROKES = dict(zip("+│─╰╭╯╮└┌┘┐", (15, 5, 10, 3, 6, 9, 12, 3, 6, 9, 12), strict=True))

USUAL = {*WALLS, *DOTS, *MARKS, *SPECIALS, *STROKES, INFINITY}
_CELL = re.compile(r"""[^\s,;"']+""")
# Two letters in a row, one of which is no usual symbol; three different marks; a code fence.
_WORD = re.compile(
    rf"[^\W_{MARKS}X][^\W_] | [^\W_][^\W_{MARKS}X]"
    rf"| ([{MARKS}]) (?!\1) ([{MARKS}]) (?!\1|\2) [{MARKS}] | ```",
    re.IGNORECASE | re.VERBOSE,
)


class Notation:
    """Tells rows from other lines by the usual symbols, the user's, and the file's commonest."""

    def __init__(self, head: list[FileLine], given: Mapping[str, Meaning]) -> None:
        inks = [_ink(line) for line in head if not _rule(line)]
        counts = Counter("".join(inks))
        common = {symbol for symbol, count in counts.items() if 10 * count >= counts.total()}
        self._own = {s for s in common if sum(s in ink for ink in inks) > 1} | given.keys()
        if self._own & set(digits) & counts.keys() or counts.keys() <= set(digits):
            self._own |= set(digits)
        if INFINITY in counts:
            self._own |= {*digits, INFINITY}
        if not any(" " in line.text.strip() for line in head) or set(DOTS) & counts.keys():
            self._own |= set(DOTS)
        self._hidden = dict.fromkeys(map(ord, {*self._own, *"01", INFINITY}), "#")
        rules = {symbol for symbol in SPECIALS if given.get(symbol) is not Tile.WALL}
        ruled = ((title, rule) for title, rule in pairwise(head) if _rule(rule) in rules)
        self._underlines = {b for a, b in ruled if a.width == b.width and self.has_words(a)}
        # The symbols that may be floor, which spaces then need not be. One alone is the wall.
        has_two = sum(count > 1 for count in counts.values()) > 1
        unusual = {symbol for symbol in self._own if has_two and symbol.upper() not in USUAL}
        floors = {*DOTS, *digits, *given, *unusual} - {" "}
        self.floors = {
            symbol for symbol in floors if kind_of(given.get(symbol, Tile.FLOOR)) is Tile.FLOOR
        }

    def has_words(self, line: FileLine) -> bool:
        """Whether the line has words. A row of separated tiles has none, even if mistyped."""
        cells = _CELL.findall(text := line.text.strip()[:200].translate(self._hidden))
        return bool(_WORD.search(text)) and 4 * cells.count("#") < 3 * len(cells)

    def is_foreign(self, line: FileLine) -> bool:
        """Whether the line is mostly unknown symbols. A row with a typing mistake is not."""
        ink, usual = _ink(line), set(WALLS + DOTS) if self.has_words(line) else USUAL
        known = (s for s in set(ink) if as_written(s)[-1] in self._own or s.upper() in usual)
        return 2 * sum(map(ink.count, known)) < len(ink)

    def is_ornament(self, line: FileLine) -> bool:
        is_rule = _rule(line) not in self._own and _rule(line).upper() not in WALLS
        return is_rule or line in self._underlines or self.is_foreign(line)

    def is_row(self, line: FileLine) -> bool:
        return not (self.has_words(line) or self.is_ornament(line))


def frame_of(rows: list[FileLine]) -> str:
    """Return the symbol that makes five sixths of the outline and encloses anything, if any."""
    rows = dedent(rows)
    if len(rows) < 3 or (width := widest([rows[0], rows[-1]])) < 3:
        return ""
    outline = "".join(row.text[:width].ljust(width) for row in (rows[0], rows[-1]))
    outline += "".join(row.text[at : at + 1] or " " for row in rows[1:-1] for at in (0, width - 1))
    symbol, count = Counter(outline).most_common(1)[0]
    encloses = any(row.text.rstrip().strip(symbol) for row in rows[1:-1])
    return symbol if encloses and symbol not in " " + DOTS and 6 * count >= 5 * len(outline) else ""


def _ink(line: FileLine) -> str:
    return "".join(_CELL.findall(line.text.strip()[:200]))


def _rule(line: FileLine) -> str:
    """Return the symbol that the line repeats three times or more, if that is all it does."""
    text = line.text.strip()
    return text[0] if len(text) > 2 and not text.strip(text[0]) else ""
