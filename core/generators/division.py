"""Recursive division, with a stack in place of recursion."""

from core.algorithms import Algorithm, Ground, Guarantee, Line
from core.generators.grid import Grid
from core.steps import Event, Steps
from core.structures.dice import Dice

# Looking a member up on an enum is slow in an inner loop.
FRAME, BUILD = Event.FRAME, Event.BUILD


def division(grid: Grid, dice: Dice) -> Steps[None]:
    """Build a perfect maze in linear time."""
    # A chamber is its bottom-left cell, and its size in cells.
    chambers = [(grid.cell(0, 0), grid.columns, grid.rows)]
    while chambers:
        corner, columns, rows = chambers.pop()
        if columns == 1 or rows == 1:
            continue
        yield FRAME, corner, corner + 2 * (columns - 1) * grid.east + 2 * (rows - 1) * grid.north

        # A wide chamber is more likely to be cut by an upright wall.
        if dice.below(columns + rows) < columns:
            cut = 1 + dice.below(columns - 1)
            across, along, length = grid.east, grid.north, rows
            chambers += (corner + 2 * cut * across, columns - cut, rows), (corner, cut, rows)
        else:
            cut = 1 + dice.below(rows - 1)
            across, along, length = grid.north, grid.east, columns
            chambers += (corner, columns, cut), (corner + 2 * cut * across, columns, rows - cut)

        first = corner + (2 * cut - 1) * across
        door = first + 2 * dice.below(length) * along
        for tile in range(first, first + (2 * length - 1) * along, along):
            if tile != door:
                yield grid.change(BUILD, tile, door)


ALGORITHM = Algorithm(
    name="division",
    title="Recursive division",
    summary="Builds walls instead of breaking them: it cuts an open field in two, leaves one door, "
    "and does the same to each half. Long straight walls give it away.",
    guarantee=Guarantee.PERFECT,
    steps=division,
    keeps="chamber",
    ground=Ground.OPEN_FIELD,
    script=(
        Line("begin with one open chamber"),
        Line(
            "while a chamber is more than a corridor:",
            {FRAME: "Took the chamber from {tile} to {other}."},
        ),
        Line(
            "build a wall across it, leaving one door",
            {BUILD: "Built the wall at {tile}. The door in this wall is at {other}."},
            depth=1,
        ),
        Line("treat each side as a chamber", depth=1),
    ),
)
