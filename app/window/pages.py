"""Watch, Compare and Study. The last two, and their plots, are built when first shown."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from app.editor.document import Document
from app.watch.page import WatchPage
from app.widgets.controls import scrolling
from app.widgets.worker import Worker
from core.maze import Maze
from core.scene import Scene

if TYPE_CHECKING:
    from app.compare.page import ComparePage
    from app.study.page import StudyPage


class Pages(QStackedWidget):
    worker_added = Signal(Worker)
    changed = Signal()  # something that an action depends on

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.watch = WatchPage(document)
        self.compare: ComparePage | None = None
        self.study: StudyPage | None = None
        self.name = "watch"
        self._holders: dict[str, QWidget] = {"watch": self.watch}
        self._is_presenting = False
        self.addWidget(self.watch)

    @property
    def animated(self) -> WatchPage | ComparePage:
        """The page that the playback and view commands act on."""
        return self.compare if self.compare and self.name == "compare" else self.watch

    def _page_named(self, name: str) -> QWidget:
        if name not in self._holders:
            makers: dict[str, Callable[[], QWidget]] = {
                "compare": self._make_compare,
                "study": self._make_study,
            }
            self._holders[name] = scrolling(makers[name]())
            self.addWidget(self._holders[name])
            self.set_presenting(self._is_presenting)
        return self._holders[name]

    def show_page(self, name: str) -> None:
        self.setCurrentWidget(self._page_named(name))
        self.name = name
        if name != "study":
            self.animated.views[0].setFocus()
        self.changed.emit()

    def set_presenting(self, is_presenting: bool) -> None:
        self._is_presenting = is_presenting
        for page in self.watch, self.compare:
            if page:
                page.set_presenting(is_presenting)

    def scene(self) -> Scene:
        return self.animated.scene()

    def show_scene(self, scene: Scene) -> None:
        if len(scene.choices) > 1:
            self._page_named("compare")
            assert self.compare is not None
            self.compare.show_scene(scene)
            self.show_page("compare")
        else:
            self.show_page("watch")
            self.watch.show_scene(scene)

    def remember(self) -> None:
        self.watch.sidebar.remember()
        if self.compare:
            self.compare.remember()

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

        self.compare = ComparePage(self.document)
        self.compare.maze_kept.connect(self._keep_maze)
        self.worker_added.emit(self.compare.worker)
        return self.compare

    def _keep_maze(self, maze: Maze) -> None:
        self.show_page("watch")
        self.document.replace(maze)

    def _make_study(self) -> StudyPage:
        from app.study.page import StudyPage

        self.study = StudyPage(lambda: self.document.block_walls)
        return self.study
