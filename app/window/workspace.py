"""All that the actions act on: the open maze, the pages, and the features built on them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu

from app.pages.activities import Activities, Activity
from app.pages.editor.document import Document
from app.pages.editor.editor import Tools
from app.pages.stack import Pages
from app.pages.watch.page import WatchPage
from app.window.appearance import Appearance
from app.window.recovery import Recovery
from core.replay.playhead import END

if TYPE_CHECKING:
    from app.school.code.page import CodePage
    from app.school.lessons.lesson_controller import LessonController
    from app.school.marks.check_controller import CheckController
    from app.school.play.page import PlayPage
    from app.school.play.predict import Predict
    from app.window.exports import Exports
    from app.window.files import Files
    from app.window.problem_list import ProblemList
    from core.school.checking import Assignment


class Workspace:
    """Holds the features. Each is imported and built at its first use, to keep the launch quick."""

    def __init__(self, window: QMainWindow) -> None:
        self.window = window
        self.document, self.tools = Document(window), Tools(window)
        self.pages = Pages(self.document, self.tools)
        self.pages.builders |= {"code": lambda: self.programs, "play": self._build_play}
        self.watch = self.pages.watch
        self.appearance = Appearance(window, self.pages)
        self.recovery = Recovery(self.document)
        panels: dict[Activity, Callable[[bool], None]] = {
            Activity.PREDICTING: lambda is_on: self._predict.set_on(is_on),
            Activity.CHALLENGE: self.watch.set_challenge,
        }
        self.activities = Activities(self.pages, self.tools, panels)
        self._lessons: LessonController | None = None
        self._programs: CodePage | None = None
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
            from app.school.lessons.scene_navigator import SceneNavigator

            navigator = SceneNavigator(
                self.pages, self.activities, self.files.settle_unsaved_work, self._set_exercise
            )
            lessons = self._lessons = LessonController(self.window, navigator)
            self.pages.show_below(lessons.note_bar)
            self.recovery.sources.append(lessons.drafts)
            lessons.changed.connect(self.recovery.keep_soon)
            lessons.changed.connect(self.pages.changed)
            lessons.saved.connect(self.recovery.keep_now)
        return self._lessons

    @property
    def open_lesson(self) -> LessonController | None:
        return self._lessons if self._lessons and self._lessons.is_open else None

    @property
    def programs(self) -> CodePage:
        if not self._programs:
            from app.school.code.page import CodePage

            page = CodePage(self.watch, self._actions, self._menus["programs"])
            self._programs = self.pages.add_page("code", page)
            page.chosen.connect(self.pages.offer_program)
            page.saved.connect(self.pages.rerun_programs)
            self.recovery.sources.append(page.drafts)
            page.editor.textChanged.connect(self.recovery.keep_soon)
            page.file.changed.connect(self.recovery.keep_now)
        return self._programs

    @cached_property
    def checker(self) -> CheckController:
        from app.school.marks.check_controller import CheckController

        return CheckController(self.pages, lambda *found: self.programs.show_hand_in(*found))

    def _build_play(self) -> PlayPage:
        from app.school.play.page import PlayPage

        page = PlayPage(self.document)
        page.race_wanted.connect(self.pages.race_walk)
        return self.pages.add_page("play", page)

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

    def on_watch_page(self) -> WatchPage:
        """Show the Watch page, and return it."""
        self.pages.show_page("watch")
        return self.watch

    def open_assignment(self, *, is_the_course: bool = False) -> None:
        if lesson := self.open_lesson:  # or turning its page would close the assignment
            lesson.close()
        self.programs.open_assignment(is_the_course=is_the_course)

    def mark(self, paths: Sequence[Path] = ()) -> None:
        self.checker.mark(paths, self._programs.assignment if self._programs else None)

    def save(self) -> None:
        """Save the open lesson if it is the user's work, or else the maze."""
        lesson = self.open_lesson
        is_only_work = lesson and lesson.origin.rewritable and not self.document.is_users_own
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
        for page in self.pages.built.values():
            page.settle_unsaved_work()
        if lesson := self.open_lesson:
            lesson.settle_unsaved_work()
        self.files.settle_unsaved_work()

    def stop(self) -> None:
        """Leave a presentation or, outside one, stop what is running."""
        if self.appearance.is_presenting:
            self.appearance.toggle_presentation()
        else:
            self.pages.built[self.pages.name].stop()
            self.pages.stop_busy_pages()

    def _set_exercise(self, exercise: Assignment | None, stem: str) -> None:
        if exercise or self._programs:
            self.programs.set_exercise(exercise, stem)
        if exercise:
            self.pages.show_page("code")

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
