"""`check` against the program that it checks, an endless program, and marking a class."""

import runpy
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from core.checking import Case, Finding, HandIn, check, check_all, listing_of, seeded_mazes
from core.checking.cases import MazeKind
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


FAULTY = "first_exit_only", "expects_a_way_out", "recursive", "returns_reverse"
# One never marks a place as seen, and the other never leaves its first loop.
ENDLESS = {
    "unmarked": """
def solve(maze):
    queue = [[maze.start]]
    for path in queue:
        if path[-1] in maze.exits:
            return path
        queue += [path + [each] for each in maze.neighbours(path[-1])]
""",
    "stuck": """
def solve(maze):
    queue = [maze.start]
    while queue:
        here = queue[0]
""",
}


def forget_the_mazes() -> None:
    """Make the next check start as a new `labyrinthe check` does."""
    for kept in seeded_mazes._maze, seeded_mazes._carving, seeded_mazes.best_cost:
        kept.cache_clear()


def checked(path: Path, promise: Promise) -> Finding:
    forget_the_mazes()
    return finish(check(HandIn(path.name, str(path)), promise))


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
    yield Row(work, checking.seconds / alone.seconds, "x the time", at_most=5)

    with TemporaryDirectory() as folder:
        silent = Path(folder, "silent.py")
        silent.write_text(SILENT)
        Path(folder, right.name).write_bytes(right.read_bytes())
        for path in PROGRAMS / "never_gives_up.py", silent:
            seconds, finding = timed(partial(checked, path, Promise.SOME), perf_counter)
            assert (finding.judgement.fault, len(finding.maze.tiles)) == (Fault.ENDLESS, 15)
            yield Row(f"an endless program reported, shrunk: {path.name}", seconds, "s", at_most=10)

    with TemporaryDirectory() as folder:
        sources = [right.read_text()] * 18 + list(ENDLESS.values())
        faulty = [(PROGRAMS.parent / "marking" / f"{each}.py").read_text() for each in FAULTY]
        for number, source in enumerate(sources + (faulty * 3)[:10]):
            Path(folder, f"student{number}.py").write_text(source)
        (one,) = best_of(3, [partial(checked, right, Promise.FEWEST)], perf_counter)
        forget_the_mazes()
        marking = check_all(listing_of([folder]).entries, Promise.FEWEST)
        seconds, findings = timed(partial(finish, marking), perf_counter)
        faults = [each.judgement.fault for each in findings]
        assert (faults.count(None), faults.count(Fault.ENDLESS)) == (18, 2)
        yield Row("30 hand-ins marked, of which 10 are faulty and 2 endless", seconds, "s")
        yield Row(
            "the same, against one right check", seconds / one.seconds, "x the time", at_most=80
        )
