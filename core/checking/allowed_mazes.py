"""Which mazes a solver may be held to. Those that are tried, and those shrunk from them, are."""

from typing import NamedTuple

import numpy as np

from core.arrays import Codes, Mask
from core.maze import EXIT, FLOOR, START, WALL, Maze
from core.referee import Promise, judge_maze
from core.shapes import MoveRule
from core.shapes.square import CELLS, Square

INSIDE = np.s_[1:-1, 1:-1]


class AllowedMazes(NamedTuple):
    promise: Promise
    # A micromouse is told nothing of the ends, so its mazes are laid out as in a contest: an even
    # number of square cells a side, the start at the bottom left, the exits in the middle.
    is_for_mouse: bool = False
    rule: MoveRule = MoveRule.FOUR
    has_even_costs: bool = False  # no special tiles, even under `Promise.CHEAPEST`

    def fair_maze(self, grid: Codes) -> Maze | None:
        """The maze of these tiles, mended where there is one plain way to, unless it is unfair."""
        maze = (
            contest_maze(grid) if self.is_for_mouse else Maze.from_grid(grid).with_rule(self.rule)
        )
        if maze.start is None or EXIT not in maze.tiles:
            return None
        if self.promise is Promise.OUTER and (maze.grid[2:-2, 2:-2] == EXIT).any():
            return None
        if self.promise is not Promise.PERFECT:
            return maze
        if not self.is_for_mouse:
            maze = maze.with_tiles(np.flatnonzero(~maze.reach(maze.start)), WALL)
        return maze if EXIT in maze.tiles and judge_maze(maze).fault is None else None

    def free_tiles(self, maze: Maze) -> Mask:
        """The tiles that may be either wall or floor."""
        is_free = np.zeros(maze.shape.layout, np.bool_)
        is_free[INSIDE] = True
        if self.is_for_mouse:
            is_free[CELLS] = is_free[::2, ::2] = False
        return is_free.ravel()


def contest_maze(grid: Codes) -> Maze:
    grid = grid.copy()
    cells = grid[CELLS]
    rows, columns = cells.shape
    cells[(cells == START) | (cells == EXIT)] = FLOOR
    cells[0, 0] = START
    cells[(rows - 1) // 2 : rows // 2 + 1, (columns - 1) // 2 : columns // 2 + 1] = EXIT
    return Maze(Square(*grid.shape[::-1]), grid.tobytes())
