"""The Check button, with its promise and a line for each case."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from app.school.code.assignment_form import PromiseChooser
from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.controls import ProgressBar, button, column, label, plain_tip, row
from app.widgets.dialogs import show_error
from app.widgets.translation import tr
from app.widgets.worker import Worker
from core.referee import Promise
from core.school.checking import Case, CaseResult, Finding
from core.school.checking.checks import GENERATORS_PROMISES, PROMISE_OF_ROLE
from core.school.programs import Role
from core.text import Text


class CheckPanel(QWidget):
    case_chosen = Signal(object)  # a CaseResult

    def __init__(self, check: Callable[[], object]) -> None:
        super().__init__()
        self.finding: Finding | None = None
        self._early_results: list[CaseResult] = []  # of the check that is going on, or was stopped
        self._usual_promise: Promise | None = None
        self.worker = Worker(self)
        self.promise, self.summary = PromiseChooser(), label(wrap=True)
        tip = Text("Try the program on many mazes, and show a small one on which it is wrong")
        self.button = button(Text("Check"), tip, check)
        self.stop = button(Text("Stop"), Text("Stop checking"), self.worker.cancel)
        self.progress = caption(ProgressBar(), tip=Text("How far the check has come"))
        self.cases = caption(QListWidget(), tip=Text("Click a case to see where it fails"))
        self.cases.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.cases.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for each in self.button, self.stop, self.cases:
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # typing goes on in the source
        controls = row(self.promise, self.button, self.stop)
        self.setLayout(column(controls, self.progress, self.cases, self.summary, spacing=4))

        self.promise.activated.connect(lambda: self.show_finding(None))
        self.cases.clicked.connect(self._line_chosen)
        self.cases.activated.connect(self._line_chosen)
        self.worker.busy_changed.connect(self._show_progress)
        self.worker.progressed.connect(self._show_progress)
        self.worker.failed.connect(lambda error: show_error(self, error))
        self._show_progress()
        self.refresh_look()

    def offer_promises(self, role: Role, set_promise: Promise | None = None) -> None:
        """Offer the promises of a kind of program, or only the one that an exercise has set."""
        usual = GENERATORS_PROMISES if role is Role.GENERATE else Promise
        self.promise.offer_promises([set_promise] if set_promise else usual)
        self.promise.choose(PROMISE_OF_ROLE[role].value)
        self._usual_promise = None if set_promise else PROMISE_OF_ROLE[role]

    @property
    def chosen_promise(self) -> Promise | None:
        """The promise to check. None is the usual one, for what the program turns out to be."""
        return None if self.promise.promise is self._usual_promise else self.promise.promise

    def expect_results(self) -> Callable[[CaseResult], None]:
        """Clear the panel, and return the function to which a new check gives each result."""
        self.show_finding(None)
        return self._early_results.append

    def show_finding(self, finding: Finding | None) -> None:
        """Show the result of a check, and stop any that is going on."""
        self.worker.cancel()
        self.finding, self._early_results = finding, []
        self.refresh_look()

    @property
    def _listed(self) -> list[CaseResult]:
        """The results that have a line, in the order of the cases."""
        results = self.finding.results if self.finding else list(self._early_results)
        return [each for case in Case for each in results if each.case is case]

    def refresh_look(self) -> None:
        finding, colours = self.finding, theme.current()
        results = self._listed
        chosen = self.cases.currentRow()
        self.cases.clear()
        for result in results:
            assert result.case
            words = tr("{name}: {problem}", name=result.case.heading, problem=result.verdict)
            item = QListWidgetItem(f"{sign_of(result)}  {words}")
            item.setForeground(QColor(colour_of(result)))
            item.setToolTip(plain_tip(f"{words}\n{tr(result.case.description)}"))
            self.cases.addItem(item)
        self.cases.setCurrentRow(chosen)
        self.cases.setFixedHeight(len(results) * self.cases.sizeHintForRow(0) + 4)
        self.cases.setVisible(bool(results))
        is_stopped = bool(self._early_results) and not self.worker.busy
        self.summary.setVisible(finding is not None or is_stopped)
        self.summary.setText(tr("Stopped: the other cases were not checked."))
        self.summary.setStyleSheet("")
        if finding:
            self.summary.setText(" ".join(map(tr, (_summary(finding), *finding.remarks[:2]))))
            is_passed = finding.score == 1
            self.summary.setStyleSheet(f"color: {colours.best}; font-weight: bold" * is_passed)

    def _line_chosen(self) -> None:
        self.case_chosen.emit(self._listed[self.cases.currentRow()])

    def _show_progress(self, share: float = 0) -> None:
        is_busy = self.worker.busy
        self.button.setHidden(is_busy)
        self.stop.setVisible(is_busy)
        self.progress.setVisible(is_busy)
        self.progress.show_share(share)
        if self._early_results and (not is_busy or len(self._early_results) > self.cases.count()):
            self.refresh_look()


def sign_of(result: CaseResult) -> str:
    return "✓" if result.is_passed else "✗" if result.judgement.fault else "–"


def colour_of(result: CaseResult) -> str:
    colours = theme.current()
    return colours.best if result.is_passed else colours.path if result.mazes else colours.muted


def _summary(finding: Finding) -> Text:
    if not finding.mazes or not any(each.case for each in finding.results):
        return Text("Result: {verdict}.", verdict=finding.verdict)
    passed = sum(each.is_passed for each in finding.results)
    return Text("Cases passed: {passed} of {count}.", passed=passed, count=len(finding.results))
