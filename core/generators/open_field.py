"""An open field to draw on: diagonal moves, both ends in mid-field, and an obstacle between."""

import numpy as np

from core.errors import SizeError
from core.maze import FLOOR, WALL, Maze
from core.shapes import MoveRule, check_size

FIELD_SIZE = 36, 22
SMALLEST_SIDE = 7


def open_field(width: int, height: int) -> Maze:
    """Make a field whose obstacle opens towards the start, so that a greedy search runs into it."""
    check_size(width, height)
    if min(width, height) < SMALLEST_SIDE:
        raise SizeError("An open field has {count} tiles a side at least.", count=SMALLEST_SIDE)
    grid = np.full((height, width), FLOOR, np.uint8)
    left, right, bottom, top = width * 2 // 5, width * 3 // 5, height // 5, height * 3 // 4
    grid[bottom : top + 1, right] = grid[top, left:right] = grid[bottom, left:right] = WALL
    field = Maze.from_grid(grid).with_rule(MoveRule.EIGHT)
    return field.with_ends((width // 5, height // 2), [(width * 5 // 6, height // 2)])


def is_open_ground(maze: Maze) -> bool:
    """Whether it is a field with obstacles, and not corridors. A perfect maze is half wall."""
    is_bare = maze.shape.is_grid and np.count_nonzero(maze.flat) > 0.7 * len(maze.tiles)
    return maze.has_diagonals or bool(is_bare)
