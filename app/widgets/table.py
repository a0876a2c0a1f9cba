"""A read-only table whose figures sort as numbers."""

from collections.abc import Sequence

from PySide6.QtCore import QSortFilterProxyModel, Qt
from PySide6.QtGui import QColor, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QFrame, QHeaderView, QTableView

from app.widgets.captions import caption
from app.widgets.controls import plain_tip
from app.widgets.translation import number, tr
from core.text import Text

Cell = str | int | float | None
_SORT_ROLE = Qt.ItemDataRole.UserRole
_PADDING = 10  # pixels around the text of a cell


class Table(QTableView):
    def __init__(self, tip: Text) -> None:
        super().__init__()
        caption(self, tip=tip)
        self._items = QStandardItemModel(self)
        self._rows: list[Sequence[Cell]] = []
        sorter = QSortFilterProxyModel(self)
        sorter.setSourceModel(self._items)
        sorter.setSortRole(_SORT_ROLE)
        self.setModel(sorter)
        self.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self.setSortingEnabled(True)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()

    def reset_to(self, headings: Sequence[Text], colours: Sequence[str | None]) -> None:
        """Start again with these columns, and one empty row for each colour."""
        self._items.clear()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        self._items.setHorizontalHeaderLabels([tr(heading) for heading in headings])
        self._rows = [() for _ in colours]
        for colour in colours:
            items = [QStandardItem() for _ in headings]
            if colour:
                items[0].setData(QColor(colour), Qt.ItemDataRole.DecorationRole)
            self._items.appendRow(items)
        # Not `ResizeToContents`, which measures the whole table again for each cell that changes.
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.refresh_look()

    def refresh_look(self) -> None:
        for column in range(1, self._items.columnCount()):
            self.resizeColumnToContents(column)

    def show_row(self, row: int, cells: Sequence[Cell], decimals: int = 1) -> None:
        """Fill a row, and widen the columns to it. `decimals` is for figures that are not whole."""
        before, self._rows[row] = self._rows[row], cells
        for column, cell in enumerate(cells):
            if before and cell == before[column]:
                continue
            item = self._items.item(row, column)
            if isinstance(cell, str):
                item.setText(cell)
                item.setToolTip(plain_tip(cell))
                item.setData(cell, _SORT_ROLE)
            else:
                item.setText(number(cell, decimals if isinstance(cell, float) else 0))
                item.setTextAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
                item.setData(float("inf") if cell is None else float(cell), _SORT_ROLE)
            needed = self.fontMetrics().horizontalAdvance(item.text()) + _PADDING
            if column and needed > self.columnWidth(column):
                self.setColumnWidth(column, needed)
