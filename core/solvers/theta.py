"""Theta*: A* in which a tile may take its parent's parent as its own, if it sees it.

So a path bends only where a wall is in the way, and runs at any angle between its bends.
"""

from dataclasses import replace
from heapq import heappop, heappush

from core.algorithms import Algorithm, Line, Promise, Ranking, StateView
from core.maze import EXIT, Maze
from core.shapes import Need
from core.shapes.moves import segment_length
from core.solvers import astar
from core.solvers.outcome import EXHAUSTED, Outcome, exhausted, trace_back
from core.steps import CLOSE, FOUND, HIDDEN, IMPROVE, IN_SIGHT, OPEN, PATH, SEED, SKIP, Steps
from core.structures.int_tables import NONE, cost_table, tile_table


def ranking(maze: Maze) -> Ranking:
    return astar.ranking(maze, "euclidean", weight=1)


def theta(maze: Maze) -> Steps[Outcome]:
    """Find waypoints whose length is at most that of the cheapest path by moves."""
    start = maze.require_ends()
    tiles, moves, h = maze.tiles, maze.moves, ranking(maze).h
    cost_so_far, came_from = cost_table(len(tiles)), tile_table(len(tiles))
    is_final = bytearray(len(tiles))
    ticket = 0  # counts down, so that ties go to the newest
    frontier = [(h[start], ticket, start)]

    cost_so_far[start] = 0
    yield SEED, start, 0
    while frontier:
        _, _, tile = heappop(frontier)
        cost = cost_so_far[tile]
        if is_final[tile]:
            yield SKIP, tile, cost
            continue
        is_final[tile] = True
        yield CLOSE, tile, cost
        if tiles[tile] == EXIT:
            yield FOUND, tile, cost
            outcome = yield from trace_back(maze, tile, came_from)
            return replace(outcome, is_any_angle=True)

        parent = start if tile == start else came_from[tile]
        for step, length in moves[tile]:
            neighbour = tile + step
            if is_final[neighbour]:
                continue
            straight = cost_so_far[parent] + segment_length(parent, neighbour, maze.width)
            if straight >= cost_so_far[neighbour]:  # then the way through `tile` is no better
                continue
            if maze.sees(parent, neighbour):
                yield IN_SIGHT, neighbour, parent
                new_parent, new_cost = parent, straight
            else:
                yield HIDDEN, neighbour, parent
                new_parent, new_cost = tile, cost + length
            if new_cost < cost_so_far[neighbour]:
                is_new = came_from[neighbour] == NONE
                cost_so_far[neighbour], came_from[neighbour] = new_cost, new_parent
                ticket -= 1
                heappush(frontier, (new_cost + h[neighbour], ticket, neighbour))
                yield OPEN if is_new else IMPROVE, neighbour, new_cost
    return (yield from exhausted(maze))


ALGORITHM = Algorithm(
    name="theta",
    title="Theta*",
    summary="A* for paths at any angle. A tile takes its parent's parent as its own if it sees it, "
    "so the path bends only at walls. It is never longer than the path of A* with 8 moves, though "
    "a shorter line may exist.",
    guarantee=Promise.SOME,
    steps=theta,
    ranking=ranking,
    state_view=StateView.HEAP,
    keeps="heap",
    needs=(Need.EIGHT_MOVES, Need.EVEN_COSTS),
    script=(
        *astar.FIRST_LINES,
        Line("for each neighbour that could be cheaper:", depth=1),
        Line(
            "if the place's parent sees it, link it to that parent",
            {IN_SIGHT: "{other} sees {tile}, so one straight line can join them."},
            depth=2,
        ),
        Line(
            "otherwise link it to the place",
            {HIDDEN: "The wall at {cause} hides {tile} from {other}: no line can join them."},
            depth=2,
        ),
        Line("push it if it is new or cheaper", astar.PUSHED, depth=2),
        EXHAUSTED,
        Line(
            "follow the links back to the start",
            {PATH: "{tile} is a waypoint. Straight lines from the start: {value}."},
        ),
    ),
)
