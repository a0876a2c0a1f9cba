"""Dead-end filling."""

import numpy as np

from core.algorithms import Algorithm, Guarantee, Line
from core.maze import Maze, Tile
from core.solvers.breadth_first import FOUND, QUEUED, SEEDED, TAKEN, breadth_first
from core.solvers.outcome import EXHAUSTED, TRACE_BACK, Outcome
from core.steps import Event, Steps
from core.structures.regions import dead_ends_in

FILL, ENDS = Event.FILL, (int(Tile.START), int(Tile.EXIT))


def dead_end_fill(maze: Maze) -> Steps[Outcome]:
    """Find some path, in linear time."""
    tiles, sides, offsets = bytearray(maze.tiles), maze.sides, maze.offsets
    for tile in np.flatnonzero(dead_ends_in(maze.grid)).data:
        while tiles[tile] not in ENDS:
            ways = [offset for offset in offsets[sides[tile]] if tiles[tile + offset]]
            if len(ways) != 1:
                break
            tiles[tile] = 0
            yield FILL, tile, 0
            tile += ways[0]
    # Loops and rooms have no dead end to fill from, so what is left still has to be searched.
    return (yield from breadth_first(Maze(maze.width, maze.height, bytes(tiles))))


ALGORITHM = Algorithm(
    name="dead-end-fill",
    title="Dead-end fill",
    summary="Looks at the whole maze from above, and fills every dead end back to its junction. "
    "In a perfect maze only the solution is left. Where loops remain, a search picks a way.",
    guarantee=Guarantee.SOME_PATH,
    steps=dead_end_fill,
    script=(
        Line("for each dead end:"),
        Line(
            "fill it, back to the nearest junction",
            {FILL: "Filled {tile}: it has only one way out, so no path goes through it."},
            depth=1,
        ),
        Line("search what is left, breadth first", SEEDED | TAKEN | QUEUED | FOUND),
        EXHAUSTED,
        TRACE_BACK,
    ),
)
