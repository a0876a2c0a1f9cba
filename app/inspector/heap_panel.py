"""The heap as it really stands: as a tree, and as the Tableau that holds it."""

from PySide6.QtCore import QLineF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter

from app.inspector.panel import TITLE_HEIGHT, Panel
from app.widgets import theme
from app.widgets.words import number, tr
from core.naming import place
from core.replay import Playhead
from core.replay.heap import Entry
from core.text import Text

LEVELS, LEVEL_HEIGHT, NODE_HEIGHT, PER_ROW = 4, 29, 20, 8
SLOTS = 2**LEVELS - 1
TABLEAU_TOP = TITLE_HEIGHT + LEVELS * LEVEL_HEIGHT


class HeapPanel(Panel):
    def __init__(self) -> None:
        tip = Text("Each box is the priority of a tile. Hover over one to see its tile.")
        super().__init__(tip, TABLEAU_TOP + TITLE_HEIGHT + 50)
        self.entries: list[Entry] = []
        self.size_shown = 0
        self.is_exact = True
        self._places: list[str] = []
        self._pending: Playhead | None = None
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._read_heap)

    @property
    def is_ready(self) -> bool:
        return self._pending is None

    def inspect(self, playhead: Playhead) -> None:
        self._pending = playhead
        self._read_heap()

    def _read_heap(self) -> None:
        """After a long jump the heap takes a few frames to rebuild, and shows nothing till then."""
        playhead = self._pending
        if playhead is None:
            return
        self.entries, self.size_shown, self.is_exact = [], 0, True
        if playhead.position and not playhead.heap.advance():
            self._timer.start()
        else:
            self._pending = None
            if playhead.position:
                heap = playhead.heap
                self.entries, self.is_exact = heap.top(SLOTS), heap.is_exact
                self.size_shown = heap.size if heap.is_exact else playhead.tally.open_size
                self._places = [place(playhead.maze, entry.tile) for entry in self.entries]
        self.update()

    def draw(self, painter: QPainter) -> None:
        size = number(self.size_shown) if self.is_ready else "…"
        if not self.is_exact:
            self.draw_title(painter, tr("Open set, lowest first. Tiles: {size}", size=size))
            for rank, (entry, where) in enumerate(
                zip(self.entries[:14], self._places, strict=False)
            ):
                box = self.cell(rank, 2, TITLE_HEIGHT + 2)
                self.draw_box(painter, box, f"{entry.priority}  {where}", entry.tile, not rank)
            return

        self.draw_title(painter, tr("The heap, lowest on top. Entries: {size}", size=size))
        colours = theme.current()
        for slot in range(1, SLOTS):
            painter.setPen(QColor(colours.muted if slot < len(self.entries) else colours.border))
            child, parent = self._node(slot), self._node((slot - 1) // 2)
            painter.drawLine(
                QLineF(child.center().x(), child.top(), parent.center().x(), parent.bottom())
            )
        self.draw_title(painter, tr("Its Tableau, from slot 0"), TABLEAU_TOP)
        for slot in range(SLOTS):
            for box in self._node(slot), self.cell(slot, PER_ROW, TABLEAU_TOP + TITLE_HEIGHT):
                if slot < len(self.entries):
                    tile, priority = self.entries[slot]
                    self.draw_box(painter, box, str(priority), tile, not slot)
                else:
                    painter.setPen(QColor(colours.border))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    painter.drawRoundedRect(box, 5, 5)
        if self.size_shown > SLOTS:
            rest = self.cell(SLOTS, PER_ROW, TABLEAU_TOP + TITLE_HEIGHT)
            self.draw_text(painter, rest, "…", colours.muted)

    def _node(self, slot: int) -> QRectF:
        level = (slot + 1).bit_length() - 1
        x = self.width() * (slot + 1.5 - 2**level) / 2**level
        width = self.width() / PER_ROW - 3
        return QRectF(x - width / 2, TITLE_HEIGHT + 3 + level * LEVEL_HEIGHT, width, NODE_HEIGHT)
