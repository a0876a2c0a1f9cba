"""What each action does, and when it is available."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from math import inf
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMessageBox, QWidget

from app import __version__
from app.canvas.picture import RunPicture
from app.canvas.view import ZOOM_STEP
from app.playback.transport import FASTEST_RATE
from app.widgets.dialogs import ask, choose, message_box, run_dialog
from app.widgets.forms import add_row, form_layout, spin_box
from app.widgets.words import tr
from app.window.actions import TOOLS, named
from app.window.appearance import Appearance
from app.window.pages import Pages
from app.window.recovery import Recovery
from core.algorithms import Algorithm
from core.text import Text

if TYPE_CHECKING:
    from app.window.exports import Exports
    from app.window.files import Files

_PLAYBACK = "play", "step_on", "step_back", "to_beginning", "to_end", "faster", "slower"
_OF_THE_PICTURE = "export_picture", "print", "copy", "zoom_in", "zoom_out", "fit"


def _each(prefix: str, command: Callable[[str], object]) -> dict[str, Callable[[], object]]:
    """The action `prefix:value` calls `command(value)`."""
    return {name: partial(command, name.partition(":")[2]) for name in named(prefix)}


class Commands:
    def __init__(
        self,
        window: QWidget,
        pages: Pages,
        actions: Mapping[str, QAction],
        appearance: Appearance,
        recovery: Recovery,
    ) -> None:
        self._window, self._pages, self._watch = window, pages, pages.watch
        self._actions, self._appearance, self._recovery = actions, appearance, recovery
        self._document, history = pages.document, pages.document.history
        self.handlers: dict[str, Callable[[], object]] = {
            "new": self._new,
            "open": lambda: self.files.open(),
            "import": lambda: self.files.open(preview=True),
            "save": lambda: self.files.save(),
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

        return Files(self._window, self._watch)

    def settle_before_quitting(self) -> None:
        if self._pages.study:
            self._pages.study.settle_unsaved_work()
        self.files.settle_unsaved_work()

    def offer_recovery(self) -> None:
        """Until one is taken: the window holds one maze. The others wait for the next launch."""
        for file, origin, content in self._recovery.leftovers():
            name = origin.path.name if origin.path else tr("Untitled maze")
            question = tr(
                "Labyrinthe ended before your work on {name} was saved. Recover it?", name=name
            )
            if choose(
                self._window, question, Text("Recover"), Text("Discard"), otherwise=Text("Later")
            ):
                file.unlink(missing_ok=True)
                continue
            self.files.open_bytes(content, name, unsaved=origin)
            if self._recovery.flush():
                file.unlink(missing_ok=True)
            return

    def checked(self) -> dict[str, bool]:
        return {
            f"page:{self._pages.name}": True,
            "block_walls": self._document.block_walls,
            "presentation": self._appearance.is_presenting,
        }

    def unavailable(self) -> set[str]:
        pages, history = self._pages, self._document.history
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
        return Exports(self._window, self._document, self._pages.animated.views)

    def _on_watch_page(self, command: Callable[[], object]) -> None:
        self._pages.show_page("watch")
        command()

    def _new(self) -> None:
        self.files.new()
        self._appearance.set_block_walls(self._document.block_walls)
        self._actions["tool:wall"].trigger()

    def _choose_tool(self, name: str) -> None:
        self._watch.editor.choose(TOOLS[name])
        if TOOLS[name] is not None:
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
        columns, rows = maze.shape.dimensions
        x = spin_box(Text("From the left edge"), 0, columns - 1, 1)
        y = spin_box(Text("From the bottom edge"), 0, rows - 1, 1)
        add_row(form, Text("Column"), x)
        add_row(form, Text("Row"), y)
        ask(self._window, Text("Run to this tile"), form)
        self._watch.run_to(maze.index(x.value(), y.value()))

    def _help(self, algorithm: Algorithm | None) -> None:
        from app.window.help import HelpDialog

        run_dialog(HelpDialog(self._window, self._actions.values(), algorithm))

    def _help_on_algorithm(self) -> None:
        shown = self._watch.director.playhead
        self._help((shown.run.choice if shown else self._watch.sidebar.solver.choice).algorithm)

    def _about(self) -> None:
        text = tr(
            "Labyrinthe {version}\n\nWatch maze algorithms work, and see why each step happens.",
            version=__version__,
        )
        run_dialog(message_box(self._window, text, QMessageBox.Icon.Information))
