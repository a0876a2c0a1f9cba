"""Turns the way that a solver's program ended into its last steps and its outcome."""

from array import array
from dataclasses import replace

import numpy as np

from core.counting import path_by_cells
from core.errors import NoCellsError
from core.maze import EXIT, Maze, place
from core.referee import shown, upheld, upheld_path
from core.school.programs.diagnoses import Observations, ProgramOutcome, diagnosed, followed_by
from core.school.programs.faults import fault, on_its_line, returned_none
from core.school.programs.host.messages import TaskEnding
from core.school.programs.limits import Limits
from core.school.programs.maze_tables import as_seen_by
from core.school.programs.program import Program
from core.solvers.loop_removal import remove_loops
from core.solvers.outcome import Outcome, Status
from core.steps import ARRIVE, Event, Steps
from core.structures.arrays import Indices
from core.text import Text
from core.work import finish, quietly


def concluded(
    maze: Maze, ending: TaskEnding, observed: Observations, program: Program, limits: Limits
) -> Steps[ProgramOutcome]:
    """Yield the steps that end a run, and return its outcome, with a diagnosis for a fault."""
    seen = as_seen_by(program.role, maze)
    outcome = yield from _judged(maze, seen, ending, observed, program, limits)
    return diagnosed(outcome, ending, observed, program, seen, limits.seconds)


def _judged(
    maze: Maze,
    seen: Maze,
    ending: TaskEnding,
    observed: Observations,
    program: Program,
    limits: Limits,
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
    last = observed.last_step
    end = place(seen, dict(seen.doors).get(tiles[-1], tiles[-1]))
    if ending.kind == "wall":
        reason = on_its_line(Text("It walks into a wall from {tile}.", tile=end), ending.line)
        return Outcome(Status.ILLEGAL, reason=reason, line=ending.line)
    if maze.tiles[tiles[-1]] != EXIT:
        if not maze.is_solvable:
            return Outcome(Status.UNREACHABLE)
        reason = Text("It stops at {tile}, short of an exit.", tile=end)
        return Outcome(Status.MISSED, reason=reason)
    if last[0] == Event.REACH:  # the walk on screen is no longer the one that is judged
        path = finish(quietly(remove_loops(maze, tiles))).path
        return (yield from shown(maze, upheld_path(maze, path)))
    yield ARRIVE, tiles[-1], last[2]
    return upheld(maze, (yield from remove_loops(maze, tiles)))


def _judged_path(maze: Maze, path: Indices) -> Outcome:
    """Judge a path. One that only lacks its start is illegal too, but is kept to be drawn."""
    outcome, start = upheld_path(maze, path), maze.require_ends()
    if outcome.status is Status.ILLEGAL and path[0] != start:
        whole = upheld_path(maze, np.insert(path, 0, start))
        if whole.status is Status.SOLVED:
            reason = Text(
                "The path lacks only its first place, the start, {tile}.", tile=place(maze, start)
            )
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
