"""A few of the places that a question could mean, as boxes to click."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent, QPainter

from app.inspector.panel import ROW, Panel
from app.widgets.translation import tr
from core.place_names import place
from core.practice.questions import QuizQuestion
from core.text import Text

PER_ROW, TALL_ROW = 3, 2.3


class AnswerBoxes(Panel):
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__(Text("Some of the places that it could take. Click here or on the maze."))
        self._labels: dict[int, tuple[str, Text | str]] = {}
        self._chosen_tile: int | None = None
        self._row, self._per_row = ROW, PER_ROW

    def show_question(self, question: QuizQuestion, chosen_tile: int | None) -> None:
        self._labels = {
            each: (place(question.maze, each), question.clue(each)) for each in question.listed
        }
        self._chosen_tile = chosen_tile
        self._row = TALL_ROW if any(clue for _, clue in self._labels.values()) else ROW
        # A lone box is not worth a second row, which would push the compass out of sight.
        self._per_row = PER_ROW + (len(self._labels) == PER_ROW + 1)
        self.setFixedHeight(round(-(-len(self._labels) // self._per_row) * self._row * self.line))
        self.update()

    def draw(self, painter: QPainter) -> None:
        for rank, (tile, (name, clue)) in enumerate(self._labels.items()):
            box = self.cell(rank, self._per_row, 0, self._row)
            tint = self.colours.line if tile == self._chosen_tile else None
            note = tr(clue) if clue else ""
            self.draw_box(painter, box, name, tile, strong=bool(tint), tint=tint, footnote=note)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (tile := self.tile_at(event.position())) is not None:
            self.chosen.emit(tile)
