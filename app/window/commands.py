"""What each action does, and when it is available."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from math import inf
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMessageBox

from app import __version__
from app.canvas.camera import ZOOM_STEP
from app.canvas.graph_view import can_show_tree
from app.canvas.picture import RunPicture
from app.playback.playback_bar import FASTEST_RATE
from app.widgets.controls import boxed, row
from app.widgets.dialogs import ask, message_box, run_dialog
from app.widgets.forms import add_row, form_layout, spin_box
from app.widgets.translation import tr
from app.window.actions import TOOLS, named
from app.window.appearance import Appearance
from app.window.features import Features
from app.window.pages import Pages
from app.window.recovery import Recovery
from core.algorithms import Algorithm
from core.shapes import MAX_SIDE
from core.text import Text

if TYPE_CHECKING:
    from app.window.exports import Exports
    from app.window.files import Files

_PLAYBACK = "play", "step_on", "step_back", "to_beginning", "to_end", "faster", "slower"
_OF_A_LESSON = "edit_scenes", "save_lesson", "save_lesson_as", "handout", "close_lesson"
_OF_THE_PICTURE = "export_picture", "print", "copy", "zoom_in", "zoom_out", "fit"


def _each(prefix: str, command: Callable[[str], object]) -> dict[str, Callable[[], object]]:
    """The action `prefix:value` calls `command(value)`."""
    return {name: partial(command, name.partition(":")[2]) for name in named(prefix)}


class Commands:
    def __init__(
        self,
        window: QMainWindow,
        pages: Pages,
        actions: Mapping[str, QAction],
        appearance: Appearance,
        recovery: Recovery,
    ) -> None:
        self._window, self._pages, self._watch = window, pages, pages.watch
        self._actions, self._appearance = actions, appearance
        self._document, history = pages.document, pages.document.history
        self.features = features = Features(
            window, pages, recovery, lambda: self.files.settle_unsaved_work(), self._take_tool
        )
        self.handlers: dict[str, Callable[[], object]] = {
            "new": self._new,
            "open": lambda: self.files.open(),
            "import": lambda: self.files.open(preview=True),
            "save": self._save,
            "save_as": lambda: self.files.save_as(),
            **_each("solution", lambda style: self.files.save_solution(style)),
            "export_picture": lambda: self._exports().picture(),
            "export_animation": lambda: self._exports().animation(),
            "worksheet": lambda: self._exports().worksheet(self._watch.sidebar.recipe),
            "print": lambda: self._exports().print(),
            "quit": window.close,
            "undo": history.undo,
            "redo": history.redo,
            "copy": lambda: self._exports().copy(),
            "paste": lambda: self.files.paste(),
            **_each("tool", self._choose_tool),
            "generate": partial(self._on_watch_page, self._watch.generate),
            "solve": partial(self._on_watch_page, self._watch.solve),
            "analysis": partial(
                self._on_watch_page, partial(self._watch.splitter.tabs.setCurrentIndex, 1)
            ),
            "play": lambda: pages.animated.clock.toggle(),
            "step_on": lambda: pages.animated.clock.step_on(),
            "step_back": lambda: pages.animated.clock.step_back(),
            "to_beginning": lambda: pages.animated.clock.to_beginning(),
            "to_end": lambda: pages.animated.clock.to_end(),
            "faster": partial(self._change_speed, 2),
            "slower": partial(self._change_speed, 0.5),
            "run_to": self._run_to,
            "stop": self._stop,
            "predict": lambda: features.set_predicting(not features.is_predicting),
            "defeat": lambda: features.checker.defeat(self._watch.sidebar.solver.choice),
            "open_program": lambda: features.program_controller.ask_for_file(),
            "run_command": lambda: features.program_controller.ask_for_command(),
            **_each("starter", lambda role: features.program_controller.write_starter(role)),
            "line_on": lambda: features.program_controller.step_line(1),
            "line_back": lambda: features.program_controller.step_line(-1),
            "check_program": self._check_program,
            "check_files": lambda: features.checker.check_files(),
            "check_folder": lambda: features.checker.check_folder(),
            "add_scene": lambda: features.lessons.add_scene(),
            "edit_scenes": lambda: features.lessons.edit_scenes(),
            "scene_on": lambda: features.lessons.go(1),
            "scene_back": lambda: features.lessons.go(-1),
            "save_lesson": lambda: features.lessons.save(),
            "save_lesson_as": lambda: features.lessons.save_as(),
            "handout": lambda: features.lessons.export_handout(),
            "close_lesson": lambda: features.lessons.close(),
            "tree": partial(
                self._on_watch_page, lambda: self._watch.show_tree(not self._watch.shows_tree)
            ),
            **_each("page", pages.show_page),
            "zoom_in": lambda: pages.animated.views[0].zoom_by(ZOOM_STEP**2),
            "zoom_out": lambda: pages.animated.views[0].zoom_by(ZOOM_STEP**-2),
            "fit": lambda: pages.animated.views[0].fit(),
            "block_walls": lambda: appearance.set_block_walls(not self._document.block_walls),
            "presentation": lambda: appearance.set_presenting(not appearance.is_presenting),
            **_each("theme", partial(appearance.choose, "theme")),
            **_each("language", partial(appearance.choose, "language")),
            **_each("text", partial(appearance.choose, "text")),
            "keys": partial(self._help, None),
            "algorithms": self._help_on_algorithm,
            "about": self._about,
        }

    @cached_property
    def files(self) -> "Files":
        """The readers and writers take a while to import, and a first frame needs none."""
        from app.window.files import Files

        return Files(self._window, self._watch, self.features)

    def settle_before_quitting(self) -> None:
        if self._pages.study:
            self._pages.study.settle_unsaved_work()
        if lesson := self.features.open_lesson:
            lesson.settle_unsaved_work()
        self.files.settle_unsaved_work()

    def checked(self) -> dict[str, bool]:
        return {
            f"page:{self._pages.name}": True,
            "block_walls": self._document.block_walls,
            "presentation": self._appearance.is_presenting,
            "tree": self._watch.shows_tree,
            "predict": self.features.is_predicting,
        }

    def unavailable(self) -> set[str]:
        pages, history = self._pages, self._document.history
        page, is_carving = pages.animated, self._watch.run_controller.is_carving
        picture = page.views[0].picture
        is_animatable = isinstance(picture, RunPicture) and page.clock.is_final
        lesson = self.features.open_lesson
        conditions = {
            # Only what is in sight is saved: a race of generators hides the open maze.
            ("save", "save_as"): not is_carving
            and not (pages.name == "compare" and picture.is_carving),
            named("solution"): self._watch.run_controller.solution is not None,
            ("undo",): history.canUndo(),
            ("redo",): history.canRedo(),
            ("export_animation",): is_animatable and pages.shows_a_maze,
            ("run_to",): pages.name == "watch" and pages.shows_a_maze,
            ("tree",): self._watch.shows_tree or can_show_tree(self._document.drawn),
            ("defeat",): self._watch.sidebar.can_be_defeated,
            ("check_program",): self.features.program is not None,
            ("line_on", "line_back"): pages.name == "watch" and self.features.program is not None,
            ("add_scene",): pages.name != "study",
            _OF_A_LESSON: lesson is not None,
            ("scene_on",): lesson is not None and lesson.can_go(1),
            ("scene_back",): lesson is not None and lesson.can_go(-1),
            _PLAYBACK: pages.shows_a_maze and page.clock.has_run,
            _OF_THE_PICTURE: pages.shows_a_maze,
        }
        return {name for names, holds in conditions.items() if not holds for name in names}

    def _save(self) -> None:
        """The lesson, if it has changed or is the user's only work. Otherwise the maze."""
        lesson = self.features.open_lesson
        is_only_work = (
            lesson and lesson.lesson_document.origin.rewritable and not self._document.is_users_own
        )
        if not (lesson and (lesson.is_modified or is_only_work)):
            self.files.save()
            return
        lesson.save()
        if self._document.is_modified and self._document.origin.rewritable:
            self.files.save()

    @property
    def has_unsaved_work(self) -> bool:
        lesson = self.features.open_lesson
        return self._document.is_modified or (lesson is not None and lesson.is_modified)

    def _check_program(self) -> None:
        if program := self.features.program:
            self.features.checker.check_program(program)

    def _exports(self) -> "Exports":
        from app.window.exports import Exports

        self._pages.animated.clock.pause()
        return Exports(self._window, self._document, self._pages.animated.views)

    def _on_watch_page(self, command: Callable[[], object]) -> None:
        self._pages.show_page("watch")
        command()

    def _new(self) -> None:
        self.files.new()
        self._take_tool("wall")

    def _take_tool(self, name: str) -> None:
        self._actions[f"tool:{name}"].trigger()

    def _choose_tool(self, name: str) -> None:
        self._watch.editor.choose(TOOLS[name])
        if TOOLS[name] is not None:
            self.features.set_predicting(False)
            self._pages.show_page("watch")

    def _change_speed(self, factor: float) -> None:
        clock = self._pages.animated.clock
        rate = min(clock.rate, FASTEST_RATE) * factor
        clock.set_rate(inf if rate >= FASTEST_RATE else max(1, rate))

    def _stop(self) -> None:
        if self._appearance.is_presenting:
            self._appearance.set_presenting(False)
        else:
            self._pages.stop()

    def _run_to(self) -> None:
        maze, form = self._watch.view.picture.maze, form_layout()
        first, second = (
            spin_box(tip, 0, MAX_SIDE, 1)
            for tip in (Text("Its first number"), Text("Its second number"))
        )
        add_row(form, Text("Place"), boxed(row(first, second)))
        ask(self._window, Text("Run to this place"), form)
        self._watch.run_to(maze.index(first.value(), second.value()))

    def _help(self, algorithm: Algorithm | None) -> None:
        from app.window.help import HelpDialog

        run_dialog(HelpDialog(self._window, self._actions.values(), algorithm))

    def _help_on_algorithm(self) -> None:
        shown = self._watch.run_controller.playhead
        self._help((shown.run.choice if shown else self._watch.sidebar.solver.choice).algorithm)

    def _about(self) -> None:
        text = tr(
            "Labyrinthe {version}\n\nWatch maze algorithms work, and see why each step happens.",
            version=__version__,
        )
        run_dialog(message_box(self._window, text, QMessageBox.Icon.Information))
