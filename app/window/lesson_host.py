"""Gives a lesson what it asks of the window."""

from collections.abc import Callable
from dataclasses import replace

from app.pages.editor.document import MazeOrigin
from app.window.activities import Activities, Activity
from app.window.pages import Pages
from core.maze import Maze
from core.scene import Scene
from core.school.lessons import Exercise

_ACTIVITIES = {
    "none": Activity.EDITING,
    "draw": Activity.CHALLENGE,
    "predict": Activity.PREDICTING,
    "play": Activity.WALKING,
}


class WindowLessonHost:
    def __init__(
        self,
        pages: Pages,
        activities: Activities,
        settle_drawing: Callable[[], None],
        show_page: Callable[[str], None],
        set_exercise: Callable[[Exercise | None, str], None],
    ) -> None:
        self._pages, self._activities, self._show_page = pages, activities, show_page
        self.document, self.show_widget = pages.document, pages.show_instead
        self.settle_drawing, self.set_exercise = settle_drawing, set_exercise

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
            self._show_page("code")

    def invite(self, what: str) -> None:
        self._activities.enter(_ACTIVITIES[what])
