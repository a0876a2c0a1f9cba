"""A text beside the maze that it would become, for the user to settle what its rules do not."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QStackedWidget, QWidget

from app.canvas.view import MazeView
from app.files.importing.file_view import FileView
from app.files.importing.preview_dialog import EndPicker, PreviewDialog
from app.files.importing.symbol_list import SymbolList
from app.widgets.captions import caption
from app.widgets.controls import STRETCH, boxed, column, label, row, scrolling
from app.widgets.forms import spin_box
from app.widgets.translation import tr
from app.widgets.worker import Worker, as_job
from core.formats import LoadedMaze
from core.formats.lines import COST_SYMBOLS
from core.formats.reader_types import Meaning
from core.formats.text_guess import TextGuess, sentences
from core.formats.text_reader import TextQuestion, guess_again
from core.maze import Maze, Tile
from core.text import Text

PATIENCE_SECONDS = 0.1  # a small file is read again with no flicker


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
        self._worker.start(as_job(partial(guess_again, self._lines, self._answers)), self._show)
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
            self.problem.setText(tr(self._guess.problem or ""))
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
