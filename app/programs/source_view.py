"""The user's source, coloured, with the current line lit."""

from collections.abc import Iterable
from functools import cache

from pygments.lexers.python import PythonLexer
from pygments.styles import get_style_by_name
from pygments.token import Token, _TokenType
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QMouseEvent,
    QTextCharFormat,
    QTextCursor,
    QTextFormat,
)
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QTextEdit

from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.palette import DARK, Palette, mix
from core.text import Text

# A longer file is shown plain, since colouring it would hold up the window.
MAX_COLOURED = 60_000
MAX_LINE = 1000


def code_font() -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    font.setStyleHint(QFont.StyleHint.Monospace)
    font.setPointSizeF(0.92 * QApplication.font().pointSizeF())
    return font


class SourceView(QPlainTextEdit):
    line_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        caption(self, tip=Text("The lit line has just run. Click a line to run to its next turn."))
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the arrow keys go on stepping
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.source = ""
        self.lit: int | None = None
        self.faulty: int | None = None
        self.refresh_look()

    def show_source(self, source: str) -> None:
        if source != self.source:
            self.source = source
            self.refresh_look()

    def light(self, line: int | None, faulty: int | None) -> None:
        if (line, faulty) != (self.lit, self.faulty):
            self.lit, self.faulty = line, faulty
            self._mark_lines()
            self._bring_into_sight(line or faulty)

    def refresh_look(self) -> None:
        scrolled, colours = self.verticalScrollBar().value(), theme.current()
        self.setFont(code_font())
        self.clear()
        cursor, line = QTextCursor(self.document()), 1
        cursor.beginEditBlock()
        lines = [each.expandtabs(4)[:MAX_LINE] for each in self.source.rstrip().split("\n")]
        digits, margin = len(str(len(lines))), _format(None, colours)
        cursor.insertText(f"{line:{digits}}  " if self.source else "", margin)
        for kind, text in _tokens("\n".join(lines).replace("\N{PARAGRAPH SEPARATOR}", " ")):
            for number, piece in enumerate(text.split("\n")):
                if number:
                    line += 1
                    cursor.insertText(f"\n{line:{digits}}  ", margin)
                cursor.insertText(piece, _format(kind, colours))
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)
        self.verticalScrollBar().setValue(scrolled)
        self._mark_lines()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.line_clicked.emit(
                self.cursorForPosition(event.position().toPoint()).blockNumber() + 1
            )

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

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

    def _bring_into_sight(self, line: int | None) -> None:
        """It scrolls only when it has to, so that a loop stays still."""
        bar = self.verticalScrollBar()
        shown = self.viewport().height() // self.fontMetrics().lineSpacing()
        if line and not bar.value() < line < bar.value() + shown:
            bar.setValue(line - 1 - shown // 2)


def _tokens(source: str) -> Iterable[tuple[_TokenType, str]]:
    if len(source) > MAX_COLOURED:
        return [(Token.Text, source)]
    return PythonLexer(stripnl=False, ensurenl=False).get_tokens(source)


@cache
def _format(kind: _TokenType | None, colours: Palette) -> QTextCharFormat:
    """None is for the numbers of the lines."""
    look = QTextCharFormat()
    style = get_style_by_name("github-dark" if colours is DARK else "xcode")
    colour = style.style_for_token(kind)["color"] if kind is not None else None
    plain = colours.muted if kind is None else colours.text
    look.setForeground(QColor(f"#{colour}" if colour else plain))
    return look
