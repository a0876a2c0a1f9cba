"""Minutes of runs, edits, races and reopenings: memory should stay level."""

import os
import resource
import tempfile
from itertools import cycle
from time import perf_counter

from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.bundled_files import examples
from core.catalogue import GENERATORS, SOLVERS
from core.maze import Tile
from tests.benchmarks.report import Row
from tests.benchmarks.window import open_window

SECONDS = int(os.environ.get("SOAK_SECONDS", "180"))


def rows():
    with tempfile.TemporaryDirectory() as folder:
        window = open_window(folder)
        peaks, rounds = [], _rounds(window)
        for _ in range(3):
            end = perf_counter() + SECONDS / 3
            while perf_counter() < end:
                done = next(rounds)
            peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
        window.document.history.clear()
        window.close()
    work = f"peak memory after {done} rounds, against its peak a third of the way"
    yield Row(work, peaks[-1] / peaks[0], "x", at_most=1.1)


def _rounds(window):
    sidebar = window.watch.sidebar

    def do(*names):
        for name in names:
            window.actions_by_name[name].trigger()
            QTest.qWait(25)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    inputs = zip(cycle(examples()), cycle(GENERATORS.names), cycle(SOLVERS.names))
    for done, (file, generator, solver) in enumerate(inputs, 1):
        window.document.history.clear()
        window.open(file)
        sidebar.solver.chooser.choose(solver)
        do("solve", "to_end", "step_back", "to_end")
        window.document.draw({window.document.maze.width + 3: Tile.TRAP})
        do("undo", "page:compare")
        window.pages.compare.controls.classics[done % 3].trigger()
        do("to_end", "page:watch")
        sidebar.generator.chooser.choose(generator)
        do("generate", "faster", "to_end", "solve", "zoom_in", "to_end", "fit")
        yield done
