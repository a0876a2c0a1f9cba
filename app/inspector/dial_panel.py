"""A walker's heading and turn counter, and the counter's curve over the walk."""

from math import cos, pi, sin

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from app.canvas.glyphs import draw_arrow, round_pen
from app.inspector.panel import TITLE_HEIGHT, Panel
from app.widgets import theme
from app.widgets.words import tr
from core.naming import signed
from core.replay import Playhead
from core.shapes import Heading
from core.steps import Pose
from core.text import Text

RADIUS = 50
CURVE_POINTS = 300


class DialPanel(Panel):
    def __init__(self) -> None:
        tip = Text("The walker's heading, and their right turns less their left turns")
        super().__init__(tip, TITLE_HEIGHT + 2 * RADIUS + 12)
        self.pose: Pose | None = None
        self.curve: list[int] = []
        self._names: list[Text] = []

    def inspect(self, playhead: Playhead) -> None:
        poses = playhead.trace.values[: playhead.walk_length]
        self.pose = Pose.of(int(poses[-1])) if len(poses) else None
        self._names = [playhead.maze.shape.heading_name(0, heading) for heading in Heading]
        if len(poses) > CURVE_POINTS:
            # Each stretch gives its lowest and its highest, so that no swing is missed.
            firsts = np.linspace(0, len(poses), CURVE_POINTS // 2, endpoint=False).astype(int)
            swings = [extreme.reduceat(poses, firsts) for extreme in (np.maximum, np.minimum)]
            poses = np.append(np.transpose(swings), poses[-1])
        self.curve = [Pose.of(value).counter for value in poses.tolist()]
        self.update()

    def draw(self, painter: QPainter) -> None:
        title = tr("Heading and turn counter")
        if self.pose:
            heading, counter = self._names[self.pose.heading], signed(self.pose.counter)
            title = tr("Facing {heading}. Counter {counter}", heading=heading, counter=counter)
        self.draw_title(painter, title)
        self._draw_dial(painter, QPointF(RADIUS + 2, TITLE_HEIGHT + RADIUS + 6))
        left = 2 * RADIUS + 44
        self._draw_curve(
            painter, QRectF(left, TITLE_HEIGHT + 14, self.width() - left - 6, 2 * RADIUS - 16)
        )

    def _draw_dial(self, painter: QPainter, centre: QPointF) -> None:
        colours = theme.current()
        painter.setPen(round_pen(colours.border, 1.5))
        painter.setBrush(QColor(colours.field))
        painter.drawEllipse(centre, RADIUS, RADIUS)
        for heading in Heading:
            outwards = QPointF(sin(heading * pi / 2), -cos(heading * pi / 2))
            if self.pose and heading == self.pose.heading:
                draw_arrow(painter, centre + outwards * (RADIUS - 15), 12, heading, colours)
            else:
                spot = QRectF(-9, -9, 18, 18).translated(centre + outwards * (RADIUS - 11))
                self.draw_text(painter, spot, tr(self._names[heading])[0].upper(), colours.muted)
        middle = QRectF(-22, -16, 44, 32).translated(centre)
        self.draw_text(
            painter, middle, signed(self.curve[-1] if self.curve else 0), colours.text, size=1.9
        )

    def _draw_curve(self, painter: QPainter, area: QRectF) -> None:
        colours = theme.current()
        lowest, highest = min(-1, *self.curve, 0), max(1, *self.curve, 0)

        def y_of(counter: int) -> float:
            return area.top() + area.height() * (highest - counter) / (highest - lowest)

        for level in lowest, 0, highest:
            if not level or abs(y_of(level) - y_of(0)) > 12:
                painter.setPen(QColor(colours.border if level else colours.muted))
                painter.drawLine(
                    QPointF(area.left(), y_of(level)), QPointF(area.right(), y_of(level))
                )
                spot = QRectF(area.left() - 38, y_of(level) - 8, 34, 16)
                self.draw_text(
                    painter, spot, signed(level), colours.muted, Qt.AlignmentFlag.AlignRight
                )
        pitch = area.width() / max(len(self.curve) - 1, 1)
        points = [QPointF(area.left() + i * pitch, y_of(each)) for i, each in enumerate(self.curve)]
        painter.setPen(round_pen(colours.line, 1))
        painter.drawPolyline(points)
        painter.setPen(round_pen(colours.line, 6))
        painter.drawPoints(points[-1:])
