"""The window at large sizes, in units of one reference frame."""

import os
import subprocess
import sys
import tempfile
from dataclasses import replace
from functools import partial
from itertools import count, pairwise
from pathlib import Path
from random import Random
from time import perf_counter, process_time

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import numpy as np
from PySide6.QtCore import QEventLoop, QPointF, QSettings, QTimer
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from app.pages.editor.document import MazeOrigin
from app.pages.playback.clock import FRAME_MILLISECONDS, RUN_SECONDS
from app.widgets.worker import Worker
from app.window.launch import finish_launch, start_application
from app.window.main_window import MainWindow
from core.catalogue import GENERATORS, SOLVERS
from core.replay.trace import STEP_BUDGET
from core.runs import Recipe, generate
from core.scene import Look, Scene
from tests.benchmarks.report import Row
from tests.benchmarks.timing import best_of

FRAMES_IN_A_RUN = RUN_SECONDS * 1000 // FRAME_MILLISECONDS
LONG_RUN = 4_000_000
FRAMES = 120


def rows():
    with tempfile.TemporaryDirectory() as folder:
        yield from _launch(folder)
        window = open_window(folder)
        default = replace(window.watch.recipe, seed=1)
        small = _frames(window, 50)
        frame = reference_frame()
        yield Row("the reference frame", 1000 * frame, "ms")
        work = "a frame while playing, 101 x 101, with its panels"
        yield Row(work, small["playing"] / frame, "frames", at_most=3.5)
        for action, seconds in _frames(window, 4000).items():
            work = f"a frame while {action}, 8001 x 8001"
            yield Row(work, seconds / small[action], "x 101 x 101", at_most=2)
        _show_run(window, 1000)
        work = "the slowest of 40 seeks in 4 million steps, 2001 x 2001"
        yield Row(work, _slowest_seek(window) / frame, "frames", at_most=8)
        for job, seconds in _pauses(window, Path(folder) / "large.txt"):
            work = f"longest pause while {job}, 2001 x 2001"
            yield Row(work, seconds / frame, "frames", at_most=15)
        yield Row(
            "six panes on 200 x 200 cells", _six_panes(window), "frames a second", at_least=30
        )
        work = "A* following a dragged end on a field of 100 x 60"
        yield Row(work, _dragging(window), "frames a second", at_least=30)
        for run, rate in _default_maze(window, default):
            work = f"{run} on the default maze at 1920 x 1080"
            yield Row(work, rate, "frames a second", at_least=60)
        window.document.history.setClean()
        window.hide()  # closing it would ask about the field that was drawn on


def reference_frame():
    """Time a fixed piece of drawing, which is the unit of the floors.

    It uses none of the product, so a slower or richer window cannot loosen them. Do not change it.
    """
    random = np.random.default_rng(1)
    codes, colours = random.integers(16, size=(101, 101)), np.arange(16, dtype=np.uint32) << 12
    tile_of_pixel = np.arange(606) // 6
    screen = QImage(700, 640, QImage.Format.Format_RGB32)

    def draw():
        pixels = colours[codes].take(tile_of_pixel, axis=1).take(tile_of_pixel, axis=0)
        with QPainter(screen) as painter:
            painter.fillRect(screen.rect(), "white")
            painter.drawImage(47, 17, QImage(pixels.data, 606, 606, QImage.Format.Format_RGB32))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for ring in range(576):
                painter.drawEllipse(QPointF(60 + ring % 24 * 25, 30 + ring // 24 * 25), 5, 5)

    (best,) = best_of(5, [lambda: [draw() for _ in range(FRAMES)]])
    return best.seconds / FRAMES


def open_window(folder):
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
    QApplication.instance() or start_application()
    window = MainWindow()
    window.resize(1280, 800)
    window.show()
    finish_launch(window)
    return window


def _show_run(window, cells):
    """A* on a maze with its exit walled in, so that the run is as long as it can be."""
    maze = generate("exploration", cells, cells, seed=1)
    exit_tile = int(maze.exits[0])
    maze = maze.with_tiles([exit_tile - 1, exit_tile + maze.width], 0)
    window.document.load(maze, MazeOrigin())
    window.watch.analyser.stop()
    runs = window.watch.runs
    # By cells, 2001 x 2001 tiles would give only half of the steps that the seeks need.
    (playhead,) = Scene(maze, (SOLVERS.choose("astar"),), Look(block_walls=cells == 1000)).start()
    runs.playhead = playhead
    while playhead.length < LONG_RUN and not playhead.is_complete:
        playhead.record_some(65536)
    runs.clock.extend(playhead.length, is_final=True)
    runs.changed.emit()
    QApplication.processEvents()


def _frame(window, change):
    """One change, and all the painting and the bookkeeping that follow from it."""
    began = perf_counter()
    change()
    window.watch.view.viewport().update()
    QApplication.processEvents()
    return perf_counter() - began


def _frames(window, cells):
    _show_run(window, cells)
    clock, view = window.watch.clock, window.watch.view
    # As at the default speed. The large run would fill the whole budget of steps.
    stride = max(1, (STEP_BUDGET if cells > 1000 else clock.length) // FRAMES_IN_A_RUN)
    tile_size, turn = 8.0, count()

    def play():
        clock.go(clock.position + stride)

    def pan():
        view.pan_by(QPointF(7, 4) * (1 if next(turn) // 20 % 2 else -1))

    def zoom():
        view.zoom_by(1.12 if next(turn) // 30 % 2 else 1 / 1.12)

    seconds = {}
    for action, change in ("playing", play), ("panning", pan), ("zooming", zoom):
        for closeness in "", ", zoomed in":
            view.fit()
            if closeness:
                view.zoom_by(2 * tile_size / view.projection.scale)
            clock.seek(clock.length // 4)
            clock.set_rate(1e-9)
            clock.play()
            times = [_frame(window, change) for _ in range(FRAMES)]
            seconds[action + closeness] = sum(times) / FRAMES
    clock.pause()
    view.fit()
    return seconds


def _slowest_seek(window):
    clock, random = window.watch.clock, Random(1)
    positions = [clock.length - 1, 0, *(random.randrange(clock.length) for _ in range(38))]
    rounds = [[_frame(window, partial(clock.seek, each)) for each in positions] for _ in range(3)]
    return max(map(min, zip(*rounds, strict=True)))


def _heartbeat(start, is_over):
    """The times at which the event loop came round, from `start` until `is_over`."""
    beats, loop, timer = [perf_counter()], QEventLoop(), QTimer()
    started = []

    def beat():
        beats.append(perf_counter())
        if started and is_over():
            loop.quit()

    timer.timeout.connect(beat)
    timer.start(1)
    QTimer.singleShot(0, lambda: started.append(start()))
    loop.exec()
    timer.stop()
    return beats


def _pauses(window, file):
    watch = window.watch
    recipe = Recipe(GENERATORS.choose("exploration"), 1000, 1000, seed=2)
    jobs = {
        "generating": (partial(watch.runs.generate, recipe), watch.worker),
        "solving": (watch.solve, watch.worker),
        "analysing": (watch.analyser.analyse, watch.analyser.worker),
        "saving": (partial(window.workspace.files.write, file), watch.worker),
        "opening": (partial(window.open, file), watch.worker),
    }
    for job, (start, worker) in jobs.items():
        watch.analyser.stop()
        beats = _heartbeat(start, lambda worker=worker: not worker.busy)
        yield job, max(after - before for before, after in pairwise(beats))


def _six_panes(window):
    maze = generate("kruskal", 200, 200, seed=1)
    window.document.load(maze, MazeOrigin())
    window.pages.show_page("compare")
    page, painted = window.pages.compare, []
    names = "astar", "dijkstra", "breadth-first", "pledge", "tremaux", "greedy"
    page.set_up("solvers", [SOLVERS.choose(name) for name in names])
    page.views[0].painted.connect(lambda: painted.append(perf_counter()))
    began = perf_counter()
    _heartbeat(page.clock.play, lambda: perf_counter() - began > 6)
    return len(painted) / (painted[-1] - began)


def _dragging(window):
    """Each frame moves the exit by a tile, searches again, and paints the whole shaded search."""
    window.pages.show_page("watch")
    window.workspace.files.new_field((100, 60))
    watch, field = window.watch, window.document.maze
    _heartbeat(lambda: None, lambda: not watch.worker.busy)
    x, y = field.position(int(field.exits[0]))
    watch.view.pen_down.emit((x, y), False)
    began = perf_counter()
    for frame in range(FRAMES):
        place = x + 1 + frame % 2, y - 15 + frame // 4
        watch.view.pen_moved.emit(place)
        while watch.worker.busy:
            QApplication.processEvents()
        assert watch.runs.solution.path[-1] == field.index(*place)
        watch.view.viewport().repaint()
        QApplication.processEvents()
    watch.view.pen_up.emit()
    return FRAMES / (perf_counter() - began)


def _default_maze(window, recipe):
    """Frames spread over a whole run, each half-way through its step, in processor time."""
    window.resize(1920, 1080)
    watch, clock = window.watch, window.watch.clock
    solve = partial(watch.solve, SOLVERS.choose("astar"))
    for run, start in ("carving", partial(watch.runs.generate, recipe)), ("A*", solve):
        _heartbeat(start, lambda: not any(each.busy for each in window.findChildren(Worker)))
        clock.set_rate(1e-9)
        began = process_time()
        for frame in range(FRAMES):
            clock.go(clock.length * frame // FRAMES)
            clock.eased.emit(0.5)
            QApplication.processEvents()
        yield run, FRAMES / (process_time() - began)


_EMPTY_WINDOW = """
import os, numpy
from PySide6.QtWidgets import QApplication, QMainWindow
class Window(QMainWindow):
    def paintEvent(self, event): os._exit(0)
application = QApplication([])
window = Window(); window.resize(1280, 800); window.show()
application.exec()
"""
_PRODUCT = """
import gc, os
from app.cli.main import main
gc.disable()  # as it is when a launch imports the canvas
from app.canvas.maze_item import MazeItem
paint = MazeItem.paint
MazeItem.paint = lambda *arguments: (paint(*arguments), os._exit(0))
main()
"""


def _launch(folder):
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1", "XDG_CONFIG_HOME": folder}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # bytecode is cached, as it is once installed
    run = partial(subprocess.run, env=environment, check=True, capture_output=True, timeout=60)
    jobs = [partial(run, [sys.executable, "-c", code]) for code in (_EMPTY_WINDOW, _PRODUCT)]
    empty, product = best_of(9, jobs, perf_counter)
    ratio = product.seconds / empty.seconds
    yield Row("launch to first painted maze, against an empty window", ratio, "x", at_most=2.5)
