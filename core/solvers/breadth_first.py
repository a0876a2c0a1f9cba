"""Breadth-first search."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from core.algorithms import Algorithm, Line, Promise, StateView
from core.maze import EXIT, Maze
from core.solvers.outcome import EXHAUSTED, TRACE_BACK, Outcome, exhausted, trace_back
from core.steps import CLOSE, FOUND, OPEN, SEED, Steps
from core.structures.int_tables import NONE, tile_table

SEEDED = {SEED: "Put {tile} in the queue, at distance 0."}
TAKEN = {CLOSE: "Took {tile}, the oldest in the queue, at distance {value}."}
QUEUED = {OPEN: "Queued {tile}, at distance {value}."}
EXIT_FOUND = {FOUND: "{tile} is an exit, at distance {value}."}


class SpreadResult(NamedTuple):
    reached: int | None
    distance: memoryview
    came_from: memoryview


def spread(maze: Maze, sources: Iterable[int], goal: int | None) -> Steps[SpreadResult]:
    """Visit tiles in order of their distance in moves, until one of the kind `goal`."""
    tiles, moves = maze.tiles, maze.moves
    distance, came_from = tile_table(len(tiles)), tile_table(len(tiles))
    frontier = deque(sources)
    for source in frontier:
        distance[source] = 0
        yield SEED, source, 0

    while frontier:
        tile = frontier.popleft()
        depth = distance[tile]
        yield CLOSE, tile, depth
        if tiles[tile] == goal:
            yield FOUND, tile, depth
            return SpreadResult(tile, distance, came_from)
        for step, _ in moves[tile]:
            neighbour = tile + step
            if distance[neighbour] == NONE:
                distance[neighbour] = depth + 1
                came_from[neighbour] = tile
                frontier.append(neighbour)
                yield OPEN, neighbour, depth + 1
    return SpreadResult(None, distance, came_from)


def breadth_first(maze: Maze) -> Steps[Outcome]:
    """Find the path with the fewest moves, in linear time."""
    exit_tile, _, came_from = yield from spread(maze, [maze.require_ends()], EXIT)
    if exit_tile is None:
        return (yield from exhausted(maze))
    return (yield from trace_back(maze, exit_tile, came_from))


ALGORITHM = Algorithm(
    name="breadth-first",
    title="Breadth-first",
    summary="Visits every place one move away, then two, then three, using a plain queue. It "
    "counts moves and ignores costs, so it walks straight into traps.",
    guarantee=Promise.FEWEST,
    steps=breadth_first,
    state_view=StateView.QUEUE,
    keeps="queue",
    script=(
        Line("put the start in the queue", SEEDED),
        Line("while the queue is not empty:"),
        Line("take its oldest place", TAKEN, depth=1),
        Line("if it is an exit, stop", EXIT_FOUND, depth=1),
        Line("queue each new neighbour", QUEUED, depth=1),
        EXHAUSTED,
        TRACE_BACK,
    ),
)
