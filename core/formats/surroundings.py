"""What stands above and below a character grid: titles, remarks, and rules that look like tiles."""

from itertools import pairwise

from core.errors import FormatError
from core.formats.lines import OPENING, FileLine, filled, trim
from core.formats.symbols import SPECIALS, WALL, has_dots, is_row
from core.text import Text


def drawn_rows(lines: list[FileLine]) -> list[FileLine]:
    """The lines that are neither blank, nor a title, nor a remark below the maze."""
    lines = filled(lines)
    widths = {len(line.text.rstrip()) for line in lines[:OPENING] if is_row(line)}
    underlines = {
        line.number
        for title, line in pairwise(lines[:10])
        if rule_symbol(line) in SPECIALS and not is_row(title)
    }

    def belongs(line: FileLine) -> bool:
        text = line.text.rstrip()
        fits_frame = len(text) in widths and WALL.match(text) and WALL.match(text[-1])
        return bool(fits_frame or is_row(line)) and line.number not in underlines

    return trim(lines, belongs)


def rule_symbol(line: FileLine) -> str:
    """The symbol that the line repeats three times or more, if that is all it does."""
    text = line.text.strip()
    return text[0] if len(text) > 2 and not text.strip(text[0]) else ""


def without_rules(rows: list[FileLine]) -> list[FileLine]:
    """Drop the lines such as `=====` or `...` that lie outside the outer wall."""
    inner = trim(rows, lambda row: not rule_symbol(row) or WALL.search(row.text))
    if not 3 <= len(inner) < len(rows):
        return rows
    spaces_are_floor = any(" " in row.text.strip() for row in inner) and not has_dots(inner)

    def are_outside(rules: list[FileLine], beside: FileLine) -> bool:
        return _is_outer_wall(beside) and (spaces_are_floor or not has_dots(rules))

    first = rows.index(inner[0])
    above, below = rows[:first], rows[first + len(inner) :]
    return [
        *([] if are_outside(above, inner[0]) else above),
        *inner,
        *([] if are_outside(below, inner[-1]) else below),
    ]


def check_edges(rows: list[FileLine]) -> None:
    """With no size to go by, a first or last line that may be an ornament is not guessed at."""
    if len(rows) < 3:
        return
    for edge, beside, others in (rows[0], rows[1], rows[1:]), (rows[-1], rows[-2], rows[:-1]):
        width = len(beside.text.rstrip())
        is_banner = (
            WALL.search(edge.text)
            and (rule_symbol(edge) or _is_outer_wall(beside))
            and len(edge.text.rstrip()) < width
            and all(len(row.text.rstrip()) == width for row in others)
        )
        if is_banner or rule_symbol(edge) in SPECIALS:
            raise FormatError(
                Text(
                    "Line {line} may or may not be a row of the maze. "
                    "Remove it, or give the width and the height on the first two lines.",
                    line=edge.number,
                )
            )


def _is_outer_wall(row: FileLine) -> bool:
    text = row.text.strip()
    has_corners = bool(WALL.match(text) and WALL.match(text[-1]))
    return has_corners and 3 * text.count(text[0]) >= 2 * len(text)
