"""The classic races. Those between solvers bring a maze on which their algorithms differ."""

from typing import NamedTuple

from core.catalogue import GENERATORS
from core.generators.finishing import Finish
from core.runs import Recipe
from core.text import Text

# From a corner, the wall follower and Pledge would both just go along the outer wall.
BRAIDED = Finish(braid=0.4, start="middle")
BRANCHING = "exploration:pick=last-or-random"
_PICKS = "last", "random", "last-or-random", "last-n"


class Classic(NamedTuple):
    name: Text
    kind: str
    spellings: tuple[str, ...]
    recipe: Recipe | None = None


def _maze(generator: str, seed: int, finish: Finish) -> Recipe:
    return Recipe(GENERATORS.choose(generator), 18, 16, seed, finish)


CLASSICS = (
    Classic(
        Text("Wall follower · Pledge · A*"),
        "solvers",
        ("wall-follower", "pledge", "astar"),
        _maze(BRANCHING, 147, BRAIDED),
    ),
    Classic(
        Text("Dijkstra · A*"),
        "solvers",
        ("dijkstra", "astar"),
        _maze("prim", 9, Finish(braid=1, start="middle")),
    ),
    Classic(
        Text("Greedy · A*"), "solvers", ("greedy", "astar"), _maze(BRANCHING, 73, Finish(braid=0.6))
    ),
    Classic(
        Text("Four picks, consulted when stuck"),
        "generators",
        tuple(f"exploration:pick={pick}" for pick in _PICKS),
    ),
    Classic(
        Text("Four picks, consulted at every step"),
        "generators",
        tuple(f"exploration:pick={pick},consult=every-step" for pick in _PICKS),
    ),
)
