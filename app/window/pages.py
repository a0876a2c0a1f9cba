"""The window's pages. All but Watch are built when they are first shown."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from app.pages.editor.document import Document
from app.pages.editor.tools import Tools
from app.pages.watch.page import WatchPage
from app.pages.watch.scenes import scene_of, show_scene
from app.widgets.controls import column, filling, scrolling
from app.widgets.worker import Worker
from core.algorithms import Choice
from core.catalogue import SOLVERS
from core.maze import Maze
from core.scene import Scene

if TYPE_CHECKING:
    from app.pages.compare.page import ComparePage
    from app.pages.study.page import StudyPage
    from app.school.play.page import PlayPage

_WITH_THE_OPEN_MAZE, _WITHOUT_A_MAZE = ("watch", "code"), ("study", "marks")


class Pages(QWidget):
    worker_added = Signal(Worker)
    changed = Signal()  # something that an action depends on
    shown = Signal(str)  # the name of a page

    def __init__(self, document: Document, tools: Tools) -> None:
        super().__init__()
        self.document, self._tools = document, tools
        self.watch = WatchPage(document, tools)
        self.watch.changed.connect(self.changed)
        self.watch.worker.busy_changed.connect(self._change_soon)
        self.watch.runs.changed.connect(self._follow_solver)
        self.compare: ComparePage | None = None
        self.study: StudyPage | None = None
        self.play: PlayPage | None = None
        self.name = "watch"
        self._holders: dict[str, QWidget] = {"watch": self.watch}
        self._programs: list[Choice] = []
        self._is_presenting = False
        self._stack = QStackedWidget()
        self._stack.addWidget(self.watch)
        self._column = column(filling(self._stack, 300), spacing=0)
        self.setLayout(self._column)

    @property
    def animated(self) -> WatchPage | ComparePage | PlayPage:
        """The page that the playback and view commands act on."""
        return {"compare": self.compare, "play": self.play}.get(self.name) or self.watch

    @property
    def shows_a_maze(self) -> bool:
        is_in_sight = self._stack.currentWidget() is self._holders[self.name]
        return is_in_sight and self.name not in _WITHOUT_A_MAZE

    @property
    def can_be_drawn_on(self) -> bool:
        is_solving = self.name == "compare" and self._compare_page().can_be_drawn_on
        return self.shows_a_maze and (self.name in _WITH_THE_OPEN_MAZE or is_solving)

    @property
    def hides_the_open_maze(self) -> bool:
        """Whether the maze in sight is a generator's, and not the one that Save would write."""
        is_racing = self.name == "compare" and self.animated.views[0].picture.is_carving
        return is_racing or self.watch.runs.is_carving

    def add_page(self, name: str, page: QWidget) -> None:
        if name not in self._holders:
            self._holders[name] = scrolling(page)
            self._stack.addWidget(self._holders[name])

    def show_page(self, name: str) -> None:
        page = self._page_named(name)
        if name == "code" and self._has_built_in_run:  # it would pass for the program's
            self.watch.runs.stop()
        self.name = name
        self._stack.setCurrentWidget(page)
        if self.shows_a_maze:
            self.animated.views[0].setFocus()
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

    def set_presenting(self, is_presenting: bool) -> None:
        self._is_presenting = is_presenting
        for page in self.watch, self.compare, self.play:
            if page:
                page.set_presenting(is_presenting)

    def scene(self) -> Scene:
        if self.compare and self.name == "compare":
            return self.compare.scene()
        return scene_of(self.watch)

    def show_scene(self, scene: Scene, *, is_bare: bool = False) -> None:
        """Show one run in Watch, or several in Compare. A bare race has no table and no plots."""
        if len(scene.choices) > 1:
            self._compare_page().show_scene(scene, is_bare=is_bare)
            self.show_page("compare")
        else:
            self.show_page("watch")
            show_scene(self.watch, scene)

    def offer_program(self, choice: Choice) -> None:
        """Add a program to the lists of every page."""
        self._programs.append(choice)
        self._share_programs()

    def rerun_programs(self) -> None:
        """Start a race again if a program is in it, since its file has just been saved."""
        if self.compare and any(each.algorithm.is_program for each in self.compare.grid.choices):
            self.compare.restart()

    def remember(self) -> None:
        self.watch.remember()
        if self.compare:
            self.compare.remember()

    def stop(self) -> None:
        """Stop the page in sight, and whatever the others are still working out."""
        if self.name in _WITH_THE_OPEN_MAZE or any(worker.busy for worker in self.watch.workers):
            self.watch.stop()
        if self.compare:
            self.compare.race.stop()
        if self.study and self.name == "study":
            self.study.worker.cancel()
        if self.play and self.name == "play":
            self.play.clock.pause()  # a walk is the user's own work, so it stays

    @property
    def _has_built_in_run(self) -> bool:
        solver = self.watch.runs.solver
        return solver is not None and not solver.algorithm.is_program

    def _follow_solver(self) -> None:
        """Go to Watch for a built-in solver that was started from the Code page."""
        if self.name == "code" and self._has_built_in_run:
            self.show_page("watch")

    def _follow(self, worker: Worker) -> None:
        worker.busy_changed.connect(self._change_soon)
        self.worker_added.emit(worker)

    def _change_soon(self) -> None:
        """Say `changed` once a job's result has been taken in."""
        QTimer.singleShot(0, self, self.changed.emit)

    def _share_programs(self) -> None:
        if self.compare:
            self.compare.grid.offer(self._programs)
        if self.study:
            self.study.form.offer_programs(self._programs)

    def _page_named(self, name: str) -> QWidget:
        if name not in self._holders:
            make = {
                "compare": self._make_compare,
                "study": self._make_study,
                "play": self._make_play,
            }
            self.add_page(name, make[name]())
            self.set_presenting(self._is_presenting)
            self._share_programs()
        return self._holders[name]

    def _compare_page(self) -> ComparePage:
        self._page_named("compare")
        assert self.compare is not None
        return self.compare

    def _make_compare(self) -> ComparePage:
        from app.pages.compare.page import ComparePage

        self.compare = ComparePage(self.document, self._tools)
        self.compare.changed.connect(self.changed)
        self.compare.maze_kept.connect(self._keep_maze)
        self._follow(self.compare.worker)
        return self.compare

    def _keep_maze(self, maze: Maze) -> None:
        self.show_page("watch")
        self.document.replace(maze)

    def _make_study(self) -> StudyPage:
        from app.pages.study.page import StudyPage

        self.study = StudyPage(lambda: self.document.block_walls)
        self.study.scene_wanted.connect(self.show_scene)
        return self.study

    def _make_play(self) -> PlayPage:
        from app.school.play.page import PlayPage

        self.play = PlayPage(self.document)
        self.play.changed.connect(self.changed)
        self.play.race_wanted.connect(self._race_walk)
        self._follow(self.play.worker)
        return self.play

    def _race_walk(self, walk: Choice) -> None:
        rivals = map(SOLVERS.choose, ("wall-follower", "astar"))
        self._compare_page().set_up("solvers", [walk, *rivals])
        self.show_page("compare")
