"""Read a grid of one symbol a tile: the native format, other people's symbols, or digits."""

from dataclasses import replace

import numpy as np

from core.formats.character_grid import CharacterGrid
from core.formats.ends import borders, with_inferred_ends
from core.formats.grid_rows import GridRows
from core.formats.lines import INFINITY, FileLine, check_last_row, filled, not_a_maze, sizes_in
from core.formats.notation import DOTS, SPECIALS, STROKES, USUAL, WALLS
from core.formats.reader_types import OPENS_BLANK, LoadedMaze
from core.formats.symbol_meanings import (
    SymbolMeanings,
    assume_costs,
    assume_digits,
    is_matrix,
    may_be_costs,
)
from core.formats.text_guess import TextGuess
from core.formats.writing import BLOCK, TILE_SYMBOLS
from core.maze import Tile
from core.structures.arrays import Codes
from core.text import Text

_COURSE = {*TILE_SYMBOLS, *TILE_SYMBOLS.lower(), *STROKES, BLOCK}


def read(lines: list[FileLine], guess: TextGuess, *, infers_ends: bool = True) -> LoadedMaze:
    found = GridRows(lines, guess)
    rows, is_sized = guess.take(found.rows), bool(found.size)
    meanings = SymbolMeanings(characters := CharacterGrid(rows, found.width), guess)
    meanings.assume(INFINITY, Tile.WALL)
    if found.spaces_doubt:
        meanings.assume_with_doubt({" ": Tile.FLOOR}, found.spaces_doubt)
    is_native = characters.counts.keys() <= _COURSE and bool(is_sized or meanings.first("D"))
    if may_be_costs(meanings):
        assume_costs(meanings)
        _assume_meanings(meanings, is_native, is_sized)
    elif is_matrix(meanings):
        assume_digits(meanings)
    else:
        _assume_meanings(meanings, is_native, is_sized)
    codes = characters.decode(meanings.settle())
    has_signs = meanings.has(Tile.WALL) or meanings.has(Tile.START) or meanings.costs
    if not (is_sized or has_signs or guess.given):
        raise not_a_maze()

    # An editor that strips spaces leaves a line break at the end, or other short rows.
    others_are_whole = all(len(row.text) == found.width for row in rows[:-1])
    if _has_three_walls(codes) or (is_sized and rows[-1].is_unended and others_are_whole):
        check_last_row(rows[-1], found.width)

    path = {each: STROKES[each] for each in STROKES if meanings.kinds.get(each) == Tile.FLOOR}
    strokes = characters.translate(path)[::-1].ravel() if path else None
    if found.solved:
        strokes = _strokes_below(CharacterGrid(found.solved, found.width), codes, meanings)
    if short := next((row.number for row in rows if len(row.text) < found.width), None):
        note = Text("Short rows were completed with floor, from line {line} on.", line=short)
        meanings.notes.append(note)
    maze = meanings.maze_of(codes)
    if not infers_ends:
        return LoadedMaze(maze, tuple(meanings.notes), strokes=strokes)
    if not is_native:
        return replace(with_inferred_ends(maze, *meanings.notes), strokes=strokes)
    # Saving over the file must drop no title, no remark and no separator.
    written = filled(lines)
    written = written[0 if not is_sized else 1 if len(sizes_in(written[0])) == 2 else 2 :]
    is_bare = [line.text.strip() for line in written] == [row.text.strip() for row in filled(rows)]
    is_plain = strokes is None and BLOCK not in characters.counts and not meanings.given
    return LoadedMaze(maze, tuple(meanings.notes), is_bare and is_plain, strokes)


def _has_three_walls(codes: Codes) -> bool:
    """Whether an outer wall runs along the top and both sides."""
    top, _, left, right = (side == 0 for side in borders(codes))
    return len(codes) > 2 and np.concatenate([top, left, right[:-1]]).mean() >= 0.75


def _assume_meanings(meanings: SymbolMeanings, is_native: bool, is_sized: bool) -> None:
    """Give the usual symbols their usual meanings: the wall, then the ends, then the floor."""
    # One symbol only: beside walls of “#”, an “X” or an “@” is something else.
    usual = "#" + BLOCK if meanings.has(Tile.WALL) else WALLS
    wall = next((symbol.upper() for symbol in meanings.left if symbol.upper() in usual), "")
    has_own_symbols = any(symbol.upper() not in USUAL for symbol in meanings.left if symbol != " ")
    if has_own_symbols and wall != "#" and meanings.count(wall) == 1:
        wall = ""  # more likely a mark
    meanings.assume(wall, Tile.WALL)
    is_pac_man = meanings.first("P") and meanings.first(".") and not meanings.first("DSEB")
    if is_pac_man and not meanings.has(Tile.EXIT) and (wall == "%" or not meanings.first("GF")):
        meanings.assume_ends("P", ".")
        meanings.assume("GO", Tile.FLOOR)  # ghosts and capsules
    meanings.assume_marks(is_native and is_sized)
    # With no wall and no size, lines and pluses are more likely a drawing than a path.
    meanings.assume(" " + DOTS + "".join(STROKES) * bool(wall or is_sized), Tile.FLOOR)
    for symbol, kind in SPECIALS.items() if is_native else ():
        meanings.assume(symbol, kind)


def _strokes_below(solved: CharacterGrid, codes: Codes, meanings: SymbolMeanings) -> Codes:
    """Return the path that a solution draws. One over a wall is for the referee to judge."""
    path = {s: sides for s, sides in (STROKES | {"*": 15}).items() if s not in meanings.kinds}
    walls = solved.decode({BLOCK: 0, " ": 1} | meanings.kinds | dict.fromkeys(path, 1)) == 0
    strokes = solved.translate(path)
    differs = (walls != (codes == 0)) & (strokes == 0)
    solved.refuse_any(differs, Text("The solution has other walls than the maze above it."))
    meanings.notes.append(OPENS_BLANK)
    return strokes[::-1].ravel()
