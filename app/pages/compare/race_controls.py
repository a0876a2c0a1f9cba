"""The bar above a race: what to compare and on which maze, and the classic races."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from app.pages.editor.document import Document
from app.widgets.captions import caption
from app.widgets.controls import STRETCH, Chooser, boxed, button, icon_button, label, row
from app.widgets.forms import SeedField
from app.widgets.shape_field import ShapeField
from app.widgets.translation import tr
from core.algorithms import Choice
from core.catalogue import GENERATORS, SOLVERS, Registry
from core.generators.finishing import Finish
from core.runs import Recipe
from core.text import Text

# From a corner, the wall follower and Pledge would both just go along the outer wall.
BRAIDED = Finish(braid=0.4, start="middle")
BRANCHING = "exploration:pick=last-or-random"
_PICKS = "last", "random", "last-or-random", "last-n"
REGISTRIES = {"solvers": SOLVERS, "generators": GENERATORS}


class Classic(NamedTuple):
    name: Text
    kind: str
    spellings: tuple[str, ...]
    recipe: Recipe | None = None


def _maze(generator: str, seed: int, finish: Finish) -> Recipe:
    return Recipe(GENERATORS.choose(generator), 18, 16, seed, finish)


CLASSICS = (
    Classic(
        Text("Wall follower · Pledge · A*"),
        "solvers",
        ("wall-follower", "pledge", "astar"),
        _maze(BRANCHING, 147, BRAIDED),
    ),
    Classic(
        Text("Dijkstra · A*"),
        "solvers",
        ("dijkstra", "astar"),
        _maze("prim", 9, Finish(braid=1, start="middle")),
    ),
    Classic(
        Text("Greedy · A*"), "solvers", ("greedy", "astar"), _maze(BRANCHING, 73, Finish(braid=0.6))
    ),
    Classic(
        Text("Four picks, consulted when stuck"),
        "generators",
        tuple(f"exploration:pick={pick}" for pick in _PICKS),
    ),
    Classic(
        Text("Four picks, consulted at every step"),
        "generators",
        tuple(f"exploration:pick={pick},consult=every-step" for pick in _PICKS),
    ),
)


class RaceControls(QWidget):
    classic_chosen = Signal(object)
    recipe_changed = Signal()

    def __init__(self, add_pane: Callable[[], None], make_maze: Callable[[], object]) -> None:
        super().__init__()
        self._seed_is_used, self._finish = False, Finish()
        menu, classics = QMenu(self), QPushButton()
        self.classics = [caption(QAction(menu), classic.name) for classic in CLASSICS]
        classic_of = dict(zip(self.classics, CLASSICS, strict=True))
        menu.addActions(self.classics)
        menu.triggered.connect(lambda action: self.classic_chosen.emit(classic_of[action]))
        caption(classics, Text("Classic races"), Text("Set up a classic comparison")).setMenu(menu)
        kinds = {"solvers": Text("Solvers"), "generators": Text("Generators")}
        self.kind = Chooser(Text("What to compare"), kinds)
        self.add = icon_button("plus", Text("Add a pane"), add_pane)
        self.cells, self.seed = ShapeField(24, 18), SeedField()
        for field in self.cells, self.seed:
            field.changed.connect(self._field_changed)
        tip = Text("Race on a new maze of this size, with loops and islands")
        self.new_maze = button(Text("New maze with loops"), tip, make_maze, primary=True)
        self.fields = boxed(row(label(Text("Cells")), self.cells, label(Text("Seed")), self.seed))
        self.size_text = label(style="muted")
        self._size: Text | None = None
        right = self.size_text, self.fields, self.new_maze
        self.setLayout(row(classics, self.kind, self.add, STRETCH, *right, margin=7))
        self.refresh_look()

    def refresh_look(self) -> None:
        self.seed.setFixedWidth(self.fontMetrics().horizontalAdvance("0000000") + 62)
        self.size_text.setText(tr(self._size) if self._size else "")

    def describe(self, document: Document) -> None:
        """Show the recipe of the maze that solvers race on or, if it has none, only its size."""
        is_solving, recipe = self.registry is SOLVERS, document.origin.recipe
        self._size = document.drawn.shape.size_text if is_solving and not recipe else None
        if is_solving and recipe:
            self.show_recipe(recipe)
            self._seed_is_used = True
        self.fields.setHidden(self._size is not None)
        self.new_maze.setVisible(is_solving)
        self.refresh_look()

    @property
    def registry(self) -> Registry:
        return REGISTRIES[self.kind.key]

    def show_kind(self, kind: str) -> None:
        self._finish = Finish()
        with QSignalBlocker(self.kind):
            self.kind.choose(kind)

    def recipe(self, generator: Choice) -> Recipe:
        return self.cells.recipe(generator, self.seed.value, self._finish)

    def show_recipe(self, recipe: Recipe) -> None:
        self._finish = recipe.finish
        with QSignalBlocker(self):
            self.cells.show_recipe(recipe)
            self.seed.box.setValue(recipe.seed)

    def next_braided_recipe(self) -> Recipe:
        """The recipe of a new braided maze, with the seed just typed or else a new one."""
        if self._seed_is_used:
            self.seed.roll()
        self._seed_is_used = True
        return replace(self.recipe(GENERATORS.choose(BRANCHING)), finish=BRAIDED)

    def _field_changed(self) -> None:
        self._seed_is_used = False
        self.recipe_changed.emit()
