"""The cells that an algorithm is keeping for later, and the one that it has just picked."""

from PySide6.QtGui import QPainter

from app.pages.inspector.counters import amber_name
from app.pages.inspector.panel import ROW, TITLE, Panel
from app.widgets.translation import number, tr
from core.algorithms import StateView
from core.maze import place
from core.replay import Playhead
from core.shapes import Unit
from core.steps import Event, Mark
from core.text import Text

PER_ROW, ROWS = 4, 5


def waiting_tiles(playhead: Playhead, most: int) -> list[int]:
    """List the first entries of a queue, oldest first, or of a history or stack, newest first."""
    size = playhead.tally.open_size
    if playhead.state_view is StateView.QUEUE:
        steps = playhead.replay.standing(Mark.OPEN, size)[:most]
    else:
        on_path = int(playhead.tally.counts[Event.PATH])  # drawn over a depth-first stack
        steps = playhead.replay.standing(Mark.OPEN, min(max(size - on_path, 0), most))[::-1]
    tiles: list[int] = playhead.trace.tiles[steps].tolist()
    return tiles


def history_title(playhead: Playhead, size: int) -> str:
    is_queue = playhead.state_view is StateView.QUEUE
    fields = {
        "name": amber_name(playhead),
        "order": Text("oldest first") if is_queue else Text("newest first"),
        "size": number(size),
    }
    if playhead.is_carving or playhead.maze.shape.unit is Unit.CELL:
        return tr("{name}, {order}. Cells: {size}", **fields)
    return tr("{name}, {order}. Tiles: {size}", **fields)


class HistoryPanel(Panel):
    lines = 2 * TITLE + 2 * ROW, 2 * TITLE + ROWS * ROW

    def __init__(self) -> None:
        tip = Text("What the algorithm remembers. Hover over an entry to find it on the maze.")
        super().__init__(tip)
        self.entries: list[int] = []
        self.size_shown, self._title = 0, ""
        self.picked: int | None = None
        self._names: dict[int, str] = {}

    def inspect(self, playhead: Playhead) -> None:
        is_unrecorded = playhead.at_end and playhead.trace.overflowed
        self.size_shown = 0 if is_unrecorded else playhead.tally.open_size
        self.entries = waiting_tiles(playhead, PER_ROW * ROWS) if self.size_shown else []
        self._title = history_title(playhead, self.size_shown)
        picks = playhead.trace.tiles[playhead.replay.latest([Event.PICK], 1)].tolist()
        self.picked = picks[0] if picks and not playhead.at_end else None
        self._names = {tile: place(playhead.maze, tile) for tile in (*self.entries, *picks)}
        self.update()

    def draw(self, painter: QPainter) -> None:
        self.draw_title(painter, self._title)
        for rank, tile in enumerate(self.entries[: PER_ROW * self.rows_within(2 * TITLE)]):
            box = self.cell(rank, PER_ROW, TITLE * self.line)
            self.draw_box(painter, box, self._names[tile], tile, strong=tile == self.picked)
        if self.picked is not None and not self.is_fast:
            text = tr("Last picked: {tile}", tile=self._names[self.picked])
            self.draw_title(painter, text, self.height() - TITLE * self.line)
