"""Finds where a legal path stops being one of the best, and says what was observed there."""

from bisect import bisect_left

import numpy as np

from core.arrays import Indices
from core.maze import EXIT, FLOOR, START, Maze, Tile
from core.place_names import place
from core.programs import Program
from core.programs.source_analysis import uses_attribute
from core.referee import Promise
from core.referee.promises import lowest_cost
from core.text import Text
from core.work import finish


def wrong_move(
    maze: Maze, path: Indices, best: float, promise: Promise, program: Program
) -> tuple[int, Text]:
    """The index in the path of the first place that it should not have gone to, and why."""
    by_moves = promise is Promise.FEWEST
    first_exit = int((maze.flat[path] == EXIT).argmax())

    def is_lost_by(index: int) -> bool:
        so_far = index if by_moves else maze.cost_of(path[: index + 1])
        if index < first_exit:
            from_here = maze.with_tiles(path[:1], FLOOR).with_tiles(path[index : index + 1], START)
            so_far += finish(lowest_cost(from_here, by_moves=by_moves)) or 0
        return so_far > best and not np.isclose(so_far, best)

    index = bisect_left(range(first_exit + 1), True, key=is_lost_by)
    if first_exit < len(path) - 1:
        passed = place(maze, int(path[first_exit]))
        return first_exit + 1, Text("It went past the exit at {tile}.", tile=passed)
    index = min(index, first_exit)
    if not by_moves and Tile.SECRET in maze.kinds and uses_attribute(program.source, "distance"):
        return index, Text(
            "It uses distance(). Secret passages are free, so that estimate can be too high."
        )
    here, there = (place(maze, int(each)) for each in path[index - 1 : index + 1])
    return index, Text("The first wrong move is from {here} to {there}.", here=here, there=there)
