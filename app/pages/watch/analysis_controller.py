"""Keeps the analysis of the open maze up to date, and lights its features."""

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal

from app.canvas.picture import HeatPicture, LitPicture, Picture
from app.pages.editor.document import Document
from app.widgets.worker import Worker
from core.analysis import Analysis, analyse, highlights
from core.maze import Maze
from core.structures.arrays import Indices
from core.work import Job

# A larger maze takes too long to analyse unasked.
AUTOMATIC_TILES = 2049 * 2049
SETTLE_MILLISECONDS = 150

HEAT = "heat"
_MASKS = {
    "islands": highlights.island_tiles,
    "unreachable": highlights.unreachable_tiles,
    "dead_ends": highlights.dead_end_tiles,
}


class AnalysisController(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, document: Document, more_urgent: Worker) -> None:
        super().__init__(parent)
        self._document, self._more_urgent = document, more_urgent
        self.analysis: Analysis | None = None
        self.highlight_name, self.loop_number = "", 0
        self.highlight: Picture | None = None
        self.worker, self.highlight_worker = Worker(self), Worker(self)
        self._settling = QTimer(self)
        self._settling.setInterval(SETTLE_MILLISECONDS)
        self._settling.timeout.connect(self._analyse_when_free)
        self.worker.busy_changed.connect(self.changed)
        document.edited.connect(self._forget)
        document.replaced.connect(self._forget)

    @property
    def is_coming(self) -> bool:
        """Whether an analysis is under way, or will be once there is a maze and it is at rest."""
        return self.worker.busy or self._settling.isActive() or self._document.is_blank

    def analyse(self) -> None:
        self._settling.stop()
        self.worker.start(analyse(self._document.drawn), self._keep_analysis)

    def choose_highlight(self, name: str, loop_number: int = 0) -> None:
        """Light a feature of the maze, or none. Loops go one at a time: all would be most of it."""
        self.loop_number = loop_number
        self.highlight_worker.cancel()
        self.highlight_name, self.highlight = name, None
        self.changed.emit()
        if name:
            making = make_highlight(name, self._document.drawn, loop_number)
            self.highlight_worker.start(making, self._keep_highlight)

    def next_loop(self) -> None:
        if self.analysis:
            self.choose_highlight("loops", (self.loop_number + 1) % self.analysis.loops)

    def stop(self) -> None:
        self._settling.stop()
        self.worker.cancel()
        self.choose_highlight("")

    def _forget(self) -> None:
        self.analysis = None
        self.worker.cancel()
        if len(self._document.maze.tiles) <= AUTOMATIC_TILES:
            self._settling.start()
        else:
            self._settling.stop()
        self.choose_highlight("")

    def _analyse_when_free(self) -> None:
        if not self._more_urgent.busy:
            self.analyse()

    def _keep_analysis(self, result: Analysis) -> None:
        self.analysis = result
        self.changed.emit()

    def _keep_highlight(self, highlight: Picture) -> None:
        self.highlight = highlight
        self.changed.emit()


class LoopPicture(LitPicture):
    def __init__(self, maze: Maze, loop: Indices) -> None:
        lit = np.zeros(len(maze.tiles), np.bool_)
        for cell, onward in zip(loop.tolist(), np.roll(loop, -1).tolist(), strict=True):
            lit[[cell, maze.shape.wall_between(cell, onward)]] = True
        super().__init__(maze, lit)
        self.is_open_ground = len(loop) <= highlights.OPEN_GROUND


def make_highlight(name: str, maze: Maze, loop_number: int = 0) -> Job[Picture]:
    if name == HEAT:
        return HeatPicture(maze, (yield from highlights.distances(maze)))
    if name == "loops":
        try:
            return LoopPicture(maze, (yield from highlights.nth_loop(maze, loop_number)))
        except IndexError:  # a lesson may ask for the loops of a maze that has none
            return Picture(maze)
    return LitPicture(maze, _MASKS[name](maze))
