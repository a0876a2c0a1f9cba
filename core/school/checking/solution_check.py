"""Checks the path in a solution file, on its own maze or on the one that was set."""

from functools import partial

import numpy as np

from core.algorithms import Algorithm, Choice, Line, Promise
from core.counting import by_tiles
from core.formats import LoadedMaze
from core.formats.shaped_file import Solution
from core.maze import Maze, whereabouts
from core.referee import Judgement, Status, shown
from core.referee.drawn_paths import Drawing, judge_drawing, judge_listing
from core.school.checking.findings import CaseResult, Finding
from core.school.checking.solver_check import beside_a_right_one
from core.solvers.outcome import ON_PATH, Outcome
from core.text import Text
from core.work import Job


def holds_a_path(loaded: LoadedMaze) -> bool:
    return loaded.strokes is not None or isinstance(loaded, Solution)


def judge_solution(loaded: LoadedMaze, maze: Maze, promise: Promise) -> Job[Drawing]:
    """Judge the path in a file: drawn in the course's format, or listed as places in ours."""
    if isinstance(loaded, Solution):
        return judge_listing(maze, loaded.path, promise)
    if maze.shape.is_grid:
        return judge_drawing(maze, loaded.strokes, promise)
    return judge_listing(maze, np.empty(0, np.intp), promise)


def check_solution(
    name: str, loaded: LoadedMaze, promise: Promise, set_maze: Maze | None = None
) -> Job[Finding]:
    maze = by_tiles(set_maze or loaded.maze)
    if difference := _difference(maze, loaded):
        reason = Text("It is drawn on another maze: {difference}.", difference=difference)
        result = CaseResult(None, 1, Judgement(Status.ILLEGAL, reason), maze)
        return Finding.of(name, promise, [result])
    drawing = yield from judge_solution(loaded, maze, promise)
    scene = beside_a_right_one(maze, _as_solver(name, drawing.outcome), promise)
    failed_on = maze if drawing.judgement.fault else None
    result = CaseResult(None, 1, drawing.judgement, failed_on, scene, drawing.outcome)
    return Finding.of(name, promise, [result])


def _difference(maze: Maze, loaded: LoadedMaze) -> Text | None:
    """Say how the file's maze differs from the one that was set, ignoring tiles drawn over."""
    drawn_on = by_tiles(loaded.maze)
    if drawn_on.shape != maze.shape:
        sizes = {"found": drawn_on.shape.size_text, "wanted": maze.shape.size_text}
        return Text("it has {found}, not {wanted}", **sizes)
    differs = drawn_on.flat != maze.flat
    if loaded.strokes is not None:
        differs &= loaded.strokes == 0
    if not differs.any():
        return None
    return Text("the two differ {where}", where=whereabouts(maze, int(np.argmax(differs))))


def _as_solver(name: str, outcome: Outcome) -> Choice:
    """Wrap a drawn path as a solver, so that it can stand in a pane like any other."""
    algorithm = Algorithm(
        name=name,
        title=name,
        summary="The path that is drawn in the file.",
        guarantee=None,
        steps=partial(shown, outcome=outcome),
        script=(Line("follow the drawing from the start", ON_PATH),),
    )
    return Choice(algorithm, {})
