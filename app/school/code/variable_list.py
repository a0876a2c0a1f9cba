"""The list of a program's variables, in which one ticks those to show on the maze."""

from collections.abc import Mapping
from itertools import islice

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTreeWidget, QTreeWidgetItem

from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.controls import plain_tip
from app.widgets.palette import SERIES
from app.widgets.translation import number, tr
from core.school.programs.debug_log import Value
from core.school.programs.value_display import PlaceFinder, in_words
from core.text import Text

NAME, VALUE, LIGHT, WRITE = range(4)
MAX_ROWS = 100
# Amber first, as an open set is. Blue and red already mean something.
COLOURS = "#f5b83d", SERIES[1], SERIES[2], SERIES[4], SERIES[5], SERIES[6]


class VariableList(QTreeWidget):
    """A row for each variable. The ticks go by name, so they last from one run to the next."""

    ticked = Signal()

    def __init__(self) -> None:
        super().__init__()
        caption(self, tip=Text("The variables, as the lit line left them"))
        self.lit: dict[str, str] = {}  # the colour of each
        self.is_amber_taken = False  # by the run's own open set
        self.written: str | None = None
        self.rows: dict[str, QTreeWidgetItem] = {}
        self.setColumnCount(4)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setMinimumSectionSize(20)
        self.header().setSectionsMovable(False)
        for column in NAME, LIGHT, WRITE:
            self.header().setSectionResizeMode(column, QHeaderView.ResizeMode.ResizeToContents)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(VALUE, QHeaderView.ResizeMode.Stretch)
        self.itemChanged.connect(self._tick_changed)
        self.refresh_look()

    def refresh_look(self) -> None:
        box = f"border: 1px solid {theme.current().muted}; border-radius: 2px;"
        self.setStyleSheet(f"QTreeView::indicator:unchecked {{ {box} width: 11px; height: 11px; }}")
        self.setHeaderLabels([tr("Variable"), tr("Value"), tr("Colour"), tr("Numbers")])
        self.headerItem().setToolTip(LIGHT, tr("Light the places that it holds on the maze"))
        self.headerItem().setToolTip(WRITE, tr("Write its numbers on the maze"))

    def forget_rows(self) -> None:
        self.clear()
        self.rows.clear()

    def show_values(self, values: Mapping[str, Value], finder: PlaceFinder | None) -> None:
        """Fill the list, in the order of `values`. A column of ticks shows once it has a box."""
        with QSignalBlocker(self):
            for rank, name in enumerate(islice(values, MAX_ROWS)):
                row = self.rows.get(name) or self.rows.setdefault(
                    name, QTreeWidgetItem(self, [name])
                )
                if (at := self.indexOfTopLevelItem(row)) != rank:
                    self.takeTopLevelItem(at)
                    self.insertTopLevelItem(rank, row)
                if finder:
                    self._fill(row, name, values[name], finder)
            for name, row in self.rows.items():
                row.setHidden(name not in values)
        for column in LIGHT, WRITE:
            self.setColumnHidden(
                column, not any(_has_box(row, column) for row in self.rows.values())
            )

    def _fill(self, row: QTreeWidgetItem, name: str, value: Value, finder: PlaceFinder) -> None:
        size = "" if value.size is None else f"{value.type} ({number(value.size)})  "
        row.setText(VALUE, size + in_words(value.content, 100))
        row.setToolTip(VALUE, plain_tip(size + in_words(value.content, 800)))
        for column, is_ticked, can_be in (
            (LIGHT, name in self.lit, finder.holds_places),
            (WRITE, name == self.written, finder.holds_numbers),
        ):
            # A box stays once it has appeared, even while the variable is empty.
            if is_ticked or _has_box(row, column) or can_be(value):
                row.setCheckState(
                    column, Qt.CheckState.Checked if is_ticked else Qt.CheckState.Unchecked
                )

    def _tick_changed(self, row: QTreeWidgetItem, column: int) -> None:
        name, is_ticked = row.text(NAME), row.checkState(column) == Qt.CheckState.Checked
        if column == WRITE:
            self.written = name if is_ticked else None
        elif is_ticked:
            free = [
                each for each in COLOURS[self.is_amber_taken :] if each not in self.lit.values()
            ]
            self.lit[name] = (free or COLOURS)[0]
        else:
            self.lit.pop(name, None)
        self.ticked.emit()


def _has_box(row: QTreeWidgetItem, column: int) -> bool:
    return row.data(column, Qt.ItemDataRole.CheckStateRole) is not None
