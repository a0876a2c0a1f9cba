"""The Check button of the program in hand, with its promise and its last verdict."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from app.checking.promise_chooser import PromiseChooser
from app.widgets.controls import button, column, label, row
from app.widgets.translation import tr
from core.algorithms import Choice
from core.checking import Finding
from core.checking.checks import GENERATORS_PROMISES, PROMISE_OF_ROLE
from core.programs import Role, program_of
from core.referee import Promise
from core.text import Text


class CheckRow(QWidget):
    def __init__(self, check: Callable[[Choice], object]) -> None:
        super().__init__()
        self._choice: Choice | None = None
        self._finding: Finding | None = None
        self.promise, self.verdict = PromiseChooser(), label(style="muted", wrap=True)
        self.button = button(
            Text("Check"),
            Text("Try the program on many mazes, and show a small one on which it is wrong"),
            lambda: self._choice and check(self._choice),
        )
        self.setLayout(column(self.verdict, row(self.promise, self.button)))
        self.promise.currentIndexChanged.connect(lambda: self.show_finding(None))
        self.refresh_look()

    def show_program(self, choice: Choice | None) -> None:
        """A verdict does not outlive the code that it was about. The chosen promise does."""
        before = self._choice and program_of(self._choice)
        self._choice, program = choice, choice and program_of(choice)
        if program and not (
            before and (before.spelling, before.role) == (program.spelling, program.role)
        ):
            is_generator = program.role is Role.GENERATE
            self.promise.offer_promises(GENERATORS_PROMISES if is_generator else Promise)
            self.promise.choose(PROMISE_OF_ROLE[program.role].value)
        self.show_finding(None)

    def show_finding(self, finding: Finding | None) -> None:
        self._finding = finding
        self.refresh_look()

    def refresh_look(self) -> None:
        self.verdict.setVisible(self._finding is not None)
        if self._finding:
            sentence = tr(self._finding.sentence)
            self.verdict.setText(sentence[:1].upper() + sentence[1:])
