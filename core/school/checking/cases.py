"""The cases of a check, such as loops or several exits, and which mazes belong to each."""

from collections.abc import Collection, Iterable
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from core.errors import OptionError
from core.maze import EXIT, WALL, Maze
from core.referee import Promise, judge_maze
from core.shapes import MoveRule
from core.structures.arrays import Codes
from core.text import Text

INSIDE = np.s_[1:-1, 1:-1]


class Case(StrEnum):
    PERFECT = "perfect"
    LOOPS = "loops"
    EXITS = "exits"
    NO_WAY_OUT = "no-way-out"
    LONG = "long"
    COSTS = "costs"

    @property
    def label(self) -> Text:
        """The name that `--cases` takes, to translate for a column's heading."""
        return Text(self.value)

    @property
    def heading(self) -> Text:
        return _WORDS[self][0]

    @property
    def description(self) -> Text:
        return _WORDS[self][1]


_WORDS = {
    Case.PERFECT: (Text("Perfect mazes"), Text("Just one path leads to the exit.")),
    Case.LOOPS: (Text("Loops"), Text("Loops and open ground give several ways to the exit.")),
    Case.EXITS: (Text("Several exits"), Text("The program must watch for every exit.")),
    Case.NO_WAY_OUT: (
        Text("No way out"),
        Text("Half of these mazes have no path, and the program must say so."),
    ),
    Case.LONG: (Text("Long corridor"), Text("One corridor winds through 3,200 tiles.")),
    Case.COSTS: (Text("Costs"), Text("Traps cost 100, dark passages 2, and secret passages 0.")),
}
# A contest's maze always has a way to its four exits, and is never long.
_FOR_MICE = Case.PERFECT, Case.LOOPS, Case.COSTS


def cases_for(
    promise: Promise,
    chosen: Iterable[Case] = (),
    *,
    is_for_mouse: bool = False,
    has_costs: bool = True,
) -> list[Case]:
    """List the cases to try, in order: the chosen ones, or else all that the promise has."""
    wanted = set(chosen) or ({Case.PERFECT} if promise is Promise.PERFECT else set(Case))
    if promise is not Promise.CHEAPEST or not has_costs:
        wanted.discard(Case.COSTS)
    cases = [each for each in (_FOR_MICE if is_for_mouse else Case) if each in wanted]
    if not cases:
        raise OptionError("None of the chosen cases applies to this kind of program.")
    return cases


class Terms(NamedTuple):
    """What a program is held to. Whatever is left out follows from the kind of hand-in."""

    promise: Promise | None = None
    maze: Maze | None = None  # the only one to try
    cases: Collection[Case] = ()
    rule: MoveRule | None = None  # the moves on the seeded mazes


USUAL_TERMS = Terms()


class MazeKind(NamedTuple):
    """The mazes of one case: those that are tried, and those that are shrunk from them."""

    case: Case
    by_outer_wall: bool = False  # every exit is beside the outer wall
    is_for_mouse: bool = False  # laid out as in a contest, and never shrunk
    rule: MoveRule = MoveRule.FOUR

    def maze_from(self, grid: Codes) -> Maze | None:
        """Make a maze of these tiles. None if it is not of this kind."""
        maze = Maze.from_grid(grid).with_rule(self.rule)
        exits = maze.tiles.count(EXIT)
        if maze.start is None or not exits or (exits > 1) != (self.case is Case.EXITS):
            return None
        if self.by_outer_wall and (maze.grid[2:-2, 2:-2] == EXIT).any():
            return None
        if self.case is Case.NO_WAY_OUT:
            return maze
        if not maze.is_solvable:
            return None
        if self.case not in (Case.PERFECT, Case.LONG):
            return maze
        maze = maze.with_tiles(np.flatnonzero(~maze.reach(maze.start)), WALL)
        return None if judge_maze(maze).fault else maze
