"""What each action does, and when it is available."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMessageBox

from app import __version__
from app.canvas.picture import RunPicture
from app.canvas.view import ZOOM_STEP
from app.playback.transport import FASTEST_RATE
from app.widgets.dialogs import ask, message_box, run_dialog
from app.widgets.forms import add_row, form_layout, spin_box
from app.widgets.words import tr
from app.window.actions import TOOLS, named
from core.algorithms import Algorithm
from core.text import Text

if TYPE_CHECKING:
    from app.window.exports import Exports
    from app.window.main_window import MainWindow

_PLAYBACK = "play", "step_on", "step_back", "to_beginning", "to_end", "faster", "slower"
_OF_THE_PICTURE = "export_picture", "print", "copy", "zoom_in", "zoom_out", "fit"


def _each(prefix: str, command: Callable[[str], object]) -> dict[str, Callable[[], object]]:
    """The action `prefix:value` calls `command(value)`."""
    return {name: partial(command, name.partition(":")[2]) for name in named(prefix)}


class Commands:
    def __init__(self, window: "MainWindow") -> None:
        self._window, self._pages, self._watch = window, window.pages, window.pages.watch
        history, pages = window.document.history, window.pages
        self.handlers: dict[str, Callable[[], object]] = {
            "new": self._new,
            "open": lambda: window.files.open(),
            "save": lambda: window.files.save(),
            "save_as": lambda: window.files.save_as(),
            **_each("solution", lambda style: window.files.save_solution(style)),
            "export_picture": lambda: self._exports().picture(),
            "export_animation": lambda: self._exports().animation(),
            "worksheet": lambda: self._exports().worksheet(self._watch.sidebar.recipe),
            "print": lambda: self._exports().print(),
            "quit": window.close,
            "undo": history.undo,
            "redo": history.redo,
            "copy": lambda: self._exports().copy(),
            "paste": lambda: window.files.paste(),
            **_each("tool", self._choose_tool),
            "generate": partial(self._on_watch_page, self._watch.generate),
            "solve": partial(self._on_watch_page, self._watch.solve),
            "analysis": partial(self._on_watch_page, partial(self._watch.tabs.setCurrentIndex, 1)),
            "play": lambda: pages.animated.clock.toggle(),
            "step_on": lambda: pages.animated.clock.step_on(),
            "step_back": lambda: pages.animated.clock.step_back(),
            "to_beginning": lambda: pages.animated.clock.to_beginning(),
            "to_end": lambda: pages.animated.clock.to_end(),
            "faster": partial(self._change_speed, 2),
            "slower": partial(self._change_speed, 0.5),
            "run_to": self._run_to,
            "stop": self._stop,
            **_each("page", pages.show_page),
            "zoom_in": lambda: pages.animated.views[0].zoom_by(ZOOM_STEP**2),
            "zoom_out": lambda: pages.animated.views[0].zoom_by(ZOOM_STEP**-2),
            "fit": lambda: pages.animated.views[0].fit(),
            "block_walls": window.apply_view,
            "presentation": window.apply_view,
            **_each("theme", partial(window.choose, "theme")),
            **_each("language", partial(window.choose, "language")),
            "keys": partial(self._help, None),
            "algorithms": self._help_on_algorithm,
            "about": self._about,
        }

    def unavailable(self) -> set[str]:
        pages, history = self._pages, self._window.document.history
        page, is_carving = pages.animated, self._watch.director.is_carving
        picture = page.views[0].picture
        is_animatable = isinstance(picture, RunPicture) and page.clock.is_final
        conditions = {
            # Only what is in sight is saved: a race of generators hides the open maze.
            ("save", "save_as"): not is_carving
            and not (pages.name == "compare" and picture.is_carving),
            named("solution"): self._watch.director.solution is not None,
            ("undo",): history.canUndo(),
            ("redo",): history.canRedo(),
            ("export_animation",): is_animatable and pages.name != "study",
            ("run_to",): pages.name == "watch",
            _PLAYBACK: pages.name != "study" and page.clock.has_run,
            _OF_THE_PICTURE: pages.name != "study",
        }
        return {name for names, holds in conditions.items() if not holds for name in names}

    def _exports(self) -> "Exports":
        from app.window.exports import Exports

        self._pages.animated.clock.pause()
        return Exports(self._window, self._window.document, self._pages.animated.views)

    def _on_watch_page(self, command: Callable[[], object]) -> None:
        self._pages.show_page("watch")
        command()

    def _new(self) -> None:
        self._window.files.new()
        self._window.actions_by_name["tool:wall"].trigger()

    def _choose_tool(self, name: str) -> None:
        self._watch.editor.choose(TOOLS[name])
        if TOOLS[name] is not None:
            self._pages.show_page("watch")

    def _change_speed(self, factor: float) -> None:
        clock = self._pages.animated.clock
        rate = min(clock.rate, FASTEST_RATE) * factor
        clock.set_rate(inf if rate >= FASTEST_RATE else max(1, rate))

    def _stop(self) -> None:
        presentation = self._window.actions_by_name["presentation"]
        if presentation.isChecked():
            presentation.trigger()
        else:
            self._pages.stop()

    def _run_to(self) -> None:
        maze, form = self._watch.view.picture.maze, form_layout()
        x = spin_box(Text("From the left edge"), 0, maze.width - 1, 1)
        y = spin_box(Text("From the bottom edge"), 0, maze.height - 1, 1)
        add_row(form, Text("Column"), x)
        add_row(form, Text("Row"), y)
        ask(self._window, Text("Run to this tile"), form)
        self._watch.run_to(maze.index(x.value(), y.value()))

    def _help(self, algorithm: Algorithm | None) -> None:
        from app.window.help import HelpDialog

        run_dialog(HelpDialog(self._window, self._window.actions_by_name.values(), algorithm))

    def _help_on_algorithm(self) -> None:
        run = self._watch.director.run
        self._help((run.run.choice if run else self._watch.sidebar.solver.choice).algorithm)

    def _about(self) -> None:
        text = tr(
            "Labyrinthe {version}\n\nWatch maze algorithms work, and see why each step happens.",
            version=__version__,
        )
        run_dialog(message_box(self._window, text, QMessageBox.Icon.Information))
