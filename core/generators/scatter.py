"""Walls scattered at random, around one route that is kept clear."""

from collections.abc import Iterator

import numpy as np

from core.algorithms import Algorithm, Line, Option, Promise, StartingGrid
from core.generators.rectangle import Rectangle
from core.shapes import Need, Unit
from core.steps import BUILD, FORGET, REMEMBER, Steps
from core.structures.dice import Dice


def scatter(grid: Rectangle, dice: Dice, density: float) -> Steps[None]:
    """Make a solvable maze in linear time, at any density."""
    route = [grid.top_left]
    east, south = grid.width - 3, grid.height - 3
    yield REMEMBER, route[-1], 0
    while east or south:
        if dice.below(east + south) < east:
            route.append(route[-1] + grid.east)
            east -= 1
        else:
            route.append(route[-1] + grid.south)
            south -= 1
        yield REMEMBER, route[-1], 0

    reserved = set(route)
    for tile in tiles_by_chance(grid, dice, density):
        if tile not in reserved:
            yield grid.build(tile)

    for tile in route:
        yield FORGET, tile, 0


def tiles_by_chance(grid: Rectangle, dice: Dice, density: float) -> Iterator[int]:
    """Pick each tile inside the frame with a probability of `density`, from the top row down."""
    for first in range(grid.top_left, grid.width, grid.south):
        yield from (first + np.flatnonzero(dice.chances(grid.width - 2, density))).data


ALGORITHM = Algorithm(
    name="scatter",
    title="Scatter",
    summary="Drops walls at random on an open field. A route to the exit is reserved first, so "
    "the maze can be solved at any density. It is full of loops and islands.",
    guarantee=Promise.SOME,
    steps=scatter,
    needs=Need.RECTANGLE,
    keeps="route",
    starts_from=StartingGrid.OPEN_FIELD,
    unit=Unit.TILE,
    options=(Option("density", "Density", "The chance that a tile becomes a wall", 0.3),),
    script=(
        Line(
            "reserve a random route from corner to corner",
            {REMEMBER: "Reserved {tile} for the route: no wall may fall here."},
        ),
        Line("make each other tile a wall, by chance", {BUILD: "By chance, {tile} became a wall."}),
        Line("release the route", {FORGET: "Released {tile}, which stays open."}),
    ),
)
