"""Sidewinder: runs of cells, each with one way north."""

from math import floor

from core.algorithms import Algorithm, Ground, Guarantee, Line
from core.generators.grid import Grid
from core.maze import Tile
from core.steps import Event, Steps
from core.structures.dice import Dice

# Looking a member up on an enum is slow in an inner loop.
EXTEND, BREAK, DIG = Event.EXTEND, Event.BREAK, Event.DIG
FLOOR = int(Tile.FLOOR)


def sidewinder(grid: Grid, dice: Dice) -> Steps[None]:
    """Carve a perfect maze in linear time, remembering only where the run began."""
    # So little happens in a step that a call to the grid would be a good part of its cost.
    tiles, roll, north, east = grid.tiles, dice.roll, grid.north, grid.east
    for row in grid.rows_from_top():
        is_top, first, last = grid.top_left in row, row[0], row[-1]
        length = 0
        for cell in row:
            length += 1
            yield EXTEND, cell, first
            if cell != last and (is_top or roll() < 0.5):
                wall = cell + east
                tiles[wall] = FLOOR
                yield BREAK, wall, 0
            elif not is_top:
                door = first + 2 * floor(roll() * length) + north
                tiles[door] = FLOOR
                yield DIG, door, length
                first, length = cell + 2, 0


ALGORITHM = Algorithm(
    name="sidewinder",
    title="Sidewinder",
    summary="Cuts each row into runs, and opens each run to the north once. The top row is one "
    "corridor, and the way up to it never turns back south.",
    guarantee=Guarantee.PERFECT,
    steps=sidewinder,
    ground=Ground.CLOSED_CELLS,
    keeps="run",
    script=(
        Line("for each cell, row by row:"),
        Line(
            "add it to the run", {EXTEND: "Added {tile} to the run that began at {other}."}, depth=1
        ),
        Line(
            "on heads, or in the top row, break east",
            {BREAK: "Broke the wall at {tile}: the run goes on eastwards."},
            depth=1,
        ),
        Line(
            "otherwise break north from one cell of the run",
            {DIG: "Broke north at {tile}, from a random cell in a run of {value}."},
            depth=1,
        ),
        Line("and start a new run", depth=2),
    ),
)
