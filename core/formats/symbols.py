"""The characters of a grid, and how a row of them differs from a line of words."""

import re

from core.formats.ends import MARKS
from core.formats.lines import FileLine
from core.formats.writing import BLOCK, STROKES, TILE_SYMBOLS
from core.maze import Tile

WALLS = "#X%@" + BLOCK
PATH = "+" + STROKES
DOTS = ".·"
SPECIALS = {TILE_SYMBOLS[kind]: kind for kind in (Tile.TRAP, Tile.DARK, Tile.SECRET)}

WALL = re.compile(f"[{WALLS}]", re.IGNORECASE)
SOLID = re.compile(f"[{WALLS}]+(?:.[{WALLS}]+)?", re.IGNORECASE)  # one gap at most

_SYMBOL = re.compile(f"[{WALLS}{PATH}{MARKS}{DOTS}{''.join(SPECIALS)}]", re.IGNORECASE)
# Two letters or digits in a row, one of which is no symbol of ours; or three different marks.
_WORD = re.compile(
    rf"[^\W_{MARKS}X][^\W_] | [^\W_][^\W_{MARKS}X]"
    rf"| ([{MARKS}]) (?!\1) ([{MARKS}]) (?!\1|\2) [{MARKS}]",
    re.IGNORECASE | re.VERBOSE,
)


def is_row(line: FileLine) -> bool:
    """Whether it looks more like tiles than words. A row with a typing mistake still does."""
    text = line.text.strip()[:200]
    return bool(_SYMBOL.search(text)) and not _WORD.search(text)


def has_dots(rows: list[FileLine]) -> bool:
    return any(dot in row.text for row in rows for dot in DOTS)
