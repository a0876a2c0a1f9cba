"""Recursive division, with a stack in place of recursion."""

from core.algorithms import Algorithm, Ground, Guarantee, Line
from core.generators.rectangle import Rectangle
from core.shapes import Need
from core.steps import BUILD, FRAME, POST, Steps
from core.structures.dice import Dice


def division(grid: Rectangle, dice: Dice) -> Steps[None]:
    """Build a perfect maze in linear time."""
    # A chamber is its columns and its rows.
    chambers = [(range(grid.columns), range(grid.rows))]
    while chambers:
        columns, rows = chambers.pop()
        if len(columns) == 1 or len(rows) == 1:
            continue
        yield FRAME, grid.cell(columns[0], rows[0]), grid.cell(columns[-1], rows[-1])

        # A wide chamber is more likely to be cut by an upright wall.
        if dice.below(len(columns) + len(rows)) < len(columns):
            cut = 1 + dice.below(len(columns) - 1)
            chambers += (columns[cut:], rows), (columns[:cut], rows)
            walls, along = grid.west_walls(columns[cut], rows), grid.north
        else:
            cut = 1 + dice.below(len(rows) - 1)
            chambers += (columns, rows[:cut]), (columns, rows[cut:])
            walls, along = grid.south_walls(columns, rows[cut]), grid.east

        door = dice.choice(walls)
        for wall in walls:
            if wall != door:
                yield grid.build(wall, BUILD, door)
            if wall != walls[-1]:
                yield grid.build(wall + along, POST, door)


ALGORITHM = Algorithm(
    name="division",
    title="Recursive division",
    summary="Builds walls instead of breaking them: it cuts an open field in two, leaves one door, "
    "and does the same to each half. Long straight walls give it away.",
    guarantee=Guarantee.PERFECT,
    steps=division,
    needs=Need.RECTANGLE,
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
            {
                BUILD: "Built the wall {wall}. The door is {other_wall}.",
                POST: "Carried the wall on, to its next piece. The door is {other_wall}.",
            },
            depth=1,
        ),
        Line("treat each side as a chamber", depth=1),
    ),
)
