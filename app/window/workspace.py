"""All that the actions act on: the open maze, the pages, and the features built on them."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMainWindow

from app.editor.document import Document
from app.editor.tools import Tools
from app.window.activities import Activities, Activity
from app.window.appearance import Appearance
from app.window.lesson_host import WindowLessonHost
from app.window.pages import Pages
from app.window.recovery import Recovery, UnsavedWork
from core.algorithms import Choice

if TYPE_CHECKING:
    from app.checking.check_controller import CheckController
    from app.lessons.lesson_controller import LessonController
    from app.play.predict import Predict
    from app.programs.program_controller import ProgramController
    from app.window.exports import Exports
    from app.window.files import Files


class Workspace:
    """A feature is imported and built when it is first used, so that the launch stays quick."""

    def __init__(self, window: QMainWindow) -> None:
        self.window = window
        self.document, self.tools = Document(window), Tools(window)
        self.pages = Pages(self.document, self.tools)
        self.watch = self.pages.watch
        self.appearance = Appearance(window, self.pages)
        self.recovery = Recovery(self.document)
        panels: dict[Activity, Callable[[bool], None]] = {
            Activity.PREDICTING: lambda is_on: self._predict.set_on(is_on),
            Activity.CHALLENGE: self.watch.set_challenge,
        }
        self.activities = Activities(self.pages, self.tools, panels)
        self._lessons: LessonController | None = None
        self._is_placing_ends = False
        self.watch.run_controller.changed.connect(self._notice_program)
        self.watch.stroke_ended.connect(self._ask_for_next_end)
        self.document.replaced.connect(self._maze_replaced)

    # The features

    @cached_property
    def files(self) -> Files:
        from app.window.files import Files, Openers

        openers = Openers(
            lesson=lambda path: self.lessons.open(path),
            lesson_bytes=lambda *content: self.lessons.open_bytes(*content),
            program=lambda path: self.program_controller.offer(path),
            solution=lambda reading: self.checker.show_solution(reading),
            hand_ins=lambda paths: self.checker.check_dropped(paths),
        )
        return Files(self.window, self.watch, openers)

    @property
    def lessons(self) -> LessonController:
        if not self._lessons:
            from app.lessons.lesson_controller import LessonController

            host = WindowLessonHost(self.pages, self.activities, self.files.settle_unsaved_work)
            lessons = self._lessons = LessonController(self.window, host)
            self.pages.show_below(lessons.strip)
            self.recovery.sources.append(lambda: [UnsavedWork(*each) for each in lessons.drafts()])
            lessons.changed.connect(self.recovery.keep_soon)
            lessons.changed.connect(self.pages.changed)
            lessons.saved.connect(self.recovery.keep_now)
        return self._lessons

    @property
    def open_lesson(self) -> LessonController | None:
        return self._lessons if self._lessons and self._lessons.is_open else None

    @cached_property
    def program_controller(self) -> ProgramController:
        from app.programs.program_controller import ProgramController

        program_controller = ProgramController(self.watch)
        program_controller.chosen.connect(self.pages.offer_program)
        program_controller.changed.connect(self.pages.rerun_programs)
        self.checker.attach(program_controller)
        return program_controller

    @cached_property
    def checker(self) -> CheckController:
        from app.checking.check_controller import CheckController

        return CheckController(self.window, self.watch, self.pages.show_scene)

    @cached_property
    def _predict(self) -> Predict:
        from app.play.predict import Predict

        return Predict(self.window, self.watch, close=self.activities.leave)

    def exports(self) -> Exports:
        """Pause the page in sight, ready to export it."""
        from app.window.exports import Exports

        self.pages.animated.clock.pause()
        return Exports(self.window, self.document, self.pages.animated.views)

    @property
    def program(self) -> Choice | None:
        """The user's program that Watch is running or, failing that, has ready to run."""
        return next((each for each in self.watch.choices if each.algorithm.is_program), None)

    def _notice_program(self) -> None:
        playhead = self.watch.run_controller.playhead
        if playhead and playhead.run.choice.algorithm.is_program:
            self.program_controller.panel.refresh()

    # Commands that involve more than one of them

    def on_watch_page(self, command: Callable[[], object]) -> None:
        self.pages.show_page("watch")
        command()

    def check_program(self) -> None:
        if program := self.program:
            self.checker.check_program(program)

    def save(self) -> None:
        """Save the lesson, if it has changed or is the user's only work. Otherwise the maze."""
        lesson = self.open_lesson
        is_only_work = (
            lesson and lesson.lesson_document.origin.rewritable and not self.document.is_users_own
        )
        if not (lesson and (lesson.is_modified or is_only_work)):
            self.files.save()
            return
        lesson.save()
        if self.document.is_modified and self.document.origin.rewritable:
            self.files.save()

    @property
    def has_unsaved_work(self) -> bool:
        lesson = self.open_lesson
        return self.document.is_modified or (lesson is not None and lesson.is_modified)

    def settle_before_quitting(self) -> None:
        """Return once all work is saved, or the user has given it up."""
        if self.pages.study:
            self.pages.study.settle_unsaved_work()
        if lesson := self.open_lesson:
            lesson.settle_unsaved_work()
        self.files.settle_unsaved_work()

    def stop(self) -> None:
        """Leave a presentation or, outside one, stop what is running."""
        if self.appearance.is_presenting:
            self.appearance.set_presenting(False)
        else:
            self.pages.stop()

    # A maze that comes without a start or an exit asks for a click on each.

    def _maze_replaced(self) -> None:
        if not self.pages.shows_a_maze:
            self.pages.show_page("watch")
        self._is_placing_ends |= self.document.missing_end is not None
        self._ask_for_next_end()

    def _ask_for_next_end(self) -> None:
        if self._is_placing_ends:
            missing = self.document.missing_end
            self._is_placing_ends = missing is not None
            self.activities.choose_tool(missing)
