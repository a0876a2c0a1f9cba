"""How a solver's run ends, and the last steps that every solver shares."""

from array import array
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import pairwise

import numpy as np

from core.algorithms import Line
from core.maze import Maze
from core.steps import PATH, Event, Steps
from core.structures.arrays import Indices
from core.structures.int_tables import NONE
from core.text import Text

ON_PATH = {PATH: "{tile} is on the path. Moves from the start: {value}."}
TRACE_BACK = Line("follow the links back to the start", ON_PATH)
EXHAUSTED = Line(
    "if nothing is left to try, there is no path",
    {Event.EXHAUSTED: "Nothing is left to try: no exit can be reached."},
)


class Status(StrEnum):
    """How a run ended, or the fault that the referee finds in its result."""

    SOLVED = "solved"
    UNREACHABLE = "unreachable"  # no path exists
    STUCK = "stuck"  # a path exists, but this method cannot find it
    # The faults of a program that breaks the rules
    ILLEGAL = "illegal"  # its path jumps, crosses a wall or has a wrong end
    MISSED = "missed"  # it says that there is no path, and there is one
    CRASH = "crash"
    ENDLESS = "endless"
    UNTRIED = "untried"  # no fault of its own, but no pass either: it needs what we lack
    # The faults of a legal result that breaks a promise
    FAILED = "failed"  # a teacher's test
    UNWRITTEN = "unwritten"  # an exercise is still as its skeleton gave it
    LONGER = "longer"
    LOOP = "loop"
    DISCONNECTED = "disconnected"


def _no_tiles() -> Indices:
    return np.empty(0, np.int32)


@dataclass(frozen=True, eq=False)
class Outcome:
    status: Status
    # From the start to an exit. Of an illegal path, the part before its first bad move.
    path: Indices = field(default_factory=_no_tiles)
    cost: float | None = None
    # For a walker caught in a loop: the tiles of one lap, and a tile of the wall under its hand.
    lap: Indices = field(default_factory=_no_tiles)
    circled: int | None = None
    # For a fault: what went wrong and, in a program, on which line.
    reason: Text | None = None
    line: int | None = None
    seconds: float | None = None  # a program's own time, without the start of its process
    own_steps: int = 0  # a program's steps, without those that draw its path
    wrong_step: int | None = None  # the count of steps at which it goes wrong, if before its end
    is_any_angle: bool = False  # the path is waypoints, each in sight of the one before

    @property
    def moves(self) -> int | None:
        return len(self.path) - 1 if self.status is Status.SOLVED else None

    def path_by_moves(self, maze: Maze) -> Indices:
        """Give the path move by move, for a text file. Between waypoints it follows the line."""
        if not self.is_any_angle:
            return self.path
        path = self.path[:1].tolist()
        for waypoints in pairwise(self.path.tolist()):
            ahead = {tile: rank for rank, tile in enumerate(maze.shape.tiles_touched(*waypoints))}
            while path[-1] != waypoints[1]:
                path.append(max(maze.neighbours(path[-1]), key=lambda tile: ahead.get(tile, -1)))
        return np.array(path)


def links_from(tile: int, came_from: memoryview) -> "array[int]":
    """List `tile`, the tile that it was reached from, and so on to where the search began."""
    chain = array("i")
    while tile != NONE:
        chain.append(tile)
        tile = came_from[tile]
    return chain


def solved(maze: Maze, path: "array[int]", *, backwards: bool = False) -> Steps[Outcome]:
    """Show the path tile by tile, from the start or else back from the exit."""
    moves = range(len(path))
    for move in reversed(moves) if backwards else moves:
        yield PATH, path[move], move
    tiles = np.asarray(path)
    return Outcome(Status.SOLVED, tiles, maze.cost_of(tiles))


def trace_back(maze: Maze, exit_tile: int, came_from: memoryview) -> Steps[Outcome]:
    """Follow the links from an exit back to the start, and show that path."""
    return solved(maze, links_from(exit_tile, came_from)[::-1], backwards=True)


def exhausted(maze: Maze) -> Steps[Outcome]:
    yield Event.EXHAUSTED, maze.require_ends(), 0
    return Outcome(Status.UNREACHABLE)
