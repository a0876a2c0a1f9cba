"""Keeps the analysis of the open maze up to date, and lights its features."""

from PySide6.QtCore import QObject, QTimer, Signal

from app.canvas.picture import HeatPicture, LitPicture, Picture
from app.editor.document import Document
from app.inspector.analysis_panel import HEAT
from app.widgets.worker import SMALL_CHUNK, Worker
from core.analysis import survey as analysis
from core.maze import Maze
from core.work import Job

# A larger maze takes too long to analyse unasked.
AUTOMATIC_TILES = 2049 * 2049
SETTLE_MILLISECONDS = 150

_MASKS = {
    "loops": analysis.loop_tiles,
    "islands": analysis.island_tiles,
    "unreachable": analysis.unreachable_tiles,
    "dead_ends": analysis.dead_end_tiles,
}


class Analyst(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, document: Document, more_urgent: Worker) -> None:
        super().__init__(parent)
        self._document, self._more_urgent = document, more_urgent
        self.analysis: analysis.Analysis | None = None
        self.lens_name = ""
        self.lens: Picture | None = None
        self.worker, self.lens_worker = Worker(self), Worker(self)
        self._settling = QTimer(self)
        self._settling.setInterval(SETTLE_MILLISECONDS)
        self._settling.timeout.connect(self._analyse_when_free)
        self.worker.busy_changed.connect(self.changed)
        document.edited.connect(self._forget)
        document.replaced.connect(self._forget)

    @property
    def is_coming(self) -> bool:
        return self.worker.busy or self._settling.isActive()

    def analyse(self) -> None:
        self._settling.stop()
        self.worker.start(analysis.analyse(self._document.maze, SMALL_CHUNK), self._keep_analysis)

    def choose_lens(self, name: str) -> None:
        self.lens_worker.cancel()
        self.lens_name, self.lens = name, None
        self.changed.emit()
        if name:
            plain = self._document.picture
            self.lens_worker.start(_make_lens(name, plain.maze, plain.cellular), self._keep_lens)

    def stop(self) -> None:
        self._settling.stop()
        self.worker.cancel()
        self.choose_lens("")

    def _forget(self) -> None:
        self.analysis = None
        self.worker.cancel()
        if len(self._document.maze.tiles) <= AUTOMATIC_TILES:
            self._settling.start()
        else:
            self._settling.stop()
        self.choose_lens("")

    def _analyse_when_free(self) -> None:
        if not self._more_urgent.busy:
            self.analyse()

    def _keep_analysis(self, result: analysis.Analysis) -> None:
        self.analysis = result
        self.changed.emit()

    def _keep_lens(self, lens: Picture) -> None:
        self.lens = lens
        self.changed.emit()


def _make_lens(name: str, maze: Maze, cellular: bool) -> Job[Picture]:
    if name == HEAT:
        return HeatPicture(maze, cellular, (yield from analysis.distances(maze, SMALL_CHUNK)))
    return LitPicture(maze, cellular, _MASKS[name](maze))
