"""A text with its line numbers, in which the lines of the maze stand out and can be chosen."""

from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QFontDatabase, QMouseEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.palette import mix
from core.formats.lines import FileLine
from core.text import Text

SHOWN_COLUMNS = 400  # enough to recognise a line by, and quick to lay out

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class _LineModel(QAbstractListModel):
    """A file's lines. Only those in sight are asked for, so a long file shows at once."""

    def __init__(self, lines: list[FileLine]) -> None:
        super().__init__()
        self._lines = lines

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._lines)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        line = self._lines[index.row()]
        text = line.original or line.text
        return text[:SHOWN_COLUMNS].expandtabs(4) + "…" * (len(text) > SHOWN_COLUMNS)


class FileView(QTableView):
    span_dragged = Signal(int, int)  # the first and the last line, from 1

    def __init__(self, lines: list[FileLine]) -> None:
        super().__init__()
        self._lines, self._span = _LineModel(lines), (1, 0)
        self.setModel(self._lines)
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setStyleHint(font.StyleHint.Monospace)
        font.setPointSizeF(self.font().pointSizeF())
        self.setFont(font)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keyboard has the two boxes below
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setSelectionMode(QTableView.SelectionMode.ContiguousSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        numbers, heading = self.verticalHeader(), self.horizontalHeader()
        numbers.setMinimumSectionSize(1)
        numbers.setDefaultSectionSize(self.fontMetrics().height())
        numbers.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        numbers.setSectionsClickable(False)
        numbers.setDefaultAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        longest = max(lines, key=lambda line: len(line.text))
        shown = self._lines.data(self._lines.index(longest.number - 1))
        heading.setMinimumSectionSize(self.fontMetrics().horizontalAdvance(shown + "MM"))
        heading.setStretchLastSection(True)
        heading.hide()
        colours = theme.current()
        self.setStyleSheet(
            f"QTableView {{ color: {colours.muted}; selection-color: {colours.text};"
            f" selection-background-color: {mix(colours.field, colours.accent, 0.16).name()}; }}"
            f"QHeaderView::section {{ color: {colours.muted}; background: {colours.panel};"
            " border: none; padding: 0 4px; }"
        )
        caption(self, tip=Text("The file. Drag over the lines that are the maze."))

    def show_span(self, first: int, last: int) -> None:
        self._span = first, last
        span = QItemSelection(self._lines.index(first - 1), self._lines.index(last - 1))
        self.selectionModel().select(span, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        rows = [index.row() for index in self.selectedIndexes()]
        if len(rows) > 1:
            self.span_dragged.emit(min(rows) + 1, max(rows) + 1)
        else:  # a mere click chooses nothing
            self.show_span(*self._span)
