"""One character a tile, where a spreadsheet or `print(*row)` has put something between."""

import math
import re
from collections.abc import Callable
from functools import partial

from core.formats.lines import OPENING, FileLine, dedent, trim
from core.formats.surroundings import drawn_rows, rule_symbol
from core.formats.symbols import PATH, SOLID, SPECIALS, has_dots, is_row
from core.text import Text

_ORNAMENTS = {*SPECIALS, *PATH}
_INK = re.compile(r"\S")


def unseparated(lines: list[FileLine], width: int | None = None) -> list[FileLine]:
    """The same lines if nothing separates the tiles, and otherwise only the grid's."""
    rows = trim(drawn_rows(lines), lambda row: rule_symbol(row) not in _ORNAMENTS)
    surest = trim(rows, is_row)  # a title may pass for a row just by fitting the frame
    if not surest:
        return lines
    join: Callable[[FileLine], FileLine]
    outer = surest[0].text.strip(), surest[-1].text.strip()
    if separator := next((each for each in ",;\t" if all(each in text for text in outer)), None):
        rows = trim(rows, lambda row: separator in row.text)
        join = partial(_joined, separator=separator)
    elif pitch := _pitch(dedent(surest[:OPENING] + surest[OPENING:][-1:]), width):
        rows, join = dedent(rows), partial(_closed_up, pitch=pitch)
    else:
        return lines
    joined = {row.number: join(row) for row in rows}
    return [
        joined.get(line.number, line) for line in lines if line.is_blank or line.number in joined
    ]


def _joined(row: FileLine, separator: str) -> FileLine:
    cells = [cell.strip(' \t"') or " " for cell in row.text.split(separator)]
    if crowded := next((cell for cell in cells if len(cell) > 1), None):
        problem = Text("“{cell}” is more than one tile.", cell=crowded[:20])
        raise row.error(row.text.find(crowded), problem)
    return row.rewritten("".join(cells))


def _pitch(rows: list[FileLine], width: int | None) -> int | None:
    """How far apart the tiles are, if there are spaces between them.

    Spaces that are floor look the same. What tells is dots for the floor, or an outer wall
    that is whole only once the spaces are gone.
    """
    if width and all(len(row.text.rstrip()) <= width for row in rows):
        return None
    outer = [row.text.rstrip() for row in (rows[0], rows[-1])]
    pitches = [math.gcd(*(ink.start() for ink in _INK.finditer(text, 0, 200))) for text in outer]
    closed_up = {
        text[::pitch]: pitch for text, pitch in zip(outer, pitches, strict=True) if pitch > 1
    }
    if has_dots(rows):
        return next((pitch for text, pitch in closed_up.items() if " " not in text), None)
    is_framed = len(rows) > 2 and pitches[0] == pitches[1] > 1
    if is_framed and all(text.count(text[0]) > 2 and SOLID.fullmatch(text) for text in closed_up):
        return pitches[0]
    return None


def _closed_up(row: FileLine, pitch: int) -> FileLine:
    text = row.text.rstrip()
    if any(text[offset::pitch].strip() for offset in range(1, pitch)):
        stray = next(ink.start() for ink in _INK.finditer(text) if ink.start() % pitch)
        raise row.error(stray, Text("This tile is not in line with those of the other rows."))
    return row.rewritten(text[::pitch])
