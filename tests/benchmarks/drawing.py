"""Frames on each shape, in units of one reference frame."""

import tempfile
from functools import partial
from itertools import count

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from app.pages.editor.document import MazeOrigin
from core.catalogue import SOLVERS
from core.runs import generate
from core.scene import Scene
from core.shapes.round import MAX_RINGS
from core.work import finish
from tests.benchmarks.report import Row
from tests.benchmarks.window import FRAMES_IN_A_RUN, _frame, open_window, reference_frame

MILLION_CELLS = {"hexagonal": (1000, 1000), "triangular": (1250, 800), "round": (MAX_RINGS,) * 2}
# Pixels from cell to cell. A frame costs what is in sight, so these stand for every size of maze;
# the dearest are just past 5.5, where walls become lines, 20.5, where they become thick, and
# 36, where numbers appear.
PITCHES = None, 2, 5.6, 12, 16, 21, 38
FRAMES = 24
MOST_FRAMES = {"playing, the canvas alone": 4, "playing": 6.5, "panning": 16, "zooming": 16}


def rows():
    with tempfile.TemporaryDirectory() as folder:
        window = open_window(folder)
        frame = reference_frame()
        yield Row("the reference frame", 1000 * frame, "ms")
        for shape, size in MILLION_CELLS.items():
            _show_run(window, generate("exploration", *size, seed=1, shape=shape))
            for action, most in MOST_FRAMES.items():
                slowest = max(_mean_frame(window, action, pitch) for pitch in PITCHES)
                work = f"a frame while {action}, 1,000,000 cells, {shape}, at its slowest zoom"
                yield Row(work, slowest / frame, "frames", at_most=most)
        window.document.history.setClean()
        window.close()


def _show_run(window, maze):
    window.document.load(maze, MazeOrigin())
    window.watch.analyser.stop()
    runs = window.watch.runs
    (playhead,) = Scene(maze, (SOLVERS.choose("astar"),)).start()
    runs.playhead = finish(playhead.record())
    runs.clock.extend(playhead.length, is_final=True)
    runs.changed.emit()
    QApplication.processEvents()


def _mean_frame(window, action, pitch):
    """The mean over a whole run, from the first steps to the drawing of the path."""
    clock, view, turn = window.watch.clock, window.watch.view, count()
    view.fit()
    if pitch:
        view.zoom_by(pitch / view.projection.pitch)
    playhead, stride = window.watch.runs.playhead, clock.length // FRAMES_IN_A_RUN
    changes = {
        "playing, the canvas alone": lambda: playhead.seek(playhead.position + stride),
        "playing": lambda: clock.go(clock.position + stride),
        "panning": lambda: view.pan_by(QPointF(7, 4)),
        "zooming": lambda: view.zoom_by(1.012 if next(turn) < FRAMES // 2 else 1 / 1.011),
    }
    clock.set_rate(1e-9)
    seconds = 0
    for number in range(FRAMES):
        if number % 4 == 0:
            _frame(window, partial(clock.seek, clock.length * (number + 3) // FRAMES))
            clock.play()
        seconds += _frame(window, changes[action])
    clock.pause()
    return seconds / FRAMES
