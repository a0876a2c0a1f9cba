"""The choice of an algorithm, with its options."""

from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from app.widgets.controls import Chooser, column
from app.widgets.forms import OptionsForm
from core.algorithms import Algorithm, Choice
from core.catalogue import Registry
from core.errors import LabyrintheError
from core.shapes import Need
from core.text import Text


class AlgorithmForm(QWidget):
    """An algorithm of one registry, with its options. Any other that it is shown joins its list."""

    changed = Signal()

    def __init__(self, registry: Registry) -> None:
        super().__init__()
        self._registry = registry
        self._algorithms = {each.name: each for each in registry}
        self._offers = frozenset(Need)
        self.chooser = Chooser(Text("The algorithm"), self._titles)
        # A long command must not widen the form.
        policy = Chooser.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        self.chooser.setSizeAdjustPolicy(policy)
        self.chooser.setMinimumContentsLength(16)
        self.options = OptionsForm(self._algorithms[self.chooser.key].options)
        self.setLayout(column(self.chooser, self.options, spacing=5))
        self.chooser.currentIndexChanged.connect(self._algorithm_chosen)
        self.options.changed.connect(self.changed)

    @property
    def choice(self) -> Choice:
        return Choice(self._algorithms[self.chooser.key], self.options.values)

    @property
    def is_built_in(self) -> bool:
        return self.chooser.key in self._registry.names

    def read_built_in(self, spelling: str) -> Choice:
        """Read the spelling of a built-in algorithm. A program's raises a `LabyrintheError`."""
        self._registry[spelling.partition(":")[0]]
        return self._registry.choose(spelling)

    def show_choice(self, choice: Choice) -> None:
        """Fill in the form without emitting `changed`, which is for the user's own edits."""
        self._offer(choice.algorithm)
        with QSignalBlocker(self.chooser):
            self.chooser.choose(choice.algorithm.name)
        self.options.offer(choice.algorithm.options, choice.values)

    def offer_programs(self, programs: Sequence[Choice]) -> None:
        """Add to the list those programs that are of this form's kind."""
        for program in programs:
            with suppress(LabyrintheError):
                self._offer(self._registry.choose(str(program)).algorithm)

    def _offer(self, algorithm: Algorithm) -> None:
        if self._algorithms.get(algorithm.name) is not algorithm:
            self._algorithms[algorithm.name], chosen = algorithm, self.chooser.key
            with QSignalBlocker(self.chooser):
                self.chooser.offer(self._titles)
                self.chooser.choose(chosen)
            self.refresh_look()

    def limit_to(self, offers: frozenset[Need]) -> None:
        """Grey the algorithms that need more than this, each with its reason."""
        if offers != self._offers:
            self._offers = offers
            self.refresh_look()

    def refresh_look(self) -> None:
        for name, algorithm in self._algorithms.items():
            self.chooser.set_unavailable(name, algorithm.lack(self._offers))

    @property
    def _titles(self) -> dict[str, Text]:
        return {name: each.title_text for name, each in self._algorithms.items()}

    def _algorithm_chosen(self) -> None:
        self.options.offer(self._algorithms[self.chooser.key].options, {})
        self.changed.emit()
