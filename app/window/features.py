"""Lessons, programs, checking and Predict. Each is imported and built when it is first wanted."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMainWindow

from app.widgets.dialogs import attempt
from app.window.lesson_host import WindowLessonHost
from app.window.pages import Pages
from app.window.recovery import Recovery, UnsavedWork
from core.algorithms import Choice

if TYPE_CHECKING:
    from app.checking.check_controller import CheckController
    from app.lessons.lesson_controller import LessonController
    from app.play.predict import Predict
    from app.programs.program_controller import ProgramController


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
        self._stage = WindowLessonHost(
            pages, settle_drawing, self._invite, lambda: self.is_predicting
        )
        self._lessons: LessonController | None = None
        self._predict: Predict | None = None
        pages.watch.run_controller.changed.connect(self._notice_program)

    @property
    def lessons(self) -> LessonController:
        if not self._lessons:
            from app.lessons.lesson_controller import LessonController

            lessons = self._lessons = LessonController(self._window, self._stage)
            self._pages.show_below(lessons.strip)
            self._recovery.sources.append(lambda: [UnsavedWork(*each) for each in lessons.drafts()])
            lessons.changed.connect(self._recovery.keep_soon)
            lessons.changed.connect(self._pages.changed)
            lessons.saved.connect(self._recovery.keep_now)
        return self._lessons

    @property
    def open_lesson(self) -> LessonController | None:
        return self._lessons if self._lessons and self._lessons.is_open else None

    def offer_lessons(self) -> None:
        from app.lessons.first_launch_hint import FirstLaunchHint

        if not self._lessons:
            self._pages.show_below(
                FirstLaunchHint(
                    lambda path: attempt(self._window, lambda: self.lessons.open(path))
                ),
                is_aside=True,
            )

    @cached_property
    def program_controller(self) -> ProgramController:
        from app.programs.program_controller import ProgramController

        program_controller = ProgramController(self._pages.watch)
        program_controller.chosen.connect(self._pages.offer_program)
        program_controller.changed.connect(self._pages.rerun_programs)
        self.checker.attach(program_controller)
        return program_controller

    @cached_property
    def checker(self) -> CheckController:
        from app.checking.check_controller import CheckController

        return CheckController(self._window, self._pages.watch, self._pages.show_scene)

    @property
    def program(self) -> Choice | None:
        """The one that Watch is running or, failing that, has ready to run."""
        watch = self._pages.watch
        running = (
            [watch.run_controller.playhead.run.choice] if watch.run_controller.playhead else []
        )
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
        playhead = self._pages.watch.run_controller.playhead
        if playhead and playhead.run.choice.algorithm.is_program:
            _ = self.program_controller

    def _invite(self, what: str) -> None:
        self.set_predicting(what == "predict")
        self._choose_tool("wall" if what == "draw" else "pan")
        if what == "play":
            self._pages.show_page("play")
