"""The lesson commands. None of them loses work without asking."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from app.pages.editor.document import MazeOrigin
from app.school.lessons.builtin_lessons import is_shipped
from app.school.lessons.lesson_document import LessonDocument
from app.school.lessons.note_bar import NoteBar
from app.school.lessons.scene_form import SceneForm, SceneList
from app.school.lessons.scene_navigator import SceneNavigator
from app.school.lessons.scene_titles import title_at
from app.widgets.controls import column
from app.widgets.dialogs import ask, ask_file_to_save, attempt, choose, run_dialog, wait_for
from app.widgets.settings import remember_file
from app.widgets.translation import language, tr
from app.widgets.worker import as_job
from core.files import save_job, stamp_of
from core.formats import write_maze
from core.replay.playhead import END
from core.runs import Recipe
from core.school.lessons import HeapExample, Lesson, LessonScene, SceneTask
from core.school.lessons.reading import read_lesson, read_lesson_file
from core.school.lessons.writing import write_lesson
from core.text import Text


class LessonController(LessonDocument):
    """The lesson in the window: a document, and the scene of it that is shown."""

    def __init__(self, window: QWidget, navigator: SceneNavigator) -> None:
        super().__init__(window)
        self._navigator, self._drawings = navigator, navigator.drawings
        self.is_open, self.index = False, 0
        self.note_bar = NoteBar(
            go=lambda way: attempt(window, partial(self.go, way)),
            start_again=lambda: attempt(window, self._start_again),
            close=lambda: attempt(window, self.close),
        )
        navigator.judged.connect(self.note_bar.show_progress)
        navigator.document.history.indexChanged.connect(self._offer_to_start_again)
        navigator.document.saved.connect(self._offer_to_start_again)

    # Opening and closing

    def open(self, path: Path) -> None:
        """Open a lesson. The old one is only closed once the new one has been read."""
        path = path.absolute()
        read = partial(read_lesson_file, path)
        stamp, lesson = stamp_of(path), self._read(read)
        self._settle_before_opening()
        if stamp != stamp_of(path):  # it has just been saved over
            stamp, lesson = stamp_of(path), self._read(read)
        self._begin(lesson, MazeOrigin(path, not is_shipped(path), stamp=stamp))
        if not is_shipped(path):
            remember_file(path)

    def open_bytes(self, data: bytes, name: str, unsaved: MazeOrigin | None = None) -> None:
        """Open a lesson from memory. `unsaved` is the origin of work that is being recovered."""
        lesson = self._read(partial(read_lesson, data, name))
        self._settle_before_opening()
        self._begin(lesson, unsaved or MazeOrigin(), is_unsaved=unsaved is not None)

    def close(self) -> None:
        self.settle_unsaved_work()
        self._begin(Lesson(), MazeOrigin(), is_open=False)

    def settle_unsaved_work(self) -> None:
        """Ask about the unsaved lesson and drawings. The window asks about the open maze."""
        self.settle()
        self._confirm_discarding(len(self._drawings.hidden))

    def drafts(self) -> list[tuple[MazeOrigin, Callable[[], str]]]:
        """List the unsaved lesson and drawings, for `Recovery` to keep copies of."""
        lesson = self.origin, partial(write_lesson, self.lesson)
        mazes = [(MazeOrigin(), partial(write_maze, each)) for each in self._drawings.hidden]
        return [*mazes, *[lesson] * self.is_modified]

    def _read(self, read: Callable[[], Lesson]) -> Lesson:
        return wait_for(self._window, Text("Opening…"), as_job(read))

    def _settle_before_opening(self) -> None:
        self.settle()
        self._drawings.keep(self.scenes)
        self._confirm_discarding(len(self._drawings.kept))
        saved_scenes = () if self.is_modified else self.scenes
        self._navigator.settle_own_maze(saved_scenes)

    def _confirm_discarding(self, count: int) -> None:
        """Ask before discarding that many drawings. Cancelling raises `Abandoned`."""
        if count:
            question = tr(
                "Scenes of this lesson that you drew on: {count}. To keep such a maze, "
                "go back to its scene and save it. Discard these drawings?",
                count=count,
            )
            choose(self._window, question, Text("Discard"), default=None)

    def _begin(
        self, lesson: Lesson, origin: MazeOrigin, *, is_unsaved: bool = False, is_open: bool = True
    ) -> None:
        self.load(lesson, origin, is_unsaved=is_unsaved)
        self._navigator.forget()
        self.is_open = is_open
        self._turn_to(0)
        if lesson.scenes:
            self._show_current_scene()
        self.saved.emit()

    # Paging

    def can_go(self, way: int) -> bool:
        return 0 <= self.index + way < len(self.scenes)

    def go(self, way: int) -> None:
        if self.can_go(way):
            self._show(self.index + way)

    def _show(self, index: int, *, afresh: bool = False) -> None:
        scene = self.scenes[index]
        if not isinstance(scene.source, HeapExample):  # a heap only hides the open maze
            self._navigator.settle_own_maze(self.scenes)
        self._drawings.keep(self.scenes)
        if afresh:
            self._drawings.kept.pop(scene.key, None)
        self._turn_to(index)
        self._show_current_scene()

    def _show_current_scene(self) -> None:
        scene = self.scenes[self.index]
        self._navigator.exercise_stem = "my_" + self.stem.lstrip("0123456789-").replace("-", "_")
        self._navigator.show(scene, title_at(scene, self.index))
        self._offer_to_start_again()

    def _turn_to(self, index: int) -> None:
        self.index = index
        self.note_bar.show_lesson_scene(self.lesson, index)
        self.note_bar.setVisible(self.is_open)
        self._offer_to_start_again()
        self.changed.emit()

    def _start_again(self) -> None:
        if self._drawings.is_drawn_on(self.scenes[self.index]):
            choose(self._window, tr("Rub out what you drew on this scene?"), Text("Start Again"))
        self._show(self.index, afresh=True)

    def _offer_to_start_again(self) -> None:
        scene = self._navigator.lesson_scene
        self.note_bar.again.setVisible(
            scene is not None and (scene.task.is_challenge or self._drawings.is_drawn_on(scene))
        )

    # Making one

    def add_scene(self) -> None:
        """Add what is on screen after the current scene, or as the first of a new lesson."""
        navigator, index = self._navigator, self.index + bool(self.scenes)
        scene, form = navigator.captured(LessonScene(HeapExample())), SceneForm()
        # What there is to do on a maze that has just been generated is done on the maze itself.
        is_made = isinstance(scene.source, Recipe) and len(scene.algorithms) == 1
        to_do = scene.showing(navigator.bare_maze) if is_made and scene.moment == END else scene
        write_lesson(self.lesson.spliced(index, index, to_do))  # checks its size
        form.show_lesson_scene(to_do)
        ask(self._window, Text("Add a scene"), column(form))
        scene = form.filled_in(scene if form.task.key == SceneTask.NONE else to_do)
        self.change(self.lesson.spliced(index, index, scene))
        self.is_open = True
        navigator.adopt(scene)
        self._turn_to(index)
        if scene.task is not SceneTask.NONE:
            self._show(index)

    def edit_scenes(self) -> None:
        dialog = SceneList(self._window, self, self.index, self._recaptured)
        run_dialog(dialog)
        self._turn_to(dialog.index)
        if not self.scenes:
            self._navigator.adopt(None)
        elif not self._navigator.is_showing(self.scenes[self.index]):
            self._show(self.index)

    def _recaptured(self, index: int) -> Lesson:
        lesson = self.lesson.spliced(index, index + 1, self._navigator.captured(self.scenes[index]))
        write_lesson(lesson)  # checks its size
        return lesson

    def export_handout(self) -> None:
        from app.school.lessons.handout import handout

        path = ask_file_to_save(self._window, Text("Export a handout"), self.stem, "pdf")
        making = handout(self.lesson, language(), allowed=self._navigator.allowed)
        wait_for(self._window, Text("Exporting…"), save_job(path, making))
