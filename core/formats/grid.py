"""Grids of one symbol a tile: the native format, other people's symbols, and matrices of digits."""

from dataclasses import replace

import numpy as np

from core.arrays import Codes
from core.formats import digits
from core.formats.character_grid import CharacterGrid
from core.formats.ends import borders, with_inferred_ends
from core.formats.grid_rows import GridRows
from core.formats.lines import FileLine, check_last_row, filled, not_a_maze, sizes_in
from core.formats.notation import DOTS, SPECIALS, STROKES, USUAL, WALLS
from core.formats.reader_types import OPENS_BLANK, Reading
from core.formats.symbol_meanings import SymbolMeanings
from core.formats.text_guess import TextGuess
from core.formats.writing import BLOCK, TILE_SYMBOLS
from core.maze import Maze, Tile
from core.text import Text

_COURSE = {*TILE_SYMBOLS, *TILE_SYMBOLS.lower(), *STROKES, BLOCK}


def read(lines: list[FileLine], draft: TextGuess) -> Reading:
    layout = GridRows(lines, draft)
    rows, is_sized = draft.take(layout.rows), bool(layout.size)
    legend = SymbolMeanings(sheet := CharacterGrid(rows, layout.width), draft)
    if layout.spaces_doubt:
        legend.guess({" ": Tile.FLOOR}, layout.spaces_doubt)
    is_native = sheet.counts.keys() <= _COURSE and bool(is_sized or legend.first("D"))
    if digits.is_matrix(legend):
        digits.assume_meanings(legend)
    else:
        _assume_meanings(legend, is_native, is_sized)
    codes = sheet.decode(legend.settle())
    if not (is_sized or legend.has(Tile.WALL) or legend.has(Tile.START) or draft.answers.symbols):
        raise not_a_maze()

    if _has_three_walls(codes):
        check_last_row(rows[-1], layout.width)

    path = {symbol: STROKES[symbol] for symbol in STROKES if legend.kinds.get(symbol) == Tile.FLOOR}
    strokes = sheet.translate(path)[::-1].ravel() if path else None
    if layout.solved:
        strokes = _strokes_below(CharacterGrid(layout.solved, layout.width), codes, legend)
    if short := next((row.number for row in rows if len(row.text) < layout.width), None):
        note = Text("Short rows were completed with floor, from line {line} on.", line=short)
        legend.notes.append(note)
    if not is_native:
        return replace(with_inferred_ends(codes, legend.notes), strokes=strokes)
    # Saving over the file must drop no title, no remark and no separator.
    written = filled(lines)
    written = written[0 if not is_sized else 1 if len(sizes_in(written[0])) == 2 else 2 :]
    is_bare = [line.text.strip() for line in written] == [row.text.strip() for row in filled(rows)]
    rewritable = is_bare and strokes is None and BLOCK not in sheet.counts and not legend.given
    return Reading(Maze.from_grid(codes[::-1]), tuple(legend.notes), rewritable, strokes)


def _has_three_walls(codes: Codes) -> bool:
    """Whether an outer wall runs along the top and both sides."""
    top, _, left, right = borders(codes == 0)
    return len(codes) > 2 and np.concatenate([top, left, right[:-1]]).mean() >= 0.75


def _assume_meanings(legend: SymbolMeanings, is_native: bool, is_sized: bool) -> None:
    # One symbol only: beside walls of “#”, an “X” or an “@” is something else.
    usual = "#" + BLOCK if legend.has(Tile.WALL) else WALLS
    wall = next((symbol.upper() for symbol in legend.left if symbol.upper() in usual), "")
    has_own_symbols = any(symbol.upper() not in USUAL for symbol in legend.left if symbol != " ")
    if has_own_symbols and wall != "#" and legend.count(wall) == 1:
        wall = ""  # more likely a mark
    legend.assume(wall, Tile.WALL)
    is_pac_man = legend.first("P") and legend.first(".") and not legend.first("DSEB")
    if is_pac_man and not legend.has(Tile.EXIT) and (wall == "%" or not legend.first("GF")):
        legend.assume_ends("P", ".")
        legend.assume("GO", Tile.FLOOR)  # ghosts and capsules
    legend.assume_marks(is_native and is_sized)
    # With no wall and no size, lines and pluses are more likely a drawing than a path.
    legend.assume(" " + DOTS + "".join(STROKES) * bool(wall or is_sized), Tile.FLOOR)
    for symbol, kind in SPECIALS.items() if is_native else ():
        legend.assume(symbol, kind)


def _strokes_below(solved: CharacterGrid, codes: Codes, legend: SymbolMeanings) -> Codes:
    """The path of a solution. One that is drawn over a wall is for the referee to judge."""
    path = {s: sides for s, sides in (STROKES | {"*": 15}).items() if s not in legend.kinds}
    walls = solved.decode({BLOCK: 0, " ": 1} | legend.kinds | dict.fromkeys(path, 1)) == 0
    strokes = solved.translate(path)
    if (differs := (walls != (codes == 0)) & (strokes == 0)).any():
        row, offset = solved.place(int(np.argmax(differs)))
        raise row.error(offset, Text("The solution has other walls than the maze above it."))
    legend.notes.append(OPENS_BLANK)
    return strokes[::-1].ravel()
