"""Gives a lesson what it asks of the window."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from app.editor.document import MazeOrigin
from app.window.activities import Activity
from app.window.workspace import Workspace
from core.lessons import Exercise
from core.maze import Maze
from core.scene import Scene

_ACTIVITIES = {
    "none": Activity.EDITING,
    "draw": Activity.CHALLENGE,
    "predict": Activity.PREDICTING,
    "play": Activity.WALKING,
}


class WindowLessonHost:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self.document = workspace, workspace.document
        self._pages, self._activities = workspace.pages, workspace.activities

    def scene(self) -> Scene:
        self._pages.animated.clock.pause()
        return self._pages.scene()

    def activity(self) -> str:
        current = self._activities.current
        if current.is_drawing:
            return "none"
        return next(name for name, each in _ACTIVITIES.items() if each is current)

    def show_scene(self, scene: Scene) -> None:
        """Show a scene without its note, which the lesson shows itself."""
        self.invite("none")
        self._pages.show_page("watch")  # so that no race starts in sight on the wrong maze
        maze = scene.source if isinstance(scene.source, Maze) else self.document.maze
        self.document.load(maze, MazeOrigin(title=scene.title, is_supplied=True))
        self._pages.show_scene(replace(scene, note=""), is_bare=True)
        if [each.algorithm.is_program for each in scene.choices] == [True]:
            self._workspace.show_page("code")

    def show_widget(self, widget: QWidget | None) -> None:
        self._pages.show_guest(widget)

    def settle_drawing(self) -> None:
        self._workspace.files.settle_unsaved_work()

    def set_exercise(self, exercise: Exercise | None, stem: str) -> None:
        self._workspace.set_exercise(exercise, stem)

    def invite(self, what: str) -> None:
        self._activities.enter(_ACTIVITIES[what])
