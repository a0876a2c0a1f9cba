"""Watch, Compare and Study. The last two, and their plots, are built when first shown."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from app.canvas.picture import Picture
from app.editor.document import Document
from app.watch.page import WatchPage
from app.widgets.controls import scrolling
from app.widgets.worker import Worker

if TYPE_CHECKING:
    from app.compare.page import ComparePage
    from app.study.page import StudyPage


class Pages(QStackedWidget):
    worker_added = Signal(Worker)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.watch = WatchPage(document)
        self.compare: ComparePage | None = None
        self.study: StudyPage | None = None
        self.name = "watch"
        self._holders: dict[str, QWidget] = {"watch": self.watch}
        self._block_walls = self._is_presenting = False
        self.addWidget(self.watch)

    @property
    def animated(self) -> WatchPage | ComparePage:
        """The page that the playback and view commands act on."""
        return self.compare if self.compare and self.name == "compare" else self.watch

    def show_page(self, name: str) -> None:
        if name not in self._holders:
            self._holders[name] = scrolling(
                self._make_compare() if name == "compare" else self._make_study()
            )
            self.addWidget(self._holders[name])
            self.set_look(block_walls=self._block_walls, is_presenting=self._is_presenting)
        self.name = name
        self.setCurrentWidget(self._holders[name])
        if name != "study":
            self.animated.views[0].setFocus()

    def set_look(self, *, block_walls: bool, is_presenting: bool) -> None:
        self._block_walls, self._is_presenting = block_walls, is_presenting
        for page in self.watch, self.compare:
            if page:
                page.set_block_walls(block_walls)
                page.set_presenting(is_presenting)

    def stop(self) -> None:
        """Stop the page in sight, and whatever the others are still working out."""
        if self.name == "watch" or self.watch.worker.busy or self.watch.analyst.worker.busy:
            self.watch.stop()
        if self.compare:
            self.compare.stop()
        if self.study and self.name == "study":
            self.study.worker.cancel()

    def _make_compare(self) -> ComparePage:
        from app.compare.page import ComparePage

        document, director = self._document, self.watch.director
        self.compare = ComparePage(lambda: document.picture, partial(director.generate, play=False))
        document.edited.connect(self.compare.maze_changed)
        document.replaced.connect(self.compare.maze_changed)
        self.compare.maze_kept.connect(self._keep_maze)
        self.worker_added.emit(self.compare.worker)
        return self.compare

    def _keep_maze(self, picture: Picture) -> None:
        self.show_page("watch")
        self._document.replace(picture)

    def _make_study(self) -> StudyPage:
        from app.study.page import StudyPage

        self.study = StudyPage()
        return self.study
