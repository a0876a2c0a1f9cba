"""The fields of one scene: its title, its note, and what it gives to do."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QToolTip, QWidget

from app.lessons.scene_titles import ACTIVITIES
from app.widgets.captions import caption
from app.widgets.controls import Chooser
from app.widgets.forms import add_row, form_layout
from app.widgets.translation import language, tr
from core.lessons import Activity, Slide
from core.lessons.limits import MAX_NOTE, MAX_TITLE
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
        self.activity = Chooser(Text("What the scene gives the class to do"), {})
        form = form_layout()
        add_row(form, Text("Title"), self.title)
        add_row(form, Text("Note"), self.note)
        add_row(form, Text("To do"), self.activity)
        self.setLayout(form)
        self.title.textEdited.connect(lambda: self.edited.emit("title"))
        self.note.textChanged.connect(self._note_changed)
        self.activity.currentIndexChanged.connect(lambda: self.edited.emit("activity"))

    def show_slide(self, slide: Slide | None) -> None:
        self.setEnabled(slide is not None)
        possible = [each for each in Activity if slide and not slide.lack(each)]
        with QSignalBlocker(self):
            self.title.setText(slide.title.spoken(language()) if slide else "")
            self.note.setPlainText(slide.note.spoken(language()) if slide else "")
            self.activity.offer({each.value: ACTIVITIES[each] for each in possible})
            self.activity.choose(slide and slide.activity.value)

    def filled_in(self, slide: Slide) -> Slide:
        # Qt's plain text has no no-break spaces, which French needs.
        note = self.note.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")
        return replace(
            slide,
            title=slide.title.reworded(language(), self.title.text()),
            note=slide.note.reworded(language(), note),
            activity=Activity(self.activity.key),
        )

    def _note_changed(self) -> None:
        if len(self.note.toPlainText()) > MAX_NOTE:
            self.note.undo()  # whole: nothing that was there is cut off
            QToolTip.showText(
                self.note.mapToGlobal(self.note.cursorRect().bottomLeft()),
                tr("A note is limited to {limit} characters.", limit=MAX_NOTE),
                self.note,
            )
        else:
            self.edited.emit("note")
