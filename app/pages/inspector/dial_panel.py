"""A walker's heading and turn counter, and the counter's curve over the walk."""

from math import cos, radians, sin

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from app.canvas.glyphs import draw_arrow, round_pen
from app.pages.inspector.panel import RIGHT, TITLE, Panel
from app.widgets.translation import tr
from core.replay import Playhead
from core.school.practice.player import turn_between
from core.shapes import Need, Shape
from core.steps import Pose
from core.structures.arrays import Indices
from core.text import Text, signed

CURVE_POINTS = 300
_CARDINALS = {0: Text("north"), 90: Text("east"), 180: Text("south"), 270: Text("west")}


class DialPanel(Panel):
    """Shows the heading and, on shapes that have a straight ahead, the turn counter."""

    lines = TITLE + 5, TITLE + 6.6

    def __init__(self) -> None:
        super().__init__(Text("The walker's heading, and their right turns less their left turns"))
        self.pose: Pose | None = None
        self.bearing = 0.0
        self.curve: list[int] = []
        self.has_counter = True
        self._heading = _CARDINALS[0]

    def inspect(self, playhead: Playhead) -> None:
        length, trace = playhead.walk_length, playhead.trace
        tile = int(trace.tiles[length - 1]) if length else 0
        self.show_poses(playhead.maze.shape, tile, trace.values[:length])

    def show_poses(self, shape: Shape, tile: int, poses: Indices) -> None:
        """Show a walk that is now on `tile`. `poses` has the value of each of its steps so far."""
        self.has_counter = Need.STRAIGHT_AHEAD in shape.offers
        self.pose = Pose.of(int(poses[-1])) if len(poses) else None
        if self.pose:
            self.bearing = shape.bearing(tile, self.pose.heading)
            self._heading = shape.heading_name(tile, self.pose.heading)
        if len(poses) > CURVE_POINTS:
            # Each stretch gives its lowest and its highest, so that no swing is missed.
            firsts = np.linspace(0, len(poses), CURVE_POINTS // 2, endpoint=False).astype(int)
            swings = [extreme.reduceat(poses, firsts) for extreme in (np.maximum, np.minimum)]
            poses = np.append(np.transpose(swings), poses[-1])
        self.curve = [Pose.of(value).counter for value in poses.tolist()]
        self.update()

    @property
    def title(self) -> str:
        if not self.pose:
            return tr("Heading and turn counter") if self.has_counter else tr("Heading")
        if not self.has_counter:
            return tr("Facing {heading}.", heading=self._heading)
        counter = signed(self.pose.counter)
        return tr("Facing {heading}. Counter {counter}", heading=self._heading, counter=counter)

    def draw(self, painter: QPainter) -> None:
        self.draw_title(painter, self.title)
        line = self.line
        radius = (self.height() - (TITLE + 0.5) * line) / 2
        middle = self.height() - radius - 2
        if not self.has_counter:
            self._draw_dial(painter, QPointF(self.width() / 2, middle), radius)
            return
        self._draw_dial(painter, QPointF(radius + 2, middle), radius)
        left, reach = 2 * radius + 2.6 * line, radius - line / 2
        area = QRectF(left, middle - reach, self.width() - left - line / 3, 2 * reach)
        self._draw_curve(painter, area)

    def _draw_dial(self, painter: QPainter, centre: QPointF, radius: float) -> None:
        colours = self.colours

        def towards(bearing: float, share: float) -> QPointF:
            return centre + QPointF(sin(radians(bearing)), -cos(radians(bearing))) * radius * share

        painter.setPen(round_pen(colours.border, 1.5))
        painter.setBrush(QColor(colours.field))
        painter.drawEllipse(centre, radius, radius)
        for bearing, name in _CARDINALS.items():
            if not self.pose or abs(turn_between(bearing, self.bearing)) > 25:
                box = QRectF(0, 0, self.line, self.line)
                box.moveCenter(towards(bearing, 0.78))
                self.draw_text(painter, box, tr(name)[0].upper(), colours.muted)
        if self.pose:
            where, size = (0.7, 0.24) if self.has_counter else (0, 0.45)
            arrow = towards(self.bearing, where)
            draw_arrow(painter, arrow, radius * size, self.bearing / 90, colours)
        if self.has_counter:
            middle = QRectF(0, 0, 0.9 * radius, radius)
            middle.moveCenter(centre)
            counter = signed(self.pose.counter if self.pose else 0)
            self.draw_text(painter, middle, counter, colours.text, size=1.9)

    def _draw_curve(self, painter: QPainter, area: QRectF) -> None:
        colours, line = self.colours, self.line
        lowest, highest = min(-1, *self.curve, 0), max(1, *self.curve, 0)

        def y_of(counter: int) -> float:
            return area.top() + area.height() * (highest - counter) / (highest - lowest)

        for level in lowest, 0, highest:
            y = y_of(level)
            if not level or abs(y - y_of(0)) > 0.7 * line:
                painter.setPen(QColor(colours.border if level else colours.muted))
                painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
                box = QRectF(area.left() - 2.3 * line, y - line / 2, 2 * line, line)
                self.draw_text(painter, box, signed(level), colours.muted, RIGHT)
        pitch = area.width() / max(len(self.curve) - 1, 1)
        points = [QPointF(area.left() + i * pitch, y_of(each)) for i, each in enumerate(self.curve)]
        painter.setPen(round_pen(colours.line, line / 14))
        painter.drawPolyline(points)
        painter.setPen(round_pen(colours.line, line / 3))
        painter.drawPoints(points[-1:])
