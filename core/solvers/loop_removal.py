"""From a walk to a path: the last phase of every walking solver."""

from array import array

import numpy as np

from core.algorithms import Line
from core.maze import Maze
from core.solvers.outcome import ON_PATH, Outcome, solved
from core.steps import ERASE, LOOP, Steps
from core.structures.arrays import Indices

SCRIPT = (
    Line(
        "for each place that the walk visits again:",
        {LOOP: "The walk comes back to {tile} after {value} moves: all of them can go."},
    ),
    Line(
        "delete the stretch between the visits",
        {ERASE: "Deleted {tile}, with the stretch that leaves {other} and returns to it."},
        depth=1,
    ),
    Line("what remains is the path", ON_PATH),
)


def last_visits(walk: Indices, tile_count: int) -> Indices:
    """Find, for each tile, the last moment at which the walk is on it."""
    moments = np.zeros(tile_count, np.int32)
    np.maximum.at(moments, walk, np.arange(len(walk), dtype=np.int32))
    return moments


def remove_loops(maze: Maze, walk: "array[int]") -> Steps[Outcome]:
    """Delete everything between two visits of the same tile, in linear time."""
    last_visit = last_visits(np.asarray(walk), len(maze.tiles)).data

    path = array("i")
    moment = 0
    while moment < len(walk):
        tile = walk[moment]
        path.append(tile)
        comeback = last_visit[tile]
        if comeback > moment:
            yield LOOP, tile, comeback - moment
            for between in range(moment + 1, comeback):
                # A tile goes with its last visit: until then it is still part of the walk.
                if last_visit[walk[between]] == between:
                    yield ERASE, walk[between], tile
        moment = comeback + 1
    return (yield from solved(maze, path))
