"""Dijkstra's algorithm from both ends at once."""

from collections.abc import Iterable
from heapq import heappop, heappush
from itertools import count

from core.algorithms import Algorithm, Line, Promise, StateView
from core.maze import Maze
from core.solvers.best_first import IMPROVED, SKIPPED
from core.solvers.outcome import EXHAUSTED, ON_PATH, Outcome, exhausted, links_from, solved
from core.steps import CLOSE, CLOSE_BACK, FOUND, IMPROVE, MEET, OPEN, SEED, SKIP, Event, Steps
from core.structures.int_tables import INFINITE, NONE, cost_table, tile_table


class HalfSearch:
    """One of the two searches."""

    def __init__(self, maze: Maze, closing: Event) -> None:
        self.closing = closing
        self.cost_so_far, self.came_from = cost_table(len(maze.tiles)), tile_table(len(maze.tiles))
        self.is_final = bytearray(len(maze.tiles))
        self.frontier: list[tuple[int, int, int]] = []
        self.tickets = count(0, -1)  # they count down, so that ties go to the newest

    def seed(self, tiles: Iterable[int]) -> Steps[None]:
        for tile in tiles:
            self.cost_so_far[tile] = 0
            heappush(self.frontier, (0, next(self.tickets), tile))
            yield SEED, tile, 0

    def lowest_cost(self) -> int:
        return self.frontier[0][0] if self.frontier else INFINITE


def bidirectional(maze: Maze) -> Steps[Outcome]:
    """Find the cheapest path in O(n log n)."""
    moves, terrain = maze.moves, maze.terrain
    forward, backward = HalfSearch(maze, CLOSE), HalfSearch(maze, CLOSE_BACK)
    yield from forward.seed([maze.require_ends()])
    yield from backward.seed(maze.exits.data)

    best_cost, meeting = INFINITE, NONE
    # The first meeting is not always the best: go on while a cheaper one is possible.
    while (ahead := forward.lowest_cost()) + (behind := backward.lowest_cost()) < best_cost:
        side, other = (forward, backward) if ahead <= behind else (backward, forward)
        _, _, tile = heappop(side.frontier)
        cost = side.cost_so_far[tile]
        if side.is_final[tile]:
            yield SKIP, tile, cost
            continue
        side.is_final[tile] = True
        yield side.closing, tile, cost

        for step, length in moves[tile]:
            neighbour = tile + step
            entered = neighbour if side is forward else tile
            old_cost, new_cost = side.cost_so_far[neighbour], cost + length * terrain[entered]
            if new_cost < old_cost:
                side.cost_so_far[neighbour] = new_cost
                side.came_from[neighbour] = tile
                heappush(side.frontier, (new_cost, next(side.tickets), neighbour))
                yield OPEN if old_cost == INFINITE else IMPROVE, neighbour, new_cost
                if new_cost + other.cost_so_far[neighbour] < best_cost:
                    best_cost, meeting = new_cost + other.cost_so_far[neighbour], neighbour
                    yield MEET, neighbour, best_cost

    if meeting == NONE:
        return (yield from exhausted(maze))
    yield FOUND, meeting, best_cost
    first_half = links_from(meeting, forward.came_from)[::-1]
    return (yield from solved(maze, first_half + links_from(meeting, backward.came_from)[1:]))


ALGORITHM = Algorithm(
    name="bidirectional",
    title="Bidirectional",
    summary="Runs Dijkstra's algorithm from the start and from the exits together. Two small "
    "circles cover less ground than a large one. The first meeting is not always the best, so it "
    "goes on until no cheaper one is possible.",
    guarantee=Promise.CHEAPEST,
    steps=bidirectional,
    state_view=StateView.DISTANCES,
    keeps="heap",
    script=(
        Line(
            "put the start in one heap, the exits in another",
            {SEED: "A search begins at {tile}."},
        ),
        Line(
            "while a cheaper meeting is possible:",
            {FOUND: "No meeting can beat the one at {tile}, which costs {value}."},
        ),
        Line(
            "take the cheapest place of either heap",
            {
                CLOSE: "Took {tile} from its heap, at a cost of {value} from the start.",
                CLOSE_BACK: "Took {tile} from its heap, at a cost of {value} from an exit.",
            }
            | SKIPPED,
            depth=1,
        ),
        Line("push each new neighbour", {OPEN: "Pushed {tile}: c {value}."} | IMPROVED, depth=1),
        Line(
            "note where the two searches meet",
            {MEET: "The searches meet at {tile}: a path of cost {value}, the best so far."},
            depth=1,
        ),
        EXHAUSTED,
        Line("join the two halves of the path", ON_PATH),
    ),
)
