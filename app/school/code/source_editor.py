"""A small editor for Python: colours, line numbers, indentation, and the line that has just run."""

import re
from functools import cache

from pygments.lexers.python import PythonLexer
from pygments.styles import get_style_by_name
from pygments.token import Token, _TokenType
from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QSyntaxHighlighter,
    QTextCharFormat,
    QTextCursor,
    QTextFormat,
)
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QTextEdit, QWidget

from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.palette import DARK, Palette, mix
from app.widgets.translation import tr
from core.text import Text

INDENT = "    "
_OPENS_A_BLOCK = re.compile(r"[^#]*:\s*(#.*)?")
_ENDS_A_BLOCK = re.compile(r"\s*(return|break|continue|pass|raise)\b.*")
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier
_Move = QTextCursor.MoveOperation
# Past these sizes, in characters, colouring would hold up the window.
MAX_FILE, MAX_LINE = 60_000, 1000
# A line's state is the index of the quotes that are still open at its end.
_OPEN_QUOTES = "", '"""', "'''"
_STATE_AFTER = {Token.String.Double: 1, Token.String.Single: 2}
_LEXER = PythonLexer(stripnl=False)


def code_font() -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    font.setStyleHint(QFont.StyleHint.Monospace)
    font.setPointSizeF(0.95 * QApplication.font().pointSizeF())
    return font


class SourceEditor(QPlainTextEdit):
    line_clicked = Signal(int)  # its number, in the margin

    def __init__(self) -> None:
        super().__init__()
        self.lit: int | None = None
        self.faulty: int | None = None
        self.line_numbers = LineNumbers(self)
        self._highlighter = PythonHighlighter(self.document())
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.setAcceptDrops(False)  # a dropped file is for the window to open
        self.blockCountChanged.connect(self._place_line_numbers)
        self.updateRequest.connect(lambda: self.line_numbers.update())
        self.refresh_look()

    @property
    def source(self) -> str:
        """The text as it was typed or read. `toPlainText` would change no-break spaces."""
        return self.document().toRawText().replace("\N{PARAGRAPH SEPARATOR}", "\n")

    def replace_source(self, source: str) -> None:
        """Replace the whole text, as one edit that can be undone. Read-only text stays."""
        if self.isReadOnly():  # Qt stops only the keyboard and the mouse
            return
        position, scrolled = self.textCursor().position(), self.verticalScrollBar().value()
        cursor = QTextCursor(self.document())
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.insertText(source)
        cursor.setPosition(min(position, cursor.position()))
        self.setTextCursor(cursor)
        self.verticalScrollBar().setValue(scrolled)
        self._mark_lines()

    def light(self, line: int | None, faulty: int | None = None) -> None:
        """Mark the line that has just run in blue, and that of a fault in red."""
        if (line, faulty) != (self.lit, self.faulty):
            self.lit, self.faulty = line, faulty
            self._mark_lines()
            self._scroll_to(line or faulty)

    def refresh_look(self) -> None:
        self.setAccessibleName(tr("The program's source"))
        self.setFont(code_font())
        self.setTabStopDistance(self.fontMetrics().horizontalAdvance(INDENT))
        self._highlighter.rehighlight()
        self._place_line_numbers()
        self._mark_lines()

    # Typing

    def event(self, event: QEvent) -> bool:
        """Keep every character that is typed from the window's one-key shortcuts."""
        if event.type() == QEvent.Type.ShortcutOverride and _is_a_character(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cursor, key = self.textCursor(), event.key()
        before = cursor.block().text()[: cursor.positionInBlock()]
        is_in_indent = before and not before.strip(" ") and not cursor.hasSelection()
        if self.isReadOnly():
            super().keyPressEvent(event)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.insertPlainText("\n" + self._indent_after(before))
        elif key == Qt.Key.Key_Backtab or (key == Qt.Key.Key_Tab and cursor.hasSelection()):
            self._shift_lines(outwards=key == Qt.Key.Key_Backtab)
        elif key == Qt.Key.Key_Tab:
            self.insertPlainText(self._indent[len(before) % len(self._indent) :])
        elif key == Qt.Key.Key_Backspace and is_in_indent:
            count = len(before) % len(INDENT) or len(INDENT)
            cursor.movePosition(_Move.Left, QTextCursor.MoveMode.KeepAnchor, count)
            cursor.removeSelectedText()
        else:
            super().keyPressEvent(event)

    @property
    def _indent(self) -> str:
        """One level of indentation. Python refuses spaces in a file that uses tabs."""
        return "\t" if "\n\t" in self.source else INDENT

    def _indent_after(self, line: str) -> str:
        indent = line[: len(line) - len(line.lstrip(" \t"))]
        if _OPENS_A_BLOCK.fullmatch(line):
            return indent + self._indent
        is_whole = sum(map(line.count, "([{")) == sum(map(line.count, ")]}"))
        if is_whole and _ENDS_A_BLOCK.fullmatch(line):
            return indent.removesuffix(self._indent)
        return indent

    def _shift_lines(self, *, outwards: bool) -> None:
        """Indent or unindent the selected lines, as one edit."""
        cursor, indent = self.textCursor(), self._indent
        start, end = cursor.selectionStart(), cursor.selectionEnd()
        first, last = (self.document().findBlock(each) for each in (start, max(start, end - 1)))
        cursor.beginEditBlock()
        for line in range(first.blockNumber() + 1, last.blockNumber() + 2):
            edit = self._cursor_on(line)
            if outwards:
                head = edit.block().text()[: len(indent)]
                count = len(head) - len(head.lstrip(" \t"))
                edit.movePosition(_Move.Right, QTextCursor.MoveMode.KeepAnchor, count)
            edit.insertText("" if outwards else indent)
        cursor.endEditBlock()

    # Showing

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_line_numbers()

    def _place_line_numbers(self) -> None:
        width = self.fontMetrics().horizontalAdvance(f"{self.blockCount():2}") + 14
        self.setViewportMargins(width, 0, 0, 0)
        inside = self.contentsRect()
        self.line_numbers.setGeometry(inside.left(), inside.top(), width, inside.height())

    def _cursor_on(self, line: int) -> QTextCursor:
        return QTextCursor(self.document().findBlockByNumber(min(line, self.blockCount()) - 1))

    def _mark_lines(self) -> None:
        colours, marks = theme.current(), []
        bands = {self.lit: (colours.line, 0.25)}
        bands[self.faulty] = colours.path, 0.3 if self.lit in (None, self.faulty) else 0.12
        for line, (colour, share) in bands.items():
            if line:
                band = QTextCharFormat()
                band.setBackground(mix(colours.field, colour, share))
                band.setProperty(QTextFormat.Property.FullWidthSelection, True)
                marks.append(QTextEdit.ExtraSelection())
                marks[-1].format, marks[-1].cursor = band, self._cursor_on(line)  # type: ignore[attr-defined]
        self.setExtraSelections(marks)

    def _scroll_to(self, line: int | None) -> None:
        """Scroll only if the line is out of sight, so that a loop stays still."""
        bar = self.verticalScrollBar()
        shown = self.viewport().height() // self.fontMetrics().lineSpacing()
        if line and not bar.value() < line < bar.value() + shown:
            bar.setValue(line - 1 - shown // 2)


class LineNumbers(QWidget):
    """The editor's margin."""

    def __init__(self, editor: SourceEditor) -> None:
        super().__init__(editor)
        self._editor = editor
        caption(self, tip=Text("Click a number to run until that line"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        cursor = self._editor.cursorForPosition(QPoint(0, round(event.position().y())))
        self._editor.line_clicked.emit(cursor.blockNumber() + 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        editor, colours = self._editor, theme.current()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours.panel))
            painter.setPen(QColor(colours.muted))
            painter.setFont(editor.font())
            block = editor.firstVisibleBlock()
            while block.isValid():
                line = editor.cursorRect(QTextCursor(block))
                if line.top() > self.height():
                    break
                room = QRect(0, line.top(), self.width() - 6, line.height())
                painter.drawText(room, Qt.AlignmentFlag.AlignRight, str(block.blockNumber() + 1))
                block = block.next()


def _is_a_character(event: QEvent) -> bool:
    """Whether a key types something. Ctrl with Alt does: it is AltGr on Windows."""
    assert isinstance(event, QKeyEvent)
    has_control, has_alt = (each in event.modifiers() for each in _COMMAND_KEYS)
    return bool(event.text()) and event.text().isprintable() and has_control == has_alt


class PythonHighlighter(QSyntaxHighlighter):
    """Colours Python source as it is typed."""

    def highlightBlock(self, text: str) -> None:
        if len(text) > MAX_LINE or self.document().characterCount() > MAX_FILE:
            return
        quotes = _OPEN_QUOTES[max(0, self.previousBlockState())]
        start = -len(quotes)
        for kind, piece in _LEXER.get_tokens(f"{quotes}{text}\n"):
            end = start + len(piece.encode("utf-16-le", "replace")) // 2  # as Qt counts
            self.setFormat(max(0, start), end - max(0, start), _colour(kind, theme.current()))
            self.setCurrentBlockState(_STATE_AFTER.get(kind, 0))
            start = end


@cache
def _colour(kind: _TokenType, colours: Palette) -> QColor:
    style = get_style_by_name("github-dark" if colours is DARK else "xcode")
    colour = style.style_for_token(kind)["color"]
    return QColor(f"#{colour}" if colour else colours.text)
