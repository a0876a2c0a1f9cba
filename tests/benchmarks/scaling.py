"""Ten times the tiles: how time and memory grow, with every step recorded."""

import tracemalloc
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np

from core.catalogue import GENERATORS, SOLVERS
from core.maze import Maze, Tile
from core.runs import Solving, generate
from core.work import finish
from tests.benchmarks import recorded
from tests.benchmarks.report import Row
from tests.benchmarks.timing import best_of

ROUNDS = 5
SIDES = 70, 222  # in cells: 141² tiles, then 445²
# Their random walks are neither linear nor n log n.
UNBOUNDED = "aldous-broder", "random-mouse"
ON_OPEN_GROUND = "astar", "jps", "theta", "dstar-lite"
# One run of Wilson's algorithm can be several times as long as another, so it takes many.
WILSON_SEEDS = 40
# The buffers of a large chunk would pad the small maze's peak, and flatter the ratio.
SMALL_CHUNK = 256


def rows() -> Iterator[Row]:
    for name in GENERATORS.names:
        if name == "wilson":
            jobs = [partial(_wilson, side) for side in SIDES]
            yield _time(name, [partial(job, range(WILSON_SEEDS)) for job in jobs], rounds=1)
            small, large = (
                sum(_peak_bytes(partial(job, [seed])) for seed in range(WILSON_SEEDS // 4))
                for job in jobs
            )
            yield Row(f"ten times the tiles: {name}", large / small, "x memory", at_most=11)
        elif name not in UNBOUNDED:
            yield from _growth(name, [partial(recorded.generate, name, side) for side in SIDES])

    solvers = [name for name in SOLVERS.names if name not in (*UNBOUNDED, *ON_OPEN_GROUND[1:])]
    # The exits grow with the tiles, or a loop over them for each tile would still look linear.
    for label, counts in ("one exit", (1, 1)), ("1,000 then 10,000 exits", (1000, 10_000)):
        mazes = list(map(_exits_out_of_reach, SIDES, counts))
        for name in solvers:
            jobs = [partial(recorded.solve, maze, name) for maze in mazes]
            yield from _growth(f"{name}, {label}", jobs)
    for name in "astar", "wall-follower":
        jobs = [partial(recorded.solve, _winding_comb(side), name) for side in SIDES]
        yield from _growth(f"{name}, a path through every row", jobs)
    yield from on_open_ground()
    yield from _heap_memory()


def on_open_ground() -> Iterator[Row]:
    """With eight moves. Lines of sight and mended plans grow faster, and have no target."""
    grounds = {
        "a walled-in exit": [_scattered(side, is_walled_in=True) for side in SIDES],
        "1,000 then 10,000 exits": list(map(_exits_out_of_reach, SIDES, (1000, 10_000))),
    }
    for (label, mazes), name in product(grounds.items(), ON_OPEN_GROUND[:2]):
        jobs = [partial(recorded.solve, maze.with_rule("8"), name) for maze in mazes]
        yield from _growth(f"{name}, 8 moves, {label}", jobs)
    grounds = {"scattered walls": map(_scattered, SIDES), "one long wall": map(_divided, SIDES)}
    for label, mazes in grounds.items():
        mazes = [maze.with_rule("8") for maze in mazes]
        for name in ON_OPEN_GROUND[2:]:
            jobs, work = [partial(recorded.solve, maze, name) for maze in mazes], f"{name}, {label}"
            for row in _time(work, jobs, rounds=1), _memory(work, jobs):
                yield replace(row, at_most=None)


def _heap_memory() -> Iterator[Row]:
    """With four moves, A* leaves an outdated entry in its heap for most tiles of a field."""
    grid = np.ones((2 * SIDES[1] + 1,) * 2, np.uint8)
    grid[-2:, -2:] = Tile.WALL
    grid[0, 0], grid[-1, -1] = Tile.START, Tile.EXIT
    for rule in "4", "8":
        maze = Maze.from_grid(grid).with_rule(rule)
        run = Solving(maze, SOLVERS.choose("astar"), budget=0)
        peak = _peak_bytes(lambda chunk, run=run: finish(run.complete(chunk)))
        work = f"astar, {rule} moves, an empty field with a walled-in exit"
        yield Row(work, peak / len(maze.tiles), "bytes a tile")


def _scattered(side, is_walled_in=False):
    """A field with a wall on one tile in ten, to be crossed from one side to the other."""
    grid = (np.random.default_rng(1).random((2 * side + 1,) * 2) > 0.1).astype(np.uint8)
    grid[side - 1 : side + 2, :3] = Tile.FLOOR
    grid[side // 2 - 1 : side // 2 + 2, -3:] = not is_walled_in
    grid[side, 1], grid[side // 2, -2] = Tile.START, Tile.EXIT
    return Maze.from_grid(grid)


def _divided(side):
    """An empty field, with a wall across the middle half of it between the ends."""
    grid = np.ones((2 * side + 1,) * 2, np.uint8)
    grid[side // 2 : -side // 2, side] = Tile.WALL
    grid[side, side // 2], grid[side, -side // 2] = Tile.START, Tile.EXIT
    return Maze.from_grid(grid)


def _wilson(side, seeds, **options):
    for seed in seeds:
        recorded.generate("wilson", side, seed, **options)


def _exits_out_of_reach(side, count):
    """The worst case: the start in one perfect maze, and the exits in another beside it.

    With a way out, the share of a maze that a solver explores is a matter of luck.
    """
    left, right = (generate("kruskal", side // 2, side, seed).grid.copy() for seed in (1, 2))
    left[left == Tile.EXIT] = right[right > Tile.FLOOR] = Tile.FLOOR
    right.flat[np.random.default_rng(1).choice(np.flatnonzero(right), count, False)] = Tile.EXIT
    return Maze.from_grid(np.hstack([left, right[:, 1:]]))


def _winding_comb(side):
    """One long corridor lined with dead ends, for the cost of the path and of loop removal."""
    grid = np.zeros((2 * side + 1, 2 * side + 1), np.uint8)
    grid[1:-2:4, 1:-1] = grid[2:-1:4, 1:-1:2] = Tile.FLOOR
    for number, y in enumerate(range(1, 2 * side - 4, 4)):
        grid[y : y + 4, 1 if number % 2 else -2] = Tile.FLOOR
    grid[1, 1], grid[y + 4, side] = Tile.START, Tile.EXIT
    return Maze.from_grid(grid)


def _growth(work, jobs) -> Iterator[Row]:
    yield _time(work, jobs, ROUNDS)
    yield _memory(work, jobs)


def _time(work, jobs, rounds) -> Row:
    small, large = best_of(rounds, jobs)
    return Row(f"ten times the tiles: {work}", large.seconds / small.seconds, "x time", at_most=13)


def _memory(work, jobs) -> Row:
    small, large = map(_peak_bytes, jobs)
    return Row(f"ten times the tiles: {work}", large / small, "x memory", at_most=11)


def _peak_bytes(job):
    tracemalloc.start()
    job(chunk=SMALL_CHUNK)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak
