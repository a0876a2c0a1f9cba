"""Dijkstra's algorithm: best-first search by the cost so far alone."""

from core.algorithms import Algorithm, Guarantee, Ranking, StateView
from core.maze import Maze
from core.solvers.best_first import best_first, script
from core.solvers.outcome import Outcome
from core.steps import Steps


def priority(c: int, h: int) -> int:
    return c


def ranking(maze: Maze) -> Ranking:
    return Ranking(priority, h=memoryview(bytes(len(maze.tiles))))


def dijkstra(maze: Maze) -> Steps[Outcome]:
    """Find the cheapest path."""
    return best_first(maze, ranking(maze))


ALGORITHM = Algorithm(
    name="dijkstra",
    title="Dijkstra",
    summary="Always expands the place that is cheapest to reach, so it spreads evenly in every "
    "direction. It is A* without an estimate: as right, but it explores more.",
    guarantee=Guarantee.CHEAPEST,
    steps=dijkstra,
    ranking=ranking,
    state_view=StateView.HEAP,
    script=script(
        take="take the place with the lowest cost c",
        taken="Took {tile} from the heap: c {value}, the lowest.",
        opened="Pushed {tile}: c {value}.",
        # A tile costs the same from every side, so the first way to it is already the cheapest.
        improves=False,
    ),
)
