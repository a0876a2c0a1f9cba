"""Greedy search: best-first search by the estimate alone. The loop is in best_first.py."""

from core.algorithms import Algorithm, Promise, Ranking, StateView
from core.maze import Maze
from core.solvers.best_first import best_first, script
from core.solvers.estimates import AUTO, to_exits
from core.solvers.outcome import Outcome
from core.steps import Steps


def priority(c: int, h: int) -> int:
    return h


def ranking(maze: Maze) -> Ranking:
    return Ranking(priority, to_exits(maze, AUTO).data, straight_length=maze.straight_length)


def greedy(maze: Maze) -> Steps[Outcome]:
    """Find some path."""
    return best_first(maze, ranking(maze))


ALGORITHM = Algorithm(
    name="greedy",
    title="Greedy",
    summary="Always expands the place that looks nearest to an exit, whatever it cost to get "
    "there. It is often quick, and easily lured into detours and traps.",
    guarantee=Promise.SOME,
    steps=greedy,
    ranking=ranking,
    state_view=StateView.HEAP,
    keeps="heap",
    script=script(
        take="take the place with the lowest estimate h",
        taken="Took {tile} from the heap: h {h}, the lowest.",
        opened="Pushed {tile}: h {h}.",
    ),
)
