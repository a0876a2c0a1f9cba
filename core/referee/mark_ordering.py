"""Puts marks in order: one path from the start to an exit, through each of them once.

Where a path drawn with `+` touches itself, this is the Hamiltonian path problem. Forced moves
settle a corridor in linear time, and the search beyond them is bounded.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from core.arrays import Indices
from core.maze import EXIT, Maze
from core.work import Job

# The marks, the start and the exits that a tile is joined to.
Links = Callable[[int], list[int]]

SPARE_MOVES = 200_000
_MOVES_AT_ONCE = 512


class MarkOrder(NamedTuple):
    path: Indices | None = None
    is_impossible: bool = False  # without a path, and not impossible: the search gave up


def in_one_stroke(maze: Maze, links: Links, marks: Indices) -> Job[MarkOrder]:
    tiles, is_used = maze.tiles, bytearray(len(maze.tiles))

    def ways_on(tile: int) -> int:
        return sum(not is_used[each] for each in links(tile))

    def choices(tile: int) -> list[int]:
        """The best last: a mark before an exit, and the most hemmed in first."""
        free = [each for each in links(tile) if not is_used[each]]
        if len(free) < 2:
            return free
        # A mark with one way on can only be passed through now.
        if forced := [each for each in free if tiles[each] != EXIT and ways_on(each) < 2]:
            return forced if len(forced) == 1 else []
        return sorted(free, key=lambda each: (tiles[each] == EXIT, ways_on(each)), reverse=True)

    for number, mark in enumerate(marks.data):
        if len(links(mark)) < 2:
            return MarkOrder(is_impossible=True)
        if not number % _MOVES_AT_ONCE:
            yield 0.0

    path, marks_left = [maze.require_ends()], len(marks)
    is_used[path[0]] = True
    untried = {0: choices(path[0])}  # by place in the path, where there are some
    for move in range(2 * len(marks) + SPARE_MOVES):
        if options := untried.pop(len(path) - 1, None):
            tile = options.pop()
            if options:
                untried[len(path) - 1] = options
            path.append(tile)
            is_used[tile] = True
            marks_left -= tiles[tile] != EXIT
            if tiles[tile] == EXIT and not marks_left:
                return MarkOrder(np.array(path))
            untried[len(path) - 1] = choices(tile)
        elif not untried:
            return MarkOrder(is_impossible=True)
        else:
            tile = path.pop()
            is_used[tile] = False
            marks_left += tiles[tile] != EXIT
        if not move % _MOVES_AT_ONCE:
            yield 0.0
    return MarkOrder()
