"""The preview of a text: the user says which lines are the maze, and what each symbol means."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QSignalBlocker,
    Qt,
    Signal,
)
from PySide6.QtGui import QFontDatabase, QMouseEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QGridLayout,
    QHeaderView,
    QLabel,
    QSpinBox,
    QStackedWidget,
    QTableView,
    QWidget,
)

from app.canvas.tile_description import TILE_NAMES
from app.canvas.view import MazeView
from app.files.importing.preview_dialog import EndPicker, PreviewDialog
from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.controls import STRETCH, Chooser, boxed, column, label, resized, row, scrolling
from app.widgets.forms import spin_box
from app.widgets.palette import mix
from app.widgets.translation import number, tr
from app.widgets.worker import Worker, as_job
from core.formats import Cost, LoadedMaze
from core.formats.lines import COST_SYMBOLS, FileLine, shown
from core.formats.reader_types import Meaning
from core.formats.text_guess import SymbolUse, TextGuess, sentences
from core.formats.text_reader import TextQuestion, best_guess
from core.maze import MAX_COST, Maze, Tile
from core.text import Text

PATIENCE_SECONDS = 0.1  # a small file is read again with no flicker

SHOWN_COLUMNS = 400  # enough to recognise a line by, and quick to lay out

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()

_COST = "COST"  # beside the names of the kinds of tile


class TextPreview(PreviewDialog):
    def __init__(self, parent: QWidget, name: str, question: TextQuestion) -> None:
        lines, guess = question.lines, question.guess
        file, symbols, view, ends = FileView(lines), SymbolList(), MazeView(), EndPicker()
        first = spin_box(Text("The first line of the maze"), 1, len(lines), 1)
        last = spin_box(Text("The last line of the maze"), 1, len(lines), 1)
        problem, stack = label(wrap=True), QStackedWidget()
        problem.setAlignment(Qt.AlignmentFlag.AlignCenter)
        problem.setMargin(16)
        stack.addWidget(view)
        stack.addWidget(problem)
        span = row(label(Text("The maze is on lines")), first, label(Text("to")), last, STRETCH)
        costs = caption(
            QCheckBox(), Text("Numbers are costs"), Text("Each number is floor with that cost")
        )
        side = scrolling(symbols)
        body = row(boxed(column(file, span, costs, side)), boxed(column(stack, ends)), spacing=14)
        body.setStretch(0, 4)
        body.setStretch(1, 5)
        super().__init__(parent, name, _reason(guess), body)

        self.file, self.symbols, self.view, self.ends = file, symbols, view, ends
        self.first, self.last, self.problem, self.costs = first, last, problem, costs
        self._lines, self._answers, self._guess = lines, guess.answers, guess
        self._stack, self._side, self._worker = stack, side, Worker(self)
        self._is_accepted = False
        view.viewport().setCursor(Qt.CursorShape.CrossCursor)
        view.clicked.connect(self._click)
        ends.changed.connect(self._show_maze)
        symbols.chosen.connect(self._set_meaning)
        costs.clicked.connect(self._set_costs)
        file.span_dragged.connect(self._set_span)
        first.valueChanged.connect(lambda line: self._set_span(line, max(line, last.value())))
        last.valueChanged.connect(lambda line: self._set_span(min(line, first.value()), line))
        self.finished.connect(self._worker.cancel)
        self._show(guess)
        file.scrollTo(
            file.model().index(max(first.value() - 3, 0), 0), file.ScrollHint.PositionAtTop
        )
        self.open_button.setFocus()

    def load(self) -> LoadedMaze:
        """Run the dialog, and return its maze. Raises `Abandoned` on Cancel."""
        self.ask()
        loaded = self._guess.loaded
        assert loaded is not None
        maze = self.ends.applied_to(loaded.maze)
        if maze is loaded.maze:
            return loaded
        return LoadedMaze(maze)  # the notes may speak of ends that have been moved

    def accept(self) -> None:
        """Close with the maze, once the last change has been read."""
        self._is_accepted = self._worker.busy
        if self._guess.loaded and not self._worker.busy:
            super().accept()

    def _set_meaning(self, character: str, kind: Meaning) -> None:
        given = self._answers.symbols.items()
        kept = {symbol: old for symbol, old in given if not (old is kind is Tile.START)}
        costs = self._guess.costs_are_guess or self._answers.costs  # the other numbers stay costs
        self._answers = replace(self._answers, symbols={**kept, character: kind}, costs=costs)
        if kind in (Tile.START, Tile.EXIT):
            self.ends.forget()
        self._read_again()

    def _set_costs(self, are_costs: bool) -> None:
        self._answers = replace(self._answers, costs=are_costs)
        self._read_again()

    def _set_span(self, first: int, last: int) -> None:
        self._answers = replace(self._answers, lines=(first, last))
        self.ends.forget()
        self._read_again()

    def _read_again(self) -> None:
        self.say(tr("Reading…"), can_open=True)
        self._is_accepted = False
        self._worker.start(as_job(partial(best_guess, self._lines, self._answers)), self._show)
        self._worker.hurry(PATIENCE_SECONDS)

    def _show(self, guess: TextGuess) -> None:
        self._guess = guess
        span = self._answers.lines or guess.span or (1, len(self._lines))
        self.file.show_span(*span)
        for box, line in zip((self.first, self.last), span, strict=True):
            with QSignalBlocker(box):
                box.setValue(line)
        if guess.symbols or guess.loaded:  # or else the last answer could not be taken back
            self.symbols.show_symbols(guess.symbols)
        self.costs.setChecked(bool(self._answers.costs or guess.costs_are_guess))
        has_numbers = any(each.character in COST_SYMBOLS for each in guess.symbols)
        self.costs.setVisible(has_numbers or not guess.loaded or self.costs.isChecked())
        self._side.setVisible(bool(self.symbols.meanings))
        self._side.setFixedHeight(min(self.symbols.sizeHint().height(), 2 * self.height() // 5))
        self._show_maze()
        if self._is_accepted:
            self.accept()

    def _show_maze(self) -> None:
        loaded = self._guess.loaded
        self._stack.setCurrentWidget(self.view if loaded else self.problem)
        self.ends.setEnabled(bool(loaded))
        if loaded:
            maze = self.ends.applied_to(loaded.maze)
            self.view.show_subject(maze)
            self.say(tr(_summary(maze)), can_open=True)
        else:
            self.problem.setText(tr(self._guess.error.text if self._guess.error else ""))
            self.say(tr("Choose other lines or other meanings, or mend the file."), can_open=False)

    def _click(self, tile: int) -> None:
        maze = self.view.picture.maze
        if maze.tiles[tile] != Tile.WALL:
            self.ends.place(maze.position(tile))


def _reason(guess: TextGuess) -> Text:
    if not guess.loaded:
        return sentences([*guess.doubts, Text("This file is no maze as it stands.")])
    if not guess.doubts:
        return Text("This is how the file reads. Change what you wish, then open it.")
    return sentences([*guess.doubts, Text("Here is the best guess: correct it, or open it.")])


def _summary(maze: Maze) -> Text:
    size = maze.shape.size_text
    if maze.start is None and not len(maze.exits):
        return Text("{size}, with no start and no exit. Click them here, or later.", size=size)
    if maze.start is None:
        return Text("{size}, with no start. Click it here, or later.", size=size)
    if not len(maze.exits):
        return Text("{size}, with no exit. Click it here, or later.", size=size)
    return size


class _LineModel(QAbstractListModel):
    """A file's lines. Only those in sight are asked for, so a long file shows at once."""

    def __init__(self, lines: list[FileLine]) -> None:
        super().__init__()
        self._lines = lines

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._lines)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        line = self._lines[index.row()]
        text = line.original or line.text
        return text[:SHOWN_COLUMNS].expandtabs(4) + "…" * (len(text) > SHOWN_COLUMNS)


class FileView(QTableView):
    span_dragged = Signal(int, int)  # the first and the last line, from 1

    def __init__(self, lines: list[FileLine]) -> None:
        super().__init__()
        self._lines, self._span = _LineModel(lines), (1, 0)
        self.setModel(self._lines)
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setStyleHint(font.StyleHint.Monospace)
        font.setPointSizeF(self.font().pointSizeF())
        self.setFont(font)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keyboard has the two boxes below
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setSelectionMode(QTableView.SelectionMode.ContiguousSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        numbers, heading = self.verticalHeader(), self.horizontalHeader()
        numbers.setMinimumSectionSize(1)
        numbers.setDefaultSectionSize(self.fontMetrics().height())
        numbers.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        numbers.setSectionsClickable(False)
        numbers.setDefaultAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        longest = max(lines, key=lambda line: len(line.text))
        shown = self._lines.data(self._lines.index(longest.number - 1))
        heading.setMinimumSectionSize(self.fontMetrics().horizontalAdvance(shown + "MM"))
        heading.setStretchLastSection(True)
        heading.hide()
        colours = theme.current()
        self.setStyleSheet(
            f"QTableView {{ color: {colours.muted}; selection-color: {colours.text};"
            f" selection-background-color: {mix(colours.field, colours.accent, 0.16).name()}; }}"
            f"QHeaderView::section {{ color: {colours.muted}; background: {colours.panel};"
            " border: none; padding: 0 4px; }"
        )
        caption(self, tip=Text("The file. Drag over the lines that are the maze."))

    def show_span(self, first: int, last: int) -> None:
        self._span = first, last
        span = QItemSelection(self._lines.index(first - 1), self._lines.index(last - 1))
        self.selectionModel().select(span, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        rows = [index.row() for index in self.selectedIndexes()]
        if len(rows) > 1:
            self.span_dragged.emit(min(rows) + 1, max(rows) + 1)
        else:  # a mere click chooses nothing
            self.show_span(*self._span)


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
