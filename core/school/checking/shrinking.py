"""Makes a failing maze smaller and plainer, for as long as the same fault remains."""

from collections.abc import Callable, Iterator

import numpy as np

from core.maze import EXIT, FLOOR, START, WALL, Maze
from core.school.checking.cases import INSIDE, Case, MazeKind
from core.school.checking.seeded_mazes import corridor
from core.structures.arrays import Codes, Indices
from core.work import Job

# Shrinking stops after this much work. A try costs its number of tiles, and `EFFORT_OF_A_TRY`.
EFFORT, EFFORT_OF_A_TRY = 600_000, 300
_TINY = 30  # tiles

Fails = Callable[[Maze], Job[bool]]
IsLate = Callable[[], bool]


def plainness(maze: Maze) -> tuple[int, int, int]:
    """Give a key that sorts the simplest maze first: by tiles, then special tiles, then walls."""
    return len(maze.tiles), int((maze.flat > FLOOR).sum()), maze.tiles.count(WALL)


def shrink(maze: Maze, kind: MazeKind, fails: Fails, is_late: IsLate) -> Job[Maze]:
    """Shrink a maze on which `fails` is true. A long corridor stays if no short one fails."""
    if kind.case is Case.LONG:
        for side in 2, 4, 8:
            if (yield from fails(short := corridor(side).with_rule(kind.rule))):
                return (yield from Shrinker(short, kind, fails, is_late).shrink())
        return maze
    return (yield from Shrinker(maze, kind, fails, is_late).shrink())


class Shrinker:
    """Shrinks one maze, among those of its kind on which `fails` is true."""

    def __init__(self, maze: Maze, kind: MazeKind, fails: Fails, is_late: IsLate) -> None:
        self.maze, self._kind, self._fails, self._is_late = maze, kind, fails, is_late
        self._verdicts = {maze: True}  # whether each maze that was tried fails
        self._effort = EFFORT

    @property
    def _is_spent(self) -> bool:
        return self._effort <= 0 or self._is_late()

    def shrink(self) -> Job[Maze]:
        size = None
        yield from self._drop_lines()
        while size != len(self.maze.tiles):
            size = len(self.maze.tiles)
            yield from self._change(np.flatnonzero(self.maze.flat > START), FLOOR)
            # Walling up makes nothing plainer, but it can free a line that clearing would not.
            yield from self._change(self._inner(FLOOR), WALL)
            yield from self._change(self._inner(WALL), FLOOR)
        return min((maze for maze, fails in self._verdicts.items() if fails), key=plainness)

    def _try(self, grid: Codes) -> Job[bool]:
        """Go on from these tiles, if they are another maze of its kind that still fails."""
        maze = self._kind.maze_from(grid)
        self._effort -= EFFORT_OF_A_TRY
        yield 0.0
        if maze is None or maze == self.maze:
            return False
        if maze not in self._verdicts:
            self._effort -= grid.size
            self._verdicts[maze] = yield from self._fails(maze)
        if self._verdicts[maze]:
            self.maze = maze
        return self._verdicts[maze]

    def _drop_lines(self) -> Job[None]:
        """Drop rows and columns for as long as the maze still fails."""
        grids = _without_lines(self.maze.grid)
        while not self._is_spent and (grid := next(grids, None)) is not None:
            if (yield from self._try(grid)):
                grids = _without_lines(self.maze.grid)

    def _inner(self, code: int) -> Indices:
        """List the tiles of this code inside the outer wall."""
        is_wanted = np.zeros(self.maze.shape.layout, np.bool_)
        is_wanted[INSIDE] = self.maze.grid[INSIDE] == code
        return np.flatnonzero(is_wanted)

    def _change(self, tiles: Indices, code: int) -> Job[None]:
        """Try giving tiles another code, many at once and then ever fewer. Then drop lines."""
        for length in _halvings(len(tiles)):
            for first in range(0, len(tiles), length):
                if self._is_spent:
                    return
                yield from self._try(self.maze.with_tiles(tiles[first : first + length], code).grid)
            tiles = tiles[self.maze.flat[tiles] != code]
        yield from self._drop_lines()


def _halvings(count: int) -> list[int]:
    return [1 << power for power in reversed(range(count.bit_length()))]


def _without_lines(grid: Codes) -> Iterator[Codes]:
    """Yield the grid less some rows or columns from inside its frame, many at first."""
    for count in _halvings(max(grid.shape) - 3):
        for lines in grid, grid.T:
            if count > len(lines) - 3:
                continue
            for first in range(1, len(lines) - count, max(1, count // 2)):
                span = np.s_[first : first + count]
                rest = np.delete(lines, span, axis=0)
                for each in _with_ends(rest, lines[span], first):
                    yield each if lines is grid else each.T


def _with_ends(rest: Codes, gone: Codes, first: int) -> Iterator[Codes]:
    """Move an end that went with the dropped lines beside them or, in a tiny maze, anywhere."""
    lost = [end for end in (EXIT, START) if end in gone]
    if START in rest and EXIT in rest:
        yield rest
    for line in (first - 1, first) if lost else ():
        if 0 < line < len(rest) - 1:
            moved = rest.copy()
            for end in lost:
                moved[line, (gone == end).any(axis=0).argmax()] = end
            yield moved
    if len(lost) == 1 and rest.size <= _TINY:
        for row, column in np.argwhere(rest == FLOOR):
            moved = rest.copy()
            moved[row, column] = lost[0]
            yield moved
