"""Forms built from the catalogue's declarations."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize, Signal
from PySide6.QtWidgets import QDoubleSpinBox, QFormLayout, QLabel, QSizePolicy, QSpinBox, QWidget

from app.widgets.captions import caption
from app.widgets.controls import STRETCH, Chooser, Fold, column, icon_button, label, row
from app.widgets.translation import in_words
from core.algorithms import Algorithm, Choice, Option, Value
from core.catalogue import Registry
from core.errors import LabyrintheError
from core.generators import finishing
from core.runs import SEED
from core.shapes import MoveRule, Need
from core.shapes.square import MAX_CELLS
from core.structures.dice import fresh_seed
from core.text import Text

LABEL_LETTERS = 11

Field = Chooser | QSpinBox | QDoubleSpinBox


def spin_box(tip: Text, lowest: float, highest: float, value: int) -> QSpinBox:
    box = QSpinBox()
    box.setRange(int(lowest), int(highest))
    box.setValue(value)
    box.setKeyboardTracking(False)
    return caption(box, tip=tip)


def form_layout(*rows: tuple[Text, QWidget]) -> QFormLayout:
    form = QFormLayout()
    form.setContentsMargins(0, 0, 0, 0)
    form.setSpacing(5)
    form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for name, field in rows:
        add_row(form, name, field)
    return form


class _RowLabel(QLabel):
    """A field's name. All have the same least width, so that stacked forms line up."""

    def sizeHint(self) -> QSize:
        least = QSize(LABEL_LETTERS * self.fontMetrics().averageCharWidth(), 0)
        return super().sizeHint().expandedTo(least)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


def add_row(form: QFormLayout, name: Text, field: QWidget) -> None:
    form.addRow(caption(_RowLabel(), name), field)


def option_chooser(option: Option) -> Chooser:
    return Chooser(Text(option.help), {word: in_words(word) for word in option.choices})


def _narrow(field: QWidget, width: int) -> None:
    """Let a field be narrower than its longest possible value."""
    field.setMinimumWidth(width)
    field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)


class OptionsForm(QWidget):
    changed = Signal()

    def __init__(self, options: Sequence[Option] = ()) -> None:
        super().__init__()
        self._form = form_layout()
        self.setLayout(self._form)
        self._options: Sequence[Option] = ()
        self.fields: dict[str, Field] = {}
        self._is_folded = False
        self._hidden: set[str] = set()  # the options that are folded away
        self.offer(options, {})

    @property
    def values(self) -> dict[str, Value]:
        return {
            name: field.key if isinstance(field, Chooser) else round(field.value(), 2)
            for name, field in self.fields.items()
        }

    def offer(self, options: Sequence[Option], values: Mapping[str, Value]) -> None:
        values = {each.name: values.get(each.name, each.default) for each in options}
        if (options, values) == (self._options, self.values):
            return
        while self._form.rowCount():
            self._form.removeRow(0)
        self._options = options
        self.fields = {each.name: self._field(each, values[each.name]) for each in options}
        for option in options:
            _narrow(self.fields[option.name], 120)
            add_row(self._form, Text(option.label), self.fields[option.name])
        self.set_folded(self._is_folded)

    def _field(self, option: Option, value: Value) -> Field:
        tip = Text(option.help)
        if option.choices:
            chooser = option_chooser(option)
            chooser.choose(value)
            chooser.currentIndexChanged.connect(self._edited)
            return chooser
        box: QSpinBox | QDoubleSpinBox
        if isinstance(option.default, int):
            box = spin_box(tip, *option.limits, int(value))
        else:
            box = caption(QDoubleSpinBox(), tip=tip)
            box.setRange(*option.limits)
            box.setSingleStep(0.05 if option.limits[1] <= 1 else 0.5)
            box.setValue(float(value))
            box.setKeyboardTracking(False)
        box.valueChanged.connect(self._edited)
        return box

    def _edited(self) -> None:
        self._show_what_matters()
        self.changed.emit()

    def _show_what_matters(self) -> None:
        values = self.values
        for number, option in enumerate(self._options):
            if option.needs or option.is_advanced:
                is_shown = option.matters_with(values) and option.name not in self._hidden
                self._form.setRowVisible(number, is_shown)

    def set_folded(self, is_folded: bool) -> None:
        """Hide or show the advanced options. One that is off its default is never hidden."""
        self._is_folded, values = is_folded, self.values
        foldable = [each for each in self._options if each.is_advanced and is_folded]
        self._hidden = {each.name for each in foldable if values[each.name] == each.default}
        self._show_what_matters()


def more_options(*forms: OptionsForm) -> Fold:
    """Fold these forms' advanced options away, and return the link that shows them."""
    tip = Text("Show the options that are less often used")
    more = Fold(Text("More options"), Text("Fewer options"), tip)

    def show(is_open: bool) -> None:
        for form in forms:
            form.set_folded(not is_open)

    more.toggled.connect(show)
    show(False)
    return more


class FinishForm(QWidget):
    """Edits a `Finish`. Its link unfolds its own options, and those of the other forms given."""

    def __init__(self, *others: OptionsForm) -> None:
        super().__init__()
        self._options = [replace(each, is_advanced=True) for each in finishing.OPTIONS]
        self.form = OptionsForm(self._options)
        self.more = more_options(self.form, *others)
        self.setLayout(column(self.form, row(STRETCH, self.more), spacing=5))

    @property
    def finish(self) -> finishing.Finish:
        values: dict[str, Any] = self.form.values
        return finishing.Finish(**values)

    def show_finish(self, finish: finishing.Finish) -> None:
        self.form.offer(self._options, asdict(finish))


RULE_NAMES = {
    MoveRule.FOUR: Text("4, no diagonals"),
    MoveRule.EIGHT: Text("8, with diagonals"),
    MoveRule.EIGHT_CUT: Text("8, cutting corners"),
}


class MovesChooser(Chooser):
    def __init__(self) -> None:
        rules = {rule.value: name for rule, name in RULE_NAMES.items()}
        super().__init__(Text("Which ways a solver may move"), rules)
        _narrow(self, 100)

    @property
    def rule(self) -> MoveRule:
        return MoveRule(self.key)


class SizeField(QWidget):
    changed = Signal()

    def __init__(self, columns: int, rows: int, highest: int = MAX_CELLS) -> None:
        super().__init__()
        self.columns = spin_box(Text("The width"), 1, highest, columns)
        self.rows = spin_box(Text("The height"), 1, highest, rows)
        times = label()
        times.setText("×")
        self.setLayout(row(self.columns, times, self.rows, spacing=3))
        times.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        for box in self.columns, self.rows:
            box.valueChanged.connect(self.changed)

    @property
    def value(self) -> tuple[int, int]:
        # A shortcut can fire while a number is still being typed.
        self.columns.interpretText()
        self.rows.interpretText()
        return self.columns.value(), self.rows.value()


class SeedField(QWidget):
    """A seed, and dice that draw another."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.box = spin_box(Text(SEED.help), *SEED.limits, fresh_seed())
        _narrow(self.box, 80)
        self.dice = icon_button("dice-5-outline", Text("Draw another seed"), self.roll)
        self.setLayout(row(self.box, self.dice, spacing=2))
        self.box.valueChanged.connect(self.changed)

    @property
    def value(self) -> int:
        self.box.interpretText()
        return self.box.value()

    def roll(self) -> None:
        self.box.setValue(fresh_seed())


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
        """Parse `name:options` for a built-in algorithm. A program raises `LabyrintheError`."""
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
