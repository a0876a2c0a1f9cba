"""The Aldous-Broder algorithm: one long random walk."""

from core.algorithms import Algorithm, Line, Promise
from core.generators.grid import CellGrid
from core.generators.phrases import BEGIN_ANYWHERE, BROKE, ENTERED
from core.shapes import Need
from core.steps import BEGIN, WANDER, Steps
from core.structures.dice import Dice


def aldous_broder(grid: CellGrid, dice: Dice) -> Steps[None]:
    """Draw uniformly among all perfect mazes, in O(n log² n) expected time on a square grid."""
    cell = grid.random_cell(dice)
    yield grid.enter(cell, BEGIN)
    unvisited = grid.cell_count - 1
    while unvisited:
        to_wall, to_cell = dice.choice(grid.ways(cell))
        wall, cell = cell + to_wall, cell + to_cell
        if grid.is_unvisited[cell]:
            yield grid.break_wall(wall)
            yield grid.enter(cell)
            unvisited -= 1
        else:
            yield WANDER, cell, unvisited


ALGORITHM = Algorithm(
    name="aldous-broder",
    title="Aldous-Broder",
    summary="Wanders blindly, and breaks a wall whenever it enters a cell for the first time. It "
    "makes every perfect maze equally likely, but takes very long to find the last cells.",
    guarantee=Promise.PERFECT,
    steps=aldous_broder,
    needs=Need.NO_CROSSINGS,
    script=(
        BEGIN_ANYWHERE,
        Line("while some cell is unvisited:"),
        Line(
            "move to a random neighbour",
            {WANDER: "Wandered to {tile}, already visited. Cells still to find: {value}."},
            depth=1,
        ),
        Line("if it is new, break the wall just crossed", BROKE | ENTERED, depth=1),
    ),
)
