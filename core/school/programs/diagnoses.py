"""Adds to a fault what was observed in the run that led to it. Nothing here guesses."""

import re
from array import array
from bisect import bisect_left
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from core.maze import EXIT, FLOOR, START, Maze, Tile, place
from core.referee import Promise
from core.referee.promises import lowest_cost
from core.school.programs.forms import Role
from core.school.programs.host.messages import RunUpdate, TaskEnding
from core.school.programs.program import Program
from core.school.programs.source_analysis import uses_attribute
from core.solvers.outcome import Outcome, Status
from core.steps import Event, RawStep
from core.structures.arrays import Indices
from core.text import Text, number
from core.work import finish

# A right search explores each place once, and reads each square of a grid a few times.
_TOO_OFTEN = 20
_PLACE = re.compile(r"\((\d+),\N{NO-BREAK SPACE}(\d+)\)")


@dataclass(frozen=True, eq=False)
class ProgramOutcome(Outcome):
    own_steps: int = 0  # how many steps the program did, before those that draw its path
    wrong_step: int | None = None  # the count of steps at which it goes wrong, if before its end


class Observations:
    """The steps of one run, collected from its updates."""

    def __init__(self) -> None:
        self._numbers = array("i")
        self.seconds_left_at_last_step: float | None = None

    def add(self, update: RunUpdate) -> None:
        if update.steps:
            self._numbers.frombytes(update.steps)
            self.seconds_left_at_last_step = update.seconds_left

    @property
    def steps(self) -> NDArray[np.int32]:
        """A row for each step: its event, its tile and its value."""
        return np.frombuffer(self._numbers, np.int32).reshape(-1, 3)

    @property
    def last_step(self) -> RawStep:
        """The last step that counts. For a mouse that goes on after an exit, it is its arrival."""
        arrivals = np.flatnonzero(self.steps[:, 0] == Event.REACH)
        event, tile, value = self.steps[arrivals[0] if len(arrivals) else -1].tolist()
        return Event(event), tile, value


def diagnosed(
    outcome: Outcome,
    ending: TaskEnding,
    seen: Observations,
    program: Program,
    maze: Maze,
    seconds: float,
) -> ProgramOutcome:
    """Add a diagnosis to an outcome. `maze` is as the program reads it; `seconds` is its limit."""
    step, remark = None, None
    left = seen.seconds_left_at_last_step
    if ending.kind == "time" and (left is None or left > seconds / 2):
        if program.role.walks:
            remark = Text("For most of that time, it neither moved nor turned.")
        elif len(seen.steps):
            remark = Text("It had long stopped exploring.")
    elif ending.kind in ("time", "steps", "MemoryError", "RecursionError"):
        step, remark = _explored_too_often(seen.steps, program, maze)
    elif outcome.status is Status.MISSED and program.role is Role.SOLVE:
        step, remark = _explored_an_exit(seen.steps, maze)
    reason = outcome.reason
    if reason:
        reason = with_its_coordinates(followed_by(reason, remark), program, maze)
    fields = vars(replace(outcome, reason=reason))
    return ProgramOutcome(**fields, own_steps=len(seen.steps), wrong_step=step)


def followed_by(first: Text, second: Text | None) -> Text:
    return Text("{first} {second}", first=first, second=second) if second else first


def with_its_coordinates(text: Text, program: Program, maze: Maze) -> Text:
    """The same words with places as the program names them: a grid's go by row and column."""
    if program.role is not Role.GRID:
        return text

    def renamed(field: object) -> object:
        if isinstance(field, Text):
            return with_its_coordinates(field, program, maze)
        if not (match := isinstance(field, str) and _PLACE.fullmatch(field)):
            return field
        row = maze.height - 1 - int(match[2])
        if program.form.layout.is_x_first:
            return Text("(column {column}, row {row})", row=row, column=match[1])
        return Text("(row {row}, column {column})", row=row, column=match[1])

    return Text(text.template, **{name: renamed(each) for name, each in text.fields.items()})


def _explored_too_often(
    steps: NDArray[np.int32], program: Program, maze: Maze
) -> tuple[int | None, Text | None]:
    explored = np.where(np.isin(steps[:, 0], (Event.EXPLORE, Event.CLOSE)), steps[:, 1], -1)
    counts = np.bincount(explored[explored >= 0], minlength=1)
    if counts.sum() < _TOO_OFTEN * max(1, int(np.count_nonzero(counts))):
        return None, None
    tile = int(counts.argmax())
    remark = Text(
        "It explored {tile} {count} times. Mark a place as seen as soon as it is reached or "
        "queued, and skip the places that are marked.",
        tile=place(maze, tile),
        count=number(int(counts[tile])),
    )
    # Reading a square once from each side is no repetition yet.
    usual = 1 if program.role in (Role.SOLVE, Role.RUN) else 4
    return int(np.flatnonzero(explored == tile)[usual]) + 1, remark


def _explored_an_exit(steps: NDArray[np.int32], maze: Maze) -> tuple[int | None, Text | None]:
    on_exits = np.flatnonzero(maze.flat[steps[:, 1]] == EXIT)
    if not len(on_exits):
        return None, None
    tile = place(maze, int(steps[on_exits[0], 1]))
    return int(on_exits[0]) + 1, Text("It went past the exit at {tile}.", tile=tile)


def wrong_move(
    maze: Maze, path: Indices, best: float, promise: Promise, program: Program
) -> tuple[int, Text]:
    """Find where a legal path stops being one of the best: the index of that place, and why."""
    by_moves = promise is Promise.FEWEST
    first_exit = int((maze.flat[path] == EXIT).argmax())

    def is_lost_by(index: int) -> bool:
        so_far = index if by_moves else maze.cost_of(path[: index + 1])
        if index < first_exit:
            from_here = maze.with_tiles(path[:1], FLOOR).with_tiles(path[index : index + 1], START)
            so_far += finish(lowest_cost(from_here, by_moves=by_moves)) or 0
        return so_far > best and not np.isclose(so_far, best)

    index = bisect_left(range(first_exit + 1), True, key=is_lost_by)
    if first_exit < len(path) - 1:
        passed = place(maze, int(path[first_exit]))
        return first_exit + 1, Text("It went past the exit at {tile}.", tile=passed)
    index = min(index, first_exit)
    if not by_moves and Tile.SECRET in maze.kinds and uses_attribute(program.source, "distance"):
        return index, Text(
            "It uses distance(). Secret passages are free, so that estimate can be too high."
        )
    here, there = (place(maze, int(each)) for each in path[index - 1 : index + 1])
    return index, Text("The first wrong move is from {here} to {there}.", here=here, there=there)
