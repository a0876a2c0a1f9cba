"""What the digits of a matrix mean: our codes 0 to 6, or 0 and 1 either way round."""

import numpy as np

from core.formats.character_grid import CharacterGrid
from core.formats.ends import borders
from core.formats.lines import HEAD_LINES, spelling
from core.formats.notation import frame_of
from core.formats.symbol_meanings import SymbolMeanings, likeliest_wall
from core.maze import Tile
from core.text import Text

_OTHER = {"0": "1", "1": "0"}
_LONG_OUTLINE = 64  # tiles: too many to be all one digit by chance


def is_matrix(meanings: SymbolMeanings) -> bool:
    """Whether the grid is a matrix of our codes, whose wall is 0 or 1."""
    counts = meanings.characters.counts
    walls = {symbol for symbol, kind in meanings.given.items() if kind is Tile.WALL}
    if walls and " " in counts and not counts.keys() >= _OTHER.keys():
        return False  # a drawing, with a digit for its walls and spaces for its floor
    has_our_codes = 2 * sum(counts.get(digit, 0) for digit in "0123456") > sum(counts.values())
    walls = walls or {meanings.first("#") or frame_of(meanings.characters.rows) or "0"}
    return has_our_codes and bool(walls & set("01"))


def assume_meanings(meanings: SymbolMeanings) -> None:
    characters = meanings.characters
    top, side = characters.rows[0].text, [row.text[:1] for row in characters.rows[:HEAD_LINES]]
    if "2" not in meanings.given and (_count_up(list(top[:HEAD_LINES])) or _count_up(side)):
        raise characters.rows[0].error(
            0, Text("These look like row or column numbers. Remove them.")
        )
    if meanings.count("2") > 1:
        meanings.assume_with_doubt({"2": Tile.FLOOR}, characters.second_start(["2"]).text)
    for kind in list(Tile)[Tile.START + meanings.has(Tile.START) :]:
        meanings.assume(str(kind.value), kind)
    meanings.assume_marks()
    told = (d for d in "01" if meanings.given.get(d) is Tile.WALL or meanings.given.get(_OTHER[d]))
    evident = next(told, "") or _evident_wall(characters)
    wall = evident or likeliest_wall(
        characters, [s for s in characters.counts if s in _OTHER] or ["0"]
    )
    if not evident:
        doubt = Text("Nothing shows whether the walls are the 0s or the 1s.")
        meanings.assume_with_doubt({wall: Tile.WALL, _OTHER[wall]: Tile.FLOOR}, doubt)
    meanings.assume(wall, Tile.WALL)
    meanings.assume(_OTHER[wall], Tile.FLOOR)
    meanings.notes.insert(0, Text("The digit {digit} was read as the wall.", digit=wall))


def _evident_wall(characters: CharacterGrid) -> str:
    """Return the wall's digit if our codes or an outer wall show it, or else nothing."""
    digit = characters.rows[0].text[:1]
    walls = characters.translate({digit: 1}).view(bool)
    outline, inside = np.concatenate(borders(walls)), walls[1:-1, 1:-1]
    gaps, has_corners = np.count_nonzero(~outline), walls[[0, -1]][:, [0, -1]].all()
    is_frame = (
        digit in _OTHER and inside.size and has_corners and gaps <= max(2, len(outline) // 10)
    )
    if is_frame and digit == "1" and characters.counts.keys() & set("23456"):
        return ""  # many programs number their ends as we do, but write their walls as 1
    if characters.counts.keys() & set("456"):
        return "0"
    if not is_frame or np.count_nonzero(inside) > 0.7 * inside.size:
        return ""
    # A short outline needs more: walls that are thin, or that shut the marks in.
    is_thick = (walls[1:, 1:] & walls[1:, :-1] & walls[:-1, 1:] & walls[:-1, :-1]).any()
    is_maze = not is_thick or (gaps < 2 and len(characters.counts) > 2)
    return digit if len(outline) >= _LONG_OUTLINE or is_maze else ""


def _count_up(symbols: list[str]) -> bool:
    cells = [spelling(symbol) for symbol in symbols if symbol.strip()]
    counts = ([str(at + first) for at in range(len(cells))] for first in (0, 1))
    return len(cells) > 2 and cells in counts
