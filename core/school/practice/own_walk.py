"""A user's finished walk, as one more solver: it replays their moves, then removes the loops."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from core.algorithms import Algorithm, Choice, Line
from core.counting import by_tiles, path_by_cells, path_by_tiles
from core.errors import OptionError
from core.maze import EXIT, Maze
from core.referee import first_breach
from core.school.practice.player import CompassWalker, headings_from
from core.shapes import Unit
from core.solvers import loop_removal
from core.solvers.outcome import Outcome
from core.solvers.walker import ARRIVED, STOOD
from core.steps import STAND, STRAIGHT, Steps
from core.text import Text

PREFIX = "walk:"

_ELSEWHERE = Text("This walk was made on another maze.")
# `Text` puts these among the words to translate, as the catalogue does for its own algorithms.
_SCRIPT = (
    Line(Text("repeat:").template, STOOD),
    Line(
        Text("make the move that you made").template,
        {STRAIGHT: Text("Moved to {tile}.").template},
        depth=1,
    ),
    ARRIVED,
    *loop_removal.SCRIPT,
)


@dataclass(frozen=True)
class OwnWalk:
    maze: Maze
    places: tuple[int, ...]

    def __post_init__(self) -> None:
        ends_early = any(self.maze.tiles[each] == EXIT for each in self.places[:-1])
        if ends_early or first_breach(self.maze, np.array(self.places)):
            raise OptionError(_ELSEWHERE)

    @staticmethod
    def of(choice: Choice) -> OwnWalk | None:
        steps = choice.algorithm.steps
        return steps if isinstance(steps, OwnWalk) else None

    @cached_property
    def choice(self) -> Choice:
        algorithm = Algorithm(
            name="your-walk",
            title=Text("Your walk").template,
            summary=Text("The moves that you made on the Play page.").template,
            guarantee=None,
            steps=self,
            script=_SCRIPT,
        )
        return Choice(algorithm, {})

    def __call__(self, maze: Maze) -> Steps[Outcome]:
        walk, walker = self.on(maze), CompassWalker(maze)
        yield walker.report(STAND)
        for place in walk.places[1:]:
            yield walker.move_to(place)
        return (yield from walker.arrive())

    def on(self, maze: Maze) -> OwnWalk:
        """Return the same walk on its maze, counted in tiles or in cells as `maze` is."""
        if maze == self.maze:
            return self
        if by_tiles(maze) != by_tiles(self.maze):
            raise OptionError(_ELSEWHERE)
        places = np.array(self.places)
        if maze.shape.unit is Unit.TILE:
            return OwnWalk(maze, tuple(path_by_tiles(self.maze, places).tolist()))
        cells = path_by_cells(self.maze, places)
        if cells is None:
            raise OptionError("This walk cuts between the cells: it needs Block Walls.")
        # A move into a gap and back is none by cells, and an exit in the frame is reached sooner.
        cells = cells[np.diff(cells, prepend=-1) != 0]
        return OwnWalk(maze, tuple(cells[: (maze.flat[cells] == EXIT).argmax() + 1].tolist()))

    # As text: the heading of each move

    @property
    def spelling(self) -> str:
        moves = pairwise(self.places)
        headings = (headings_from(self.maze, here)[there] for here, there in moves)
        return PREFIX + "".join(map(str, headings))

    @classmethod
    def read(cls, spelling: str, maze: Maze) -> OwnWalk:
        places = [maze.require_ends()]
        for digit in spelling.removeprefix(PREFIX):
            ways = {str(heading): each for each, heading in headings_from(maze, places[-1]).items()}
            if digit not in ways:
                raise OptionError(_ELSEWHERE)
            places.append(ways[digit])
        return cls(maze, tuple(places))
