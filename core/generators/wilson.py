"""Wilson's algorithm: loop-erased random walks."""

from itertools import chain

from core.algorithms import Algorithm, Line, Promise
from core.generators.grid import CellGrid
from core.generators.phrases import BROKE, ENTERED
from core.shapes import Need
from core.steps import BEGIN, LAUNCH, TRAIL, TRAIL_GAP, UNTRAIL, UNTRAIL_GAP, Steps
from core.structures.dice import Dice


def wilson(grid: CellGrid, dice: Dice) -> Steps[None]:
    """Draw uniformly among all perfect mazes, in O(n log n) expected time on a square grid."""
    # Any first cell gives the same odds, and walks find the middle one soonest.
    yield grid.enter(grid.middle_cell(), BEGIN)
    for first in chain.from_iterable(grid.rows_from_top()):
        if grid.is_unvisited[first]:
            cells, walls = yield from walk_to_maze(grid, dice, first)
            for cell, wall in zip(cells, walls, strict=True):
                yield grid.enter(cell)
                yield grid.break_wall(wall)


def walk_to_maze(grid: CellGrid, dice: Dice, cell: int) -> Steps[tuple[list[int], list[int]]]:
    """Walk at random to the maze, erasing loops. Return the cells, and the wall after each."""
    cells, walls, in_walk = [cell], list[int](), {cell}
    yield LAUNCH, cell, 0
    while True:
        to_wall, to_cell = dice.choice(grid.ways(cell))
        wall, cell = cell + to_wall, cell + to_cell
        if cell in in_walk:
            while cells[-1] != cell:
                in_walk.remove(cells[-1])
                yield UNTRAIL, cells.pop(), 0
                yield UNTRAIL_GAP, walls.pop(), 0
        else:
            walls.append(wall)
            yield TRAIL_GAP, wall, 0
            if not grid.is_unvisited[cell]:
                return cells, walls
            cells.append(cell)
            in_walk.add(cell)
        yield TRAIL, cell, len(cells)


ALGORITHM = Algorithm(
    name="wilson",
    title="Wilson",
    summary="Sends random walks towards the maze, erasing each loop as soon as it closes. Slow to "
    "start and quick to finish, it makes every perfect maze equally likely.",
    guarantee=Promise.PERFECT,
    steps=wilson,
    needs=Need.NO_CROSSINGS,
    script=(
        Line("begin at the middle cell", {BEGIN: "Began at {tile}, the middle cell."}),
        Line(
            "for each cell outside the maze:",
            {LAUNCH: "Started a walk from {tile}, the first cell outside the maze."},
        ),
        Line(
            "walk at random until the maze is met",
            {
                TRAIL_GAP: "The walk crosses the wall {wall}, without breaking it yet.",
                TRAIL: "The walk is at {tile}. Its length in cells: {value}.",
            },
            depth=1,
        ),
        Line(
            "erase any loop that the walk closes",
            {
                UNTRAIL: "The walk ran into itself: erased {tile} with the rest of the loop.",
                UNTRAIL_GAP: "The walk no longer crosses the wall {wall}.",
            },
            depth=2,
        ),
        Line("carve what is left of the walk", BROKE | ENTERED, depth=1),
    ),
)
