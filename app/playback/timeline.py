"""The slider that scrubs through a run, with its phases marked."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.canvas.glyphs import round_pen
from app.playback.clock import Clock
from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.controls import resized
from app.widgets.translation import tr
from core.text import Text

INSET = 9


class Timeline(QWidget):
    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self._clock = clock
        caption(self, tip=Text("The timeline: drag to any step"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(120)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        clock.moved.connect(self.update)
        clock.changed.connect(self.update)

    def x_of(self, position: int) -> float:
        return INSET + (self.width() - 2 * INSET) * position / max(self._clock.length, 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - INSET) / (self.width() - 2 * INSET)
        self._clock.seek(round(share * self._clock.length))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        clock, colours, y = self._clock, theme.current(), self.height() / 2 - 4
        start, now = QPointF(INSET, y), QPointF(self.x_of(clock.position), y)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(round_pen(colours.border, 5))
            painter.drawLine(start, QPointF(self.width() - INSET, y))
            if not clock.has_run:
                return
            painter.setPen(round_pen(colours.line, 5))
            painter.drawLine(start, now)
            self._draw_phases(painter, y)
            painter.setPen(round_pen(colours.line, 2.5))
            painter.setBrush(QColor(colours.field))
            painter.drawEllipse(now, 6.5, 6.5)

    def _draw_phases(self, painter: QPainter, y: float) -> None:
        """Mark and name each phase, from the right, so that a short last one has room too."""
        painter.setFont(resized(self.font(), 0.85))
        painter.setPen(round_pen(theme.current().muted, 1.5))
        free_until = float(self.width())
        for phase in reversed(self._clock.phases):
            x, name = self.x_of(phase.start), tr(phase.name)
            if phase.start:
                painter.drawLine(QPointF(x, y - 6), QPointF(x, y + 6))
            width = painter.fontMetrics().horizontalAdvance(name)
            left = min(x, free_until - width)
            painter.drawText(
                QRectF(left, y + 7, width + 2, self.height()), Qt.AlignmentFlag.AlignLeft, name
            )
            free_until = left - 8
