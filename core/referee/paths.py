"""Whether a path is legal, and whether a solver's claim about it is true."""

from array import array
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from core.maze import EXIT, Maze, place
from core.solvers.outcome import Outcome, Status, solved
from core.steps import Steps
from core.structures.arrays import Indices
from core.text import Text

# A check judges thousands of paths shorter than this, on which numpy is slower than a loop.
_SHORT = 400


class Breach(NamedTuple):
    legal: int  # how many places of the path come before the fault
    reason: Text


def first_breach(maze: Maze, path: Indices, *, is_any_angle: bool = False) -> Breach | None:
    """Find where a path first breaks the rules. None if it is legal.

    A legal path goes from the start to an exit, a move at a time, and may cross itself.
    An any-angle path goes from each waypoint to one that it sees.
    """
    start = maze.require_ends()
    if not len(path) or path[0] != start:
        reason = Text("The path does not begin at the start, {tile}.", tile=place(maze, start))
        if len(path) and path[-1] == start and path[0] in maze.exits:
            reason = Text("The path is backwards: it goes from an exit to the start.")
        return Breach(0, reason)
    if len(path) < _SHORT and not is_any_angle and _is_legal(maze, path.tolist()):
        return None
    outside = np.flatnonzero((path < 0) | (path >= len(maze.tiles)))
    inside = path[: outside[0]] if len(outside) else path
    if is_any_angle:
        is_move = np.array([maze.sees(*pair) for pair in pairwise(inside.tolist())], np.bool_)
    else:
        is_move = maze.are_neighbours(inside[:-1], inside[1:])
    if not is_move.all():
        legal = int(is_move.argmin()) + 1
        return Breach(legal, _bad_move(maze, int(path[legal - 1]), int(path[legal])))
    last = place(maze, int(inside[-1]))
    if len(outside):
        return Breach(len(inside), Text("After {tile}, the path leaves the maze.", tile=last))
    if maze.tiles[path[-1]] != EXIT:
        reason = Text("The path breaks off after {tile}, which is no exit.", tile=last)
        return Breach(len(path), reason)
    return None


def _is_legal(maze: Maze, path: list[int]) -> bool:
    patterns, table = maze.move_patterns
    for here, there in pairwise(path):
        for step, _ in table[patterns[here]]:
            if here + step == there:
                break
        else:
            return False
    return maze.tiles[path[-1]] == EXIT


def _bad_move(maze: Maze, here: int, there: int) -> Text:
    places = {"here": place(maze, here), "there": place(maze, there)}
    if here == there:
        return Text("The path gives {here} twice in a row, which is no move.", **places)
    ends = maze.position(here), maze.position(there)
    is_next = there - here in [to_cell for _, to_cell in maze.shape.ways_of(here)]
    is_diagonal = maze.has_diagonals and all(abs(a - b) == 1 for a, b in zip(*ends, strict=True))
    if not is_diagonal and (not is_next or maze.shape.fewest_moves(*ends) > 1):
        return Text("The path jumps from {here} to {there}.", **places)
    if not maze.tiles[there]:
        return Text("After {here}, the path enters {there}, which is a wall.", **places)
    if is_diagonal:
        return Text("The path cuts the corner of a wall between {here} and {there}.", **places)
    return Text("The path goes through the wall between {here} and {there}.", **places)


def upheld(maze: Maze, claim: object) -> Outcome:
    """Check a solver's result. Returns it with its true cost or, if it is false, its fault."""
    if not isinstance(claim, Outcome):
        return Outcome(Status.CRASH, reason=Text("It ended without giving a result."))
    if claim.status is Status.SOLVED:
        if breach := first_breach(maze, claim.path, is_any_angle=claim.is_any_angle):
            return Outcome(Status.ILLEGAL, claim.path[: breach.legal], reason=breach.reason)
        return replace(claim, cost=maze.cost_of(claim.path))
    if claim.status is Status.UNREACHABLE and maze.is_solvable:
        return Outcome(Status.MISSED, reason=Text("It gives no path, though there is one."))
    return claim


def upheld_path(maze: Maze, path: Indices) -> Outcome:
    """Check a path from a file or a program. An empty one claims that there is none."""
    return upheld(maze, Outcome(Status.SOLVED if len(path) else Status.UNREACHABLE, path))


def shown(maze: Maze, outcome: Outcome) -> Steps[Outcome]:
    """Yield the last steps of a run that is already judged: its path, as far as it is legal."""
    yield from solved(maze, array("i", outcome.path.tolist()))
    return outcome
