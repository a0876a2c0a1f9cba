"""A*: best-first search by the cost so far plus an estimate of the rest.

The loop is in best_first.py.
"""

from core.algorithms import Algorithm, Line, Option, Promise, Ranking, StateView
from core.maze import Maze
from core.shapes.shape import METRICS
from core.solvers.best_first import EXIT_TEST, IMPROVED, LOOP_HEAD, SKIPPED, best_first, script
from core.solvers.estimates import AUTO, estimates
from core.solvers.outcome import Outcome
from core.steps import CLOSE, OPEN, Steps


def priority(c: int, h: int) -> int:
    """What a path through this place should cost: c to get here, and h at least to go on."""
    return c + h


def ranking(maze: Maze, estimate: str, weight: float) -> Ranking:
    h = estimates(maze, estimate, weight)
    return Ranking(priority, h, weight, maze.straight_length)


def astar(maze: Maze, estimate: str, weight: float) -> Steps[Outcome]:
    """Find a path that costs at most `weight` times the cheapest."""
    return best_first(maze, ranking(maze, estimate, weight))


_TAKE = "take the place with the lowest c + h"
_TAKEN = "Took {tile} from the heap: c {value} + h {h} {equals} {priority}, the lowest."
_OPENED = "Pushed {tile}: c {value} + h {h} {equals} {priority}."
# For the variants of A*, whose pseudocode differs only in how they find what to push.
TAKEN, PUSHED = {CLOSE: _TAKEN} | SKIPPED, {OPEN: _OPENED} | IMPROVED
FIRST_LINES = *LOOP_HEAD, Line(_TAKE, TAKEN, depth=1), EXIT_TEST

ALGORITHM = Algorithm(
    name="astar",
    title="A*",
    summary="Always expands the place with the lowest c + h: c is the cost so far, which many "
    "books call g, and h is an estimate of the rest. The estimate is never too high, so the first "
    "path to reach an exit is the cheapest. A weight above 1 gives that up for speed.",
    guarantee=Promise.CHEAPEST,
    steps=astar,
    ranking=ranking,
    state_view=StateView.HEAP,
    keeps="heap",
    options=(
        Option(
            "estimate",
            "Estimate",
            "How the distance to the nearest exit is measured. Auto is Manhattan, or octile with "
            "diagonal moves",
            AUTO,
            choices=(AUTO, *METRICS),
            void_with_diagonals=("manhattan",),
            is_advanced=True,
        ),
        Option(
            "weight",
            "Weight",
            "Multiplies the estimate. Above 1 the search is quicker, but the path may cost more",
            1.0,
            limits=(1, 10),
            voids_guarantee=True,
            is_advanced=True,
        ),
    ),
    script=script(_TAKE, _TAKEN, _OPENED),
)
