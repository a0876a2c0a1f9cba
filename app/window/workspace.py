"""All that the actions act on: the open maze, the pages, and the features built on them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu

from app.pages.editor.document import Document
from app.pages.editor.tools import Tools
from app.pages.watch.scenes import show_scene
from app.window.activities import Activities, Activity
from app.window.appearance import Appearance
from app.window.pages import Pages
from app.window.recovery import Recovery, UnsavedWork
from core.replay.playhead import END

if TYPE_CHECKING:
    from app.school.code.program_controller import ProgramController
    from app.school.lessons.lesson_controller import LessonController
    from app.school.marks.check_controller import CheckController
    from app.school.marks.marks_page import MarksPage
    from app.school.play.predict import Predict
    from app.window.exports import Exports
    from app.window.files import Files
    from app.window.problem_list import ProblemList
    from core.school.lessons import Exercise


class Workspace:
    """Holds the features. Each is imported and built at its first use, to keep the launch quick."""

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
        self._programs: ProgramController | None = None
        self._checker: CheckController | None = None
        self._is_placing_ends = False
        self.watch.stroke_ended.connect(self._ask_for_next_end)
        self.document.replaced.connect(self._maze_replaced)

    def use_menus(self, actions: Mapping[str, QAction], menus: Mapping[str, QMenu]) -> None:
        """Give the pages the actions that they have buttons for."""
        self._actions, self._menus = actions, menus
        self.watch.use_actions(actions)

    # The features

    @cached_property
    def files(self) -> Files:
        from app.window.files import Files, Openers

        openers = Openers(
            lesson=lambda path: self.lessons.open(path),
            lesson_bytes=lambda *content: self.lessons.open_bytes(*content),
            program=lambda path: self.programs.offer(path),
            program_bytes=lambda *content: self.programs.recover(*content),
            scenario=lambda *scenario: self._problems.show_scenario(*scenario),
            solution=lambda reading: self.checker.solution.show(reading),
            hand_ins=self.mark,
        )
        return Files(self.window, self.watch, openers)

    @property
    def lessons(self) -> LessonController:
        if not self._lessons:
            from app.school.lessons.lesson_controller import LessonController
            from app.window.lesson_host import WindowLessonHost

            commands = self.files.settle_unsaved_work, self.show_page, self._set_exercise
            host = WindowLessonHost(self.pages, self.activities, *commands)
            lessons = self._lessons = LessonController(self.window, host)
            self.pages.show_below(lessons.note_bar)
            self.recovery.sources.append(lambda: [UnsavedWork(*each) for each in lessons.drafts()])
            lessons.changed.connect(self.recovery.keep_soon)
            lessons.changed.connect(self.pages.changed)
            lessons.saved.connect(self.recovery.keep_now)
        return self._lessons

    @property
    def open_lesson(self) -> LessonController | None:
        return self._lessons if self._lessons and self._lessons.is_open else None

    @property
    def programs(self) -> ProgramController:
        if not self._programs:
            from app.school.code.program_controller import ProgramController

            show, menu = partial(show_scene, self.watch), self._menus["programs"]
            programs = ProgramController(self.window, self.watch, show, self._actions, menu)
            self._programs = programs
            self.pages.add_page("code", programs.page)
            programs.page_wanted.connect(lambda: self.pages.show_page("code"))
            self.pages.shown.connect(lambda name: programs.page_shown() if name == "code" else None)
            programs.chosen.connect(self.pages.offer_program)
            programs.saved.connect(self.pages.rerun_programs)
            self.recovery.sources.append(lambda: [UnsavedWork(*each) for each in programs.drafts()])
            programs.editor.textChanged.connect(self.recovery.keep_soon)
            programs.editor.undoAvailable.connect(self.pages.changed)
            programs.editor.redoAvailable.connect(self.pages.changed)
            programs.file.changed.connect(self.recovery.keep_now)
            programs.file.changed.connect(self.pages.changed)
        return self._programs

    @property
    def code(self) -> ProgramController | None:
        """The Code page's controller, if that page is in sight."""
        return self._programs if self.pages.name == "code" and self.pages.shows_a_maze else None

    @property
    def typing(self) -> ProgramController | None:
        """The Code page's controller, if Save and Undo are for its source and not the maze."""
        code = self.code
        is_in_source = code and (self.window.focusWidget() is code.editor or code.file.is_modified)
        return code if code and is_in_source and not code.editor.isReadOnly() else None

    @property
    def checker(self) -> CheckController:
        if not self._checker:
            from app.school.marks.check_controller import CheckController

            self._checker = CheckController(
                self.window,
                self.watch,
                self.pages.show_scene,
                lambda *found: self.programs.show_hand_in(*found),
            )
            self._checker.marks_wanted.connect(self._show_marks)
        return self._checker

    @property
    def marks(self) -> MarksPage | None:
        return self._checker.marks if self._checker else None

    def _show_marks(self, page: MarksPage) -> None:
        self.pages.add_page("marks", page)
        self.pages.show_page("marks")

    @cached_property
    def _predict(self) -> Predict:
        from app.school.play.predict import Predict

        return Predict(self.window, self.watch, close=self.activities.leave)

    @cached_property
    def _problems(self) -> ProblemList:
        from app.window.problem_list import ProblemList

        def solve() -> None:
            if self.pages.name == "watch":
                self.watch.solve(at=END)

        problems = ProblemList(self.document, self.files.settle_unsaved_work, solve)
        self.pages.show_below(problems)
        return problems

    def exports(self) -> Exports:
        """Pause the page in sight, ready to export it."""
        from app.window.exports import Exports

        self.pages.animated.clock.pause()
        return Exports(self.window, self.document, self.pages.animated.views)

    # Commands that involve more than one of them

    def on_watch_page(self, command: Callable[[], object]) -> None:
        self.pages.show_page("watch")
        command()

    def show_page(self, name: str) -> None:
        if name == "code":
            self.programs.page_wanted.emit()
        else:
            self.pages.show_page(name)

    def generate(self) -> None:
        """Make another maze, on the Code page if that is in sight, or else on Watch."""
        if code := self.code:
            self.watch.generate()
            code.editor.setFocus()
        else:
            self.on_watch_page(self.watch.generate)

    def solve(self) -> None:
        """Save and run the Code page's program or, from any other page, solve on Watch."""
        if code := self.code:
            code.run()
        else:
            self.on_watch_page(self.watch.solve)

    def mark(self, paths: Sequence[Path] = ()) -> None:
        self.checker.mark(paths, self._programs.exercise if self._programs else None)

    def _set_exercise(self, exercise: Exercise | None, stem: str) -> None:
        if exercise or self._programs:
            self.programs.set_exercise(exercise, stem)
        if exercise:
            self.show_page("code")

    def undo(self) -> None:
        (self.typing.editor if self.typing else self.document.history).undo()

    def redo(self) -> None:
        (self.typing.editor if self.typing else self.document.history).redo()

    def save_as(self) -> None:
        (self.typing or self.files).save_as()

    def save(self) -> None:
        """Save the program or the marks in sight, or else a lesson of the user's, or the maze."""
        if typing := self.typing:
            typing.run()
            return
        if self.pages.name == "marks" and self.marks:
            self.marks.save.click()
            return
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
        others = lesson and lesson.is_modified, self._programs and self._programs.file.is_modified
        return self.document.is_modified or any(others)

    def settle_before_quitting(self) -> None:
        """Return once all work is saved, or the user has given it up."""
        if self.pages.study:
            self.pages.study.settle_unsaved_work()
        if marks := self.marks:
            marks.settle_unsaved_work()
        if self._programs:
            self._programs.file.settle_unsaved_work()
        if lesson := self.open_lesson:
            lesson.settle_unsaved_work()
        self.files.settle_unsaved_work()

    def stop(self) -> None:
        """Leave a presentation or, outside one, stop what is running."""
        if self.appearance.is_presenting:
            self.appearance.set_presenting(False)
        elif self.pages.name == "marks" and self.marks:
            self.marks.worker.cancel()
        elif self.code and self.code.page.check.worker.busy:
            self.code.page.check.worker.cancel()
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
