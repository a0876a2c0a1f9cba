"""The form that chooses a study's algorithms, sizes and seeds."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import product

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from app.widgets.captions import caption
from app.widgets.controls import STRETCH, boxed, column, filling, icon_button, label, row
from app.widgets.dialogs import ask, attempt
from app.widgets.forms import AlgorithmForm, FinishForm, MovesChooser, form_layout, spin_box
from app.widgets.shape_field import ShapeButton
from app.widgets.translation import title_of, tr
from core.algorithms import Choice
from core.catalogue import GENERATORS, SOLVERS, Registry
from core.errors import LabyrintheError, SizeError
from core.generators.finishing import Finish
from core.shapes import MoveRule, Need, Square, Unit
from core.study import MAX_MAZES, Study
from core.text import Text

_SPELLING = Qt.ItemDataRole.UserRole


class Checklist(QWidget):
    """A list to tick: every algorithm of a registry, and any variants that the user adds."""

    def __init__(self, registry: Registry, title: Text) -> None:
        super().__init__()
        self._registry, self._offers = registry, frozenset(Need)
        self._choices: dict[str, Choice] = {}  # read once: a program's file may go away
        self._programs: list[str] = []
        self.list = caption(QListWidget(), tip=Text("Tick the algorithms to study"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        tip = Text("Add an algorithm with other options")
        self.add = icon_button("plus", tip, self._add_variant, size=16)
        heading = row(label(title, "heading"), STRETCH, self.add)
        self.setLayout(column(heading, self.list, spacing=0))
        filling(self, 110)
        self.tick(())

    @property
    def _items(self) -> list[QListWidgetItem]:
        return [self.list.item(line) for line in range(self.list.count())]

    @property
    def ticked(self) -> list[str]:
        """The algorithms to study. One that is greyed keeps its tick, but is left out."""
        enabled = Qt.ItemFlag.ItemIsEnabled
        return [each.data(_SPELLING) for each in self._ticked_items if each.flags() & enabled]

    @property
    def _ticked_items(self) -> list[QListWidgetItem]:
        return [each for each in self._items if each.checkState() is Qt.CheckState.Checked]

    def offer_programs(self, programs: Sequence[Choice]) -> None:
        """Add the user's programs at the top, unticked, if they are of this list's kind."""
        listed = [item.data(_SPELLING) for item in self._items]
        for program in programs:
            with suppress(LabyrintheError):
                if (spelling := str(self._registry.choose(str(program)))) not in listed:
                    self._programs.append(spelling)
                    self._add(spelling, is_ticked=False)
                    self.list.insertItem(0, self.list.takeItem(self.list.count() - 1))
        self.refresh_look()

    def _add(self, spelling: str, *, is_ticked: bool) -> None:
        item = QListWidgetItem(self.list)
        item.setData(_SPELLING, spelling)
        if spelling not in self._choices:
            self._choices[spelling] = self._registry.choose(spelling)
        item.setCheckState(Qt.CheckState.Checked if is_ticked else Qt.CheckState.Unchecked)

    def limit_to(self, offers: frozenset[Need]) -> None:
        """Grey the algorithms that need more than the maze offers."""
        self._offers = offers
        self.refresh_look()

    def tick(self, spellings: Sequence[str]) -> None:
        """Tick just these, at the top of the list."""
        chosen = [str(self._registry.choose(each)) for each in spellings]
        self.list.clear()
        for spelling in dict.fromkeys((*chosen, *self._programs, *self._registry.names)):
            self._add(spelling, is_ticked=spelling in chosen)
        self.refresh_look()

    def refresh_look(self) -> None:
        for item in self._items:
            choice, enabled = self._choices[item.data(_SPELLING)], Qt.ItemFlag.ItemIsEnabled
            lack = choice.algorithm.lack(self._offers)
            item.setText(title_of(choice))
            item.setToolTip(tr(lack) if lack else item.text())
            item.setFlags(item.flags() & ~enabled if lack else item.flags() | enabled)

    def _add_variant(self) -> None:
        form = AlgorithmForm(self._registry)
        if attempt(self, lambda: ask(self, Text("Add an algorithm"), column(form, STRETCH))):
            self.tick([*(each.data(_SPELLING) for each in self._ticked_items), str(form.choice)])


class StudyForm(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.generators = Checklist(GENERATORS, Text("GENERATORS"))
        self.solvers = Checklist(SOLVERS, Text("SOLVERS"))
        self.generators.tick(["exploration", "prim", "kruskal"])
        self.solvers.tick(["astar", "wall-follower"])
        tip = Text("Sizes in cells, such as 10, 20, 40x30. For round mazes, their rings")
        self.sizes = caption(QLineEdit("10, 20, 40"), tip=tip)
        self.seeds = spin_box(Text("How many mazes of each kind and size"), 1, MAX_MAZES, 30)
        self.finishing = FinishForm()
        self.shape = ShapeButton()
        self.shape.changed.connect(self._grey_what_cannot_run)
        self.moves = MovesChooser()
        self.moves.currentIndexChanged.connect(self._grey_what_cannot_run)
        sizes = boxed(row(self.sizes, self.shape, spacing=2))
        form = form_layout(
            (Text("Sizes"), sizes), (Text("Seeds"), self.seeds), (Text("Moves"), self.moves)
        )
        self.setLayout(column(self.generators, self.solvers, form, self.finishing, spacing=5))
        self._grey_what_cannot_run()

    def study(self, block_walls: bool) -> Study:
        """Build the study that the form describes."""
        sizes = []
        for word in re.findall(r"[^\s,;]+", re.sub(r"\s*[xX×]\s*", "x", self.sizes.text())):
            if not (match := re.fullmatch(r"(\d{1,9})(?:x(\d{1,9}))?", word)):
                raise SizeError("'{text}' is not a size such as 30x20.", text=word)
            sizes.append((int(match[1]), int(match[2] or match[1])))
        self.seeds.interpretText()
        finish = self.finishing.finish
        chosen = self.generators.ticked, self.solvers.ticked
        units = {GENERATORS.choose(each).algorithm.unit for each in self.generators.ticked}
        # One plot cannot mix cells and tiles, so a generator that digs tiles decides for all.
        cells = not block_walls and Unit.TILE not in units and self._rule is MoveRule.FOUR
        sizes, seeds = list(dict.fromkeys(sizes)), range(self.seeds.value())
        shape, outline = self.shape.shape, self.shape.outline
        return Study(*chosen, sizes, seeds, finish, cells, shape, outline, self._rule)

    @property
    def _rule(self) -> MoveRule:
        return self.moves.rule if self.moves.isEnabled() else MoveRule.FOUR

    def offer_programs(self, programs: Sequence[Choice]) -> None:
        for checklist in self.generators, self.solvers:
            checklist.offer_programs(programs)

    def _grey_what_cannot_run(self) -> None:
        self.moves.setEnabled(self.shape.shape == Square.name)
        self.generators.limit_to(self.shape.offers)
        moves = [Need.EIGHT_MOVES] * (self._rule is MoveRule.EIGHT)
        moves += [Need.FOUR_MOVES] * (self._rule is MoveRule.FOUR)
        # Whether the costs suit a solver is only known once the special tiles are read.
        costs = Need.EVEN_COSTS, Need.COSTS_ABOVE_ZERO
        self.solvers.limit_to(self.shape.offers.union(moves, costs))

    def set_up_exploration_table(self) -> None:
        """Fill in the form to compare every pick and consult option of Exploration."""
        pick, _, consult = GENERATORS["exploration"].options
        pairs = product(consult.choices, pick.choices)
        self.generators.tick([f"exploration:pick={each},consult={when}" for when, each in pairs])
        self.solvers.tick(())
        self.sizes.setText("100")
        self.shape.show_choice(Square.name, None)
        self.moves.choose(MoveRule.FOUR.value)
        self._grey_what_cannot_run()
        self.seeds.setValue(30)
        self.finishing.show_finish(Finish())
