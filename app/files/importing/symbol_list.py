"""Each symbol of a text, with its count and a choice of its meaning."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QSpinBox, QWidget

from app.canvas.tile_description import TILE_NAMES
from app.widgets.controls import Chooser, label, resized
from app.widgets.forms import spin_box
from app.widgets.translation import number, tr
from core.formats import Cost
from core.formats.lines import COST_SYMBOLS, shown
from core.formats.text_guess import SymbolUse
from core.maze import MAX_COST, Tile
from core.text import Text

_COST = "COST"  # beside the names of the kinds of tile


class SymbolList(QWidget):
    chosen = Signal(str, object)  # a symbol, and its Meaning

    def __init__(self) -> None:
        super().__init__()
        self.meanings: dict[str, Chooser] = {}
        self.costs: dict[str, QSpinBox] = {}
        self._labels: dict[str, tuple[QLabel, QLabel, QLabel]] = {}
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(10)
        for at, title in enumerate((Text("Symbol"), Text("Count"), Text("Meaning"))):
            self._grid.addWidget(label(title, "heading"), 0, at)
        self._grid.setColumnStretch(4, 1)
        self._grid.setContentsMargins(0, 6, 0, 0)
        self.setLayout(self._grid)

    def show_symbols(self, symbols: list[SymbolUse]) -> None:
        """Show these symbols. A row keeps its place and the focus while its symbol is there."""
        present = {symbol.character for symbol in symbols}
        for symbol in symbols:
            if symbol.character not in self.meanings:
                self._add_row(symbol.character)
            _, count, guessed = self._labels[symbol.character]
            count.setText(number(symbol.uses))
            guessed.setText(tr("a guess") if symbol.is_guess else "")
            meaning, cost = symbol.meaning, self.costs[symbol.character]
            self.meanings[symbol.character].choose(
                _COST if isinstance(meaning, Cost) else meaning.name
            )
            if isinstance(meaning, Cost):
                with QSignalBlocker(cost):
                    cost.setValue(meaning.value)
        for character, chooser in self.meanings.items():
            for widget in chooser, *self._labels[character]:
                widget.setVisible(character in present)
            self.costs[character].setVisible(character in present and chooser.key == _COST)

    def _add_row(self, character: str) -> None:
        name, count, guessed = labels = label(), label(style="muted"), label(style="muted")
        name.setText(tr("space") if character == " " else shown(character))
        name.setFont(self.font() if character == " " else resized(self.font(), 1.2, bold=True))
        name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        count.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        kinds = {kind.name: text for kind, text in TILE_NAMES.items()} | {
            _COST: Text("floor with a cost")
        }
        meaning = Chooser(Text("What this symbol means"), kinds)
        meaning.setAccessibleName(tr("The meaning of {symbol}", symbol=name.text()))
        meaning.activated.connect(partial(self._choose, character))
        cost = spin_box(Text("What it costs to enter"), 0, MAX_COST, COST_SYMBOLS.get(character, 5))
        cost.valueChanged.connect(partial(self._choose, character))
        self.meanings[character], self._labels[character] = meaning, labels
        self.costs[character] = cost
        for at, widget in enumerate((name, count, meaning, cost, guessed)):
            self._grid.addWidget(widget, len(self.meanings), at)

    def _choose(self, character: str, _index: int) -> None:
        key, cost = self.meanings[character].key, self.costs[character].value()
        self.chosen.emit(character, Cost(cost) if key == _COST else Tile[key])
