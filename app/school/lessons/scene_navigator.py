"""Shows a lesson's scenes one at a time, keeps what is drawn on them, and judges challenges."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from app.pages.activities import Activities, Activity
from app.pages.editor.document import Document, MazeOrigin
from app.pages.inspector.heap_playground import HeapPlayground
from app.pages.stack import Pages
from app.widgets.dialogs import attempt, choose
from app.widgets.translation import tr
from app.widgets.worker import Worker
from core.counting import by_tiles
from core.maze import Maze
from core.scene import Look, Scene
from core.school.checking import Assignment
from core.school.lessons import HeapExample, LessonScene, SceneTask
from core.school.lessons.challenges import ChallengeProgress, challenge_progress
from core.text import Text

# A small maze is judged within this, so that its verdict never blinks.
HURRY_SECONDS = 0.015
_ACTIVITIES = {SceneTask.PREDICT: Activity.PREDICTING, SceneTask.PLAY: Activity.WALKING}
_TASKS = {activity: task for task, activity in _ACTIVITIES.items()}


class SceneNavigator(QObject):
    judged = Signal(object)  # a ChallengeProgress, or None

    def __init__(
        self,
        pages: Pages,
        activities: Activities,
        settle_drawing: Callable[[], None],
        open_exercise: Callable[[Assignment | None, str], None],
    ) -> None:
        """`settle_drawing` offers to save the open maze. `open_exercise` also takes a file name."""
        super().__init__(pages)
        self._pages, self._activities, self.document = pages, activities, pages.document
        self._settle_drawing, self._open_exercise = settle_drawing, open_exercise
        self.drawings = SceneEdits(pages.document)
        self.lesson_scene: LessonScene | None = None
        self.exercise_stem = ""  # a name for the file that answers an exercise
        self.allowed: set[str] = set()  # the programs that the user has agreed to run
        self._playground: HeapPlayground | None = None
        self._judge_worker = Worker(self)
        self._judge_worker.failed.connect(lambda error: self._say(error.text))
        self.document.edited.connect(self._judge)
        self.document.replaced.connect(self._judge)

    def settle_own_maze(self, scenes: tuple[LessonScene, ...]) -> None:
        """Offer to save the open maze, unless it is kept with a scene."""
        has_other_work = self.document.origin.path or self.document.hidden_drawings
        has_become_a_scene = not has_other_work and is_among(self.document.maze, scenes)
        if not (self.drawings.is_on_scene or has_become_a_scene):
            self._settle_drawing()

    def show(self, lesson_scene: LessonScene, title: str) -> None:
        """Show a scene and start its task. Call `settle_own_maze` first."""
        self._close_heap()
        if isinstance(lesson_scene.source, HeapExample):
            self._show_heap(lesson_scene, lesson_scene.source)
            return
        drawing = self.drawings.kept.get(lesson_scene.key)
        shown = lesson_scene.redrawn(drawing) if drawing else lesson_scene
        built = [shown.scene()]
        if shown.programs:  # a refusal, or a file that has gone, must not stop the lesson
            attempt(self._pages, lambda: built.append(self._with_programs(shown)))
        self.lesson_scene = lesson_scene
        self.drawings.expect(lesson_scene, title)
        self._show_scene(replace(built[-1], title=title))
        self._set_exercise(lesson_scene)
        task = lesson_scene.task
        if activity := Activity.CHALLENGE if task.is_challenge else _ACTIVITIES.get(task):
            self._activities.enter(activity)
        self._judge()

    def _show_scene(self, scene: Scene) -> None:
        """Show a scene, with nothing left to undo."""
        self._activities.enter(Activity.EDITING)
        self._pages.show_page("watch")  # so that no race starts in sight on the wrong maze
        maze = scene.source if isinstance(scene.source, Maze) else self.document.maze
        self.document.load(maze, MazeOrigin(title=scene.title, is_supplied=True))
        self._pages.show_scene(scene, is_bare=True)
        if [each.algorithm.is_program for each in scene.choices] == [True]:
            self._pages.show_page("code")

    def adopt(self, lesson_scene: LessonScene | None) -> None:
        """Make this the current scene, and leave what is on screen as the user's own."""
        if lesson_scene is None:
            self._close_heap()
        self._set_exercise(None)
        self.lesson_scene = lesson_scene
        self.drawings.expect(None)
        self._judge()

    def forget(self) -> None:
        """Drop the scene, the drawings and the permissions of a lesson that is closing."""
        self.adopt(None)
        self._activities.enter(Activity.EDITING)
        self.drawings.kept.clear()
        self.allowed.clear()

    def is_showing(self, lesson_scene: LessonScene) -> bool:
        """Whether this scene is on screen, even if its title or note has changed."""
        shown = self.lesson_scene
        if shown is None or shown.key is not lesson_scene.key:
            return False
        return replace(lesson_scene, title=shown.title, note=shown.note) == shown

    def captured(self, lesson_scene: LessonScene) -> LessonScene:
        """Return a copy of a scene that shows what is on screen, with the same title and note."""
        if self._playground and self._playground.isVisible():
            heap = HeapExample(self._playground.values, self._playground.number.value())
            title, note = lesson_scene.title, lesson_scene.note
            return LessonScene(heap, title=title, note=note, key=lesson_scene.key)
        task = _TASKS.get(self._activities.current, SceneTask.NONE)
        is_walking = task is SceneTask.PLAY  # the Watch page's run is then out of sight
        self._pages.animated.clock.pause()
        captured = lesson_scene.showing(self.bare_maze if is_walking else self._pages.scene())
        self.allowed.update(captured.programs)  # they are running already
        if task is SceneTask.NONE or captured.lack(task):
            return captured
        return replace(captured, task=task, exercise=None)

    @property
    def bare_maze(self) -> Scene:
        return Scene(self.document.maze, look=Look(self.document.block_walls))

    def _with_programs(self, lesson_scene: LessonScene) -> Scene:
        if unknown := [each for each in lesson_scene.programs if each not in self.allowed]:
            question = tr(
                "This scene runs a program that is not part of Labyrinthe:\n\n{programs}\n\n"
                "It can do all that you can do on this computer. Run it only if you trust it.",
                programs="\n".join(unknown),
            )
            choose(self._pages, question, Text("Run It"), default=None, otherwise=Text("Skip It"))
            self.allowed.update(unknown)
        return lesson_scene.scene(with_programs=True)

    def _show_heap(self, lesson_scene: LessonScene, heap: HeapExample) -> None:
        self.lesson_scene, self._playground = lesson_scene, HeapPlayground(heap.values, heap.push)
        self._set_exercise(None)
        self._pages.show_instead(self._playground)
        if heap.then:
            {"push": self._playground.push, "pop": self._playground.pop}[heap.then]()
        self._judge()

    def _set_exercise(self, lesson_scene: LessonScene | None) -> None:
        exercise = lesson_scene.exercise if lesson_scene else None
        attempt(self._pages, partial(self._open_exercise, exercise, self.exercise_stem))

    def _close_heap(self) -> None:
        if self._playground:
            self._pages.show_instead(None)
            self._playground.deleteLater()
            self._playground = None

    def _judge(self) -> None:
        self._judge_worker.cancel()
        if not (self.lesson_scene and self.lesson_scene.task.is_challenge):
            self.judged.emit(None)
        elif self.drawings.is_on_scene:
            self._say(Text("The referee is looking…"))
            judging = challenge_progress(self.lesson_scene, self.document.drawn)
            self._judge_worker.start(judging, self.judged.emit)
            self._judge_worker.hurry(HURRY_SECONDS)
        else:
            self._say(Text("This is not the challenge's maze. Start again."))

    def _say(self, words: Text) -> None:
        self.judged.emit(ChallengeProgress(words))


class SceneEdits(QObject):
    """Keeps what the user draws on each scene, so that turning the page loses nothing."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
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

    @property
    def hidden(self) -> list[Maze]:
        """The kept drawings other than the one in the document."""
        return [maze for key, maze in self.kept.items() if key is not self._being_drawn_on]

    @property
    def _being_drawn_on(self) -> object:
        """The key of the scene whose strokes the document holds, if it holds any."""
        is_drawn_on = self.is_on_scene and self._document.is_modified
        return self._shown[0] if self._shown and is_drawn_on else None

    def _follow_document(self) -> None:
        self.is_on_scene = self._shown is not None and self._document.origin.title == self._shown[1]

    def _drop_what_is_saved(self) -> None:
        if self._shown and self.is_on_scene:
            self.kept.pop(self._shown[0], None)


def is_among(maze: Maze, scenes: tuple[LessonScene, ...]) -> bool:
    return any(isinstance(each.source, Maze) and by_tiles(each.source) == maze for each in scenes)
