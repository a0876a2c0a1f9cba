"""Turns a maze, or a blank one to carve, into the tables that the host works from."""

import pickle
from array import array
from functools import lru_cache

import numpy as np

from core.counting import by_cells, by_tiles
from core.errors import OptionError, SizeError
from core.formats import shaped_file
from core.formats.writing import write_maze
from core.generators.blank_maze import BlankMaze
from core.maze import Maze
from core.school.programs.forms import Role
from core.school.programs.host.messages import NOWHERE, MazeTables
from core.school.programs.limits import MAX_TILES
from core.shapes import MoveRule, Shape, Unit
from core.structures.arrays import Indices
from core.text import number

_SMALL = 10_000


def as_seen_by(role: Role, maze: Maze) -> Maze:
    """Convert a maze to tiles or to cells, whichever that kind of program counts in."""
    if role.reading is None:
        return maze
    return by_tiles(maze) if role.reading is Unit.TILE else by_cells(maze.with_rule(MoveRule.FOUR))


def tables_to_solve(role: Role, maze: Maze) -> MazeTables:
    seen = as_seen_by(role, maze)
    if role is Role.RESOUD and maze.costs:
        raise OptionError(
            "resoud is given only the kinds of tile, so it cannot see this maze's costs. "
            "Write solve instead."
        )
    tables = _tables(seen, seen.require_ends())
    if role is Role.RUN:
        # Diagonals alone are no reason to give a command a format that it may not read.
        if seen.costs:  # a pipe is never cut short, so it needs no line `end`
            return tables._replace(text=shaped_file.write(seen, latest_version=2))
        return tables._replace(text=write_maze(seen.with_rule(MoveRule.FOUR)))
    if role is Role.MMS and maze.shape.unit is Unit.TILE:
        return tables._replace(doors={cell: gap for gap, cell in seen.doors})
    return tables


def tables_to_carve(blank: BlankMaze) -> MazeTables:
    """Make a generator's tables. All inner walls are open, so that every neighbour is listed."""
    cells = blank.cell_mask()
    return _tables(Maze(blank.shape, (cells | blank.shape.walls_between(cells)).tobytes()), NOWHERE)


def _tables(maze: Maze, start: int) -> MazeTables:
    shape = maze.shape
    if shape.size > MAX_TILES:
        raise SizeError("A program takes a maze of {limit} tiles at most.", limit=number(MAX_TILES))
    openings, names = maze.openings, (_kept_names if shape.size <= _SMALL else _names)(shape)
    pattern = openings.pattern
    return MazeTables(
        maze.tiles,
        maze.width,
        start,
        maze.exits.tolist(),
        *names,
        pattern if isinstance(pattern, bytes) else _packed(np.asarray(pattern)),
        list(openings.by_heading),
        list(openings.offsets),
        list(openings.ways),
        maze.terrain,
        _diagonals(maze) if maze.has_diagonals else None,
        b"" if shape.is_grid else pickle.dumps(shape),
    )


def _diagonals(maze: Maze) -> tuple[bytes, list[tuple[int, ...]]]:
    patterns, table = maze.move_patterns
    return bytes(patterns), [tuple(step for step, _ in moves) for moves in table]


def _names(shape: Shape) -> tuple["array[int]", "array[int]", "array[int]", int]:
    cells = np.flatnonzero(shape.cell_mask())
    firsts, seconds = names = np.zeros((2, shape.size), np.int32)
    names[:, cells] = shape.positions(cells)
    numbers = np.full((int(firsts.max()) + 1, int(seconds.max()) + 1), NOWHERE, np.int32)
    numbers[firsts[cells], seconds[cells]] = cells
    return _packed(firsts), _packed(seconds), _packed(numbers), numbers.shape[1]


_kept_names = lru_cache(maxsize=512)(_names)


def _packed(numbers: Indices) -> "array[int]":
    return array("i", numbers.astype(np.int32, copy=False).tobytes())
