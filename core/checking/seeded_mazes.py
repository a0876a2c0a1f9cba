"""The seeded mazes on which a promise is tried, the small ones first."""

from collections.abc import Callable, Iterator
from functools import cache

import numpy as np

from core.arrays import Codes, Mask
from core.checking.allowed_mazes import INSIDE, AllowedMazes, contest_maze
from core.maze import EXIT, FLOOR, START, WALL, Maze, Tile
from core.referee import Promise
from core.runs import generate
from core.shapes.square import CELLS, LEVEL_WALLS, UPRIGHT_WALLS
from core.structures.dice import Dice

# In cells. A side of n cells is 2n + 1 tiles.
LONGEST_SIDE, CONTEST_SIDE = 13, 16
CORRIDOR_SIDE = 40
# The first mazes have a way out, as a fault shows best beside a right path. The next has none.
SOLVABLE_SHARE = 0.05
CORRIDOR_SHARE = 0.1

_CARVERS = "exploration", "kruskal"
_SPECIALS = Tile.TRAP, Tile.DARK, Tile.SECRET


def mazes_for(terms: AllowedMazes, count: int) -> Iterator[Maze]:
    """The same ones every time, on every machine. All have an outer wall."""
    dice = Dice(0)
    is_perfect, solvable = terms.promise is Promise.PERFECT, int(SOLVABLE_SHARE * count)
    has_corridor = not (is_perfect or terms.is_for_mouse)
    for number in range(count):
        if has_corridor and number == int(CORRIDOR_SHARE * count):
            yield _corridor().with_rule(terms.rule)
            continue
        maze = _random_maze(terms, dice, number / count)
        while not is_perfect and number <= solvable and maze.is_solvable == (number == solvable):
            maze = _random_maze(terms, dice, number / count)
        yield maze.with_rule(terms.rule)


def _random_maze(terms: AllowedMazes, dice: Dice, share: float) -> Maze:
    """`share` is how far through the series it comes."""
    if terms.is_for_mouse:
        return _for_mouse(terms.promise, dice, share)
    longest = min(LONGEST_SIDE, 3 + int(4 * share * LONGEST_SIDE))
    columns, rows = 1 + dice.below(longest), 1 + dice.below(longest)
    if columns == rows == 1:
        columns = rows = 2
    if terms.promise is Promise.PERFECT:
        grid = _carved(dice, columns, rows)
        _place_ends(grid, dice, 1, by_outer_wall=False)
        return Maze.from_grid(grid)

    grid = dice.choice(_GROUNDS)(dice, columns, rows)
    if terms.promise is Promise.CHEAPEST and not terms.has_even_costs:
        for special in _SPECIALS:
            if dice.chance(0.5):
                grid[(grid == FLOOR) & _speckles(dice, grid, 0.4)] = special
    exits = 2 + dice.below(3) if dice.chance(0.3) else 1
    _place_ends(grid, dice, exits, by_outer_wall=terms.promise is Promise.OUTER)
    if dice.chance(0.08):
        _cut_across(grid, dice)
    return Maze.from_grid(grid)


def _for_mouse(promise: Promise, dice: Dice, share: float) -> Maze:
    half = min(CONTEST_SIDE // 2, 2 + int(share * CONTEST_SIDE))
    columns, rows = 2 * (2 + dice.below(half - 1)), 2 * (2 + dice.below(half - 1))
    grid = _carved(dice, columns, rows)
    if promise is not Promise.PERFECT:
        for becomes, most in (FLOOR, 0.8), (WALL, 0.1):
            is_changed = _speckles(dice, grid, most)
            for walls in LEVEL_WALLS, UPRIGHT_WALLS:
                grid[walls][is_changed[walls]] = becomes
    if promise is Promise.CHEAPEST:
        grid[CELLS][_speckles(dice, grid[CELLS], 0.3)] = dice.choice(_SPECIALS)
    return contest_maze(grid)


# Walls and floor, without ends


def _carved(dice: Dice, columns: int, rows: int) -> Codes:
    """Perfect. Carving is slow, so each maze serves again, mirrored and with other ends."""
    floor = _carving(dice.choice(_CARVERS), max(columns, rows), min(columns, rows))
    floor = floor if columns >= rows else floor.T
    return floor[:: dice.choice((1, -1)), :: dice.choice((1, -1))].copy()


@cache
def _carving(generator: str, columns: int, rows: int) -> Codes:
    return np.minimum(generate(generator, columns, rows, seed=100 * columns + rows).grid, FLOOR)


def _with_islands(dice: Dice, columns: int, rows: int) -> Codes:
    grid = _carved(dice, columns, rows)
    grid[INSIDE][_speckles(dice, grid[INSIDE], 0.4)] = FLOOR
    return grid


def _open_ground(dice: Dice, columns: int, rows: int) -> Codes:
    """Its sides may be even, too."""
    grid = np.zeros((2 * rows + 1 + dice.below(2), 2 * columns + 1 + dice.below(2)), np.uint8)
    grid[INSIDE] = ~_speckles(dice, grid[INSIDE], 0.4)
    return grid


_GROUNDS: tuple[Callable[[Dice, int, int], Codes], ...] = (
    _carved,
    *[_with_islands] * 3,
    *[_open_ground] * 4,
)


def _corridor() -> Maze:
    """One winding corridor of some 3,200 tiles, which is too deep for plain recursion."""
    side = 2 * CORRIDOR_SIDE + 1
    grid = np.zeros((side, side), np.uint8)
    grid[1::2, 1:-1] = grid[2:-1:4, -2] = grid[4:-1:4, 1] = FLOOR
    grid[1, 1], grid[-2, 1] = START, EXIT
    return Maze.from_grid(grid)


def _speckles(dice: Dice, like: Codes, highest_density: float) -> Mask:
    return dice.chances(like.size, dice.roll() * highest_density).reshape(like.shape)


# Ends


def _place_ends(grid: Codes, dice: Dice, exits: int, *, by_outer_wall: bool) -> None:
    if np.count_nonzero(grid) < 2:
        grid[INSIDE] = FLOOR
    flat = grid.reshape(-1)
    flat[dice.choice(flat.nonzero()[0].data)] = START
    may_be_exit = (grid != WALL) & (grid != START)
    if by_outer_wall:
        may_be_exit[INSIDE] = grid[INSIDE] != START
        may_be_exit[2:-2, 2:-2] = False
    places = np.flatnonzero(may_be_exit).data
    for _ in range(exits):
        flat[dice.choice(places)] = EXIT


def _cut_across(grid: Codes, dice: Dice) -> None:
    """A wall from side to side, which often leaves no way out."""
    lines = dice.choice((grid, grid.T))
    line = lines[dice.below(len(lines))]
    line[(line != START) & (line != EXIT)] = WALL
