"""`check` against the program that it checks."""

import runpy
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from time import perf_counter

from core.referee import Promise
from core.school.checking import Case, Finding, HandIn, Terms, check, seeded_mazes
from core.school.checking.cases import MazeKind
from core.work import finish
from tests.benchmarks.programs import PlainMaze
from tests.benchmarks.report import Row
from tests.benchmarks.timing import best_of

PROGRAMS = Path(__file__).parents[1] / "cases" / "programs"
COUNT = 2000


def forget_the_mazes() -> None:
    """Make the next check start as a new `labyrinthe check` does."""
    for kept in seeded_mazes._maze, seeded_mazes._carving, seeded_mazes.best_cost:
        kept.cache_clear()


def checked(path: Path, promise: Promise) -> Finding:
    forget_the_mazes()
    return finish(check(HandIn(path.name, str(path)), Terms(promise)))


def rows() -> Iterator[Row]:
    right = PROGRAMS / "right_dijkstra.py"
    solve = runpy.run_path(str(right))["solve"]
    mazes = [
        PlainMaze(each.maze) for each in seeded_mazes.schedule(list(map(MazeKind, Case)), COUNT)
    ]
    alone, checking = best_of(
        5,
        [lambda: [solve(each) for each in mazes], partial(checked, right, Promise.CHEAPEST)],
        perf_counter,
    )
    assert (checking.result.mazes, checking.result.judgement.fault) == (COUNT, None)
    yield Row("check right_dijkstra.py on 2,000 mazes", checking.seconds, "s")
    work = "the same, with making and judging the mazes, against the calls alone"
    yield Row(work, checking.seconds / alone.seconds, "x the time", at_most=10)
