"""A run's heap, queue or history on a handout. No widget draws it: a handout has its own thread."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from app.canvas.text_cache import fitted_size, pixel_font
from app.pages.inspector.history_panel import history_title, waiting_tiles
from app.widgets.palette import PAPER, mix
from app.widgets.translation import number, tr
from core.algorithms import StateView
from core.maze import place
from core.replay import Playhead

MOST_BOXES, PER_ROW = 15, 8  # four levels of a heap


class PrintedQueue(NamedTuple):
    title: str
    labels: list[str]
    is_tree: bool

    @property
    def rows(self) -> int:
        """Its height, with one row for the title."""
        return 2 + self._position(len(self.labels) - 1)[1]

    def draw(self, painter: QPainter, area: QRect) -> None:
        pitch = area.height() / self.rows
        boxes = []
        for x, row in map(self._position, range(len(self.labels))):
            box = QRectF(0, 0, 0.94 * area.width() / PER_ROW, 0.66 * pitch)
            box.moveTo(area.x() + x * area.width() - box.width() / 2, area.y() + (row + 1) * pitch)
            boxes.append(box)
        painter.setPen(QPen(QColor(PAPER.muted), pitch / 40))
        painter.setFont(pixel_font(0.45 * pitch))
        painter.drawText(area, Qt.AlignmentFlag.AlignHCenter, self.title)
        for slot in range(1, len(boxes) if self.is_tree else 0):
            painter.drawLine(QLineF(boxes[slot].center(), boxes[(slot - 1) // 2].center()))
        painter.setPen(QPen(QColor(PAPER.text), pitch / 40))
        painter.setBrush(mix(PAPER.floor, PAPER.open, 0.25))
        size = fitted_size(max(self.labels, key=len), 0.9 * boxes[0].width(), 0.42 * pitch)
        painter.setFont(pixel_font(size))
        for box, label in zip(boxes, self.labels, strict=True):
            painter.drawRoundedRect(box, pitch / 8, pitch / 8)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, label)

    def _position(self, slot: int) -> tuple[float, int]:
        """The middle of a box as a share of the width, and its row."""
        if self.is_tree:
            level = (slot + 1).bit_length() - 1
            return (slot + 1.5 - 2**level) / 2**level, level
        return (slot % PER_ROW + 0.5) / PER_ROW, slot // PER_ROW


def queue_of(playhead: Playhead) -> PrintedQueue | None:
    """What a run that is under way keeps for later, if the inspector would show it."""
    if playhead.at_end or not playhead.position:
        return None
    maze, size = playhead.maze, playhead.tally.open_size
    if playhead.state_view in (StateView.HEAP, StateView.TABLEAU) and playhead.heap.is_exact:
        labels = [
            f"{tr('{number}', number=playhead.run.shown(priority))}  {place(maze, tile)}"
            for tile, priority in playhead.heap.top(MOST_BOXES)
        ]
        title = tr("The heap, lowest on top. Entries: {size}", size=number(playhead.heap.size))
        return PrintedQueue(title, labels, is_tree=True) if labels else None
    if playhead.state_view in (StateView.QUEUE, StateView.HISTORY):
        labels = [place(maze, tile) for tile in waiting_tiles(playhead, MOST_BOXES)]
        title = history_title(playhead, size)
        return PrintedQueue(title, labels, is_tree=False) if labels else None
    return None
