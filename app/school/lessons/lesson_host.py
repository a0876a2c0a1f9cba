"""What a lesson asks of the window."""

from typing import Protocol

from PySide6.QtWidgets import QWidget

from app.pages.editor.document import Document
from core.scene import Scene
from core.school.lessons import Exercise


class LessonHost(Protocol):
    document: Document

    def scene(self) -> Scene:
        """What is on screen."""

    def activity(self) -> str:
        """The current activity: `predict` or `play`, or else `none`."""

    def show_scene(self, scene: Scene) -> None:
        """Show a scene without asking. The document starts afresh, under the scene's title."""

    def show_widget(self, widget: QWidget | None) -> None:
        """Show a widget in place of the pages. None brings them back."""

    def settle_drawing(self) -> None:
        """Offer to save the open maze. Cancelling raises `Abandoned`."""

    def set_exercise(self, exercise: Exercise | None, stem: str, /) -> None:
        """Open an exercise on the Code page, or end it. `stem` is a name for the student's file."""

    def invite(self, what: str) -> None:
        """Enter the activity `predict`, `play` or `draw`, or go back to editing with `none`."""
