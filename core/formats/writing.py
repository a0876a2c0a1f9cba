"""Writing the native format: a maze, and a maze with its solution."""

import numpy as np
from numpy.typing import NDArray

from core.counting import by_tiles, path_by_tiles
from core.errors import OptionError
from core.formats import shaped_file
from core.maze import Maze, Tile
from core.shapes import DIRECTIONS, Heading
from core.structures.arrays import Codes, Indices

STYLES = ("plus", "unicode")

TILE_SYMBOLS = shaped_file.SYMBOLS
BLOCK = "█"
# By the bit mask of the sides that the path uses. It never uses three.
STROKES = "─│─╰││╭──╯──╮"
SLANTS = "\u2571\u2572"  # box drawing: a rising diagonal and a falling one

_TO_SYMBOLS = bytes.maketrans(bytes(Tile), TILE_SYMBOLS.encode())


def fits_course_format(maze: Maze) -> bool:
    return maze.shape.is_grid and not (maze.has_diagonals or maze.costs)


def write_maze(maze: Maze) -> str:
    """Return the maze's file: in the course's format if that can hold it, or else in ours."""
    maze = by_tiles(maze)
    if not fits_course_format(maze):
        return shaped_file.write(maze)
    return f"{maze.width}\n{maze.height}\n{_rows(maze, _symbols(maze))}"


def write_solution(maze: Maze, path: Indices, style: str) -> str:
    """Return the maze's file, an empty line, then the path: drawn or, in our format, listed."""
    if not fits_course_format(maze):
        places = shaped_file.write_path(by_tiles(maze), path_by_tiles(maze, path))
        return f"{write_maze(maze)}\n{places}"
    return f"{write_maze(maze)}\n{draw_path(maze, path, style)}"


def draw_path(maze: Maze, path: Indices, style: str) -> str:
    """Return the rows with the path drawn over every tile but the start and the exits.

    On other shapes than squares, list the places of the path instead.
    """
    if style not in STYLES:
        raise OptionError("There is no style named “{style}”.", style=style)
    if not maze.shape.is_grid:
        return shaped_file.write_path(maze, path)
    maze, path = by_tiles(maze), path_by_tiles(maze, path)
    symbols = _symbols(maze)
    if not len(path):
        path = np.empty(0, np.intp)  # an empty array may be of floats, which cannot index
    strokes: NDArray[np.unsignedinteger]
    if style == "plus":
        strokes = np.full(len(path), ord("+"), np.uint8)
    else:
        symbols = np.where(maze.flat, symbols, np.uint16(ord(BLOCK)))
        strokes = np.array([ord(stroke) for stroke in STROKES], np.uint16)[_sides_used(maze, path)]
        if maze.has_diagonals:
            _slant(strokes, maze, path)
    under = maze.flat[path]
    symbols[path] = np.where((under == Tile.START) | (under == Tile.EXIT), symbols[path], strokes)
    return _rows(maze, symbols)


def _symbols(maze: Maze) -> NDArray[np.unsignedinteger]:
    return np.frombuffer(bytearray(maze.tiles).translate(_TO_SYMBOLS), np.uint8)


def _sides_used(maze: Maze, path: Indices) -> Codes:
    """For each tile of the path, a bit mask of the sides by which it is entered and left."""
    moves = np.diff(path.astype(np.int32))
    sides = np.zeros(len(path), np.uint8)
    # In a maze one tile wide, a stride of 1 is vertical.
    for heading in Heading if maze.width > 1 else (Heading.NORTH, Heading.SOUTH):
        dx, dy = DIRECTIONS[heading]
        taken = (moves == dx + dy * maze.width).view(np.uint8)
        sides[:-1] |= taken << int(heading)
        sides[1:] |= taken << (heading + 2) % 4
    return sides


def _slant(strokes: NDArray[np.unsignedinteger], maze: Maze, path: Indices) -> None:
    """Put a slanted stroke on each tile that the path enters or leaves by a diagonal."""
    across, up = np.diff(np.array(maze.shape.positions(path)))
    slopes = np.sign(across) * np.sign(up)
    for tiles in strokes[1:], strokes[:-1]:
        tiles[slopes > 0], tiles[slopes < 0] = map(ord, SLANTS)


def _rows(maze: Maze, symbols: NDArray[np.unsignedinteger]) -> str:
    page = np.full((maze.height, maze.width + 1), ord("\n"), f"<u{symbols.itemsize}")
    page[:, :-1] = symbols.reshape(maze.height, maze.width)[::-1]
    return str(page.data, "ascii" if page.itemsize == 1 else "utf-16-le")
