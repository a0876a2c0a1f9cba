"""Our own maze file, for what the course's format cannot hold.

It has a header, a drawing, perhaps a table of costs, and perhaps a path. Version 1 has hexagonal,
triangular and round mazes. Version 2 adds tiles, the `moves` line and the costs. Version 3 adds a
last line, `end`, so that a file which was cut short is never taken for another maze.
"""

import re
from dataclasses import dataclass, field

import numpy as np

from core.errors import FormatError
from core.formats.lines import FileLine, filled
from core.formats.reader_types import OPENS_BLANK, LoadedMaze
from core.maze import FLOOR, MAX_COST, START, Maze
from core.maze import place as place_name
from core.shapes import SHAPES, MoveRule, Shape, Tiles, shape_of
from core.shapes.text_layout import NO_TILE, TextLayout, text_layout_of
from core.structures.arrays import Codes, Indices
from core.text import Text

NAME, VERSIONS = "labyrinthe maze", ("1", "2", "3")
SYMBOLS = "# DS^~="  # by tile code

_CODES = np.frombuffer(SYMBOLS.encode(), np.uint8)
# A row of tiles may be all floor, and spaces would leave an empty line.
_DOTTED_CODES = np.frombuffer(SYMBOLS.replace(" ", ".").encode(), np.uint8)
_CODE_OF = np.full(256, FLOOR, np.uint8)
_CODE_OF[_CODES] = range(len(SYMBOLS))
_COST_OF_WORD = {str(cost): cost for cost in range(MAX_COST + 1)}
_SPACE = ord(" ")
_PLACES_A_LINE, _MOST_PATH_LINES = 10, 10_000

_FIRST = re.compile(r"labyrinthe\s+maze\b\s*(.*)", re.IGNORECASE)
_SETTING = re.compile(r"(shape|size|moves)\b[\s:=]*(.*)", re.IGNORECASE)
_SIZE = re.compile(r"([0-9]{1,9})(?:\s*[x×*,\s]\s*([0-9]{1,9}))?", re.IGNORECASE)
_COSTS = re.compile(r"\s*costs[\s:=]*$", re.IGNORECASE)
_END = re.compile(r"\s*end\s*$", re.IGNORECASE)
_PATH = re.compile(r"\s*(?:path\b[\s:=]*|(?=\())", re.IGNORECASE)
_WORD = re.compile(r"(?![DSds]+\b)[^\W\d_]{2}")
_PLACE = re.compile(r"[\s,;]*\(\s*([0-9]{1,9})\s*[,;]\s*([0-9]{1,9})\s*\)[\s,;]*")


@dataclass(frozen=True)
class Solution(LoadedMaze):
    """A maze whose file lists a path. The path may be illegal."""

    path: Indices = field(kw_only=True, compare=False, repr=False)


def write(maze: Maze, latest_version: int = 3) -> str:
    """Return the file's text, in version 1 if that holds the maze."""
    shape = maze.shape
    version = latest_version if maze.has_diagonals or maze.costs else 1
    header = f"{NAME} {version}\nshape {shape.name}\nsize {shape.size_option}\n"
    if maze.has_diagonals:
        header += f"moves {maze.rule}\n"
    page = _drawn(maze, text_layout_of(shape))[::-1]
    drawing = "".join(f"{line.tobytes().decode().rstrip()}\n" for line in page)
    costs = _written_costs(maze) if maze.costs else ""
    return f"{header}\n{drawing}{costs}" + "\nend\n" * (version == 3)


def _written_costs(maze: Maze) -> str:
    """Write a number for each place, in rows from the top. A wall has 1, which means nothing."""
    width = len(str(max(maze.terrain)))
    words = [word.rjust(width) for word in _COST_OF_WORD]
    rows = (maze.terrain[row.start : row.stop : row.step] for row in maze.shape.rows_from_top())
    return "\ncosts\n" + "".join(" ".join(map(words.__getitem__, row)) + "\n" for row in rows)


def write_path(maze: Maze, path: Indices) -> str:
    """Write the path's places, from the start, on as many lines as it takes."""
    places = list(map("({}, {})".format, *(each.tolist() for each in maze.shape.positions(path))))
    length = max(_PLACES_A_LINE, len(places) // _MOST_PATH_LINES)
    lines = (places[first : first + length] for first in range(0, len(places), length))
    return "".join(f"{' '.join(line)}\n" for line in lines)


def read(all_lines: list[FileLine]) -> LoadedMaze:
    """Read the file. The drawing must be exactly the one that its maze would give."""
    lines = filled(all_lines)
    first = next((at for at, line in enumerate(lines) if _FIRST.match(line.text.strip())), 0)
    has_moves = any(_SETTING.match(line.text.strip()) for line in lines[first + 3 : first + 4])
    version, shape, rule = _header(lines[first : first + 3 + has_moves])
    below, layout = lines[first + 3 + has_moves :], text_layout_of(shape)
    height = len(layout.tiles)
    if version == "3":
        if not any(_END.match(line.text) for line in below):
            raise _at(lines[-1], Text("The file stops before its line “end”: it was cut short."))
        below = [line for line in below if not _END.match(line.text)]
    body = below[:height] + [line for line in below[height:] if not _is_remark(line)]
    end = next((at for at, line in enumerate(body) if _PATH.match(line.text)), len(body))
    costs = next((at for at, line in enumerate(body[:end]) if _COSTS.match(line.text)), end)
    maze = _maze(shape, layout, body[:costs]).with_rule(rule)
    if costs < end:
        maze = _with_costs(maze, body[costs], body[costs + 1 : end])
    if version == "2" and costs == len(body):
        _check_costs_are_not_lost(all_lines, below[height - 1], has_moves)
    elif version == "2" and costs < end and body[end - 1].is_unended:
        _check_last_cost(body[costs + 1 : end])
    if end == len(body):
        return LoadedMaze(maze, rewritable=not first and body == below)
    return Solution(maze, (OPENS_BLANK,), path=_path(shape, body[end:]))


def _check_costs_are_not_lost(lines: list[FileLine], last_row: FileLine, has_moves: bool) -> None:
    """Refuse a version 2 file with no costs, if it was saved with some.

    It was if it has no `moves` either, or if it ends in what was written before the table.
    """
    rest = "".join(f"{line.text}\n" for line in lines[lines.index(last_row) + 1 :])
    if not has_moves or (rest and "\ncosts".startswith(rest[:-1]) and rest != "\n\n"):
        problem = Text(
            "The file stops where its costs would begin, as if it were cut short. If the maze "
            "has none, make the first line “labyrinthe maze 3” and add a last line “end”."
        )
        raise _at(last_row, problem)


def _check_last_cost(table: list[FileLine]) -> None:
    """Refuse a table whose numbers all end in columns, but for the very last."""
    ends = [[word.end() + 1 for word in re.finditer(r"\d+", line.text)] for line in table[-2:]]
    *others, last = [end % ends[0][0] for line in ends for end in line]
    if last and not any(others):
        problem = Text("The last cost seems to be cut short. If it is right, add a line break.")
        raise _at(table[-1], problem)


def _is_remark(line: FileLine) -> bool:
    """Whether a line below the drawing is words, and no part of the costs or the path."""
    is_heading = _COSTS.match(line.text) or _PATH.fullmatch(line.text)
    return bool(_WORD.search(line.text)) and not (is_heading or _PLACE.search(line.text))


def _drawn(maze: Maze, layout: TextLayout) -> Codes:
    codes = np.append(maze.flat, np.uint8(0))[layout.tiles]  # `NO_TILE` reads the last entry
    return np.where(codes, (_DOTTED_CODES if maze.shape.is_grid else _CODES)[codes], layout.strokes)


def _header(header: list[FileLine]) -> tuple[str, Shape, MoveRule]:
    named = _FIRST.match(header[0].text.strip()) if header else None
    if not named or named[1] not in VERSIONS:
        raise FormatError(
            "The first line must be “{line}”. A later version needs a later Labyrinthe.",
            line=f"{NAME} {VERSIONS[-1]}",
        )
    found = (_SETTING.match(line.text.strip()) for line in header[1:])
    settings = {each[1].lower(): each[2].lower() for each in found if each}
    names = [name for name, kind in SHAPES.items() if not kind.is_grid] + [Tiles.name]
    size = _SIZE.fullmatch(settings.get("size", ""))
    if settings.get("shape") not in names or not size:
        problem = Text(
            "Two lines must follow, such as “shape hexagonal” and “size 12x8”. Shapes: {valid}.",
            valid=", ".join(names),
        )
        raise _at(header[0], problem)
    if (rule := settings.get("moves", MoveRule.FOUR)) not in list(MoveRule):
        raise _at(header[-1], Text("The moves are one of {valid}.", valid=", ".join(MoveRule)))
    name, sides = settings["shape"], (int(size[1]), int(size[2] or size[1]))
    shape = Tiles(*sides) if name == Tiles.name else shape_of(name, *sides)
    return named[1], shape, MoveRule(rule)


def _with_costs(maze: Maze, title: FileLine, lines: list[FileLine]) -> Maze:
    rows, costs = maze.shape.rows_from_top(), np.ones(len(maze.tiles), np.uint8)
    if len(lines) != len(rows):
        problem = Text(
            "The costs have {found} lines, and this size needs {expected}.",
            found=len(lines),
            expected=len(rows),
        )
        raise _at(title, problem)
    for line, row in zip(lines, rows, strict=True):
        words = line.text.split()
        if len(words) != len(row) or not _COST_OF_WORD.keys() >= set(words):
            problem = Text(
                "This line needs {count} costs, each a whole number from 0 to {most}.",
                count=len(row),
                most=MAX_COST,
            )
            raise _at(line, problem)
        costs[row.start : row.stop : row.step] = [_COST_OF_WORD[word] for word in words]
    priced = maze.with_costs(costs)
    is_ignored = maze.places & (np.frombuffer(priced.terrain, np.uint8) != costs)
    if is_ignored.any():
        tile = int(is_ignored.argmax())
        problem = Text(
            "The symbol at {tile} costs {cost}, and the table gives it {other}.",
            tile=place_name(maze, tile),
            cost=priced.terrain[tile],
            other=int(costs[tile]),
        )
        raise _at(title, problem)
    return priced


def _maze(shape: Shape, layout: TextLayout, lines: list[FileLine]) -> Maze:
    page, texts, indent = _page(lines, *layout.tiles.shape)
    flat = np.zeros(shape.size, np.uint8)
    has_tile = layout.tiles != NO_TILE
    tiles, symbols = layout.tiles[has_tile], page[has_tile]
    flat[tiles] = np.where(shape.cell_mask()[tiles], _CODE_OF[symbols], symbols == _SPACE)
    maze = Maze(shape, flat.tobytes())

    wanted = _drawn(maze, layout)[::-1]
    page = page[::-1]
    if len(wrong := np.argwhere(page != wanted)):
        y, x = wrong[0].tolist()
        line = FileLine(lines[y].number, texts[y].ljust(indent + len(page.T)))
        if shape.is_grid or page[y, x] not in (_SPACE, layout.strokes[-1 - y, x]):
            raise line.unexpected(x + indent)
        raise line.error(x + indent, Text("This wall is only partly drawn."))
    if len(starts := np.argwhere(page == _CODES[START])) > 1:
        y, x = starts[1].tolist()
        raise lines[y].error(x + indent, Text("This is a second start. A maze has only one."))
    return maze


def _page(lines: list[FileLine], height: int, width: int) -> tuple[Codes, list[str], int]:
    """Return the characters, bottom line first; the lines as they look; and their indentation."""
    if len(lines) != height:
        problem = Text(
            "The drawing has {found} lines, and this size needs {expected}.",
            found=len(lines),
            expected=height,
        )
        raise _at(lines[min(height, len(lines) - 1)], problem) if lines else FormatError(problem)
    texts = [line.text.expandtabs().rstrip() for line in lines]
    indent = min(len(text) - len(text.lstrip()) for text in texts)
    for line, text in zip(lines, texts, strict=True):
        if len(text) > indent + width:
            raise line.error(indent + width, Text("This line is too long for the size."))
    data = "".join(text[indent:].ljust(width) for text in reversed(texts))
    page = np.frombuffer(data.encode("ascii", "replace").upper(), np.uint8)
    return page.reshape(height, width), texts, indent


def _path(shape: Shape, lines: list[FileLine]) -> Indices:
    cells = []
    for line in lines:
        text, heading = line.text.rstrip(), _PATH.match(line.text)
        at = heading.end() if heading else 0
        while at < len(text):
            if not (place := _PLACE.match(text, at)):
                raise line.error(at, Text("A path is a list of places, such as (2, 0) (1, 0)."))
            x, y = int(place[1]), int(place[2])
            if (cell := shape.cell_at((x, y))) is None:
                raise line.error(at, Text("({x}, {y}) is outside the maze.", x=x, y=y))
            cells.append(cell)
            at = place.end()
    return np.array(cells, np.int32)


def _at(line: FileLine, problem: Text) -> FormatError:
    return FormatError("Line {line}: {problem}", line=line.number, problem=problem)
