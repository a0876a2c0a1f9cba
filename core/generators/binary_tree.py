"""The binary tree: one coin toss for each cell."""

from core.algorithms import Algorithm, Line, Promise
from core.generators.phrases import ENTERED
from core.generators.rectangle import Rectangle
from core.shapes import Need
from core.steps import BREAK, Steps
from core.structures.dice import Dice


def binary_tree(grid: Rectangle, dice: Dice) -> Steps[None]:
    """Carve a perfect maze in linear time, with no memory at all."""
    top, *others = grid.rows_from_top()
    for cell in top:
        yield grid.enter(cell)
        if cell != grid.top_left:
            yield grid.break_wall(cell + grid.west)
    for row in others:
        for cell in row:
            yield grid.enter(cell)
            opens_north = cell == row.start or dice.chance(0.5)
            yield grid.break_wall(cell + (grid.north if opens_north else grid.west))


ALGORITHM = Algorithm(
    name="binary-tree",
    title="Binary tree",
    summary="Each cell opens to the north or to the west, on a coin toss. It is the simplest "
    "generator, and the most biased: two sides are straight corridors, and paths run diagonally.",
    guarantee=Promise.PERFECT,
    steps=binary_tree,
    needs=Need.RECTANGLE,
    script=(
        Line("for each cell:", ENTERED),
        Line(
            "break its north or its west wall, but never the frame",
            {BREAK: "Broke the wall {wall}: north or west, on a coin toss."},
            depth=1,
        ),
    ),
)
