"""The Marks page: a row for each hand-in, a column for each case or exercise, and the mark."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import cast

from PySide6.QtCore import QLocale, QModelIndex, QSortFilterProxyModel, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView

from app.pages.page import Commands, Page
from app.school.code.assignment_form import PROMISE_NAMES
from app.school.code.check_panel import colour_of, sign_of
from app.school.code.result_view import ResultView
from app.widgets.captions import caption
from app.widgets.controls import (
    STRETCH,
    OneLine,
    ProgressBar,
    boxed,
    button,
    column,
    filling,
    label,
    plain_tip,
    resized,
    row,
)
from app.widgets.dialogs import ask_folder, attempt, choose, show_error, wait_for
from app.widgets.table import Cell, Table
from app.widgets.translation import number, tr
from app.widgets.worker import Worker, as_job
from core.errors import LabyrintheError
from core.school.checking import (
    Assignment,
    Case,
    CaseResult,
    Exercise,
    Finding,
    Listing,
    Terms,
    cases_among,
    check_all,
    save_marks,
)
from core.school.checking.assignment import FULL_MARK
from core.school.checking.reports import left_out_note, what_to_mend
from core.text import Text

_FIRST_CASE = 2  # its column, after the name and the score


class MarksPage(Page):
    opened = Signal(object, object)  # a Finding, and the CaseResult that was clicked or None

    def __init__(self, mark_again: Callable[[], object]) -> None:
        super().__init__()
        self._checked: dict[int, Finding] = {}  # by line
        self._arrivals: deque[tuple[int, Finding]] = deque()  # from the worker's thread
        self.worker = Worker(self)
        self._listing = Listing([], [])
        self.terms: Terms | Assignment = Terms()
        self._cases: list[Case | Exercise] = []
        self._saved: list[Text] = []  # what was written, once these marks are saved
        self._error: Text | None = None  # why nobody was marked

        self.title, self.summary = OneLine(), label(style="muted", wrap=True)
        self.again = button(Text("Mark Again…"), Text("Change what was set"), mark_again)
        self.stop_button = button(Text("Stop"), Text("Stop checking"), self.stop)
        tip = Text("Save the marks as CSV, and a sheet to hand back to each student")
        save = partial(attempt, self, self._save)
        self.save = button(Text("Save Marks and Sheets…"), tip, save, primary=True)
        self.table = Table(Text("The marks. Double-click a case to see where it fails."))
        self.table.setSelectionMode(Table.SelectionMode.SingleSelection)
        self.table.setSelectionBehavior(Table.SelectionBehavior.SelectRows)
        self.progress = caption(ProgressBar(), tip=Text("How far the check has come"))
        self.detail = ResultView()
        tip = Text("Show this hand-in where it goes wrong")
        self.open = button(Text("Open"), tip, lambda: self._open_row(self.table.currentIndex()))
        heading = row(self.title, self.progress, self.stop_button, self.again, self.save, grow=0)
        foot = filling(boxed(row(self.detail, column(self.open, STRETCH), grow=0)), 80)
        parts = column(heading, self.summary, filling(self.table, 120), foot, margin=12)
        parts.setStretchFactor(self.table, 3)
        parts.setStretchFactor(foot, 2)
        self.setLayout(parts)
        self.table.selectionModel().currentChanged.connect(self._show_state)
        self.table.activated.connect(self._open_row)
        self.worker.failed.connect(self._fail)
        self.worker.progressed.connect(self._show_progress)
        self.worker.busy_changed.connect(self._show_progress)
        self.worker.busy_changed.connect(self._show_state)

    def start(self, listing: Listing, terms: Terms | Assignment) -> None:
        self.worker.cancel()
        self._listing, self.terms = listing, terms
        self._checked, self._saved, self._error = {}, [], None
        arrivals = self._arrivals = deque()
        job = check_all(listing.entries, terms, lambda *row: arrivals.append(row))
        self.worker.start(job, lambda _: None)
        self.refresh_look()

    @property
    def assignment(self) -> Assignment | None:
        return self.terms if isinstance(self.terms, Assignment) else None

    @property
    def findings(self) -> list[Finding]:
        """Those of the hand-ins that have been checked, in the order of the listing."""
        return [self._checked[line] for line in sorted(self._checked)]

    def commands(self) -> Commands:
        return {"save": self.save.click, "add_scene": None}

    def stop(self) -> None:
        self.worker.cancel()

    def settle_unsaved_work(self) -> None:
        question = tr("The marks are not saved. Save them?")
        is_unsaved = self.findings and not self._saved
        if is_unsaved and not choose(self, question, Text("Save"), Text("Discard")):
            self._save()

    def _fail(self, error: LabyrintheError) -> None:
        self._checked, self._error = {}, error.text
        self.refresh_look()
        show_error(self, error)

    def _at(self, index: QModelIndex) -> tuple[Finding | None, CaseResult | None]:
        """The finding of a cell's row, and its result for the cell's case."""
        if not (finding := self._checked.get(self._sorter.mapToSource(index).row())):
            return None, None
        case = dict(enumerate(self._cases, _FIRST_CASE)).get(index.column())
        return finding, next((each for each in finding.results if case and each.case == case), None)

    def _open_row(self, index: QModelIndex) -> None:
        finding, result = self._at(index)
        if finding and (finding.program or finding.scene):
            self.opened.emit(finding, result)

    def _save(self) -> None:
        folder = ask_folder(self, Text("Save the marks and the sheets in this folder"))
        rows, point = self._rows, QLocale().decimalPoint()
        saving = as_job(lambda: save_marks(rows, folder, tr, point))
        self._saved = wait_for(self, Text("Saving…"), saving)
        self._show_state()

    @property
    def _rows(self) -> list[Finding]:
        return [
            self._checked.get(line) or Finding(each.name, None, 0, identifier=each.identifier)
            for line, each in enumerate(self._listing.entries)
        ]

    @property
    def _sorter(self) -> QSortFilterProxyModel:
        return cast(QSortFilterProxyModel, self.table.model())

    # Showing

    def refresh_look(self) -> None:
        self.title.setFont(resized(self.font(), 1.15, bold=True))
        self._cases = cases_among(self.findings)
        cases = (each.label if self.assignment else each.heading for each in self._cases)
        score = Text("Mark / {full}", full=FULL_MARK) if self.assignment else Text("Score (%)")
        headings = Text("Name"), score, *cases, Text("Verdict")
        self.table.reset_to(headings, [None] * len(self._listing.entries))
        header = self.table.horizontalHeader()
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(len(headings) - 1, QHeaderView.ResizeMode.Stretch)
        for line, finding in enumerate(self._rows):
            self._show_row(line, finding)
        self._show_state()

    def _show_row(self, line: int, finding: Finding) -> None:
        results = {each.case: each for each in finding.results if each.points is not None}
        signs = [sign_of(results[each]) if each in results else "" for each in self._cases]
        score: Cell = None if finding.score is None else round(100 * finding.score)
        verdict = finding.sentence
        if self.assignment:
            score, verdict = finding.mark, what_to_mend(finding)
        self.table.show_row(line, [finding.name, score, *signs, tr(verdict)], decimals=2)
        model, role = self._sorter.sourceModel(), Qt.ItemDataRole
        for at, case in enumerate(self._cases, _FIRST_CASE):
            if result := results.get(case):
                cell = model.index(line, at)
                tip = tr("{name}: {problem}", name=case.heading, problem=result.verdict)
                model.setData(cell, QColor(colour_of(result)), role.ForegroundRole)
                model.setData(cell, Qt.AlignmentFlag.AlignCenter.value, role.TextAlignmentRole)
                model.setData(cell, plain_tip(tip), role.ToolTipRole)

    def _show_progress(self, share: float = 0) -> None:
        self.progress.show_share(share)
        while self._arrivals:
            line, finding = self._arrivals.popleft()
            self._checked[line], self._saved = finding, []
            if cases_among(self.findings) != self._cases:
                self.refresh_look()
            self._show_row(line, finding)
            self._show_state()

    def _show_state(self) -> None:
        is_busy, promise = self.worker.busy, self.terms.promise
        self.again.setHidden(is_busy)
        self.stop_button.setVisible(is_busy)
        self.progress.setVisible(is_busy)
        self.save.setEnabled(bool(self.findings) and not is_busy)
        asked = PROMISE_NAMES[promise] if promise else Text("What each algorithm should guarantee")
        title = self.assignment.title if self.assignment else asked
        self.title.say(tr("{name}: {problem}", name=Text("Marks"), problem=title))
        self.summary.setText(" ".join(map(tr, self._summary())))
        finding, result = self._at(self.table.currentIndex())
        self.open.setEnabled(bool(finding and (finding.program or finding.scene)))
        self.detail.say(*_detail(finding, result), result.heaps if result else None)

    def _summary(self) -> list[Text]:
        if self._error:
            return [self._error]
        entries, left_out = self._listing
        faulty = sum(each.judgement.fault is not None for each in self.findings)
        counts = {
            "done": number(len(self.findings)),
            "count": number(len(entries)),
            "faulty": number(faulty),
        }
        sentences = [Text("Checked: {done} of {count}. With a fault: {faulty}.", **counts)]
        if left_out:
            sentences.append(left_out_note(left_out))
        return sentences + self._saved


def _detail(finding: Finding | None, result: CaseResult | None) -> tuple[str, str]:
    """Give a heading, and what there is to say about the chosen hand-in or its chosen case."""
    if not finding:
        return "", tr("Click a row or a case to read its diagnosis.")
    heading = [finding.name, finding.file if finding.file != finding.name else ""]
    heading += [tr(PROMISE_NAMES[finding.promise])] if finding.promise else []
    heading += [tr(result.case.heading)] if result and result.case else []
    if result and result.points is None:
        words = result.answer or tr("No answer was found.")
    elif result and finding.mark is not None:
        words = tr(result.judgement.reason or result.verdict)
    else:
        sentence = finding.sentence if finding.mark is None else what_to_mend(finding)
        sentence = (result.judgement.reason or result.verdict) if result else sentence
        words = "\n".join(map(tr, (sentence, *finding.remarks)))
    return " · ".join(filter(None, heading)), words
