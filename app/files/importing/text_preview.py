"""The preview of a text: the user says which lines are the maze, and what each symbol means."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QItemSelection, QSignalBlocker, QStringListModel, Qt, Signal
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
from app.files.importing.preview_dialog import PreviewDialog, with_clicked_ends
from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.controls import STRETCH, Chooser, boxed, column, label, resized, row, scrolling
from app.widgets.forms import spin_box
from app.widgets.palette import mix
from app.widgets.translation import number, tr
from app.widgets.worker import as_job
from core.formats import Cost, LoadedMaze
from core.formats.lines import COST_SYMBOLS, FileLine, shown
from core.formats.reader_types import Meaning
from core.formats.text_guess import SymbolUse, TextGuess, sentences
from core.formats.text_reader import TextQuestion, best_guess
from core.maze import MAX_COST, Maze, Tile
from core.shapes import Position
from core.text import Text

PATIENCE_SECONDS = 0.1  # a small file is read again with no flicker

SHOWN_COLUMNS = 400  # enough to recognise a line by, and quick to lay out

_COST = "COST"  # beside the names of the kinds of tile
_MEANINGS = {kind.name: text for kind, text in TILE_NAMES.items()}
_MEANINGS[_COST] = Text("floor with a cost")


class TextPreview(PreviewDialog):
    def __init__(self, parent: QWidget, name: str, question: TextQuestion) -> None:
        lines, guess = question.lines, question.guess
        super().__init__(parent, name, _reason(guess))
        self._lines, self._answers, self._guess = lines, guess.answers, guess
        self._is_accepted = False

        self.file, self.symbols = FileView(lines), SymbolList()
        self.first = first = spin_box(Text("The first line of the maze"), 1, len(lines), 1)
        self.last = last = spin_box(Text("The last line of the maze"), 1, len(lines), 1)
        span = row(label(Text("The maze is on lines")), first, label(Text("to")), last, STRETCH)
        tip = Text("Each number is floor with that cost")
        self.costs = caption(QCheckBox(), Text("Numbers are costs"), tip)
        self._side = scrolling(self.symbols)
        self.view, self.problem, self._stack = MazeView(), label(wrap=True), QStackedWidget()
        self.view.viewport().setCursor(Qt.CursorShape.CrossCursor)
        self.problem.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.problem.setMargin(16)
        self._stack.addWidget(self.view)
        self._stack.addWidget(self.problem)
        left = boxed(column(self.file, span, self.costs, self._side))
        body = row(left, boxed(column(self._stack, self.ends)), spacing=14)
        body.setStretch(0, 4)
        body.setStretch(1, 5)
        self.set_body(body)

        self.view.clicked.connect(self._click)
        self.ends.changed.connect(self._show_maze)
        self.symbols.chosen.connect(self._set_meaning)
        self.costs.clicked.connect(lambda are_costs: self._answer(costs=are_costs))
        self.file.span_dragged.connect(self._set_span)
        first.valueChanged.connect(lambda line: self._set_span(line, max(line, last.value())))
        last.valueChanged.connect(lambda line: self._set_span(min(line, first.value()), line))
        self._show(guess)
        top = self.file.model().index(max(first.value() - 3, 0), 0)
        self.file.scrollTo(top, QTableView.ScrollHint.PositionAtTop)
        self.open_button.setFocus()

    def accept(self) -> None:
        """Close with the maze, once the last change has been read."""
        self._is_accepted = self.worker.busy
        if self._guess.loaded and not self.worker.busy:
            super().accept()

    def _set_meaning(self, character: str, kind: Meaning) -> None:
        given = self._answers.symbols.items()
        kept = {symbol: old for symbol, old in given if not (old is kind is Tile.START)}
        costs = self._guess.costs_are_guess or self._answers.costs  # the other numbers stay costs
        if kind in (Tile.START, Tile.EXIT):
            self.ends.forget()
        self._answer(symbols={**kept, character: kind}, costs=costs)

    def _set_span(self, first: int, last: int) -> None:
        self.ends.forget()
        self._answer(lines=(first, last))

    def _answer(self, **changes: Any) -> None:
        """Change some of the answers, and read the text again."""
        self._answers = replace(self._answers, **changes)
        self.say(tr("Reading…"), can_open=True)
        self._is_accepted = False
        self.worker.start(as_job(partial(best_guess, self._lines, self._answers)), self._show)
        self.worker.hurry(PATIENCE_SECONDS)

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
            start = _if_floor(loaded.maze, self.ends.start)
            exit_ = _if_floor(loaded.maze, self.ends.exit)
            maze = with_clicked_ends(loaded.maze, start, exit_)
            # Its notes are dropped after a click, since they may speak of the old ends.
            self.loaded = loaded if maze is loaded.maze else LoadedMaze(maze)
            self.view.show_subject(maze)
            self.say(tr(_summary(maze)), can_open=True)
        else:
            self.problem.setText(tr(self._guess.error.text if self._guess.error else ""))
            self.say(tr("Choose other lines or other meanings, or mend the file."), can_open=False)

    def _click(self, tile: int) -> None:
        maze = self.view.picture.maze
        if maze.tiles[tile] != Tile.WALL:
            self.ends.place(maze.position(tile))


def _if_floor(maze: Maze, at: Position | None) -> Position | None:
    return at if at and maze.contains(*at) and maze.tiles[maze.index(*at)] else None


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


class FileView(QTableView):
    span_dragged = Signal(int, int)  # the first and the last line, from 1

    def __init__(self, lines: list[FileLine]) -> None:
        super().__init__()
        written = (line.original or line.text for line in lines)
        texts = [t[:SHOWN_COLUMNS].expandtabs(4) + "…" * (len(t) > SHOWN_COLUMNS) for t in written]
        self._lines, self._span = QStringListModel(texts), (1, 0)
        self.setModel(self._lines)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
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
        longest = max(texts, key=len)
        heading.setMinimumSectionSize(self.fontMetrics().horizontalAdvance(longest + "MM"))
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
        selection = self.selectionModel()
        selection.select(span, selection.SelectionFlag.ClearAndSelect)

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
            chooser, cost = self.meanings[symbol.character], self.costs[symbol.character]
            if isinstance(symbol.meaning, Cost):
                chooser.choose(_COST)
                with QSignalBlocker(cost):
                    cost.setValue(symbol.meaning.value)
            else:
                chooser.choose(symbol.meaning.name)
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
        meaning = Chooser(Text("What this symbol means"), _MEANINGS)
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
