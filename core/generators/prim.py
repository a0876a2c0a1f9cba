"""Prim's algorithm, with a frontier of cells."""

from core.algorithms import Algorithm, Line, Promise, StateView
from core.generators.grid import CellGrid
from core.generators.phrases import BEGIN_ANYWHERE, BROKE
from core.shapes import Need
from core.steps import BEGIN, FORGET, PICK, REMEMBER, Steps
from core.structures.dice import Dice


def prim(grid: CellGrid, dice: Dice) -> Steps[None]:
    """Carve a perfect maze in linear time."""
    frontier: list[int] = []
    is_listed = bytearray(len(grid.tiles))

    cell = grid.random_cell(dice)
    yield grid.enter(cell, BEGIN)
    while True:
        for _, to_cell in grid.ways_to_unvisited(cell):
            neighbour = cell + to_cell
            if not is_listed[neighbour]:
                is_listed[neighbour] = True
                frontier.append(neighbour)
                yield REMEMBER, neighbour, 0
        if not frontier:
            return

        slot = dice.below(len(frontier))
        cell = frontier[slot]
        yield PICK, cell, len(frontier)
        frontier[slot] = frontier[-1]
        frontier.pop()
        to_wall, _ = dice.choice(grid.ways_to_visited(cell))
        yield grid.break_wall(cell + to_wall)
        yield grid.enter(cell, FORGET)


ALGORITHM = Algorithm(
    name="prim",
    title="Prim",
    summary="Grows outwards like a crystal, each time attaching a random cell of its frontier. "
    "The maze has many short dead ends, and a fairly direct solution.",
    guarantee=Promise.PERFECT,
    steps=prim,
    needs=Need.NO_CROSSINGS,
    state_view=StateView.HISTORY,
    keeps="frontier",
    script=(
        BEGIN_ANYWHERE,
        Line("repeat until the frontier is empty:"),
        Line(
            "add the cell's unvisited neighbours to the frontier",
            {REMEMBER: "Added {tile} to the frontier: it touches the maze."},
            depth=1,
        ),
        Line(
            "pick a random cell of the frontier",
            {PICK: "Picked {tile} at random from a frontier of {value}."},
            depth=1,
        ),
        Line("break a wall between it and the maze", BROKE, depth=1),
        Line(
            "move it from the frontier to the maze",
            {FORGET: "{tile} left the frontier and is now part of the maze."},
            depth=1,
        ),
    ),
)
