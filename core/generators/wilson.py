"""Wilson's algorithm: loop-erased random walks."""

from itertools import chain, pairwise

from core.algorithms import Algorithm, Guarantee, Line
from core.generators.grid import Grid
from core.generators.phrases import BROKE, ENTERED
from core.steps import Event, Steps
from core.structures.dice import Dice

# Looking a member up on an enum is slow in an inner loop.
TRAIL, TRAIL_GAP, UNTRAIL = Event.TRAIL, Event.TRAIL_GAP, Event.UNTRAIL


def wilson(grid: Grid, dice: Dice) -> Steps[None]:
    """Draw uniformly among all perfect mazes, in O(n log n) expected time on a square grid."""
    # Any first cell gives the same odds, and walks find the middle one soonest.
    yield grid.enter(grid.cell(grid.columns // 2, grid.rows // 2), Event.BEGIN)
    for cell in chain.from_iterable(grid.rows_from_top()):
        if grid.is_unvisited[cell]:
            walk = yield from walk_to_maze(grid, dice, cell)
            for here, there in pairwise(walk):
                yield grid.enter(here)
                yield grid.break_wall((here + there) // 2)


def walk_to_maze(grid: Grid, dice: Dice, cell: int) -> Steps[list[int]]:
    walk, in_walk = [cell], {cell}
    yield Event.LAUNCH, cell, 0
    while True:
        way = dice.choice(grid.ways(cell))
        cell += 2 * way
        if cell in in_walk:
            while walk[-1] != cell:
                erased = walk.pop()
                in_walk.remove(erased)
                yield UNTRAIL, erased, 0
                yield UNTRAIL, (erased + walk[-1]) // 2, 0
        else:
            walk.append(cell)
            yield TRAIL_GAP, cell - way, 0
            if not grid.is_unvisited[cell]:
                return walk
            in_walk.add(cell)
        yield TRAIL, cell, len(walk)


ALGORITHM = Algorithm(
    name="wilson",
    title="Wilson",
    summary="Sends random walks towards the maze, erasing each loop as soon as it closes. Slow to "
    "start and quick to finish, it makes every perfect maze equally likely.",
    guarantee=Guarantee.PERFECT,
    steps=wilson,
    script=(
        Line("begin at the middle cell", {Event.BEGIN: "Began at {tile}, the middle cell."}),
        Line(
            "for each cell outside the maze:",
            {Event.LAUNCH: "Started a walk from {tile}, the first cell outside the maze."},
        ),
        Line(
            "walk at random until the maze is met",
            {
                TRAIL_GAP: "The walk crosses the wall at {tile}, without breaking it yet.",
                TRAIL: "The walk is at {tile}. Its length in cells: {value}.",
            },
            depth=1,
        ),
        Line(
            "erase any loop that the walk closes",
            {UNTRAIL: "The walk ran into itself: erased {tile} with the rest of the loop."},
            depth=2,
        ),
        Line("carve what is left of the walk", BROKE | ENTERED, depth=1),
    ),
)
