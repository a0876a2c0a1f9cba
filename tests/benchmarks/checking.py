"""`check` against the program that it checks, and the marking of a class."""

import runpy
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from app.bundled_files import assignment_folder
from core.referee import Promise
from core.school.checking import (
    Case,
    Finding,
    HandIn,
    Terms,
    check,
    check_all,
    listing_of,
    read_assignment,
    seeded_mazes,
)
from core.school.checking.cases import MazeKind
from core.work import finish
from tests.benchmarks.programs import PlainMaze
from tests.benchmarks.report import Row
from tests.benchmarks.timing import best_of
from tests.core.oracle import CASES, expected

PROGRAMS = CASES / "programs"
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
    seconds = seconds_to_mark_the_course()
    yield Row("mark 30 hand-ins of the course", seconds, "s", at_most=60)
    yield Row("the same, against the right check above", seconds / checking.seconds, "x the time")


def seconds_to_mark_the_course() -> float:
    """Mark a class in which most hand-ins have a slip, and one in ten a function that hangs."""
    full = (CASES / "course" / "labyrinthe.py").read_text(encoding="utf-8")
    slips = [(row["replace"] or "", row["by"] or "") for row in expected("course")]
    slips.append(("        T.echange(i,f)\n        i=f", "        pass"))
    with TemporaryDirectory() as folder:
        for number in range(30):
            Path(folder, f"{number}.py").write_text(full.replace(*slips[number % 10]), "utf-8")
        began, course = perf_counter(), read_assignment(assignment_folder("course"))
        findings = finish(check_all(listing_of([folder]).entries, course))
        assert sum(each.mark == 20 for each in findings) == 6
        return perf_counter() - began
