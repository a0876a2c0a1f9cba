"""Jump point search: A*'s loop, over jumps in place of moves.

On open ground many paths cost the same, and differ only by the order of their moves. It is enough
to try the one that makes its diagonal moves first. That path turns only at *jump points*, so only
they go into the heap. The scans that find them are in scanner.py.
"""

from array import array
from functools import cache
from heapq import heappop, heappush
from itertools import pairwise

from core.algorithms import Algorithm, Line, Promise, Ranking, StateView
from core.maze import EXIT, Maze
from core.shapes import Need
from core.shapes.jump_table import DIAGONAL, STRAIGHT, diagonal_between, forced_turns, parts_of
from core.solvers import astar
from core.solvers.outcome import EXHAUSTED, ON_PATH, Outcome, exhausted, solved
from core.solvers.scanner import Scanner
from core.steps import CLOSE, FOUND, IMPROVE, OPEN, SCAN_TO_WALL, SEED, SKIP, Event, Steps
from core.structures.int_tables import sparse_table

NO_JUMP = 8  # in place of a direction, for the start


def ranking(maze: Maze) -> Ranking:
    return astar.ranking(maze, "octile", weight=1)


@cache
def directions_to_scan(arrival: int, pattern: int) -> list[int]:
    """List the directions worth scanning from a tile that was reached by a jump in `arrival`.

    `pattern` has a bit set for each open direction. The rest are as cheap without this tile.
    """
    if arrival == NO_JUMP:
        wanted = [*STRAIGHT, *DIAGONAL]
    elif arrival in DIAGONAL:
        wanted = [*parts_of(arrival), arrival]
    else:
        wanted = [arrival]
        for side in forced_turns(pattern, arrival):
            wanted += side, diagonal_between(arrival, side)
    return [direction for direction in wanted if pattern >> direction & 1]


def jps(maze: Maze) -> Steps[Outcome]:
    """Find the cheapest path."""
    start, tiles = maze.require_ends(), maze.tiles
    scanner, h = Scanner(maze), ranking(maze).h
    cost_so_far, came_from = sparse_table(len(tiles)), sparse_table(len(tiles))
    arrival = bytearray(len(tiles))  # the direction of the jump to each tile
    is_final = bytearray(len(tiles))
    ticket = 0  # counts down, so that ties go to the newest
    frontier = [(h[start], ticket, start)]

    arrival[start] = NO_JUMP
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
            return (yield from solved(maze, _path_to(maze, tile, came_from), backwards=True))

        for direction in directions_to_scan(arrival[tile], scanner.patterns[tile]):
            finding, end, length = scanner.scan(tile, direction)
            yield finding, end, tile
            if finding is SCAN_TO_WALL or is_final[end]:
                continue
            is_new, new_cost = cost_so_far[end] == 0, cost + length
            if is_new or new_cost < cost_so_far[end]:
                cost_so_far[end], came_from[end], arrival[end] = new_cost, tile, direction
                ticket -= 1
                heappush(frontier, (new_cost + h[end], ticket, end))
                yield OPEN if is_new else IMPROVE, end, new_cost
    return (yield from exhausted(maze))


def _path_to(maze: Maze, exit_tile: int, came_from: memoryview) -> "array[int]":
    """List the path tile by tile: the jump points, and the tiles that were jumped over."""
    jump_points, width = [exit_tile], maze.width
    while jump_points[-1] != maze.start:
        jump_points.append(came_from[jump_points[-1]])
    path = array("i", jump_points[-1:])
    for here, there in pairwise(reversed(jump_points)):
        moves = max(abs(there % width - here % width), abs(there // width - here // width))
        step = (there - here) // moves
        path.extend(range(here + step, there + step, step))
    return path


ALGORITHM = Algorithm(
    name="jps",
    title="Jump point search",
    summary="A* for open ground. It scans along straight lines and diagonals, and puts in its heap "
    "only the jump points: the few tiles where a cheapest path may have to turn.",
    guarantee=Promise.CHEAPEST,
    steps=jps,
    ranking=ranking,
    state_view=StateView.HEAP,
    keeps="heap",
    needs=(Need.EIGHT_MOVES, Need.EVEN_COSTS),
    script=(
        *astar.FIRST_LINES,
        Line("scan onwards, in each direction, until:", depth=1),
        Line(
            "a wall is in the way: give up",
            {SCAN_TO_WALL: "Scanned {direction} as far as {tile}, and found no jump point."},
            depth=2,
        ),
        Line(
            "it passes a corner, where a path may turn",
            {
                Event.SCAN_TO_CORNER: "Scanned {direction}. {tile} is a jump point: the wall at "
                "{cause} ends, and a path may turn round it."
            },
            depth=2,
        ),
        Line(
            "on a diagonal, a straight scan finds a jump point",
            {
                Event.SCAN_TO_BRANCH: "Scanned {direction}. {tile} is a jump point: a straight "
                "scan from there finds {cause}."
            },
            depth=2,
        ),
        Line(
            "it meets an exit",
            {Event.SCAN_TO_EXIT: "Scanned {direction}. {tile} is a jump point: it is an exit."},
            depth=2,
        ),
        Line("push each jump point that is new or cheaper", astar.PUSHED, depth=1),
        EXHAUSTED,
        Line("fill in the jumps, back to the start", ON_PATH),
    ),
)
