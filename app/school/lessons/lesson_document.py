"""The open lesson: its changes, their undoing, and its file."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from app.pages.editor.document import MazeOrigin
from app.widgets.dialogs import ask_file_to_save, ask_to_save, path_to_rewrite, wait_for
from app.widgets.settings import remember_file
from app.widgets.translation import language, tr
from app.widgets.worker import as_job
from core.files import save_job, stamp_of
from core.school.lessons import Lesson, LessonScene
from core.school.lessons.writing import write_lesson
from core.text import Text


class LessonDocument(QObject):
    changed = Signal()
    saved = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.load(Lesson(), MazeOrigin())

    @property
    def scenes(self) -> tuple[LessonScene, ...]:
        return self.lesson.scenes

    @property
    def name(self) -> str:
        title, path = self.lesson.title.in_language(language()), self.origin.path
        return title or (path.stem if path else tr("Untitled lesson"))

    @property
    def stem(self) -> str:
        """What to suggest as the name of a file made from this lesson."""
        return self.origin.path.stem if self.origin.path else tr("lesson")

    @property
    def is_modified(self) -> bool:
        return self.lesson != self._on_disk

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def load(self, lesson: Lesson, origin: MazeOrigin, *, is_unsaved: bool = False) -> None:
        self.lesson, self.origin = lesson, origin
        self._on_disk = None if is_unsaved else lesson
        self._history: list[Lesson] = []
        self._typing_in: object = None

    def change(self, lesson: Lesson, *, typing_in: object = None) -> None:
        """Replace the lesson. Consecutive changes `typing_in` one field are undone together."""
        if typing_in is None or typing_in != self._typing_in:
            self._history.append(self.lesson)
        self.lesson, self._typing_in = lesson, typing_in
        self.changed.emit()

    def undo(self) -> None:
        self.lesson, self._typing_in = self._history.pop(), None
        self.changed.emit()

    def settle(self) -> None:
        """Offer to save any changes. Cancelling raises `Abandoned`."""
        if self.is_modified and ask_to_save(self._window, self.name):
            self.save()

    def save(self) -> None:
        """Write the lesson to its file, unless nothing has changed."""
        origin = self.origin
        is_file_unchanged = origin.path and stamp_of(origin.path) == origin.stamp
        if origin.rewritable and is_file_unchanged and not self.is_modified:
            return
        if path := origin.rewritable and path_to_rewrite(self._window, origin.path, origin.stamp):
            self._write(path)
        else:
            self.save_as()

    def save_as(self) -> None:
        is_copy = self.origin.path and not self.origin.rewritable
        stem = tr("{name}-copy", name=self.stem) if is_copy else self.stem
        self._write(ask_file_to_save(self._window, Text("Save the lesson"), stem, "lesson"))

    def _write(self, path: Path) -> None:
        lesson = self.lesson
        text = as_job(lambda: write_lesson(lesson, path.absolute().parent).encode())
        wait_for(self._window, Text("Saving…"), save_job(path, text))
        self.origin = MazeOrigin(path.absolute(), rewritable=True, stamp=stamp_of(path))
        self._on_disk = lesson
        remember_file(path)
        self.saved.emit()
        self.changed.emit()
