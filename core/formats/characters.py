"""Grids of one character a tile: the native format, and other people's symbols in its place."""

from dataclasses import replace

import numpy as np

from core.arrays import Codes
from core.formats import layout
from core.formats.ends import both_read, read_marks, with_inferred_ends
from core.formats.lines import FileLine, Header, check_width, filled, find_header, not_a_maze
from core.formats.reading import Reading
from core.formats.sheet import Legend, Sheet
from core.formats.symbols import DOTS, PATH, SPECIALS, WALLS, is_row
from core.formats.writing import BLOCK
from core.maze import Maze, Tile
from core.text import Text


def read(lines: list[FileLine]) -> Reading:
    header = find_header(lines, is_row)
    rows, solved_rows, width = layout.announced(header) if header else layout.measured(lines)
    sheet = Sheet(rows, width)
    # One symbol only: beside walls of “#”, an “X” or an “@” is something else.
    walls = [wall for wall in WALLS if sheet.has(wall)]
    wall = max(walls, key=sheet.count) if len(walls) > 1 else "".join(walls)
    has_our_symbols = wall in ("#", "") and not sheet.has(DOTS + "EGFABP")
    is_native = has_our_symbols and (header is not None or sheet.has("D"))

    marks, notes = _marks(sheet, wall, is_native and header is not None)
    # With neither walls nor a size, lines and pluses are more likely a drawing than a path.
    floor = " " + DOTS + (PATH if wall or header else "")
    legend = {wall: Tile.WALL, floor: Tile.FLOOR, **SPECIALS, **marks}
    codes = sheet.decode(legend)
    if not (header or wall or (Tile.START in codes and Tile.EXIT in codes)):
        raise not_a_maze()
    if solved_rows:
        _check_same_maze(codes, Sheet(solved_rows, width), legend)
        notes.append(Text("This solution file opens as its blank maze. Solve it to see a path."))
    notes += _short_rows(sheet)
    strokes = None
    if solved_rows or sheet.has(PATH):
        drawn = Sheet(solved_rows, width) if solved_rows else sheet
        table = bytearray(256)
        for symbol, sides in zip("+*╰│╭╯─╮", (15, 15, 3, 5, 6, 9, 10, 12), strict=True):
            table[Sheet([FileLine(0, symbol)], 1).symbols[0]] = sides
        strokes = np.frombuffer(drawn.symbols.translate(table), np.uint8)
        strokes = strokes.reshape(codes.shape)[::-1].ravel()
    if not is_native:
        return replace(with_inferred_ends(codes, notes), strokes=strokes)

    rewritable = not sheet.has(PATH) and _holds_nothing_else(lines, header, rows)
    return Reading(
        Maze.from_grid(codes[::-1]), tuple(notes), rewritable and not solved_rows, strokes
    )


def _holds_nothing_else(lines: list[FileLine], header: Header | None, rows: list[FileLine]) -> bool:
    """Whether the file has no title, no remark and no separators."""
    if header and header.title:
        return False
    written = [line.text.strip() for line in filled(header.body if header else lines)]
    return written == [row.text.strip() for row in filled(rows)]


def _marks(sheet: Sheet, wall: str, is_native: bool) -> tuple[Legend, list[Text]]:
    is_pac_man = sheet.has("P") and sheet.has(".") and not sheet.has("DSEB")
    if is_pac_man and (wall == "%" or not sheet.has("GF")):
        note = both_read("P", ".")
        return {"P": Tile.START, ".": Tile.EXIT, "GO": Tile.FLOOR}, [note]  # ghosts and capsules
    return read_marks(sheet, is_native)


def _check_same_maze(codes: Codes, solved: Sheet, legend: Legend) -> None:
    """What follows a maze is dropped only if it is that maze again."""
    again = solved.decode({**legend, BLOCK: Tile.WALL, PATH + "*": Tile.FLOOR})
    differs = (again == 0) != (codes == 0)
    differs &= solved.decode({**dict.fromkeys(legend, 0), BLOCK: 0, PATH + "*": 1}) == 0
    if differs.any():
        row, offset = solved.place(int(np.argmax(differs)))
        raise row.error(offset, Text("The solution has other walls than the maze above it."))


def _short_rows(sheet: Sheet) -> list[Text]:
    """Editors strip trailing spaces, but a row may also be short by mistake: say so."""
    row = next((row for row in sheet.rows if len(row.text) < sheet.width), None)
    if row is None:
        return []
    if sheet.has(DOTS) and not any(" " in row.text.strip() for row in sheet.rows):
        check_width(row, sheet.width)
    return [Text("Short rows were completed with floor, from line {line} on.", line=row.number)]
