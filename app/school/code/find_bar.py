"""The editor's bar for finding a text."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextDocument
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from app.widgets.captions import caption
from app.widgets.controls import button, label, row
from app.widgets.translation import tr
from core.text import Text


class FindBar(QWidget):
    """Selects the next match as one types, whatever its case, and goes round at the end."""

    toggled = Signal()

    def __init__(self, editor: QPlainTextEdit) -> None:
        super().__init__(editor)
        self._editor, self.message = editor, label()
        self.field = caption(QLineEdit(), tip=Text("The text to find"))
        buttons = (
            button(Text("▲"), Text("Find the previous one (Shift+F3)"), self.find_previous),
            button(Text("▼"), Text("Find the next one (F3)"), self.find_next),
            button(Text("✕"), Text("Close (Esc)"), self.leave),
        )
        for each in buttons:
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            each.setFixedWidth(each.sizeHint().height() + 8)
        parts = label(Text("Find")), self.field, self.message, *buttons
        self.setLayout(row(*parts, margin=4, spacing=4, grow=1))
        self.setAutoFillBackground(True)
        self.field.textEdited.connect(lambda: self._find(is_typed=True))
        self.hide()

    def enter(self) -> None:
        """Show the bar, with the editor's selection if that is within one line."""
        selected = self._editor.textCursor().selectedText()
        if selected and "\N{PARAGRAPH SEPARATOR}" not in selected:
            self.field.setText(selected)
        self.message.clear()
        self.show()
        self.toggled.emit()
        self.field.selectAll()
        self.field.setFocus()

    def leave(self) -> None:
        self._editor.setFocus()
        self.hide()
        self.toggled.emit()

    def find_next(self) -> None:
        self._find()

    def find_previous(self) -> None:
        self._find(backwards=True)

    def _find(self, *, backwards: bool = False, is_typed: bool = False) -> None:
        text, cursor = self.field.text(), self._editor.textCursor()
        if is_typed:  # the match in hand may still be one
            cursor.setPosition(cursor.selectionStart())
        flags = QTextDocument.FindFlag.FindBackward if backwards else QTextDocument.FindFlag(0)
        document = self._editor.document()
        found = document.find(text, cursor, flags)
        if found.isNull():
            far_end = document.characterCount() - 1 if backwards else 0
            found = document.find(text, far_end, flags)
        self._editor.setTextCursor(cursor if found.isNull() else found)
        if found.isNull() and self.isHidden():
            self.enter()
        self.message.setText(tr("Not found") if text and found.isNull() else "")

    def event(self, event: QEvent) -> bool:
        """Take the keys that the field leaves, which would otherwise reach the source."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return super().event(event)
        if event.key() == Qt.Key.Key_Escape:
            self.leave()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._find(backwards=Qt.KeyboardModifier.ShiftModifier in event.modifiers())
        elif event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            self._editor.setFocus()
        event.accept()
        return True
