"""Dijkstra's algorithm: best-first search by the cost so far alone.

The loop is in best_first.py.
"""

from core.algorithms import Algorithm, Line, Promise, Ranking, StateView
from core.maze import Maze
from core.solvers.best_first import best_first, script
from core.solvers.outcome import Outcome
from core.steps import Steps


def priority(c: int, h: int) -> int:
    return c


def ranking(maze: Maze) -> Ranking:
    h = memoryview(bytes(len(maze.tiles)))  # 0 for every place
    return Ranking(priority, h, straight_length=maze.straight_length)


def dijkstra(maze: Maze) -> Steps[Outcome]:
    """Find the cheapest path."""
    return best_first(maze, ranking(maze))


def pseudocode(*, improves: bool) -> tuple[Line, ...]:
    return script(
        take="take the place with the lowest cost c",
        taken="Took {tile} from the heap: c {value}, the lowest.",
        opened="Pushed {tile}: c {value}.",
        improves=improves,
    )


ALGORITHM = Algorithm(
    name="dijkstra",
    title="Dijkstra",
    summary="Always expands the place that is cheapest to reach, so it spreads evenly in every "
    "direction. It is A* without an estimate: as right, but it explores more.",
    guarantee=Promise.CHEAPEST,
    steps=dijkstra,
    ranking=ranking,
    state_view=StateView.HEAP,
    keeps="heap",
    # Without diagonals a place costs the same from every side: the first way to it is the cheapest.
    script=pseudocode(improves=False),
    diagonal_script=pseudocode(improves=True),
)
