"""What the window asks of a page. Each page overrides what it does in its own way."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from app.canvas.view import MazeView
from app.pages.playback.clock import Clock
from app.widgets.worker import Worker
from core.algorithms import Choice

# What some of the window's actions do, by their names in actions.py. None disables an action.
Commands = dict[str, Callable[[], object] | None]


class Page(QWidget):
    changed = Signal()  # something that an action depends on
    page_wanted = Signal(str)  # the name of a page to show

    workers: Sequence[Worker] = ()  # those whose progress the status bar shows

    @property
    def can_be_drawn_on(self) -> bool:
        return False

    @property
    def hides_the_open_maze(self) -> bool:
        """Whether the page shows another maze than the one that Save would write."""
        return False

    def commands(self) -> Commands:
        """Say what Solve, Save, Undo and their like do now, where it is not the usual thing."""
        return {}

    def stop(self) -> None:
        """Stop what is running on this page."""

    def enter(self) -> None:
        """Get ready for the user, each time the page is chosen."""

    def set_presenting(self, is_presenting: bool) -> None:
        """Hide the controls for a presentation, or show them again."""

    def offer_programs(self, programs: Sequence[Choice]) -> None:
        """Add the user's programs to the page's lists of algorithms."""

    def settle_unsaved_work(self) -> None:
        """Ask before the page's work is lost. Raises `Abandoned` if the user cancels."""

    def remember(self) -> None:
        """Save the page's forms for the next launch."""


class MazePage(Page):
    """A page that plays a run on a maze. The playback, zoom and export commands act on it."""

    clock: Clock

    @property
    def views(self) -> list[MazeView]:
        raise NotImplementedError

    def enter(self) -> None:
        self.views[0].setFocus()
