"""The cells that an algorithm is keeping for later, and the one that it has just picked."""

from PySide6.QtGui import QPainter

from app.inspector.panel import ROW, TITLE, Panel
from app.widgets.translation import number, tr
from core.algorithms import StateView
from core.place_names import place
from core.replay import Playhead
from core.shapes import Unit
from core.steps import Event, Mark
from core.text import Text

PER_ROW, ROWS = 4, 5


class HistoryPanel(Panel):
    lines = 2 * TITLE + 2 * ROW, 2 * TITLE + ROWS * ROW

    def __init__(self) -> None:
        tip = Text("What the algorithm remembers. Hover over an entry to find it on the maze.")
        super().__init__(tip)
        self.entries: list[int] = []
        self._is_queue, self._name = False, Text("history")
        self.size_shown, self._holds_cells = 0, True
        self.picked: int | None = None
        self._names: dict[int, str] = {}

    def inspect(self, playhead: Playhead) -> None:
        self.size_shown = (
            0 if playhead.at_end and playhead.trace.overflowed else playhead.tally.open_size
        )
        self._is_queue = playhead.state_view is StateView.QUEUE
        self._holds_cells = playhead.is_carving or playhead.maze.shape.unit is Unit.CELL
        self._name = Text(playhead.run.choice.algorithm.keeps)
        if self._is_queue:
            steps = playhead.replay.standing(Mark.OPEN, self.size_shown)[: PER_ROW * ROWS]
        else:
            on_path = int(playhead.tally.counts[Event.PATH])  # drawn over a depth-first stack
            count = min(max(self.size_shown - on_path, 0), PER_ROW * ROWS)
            steps = playhead.replay.standing(Mark.OPEN, count)[::-1]
        self.entries = playhead.trace.tiles[steps].tolist()
        picks = playhead.trace.tiles[playhead.replay.latest([Event.PICK], 1)].tolist()
        self.picked = picks[0] if picks and not playhead.at_end else None
        self._names = {tile: place(playhead.maze, tile) for tile in (*self.entries, *picks)}
        self.update()

    def draw(self, painter: QPainter) -> None:
        order = Text("oldest first") if self._is_queue else Text("newest first")
        fields = {
            "name": tr(self._name).capitalize(),
            "order": order,
            "size": number(self.size_shown),
        }
        if self._holds_cells:
            self.draw_title(painter, tr("{name}, {order}. Cells: {size}", **fields))
        else:
            self.draw_title(painter, tr("{name}, {order}. Tiles: {size}", **fields))
        for rank, tile in enumerate(self.entries[: PER_ROW * self.rows_within(2 * TITLE)]):
            box = self.cell(rank, PER_ROW, TITLE * self.line)
            self.draw_box(painter, box, self._names[tile], tile, strong=tile == self.picked)
        if self.picked is not None:
            text = tr("Last picked: {tile}", tile=self._names[self.picked])
            self.draw_title(painter, text, self.height() - TITLE * self.line)
