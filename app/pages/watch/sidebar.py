"""The forms that set up a generator and a solver."""

import json
from collections.abc import Callable
from dataclasses import asdict
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.widgets.controls import STRETCH, Fold, action_button, boxed, button, column, label, row
from app.widgets.dialogs import attempt, wait_for
from app.widgets.forms import (
    AlgorithmForm,
    FinishForm,
    MovesChooser,
    SeedField,
    form_layout,
    more_options,
)
from app.widgets.settings import recall, settings
from app.widgets.shape_field import ShapeField
from app.widgets.translation import tr
from core.algorithms import Promise, StateView
from core.analysis.puzzles import HARD_SEEDS, HARD_TIP, hardest, with_far_ends
from core.catalogue import GENERATORS, SOLVERS
from core.generators.finishing import Finish
from core.maze import Maze
from core.replay.search_tree import REACHING
from core.runs import Recipe
from core.shapes import Need, Round
from core.steps import Event
from core.text import Text

FIRST_SIZE = 16, 12  # few enough cells for their numbers to show
# A launch carves a maze, so a larger size is not brought back.
MOST_CELLS_RECALLED = 4000


class Sidebar(QWidget):
    defeat_wanted = Signal()

    def __init__(self, generate: Callable[[], object], solve: Callable[[], object]) -> None:
        super().__init__()
        self.generator, self.solver = AlgorithmForm(GENERATORS), AlgorithmForm(SOLVERS)
        self.cells, self.seed = ShapeField(*FIRST_SIZE), SeedField()
        self.finishing = FinishForm(self.generator.options)
        self.more_solving = more_options(self.solver.options)
        self.generate = button(Text("Generate"), Text("Carve a new maze"), generate, primary=True)
        make_hard = partial(attempt, self, self._make_hard)
        self.make_hard = button(Text("Make it hard"), HARD_TIP, make_hard)
        self.make_hard.setObjectName("link")
        self.solve = button(Text("Solve"), Text("Solve the maze"), solve, primary=True)
        self.guarantee = label(style="muted", wrap=True)
        tip = Text("Look for the smallest maze on which this solver fails or overpays")
        self.defeat = button(Text("Find a maze that defeats it"), tip, self.defeat_wanted.emit)
        self.defeat.setObjectName("link")
        self._last_recipe: Recipe | None = None
        self.moves = MovesChooser()
        self._moves_row = boxed(form_layout((Text("Moves"), self.moves)))
        self.costs, self.parents = action_button(), action_button()
        for switch in self.costs, self.parents:
            switch.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

        form = form_layout((Text("Cells"), self.cells), (Text("Seed"), self.seed))
        form.setRowVisible(1, False)
        self.finishing.more.toggled.connect(lambda is_open: form.setRowVisible(1, is_open))
        fields = self.generator, form, self.finishing, self.generate, row(self.make_hard, STRETCH)
        panel = boxed(column(*fields, spacing=5))
        tip = Text("Show or hide the form that makes a maze")
        self.heading = Fold(Text("GENERATE ▸"), Text("GENERATE ▾"), tip)
        self.heading.setProperty("heading", True)
        self.heading.setChecked(True)
        self.heading.toggled.connect(panel.setVisible)
        self._reasons_to_fold: set[str] = set()
        generating = column(self.heading, panel, spacing=5)
        controls = self.solver, self._moves_row, row(STRETCH, self.more_solving), self.solve
        remarks = (
            row(self.costs, self.parents, spacing=2),
            self.guarantee,
            row(self.defeat, STRETCH),
        )
        solving = column(label(Text("SOLVE"), "heading"), *controls, *remarks, spacing=5)
        self.setLayout(column(generating, solving, STRETCH, margin=12, spacing=22))
        self.solver.changed.connect(self.refresh_look)
        self.cells.changed.connect(self._shape_changed)
        self._recall()

    def refresh_look(self) -> None:
        self.guarantee.setText(tr(self.solver.choice.guarantee_in_words(self.moves.rule)))
        self.defeat.setVisible(self.can_be_defeated)
        solver = self.solver.choice.algorithm
        self.more_solving.setVisible(any(each.is_advanced for each in solver.options))
        is_search = solver.is_program or bool(solver.events & REACHING)
        self.costs.setVisible(is_search and Event.FILL not in solver.events)
        self.parents.setVisible(is_search and solver.state_view is not StateView.TABLEAU)

    def fold_generator(self, reason: str, applies: bool) -> None:
        """Fold the Generate panel when a first reason applies, and open it when none is left."""
        before = self._reasons_to_fold
        self._reasons_to_fold = before | {reason} if applies else before - {reason}
        if bool(before) != bool(self._reasons_to_fold):
            self.heading.setChecked(not self._reasons_to_fold)

    def show_maze(self, maze: Maze, offers: frozenset[Need]) -> None:
        """Show a maze's moves, and grey the solvers that need more than `offers`."""
        self.solver.limit_to(offers)
        self._moves_row.setVisible(maze.shape.is_grid)
        if maze.rule != self.moves.key:
            self.moves.choose(maze.rule.value)
            self.refresh_look()

    @property
    def can_be_defeated(self) -> bool:
        is_open_question = self.solver.choice.guarantee not in (Promise.CHEAPEST, None)
        is_any_angle = self.solver.choice.algorithm.is_any_angle  # it never overpays
        return self.solver.is_built_in and is_open_question and not is_any_angle

    @property
    def recipe(self) -> Recipe:
        return self.cells.recipe(self.generator.choice, self.seed.value, self.finishing.finish)

    def show_recipe(self, recipe: Recipe) -> None:
        self.generator.show_choice(recipe.choice)
        self.cells.show_recipe(recipe)
        self._shape_changed()
        self.seed.box.setValue(recipe.seed)
        self.finishing.show_finish(recipe.finish)

    def show_used_recipe(self, recipe: Recipe) -> None:
        """Show what made the open maze. Generate will then draw a new seed."""
        self.show_recipe(recipe)
        self._last_recipe = self.recipe

    def _shape_changed(self) -> None:
        self.generator.limit_to(self.cells.button.offers)

    def next_recipe(self) -> Recipe:
        """Return the recipe in the form, with a new seed if it has just been used."""
        if self.recipe == self._last_recipe:
            self.seed.roll()
        self._last_recipe = self.recipe
        return self._last_recipe

    def _make_hard(self) -> None:
        """Put far ends and the hardest seed in the form, so that it shows what made the maze."""
        search = hardest(with_far_ends(self.next_recipe()), HARD_SEEDS)
        self.show_recipe(wait_for(self, Text("Trying seeds…"), search).recipe)
        self._last_recipe = None
        self.generate.click()

    def remember(self) -> None:
        """Save the forms. A user's program is left out, so that a launch never runs it."""
        for key, form in ("generator", self.generator), ("solver", self.solver):
            if form.is_built_in:
                settings().setValue(key, str(form.choice))
        maze = self.cells.button.shape, self.cells.value, asdict(self.finishing.finish)
        settings().setValue("maze", json.dumps(maze))

    def _recall(self) -> None:
        generator = recall("generator", self.generator.read_built_in, self.generator.choice)
        first = Recipe(generator, *FIRST_SIZE, self.seed.value)

        def read(text: str) -> Recipe:
            shape, size, finish = json.loads(text)
            columns, rows = map(int, size)
            if columns * rows > MOST_CELLS_RECALLED:
                columns, rows = FIRST_SIZE if shape != Round.name else FIRST_SIZE[1:] * 2
            return Recipe(generator, columns, rows, first.seed, Finish(**finish), shape)

        self.show_recipe(recall("maze", read, first))
        self.solver.show_choice(recall("solver", self.solver.read_built_in, self.solver.choice))
        self.refresh_look()
