"""Several runs on one clock, which counts work."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from app.canvas.picture import RunPicture
from app.playback.clock import Clock
from app.widgets.words import names_among
from app.widgets.worker import SMALL_CHUNK, Worker
from core.analysis import Analysis, analyse
from core.analysis.race import known_work
from core.maze import Maze
from core.work import Job, part


class Race(QObject):
    restarted = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pictures: Sequence[RunPicture] = ()
        # For each generator that has finished, the analysis of its maze.
        self.analyses: dict[RunPicture, Analysis] = {}
        self.clock, self.worker = Clock(self), Worker(self)
        self.clock.moved.connect(self._follow_clock)
        self.worker.progressed.connect(self._extend)
        self.worker.failed.connect(self.stop)

    @property
    def names(self) -> dict[RunPicture, str]:
        names = names_among([picture.run.choice for picture in self.pictures])
        return dict(zip(self.pictures, names, strict=True))

    def start(self, pictures: Sequence[RunPicture]) -> None:
        self.worker.cancel()
        self.pictures, self.analyses = pictures, {}
        self.clock.reset(len(pictures[0].maze.tiles) // 2 if pictures else None)
        self.restarted.emit()
        if pictures:
            self.worker.start(_record(pictures, self.analyses), self._finish)
            self.clock.play()

    def stop(self) -> None:
        """Keep what is known: a run that has not ended stays where it has got to."""
        self.worker.cancel()
        if self.pictures:
            self._finish(None)

    def _extend(self) -> None:
        self.clock.extend(known_work([picture.run for picture in self.pictures]), is_final=False)

    def _finish(self, _: None) -> None:
        self.clock.extend(max(picture.trace.total.work for picture in self.pictures), is_final=True)

    def _follow_clock(self) -> None:
        for picture in self.pictures:
            picture.seek_work(self.clock.position)


def _record(pictures: Sequence[RunPicture], analyses: dict[RunPicture, Analysis]) -> Job[None]:
    """Always advances the run that has done the least, so that a slow one holds up no other."""
    while going := [picture for picture in pictures if not picture.is_complete]:
        picture = min(going, key=lambda each: each.trace.total.work)
        picture.record_some(SMALL_CHUNK)
        yield sum(1 if each.is_complete else each.run.progress for each in pictures) / len(pictures)
        if isinstance(maze := picture.trace.result, Maze):
            analyses[picture] = yield from part(
                analyse(maze, SMALL_CHUNK), len(analyses), len(pictures)
            )
