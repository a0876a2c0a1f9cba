"""The problems of a Moving AI scenario, listed under the maze. Choosing one puts it on the map."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from app.pages.editor.document import Document, MazeOrigin
from app.widgets.controls import Chooser, OneLine, icon_button, row
from app.widgets.dialogs import attempt
from app.widgets.translation import tr
from core.formats.scenario import Problem, Scenario
from core.text import Text


class ProblemList(QFrame):
    """The bar that lists them. It goes away when another maze takes the map's place."""

    def __init__(
        self, document: Document, settle_drawing: Callable[[], None], solve: Callable[[], None]
    ) -> None:
        super().__init__()
        self.setObjectName("bottom_bar")
        self._document, self._settle_drawing, self._solve = document, settle_drawing, solve
        self._origin: MazeOrigin | None = None
        self.name, self.problems = OneLine(), Chooser(Text("The scenario's problems"), {})
        self.problems.activated.connect(self._choose)
        back = icon_button("chevron-left", Text("The previous problem"), lambda: self._go(-1))
        on = icon_button("chevron-right", Text("The next problem"), lambda: self._go(1))
        self.setLayout(row(self.name, back, self.problems, on, margin=6, grow=0))
        document.replaced.connect(lambda: self.setVisible(document.origin is self._origin))

    def show_scenario(self, scenario: Scenario, name: str) -> None:
        """List its problems, and show the one of median cost. Any drawing must be settled."""
        self._scenario, self._name, problems = scenario, name, scenario.problems
        self.problems.offer({str(n): _words(n, each) for n, each in enumerate(problems, 1)})
        self.problems.setSizeAdjustPolicy(Chooser.SizeAdjustPolicy.AdjustToContents)
        self._show(sorted(range(len(problems)), key=lambda n: problems[n].cost)[len(problems) // 2])

    def _go(self, way: int) -> None:
        if 0 <= self._index + way < len(self._scenario.problems):
            self._choose(self._index + way)

    def _choose(self, index: int) -> None:
        if attempt(self, self._settle_drawing):
            self._show(index)
        else:
            self.problems.setCurrentIndex(self._index)

    def _show(self, index: int) -> None:
        self._index, self._origin = index, MazeOrigin(title=self._name, is_supplied=True)
        self.problems.setCurrentIndex(index)
        self._document.load(self._scenario.maze(self._scenario.problems[index]), self._origin)
        self._solve()
        self.refresh_look()

    def refresh_look(self) -> None:
        if self._origin:
            count = len(self._scenario.problems)
            title = Text("{name}. Problems: {count}.", name=self._name, count=count)
            self.name.say(" ".join(map(tr, (title, *self._scenario.remarks()))))


def _words(number: int, problem: Problem) -> Text:
    if not problem.cost:
        return Text("Problem {number}: published with no path", number=number)
    return Text("Problem {number}: published cost {cost}", number=number, cost=problem.cost)
