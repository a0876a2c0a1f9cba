"""What a feature may ask of the Watch page. It knows nothing else of that page's widgets."""

from collections.abc import Callable, Sequence
from typing import Protocol

from PySide6.QtWidgets import QBoxLayout, QWidget

from app.canvas.legend import LegendKey
from app.canvas.picture import Overlay
from app.pages.watch.banner_text import BannerText
from app.pages.watch.run_controller import RunController
from core.algorithms import Choice
from core.replay.playhead import Moment


class WatchHost(Protocol):
    runs: RunController

    def solve(self, choice: Choice | None = None, *, at: Moment | None = None) -> None:
        """Run this solver, or the one in the form. It plays, or pauses `at` a moment."""

    def generate_with(self, choice: Choice, *, at: Moment | None = None) -> None:
        """Run a user's generator, with the form's size and seed and no finishing."""

    def lend_maze(self, maze_slot: QBoxLayout, bar_slot: QBoxLayout) -> None:
        """Move the maze and the playback bar into another page, until Watch is shown again."""

    def show_overlay(
        self,
        name: str,
        overlay: Overlay | None,
        keys: Sequence[LegendKey] = (),
        *,
        is_under: bool = False,
    ) -> None:
        """Draw over the maze or under its walls, with a legend. None removes what had that name."""

    def point_at(self, tile: int | None) -> None:
        """Outline a place, for as long as the pointer is over its name."""

    def announce(self, announcer: Callable[[], BannerText] | None) -> None:
        """Give the banner its words, while there is no run and no highlight."""

    def ask_question(self, panel: QWidget, on_click: Callable[[int], None]) -> None:
        """Show a panel above the inspector, hide the answer, and report clicks on places."""

    def end_question(self) -> None:
        """Undo `ask_question`."""
