"""The fields of one scene: its title, its note, and what it gives to do."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QToolTip, QWidget

from app.school.code.assignment_form import AssignmentForm
from app.school.code.source_editor import SourceEditor
from app.school.code.starters import skeleton
from app.school.lessons.scene_titles import TASK_TITLES
from app.widgets.captions import caption
from app.widgets.controls import Chooser
from app.widgets.forms import add_row, form_layout
from app.widgets.translation import language, tr
from core.referee import Promise
from core.school.lessons import Exercise, LessonScene, LocalisedText, SceneTask
from core.school.lessons.lesson import MAX_NOTE, MAX_SKELETON, MAX_TITLE
from core.school.programs import Role
from core.text import Text


def title_field(tip: Text) -> QLineEdit:
    field = caption(QLineEdit(), tip=tip)
    field.setMaxLength(MAX_TITLE)
    return field


class SceneForm(QWidget):
    edited = Signal(str)  # the name of the field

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
        self.assignment.changed.connect(lambda: self.edited.emit("assignment"))
        self.skeleton.textChanged.connect(self._skeleton_changed)
        self.task.currentIndexChanged.connect(self._show_exercise_rows)
        self.title.textEdited.connect(lambda: self.edited.emit("title"))
        self.note.textChanged.connect(self._note_changed)
        self.task.currentIndexChanged.connect(lambda: self.edited.emit("task"))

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
            exercise = Exercise(source, promise, self.assignment.cases)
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

    def _skeleton_changed(self) -> None:
        refusal = Text("A skeleton is limited to {limit} characters.", limit=MAX_SKELETON)
        if _is_within(MAX_SKELETON, self.skeleton, refusal):
            self.edited.emit("skeleton")

    def _note_changed(self) -> None:
        refusal = Text("A note is limited to {limit} characters.", limit=MAX_NOTE)
        if _is_within(MAX_NOTE, self.note, refusal):
            self.edited.emit("note")


def _is_within(limit: int, field: QPlainTextEdit, refusal: Text) -> bool:
    """Whether a field's text is short enough. If not, its last edit is undone whole."""
    if len(field.toPlainText()) <= limit:
        return True
    field.undo()
    QToolTip.showText(field.mapToGlobal(field.cursorRect().bottomLeft()), tr(refusal), field)
    return False


def _exercise_of(scene: LessonScene | None) -> Exercise:
    """A scene's exercise or, if it has none, the one that a new exercise starts from."""
    if scene and scene.exercise:
        return scene.exercise
    return Exercise(LocalisedText.of(skeleton(Role.SOLVE)), Promise.FEWEST, ())
