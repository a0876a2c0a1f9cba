"""Caves, grown by a cellular automaton."""

import numpy as np

from core.algorithms import Algorithm, Line, Option, Promise, StartingGrid
from core.generators.rectangle import Rectangle
from core.generators.scatter import tiles_by_chance
from core.shapes import Need, Unit
from core.steps import BUILD, ERODE, GROW, SEAL, TUNNEL, Steps
from core.structures.arrays import Mask
from core.structures.dice import Dice
from core.structures.regions import label


def caves(grid: Rectangle, dice: Dice, density: float, passes: int) -> Steps[None]:
    """Make one connected cave in linear time."""
    for tile in tiles_by_chance(grid, dice, density):
        yield grid.build(tile)

    for number in range(1, passes + 1):
        rock = grid.array == 0
        smooth = smoothed(rock)
        yield from grid.change_all(GROW, np.flatnonzero(smooth & ~rock), number)
        yield from grid.change_all(ERODE, np.flatnonzero(rock & ~smooth), number)

    caverns, count = label(grid.array != 0)
    if count:
        largest = 1 + np.bincount(caverns.ravel())[1:].argmax()
        yield from grid.change_all(SEAL, np.flatnonzero((caverns > 0) & (caverns != largest)))
    else:
        yield grid.change(TUNNEL, grid.cell(grid.columns // 2, grid.rows // 2))
    for corner in grid.top_left, grid.bottom_right:
        yield from tunnel(grid, dice, corner)


def smoothed(rock: Mask) -> Mask:
    """Each inner tile follows the majority of the 3 x 3 block around it."""
    ones = rock.view(np.uint8)
    across = ones[:, :-2] + ones[:, 1:-1] + ones[:, 2:]
    majority = across[:-2] + across[1:-1] + across[2:] >= 5
    return np.pad(majority, 1, constant_values=True)


def tunnel(grid: Rectangle, dice: Dice, tile: int) -> Steps[None]:
    """Dig from `tile` to the nearest floor."""
    y, x = divmod(tile, grid.width)
    ys, xs = np.nonzero(grid.array)
    nearest = (abs(xs - x) + abs(ys - y)).argmin()
    ways = [grid.east if xs[nearest] > x else grid.west] * abs(xs[nearest] - x)
    ways += [grid.north if ys[nearest] > y else grid.south] * abs(ys[nearest] - y)
    for way in dice.shuffled(np.array(ways)):
        yield grid.change(TUNNEL, tile)
        tile += way


ALGORITHM = Algorithm(
    name="caves",
    title="Caves",
    summary="Starts from noise, then lets each tile follow the majority of its neighbours, pass "
    "after pass. Rock gathers into islands, and the floor into wide, rounded caverns.",
    guarantee=Promise.SOME,
    steps=caves,
    needs=Need.RECTANGLE,
    starts_from=StartingGrid.OPEN_FIELD,
    unit=Unit.TILE,
    options=(
        Option("density", "Density", "The chance that a tile becomes a wall", 0.44),
        Option("passes", "Passes", "How many times the rock is smoothed", 3, limits=(0, 10)),
    ),
    script=(
        Line("make each tile a wall, by chance", {BUILD: "By chance, {tile} became a wall."}),
        Line("in each pass, count the walls in every 3 x 3 block:"),
        Line(
            "5 or more: its centre becomes a wall",
            {GROW: "Pass {value}: {tile} became a wall, like most of its block."},
            depth=1,
        ),
        Line(
            "4 or fewer: its centre becomes floor",
            {ERODE: "Pass {value}: {tile} became floor, like most of its block."},
            depth=1,
        ),
        Line(
            "fill all but the largest cavern",
            {SEAL: "Filled {tile}: it was cut off from the largest cavern."},
        ),
        Line(
            "dig from two corners to the cavern",
            {TUNNEL: "Dug {tile}, to join a corner to the cavern."},
        ),
    ),
)
