"""Sidewinder: runs of cells, each with one way north."""

from core.algorithms import Algorithm, Line, Promise, StartingGrid
from core.generators.rectangle import Rectangle
from core.shapes import Need
from core.steps import DIG, EXTEND, Steps
from core.structures.dice import Dice


def sidewinder(grid: Rectangle, dice: Dice) -> Steps[None]:
    """Carve a perfect maze in linear time, remembering only the current run."""
    north, east = grid.north, grid.east
    top, *others = grid.rows_from_top()
    for cell in top[:-1]:
        yield grid.break_wall(cell + east, EXTEND, top[0])
    for row in others:
        run, last = list[int](), row[-1]
        for cell in row:
            run.append(cell)
            if cell != last and dice.chance(0.5):
                yield grid.break_wall(cell + east, EXTEND, run[0])
            else:
                yield grid.break_wall(dice.choice(run) + north, DIG, len(run))
                run = []


ALGORITHM = Algorithm(
    name="sidewinder",
    title="Sidewinder",
    summary="Cuts each row into runs, and opens each run to the north once. The top row is one "
    "corridor, and the way up to it never turns back south.",
    guarantee=Promise.PERFECT,
    steps=sidewinder,
    needs=Need.RECTANGLE,
    starts_from=StartingGrid.CLOSED_CELLS,
    keeps="run",
    script=(
        Line("for each cell, row by row:"),
        Line("add it to the run", depth=1),
        Line(
            "on heads, or in the top row, break east",
            {EXTEND: "Broke the wall {wall}: the run that began at {other} goes on eastwards."},
            depth=1,
        ),
        Line(
            "otherwise break north from one cell of the run",
            {DIG: "Broke the wall {wall}: north from a random cell, in a run of {value}."},
            depth=1,
        ),
        Line("and start a new run", depth=2),
    ),
)
