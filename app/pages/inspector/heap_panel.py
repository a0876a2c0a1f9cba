"""The heap as it really stands: as a tree, and as the Tableau that holds it."""

from time import monotonic

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.pages.inspector.heap_drawing import HeapDrawing, Node
from app.pages.inspector.panel import ROW, TITLE
from app.pages.playback.throttle import single_shot
from app.widgets.translation import number, tr
from core.maze import place
from core.replay import Playhead
from core.replay.heap import PUSHES, HeapEntry
from core.shapes import Unit
from core.text import Text

LEVELS, LEVEL = 4, 2.1
SLOTS = 2**LEVELS - 1
CAPTIONS, TABLEAU = 3 * TITLE + 0.3, TITLE + ROW
# Steps that come quicker than this only light their swaps: to play them would be a flurry.
CALM_SECONDS = 0.45
# A run that appears at its end may be replaced at the pointer's next move, so its heap can wait.
SETTLE_MILLISECONDS = 120


class HeapPanel(HeapDrawing):
    lines = CAPTIONS + (LEVELS - 1) * LEVEL, CAPTIONS + LEVELS * (LEVEL + 0.3) + TABLEAU

    def __init__(self) -> None:
        super().__init__(
            Text("Each box is a place with its priority. Hover over one to find it on the maze.")
        )
        self.entries: list[HeapEntry] = []
        self.size_shown = 0
        self.is_exact = True
        self._is_push, self._unit = False, Unit.CELL
        self._position, self._shown_at = -1, 0.0
        self._pending: Playhead | None = None
        self._timer = single_shot(self, 0, self._read_heap)

    def inspect(self, playhead: Playhead) -> None:
        if playhead.position == self._position:
            return
        is_calm = monotonic() - self._shown_at > CALM_SECONDS
        is_next = playhead.position == self._position + 1
        delay = SETTLE_MILLISECONDS if self._position < 0 and playhead.at_end else 0
        self._position, self._shown_at = playhead.position, monotonic()
        self._pending, self._unit = playhead, playhead.maze.shape.unit
        self._read_heap(delay)
        if is_calm and is_next and self.route:
            self.play_swaps(None if self._is_push else self.size_shown)

    def _read_heap(self, delay: int = 0) -> None:
        """Read the heap. After a long jump it takes a few frames to rebuild, and shows empty."""
        playhead = self._pending
        if playhead is None:
            return
        self.entries, self.size_shown, self.is_exact = [], 0, True
        self.show_heap({})
        if playhead.position and not playhead.heap.advance():
            self._timer.start(delay)
            return
        self._pending = None
        if step := playhead.step:
            heap, self._is_push = playhead.heap, step.event in PUSHES
            self.entries, self.is_exact, route = heap.top(SLOTS), heap.is_exact, heap.route()
            self.size_shown = heap.size if heap.is_exact else playhead.tally.open_size
            entries = dict(enumerate(self.entries)) | {slot: heap.entry(slot) for slot in route}
            nodes = {}
            for slot, (tile, priority) in entries.items():
                value = tr("{number}", number=playhead.run.shown(priority))
                nodes[slot] = Node(value, place(playhead.maze, tile), tile)
            self.show_heap(nodes, route)

    def draw(self, painter: QPainter) -> None:
        size, line = number(self.size_shown) if self._pending is None else "…", self.line
        self.draw_title(painter, tr("Of equal priorities, the newest goes first."), TITLE * line)
        if not self.is_exact:
            self._draw_ranking(painter, size)
            return
        self.draw_title(painter, tr("The heap, lowest on top. Entries: {size}", size=size))
        # Short of room, the Tableau goes first, and then the last level.
        room = self.height() / line - CAPTIONS + 0.05
        has_tableau = room >= LEVELS * LEVEL + TABLEAU
        levels = LEVELS if room >= LEVELS * LEVEL else LEVELS - 1
        height = (room - has_tableau * TABLEAU) * line
        tree = QRectF(0, (2 * TITLE + 0.2) * line, self.width(), height)
        self.draw_tree(painter, tree, levels, 2**levels - 1)
        self.draw_title(painter, self.swaps_in_words(), tree.bottom() + 0.1 * line)
        if has_tableau:
            self.draw_title(painter, tr("Its Tableau, from slot 0"), self.height() - TABLEAU * line)
            self.draw_tableau(painter, self.height() - ROW * line, self._tableau_slots())

    def _tableau_slots(self) -> int:
        """How many slots of the array leave room for their numbers."""
        widest = max((node.value for node in self.nodes.values()), key=len, default="")
        width = self.fontMetrics().horizontalAdvance("0" * max(len(widest), 2)) + self.line / 3
        return min(SLOTS, max(3, int(self.width() / width)))

    def swaps_in_words(self) -> str:
        if not self.route:
            return ""
        fields = {"place": self.nodes[self.route[-1]].place, "slot": number(self.route[-1])}
        if not (count := len(self.route) - 1):
            return tr("{place} is in slot {slot}, with no swap.", **fields)
        if self._is_push:
            return tr("{place} rose to slot {slot}. Swaps: {count}", count=count, **fields)
        return tr("{place} sank to slot {slot}. Swaps: {count}", count=count, **fields)

    def _draw_ranking(self, painter: QPainter, size: str) -> None:
        cells = tr("Open cells, lowest first: {size}", size=size)
        tiles = tr("Open tiles, lowest first: {size}", size=size)
        self.draw_title(painter, cells if self._unit is Unit.CELL else tiles)
        shown = min(2 * self.rows_within(2 * TITLE), SLOTS - 1)
        for rank, node in list(self.nodes.items())[:shown]:
            box = self.cell(rank, 2, 2 * TITLE * self.line)
            self.draw_box(painter, box, f"{node.value}  {node.place}", node.tile, strong=not rank)
