"""A maze, or the site of one, as the tables that the host works from."""

import pickle
from array import array
from functools import lru_cache

import numpy as np

from core.arrays import Indices
from core.counting import by_cells, by_tiles
from core.errors import SizeError
from core.formats.writing import write_maze
from core.generators.blank_maze import BlankMaze
from core.maze import Maze
from core.programs.faults import grouped
from core.programs.host.messages import NOWHERE, Plan
from core.programs.limits import MAX_TILES
from core.programs.program import Role
from core.shapes import Raster, Shape, Tiles, Unit
from core.text import Text

_SMALL = 10_000


def as_seen_by(role: Role, maze: Maze) -> Maze:
    if role.reading is None:
        return maze
    return by_tiles(maze) if role.reading is Unit.TILE else by_cells(maze)


def plan_to_solve(role: Role, maze: Maze) -> Plan:
    seen = as_seen_by(role, maze)
    plan = _plan(seen, seen.require_ends())
    if role is Role.RUN:
        return plan._replace(text=write_maze(seen))
    if role is Role.MMS and isinstance(maze.shape, Tiles):
        return plan._replace(doors={cell: gap for gap, cell in seen.doors})
    return plan


def plan_to_carve(site: BlankMaze) -> Plan:
    """Every wall between two cells is open, so that the ways lead to all the neighbours."""
    cells = site.cell_mask()
    return _plan(Maze(site.shape, (cells | site.shape.walls_between(cells)).tobytes()), NOWHERE)


def _plan(maze: Maze, start: int) -> Plan:
    shape = maze.shape
    if shape.size > MAX_TILES:
        raise SizeError(
            Text("A program takes a maze of {limit} tiles at most.", limit=grouped(MAX_TILES))
        )
    openings, names = maze.openings, (_kept_names if shape.size <= _SMALL else _names)(shape)
    pattern = openings.pattern
    return Plan(
        maze.tiles,
        maze.width,
        start,
        maze.exits.tolist(),
        *names,
        pattern if isinstance(pattern, bytes) else _packed(np.asarray(pattern)),
        list(openings.by_heading),
        list(openings.ways),
        b"" if isinstance(shape, Raster) else pickle.dumps(shape),
        None,
        "",
    )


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
