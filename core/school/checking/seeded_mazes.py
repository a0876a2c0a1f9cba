"""The seeded mazes of each case, and how many of them a check tries."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from core.maze import EXIT, FLOOR, START, WALL, Maze, Tile
from core.referee.promises import lowest_cost
from core.runs import generate
from core.school.checking.cases import INSIDE, Case, MazeKind
from core.shapes.square import CELLS, LEVEL_WALLS, UPRIGHT_WALLS, Square
from core.structures.arrays import Codes, Mask
from core.structures.dice import Dice
from core.work import finish

# In cells. A side of n cells is 2n + 1 tiles.
LONGEST_SIDE, CONTEST_SIDE, CORRIDOR_SIDE = 13, 16, 40
# Each case's share of the mazes. Mistakes with costs are the rarest to show, so they get most.
_WEIGHTS = {Case.PERFECT: 2, Case.LOOPS: 5, Case.EXITS: 4, Case.NO_WAY_OUT: 2, Case.COSTS: 13}
_CORRIDORS = 2

_CARVERS = "exploration", "kruskal"
_SPECIALS = Tile.TRAP, Tile.DARK, Tile.SECRET


class SeededMaze(NamedTuple):
    """Names one maze of a case. It is the same maze every time, on every machine."""

    kind: MazeKind
    number: int
    total: int  # of its case, whose later mazes are larger

    @property
    def is_in_first_round(self) -> bool:
        """Whether it is needed for its case to count as tried: `no-way-out` needs two."""
        return self.number < 1 + (self.kind.case is Case.NO_WAY_OUT)

    @property
    def maze(self) -> Maze:
        return _maze(self)


def schedule(kinds: Sequence[MazeKind], count: int) -> list[SeededMaze]:
    """Plan about `count` mazes. Those of a case come together, and grow in size."""
    weights = {each: _WEIGHTS[each.case] for each in kinds if each.case in _WEIGHTS}
    totals = {each: _CORRIDORS for each in kinds if each not in weights}
    for kind, weight in list(weights.items()):
        share = (count - sum(totals.values())) * weight / sum(weights.values())
        totals[kind] = max(2, round(share))
        del weights[kind]
    return [SeededMaze(kind, n, totals[kind]) for kind in kinds for n in range(totals[kind])]


@lru_cache(maxsize=4096)  # a class is marked on the same mazes
def _maze(seeded: SeededMaze) -> Maze:
    kind, number, total = seeded
    dice = Dice(len(Case) * number + list(Case).index(kind.case))
    if kind.is_for_mouse:
        return _contest_maze(kind.case, dice)
    if kind.case is Case.LONG:
        return corridor(CORRIDOR_SIDE, is_upright=bool(number % 2)).with_rule(kind.rule)
    has_path = kind.case is not Case.NO_WAY_OUT or bool(number % 2)
    longest = min(LONGEST_SIDE, 3 + 4 * LONGEST_SIDE * number // total)
    while True:
        columns, rows = 1 + dice.below(longest), 1 + dice.below(longest)
        make = _carved if kind.case is Case.PERFECT else dice.choice((_with_islands, _open_ground))
        grid = make(dice, *((2, 2) if columns == rows == 1 else (columns, rows)))
        if kind.case is Case.COSTS:
            # Traps come first: they make the clearest failure.
            specials = [each for each in _SPECIALS if dice.chance(0.6)] or _SPECIALS
            for special in specials if 20 * number > total else [Tile.TRAP]:
                grid[(grid == FLOOR) & _speckles(dice, grid, 0.4)] = special
        if not _place_ends(grid, dice, kind):
            continue
        if not has_path or (kind.case is Case.EXITS and dice.chance(0.15)):
            _cut_across(grid, dice)
        maze = Maze.from_grid(grid).with_rule(kind.rule)
        if kind.case is Case.PERFECT:
            return maze
        # Judging asks for this same cost, and finds it in the cache.
        if (best_cost(maze, maze.has_equal_moves) is not None) == has_path:
            return maze


@lru_cache(maxsize=8192)
def best_cost(maze: Maze, by_moves: bool) -> float | None:
    """Find a small maze's lowest cost, and remember it for the next hand-in."""
    return finish(lowest_cost(maze, by_moves=by_moves))


def corridor(side: int, *, is_upright: bool = False) -> Maze:
    """Make one corridor that winds through a square. A long one is too deep for recursion."""
    grid = np.zeros((2 * side + 1, 2 * side + 1), np.uint8)
    grid[1::2, 1:-1] = grid[2:-1:4, -2] = grid[4:-1:4, 1] = FLOOR
    grid[1, 1], grid[-2, 1] = START, EXIT
    return Maze.from_grid(grid.T[::-1, ::-1] if is_upright else grid)


def _contest_maze(case: Case, dice: Dice) -> Maze:
    """Lay out a maze as in a contest, since a micromouse is not told where the ends are.

    The start is at the bottom left and opens to the north. The exits are the four middle cells.
    """
    while True:
        grid = _carving(dice.choice(_CARVERS), CONTEST_SIDE, CONTEST_SIDE, dice.below(10**6)).copy()
        if not grid[1, 2]:
            break
    middle = np.s_[CONTEST_SIDE - 1 : CONTEST_SIDE + 2]
    if case is not Case.PERFECT:
        is_opened = dice.chances(grid.size, 0.05 + 0.15 * dice.roll()).reshape(grid.shape)
        # The middle is a room on an island, which a hand on the outer wall never touches.
        ring = np.s_[CONTEST_SIDE - 3 : CONTEST_SIDE + 4]
        is_opened[ring, ring] = True
        room = np.s_[CONTEST_SIDE - 2 : CONTEST_SIDE + 3]
        for walls in LEVEL_WALLS, UPRIGHT_WALLS:
            grid[walls][is_opened[walls]] = FLOOR
        grid[room, room], grid[middle, middle] = WALL, FLOOR
        grid[CONTEST_SIDE, CONTEST_SIDE] = grid[1, 2] = WALL
        door = CONTEST_SIDE + dice.choice((-2, 2)), CONTEST_SIDE + dice.choice((-1, 1))
        grid[door[:: dice.choice((1, -1))]] = FLOOR
    if case is Case.COSTS:
        grid[CELLS][_speckles(dice, grid[CELLS], 0.3)] = dice.choice(_SPECIALS)
    grid[1, 1], grid[middle, middle][::2, ::2] = START, EXIT
    return Maze(Square(*grid.shape), grid.tobytes())


# Walls and floor, without ends


def _carved(dice: Dice, columns: int, rows: int) -> Codes:
    """Carve a perfect maze. That is slow, so each is reused, mirrored and with other ends."""
    longer, shorter = max(columns, rows), min(columns, rows)
    floor = _carving(dice.choice(_CARVERS), longer, shorter, 100 * longer + shorter)
    floor = floor if columns >= rows else floor.T
    return floor[:: dice.choice((1, -1)), :: dice.choice((1, -1))].copy()


@cache
def _carving(generator: str, columns: int, rows: int, seed: int) -> Codes:
    return np.minimum(generate(generator, columns, rows, seed=seed).grid, FLOOR)


def _with_islands(dice: Dice, columns: int, rows: int) -> Codes:
    grid = _carved(dice, columns, rows)
    grid[INSIDE][_speckles(dice, grid[INSIDE], 0.4)] = FLOOR
    return grid


def _open_ground(dice: Dice, columns: int, rows: int) -> Codes:
    """Floor with scattered walls. Its sides may be even, too."""
    grid = np.zeros((2 * rows + 1 + dice.below(2), 2 * columns + 1 + dice.below(2)), np.uint8)
    grid[INSIDE] = ~_speckles(dice, grid[INSIDE], 0.4)
    return grid


def _speckles(dice: Dice, like: Codes, highest_density: float) -> Mask:
    return dice.chances(like.size, dice.roll() * highest_density).reshape(like.shape)


# Ends


def _place_ends(grid: Codes, dice: Dice, kind: MazeKind) -> bool:
    """Put the start and the exits on the floor. Return whether there was room for them."""
    flat, exits = grid.reshape(-1), 2 + dice.below(3) if kind.case is Case.EXITS else 1
    if not flat.any():
        return False
    flat[dice.choice(flat.nonzero()[0].data)] = START
    may_be_exit = (grid != WALL) & (grid != START)
    if kind.by_outer_wall:
        may_be_exit[2:-2, 2:-2] = False
    places = np.flatnonzero(may_be_exit)
    flat[list(islice(dice.shuffled(places), exits))] = EXIT
    return len(places) >= exits


def _cut_across(grid: Codes, dice: Dice) -> None:
    """Build a wall from side to side, which often leaves no way out."""
    lines = dice.choice((grid, grid.T))
    line = lines[dice.below(len(lines))]
    line[(line != START) & (line != EXIT)] = WALL
