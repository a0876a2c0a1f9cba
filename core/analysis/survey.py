"""What kind of maze this is: its loops, islands and dead ends, and how far each tile lies."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from core.arrays import Mask
from core.catalogue import SOLVERS
from core.errors import IncompleteMazeError
from core.maze import Maze
from core.replay.trace import Trace
from core.runs import Solving
from core.solvers.breadth_first import spread
from core.structures.regions import Labels, count_floor_neighbours, dead_ends_in, label
from core.text import Text
from core.work import Job

RIVER_DEFINITION = Text(
    "The river factor is the mean length, in tiles, of the corridors that lead to a dead end. "
    "Few, long dead ends give a high figure."
)


@dataclass(frozen=True)
class Analysis:
    width: int
    height: int
    floor: int
    cells: int  # for a maze without thin walls, its floor tiles
    exits: int
    loops: int  # independent ones: the passages to close before no loop is left
    islands: int
    unreachable: int
    dead_ends: int
    junctions: int
    river: float
    # Of the cheapest path; None when there is none.
    cost: int | None = None
    moves: int | None = None
    solution_cells: int | None = None

    @property
    def perfect(self) -> bool:
        return self.floor > 0 and not self.loops and not self.unreachable

    @property
    def dead_end_percent(self) -> float:
        return 100 * self.dead_ends / max(self.cells, 1)

    @property
    def solution_percent(self) -> float | None:
        return None if self.solution_cells is None else 100 * self.solution_cells / self.cells

    @property
    def headline(self) -> Text:
        if self.perfect:
            return Text("Perfect: exactly one path joins any two tiles.")
        if self.loops and self.unreachable:
            return Text("Not perfect: it has loops, and tiles that cannot be reached.")
        if self.loops:
            return Text("Not perfect: it has loops.")
        if self.unreachable:
            return Text("Not perfect: some tiles cannot be reached.")
        return Text("Not perfect: it has no floor at all.")

    @property
    def figures(self) -> dict[str, tuple[Text, Text | str]]:
        """A label and a value to show, by the name of the field."""
        solution = Text("none")
        if self.cost is not None:
            solution = Text("cost {cost}, moves {moves}", cost=self.cost, moves=self.moves)
        return {
            "width": (Text("Tiles"), f"{self.width} × {self.height}"),
            "exits": (Text("Exits"), str(self.exits)),
            "loops": (Text("Loops"), str(self.loops)),
            "islands": (Text("Islands"), str(self.islands)),
            "unreachable": (Text("Unreachable tiles"), str(self.unreachable)),
            "dead_ends": (Text("Dead ends"), f"{self.dead_ends} ({self.dead_end_percent:.1f} %)"),
            "junctions": (Text("Junctions"), str(self.junctions)),
            "river": (Text("River factor"), f"{self.river:.1f}"),
            "cost": (Text("Solution"), solution),
        }


def analyse(maze: Maze, chunk: int = 4096) -> Job[Analysis]:
    shape = yield from _survey(maze)
    if maze.start is None or not len(maze.exits):
        return shape
    best = yield from Solving(maze, SOLVERS.choose("astar"), budget=0).complete(chunk)
    if best.cost is None:
        return shape
    ys, xs = np.divmod(best.path, maze.width)
    on_cells = int(np.count_nonzero(xs & ys & 1)) if maze.is_cellular else len(best.path)
    return replace(shape, cost=best.cost, moves=best.moves, solution_cells=on_cells)


def _survey(maze: Maze) -> Job[Analysis]:
    floor = maze.grid != 0
    ways = count_floor_neighbours(floor)
    yield 0.0
    regions, region_count = label(floor)
    yield 0.0
    dead_ends = ways == 1
    corridors, corridor_count = label(floor & (ways <= 2))
    yield 0.0
    is_blind = np.zeros(corridor_count + 1, np.bool_)
    is_blind[corridors[dead_ends]] = True

    # Euler's formula counts the loops. Each goes round an island or a 2 x 2 patch of floor.
    loops = int(ways.sum(dtype=np.int64)) // 2 - maze.floor_count + region_count
    patches = _count(floor[:-1, :-1] & floor[:-1, 1:] & floor[1:, :-1] & floor[1:, 1:])
    return Analysis(
        width=maze.width,
        height=maze.height,
        floor=maze.floor_count,
        cells=(maze.width // 2) * (maze.height // 2) if maze.is_cellular else maze.floor_count,
        exits=len(maze.exits),
        loops=loops,
        islands=loops - patches,
        unreachable=_count(_cut_off(maze, regions)),
        dead_ends=_count(dead_ends),
        junctions=_count(ways >= 3),
        river=_count(is_blind[corridors]) / max(_count(dead_ends), 1),
    )


def _count(mask: Mask) -> int:
    return int(np.count_nonzero(mask))


def _cut_off(maze: Maze, regions: Labels) -> Mask:
    if maze.start is not None:
        home = int(regions.flat[maze.start])
    else:
        home = 1 + int(np.bincount(regions.ravel(), minlength=2)[1:].argmax())
    cut_off: Mask = (regions != home) & (regions != 0)
    return cut_off


def unreachable_tiles(maze: Maze) -> Mask:
    """Floor that is cut off from the start or, without a start, from the largest region."""
    return _cut_off(maze, label(maze.grid != 0)[0])


def dead_end_tiles(maze: Maze) -> Mask:
    return dead_ends_in(maze.grid)


def _walls(maze: Maze) -> Labels:
    """Each wall's number, on a grid with a frame added: the outer wall is number 1."""
    return label(np.pad(maze.grid == 0, 1, constant_values=True), diagonal=True)[0]


def island_tiles(maze: Maze) -> Mask:
    return _walls(maze)[1:-1, 1:-1] > 1


def loop_tiles(maze: Maze) -> Mask:
    """Floor that lies on a loop: it runs between two different walls, or is part of a room."""
    walls = _walls(maze)
    rows = np.maximum(walls[:-1], walls[1:])
    corners = np.maximum(rows[:, :-1], rows[:, 1:])  # the wall at each corner of a tile, or 0
    first, *others = corners[:-1, :-1], corners[:-1, 1:], corners[1:, :-1], corners[1:, 1:]
    on_loop: Mask = first == 0
    for other in others:
        on_loop |= other != first
    on_loop &= maze.grid != 0
    return on_loop


def distances(maze: Maze, chunk: int = 4096) -> Job[NDArray[np.int32]]:
    """The moves from the start to each tile, or -1 where it cannot go."""
    if maze.start is None:
        raise IncompleteMazeError(Text("The maze has no start."))
    trace = Trace(partial(spread, maze, [maze.start], None), len(maze.tiles), budget=0)
    while trace.result is None:
        trace.pull(chunk)
        yield trace.total.explored / maze.floor_count
    return np.asarray(trace.result.distance)
