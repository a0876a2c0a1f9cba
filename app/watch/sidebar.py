"""The forms that set up a generator and a solver."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from app.widgets.controls import STRETCH, button, column, label
from app.widgets.forms import AlgorithmForm, FinishForm, SeedField, SizeField, add_row, form_layout
from app.widgets.words import translate
from core.catalogue import GENERATORS, SOLVERS
from core.runs import Recipe
from core.text import Text


class Sidebar(QWidget):
    def __init__(self, generate: Callable[[], object], solve: Callable[[], object]) -> None:
        super().__init__()
        self.generator, self.solver = AlgorithmForm(GENERATORS), AlgorithmForm(SOLVERS)
        self.cells, self.seed, self.finishing = SizeField(24, 20), SeedField(), FinishForm()
        self.generate = button(Text("Generate"), Text("Carve a new maze"), generate, primary=True)
        self.solve = button(Text("Solve"), Text("Solve the maze"), solve, primary=True)
        self.guarantee = label(style="muted", wrap=True)
        self._last_recipe: Recipe | None = None

        form = form_layout()
        add_row(form, Text("Cells"), self.cells)
        add_row(form, Text("Seed"), self.seed)
        generating = column(
            label(Text("GENERATE"), "heading"),
            self.generator,
            form,
            self.finishing,
            self.generate,
            spacing=5,
        )
        solving = column(
            label(Text("SOLVE"), "heading"), self.solver, self.solve, self.guarantee, spacing=5
        )
        self.setLayout(column(generating, solving, STRETCH, margin=12, spacing=22))
        self.solver.changed.connect(self.refresh_look)
        self.refresh_look()

    def refresh_look(self) -> None:
        self.guarantee.setText(translate(self.solver.choice.guarantee.value))

    @property
    def recipe(self) -> Recipe:
        return Recipe(
            self.generator.choice, *self.cells.value, self.seed.value, self.finishing.finish
        )

    def next_recipe(self) -> Recipe:
        """Asking twice for the very same maze means that another one is wanted."""
        if self.recipe == self._last_recipe:
            self.seed.roll()
        self._last_recipe = self.recipe
        return self._last_recipe
