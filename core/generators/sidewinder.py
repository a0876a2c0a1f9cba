"""Sidewinder: runs of cells, each with one way north."""

from core.algorithm import Algorithm, Guarantee, Insight, Line
from core.generators.grid import Grid
from core.steps import Event, Steps
from core.structures.dice import Dice

# Looking a member up on an enum is slow in an inner loop.
REMEMBER, FORGET, DIG = Event.REMEMBER, Event.FORGET, Event.DIG


def sidewinder(grid: Grid, dice: Dice) -> Steps[None]:
    """Carve a perfect maze in linear time, remembering one run of cells."""
    run: list[int] = []
    for row in grid.rows_from_top():
        is_top, last = grid.top_left in row, row[-1]
        for cell in row:
            run.append(cell)
            yield grid.enter(cell, REMEMBER)
            if cell != last and (is_top or dice.chance(0.5)):
                yield grid.break_wall(cell + grid.east)
                continue
            if not is_top:
                yield grid.change(DIG, dice.choice(run) + grid.north, len(run))
            while run:
                yield FORGET, run.pop(), 0


ALGORITHM = Algorithm(
    name="sidewinder",
    title="Sidewinder",
    summary="Cuts each row into runs, and opens each run to the north once. The top row is one "
    "corridor, and the way up to it never turns back south.",
    guarantee=Guarantee.PERFECT,
    steps=sidewinder,
    insight=Insight.HISTORY,
    script=(
        Line("for each cell, row by row:"),
        Line("add it to the run", {REMEMBER: "Added {tile} to the run."}, depth=1),
        Line(
            "on heads, or in the top row, break east",
            {Event.BREAK: "Broke the wall at {tile}: the run goes on eastwards."},
            depth=1,
        ),
        Line(
            "otherwise break north from one cell of the run",
            {DIG: "Broke north at {tile}, from a random cell in a run of {value}."},
            depth=1,
        ),
        Line("and empty the run", {FORGET: "Cell {tile} left the run, which is over."}, depth=2),
    ),
)
