"""The window's pages. All but Watch are built when they are first shown."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from app.pages.editor.document import Document
from app.pages.editor.editor import Tools
from app.pages.page import Commands, MazePage, Page
from app.pages.watch.page import WatchPage
from app.widgets.controls import column, filling, scrolling
from core.algorithms import Choice
from core.catalogue import SOLVERS
from core.scene import Scene

if TYPE_CHECKING:
    from app.pages.compare.page import ComparePage
    from app.pages.study.page import StudyPage

P = TypeVar("P", bound=Page)


class Pages(QWidget):
    added = Signal(Page)
    changed = Signal()  # something that an action depends on
    shown = Signal(str)  # the name of a page

    def __init__(self, document: Document, tools: Tools) -> None:
        super().__init__()
        self.document, self._tools = document, tools
        self.name = "watch"  # of the current page
        self.built: dict[str, Page] = {}
        self._holders: dict[str, QWidget] = {}  # each page, or the area that it scrolls in
        # Each builds a page and adds it. The window gives those of the school's pages.
        self.builders: dict[str, Callable[[], Page]] = {
            "compare": lambda: self.compare,
            "study": lambda: self.study,
        }
        self._programs: list[Choice] = []
        self._is_presenting = False
        self._stack = QStackedWidget()
        self.watch = self.add_page("watch", WatchPage(document, tools), scrolls=False)
        self._column = column(filling(self._stack, 300), spacing=0)
        self.setLayout(self._column)

    @cached_property
    def compare(self) -> ComparePage:
        from app.pages.compare.page import ComparePage

        return self.add_page("compare", ComparePage(self.document, self._tools))

    @cached_property
    def study(self) -> StudyPage:
        from app.pages.study.page import StudyPage

        return self.add_page("study", StudyPage(self.document, self.show_scene))

    def add_page(self, name: str, page: P, *, scrolls: bool = True) -> P:
        self.built[name], self._holders[name] = page, scrolling(page) if scrolls else page
        self._stack.addWidget(self._holders[name])
        page.changed.connect(self.changed)
        page.page_wanted.connect(self.show_page)
        for worker in page.workers:
            worker.busy_changed.connect(self._change_soon)
        page.set_presenting(self._is_presenting)
        page.offer_programs(self._programs)
        self.added.emit(page)
        return page

    # The page in sight

    @property
    def in_sight(self) -> Page | None:
        """The current page, unless a widget is shown in its place."""
        is_covered = self._stack.currentWidget() is not self._holders[self.name]
        return None if is_covered else self.built[self.name]

    @property
    def animated(self) -> MazePage:
        """The page that the playback and view commands act on."""
        page = self.built[self.name]
        return page if isinstance(page, MazePage) else self.watch

    @property
    def shows_a_maze(self) -> bool:
        return isinstance(self.in_sight, MazePage)

    @property
    def can_be_drawn_on(self) -> bool:
        return self.in_sight is not None and self.in_sight.can_be_drawn_on

    def commands(self) -> Commands:
        return self.in_sight.commands() if self.in_sight else {}

    def show_page(self, name: str) -> None:
        page = self.built.get(name) or self.builders[name]()
        self.name = name
        self._stack.setCurrentWidget(self._holders[name])
        page.enter()
        self.shown.emit(name)
        self.changed.emit()

    def show_instead(self, widget: QWidget | None) -> None:
        """Show a widget in place of the current page, until a page is shown again."""
        if widget and self._stack.indexOf(widget) < 0:
            self._stack.addWidget(widget)
        self._stack.setCurrentWidget(widget or self._holders[self.name])
        self.changed.emit()

    def show_below(self, widget: QWidget) -> None:
        self._column.addWidget(widget)

    def scene(self) -> Scene:
        """Capture the race in Compare if that is the current page, or else the run in Watch."""
        return (self.compare if self.name == "compare" else self.watch).scene()

    def show_scene(self, scene: Scene, *, is_bare: bool = False) -> None:
        """Show one run in Watch, or several in Compare. A bare race has no table and no plots."""
        if len(scene.choices) > 1:
            self.compare.show_scene(scene, is_bare=is_bare)
            self.show_page("compare")
        else:
            self.show_page("watch")
            self.watch.show_scene(scene)

    # All the pages

    def set_presenting(self, is_presenting: bool) -> None:
        self._is_presenting = is_presenting
        for page in self.built.values():
            page.set_presenting(is_presenting)

    def offer_program(self, choice: Choice) -> None:
        self._programs.append(choice)
        for page in self.built.values():
            page.offer_programs(self._programs)

    def rerun_programs(self) -> None:
        """Start a race again if a program is in it, since its file has just been saved."""
        racers = self.compare.grid.choices if "compare" in self.built else []
        if any(each.algorithm.is_program for each in racers):
            self.compare.restart()

    def stop_busy_pages(self) -> None:
        for page in self.built.values():
            if any(worker.busy for worker in page.workers):
                page.stop()

    def _change_soon(self) -> None:
        """Emit `changed` once a job's result has been taken in."""
        QTimer.singleShot(0, self, self.changed.emit)

    def race_walk(self, walk: Choice) -> None:
        """Race the user's own walk against two solvers."""
        rivals = map(SOLVERS.choose, ("wall-follower", "astar"))
        self.compare.set_up("solvers", [walk, *rivals])
        self.show_page("compare")
