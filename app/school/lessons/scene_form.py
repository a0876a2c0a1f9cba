"""The form for one scene's title, note and task, and the dialog that edits all the scenes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QPlainTextEdit, QToolTip, QWidget

from app.school.code.assignment_form import AssignmentForm
from app.school.code.source_editor import SourceEditor
from app.school.code.starters import skeleton
from app.school.lessons.lesson_document import LessonDocument
from app.school.lessons.scene_titles import TASK_TITLES, title_at
from app.widgets.captions import caption
from app.widgets.controls import STRETCH, Chooser, button, column, icon_button, label, row
from app.widgets.dialogs import attempt
from app.widgets.forms import add_row, form_layout
from app.widgets.translation import language, tr
from core.referee import Promise
from core.school.checking import Assignment
from core.school.lessons import Lesson, LessonScene, SceneTask
from core.school.lessons.lesson import LONG_SKELETON, MAX_NOTE, MAX_SKELETON, MAX_TITLE
from core.school.programs import Role
from core.text import LocalisedText, Text

_LONG_NOTE = Text("A note is limited to {limit} characters.", limit=MAX_NOTE)


def title_field(tip: Text) -> QLineEdit:
    field = caption(QLineEdit(), tip=tip)
    field.setMaxLength(MAX_TITLE)
    return field


class SceneForm(QWidget):
    edited = Signal(object)  # the field

    def __init__(self) -> None:
        super().__init__()
        self.title = title_field(Text("The scene's title"))
        self.note = caption(QPlainTextEdit(), tip=Text("What the class reads under the maze"))
        self.note.setTabChangesFocus(True)
        self.note.setMinimumWidth(56 * self.fontMetrics().averageCharWidth())
        self.task = Chooser(Text("What the scene gives the class to do"), {})
        self.assignment, self.skeleton = AssignmentForm(), SourceEditor()
        metrics = self.skeleton.fontMetrics()
        self.skeleton.setMinimumSize(metrics.horizontalAdvance("0" * 64), 13 * metrics.height())
        form = self._form = form_layout()
        add_row(form, Text("Title"), self.title)
        add_row(form, Text("Note"), self.note)
        add_row(form, Text("To do"), self.task)
        add_row(form, Text("Promise"), self.assignment)
        add_row(form, Text("Skeleton"), self.skeleton)
        self.setLayout(form)
        self.title.textEdited.connect(lambda: self.edited.emit(self.title))
        self.task.currentIndexChanged.connect(self._show_exercise_rows)
        self.task.currentIndexChanged.connect(lambda: self.edited.emit(self.task))
        self.assignment.changed.connect(lambda: self.edited.emit(self.assignment))
        self.note.textChanged.connect(lambda: self._check_length(self.note, MAX_NOTE, _LONG_NOTE))
        check_skeleton = partial(self._check_length, self.skeleton, MAX_SKELETON, LONG_SKELETON)
        self.skeleton.textChanged.connect(check_skeleton)

    def show_lesson_scene(self, scene: LessonScene | None) -> None:
        self.setEnabled(scene is not None)
        possible = [each for each in SceneTask if scene and not scene.lack(each)]
        with QSignalBlocker(self):
            self.title.setText(scene.title.in_language(language()) if scene else "")
            self.note.setPlainText(scene.note.in_language(language()) if scene else "")
            self.task.offer({each.value: TASK_TITLES[each] for each in possible})
            self.task.choose(scene and scene.task.value)
            exercise = _exercise_of(scene)
            self.assignment.show_assignment(exercise.promise, exercise.cases)
            self.skeleton.setPlainText(exercise.skeleton.in_language(language()))
        self._show_exercise_rows()

    def filled_in(self, scene: LessonScene) -> LessonScene:
        # Qt's plain text has no no-break spaces, which French needs.
        note = self.note.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")
        exercise, promise = None, self.assignment.promise
        if self.task.key == SceneTask.EXERCISE and promise:
            source = _exercise_of(scene).skeleton.with_text(language(), self.skeleton.source)
            exercise = Assignment(source, promise, self.assignment.cases)
            # A program that was on screen is the teacher's own, and may be the answer.
            ours = tuple(each for each in scene.algorithms if each not in scene.programs)
            scene = replace(scene, algorithms=ours)
        return replace(
            scene,
            title=scene.title.with_text(language(), self.title.text()),
            note=scene.note.with_text(language(), note),
            task=SceneTask(self.task.key),
            exercise=exercise,
        )

    def _show_exercise_rows(self) -> None:
        for field in self.assignment, self.skeleton:
            self._form.setRowVisible(field, self.task.key == SceneTask.EXERCISE)

    def _check_length(self, field: QPlainTextEdit, limit: int, refusal: Text) -> None:
        """Report an edit of a long text or, if it goes past the limit, undo it whole."""
        if len(field.toPlainText()) <= limit:
            self.edited.emit(field)
            return
        field.undo()
        QToolTip.showText(field.mapToGlobal(field.cursorRect().bottomLeft()), tr(refusal), field)


def _exercise_of(scene: LessonScene | None) -> Assignment:
    """Return a scene's exercise or, if it has none, the one that a new exercise starts from."""
    if scene and scene.exercise:
        return scene.exercise
    return Assignment(LocalisedText.of(skeleton(Role.SOLVE)), Promise.FEWEST, ())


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

    def _list(self, index: int) -> None:
        lesson = self._document.lesson
        self.name.setText(lesson.title.in_language(language()))
        with QSignalBlocker(self.scenes):
            self.scenes.clear()
            self.scenes.addItems([self._caption(each) for each in range(len(lesson.scenes))])
            self.scenes.setCurrentRow(min(index, len(lesson.scenes) - 1))
        self._show_scene()

    def _caption(self, index: int) -> str:
        return f"{index + 1}. {title_at(self._document.scenes[index], index)}"

    def _show_scene(self) -> None:
        scenes = self._document.scenes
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

    def _scene_edited(self, field: QWidget) -> None:
        index = self.index
        scene = self.form.filled_in(self._document.scenes[index])
        self._type(self._document.lesson.spliced(index, index + 1, scene), (scene.key, field))
        self.scenes.item(index).setText(self._caption(index))

    def _move(self, way: int) -> None:
        first = min(self.index, self.index + way)
        swapped = reversed(self._document.scenes[first : first + 2])
        self._document.change(self._document.lesson.spliced(first, first + 2, *swapped))
        self._list(self.index + way)

    def _remove(self) -> None:
        self._document.change(self._document.lesson.spliced(self.index, self.index + 1))
        self._list(self.index)

    def _retake(self) -> None:
        self._document.change(self._recaptured(self.index))
        self._list(self.index)

    def _undo(self) -> None:
        before = self._document.scenes
        self._document.undo()
        after = self._document.scenes
        changed = (at for at, each in enumerate(after) if before[at : at + 1] != (each,))
        self._list(next(changed, self.index))
