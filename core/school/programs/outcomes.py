"""Judges how a solver's program ended, and explains a fault from what was observed in the run."""

import re
from array import array
from bisect import bisect_left
from dataclasses import replace

import numpy as np

from core.counting import path_by_cells
from core.errors import NoCellsError
from core.maze import EXIT, FLOOR, START, Maze, Tile, place
from core.referee import Promise, shown, upheld, upheld_path
from core.referee.promises import lowest_cost
from core.school.programs.faults import fault, on_its_line, returned_none
from core.school.programs.forms import Role
from core.school.programs.host.messages import RunUpdate, TaskEnding
from core.school.programs.limits import Limits
from core.school.programs.maze_tables import as_seen_by
from core.school.programs.program import Program
from core.school.programs.source_analysis import uses_attribute
from core.solvers.loop_removal import remove_loops
from core.solvers.outcome import Outcome, Status
from core.steps import ARRIVE, Event, Steps
from core.structures.arrays import Indices
from core.text import Text, number
from core.work import finish, quietly

# A right search explores each place once, and reads each square of a grid a few times.
_TOO_OFTEN = 20
_PLACE = re.compile(r"\((\d+),\N{NO-BREAK SPACE}(\d+)\)")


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
    def steps(self) -> Indices:
        """A row for each step: its event, its tile and its value."""
        return np.frombuffer(self._numbers, np.int32).reshape(-1, 3)


def concluded(
    maze: Maze, ending: TaskEnding, observed: Observations, program: Program, limits: Limits
) -> Steps[Outcome]:
    """Yield the steps that end a run, and return its outcome, with a diagnosis for a fault."""
    seen = as_seen_by(program.role, maze)
    outcome = yield from _judged(maze, seen, ending, observed.steps, program, limits)
    step, remark = None, None
    left = observed.seconds_left_at_last_step
    if ending.kind == "time" and (left is None or left > limits.seconds / 2):
        if program.role.walks:
            remark = Text("For most of that time, it neither moved nor turned.")
        elif len(observed.steps):
            remark = Text("It had long stopped exploring.")
    elif ending.kind in ("time", "steps", "MemoryError", "RecursionError"):
        step, remark = _explored_too_often(observed.steps, program, seen)
    elif outcome.status is Status.MISSED and program.role is Role.SOLVE:
        step, remark = _explored_an_exit(observed.steps, seen)
    reason = outcome.reason
    if reason:
        reason = with_its_coordinates(followed_by(reason, remark), program, seen)
    return replace(outcome, reason=reason, own_steps=len(observed.steps), wrong_step=step)


def _judged(
    maze: Maze, seen: Maze, ending: TaskEnding, steps: Indices, program: Program, limits: Limits
) -> Steps[Outcome]:
    """Judge how a run ended. `seen` is the maze as the program reads it, and names its places."""
    tiles = array("i", ending.tiles)
    if ending.kind == "none":
        if not maze.is_solvable:
            return Outcome(Status.UNREACHABLE)
        return Outcome(Status.MISSED, reason=returned_none(ending, program), line=ending.line)
    if ending.kind == "path":
        if ending.detail and not tiles and maze.is_solvable:
            reason = Text(
                "It gives no path. It prints “{line}”, but each tile of a path is a line “X Y”.",
                line=ending.detail,
            )
            return Outcome(Status.MISSED, reason=reason)
        if seen.shape is maze.shape:
            return (yield from shown(maze, _judged_path(maze, np.asarray(tiles))))
        return (yield from _shown_by_cells(maze, seen, np.asarray(tiles)))
    if ending.kind not in ("walk", "wall"):
        outcome = fault(ending, program, limits)
        if outcome.reason and ending.kind in ("not a path", "not a place") and not maze.is_solvable:
            advice = Text("Where there is no path, return None.")
            return replace(outcome, reason=followed_by(outcome.reason, advice))
        return outcome
    end = place(seen, dict(seen.doors).get(tiles[-1], tiles[-1]))
    if ending.kind == "wall":
        reason = on_its_line(Text("It walks into a wall from {tile}.", tile=end), ending.line)
        return Outcome(Status.ILLEGAL, reason=reason, line=ending.line)
    if maze.tiles[tiles[-1]] != EXIT:
        if not maze.is_solvable:
            return Outcome(Status.UNREACHABLE)
        reason = Text("It stops at {tile}, short of an exit.", tile=end)
        return Outcome(Status.MISSED, reason=reason)
    if Event.REACH in steps[:, 0]:  # it went on, but is judged on its first arrival
        path = finish(quietly(remove_loops(maze, tiles))).path
        return (yield from shown(maze, upheld_path(maze, path)))
    yield ARRIVE, tiles[-1], int(steps[-1, 2])
    return upheld(maze, (yield from remove_loops(maze, tiles)))


def _judged_path(maze: Maze, path: Indices) -> Outcome:
    """Judge a path. One that only lacks its start is illegal too, but is kept to be drawn."""
    outcome, start = upheld_path(maze, path), maze.require_ends()
    if outcome.status is Status.ILLEGAL and path[0] != start:
        whole = upheld_path(maze, np.insert(path, 0, start))
        if whole.status is Status.SOLVED:
            tile = place(maze, start)
            reason = Text("The path lacks only its first place, the start, {tile}.", tile=tile)
            return Outcome(Status.ILLEGAL, path, reason=reason)
    return outcome


def _shown_by_cells(maze: Maze, tiles: Maze, path: Indices) -> Steps[Outcome]:
    """Judge a path of tiles in tiles, and then count and show it in cells."""
    outcome = _judged_path(tiles, path)
    cells = path_by_cells(tiles, outcome.path)
    if outcome.status is not Status.SOLVED:
        legal = outcome.path[:0] if cells is None else cells
        return (yield from shown(maze, replace(outcome, path=legal)))
    if cells is None:
        raise NoCellsError("Its path cuts across open ground between the cells: count it in tiles.")
    # To step into a gap and back is no move between cells.
    return (yield from shown(maze, upheld_path(maze, cells[np.diff(cells, prepend=-1) != 0])))


def followed_by(first: Text, second: Text | None) -> Text:
    return Text("{first} {second}", first=first, second=second) if second else first


def with_its_coordinates(text: Text, program: Program, maze: Maze) -> Text:
    """Rename the places in a text by row and column, if the program is a function on a grid."""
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
    steps: Indices, program: Program, maze: Maze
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


def _explored_an_exit(steps: Indices, maze: Maze) -> tuple[int | None, Text | None]:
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
