"""What the digits of a matrix mean: our codes 0 to 6, or 0 and 1 either way round."""

import numpy as np

from core.formats.character_grid import CharacterGrid
from core.formats.ends import borders
from core.formats.lines import OPENING, spelling
from core.formats.notation import frame_of
from core.formats.symbol_guesses import likeliest_wall
from core.formats.symbol_meanings import SymbolMeanings
from core.maze import Tile
from core.text import Text

_OTHER = {"0": "1", "1": "0"}
_LONG_OUTLINE = 64  # tiles: too many to be all one digit by chance


def is_matrix(legend: SymbolMeanings) -> bool:
    """With any other wall than 0 or 1, digits are symbols like the rest."""
    counts = legend.sheet.counts
    walls = {symbol for symbol, kind in legend.given.items() if kind is Tile.WALL}
    if walls and " " in counts and not counts.keys() >= _OTHER.keys():
        return False  # a drawing, with a digit for its walls and spaces for its floor
    has_our_codes = 2 * sum(counts.get(digit, 0) for digit in "0123456") > sum(counts.values())
    walls = walls or {legend.first("#") or frame_of(legend.sheet.rows) or "0"}
    return has_our_codes and bool(walls & set("01"))


def assume_meanings(legend: SymbolMeanings) -> None:
    sheet = legend.sheet
    top, side = sheet.rows[0].text, [row.text[:1] for row in sheet.rows[:OPENING]]
    if "2" not in legend.given and (_count_up(list(top[:OPENING])) or _count_up(side)):
        raise sheet.rows[0].error(0, Text("These look like row or column numbers. Remove them."))
    if legend.count("2") > 1:
        legend.guess({"2": Tile.FLOOR}, sheet.second_start(["2"]).text)
    for kind in list(Tile)[Tile.START + legend.has(Tile.START) :]:
        legend.assume(str(kind.value), kind)
    legend.assume_marks()
    told = (d for d in "01" if legend.given.get(d) is Tile.WALL or legend.given.get(_OTHER[d]))
    evident = next(told, "") or _evident_wall(sheet)
    wall = evident or likeliest_wall(sheet, [s for s in sheet.counts if s in _OTHER] or ["0"])
    if not evident:
        doubt = Text("Nothing shows whether the walls are the 0s or the 1s.")
        legend.guess({wall: Tile.WALL, _OTHER[wall]: Tile.FLOOR}, doubt)
    legend.assume(wall, Tile.WALL)
    legend.assume(_OTHER[wall], Tile.FLOOR)
    legend.notes.insert(0, Text("The digit {digit} was read as the wall.", digit=wall))


def _evident_wall(sheet: CharacterGrid) -> str:
    """Our own 0, or the digit of a frame that cannot be open ground round obstacles."""
    digit = sheet.rows[0].text[:1]
    walls = sheet.translate({digit: 1}).view(bool)
    outline, inside = np.concatenate(borders(walls)), walls[1:-1, 1:-1]
    gaps, has_corners = np.count_nonzero(~outline), walls[[0, -1]][:, [0, -1]].all()
    is_frame = (
        digit in _OTHER and inside.size and has_corners and gaps <= max(2, len(outline) // 10)
    )
    if is_frame and digit == "1" and sheet.counts.keys() & set("23456"):
        return ""  # many programs number their ends as we do, but write their walls as 1
    if sheet.counts.keys() & set("456"):
        return "0"
    if not is_frame or np.count_nonzero(inside) > 0.7 * inside.size:
        return ""
    # A short outline needs more: walls that are thin, or that shut the marks in.
    is_thick = (walls[1:, 1:] & walls[1:, :-1] & walls[:-1, 1:] & walls[:-1, :-1]).any()
    is_maze = not is_thick or (gaps < 2 and len(sheet.counts) > 2)
    return digit if len(outline) >= _LONG_OUTLINE or is_maze else ""


def _count_up(symbols: list[str]) -> bool:
    cells = [spelling(symbol) for symbol in symbols if symbol.strip()]
    counts = ([str(at + first) for at in range(len(cells))] for first in (0, 1))
    return len(cells) > 2 and cells in counts
