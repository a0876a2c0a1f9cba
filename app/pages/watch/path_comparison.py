"""Once a solver has a path, counts its cost in the other unit and finds the cheapest path."""

from PySide6.QtCore import QObject, Signal

from app.pages.watch.run_controller import RunController
from app.widgets.worker import Worker
from core.narration.verdict import other_figure
from core.referee import best_for
from core.solvers.outcome import Outcome
from core.structures.arrays import Indices
from core.text import Text

HURRY_SECONDS = 0.002


class PathComparison(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, runs: RunController) -> None:
        super().__init__(parent)
        self._runs = runs
        self._recounter, self._finder = Worker(self), Worker(self)
        self._about: object = None
        self.other_figure: Text | None = None
        self.wants_cheapest = False
        self.cheapest: Indices | None = None
        runs.changed.connect(self._follow_run)
        runs.recorded.connect(self._recount)

    def want_cheapest(self, is_wanted: bool) -> None:
        """Show or hide the cheapest path. A new run hides it."""
        self._finder.cancel()
        self.wants_cheapest, self.cheapest = is_wanted, None
        if is_wanted and self._runs.playhead:
            self._finder.start(best_for(self._runs.document.drawn), self._keep_cheapest)
            self._finder.hurry(10 * HURRY_SECONDS)
        self.changed.emit()

    def _follow_run(self) -> None:
        if self._runs.playhead is not self._about:
            self._about, self.other_figure = self._runs.playhead, None
            self._recounter.cancel()
            self._recount()
            if self.wants_cheapest:
                self.want_cheapest(False)

    def _recount(self) -> None:
        if outcome := self._runs.solution:
            recounting = other_figure(self._runs.document.drawn, outcome)
            self._recounter.start(recounting, self._keep_other_figure)
            self._recounter.hurry(HURRY_SECONDS)

    def _keep_other_figure(self, figure: Text | None) -> None:
        self.other_figure = figure
        self.changed.emit()

    def _keep_cheapest(self, best: Outcome) -> None:
        self.cheapest = best.path
        self.changed.emit()
