"""The Check button, with a line for each case of a promise or each exercise of an assignment."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from app.school.code.assignment_form import PROMISE_NAMES, PromiseChooser
from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.controls import OneLine, ProgressBar, button, column, label, plain_tip, row
from app.widgets.dialogs import show_error
from app.widgets.translation import tr
from app.widgets.worker import Worker
from core.referee import Promise, Status
from core.school.checking import Assignment, Case, CaseResult, Exercise, Finding
from core.school.checking.checks import GENERATORS_PROMISES, PROMISE_OF_ROLE
from core.school.programs import Role
from core.text import Text

LEAST_LINES, MOST_LINES = 6, 18  # in sight at once, on a small screen and on a large one


class CheckPanel(QWidget):
    chosen = Signal()  # a line of the list, by the user
    changed = Signal()  # the results, or the line in hand

    def __init__(self, check: Callable[[], object]) -> None:
        super().__init__()
        self.assignment: Assignment | None = None
        self.finding: Finding | None = None
        self._early_results: list[CaseResult] = []  # of the check that is going on, or was stopped
        self._shown_count = 0  # of those
        self._usual_promise: Promise | None = None
        self.worker = Worker(self)
        self.promise, self.title, self.summary = PromiseChooser(), OneLine(), label(wrap=True)
        tip = Text("Try the program on many mazes, and show a small one on which it is wrong")
        self.button = button(Text("Check"), tip, check)
        self.stop = button(Text("Stop"), Text("Stop checking"), self.worker.cancel)
        self.progress = caption(ProgressBar(), tip=Text("How far the check has come"))
        self.cases = caption(QListWidget(), tip=Text("Click a case to see where it fails"))
        self.cases.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.cases.setSizeAdjustPolicy(QListWidget.SizeAdjustPolicy.AdjustToContents)
        for each in self.button, self.stop, self.cases:
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # typing goes on in the source
        controls = row(self.promise, self.title, self.progress, self.button, self.stop)
        self.setLayout(column(controls, self.cases, self.summary, spacing=4))

        self.promise.activated.connect(lambda: self.show_finding(None))
        self.cases.currentRowChanged.connect(self.changed)
        self.cases.clicked.connect(self.chosen)
        self.cases.activated.connect(self.chosen)
        self.worker.busy_changed.connect(self.refresh_look)
        self.worker.progressed.connect(self._show_progress)
        self.worker.failed.connect(lambda error: self.show_finding(None))  # it marks nobody
        self.worker.failed.connect(lambda error: show_error(self, error))
        self.refresh_look()

    def offer_promises(self, role: Role) -> None:
        self.promise.offer_promises(GENERATORS_PROMISES if role is Role.GENERATE else Promise)
        self._usual_promise = PROMISE_OF_ROLE[role]
        self.promise.choose(self._usual_promise.value)

    @property
    def chosen_promise(self) -> Promise | None:
        """The promise to check. None is the usual one, for what the program turns out to be."""
        return None if self.promise.promise is self._usual_promise else self.promise.promise

    @property
    def exercises(self) -> tuple[Exercise, ...]:
        return self.assignment.exercises if self.assignment else ()

    @property
    def listed(self) -> list[CaseResult]:
        """The result on each line. What an assignment sets is listed before it has one."""
        results = self.finding.results if self.finding else list(self._early_results)
        found = {each.case: each for each in results}
        is_set = (*self.assignment.cases, *self.exercises) if self.assignment else ()
        cases = [each for each in Case if each in found or each in is_set]
        return [found.get(each) or CaseResult(each, 0) for each in self.exercises or cases]

    @property
    def in_hand(self) -> CaseResult | None:
        return dict(enumerate(self.listed)).get(self.cases.currentRow())

    def take_up(self, case: Case | Exercise | None) -> None:
        """Make a case or an exercise the one in hand."""
        self.cases.setCurrentRow([each.case for each in self.listed].index(case))

    def expect_results(self) -> Callable[[CaseResult], None]:
        """Clear the panel, and return the function to which a new check gives each result."""
        self.show_finding(None)
        return self._early_results.append

    def show_finding(self, finding: Finding | None) -> None:
        """Show the result of a check, and stop any that is going on."""
        self.worker.cancel()
        self.finding, self._early_results = finding, []
        self.refresh_look()

    def refresh_look(self) -> None:
        self._shown_count = len(self._early_results)
        finding, results, is_busy = self.finding, self.listed, self.worker.busy
        # The lines are kept, so that the list stays where it was scrolled to.
        while self.cases.count() > len(results):
            self.cases.takeItem(len(results))
        self.cases.addItems([""] * (len(results) - self.cases.count()))
        for line, result in enumerate(results):
            _show_on(self.cases.item(line), result)
        height = self.cases.sizeHintForRow(0)
        self.cases.setMinimumHeight(min(len(results), LEAST_LINES) * height + 4)
        self.cases.setMaximumHeight(min(len(results), MOST_LINES) * height + 4)
        self.cases.setVisible(bool(results))
        self.promise.setHidden(is_busy or bool(self.assignment))
        self.title.setVisible(bool(self.assignment) and not is_busy)
        self.title.say(tr(self._title()))
        self.button.setHidden(is_busy)
        self.stop.setVisible(is_busy)
        self.progress.setVisible(is_busy)
        is_stopped = bool(self._early_results) and not is_busy
        self.summary.setText(tr("Stopped: the other cases were not checked.") * is_stopped)
        if finding and not self.exercises:
            self.summary.setText(" ".join(map(tr, (finding.tally, *finding.remarks[:2]))))
        self.summary.setVisible(bool(self.summary.text()))
        style = f"color: {theme.current().best}; font-weight: bold"
        for each in self.title, self.summary:
            each.setStyleSheet(style if finding and finding.score == 1 else "")
        self.changed.emit()

    def _title(self) -> Text:
        if self.assignment and self.assignment.promise:
            return PROMISE_NAMES[self.assignment.promise]
        return self.finding.tally if self.finding else Text("F5 runs and checks")

    def _show_progress(self, share: float) -> None:
        self.progress.show_share(share)
        if len(self._early_results) > self._shown_count:
            self.refresh_look()


def _show_on(item: QListWidgetItem, result: CaseResult) -> None:
    assert result.case
    words = tr("{name}: {problem}", name=result.case.heading, problem=result.verdict)
    is_brief = isinstance(result.case, Exercise) or not result.is_tried
    item.setText(f"{sign_of(result)}  {tr(result.case.heading) if is_brief else words}")
    item.setForeground(QColor(colour_of(result)))
    item.setToolTip(plain_tip(f"{words}\n{tr(result.case.description)}"))


def is_wrong(result: CaseResult) -> bool:
    """Whether it has a fault to show. An exercise that is not written yet has none."""
    return result.judgement.fault not in (None, Status.UNWRITTEN)


def sign_of(result: CaseResult) -> str:
    if result.points is None:
        return "✎"
    return "✓" if result.is_passed else "✗" if is_wrong(result) else "–"


def colour_of(result: CaseResult) -> str:
    colours = theme.current()
    if result.is_passed or result.answer:
        return colours.best
    return colours.path if result.mazes and is_wrong(result) else colours.muted
