"""`check` against the program that it checks, and how soon an endless one is reported."""

import runpy
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from core.checking import Finding, HandIn, check
from core.checking.allowed_mazes import AllowedMazes
from core.checking.seeded_mazes import mazes_for
from core.referee import Fault, Promise
from core.work import finish
from tests.benchmarks.programs import PlainMaze
from tests.benchmarks.report import Row
from tests.benchmarks.timing import best_of, timed

PROGRAMS = Path(__file__).parents[1] / "cases" / "programs"
COUNT = 2000
# Right, but for a maze with no way out. It then asks nothing more, so only the clock can tell.
SILENT = """
from right_dijkstra import solve as cheapest

def solve(maze):
    path = cheapest(maze)
    while not path:
        pass
    return path
"""


def checked(path: Path, promise: Promise) -> Finding:
    return finish(check(HandIn(path.name, str(path)), promise))


def rows() -> Iterator[Row]:
    right = PROGRAMS / "right_dijkstra.py"
    solve = runpy.run_path(str(right))["solve"]
    mazes = [PlainMaze(each) for each in mazes_for(AllowedMazes(Promise.CHEAPEST), COUNT)]
    alone, checking = best_of(
        5,
        [lambda: [solve(each) for each in mazes], partial(checked, right, Promise.CHEAPEST)],
        perf_counter,
    )
    assert (checking.result.mazes, checking.result.judgement.fault) == (COUNT, None)
    yield Row("check right_dijkstra.py on 2,000 mazes", checking.seconds, "s")
    work = "the same, with making and judging the mazes, against the calls alone"
    yield Row(work, checking.seconds / alone.seconds, "x the time", at_most=4)

    with TemporaryDirectory() as folder:
        silent = Path(folder, "silent.py")
        silent.write_text(SILENT)
        Path(folder, right.name).write_bytes(right.read_bytes())
        for path in PROGRAMS / "never_gives_up.py", silent:
            seconds, finding = timed(partial(checked, path, Promise.SOME), perf_counter)
            assert (finding.judgement.fault, len(finding.maze.tiles)) == (Fault.ENDLESS, 15)
            yield Row(f"an endless program reported, shrunk: {path.name}", seconds, "s", at_most=10)
