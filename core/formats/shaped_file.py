"""Our file for hexagonal, triangular and round mazes: a header, a drawing, and perhaps a path."""

import re
from dataclasses import dataclass, field

import numpy as np

from core.arrays import Codes, Indices
from core.errors import FormatError, LabyrintheError
from core.formats.lines import FileLine, filled
from core.formats.reader_types import OPENS_BLANK, Reading
from core.maze import FLOOR, START, Maze
from core.shapes import SHAPES, Mesh, Round, shape_of
from core.shapes.text_layout import NO_TILE, TextLayout, sketch_of
from core.text import Text

NAME, VERSION = "labyrinthe maze", 1
SYMBOLS = "# DS^~="  # by tile code

_CODES = np.frombuffer(SYMBOLS.encode(), np.uint8)
_CODE_OF = np.full(256, FLOOR, np.uint8)
_CODE_OF[_CODES] = range(len(SYMBOLS))
_SPACE = ord(" ")
_PLACES_A_LINE, _MOST_PATH_LINES = 10, 10_000

_FIRST = re.compile(r"labyrinthe\s+maze\b\s*(.*)", re.IGNORECASE)
_SETTING = re.compile(r"(shape|size)\b[\s:=]*(.*)", re.IGNORECASE)
_SIZE = re.compile(r"([0-9]{1,9})(?:\s*[x×*,\s]\s*([0-9]{1,9}))?", re.IGNORECASE)
_PATH = re.compile(r"\s*(?:path\b[\s:=]*|(?=\())", re.IGNORECASE)
_PLACE = re.compile(r"[\s,;]*\(\s*([0-9]{1,9})\s*[,;]\s*([0-9]{1,9})\s*\)[\s,;]*")


@dataclass(frozen=True)
class Solution(Reading):
    """A maze whose file lists a path. The path may be illegal."""

    path: Indices = field(kw_only=True, compare=False, repr=False)


def write(maze: Maze) -> str:
    shape = maze.shape
    assert isinstance(shape, Mesh)
    size = shape.rings if isinstance(shape, Round) else "{}x{}".format(*shape.dimensions)
    page = _drawn(maze, sketch_of(shape))[::-1]
    drawing = "".join(f"{line.tobytes().decode().rstrip()}\n" for line in page)
    return f"{NAME} {VERSION}\nshape {shape.name}\nsize {size}\n\n{drawing}"


def write_path(maze: Maze, path: Indices) -> str:
    """Its places, from the start, on as many lines as it takes."""
    places = list(map("({}, {})".format, *(each.tolist() for each in maze.shape.positions(path))))
    length = max(_PLACES_A_LINE, len(places) // _MOST_PATH_LINES)
    lines = (places[first : first + length] for first in range(0, len(places), length))
    return "".join(f"{' '.join(line)}\n" for line in lines)


def read(lines: list[FileLine]) -> Reading:
    """Every character is accounted for: the drawing must be the one that its maze would give."""
    lines = filled(lines)
    first = next((at for at, line in enumerate(lines) if _FIRST.match(line.text.strip())), 0)
    shape = _shape(lines[first : first + 3])
    body = lines[first + 3 :]
    end = next((at for at, line in enumerate(body) if _PATH.match(line.text)), len(body))
    maze = _maze(shape, body[:end])
    if end == len(body):
        return Reading(maze, rewritable=not first)
    return Solution(maze, (OPENS_BLANK,), path=_path(shape, body[end:]))


def _drawn(maze: Maze, sketch: TextLayout) -> Codes:
    codes = np.append(maze.flat, np.uint8(0))[sketch.tiles]  # `NO_TILE` reads the last entry
    return np.where(codes, _CODES[codes], sketch.strokes)


def _shape(header: list[FileLine]) -> Mesh:
    named = _FIRST.match(header[0].text.strip()) if header else None
    if not named or named[1] != str(VERSION):
        raise FormatError(
            Text(
                "The first line must be “{line}”. A later version needs a later Labyrinthe.",
                line=f"{NAME} {VERSION}",
            )
        )
    found = (_SETTING.match(line.text.strip()) for line in header[1:])
    settings = {each[1].lower(): each[2].lower() for each in found if each}
    names = [name for name, kind in SHAPES.items() if issubclass(kind, Mesh)]
    size = _SIZE.fullmatch(settings.get("size", ""))
    if settings.get("shape") not in names or not size:
        problem = Text(
            "Two lines must follow, such as “shape hexagonal” and “size 12x8”. Shapes: {valid}.",
            valid=", ".join(names),
        )
        raise _at(header[0], problem)
    shape = shape_of(settings["shape"], int(size[1]), int(size[2] or size[1]))
    assert isinstance(shape, Mesh)
    return shape


def _maze(shape: Mesh, lines: list[FileLine]) -> Maze:
    sketch = sketch_of(shape)
    page, texts, indent = _page(lines, *sketch.tiles.shape)
    flat = np.zeros(shape.size, np.uint8)
    has_tile = sketch.tiles != NO_TILE
    tiles, symbols = sketch.tiles[has_tile], page[has_tile]
    flat[tiles] = np.where(shape.are_cells(tiles), _CODE_OF[symbols], symbols == _SPACE)
    maze = Maze(shape, flat.tobytes())

    wanted = _drawn(maze, sketch)[::-1]
    page = page[::-1]
    if len(wrong := np.argwhere(page != wanted)):
        y, x = wrong[0].tolist()
        line = FileLine(lines[y].number, texts[y])
        if page[y, x] != _SPACE and (page[y, x] != sketch.strokes[-1 - y, x]):
            raise line.unexpected(x + indent)
        raise line.error(x + indent, Text("This wall is only partly drawn."))
    if len(starts := np.argwhere(page == _CODES[START])) > 1:
        y, x = starts[1].tolist()
        raise lines[y].error(x + indent, Text("This is a second start. A maze has only one."))
    return maze


def _page(lines: list[FileLine], height: int, width: int) -> tuple[Codes, list[str], int]:
    """The characters, bottom line first; the lines as they look; and their indentation."""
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


def _path(shape: Mesh, lines: list[FileLine]) -> Indices:
    cells = []
    for line in lines:
        text, opening = line.text.rstrip(), _PATH.match(line.text)
        at = opening.end() if opening else 0
        while at < len(text):
            if not (place := _PLACE.match(text, at)):
                raise line.error(at, Text("A path is a list of places, such as (2, 0) (1, 0)."))
            x, y = int(place[1]), int(place[2])
            if (cell := shape.cell_at((x, y))) is None:
                raise line.error(at, Text("({x}, {y}) is outside the maze.", x=x, y=y))
            cells.append(cell)
            at = place.end()
    return np.array(cells, np.int32)


def _at(line: FileLine, problem: Text) -> LabyrintheError:
    return FormatError(Text("Line {line}: {problem}", line=line.number, problem=problem))
