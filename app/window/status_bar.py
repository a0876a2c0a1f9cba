"""The status bar: the maze, the tile under the pointer, any long job, and the verdict."""

from PySide6.QtWidgets import QSizePolicy, QStatusBar

from app.pages.page import Page
from app.pages.playback.throttle import single_shot
from app.widgets.captions import caption
from app.widgets.controls import ProgressBar, icon_button, label
from app.widgets.dialogs import QUIET_MILLISECONDS
from app.widgets.worker import Worker
from app.window.pages import Pages
from core.text import Text


class StatusBar(QStatusBar):
    def __init__(self, pages: Pages) -> None:
        super().__init__()
        self._watch = watch = pages.watch
        self._workers: list[Worker] = []
        self.facts, self.verdict = label(style="muted"), label()
        self.facts.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.progress = caption(ProgressBar(), tip=Text("How much is worked out"))
        self.progress.setFixedSize(160, 14)
        self.progress.setTextVisible(False)
        tip = Text("Stop working this out")
        self.stop = icon_button("close-circle-outline", tip, pages.stop_busy_pages, size=12)
        self.setSizeGripEnabled(False)
        self.setContentsMargins(8, 0, 8, 0)
        self.addWidget(self.facts, 1)
        for widget in self.verdict, self.progress, self.stop:
            self.addPermanentWidget(widget)
        self._quiet = single_shot(self, QUIET_MILLISECONDS, self._show_progress)
        watch.reported.connect(self.refresh_look)
        pages.added.connect(self._follow)
        self._follow(watch)
        self._show_progress()

    def _follow(self, page: Page) -> None:
        self._workers += page.workers
        for worker in page.workers:
            worker.progressed.connect(self.progress.show_share)
            worker.busy_changed.connect(self._work_changed)

    def refresh_look(self) -> None:
        self.setFixedHeight(self.fontMetrics().height() + 14)
        facts, verdict = self._watch.status() if self._watch.views[0].isVisible() else ("", "")
        self.facts.setText(facts)
        self.verdict.setText(verdict)

    def _work_changed(self) -> None:
        if any(worker.busy for worker in self._workers):
            self._quiet.start()
        else:
            self._show_progress()

    def _show_progress(self) -> None:
        for widget in self.progress, self.stop:
            widget.setVisible(any(worker.busy for worker in self._workers))
