"""Dead-end filling."""

from dataclasses import replace

from core.algorithms import Algorithm, Line, Promise
from core.maze import EXIT, START, WALL, Maze
from core.solvers.breadth_first import EXIT_FOUND, QUEUED, SEEDED, TAKEN, breadth_first
from core.solvers.outcome import EXHAUSTED, TRACE_BACK, Outcome
from core.steps import FILL, Steps


def dead_end_fill(maze: Maze) -> Steps[Outcome]:
    """Find some path, in linear time."""
    tiles = bytearray(maze.tiles)
    for tile in maze.dead_ends().data:
        while tiles[tile] not in (START, EXIT):
            ways_out = [each for each in maze.openings.neighbours(tile) if tiles[each] != WALL]
            if len(ways_out) != 1:
                break
            tiles[tile] = WALL
            yield FILL, tile, 0
            tile = ways_out[0]
    # Loops and rooms have no dead end to fill from, so what is left still has to be searched.
    return (yield from breadth_first(replace(maze, tiles=bytes(tiles))))


ALGORITHM = Algorithm(
    name="dead-end-fill",
    title="Dead-end fill",
    summary="Looks at the whole maze from above, and fills every dead end back to its junction. "
    "In a perfect maze only the solution is left. Where loops remain, a search picks a way.",
    guarantee=Promise.SOME,
    steps=dead_end_fill,
    keeps="queue",
    script=(
        Line("for each dead end:"),
        Line(
            "fill it, back to the nearest junction",
            {FILL: "Filled {tile}: it has only one way out, so no path goes through it."},
            depth=1,
        ),
        Line("search what is left, with a queue", SEEDED | TAKEN | QUEUED | EXIT_FOUND),
        EXHAUSTED,
        TRACE_BACK,
    ),
)
