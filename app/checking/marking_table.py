"""Many programs or solutions, checked into one table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from PySide6.QtCore import QLocale, QModelIndex, QSortFilterProxyModel, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QCheckBox, QProgressBar, QWidget

from app.checking.promise_chooser import PROMISE_NAMES, PromiseChooser
from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.controls import STRETCH, button, column, label, row
from app.widgets.dialogs import ask_file_to_save, attempt, show_share
from app.widgets.table import Table
from app.widgets.translation import number, tr
from app.widgets.worker import Worker
from core.checking import Finding, Listing, check, to_csv
from core.files import save_text
from core.maze import Maze
from core.referee import Fault, Promise
from core.text import Text

_HEADINGS = Text("File"), Text("Verdict"), Text("Cost")
_NAMES_SHOWN = 4


class MarkingTable(QWidget):
    opened = Signal(object, object)  # an Entry, and its Finding

    def __init__(self, open_maze: Callable[[], Maze]) -> None:
        super().__init__()
        self.findings: list[Finding] = []
        self.worker = Worker(self)
        self._open_maze, self._listing = open_maze, Listing([], [])
        self._terms: tuple[Promise | None, Maze | None] = None, None
        self._chosen: Finding | None = None

        self.promise = PromiseChooser()
        self.promise.offer_promises(Promise, Text("Each one's usual promise"))
        self.only_open_maze = caption(
            QCheckBox(),
            Text("On the open maze only"),
            Text("Programs are tried on that maze alone, and solutions must be drawn on it"),
        )
        self.again = button(Text("Check Again"), Text("Check all these files again"), self._again)
        self.cancel = button(Text("Cancel"), Text("Stop checking"), self.worker.cancel)
        self.save = button(
            Text("Save as CSV…"),
            Text("Save the table for a spreadsheet"),
            lambda: attempt(self, self._save),
        )
        self.table = Table(Text("The verdicts. Click a row to see its failure."))
        self.table.setSelectionMode(Table.SelectionMode.SingleSelection)
        self.table.setSelectionBehavior(Table.SelectionBehavior.SelectRows)
        self.table.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.progress = caption(QProgressBar(), tip=Text("How far the check has come"))
        self.summary, self.detail = (
            label(style="muted", wrap=True),
            label(style="sentence", wrap=True),
        )
        self.setLayout(
            column(
                row(self.promise, STRETCH, self.again, self.cancel),
                self.only_open_maze,
                self.table,
                self.progress,
                self.detail,
                self.summary,
                row(STRETCH, self.save),
                margin=10,
            )
        )
        self.table.clicked.connect(self._open_row)
        self.table.activated.connect(self._open_row)
        self.worker.progressed.connect(self._show_progress)
        self.worker.busy_changed.connect(self._show_state)

    def start(self, listing: Listing) -> None:
        maze = self._open_maze() if self.only_open_maze.isChecked() else None
        if maze:
            maze.require_ends()
        self.worker.cancel()
        self._listing, self._terms = listing, (self.promise.promise, maze)
        self.findings, self._chosen = [], None
        self._check_next()
        self.refresh_look()

    def _again(self) -> None:
        attempt(self, partial(self.start, self._listing))

    def _check_next(self) -> None:
        if len(self.findings) < len(self._listing.entries):
            entry = self._listing.entries[len(self.findings)]
            self.worker.start(check(entry, *self._terms), self._add)

    def _add(self, finding: Finding) -> None:
        self.findings.append(finding)
        self._show_row(len(self.findings) - 1, finding)
        self._check_next()
        self._show_state()

    def _open_row(self, index: QModelIndex) -> None:
        if (at := self._sorter.mapToSource(index).row()) < len(self.findings):
            self._chosen = self.findings[at]
            self._show_state()
            self.opened.emit(self._listing.entries[at], self._chosen)

    def _save(self) -> None:
        path = ask_file_to_save(self, Text("Save the verdicts"), tr("verdicts"), "csv")
        save_text(path, to_csv(self._rows, QLocale().decimalPoint(), tr))

    @property
    def _rows(self) -> list[Finding]:
        unchecked = self._listing.entries[len(self.findings) :]
        return [*self.findings, *(Finding(each.name, None, 0) for each in unchecked)]

    @property
    def _sorter(self) -> QSortFilterProxyModel:
        return cast(QSortFilterProxyModel, self.table.model())

    # Showing

    def refresh_look(self) -> None:
        self.table.reset_to(_HEADINGS, [None] * len(self._listing.entries))
        # Each program fails on a maze of its own, so their costs would compare nothing.
        are_programs = all(each.is_program for each in self._listing.entries)
        self.table.setColumnHidden(2, are_programs and not self._terms[1])
        for at, finding in enumerate(self._rows):
            self._show_row(at, finding)
        self._show_state()

    def _show_row(self, at: int, finding: Finding) -> None:
        items = self._sorter.sourceModel()
        self.table.show_row(
            at, [finding.name, tr(finding.verdict), finding.judgement.cost], decimals=2
        )
        items.setData(items.index(at, 0), QColor(_colour(finding)), Qt.ItemDataRole.DecorationRole)

    def _show_progress(self, share: float) -> None:
        show_share(self.progress, (len(self.findings) + share) / len(self._listing.entries))

    def _show_state(self) -> None:
        is_busy = self.worker.busy
        (self.again if is_busy else self.cancel).hide()
        (self.cancel if is_busy else self.again).show()
        self.progress.setVisible(is_busy)
        self.save.setEnabled(bool(self.findings) and not is_busy)
        self.summary.setText(" ".join(map(tr, self._summary())))
        self.detail.setVisible(self._chosen is not None)
        if chosen := self._chosen:
            promise = f" ({tr(PROMISE_NAMES[chosen.promise])})" if chosen.promise else ""
            self.detail.setText(f"{chosen.name}{promise}\n{tr(chosen.sentence)}")

    def _summary(self) -> list[Text]:
        entries, left_out = self._listing
        sentences = [
            Text(
                "Checked: {done} of {count}. With a fault: {faulty}.",
                done=number(len(self.findings)),
                count=number(len(entries)),
                faulty=number(sum(each.judgement.fault is not None for each in self.findings)),
            )
        ]
        if left_out:
            sentences.append(Text("Left out: {names}.", names=some_of(left_out)))
        return sentences


def some_of(names: Sequence[str]) -> str:
    more = f", … ({number(len(names))})" if len(names) > _NAMES_SHOWN else ""
    return ", ".join(names[:_NAMES_SHOWN]) + more


def _colour(finding: Finding) -> str:
    colours, fault = theme.current(), finding.judgement.fault
    if fault is None:
        return colours.start if finding.mazes else colours.border
    return colours.open if fault is Fault.LONGER else colours.lit
