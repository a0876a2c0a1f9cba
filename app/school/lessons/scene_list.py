"""The dialog in which scenes are changed, moved and removed. Each change counts at once."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QDialog, QListWidget, QWidget

from app.school.lessons.lesson_document import LessonDocument
from app.school.lessons.scene_form import SceneForm, title_field
from app.school.lessons.scene_titles import title_at
from app.widgets.captions import caption
from app.widgets.controls import STRETCH, button, column, icon_button, label, row
from app.widgets.dialogs import attempt
from app.widgets.translation import language, tr
from core.school.lessons import Lesson, LessonScene
from core.text import Text


class SceneList(QDialog):
    """Edits a lesson's scenes. It has Undo and no Cancel, so that Esc loses nothing."""

    def __init__(
        self,
        parent: QWidget,
        lesson_document: LessonDocument,
        index: int,
        recaptured: Callable[[int], Lesson],
    ) -> None:
        """`recaptured` gives the lesson with what is on screen in that scene."""
        super().__init__(parent)
        self.setWindowTitle(tr("Scenes"))
        self._document, self._recaptured = lesson_document, recaptured
        self.name = title_field(Text("The lesson's title"))
        self.scenes = caption(QListWidget(), tip=Text("The scenes, in order"))
        self.scenes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.form = SceneForm()
        self.up = icon_button("arrow-up", Text("Move the scene up"), partial(self._move, -1))
        self.down = icon_button("arrow-down", Text("Move the scene down"), partial(self._move, +1))
        self.remove = button(Text("Remove"), Text("Remove the scene"), self._remove)
        tip = Text("Give this scene the maze, the algorithms, the step and the view now shown")
        retake = partial(attempt, self, self._retake)
        self.retake = button(Text("Use What Is on Screen"), tip, retake)
        self.undo = button(Text("Undo the Last Change"), Text("Take it back"), self._undo)
        self.finish = button(Text("Done"), Text("Back to the lesson"), self.accept, primary=True)
        for each in self.remove, self.retake, self.undo:
            each.setAutoDefault(False)
        self.finish.setDefault(True)
        left = column(self.scenes, row(self.up, self.down, STRETCH, self.remove))
        right = column(self.form, row(STRETCH, self.retake))
        top, bottom = row(label(Text("Lesson")), self.name), row(self.undo, STRETCH, self.finish)
        self.setLayout(column(top, row(left, right, spacing=14), bottom, margin=14, spacing=12))

        self.name.textEdited.connect(self._rename)
        self.scenes.currentRowChanged.connect(self._show_scene)
        self.scenes.itemDoubleClicked.connect(self.accept)
        self.form.edited.connect(self._scene_edited)
        self._list(index)
        self.scenes.setFocus()

    @property
    def index(self) -> int:
        return max(0, self.scenes.currentRow())

    @property
    def _scenes(self) -> tuple[LessonScene, ...]:
        return self._document.lesson.scenes

    def _list(self, index: int) -> None:
        self.name.setText(self._document.lesson.title.in_language(language()))
        with QSignalBlocker(self.scenes):
            self.scenes.clear()
            self.scenes.addItems([self._caption(each) for each in range(len(self._scenes))])
            self.scenes.setCurrentRow(min(index, len(self._scenes) - 1))
        self._show_scene()

    def _caption(self, index: int) -> str:
        return f"{index + 1}. {title_at(self._scenes[index], index)}"

    def _show_scene(self) -> None:
        scenes = self._scenes
        self.form.show_lesson_scene(scenes[self.index] if scenes else None)
        self.up.setEnabled(self.index > 0)
        self.down.setEnabled(self.index < len(scenes) - 1)
        for each in self.remove, self.retake:
            each.setEnabled(bool(scenes))
        self.undo.setEnabled(self._document.can_undo)

    def _type(self, lesson: Lesson, field: object) -> None:
        self._document.change(lesson, typing_in=field)
        self.undo.setEnabled(True)

    def _rename(self, name: str) -> None:
        lesson = self._document.lesson
        self._type(replace(lesson, title=lesson.title.with_text(language(), name)), self.name)

    def _scene_edited(self, field: str) -> None:
        index = self.index
        scene = self.form.filled_in(self._scenes[index])
        self._type(self._document.lesson.spliced(index, index + 1, scene), (scene.key, field))
        self.scenes.item(index).setText(self._caption(index))

    def _move(self, way: int) -> None:
        first = min(self.index, self.index + way)
        swapped = reversed(self._scenes[first : first + 2])
        self._document.change(self._document.lesson.spliced(first, first + 2, *swapped))
        self._list(self.index + way)

    def _remove(self) -> None:
        self._document.change(self._document.lesson.spliced(self.index, self.index + 1))
        self._list(self.index)

    def _retake(self) -> None:
        self._document.change(self._recaptured(self.index))
        self._list(self.index)

    def _undo(self) -> None:
        before = self._scenes
        self._document.undo()
        changed = (at for at, each in enumerate(self._scenes) if before[at : at + 1] != (each,))
        self._list(next(changed, self.index))
