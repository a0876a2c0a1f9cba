"""A user's program: what its child process costs, and how soon a saved file has run again."""

import os
import runpy
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from PySide6.QtCore import QEventLoop

from app.pages.editor.document import MazeOrigin
from core.runs import generate, solve
from tests.benchmarks.report import Row
from tests.benchmarks.timing import best_of
from tests.benchmarks.window import open_window
from tests.core.oracle import COSTS

DIJKSTRA = Path(__file__).parents[1] / "cases" / "programs" / "right_dijkstra.py"


class PlainMaze:
    """What a student would write to call the function without us."""

    def __init__(self, maze):
        self.rows = maze.grid.tolist()
        self.start, self.exits = maze.position(maze.start), list(map(maze.position, maze.exits))

    def neighbours(self, place):
        x, y = place
        around = (x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)
        return [each for each in around if self.rows[each[1]][each[0]]]

    def cost(self, here, there):
        return COSTS[self.rows[there[1]][there[0]]]


def rows():
    maze, function = generate("kruskal", 250, 250, 1), runpy.run_path(DIJKSTRA)["solve"]
    jobs = partial(solve, maze, str(DIJKSTRA)), partial(function, PlainMaze(maze))
    ours, alone = best_of(7, jobs, perf_counter)
    assert ours.result.moves == len(alone.result) - 1
    work = "a user's Dijkstra on 501 x 501 tiles, against the function alone"
    yield Row(work, ours.seconds / alone.seconds, "x time", at_most=3)
    with TemporaryDirectory() as folder:
        yield _from_save_to_run(Path(folder))


def _from_save_to_run(folder):
    """To the end of the new run, with its lines and variables."""
    window, file, source = open_window(str(folder)), folder / "mine.py", DIJKSTRA.read_text()
    window.document.load(generate("kruskal", 24, 20, 1), MazeOrigin())
    programs, waiting = window.workspace.programs, QEventLoop()
    window.watch.runs.recorded.connect(waiting.quit)
    file.write_text(source)
    programs.open(str(file))
    waiting.exec()

    def save():
        before = programs.display.position.debug_log
        file.write_text(source)
        waiting.exec()
        debug_log = programs.display.position.debug_log
        assert debug_log is not before and len(debug_log.lines) > 2000

    one_thread = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    numpy = partial(subprocess.run, [sys.executable, "-c", "import numpy"], env=one_thread)
    ours, theirs = best_of(15, [save, numpy], perf_counter)
    window.close()
    work = 'from saving to the whole new run, 24 x 20, against python -c "import numpy"'
    return Row(work, ours.seconds / theirs.seconds, "x time", at_most=4)
