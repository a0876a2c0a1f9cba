"""A* as the course sets it: values of φ in a heap, and the table *visite*."""

from array import array

from core.algorithms import Algorithm, Line, Option, Promise, Ranking, StateView
from core.errors import SizeError
from core.maze import EXIT, Maze
from core.shapes import Need
from core.solvers import astar
from core.solvers.best_first import EXIT_TEST, LOOP_HEAD
from core.solvers.outcome import EXHAUSTED, ON_PATH, Outcome, exhausted, solved
from core.steps import CLOSE, FOUND, IMPROVE, OPEN, SEED, SKIP, Steps
from core.structures.heap import Heap
from core.structures.tableau import Tableau
from core.structures.weighted_position import WeightedPosition, weight_of

NOT_VISITED = -1
decode = WeightedPosition.from_phi


def course_astar(maze: Maze, mark: str) -> Steps[Outcome]:
    """Find the cheapest path or, if a tile is marked as soon as it is pushed, some path."""
    start, h = maze.require_ends(), ranking(maze, mark).h
    heap = Heap(2 * maze.passage_count + 1, weight_of)  # each passage both ways, and the start
    visite = Tableau(len(maze.tiles))  # for each visited tile, the φ that it was reached from
    visite.fill(NOT_VISITED)
    waiting: dict[int, int] = {}  # the same for each tile in the heap, by its cheapest way so far

    def push(tile: int, c: int, origin: int) -> None:
        heap.push(encode(maze, tile, c, h[tile]))
        waiting[tile] = origin
        if mark == "pushed":  # too soon: a cheaper way to this tile will never be tried
            visite[tile] = origin

    push(start, 0, origin=encode(maze, start, 0, h[start]))
    yield SEED, start, 0
    while len(heap) > 0:
        phi = heap.pop()
        x, y, c, _ = decode(phi)
        tile = maze.index(x, y)
        if tile not in waiting:
            yield SKIP, tile, c
            continue
        visite[tile] = waiting.pop(tile)
        yield CLOSE, tile, c
        if maze.tiles[tile] == EXIT:
            yield FOUND, tile, c
            return (yield from solved(maze, path_to(maze, tile, visite), backwards=True))

        for neighbour in maze.neighbours(tile):
            if visite[neighbour] != NOT_VISITED:
                continue
            is_new = neighbour not in waiting
            if is_new or c < decode(waiting[neighbour]).c:
                new_c = c + maze.terrain[neighbour]
                push(neighbour, new_c, origin=phi)
                yield OPEN if is_new else IMPROVE, neighbour, new_c
    return (yield from exhausted(maze))


def path_to(maze: Maze, tile: int, visite: Tableau) -> "array[int]":
    """Read the path back from *visite*, and return it from the start."""
    path = array("i", [tile])
    while path[-1] != maze.start:
        origin = decode(visite[path[-1]])
        path.append(maze.index(origin.x, origin.y))
    return path[::-1]


def encode(maze: Maze, tile: int, c: int, h: int) -> int:
    """Return φ. It fits a signed 64-bit slot, since no maze is so large that h passes 32,767."""
    position = WeightedPosition(*maze.position(tile), c, h)
    if not position.has_phi:
        raise SizeError("c or h passes 65,535 in this maze, which φ cannot hold. Use astar.")
    return position.phi()


def ranking(maze: Maze, mark: str) -> Ranking:
    return astar.ranking(maze, "manhattan", weight=1)


ALGORITHM = Algorithm(
    name="course-astar",
    title="The course's A*",
    summary="A* as the course sets it. Its heap is a Tableau of values of φ, each of which holds "
    "x, y, c and h. A second Tableau, visite, holds the φ that each visited place came from.",
    guarantee=Promise.CHEAPEST,
    steps=course_astar,
    ranking=ranking,
    state_view=StateView.TABLEAU,
    keeps="heap",
    needs=(Need.RECTANGLE, Need.FOUR_MOVES),
    options=(
        Option(
            "mark",
            "Mark when",
            "When a place is marked in visite. The course's subject marks it when it is pushed, "
            "which can miss the cheapest path",
            "taken",
            choices=("taken", "pushed"),
            voids_guarantee=True,
        ),
    ),
    script=(
        *LOOP_HEAD,
        Line("take the φ with the lowest c + h", astar.TAKEN, depth=1),
        Line("mark it in visite", depth=1, needs=("mark", "taken")),
        EXIT_TEST,
        Line("for each neighbour whose visite is -1:", depth=1),
        Line("push its φ, if it is new or cheaper", astar.PUSHED, 2, ("mark", "taken")),
        Line("push its φ, and mark it in visite", astar.PUSHED, 2, ("mark", "pushed")),
        EXHAUSTED,
        Line("read the path back from visite", ON_PATH),
    ),
)
