"""Find the start and the exits of a maze that marks none."""

from collections.abc import Iterable
from typing import TypeVar

import numpy as np

from core.formats.reader_types import ENDS_FROM_GAPS, LoadedMaze
from core.maze import Maze, Tile
from core.shapes import Position
from core.structures.arrays import Codes, Mask
from core.text import Text

Rows = TypeVar("Rows", Mask, Codes)

MICROMOUSE_SIDE = 2 * 16 + 1


def with_inferred_ends(maze: Maze, *notes: Text, micromouse: bool = False) -> LoadedMaze:
    """Give the maze its usual ends, if it has none, and add a note that says so."""
    if Tile.START in maze.tiles or Tile.EXIT in maze.tiles:
        return LoadedMaze(maze, notes)
    if len(gaps := _gaps(maze)) == 2:
        return LoadedMaze(maze.with_ends(gaps[0], gaps[1:]), (*notes, ENDS_FROM_GAPS))
    is_contest_size = micromouse and maze.width == maze.height == MICROMOUSE_SIDE
    if not is_contest_size or any(side.any() for side in borders(maze.grid)):
        return LoadedMaze(maze, notes)
    contest = maze.with_ends((1, 1), [(x, y) for x in (15, 17) for y in (15, 17)])
    if not contest.is_solvable:
        note = Text("The centre cannot be reached, so it was not taken as the goal.")
        return LoadedMaze(maze, (*notes, note))
    note = Text(
        "As in a micromouse contest, the start is at the bottom left "
        "and the exits are the four centre cells."
    )
    return LoadedMaze(contest, (*notes, note))


def with_ends_exchanged(maze: Maze) -> Maze:
    """Exchange the start and the exit of a maze that has one of each."""
    start = maze.require_ends()
    return maze.with_ends(maze.position(int(maze.exits[0])), [maze.position(start)])


def borders(grid: Rows) -> tuple[Rows, Rows, Rows, Rows]:
    """Return the first row, the last row, the first column and the last column."""
    return grid[0], grid[-1], grid[:, 0], grid[:, -1]


def is_framed(sides: Iterable[Mask]) -> bool:
    """Whether three sides at least are mostly wall: a cropped maze may have lost the fourth."""
    return sum(bool(side.mean() >= 0.5) for side in sides) >= 3


def _gaps(maze: Maze) -> list[Position]:
    """Return the middle of each gap in the outer wall, in reading order."""
    sides = [side == 0 for side in borders(maze.grid)]
    if not is_framed(sides):
        return []
    bottom, top, left, right = map(_middles_of_gaps, sides)
    gaps = {(x, 0) for x in bottom} | {(x, maze.height - 1) for x in top}
    gaps |= {(0, y) for y in left} | {(maze.width - 1, y) for y in right}
    # An outline drawn with its corners cut off has no way in there.
    gaps = {gap for gap in gaps if not _is_sealed(maze, *gap)}
    return sorted(gaps, key=lambda gap: (-gap[1], gap[0]))


def _middles_of_gaps(side: Mask) -> list[int]:
    if side.mean() < 0.5:
        return []
    runs = np.flatnonzero(np.diff(side, prepend=True, append=True)).reshape(-1, 2)
    return [(first + end - 1) // 2 for first, end in runs.tolist()]


def _is_sealed(maze: Maze, x: int, y: int) -> bool:
    around = (x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)
    return not any(maze.contains(*tile) and maze.tiles[maze.index(*tile)] for tile in around)
