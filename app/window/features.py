"""Lessons, programs, checking and Predict. Each is imported and built when it is first wanted."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMainWindow

from app.widgets.dialogs import attempt
from app.window.pages import Pages
from app.window.recovery import Draft, Recovery
from app.window.stage import Stage
from core.algorithms import Choice

if TYPE_CHECKING:
    from app.checking.checker import Checker
    from app.lessons.controller import Lessons
    from app.play.predict import Predict
    from app.programs.desk import ProgramDesk


class Features:
    def __init__(
        self,
        window: QMainWindow,
        pages: Pages,
        recovery: Recovery,
        settle_drawing: Callable[[], None],
        choose_tool: Callable[[str], None],
    ) -> None:
        self._window, self._pages, self._recovery = window, pages, recovery
        self._choose_tool = choose_tool
        self._stage = Stage(pages, settle_drawing, self._invite, lambda: self.is_predicting)
        self._lessons: Lessons | None = None
        self._predict: Predict | None = None
        pages.watch.director.changed.connect(self._notice_program)

    @property
    def lessons(self) -> Lessons:
        if not self._lessons:
            from app.lessons.controller import Lessons

            lessons = self._lessons = Lessons(self._window, self._stage)
            self._pages.show_below(lessons.strip)
            self._recovery.sources.append(lambda: [Draft(*each) for each in lessons.drafts()])
            lessons.changed.connect(self._recovery.keep_soon)
            lessons.changed.connect(self._pages.changed)
            lessons.saved.connect(self._recovery.keep_now)
        return self._lessons

    @property
    def open_lesson(self) -> Lessons | None:
        return self._lessons if self._lessons and self._lessons.is_open else None

    def offer_lessons(self) -> None:
        from app.lessons.offer import Offer

        if not self._lessons:
            self._pages.show_below(
                Offer(lambda path: attempt(self._window, lambda: self.lessons.open(path))),
                is_aside=True,
            )

    @cached_property
    def desk(self) -> ProgramDesk:
        from app.programs.desk import ProgramDesk

        desk = ProgramDesk(self._pages.watch)
        desk.chosen.connect(self._pages.offer_program)
        desk.changed.connect(self._pages.rerun_programs)
        self.checker.attach(desk)
        return desk

    @cached_property
    def checker(self) -> Checker:
        from app.checking.checker import Checker

        return Checker(self._window, self._pages.watch, self._pages.show_scene)

    @property
    def program(self) -> Choice | None:
        """The one that Watch is running or, failing that, has ready to run."""
        watch = self._pages.watch
        running = [watch.director.playhead.run.choice] if watch.director.playhead else []
        in_hand = *running, watch.sidebar.solver.choice, watch.sidebar.generator.choice
        return next((each for each in in_hand if each.algorithm.is_program), None)

    @property
    def is_predicting(self) -> bool:
        return self._predict is not None and self._predict.is_on

    def set_predicting(self, is_predicting: bool) -> None:
        if is_predicting:
            self._pages.show_page("watch")
            self._choose_tool("pan")  # a pen would swallow the clicks
            if not self._predict:
                from app.play.predict import Predict

                self._predict = Predict(self._pages.watch)
                self._predict.toggled.connect(self._pages.changed)
        if self._predict:
            self._predict.set_on(is_predicting)

    def _notice_program(self) -> None:
        playhead = self._pages.watch.director.playhead
        if playhead and playhead.run.choice.algorithm.is_program:
            _ = self.desk

    def _invite(self, what: str) -> None:
        self.set_predicting(what == "predict")
        self._choose_tool("wall" if what == "draw" else "pan")
        if what == "play":
            self._pages.show_page("play")
