"""The one loop behind A*, Dijkstra and greedy search. They differ only by their `Ranking`."""

from heapq import heappop, heappush

from core.algorithms import Line, Ranking
from core.maze import EXIT, Maze
from core.solvers.outcome import EXHAUSTED, TRACE_BACK, Outcome, exhausted, trace_back
from core.steps import CLOSE, FOUND, IMPROVE, OPEN, SEED, SKIP, Steps
from core.structures.int_tables import NONE, cost_table, tile_table

IMPROVED = {IMPROVE: "Found a cheaper way to {tile}: c is now {value}."}
SKIPPED = {SKIP: "Threw away an old entry for {tile}: it is already final."}
EXIT_TEST = Line(
    "if it is an exit, stop", {FOUND: "{tile} is an exit, reached at a cost of {value}."}, depth=1
)
LOOP_HEAD = (
    Line("put the start in the heap", {SEED: "Put the start {tile} in the heap."}),
    Line("while the heap is not empty:"),
)


def best_first(maze: Maze, ranking: Ranking) -> Steps[Outcome]:
    """Expand tiles in order of priority, each once, in O(n log n)."""
    start = maze.require_ends()
    tiles, moves, terrain = maze.tiles, maze.moves, maze.terrain
    priority, h = ranking.priority, ranking.h
    cost_so_far, came_from = cost_table(len(tiles)), tile_table(len(tiles))
    is_final = bytearray(len(tiles))
    # Tickets count down, so that ties go to the newest: A* then crosses an open room in a line.
    ticket = 0
    frontier = [(priority(0, h[start]), ticket, start)]

    cost_so_far[start] = 0
    yield SEED, start, 0
    while frontier:
        _, _, tile = heappop(frontier)
        cost = cost_so_far[tile]
        if is_final[tile]:
            yield SKIP, tile, cost
            continue
        # Final only now, not when pushed: until here a cheaper way could still turn up.
        is_final[tile] = True
        yield CLOSE, tile, cost
        if tiles[tile] == EXIT:
            yield FOUND, tile, cost
            return (yield from trace_back(maze, tile, came_from))

        for step, length in moves[tile]:
            neighbour = tile + step
            if is_final[neighbour]:
                continue
            new_cost = cost + length * terrain[neighbour]
            if new_cost < cost_so_far[neighbour]:
                is_new = came_from[neighbour] == NONE
                cost_so_far[neighbour] = new_cost
                came_from[neighbour] = tile
                ticket -= 1
                heappush(frontier, (priority(new_cost, h[neighbour]), ticket, neighbour))
                yield OPEN if is_new else IMPROVE, neighbour, new_cost
    return (yield from exhausted(maze))


def script(take: str, taken: str, opened: str, *, improves: bool = True) -> tuple[Line, ...]:
    """Write the pseudocode, with the words that differ from one ranking to another."""
    lines = (
        *LOOP_HEAD,
        Line(take, {CLOSE: taken}, depth=1),
        Line("skip it if it is already final", SKIPPED, depth=1),
        EXIT_TEST,
        Line("push each new neighbour", {OPEN: opened}, depth=1),
        Line("push again any that is now cheaper", IMPROVED, depth=1),
        EXHAUSTED,
        TRACE_BACK,
    )
    return tuple(line for line in lines if improves or line.sentences not in (SKIPPED, IMPROVED))
