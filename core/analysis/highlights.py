"""Find the loops, islands, dead ends and distances of a maze, for the window to highlight."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from core.errors import IncompleteMazeError
from core.maze import Maze
from core.referee.promises import costs_from
from core.shapes import Need
from core.solvers.breadth_first import spread
from core.structures.arrays import Indices, Mask
from core.structures.regions import Labels
from core.work import Job, quietly

# A loop this short goes round no wall, or round a mere post.
OPEN_GROUND = 4


def cut_off(maze: Maze, regions: Labels) -> Mask:
    """Find the floor that is cut off from the start or, without one, from the largest region."""
    if maze.start is not None:
        home = int(regions[maze.start])
    else:
        home = 1 + int(np.bincount(regions[maze.places], minlength=2)[1:].argmax())
    others: Mask = (regions != home) & (regions != 0)
    return others


def unreachable_tiles(maze: Maze) -> Mask:
    return cut_off(maze, maze.shape.regions(maze.floor)[0])


def dead_end_tiles(maze: Maze) -> Mask:
    dead_ends: Mask = maze.openings.counts == 1
    return dead_ends


def island_tiles(maze: Maze) -> Mask:
    return maze.shape.wall_groups(maze.floor) > 1


def distances(maze: Maze) -> Job[NDArray[np.float64]]:
    """Find the lowest cost from the start to each place, or -1 where it cannot go."""
    if maze.start is None:
        raise IncompleteMazeError("The maze has no start.")
    if maze.has_equal_moves:  # a plain queue is quicker
        reached = yield from quietly(spread(maze, [maze.start], None), 2 * maze.place_count)
        return np.asarray(reached.distance, np.float64)
    costs, _ = yield from costs_from(maze, maze.start, None)
    return np.nan_to_num(costs, posinf=-1)


def nth_loop(maze: Maze, number: int) -> Job[Indices]:
    """Return the places of loop `number`, counted from 0. Loops on open ground come last."""
    loops = _loops if Need.NO_CROSSINGS in maze.offers else _loops_off_a_tree
    for on_open_ground in False, True:
        for loop in loops(maze):
            if loop and (len(loop) <= OPEN_GROUND) == on_open_ground:
                if not number:
                    return np.array(loop)
                number -= 1
            yield 0.0
    raise IndexError("the maze has no such loop")


def _loops(maze: Maze) -> Iterator[list[int]]:
    """Yield each loop once, with empty lists between them so that the caller can pause.

    Turning right at every chance, one goes once round each piece of wall or open ground. Without
    its dead ends, that walk holds one clockwise loop, unless it is the walk along the outer wall.
    """
    pattern, by_heading = maze.openings.pattern, maze.openings.by_heading
    untaken = bytearray(maze.openings.sides.tobytes())
    for tile in np.flatnonzero(maze.openings.sides).data:
        while untaken[tile]:
            heading, walk, moment_of = untaken[tile].bit_length() - 1, [tile], {tile: 0}
            while untaken[tile] >> heading & 1:
                untaken[tile] ^= 1 << heading
                offset = by_heading[pattern[tile]][heading]
                tile += offset
                sides = by_heading[pattern[tile]]
                heading = (sides.index(-offset) - 1) % len(sides)
                while not sides[heading]:
                    heading = (heading - 1) % len(sides)
                if moment_of.setdefault(tile, len(walk)) == len(walk):
                    walk.append(tile)
                    continue
                loop = walk[moment_of[tile] :]
                for each in loop[1:]:
                    del moment_of[each], walk[-1]
                yield loop if len(loop) > 2 and _is_clockwise(maze, loop) else []


def _loops_off_a_tree(maze: Maze) -> Iterator[list[int]]:
    """Like `_loops`, where passages cross: one loop for each passage off a breadth-first tree."""
    parents: dict[int, int] = {}
    depths: dict[int, int] = {}
    for root in np.flatnonzero(maze.places).data:
        if root in parents:
            continue
        parents[root], depths[root], queue = root, 0, [root]
        for cell in queue:
            yield []
            for other in maze.openings.neighbours(cell):
                if other not in parents:
                    parents[other], depths[other] = cell, depths[cell] + 1
                    queue.append(other)
                elif other > cell and other != parents[cell]:
                    halves = [cell], [other]
                    while halves[0][-1] != halves[1][-1]:
                        deeper = max(halves, key=lambda half: depths[half[-1]])
                        deeper.append(parents[deeper[-1]])
                    yield halves[0] + halves[1][-2::-1]


def _is_clockwise(maze: Maze, loop: list[int]) -> bool:
    xs, ys = maze.shape.centres(np.array([*loop, loop[0]]))
    return bool(xs[:-1] @ ys[1:] < ys[:-1] @ xs[1:])
