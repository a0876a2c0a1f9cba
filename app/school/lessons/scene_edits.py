"""What the user has drawn on a lesson's scenes. Paging away keeps it, and asks nothing."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from app.pages.editor.document import Document
from app.widgets.dialogs import choose
from app.widgets.translation import tr
from core.counting import by_tiles
from core.maze import Maze
from core.school.lessons import LessonScene
from core.text import Text


class SceneEdits(QObject):
    def __init__(self, window: QWidget, document: Document) -> None:
        super().__init__(window)
        self._window, self._document = window, document
        self.kept: dict[object, Maze] = {}  # by the key of their scene
        self._shown: tuple[object, str] | None = None  # a scene's key, and its title
        # Whether the document is that scene's maze, and not one that the user has brought since.
        self.is_on_scene = False
        document.replaced.connect(self._follow_document)
        document.saved.connect(self._drop_what_is_saved)

    def expect(self, scene: LessonScene | None, title: str = "") -> None:
        """Note that this scene is about to be shown, under this title."""
        self._shown, self.is_on_scene = (scene.key, title) if scene else None, False

    def is_drawn_on(self, scene: LessonScene) -> bool:
        return scene.key in self.kept or scene.key is self._being_drawn_on

    def keep(self, scenes: tuple[LessonScene, ...]) -> None:
        """Keep the current drawing, before the document is given another scene."""
        if key := self._being_drawn_on:
            self.kept[key] = self._document.maze
        # A drawing that has become a scene, or has been rubbed out, needs no keeping.
        self.kept = {key: maze for key, maze in self.kept.items() if not is_among(maze, scenes)}

    def confirm_erasing(self, scene: LessonScene) -> None:
        if self.is_drawn_on(scene):
            question = tr("Rub out what you drew on this scene?")
            choose(self._window, question, Text("Start Again"))

    def over(self, scene: LessonScene) -> LessonScene:
        """The scene as the user left it."""
        return scene.redrawn(self.kept[scene.key]) if scene.key in self.kept else scene

    @property
    def hidden(self) -> list[Maze]:
        """The kept drawings other than the one in the document."""
        return [maze for key, maze in self.kept.items() if key is not self._being_drawn_on]

    @property
    def _being_drawn_on(self) -> object:
        """The key of the scene whose strokes the document holds, if it holds any."""
        is_drawn_on = self.is_on_scene and self._document.is_modified
        return self._shown[0] if self._shown and is_drawn_on else None

    def settle(self, count: int) -> None:
        """Ask before discarding that many drawings. Cancelling raises `Abandoned`."""
        if count:
            question = tr(
                "Scenes of this lesson that you drew on: {count}. To keep such a maze, "
                "go back to its scene and save it. Discard these drawings?",
                count=count,
            )
            choose(self._window, question, Text("Discard"), default=None)

    def _follow_document(self) -> None:
        self.is_on_scene = self._shown is not None and self._document.origin.title == self._shown[1]

    def _drop_what_is_saved(self) -> None:
        if self._shown and self.is_on_scene:
            self.kept.pop(self._shown[0], None)


def is_among(maze: Maze, scenes: tuple[LessonScene, ...]) -> bool:
    return any(isinstance(each.source, Maze) and by_tiles(each.source) == maze for each in scenes)
