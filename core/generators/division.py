"""Recursive division, with a stack in place of recursion."""

from core.algorithms import Algorithm, Line, Promise, StartingGrid
from core.generators.rectangle import Rectangle
from core.shapes import Need
from core.steps import BUILD, FRAME, POST, Steps
from core.structures.dice import Dice


def division(grid: Rectangle, dice: Dice) -> Steps[None]:
    """Build a perfect maze in linear time."""
    chambers = [(0, 0, grid.columns, grid.rows)]
    while chambers:
        left, bottom, width, height = chambers.pop()
        if width == 1 or height == 1:
            continue
        yield FRAME, grid.cell(left, bottom), grid.cell(left + width - 1, bottom + height - 1)

        # A wide chamber is more likely to be cut by an upright wall.
        if dice.below(width + height) < width:
            cut = 1 + dice.below(width - 1)
            chambers += (left + cut, bottom, width - cut, height), (left, bottom, cut, height)
            walls, along = grid.west_walls(left + cut, bottom, height), grid.north
        else:
            cut = 1 + dice.below(height - 1)
            chambers += (left, bottom, width, cut), (left, bottom + cut, width, height - cut)
            walls, along = grid.south_walls(left, bottom + cut, width), grid.east

        door, last = dice.choice(walls), walls[-1]
        for wall in walls:
            if wall != door:
                yield grid.build(wall, BUILD, door)
            if wall != last:
                yield grid.build(wall + along, POST, door)


ALGORITHM = Algorithm(
    name="division",
    title="Recursive division",
    summary="Builds walls instead of breaking them: it cuts an open field in two, leaves one door, "
    "and does the same to each half. Long straight walls give it away.",
    guarantee=Promise.PERFECT,
    steps=division,
    needs=Need.RECTANGLE,
    keeps="chamber",
    starts_from=StartingGrid.OPEN_FIELD,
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
