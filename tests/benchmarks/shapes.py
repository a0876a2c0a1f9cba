"""Each shape against the square one, and at ten times the cells, with every step recorded."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from core.catalogue import GENERATORS, SOLVERS
from core.generators.blank_maze import blank_maze
from core.maze import WALL, Maze
from core.runs import Carving, Recipe, Solving
from core.work import finish
from tests.benchmarks.report import Row
from tests.benchmarks.scaling import _peak_bytes
from tests.benchmarks.timing import best_of

ROUNDS = 7
# About 6,000 cells, then 60,000.
SIZES = {
    "square": ((100, 60), (300, 200)),
    "hexagonal": ((100, 60), (300, 200)),
    "triangular": ((100, 60), (300, 200)),
    "round": ((44, 44), (139, 139)),
}


def rows() -> Iterator[Row]:
    mazes = {name: [_carve(name, size) for size in sizes] for name, sizes in SIZES.items()}
    jobs = {
        "exploration": {
            name: [partial(_carve, name, size) for size in sizes] for name, sizes in SIZES.items()
        },
        "A*": {
            name: [partial(_solve, _exit_walled_in(maze)) for maze in pair]
            for name, pair in mazes.items()
        },
    }
    for work, by_shape in jobs.items():
        times = iter(best_of(ROUNDS, [job for pair in by_shape.values() for job in pair]))
        for name, pair in by_shape.items():
            counts = [maze.place_count for maze in mazes[name]]
            small, large = (next(times).seconds / count for count in counts)
            if name == "square":
                square = large
                continue
            yield Row(f"{name}: {work}, for each cell", large / square, "x square", at_most=1.6)
            growth = f"{name}: {work}, ten times the cells"
            yield Row(growth, 10 * large / small, "x time", at_most=13)
            small, large = (_peak_bytes(job) / each for job, each in zip(pair, counts, strict=True))
            yield Row(growth, 10 * large / small, "x memory", at_most=11)


def _carve(shape, size, **options):
    blank_maze.cache_clear()  # building the shape's tables is part of the work
    recipe = Recipe(GENERATORS.choose("exploration"), *size, 1, shape=shape)
    return finish(Carving(recipe, cells=True).complete(**options))


def _solve(maze, **options):
    fresh = Maze(maze.shape, maze.tiles)
    return finish(Solving(fresh, SOLVERS.choose("astar")).complete(**options))


def _exit_walled_in(maze):
    """So that A* expands every cell. With a way out, the share is a matter of luck."""
    walls, _ = maze.shape.sides(maze.exits)
    walls = np.setdiff1d(walls, maze.exits)
    cut = maze.with_tiles(walls, WALL)
    # What lay beyond the exit is joined to the rest again.
    labels, _ = cut.shape.regions(cut.floor)
    for wall in np.flatnonzero(cut.shape.walls_between(cut.places) & ~cut.floor):
        first, second = (labels[cell] for cell in cut.shape.cells_beside(wall))
        if first != second and wall not in walls:
            cut, labels[labels == second] = cut.with_tiles([wall], 1), first
    return cut
