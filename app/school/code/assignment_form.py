"""The fields that say what a program was asked to do: its promise and its cases."""

from collections.abc import Collection, Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from app.widgets.captions import caption
from app.widgets.controls import Chooser, boxed, column
from core.referee import Promise
from core.school.checking import Case, cases_for
from core.text import Text

PROMISE_NAMES = {
    Promise.PERFECT: Text("Perfect mazes"),
    Promise.OUTER: Text("Exits by the outer wall"),
    Promise.SOME: Text("Some path"),
    Promise.FEWEST: Text("Fewest moves"),
    Promise.CHEAPEST: Text("Lowest cost"),
}


class PromiseChooser(Chooser):
    def __init__(self) -> None:
        super().__init__(Text("The promise to check"), {})

    def offer_promises(self, promises: Iterable[Promise], default: Text | None = None) -> None:
        """List these promises. `default` names a first choice, which stands for no promise."""
        names = {each.value: PROMISE_NAMES[each] for each in promises}
        self.offer({"": default} | names if default else names)

    @property
    def promise(self) -> Promise | None:
        return Promise(self.key) if self.currentData() else None


class AssignmentForm(QWidget):
    """Choosing a promise ticks its usual cases. The last case that is ticked stays ticked."""

    changed = Signal()

    def __init__(self, default: Text | None = None) -> None:
        super().__init__()
        self.chooser, grid = PromiseChooser(), QGridLayout()
        self.chooser.offer_promises(Promise, default)
        self.boxes = {case: caption(QCheckBox(), case.heading, case.description) for case in Case}
        for number, box in enumerate(self.boxes.values()):
            grid.addWidget(box, *divmod(number, 3))
            box.clicked.connect(self._box_clicked)
        grid.setContentsMargins(0, 0, 0, 0)
        self.case_boxes = boxed(grid)
        self.setLayout(column(self.chooser, self.case_boxes))
        self.chooser.activated.connect(self._promise_chosen)
        self.show_assignment(self.promise, ())

    @property
    def promise(self) -> Promise | None:
        return self.chooser.promise

    @property
    def cases(self) -> tuple[Case, ...]:
        """The ticked cases. Without a promise there are none: each hand-in has its own."""
        return tuple(case for case, box in self.boxes.items() if box.isChecked())

    def show_assignment(self, promise: Promise | None, cases: Collection[Case]) -> None:
        self.chooser.choose(promise.value if promise else "")
        possible = cases_for(promise, Case) if promise else []
        ticked = cases_for(promise, cases) if promise else []
        for case, box in self.boxes.items():
            box.setEnabled(case in possible)
            box.setChecked(case in ticked)

    def _promise_chosen(self) -> None:
        self.show_assignment(self.promise, ())
        self.changed.emit()

    def _box_clicked(self) -> None:
        if not self.cases and isinstance(box := self.sender(), QCheckBox):
            box.setChecked(True)
        self.changed.emit()
