"""What kind of maze this is: its loops, islands and dead ends."""

from dataclasses import dataclass, replace

import numpy as np

from core.analysis.difficulty import LEVELS, difficulty_of, level_of
from core.analysis.highlights import cut_off
from core.maze import Maze
from core.referee import best_for
from core.referee.promises import loop_count
from core.shapes import Square, Tiles, Unit, has_rings
from core.solvers.outcome import Outcome
from core.structures.arrays import Mask
from core.text import Text
from core.work import Job

RIVER_DEFINITION = Text(
    "The river factor is the mean length of the corridors that lead to a dead end. "
    "Few, long dead ends give a high figure."
)


@dataclass(frozen=True)
class Analysis:
    width: int
    height: int
    unit: Unit  # whether the numbers count tiles or cells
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
    cost: float | None = None
    moves: int | None = None
    solution_cells: int | None = None
    difficulty: float | None = None
    shape: str = Tiles.name  # of a round maze, `width` and `height` are both its rings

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
            return Text("Perfect: exactly one path joins any two places.")
        if self.loops and self.unreachable:
            return Text("Not perfect: it has loops, and places that cannot be reached.")
        if self.loops:
            return Text("Not perfect: it has loops.")
        if self.unreachable:
            return Text("Not perfect: some places cannot be reached.")
        return Text("Not perfect: it has no floor at all.")

    @property
    def figures(self) -> dict[str, tuple[Text, Text | str]]:
        """The statistics to display: a label and a value, by the name of the field."""
        solution = difficulty = Text("none")
        if self.difficulty is not None:
            level = LEVELS[level_of(self.difficulty)]
            difficulty = Text("{level} ({score})", level=level, score=round(self.difficulty))
        if self.cost is not None:
            solution = Text("cost {cost}, moves {moves}", cost=self.cost, moves=self.moves)
        by_cells = self.unit is Unit.CELL
        unreachable = Text("Unreachable cells") if by_cells else Text("Unreachable tiles")
        size = Text("Cells") if by_cells else Text("Tiles"), f"{self.width} × {self.height}"
        return {
            "width": (Text("Rings"), str(self.width)) if has_rings(self.shape) else size,
            "exits": (Text("Exits"), str(self.exits)),
            "loops": (Text("Loops"), str(self.loops)),
            "islands": (Text("Islands"), str(self.islands)),
            "unreachable": (unreachable, str(self.unreachable)),
            "dead_ends": (Text("Dead ends"), f"{self.dead_ends} ({self.dead_end_percent:.1f} %)"),
            "junctions": (Text("Junctions"), str(self.junctions)),
            "river": (Text("River factor"), f"{self.river:.1f}"),
            "cost": (Text("Solution"), solution),
            "difficulty": (Text("Difficulty"), difficulty),
        }


def analyse(maze: Maze, best: Outcome | None = None) -> Job[Analysis]:
    """Measure a maze. Give it the result of `best_for`, if known, to save a search."""
    survey = yield from _survey(maze)
    if maze.start is None or not len(maze.exits):
        return survey
    if best is None:
        best = yield from best_for(maze)
    if best.cost is None:
        return survey
    on_cells = _count(_cells(maze)[best.path])
    difficulty = yield from difficulty_of(maze, best)
    return replace(
        survey, cost=best.cost, moves=best.moves, solution_cells=on_cells, difficulty=difficulty
    )


def _survey(maze: Maze) -> Job[Analysis]:
    shape, ways = maze.shape, maze.openings.counts
    yield 0.0
    regions, region_count = shape.regions(maze.floor)
    unreachable = _count(cut_off(maze, regions) & maze.places)
    del regions
    yield 0.0
    islands = max(0, int(shape.wall_groups(maze.floor).max()) - 1)
    yield 0.0
    dead_ends, in_corridor = ways == 1, maze.places & (ways <= 2)
    corridors, corridor_count = shape.regions(
        in_corridor | (shape.walls_between(in_corridor) & maze.floor)
    )
    yield 0.0
    is_blind = np.zeros(corridor_count + 1, np.bool_)
    is_blind[corridors[dead_ends]] = True
    return Analysis(
        *shape.dimensions,
        unit=shape.unit,
        shape=shape.name,
        floor=maze.place_count,
        cells=_count(_cells(maze)),
        exits=len(maze.exits),
        loops=loop_count(maze, region_count),
        islands=islands,
        unreachable=unreachable,
        dead_ends=_count(dead_ends),
        junctions=_count(ways >= 3),
        river=_count(is_blind[corridors] & in_corridor) / max(_count(dead_ends), 1),
    )


def _cells(maze: Maze) -> Mask:
    """Choose the tiles that percentages count: cells if there are any, as published results do."""
    if maze.shape.unit is Unit.TILE and maze.width % 2 == maze.height % 2 == 1:
        cells = Square(maze.width, maze.height).cell_mask()
        if cells.any() and maze.flat[cells].all():
            return cells
    return maze.places


def _count(mask: Mask) -> int:
    return int(np.count_nonzero(mask))
