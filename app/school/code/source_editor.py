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
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextFormat,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QTextEdit, QWidget

from app.school.code.find_bar import FindBar
from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.palette import DARK, Palette, mix
from app.widgets.settings import recall, settings
from app.widgets.translation import tr
from core.text import Text

INDENT = "    "
_OPENS_A_BLOCK = re.compile(r"[^#]*:\s*(#.*)?")
_ENDS_A_BLOCK = re.compile(r"\s*(return|break|continue|pass|raise)\b.*")
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier
# The text's size is so many points more than usual. On AZERTY, 0 is on the key of À.
_SMALLEST, _LARGEST = -3, 20
_SIZE_KEYS = {ord("+"): 1, ord("="): 1, ord("-"): -1, ord("0"): 0, ord("À"): 0}
_PAGE_KEYS = Qt.Key.Key_PageUp, Qt.Key.Key_PageDown  # which would also turn a lesson's page
_WHEEL_NOTCH = 120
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
        self.line_numbers, self.find_bar = LineNumbers(self), FindBar(self)
        self._extra_points, self._wheel_turn = recall("source size", int, 0), 0
        self._highlighter = PythonHighlighter(self.document())
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.setAcceptDrops(False)  # a dropped file is for the window to open
        self.blockCountChanged.connect(self._place_margins)
        self.find_bar.toggled.connect(self._place_margins)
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
        font, self._extra_points = code_font(), min(max(self._extra_points, _SMALLEST), _LARGEST)
        font.setPointSizeF(font.pointSizeF() + self._extra_points)
        self.setFont(font)
        self.find_bar.setFont(QApplication.font())
        self.setTabStopDistance(self.fontMetrics().horizontalAdvance(INDENT))
        self._highlighter.rehighlight()
        self._place_margins()
        self._mark_lines()

    def resize_text(self, points: int) -> None:
        """Make the text larger or smaller by so many points. 0 gives it its usual size."""
        self._extra_points = self._extra_points + points if points else 0
        self.refresh_look()
        settings().setValue("source size", self._extra_points)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if Qt.KeyboardModifier.ControlModifier not in event.modifiers():
            super().wheelEvent(event)
            return
        self._wheel_turn += event.angleDelta().y()  # a touchpad gives parts of a notch
        if notches := int(self._wheel_turn / _WHEEL_NOTCH):
            self._wheel_turn = 0
            self.resize_text(notches)

    # Typing

    def event(self, event: QEvent) -> bool:
        """Keep what is typed, and the editor's own keys, from the window's shortcuts."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            is_for_the_view = event.key() in _PAGE_KEYS or _size_change(event) is not None
            if _is_a_character(event) or is_for_the_view or self._ends_finding(event):
                event.accept()
                return True
        return super().event(event)

    def _ends_finding(self, event: QKeyEvent) -> bool:
        return event.key() == Qt.Key.Key_Escape and not self.find_bar.isHidden()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cursor, key = self.textCursor(), event.key()
        before = cursor.block().text()[: cursor.positionInBlock()]
        is_in_indent = before and not before.strip(" ") and not cursor.hasSelection()
        if (points := _size_change(event)) is not None:
            self.resize_text(points)
        elif self._ends_finding(event):
            self.find_bar.leave()
        elif self.isReadOnly():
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

    def _selected_lines(self) -> list[QTextBlock]:
        start, end = self.textCursor().selectionStart(), self.textCursor().selectionEnd()
        first, last = (self.document().findBlock(each) for each in (start, max(start, end - 1)))
        numbers = range(first.blockNumber(), last.blockNumber() + 1)
        return list(map(self.document().findBlockByNumber, numbers))

    def _edit_lines(self, lines: list[QTextBlock], old: str, new: str, column: int = 0) -> None:
        """Replace each line's first match of the pattern `old`, from a column on, as one edit."""
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        for line in lines:
            if match := re.compile(old).search(line.text(), column):
                cursor.setPosition(line.position() + match.start())
                cursor.setPosition(line.position() + match.end(), QTextCursor.MoveMode.KeepAnchor)
                cursor.insertText(new)
        cursor.endEditBlock()

    def _shift_lines(self, *, outwards: bool) -> None:
        old, new = (rf"^[ \t]{{1,{len(self._indent)}}}", "") if outwards else ("", self._indent)
        self._edit_lines(self._selected_lines(), old, new)

    def toggle_comment(self) -> None:
        """Comment out the selected lines or, if all are comments already, bring them back."""
        lines = [each for each in self._selected_lines() if each.text().strip()]
        if all(each.text().lstrip().startswith("#") for each in lines):
            self._edit_lines(lines, "# ?", "")
        else:
            indent = min(len(each.text()) - len(each.text().lstrip()) for each in lines)
            self._edit_lines(lines, "", "# ", indent)

    # Showing

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_margins()

    def _place_margins(self) -> None:
        width = self.fontMetrics().horizontalAdvance(f"{self.blockCount():2}") + 14
        bar = 0 if self.find_bar.isHidden() else self.find_bar.sizeHint().height()
        self.setViewportMargins(width, bar, 0, 0)
        inside = self.contentsRect()
        self.line_numbers.setGeometry(
            inside.left(), inside.top() + bar, width, inside.height() - bar
        )
        self.find_bar.setGeometry(inside.left(), inside.top(), width + self.viewport().width(), bar)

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


def _size_change(event: QKeyEvent) -> int | None:
    has_control, has_alt = (each in event.modifiers() for each in _COMMAND_KEYS)
    return _SIZE_KEYS.get(event.key()) if has_control and not has_alt else None


def _is_a_character(event: QKeyEvent) -> bool:
    """Whether a key types something. Ctrl with Alt does: it is AltGr on Windows."""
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
