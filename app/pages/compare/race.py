"""Several runs on one clock, which counts work."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from app.pages.playback.clock import Clock, Phase
from app.widgets.translation import short_names_among
from app.widgets.worker import SMALL_CHUNK, Worker
from core.analysis import Analysis, analyse
from core.analysis.race import known_work
from core.maze import Maze
from core.replay import Playhead
from core.replay.playhead import END, Moment, solution_steps
from core.scene import find_solution
from core.text import Text
from core.work import Job, part


class Race(QObject):
    restarted = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.playheads: Sequence[Playhead] = ()
        # For each generator that has finished, the analysis of its maze.
        self.analyses: dict[Playhead, Analysis] = {}
        self.clock, self.worker = Clock(self), Worker(self)
        self.clock.moved.connect(self._follow_clock)
        self.worker.progressed.connect(self._extend)
        self.worker.failed.connect(self.stop)

    @property
    def is_solving(self) -> bool:
        return not any(playhead.is_carving for playhead in self.playheads)

    @property
    def names(self) -> dict[Playhead, str]:
        names = short_names_among([playhead.run.choice for playhead in self.playheads])
        return dict(zip(self.playheads, names, strict=True))

    def start(self, playheads: Sequence[Playhead], at: Moment | None = None) -> None:
        """Play them, or pause `at` a moment."""
        self.worker.cancel()
        self.playheads, self.analyses = playheads, {}
        self.clock.reset(len(playheads[0].maze.tiles) // 2 if playheads else None)
        self.restarted.emit()
        if playheads:
            self.worker.start(_record(playheads, self.analyses), lambda _: self._finish(at))
            if at is None:
                self.clock.play()

    def stop(self) -> None:
        """Stop working out the race. A run that has not ended stays where it has got to."""
        self.worker.cancel()
        if self.playheads:
            self._finish(None)

    def _extend(self) -> None:
        self.clock.extend(known_work([playhead.run for playhead in self.playheads]), is_final=False)

    def _finish(self, at: Moment | None) -> None:
        work = max(each.trace.total.work for each in self.playheads)
        if self.analyses:  # of generators' mazes, whose paths are still to be drawn
            phases = Phase(Text("carving"), 0), Phase(Text("path"), work)
            self.clock.extend(work + solution_steps(work), is_final=True, phases=phases)
        else:
            self.clock.extend(work, is_final=True)
        if at and not (self.clock.position or self.clock.is_playing):
            self.clock.seek(self.clock.length if at == END else at.work)

    def _follow_clock(self) -> None:
        for playhead in self.playheads:
            playhead.seek_work(self.clock.position)


def _record(playheads: Sequence[Playhead], analyses: dict[Playhead, Analysis]) -> Job[None]:
    """Work out the runs. The one that has done least goes next, so a slow one holds up no other."""
    count = len(playheads)
    try:
        while going := [playhead for playhead in playheads if not playhead.is_complete]:
            playhead = min(going, key=lambda each: each.trace.total.work)
            playhead.record_some(SMALL_CHUNK)
            yield sum(1 if each.is_complete else each.run.progress for each in playheads) / count
            if isinstance(maze := playhead.trace.result, Maze):
                best = yield from part(find_solution(playhead), len(analyses), count)
                analyses[playhead] = yield from part(analyse(maze, best), len(analyses), count)
    finally:
        for playhead in playheads:
            playhead.trace.close()  # a stopped race leaves no program running
