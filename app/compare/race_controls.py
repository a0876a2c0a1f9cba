"""The bar above a race: what to compare, and on which maze."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from app.widgets.controls import STRETCH, Chooser, button, icon_button, label, row
from app.widgets.forms import SeedField, SizeField
from core.algorithms import Choice
from core.catalogue import GENERATORS, SOLVERS, Shelf
from core.generators.finishing import Finish
from core.runs import Recipe
from core.text import Text

SHELVES = {"solvers": SOLVERS, "generators": GENERATORS}
PICKS = "last", "random", "last-or-random", "last-n"
CLASSICS = (
    (Text("Follower · Pledge · A*"), "solvers", ("wall-follower", "pledge", "astar")),
    (Text("Dijkstra · A*"), "solvers", ("dijkstra", "astar")),
    (
        Text("Four picks"),
        "generators",
        tuple(f"exploration:pick={pick},consult=every-step" for pick in PICKS),
    ),
)
# From a corner, the wall follower and Pledge would both just go along the outer wall.
BRAIDED = Finish(braid=0.4, start="middle")


class RaceControls(QWidget):
    race_chosen = Signal(str, object)  # a key of SHELVES, and the spellings of its algorithms
    pane_wanted = Signal()
    maze_wanted = Signal()
    recipe_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._seed_is_used = False
        tip = Text("Set up this classic comparison")
        self.classics = [
            button(name, tip, partial(self.race_chosen.emit, kind, spellings))
            for name, kind, spellings in CLASSICS
        ]
        kinds = {"solvers": Text("Solvers"), "generators": Text("Generators")}
        self.kind = Chooser(Text("What to compare"), kinds)
        self.kind.currentIndexChanged.connect(self._kind_chosen)
        self.add = icon_button("plus", Text("Add a pane"), self.pane_wanted.emit)
        self.cells, self.seed = SizeField(24, 18), SeedField()
        self.seed.setFixedWidth(115)
        for field in self.cells, self.seed:
            field.changed.connect(self._field_changed)
        self.new_maze = button(
            Text("New braided maze"),
            Text("Race on a new maze of this size, with loops and islands"),
            self.maze_wanted.emit,
            primary=True,
        )
        left = (*self.classics, self.kind, self.add)
        right = label(Text("Cells")), self.cells, label(Text("Seed")), self.seed, self.new_maze
        self.setLayout(row(*left, STRETCH, *right, margin=7))

    @property
    def shelf(self) -> Shelf:
        return SHELVES[self.kind.key]

    def recipe(self, generator: Choice) -> Recipe:
        return Recipe(generator, *self.cells.value, self.seed.value)

    def next_braided_recipe(self) -> Recipe:
        """A seed that was just typed is used once. After that, each maze gets a new one."""
        if self._seed_is_used:
            self.seed.roll()
        self._seed_is_used = True
        generator = GENERATORS.choose("exploration:pick=last-or-random")
        return Recipe(generator, *self.cells.value, self.seed.value, BRAIDED)

    def _kind_chosen(self) -> None:
        self.race_chosen.emit(self.kind.key, self.shelf.names[:3])

    def _field_changed(self) -> None:
        self._seed_is_used = False
        self.recipe_changed.emit()
