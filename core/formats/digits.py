"""What the numbers of a grid mean: costs, our codes 0 to 6, or 0 and 1 either way round."""

import numpy as np

from core.formats.character_grid import CharacterGrid
from core.formats.ends import borders
from core.formats.lines import COST_SYMBOLS, HEAD_LINES, INFINITY, number_of, spelling
from core.formats.notation import MARKS, WALLS, frame_of
from core.formats.reader_types import Cost, Meaning
from core.formats.symbol_meanings import SymbolMeanings, likeliest_wall
from core.maze import MAX_COST, Tile
from core.text import Text

_OTHER = {"0": "1", "1": "0"}
_LONG_OUTLINE = 64  # tiles: too many to be all one digit by chance


def may_be_costs(meanings: SymbolMeanings) -> bool:
    """Whether the numbers are too varied for a wall, a floor and two ends, or our codes."""
    characters, answers = meanings.characters, meanings.guess.answers
    numbers = [symbol for symbol in meanings.left if symbol in COST_SYMBOLS]
    if answers.costs is None and INFINITY in characters.counts:
        return bool(numbers)
    if answers.costs is not None or {*numbers} <= _OTHER.keys():
        return bool(answers.costs)
    frame = frame_of(characters.rows)
    has_ones_for_walls = "0" in characters.counts and (frame == "1" or meanings.kinds.get("0"))
    has_wall = "0" in numbers or meanings.given or frame not in ("", "1") or meanings.first(WALLS)
    # Small costs look just like our codes, but for the one 2 that is the start.
    has_start = meanings.count("2") == 1 and has_wall and not meanings.first(MARKS)
    is_told = meanings.given and meanings.count("2") < 2
    are_codes = {*numbers} <= {*"0123456"} and (has_start or is_told)
    if has_ones_for_walls or (are_codes and is_matrix(meanings)) or _has_headings(characters):
        return False
    uses = sum(meanings.count(each) for each in numbers if each not in (frame, *_OTHER))
    ends = 0 if meanings.first(MARKS) or not has_wall else 2
    return uses > ends


def assume_costs(meanings: SymbolMeanings) -> None:
    """Guess that the numbers are costs, unless the user has said so, and that others are walls."""
    characters = meanings.characters
    others = [s for s in meanings.left if number_of(s) is not None and s not in COST_SYMBOLS]
    costs: dict[str, Meaning] = {symbol: Cost(cost) for symbol, cost in COST_SYMBOLS.items()}
    frame = frame_of(characters.rows)
    if frame in costs and frame != "1":
        costs[frame] = Tile.WALL
    elif not (others or meanings.has(Tile.WALL) or meanings.first(WALLS)):
        costs["0"] = Tile.WALL
    if not meanings.guess.answers.costs:
        meanings.guess.costs_are_guess = True
        if meanings.count("2") > 1 and is_matrix(meanings) and "0" in meanings.left:
            meanings.guess.doubts.append(characters.second_start(["2"]).text)
    meanings.assume_with_doubt(costs, Text("The numbers may be the costs of the tiles."))
    if others:
        row, offset = characters.place(min(map(characters.find, others)))
        limit = Text("A cost is a whole number from 0 to {most}.", most=MAX_COST)
        meanings.assume_with_doubt(dict.fromkeys(others, Tile.WALL), row.error(offset, limit).text)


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
    if "2" not in meanings.given and _has_headings(characters):
        problem = Text("These look like row or column numbers. Remove them.")
        raise characters.rows[0].error(0, problem)
    if meanings.count("2") > 1:
        meanings.assume_with_doubt({"2": Tile.FLOOR}, characters.second_start(["2"]).text)
    for kind in list(Tile)[Tile.START + meanings.has(Tile.START) :]:
        meanings.assume(str(kind.value), kind)
    meanings.assume_marks()
    told = (d for d in "01" if meanings.given.get(d) is Tile.WALL or meanings.given.get(_OTHER[d]))
    evident = next(told, "") or _evident_wall(characters)
    used = [each for each in characters.counts if each in _OTHER]
    wall = evident or likeliest_wall(characters, used or ["0"])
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
    has_few_gaps = gaps <= max(2, len(outline) // 10)
    is_frame = digit in _OTHER and inside.size and has_corners and has_few_gaps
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


def _has_headings(characters: CharacterGrid) -> bool:
    """Whether the first row or the first column counts up, as a spreadsheet's headings do."""
    top, side = characters.rows[0].text, [row.text[:1] for row in characters.rows[:HEAD_LINES]]
    return _count_up(list(top[:HEAD_LINES])) or _count_up(side)


def _count_up(symbols: list[str]) -> bool:
    cells = [spelling(symbol) for symbol in symbols if symbol.strip()]
    counts = ([str(at + first) for at in range(len(cells))] for first in (0, 1))
    return len(cells) > 2 and cells in counts
