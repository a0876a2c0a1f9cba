"""The binary tree: one coin toss for each cell."""

from core.algorithms import Algorithm, Guarantee, Line
from core.generators.grid import Grid
from core.generators.phrases import ENTERED
from core.steps import Event, Steps
from core.structures.dice import Dice


def binary_tree(grid: Grid, dice: Dice) -> Steps[None]:
    """Carve a perfect maze in linear time, with no memory at all."""
    for row in grid.rows_from_top():
        is_top = grid.top_left in row
        for cell in row:
            yield grid.enter(cell)
            if not is_top and (cell == row.start or dice.chance(0.5)):
                yield grid.break_wall(cell + grid.north)
            elif cell != row.start:
                yield grid.break_wall(cell + grid.west)


ALGORITHM = Algorithm(
    name="binary-tree",
    title="Binary tree",
    summary="Each cell opens to the north or to the west, on a coin toss. It is the simplest "
    "generator, and the most biased: two sides are straight corridors, and paths run diagonally.",
    guarantee=Guarantee.PERFECT,
    steps=binary_tree,
    script=(
        Line("for each cell:", ENTERED),
        Line(
            "break its north or its west wall, but never the frame",
            {Event.BREAK: "Broke the wall at {tile}: north or west, on a coin toss."},
            depth=1,
        ),
    ),
)
