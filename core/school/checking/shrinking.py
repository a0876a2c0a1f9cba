"""Makes a failing maze smaller and plainer, for as long as the same fault remains."""

from collections.abc import Callable, Iterator

import numpy as np

from core.maze import EXIT, FLOOR, START, WALL, Maze
from core.school.checking.cases import INSIDE, MazeKind
from core.structures.arrays import Codes, Indices
from core.work import Job

# The work that one maze is worth, in tiles tried. Each try costs some more for itself.
EFFORT, EFFORT_OF_A_TRY = 600_000, 300
_TINY = 30  # tiles


def plainness(maze: Maze) -> tuple[int, int, int]:
    """Give a key that sorts the simplest maze first: by tiles, then special tiles, then walls."""
    return len(maze.tiles), int((maze.flat > FLOOR).sum()), maze.tiles.count(WALL)


class Shrinker:
    """Shrinks one maze, among those of its kind on which `fails` is true."""

    def __init__(
        self,
        maze: Maze,
        kind: MazeKind,
        fails: Callable[[Maze], Job[bool]],
        is_late: Callable[[], bool],
    ) -> None:
        self.trail = [maze]  # each failing maze that it went through
        self._kind, self._fails, self._is_late = kind, fails, is_late
        self._verdicts = {maze: True}
        self._effort = EFFORT

    @property
    def maze(self) -> Maze:
        return self.trail[-1]

    @property
    def _is_spent(self) -> bool:
        return self._effort <= 0 or self._is_late()

    def shrink(self) -> Job[Maze]:
        size = None
        yield from self._drop_lines()
        while size != len(self.maze.tiles):
            size = len(self.maze.tiles)
            # Walling up makes nothing plainer, but it can free a line that clearing would not.
            for change in self._clear_marks, self._wall_up, self._clear_walls:
                yield from change()
                yield from self._drop_lines()
        self.trail.append(min(self.trail, key=plainness))
        return self.maze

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
            self.trail.append(maze)
        return self._verdicts[maze]

    def _drop_lines(self) -> Job[None]:
        has_shrunk = True
        while has_shrunk:
            has_shrunk = False
            for grid in _without_lines(self.maze.grid):
                if self._is_spent or (has_shrunk := (yield from self._try(grid))):
                    break

    def _clear_marks(self) -> Job[None]:
        return self._change(np.flatnonzero(self.maze.flat > START), FLOOR)

    def _wall_up(self) -> Job[None]:
        return self._change(self._free(FLOOR), WALL)

    def _clear_walls(self) -> Job[None]:
        return self._change(self._free(WALL), FLOOR)

    def _free(self, code: int) -> Indices:
        """List the tiles of this code inside the outer wall."""
        is_free = np.zeros(self.maze.shape.layout, np.bool_)
        is_free[INSIDE] = self.maze.grid[INSIDE] == code
        return np.flatnonzero(is_free)

    def _change(self, tiles: Indices, code: int) -> Job[None]:
        """Try giving tiles another code: many at once, then ever fewer."""
        for length in _halvings(len(tiles)):
            for first in range(0, len(tiles), length):
                if self._is_spent:
                    return
                yield from self._try(self.maze.with_tiles(tiles[first : first + length], code).grid)
            tiles = tiles[self.maze.flat[tiles] != code]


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
