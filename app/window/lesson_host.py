"""The window, as a lesson sees it."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from app.editor.document import MazeOrigin
from app.window.pages import Pages
from core.maze import Maze
from core.scene import Scene


class WindowLessonHost:
    def __init__(
        self,
        pages: Pages,
        settle_drawing: Callable[[], None],
        invite: Callable[[str], None],
        is_predicting: Callable[[], bool],
    ) -> None:
        self._pages, self.document = pages, pages.document
        self._settle_drawing, self._invite = settle_drawing, invite
        self._is_predicting = is_predicting

    def scene(self) -> Scene:
        self._pages.animated.clock.pause()
        return self._pages.scene()

    def activity(self) -> str:
        if self._pages.name == "watch" and self._is_predicting():
            return "predict"
        return "play" if self._pages.name == "play" else "none"

    def show_scene(self, scene: Scene) -> None:
        """The lesson has settled any drawing, and shows the note itself."""
        self.invite("")
        self._pages.show_page("watch")  # so that no race starts in sight on the wrong maze
        maze = scene.source if isinstance(scene.source, Maze) else self.document.maze
        self.document.load(maze, MazeOrigin(title=scene.title, is_supplied=True))
        self._pages.show_scene(replace(scene, note=""), is_bare=True)

    def show_widget(self, widget: QWidget | None) -> None:
        self._pages.show_guest(widget)

    def settle_drawing(self) -> None:
        self._settle_drawing()

    def invite(self, what: str) -> None:
        self._invite(what)
