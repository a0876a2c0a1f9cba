"""A small maze of each shape, and a look inside a paused algorithm."""

import pytest

from core.counting import by_cells
from core.generators.finishing import Finish
from core.runs import generate

SHAPES = "square", "hexagonal", "triangular", "round"
FINISH = Finish(braid=0.6, exits=1, specials=0.15)
MAZES = {"tiles": generate("scatter:density=0.25", 5, 4, 2, FINISH)} | {
    shape: by_cells(generate("kruskal", *size, 5, FINISH, shape=shape))
    for shape, size in zip(SHAPES, [(9, 7), (8, 6), (12, 6), (5, 5)], strict=True)
}
MAZES["weave"] = generate("kruskal", 8, 6, 5, FINISH, shape="weave")
on_every_shape = pytest.mark.parametrize("maze", MAZES.values(), ids=MAZES)


def variables(steps):
    """The locals of a paused generator, and of those that it is delegating to."""
    found = {}
    while steps is not None and steps.gi_frame:
        found |= steps.gi_frame.f_locals
        steps = steps.gi_yieldfrom
    return found
