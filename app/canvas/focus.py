"""Draws the eye to the current step: the walker, the tile, the chamber, the loop being cut."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from app.canvas.figures import pixel_font
from app.canvas.glyphs import draw_arrow, round_pen
from app.canvas.picture import RunPicture, Style
from app.canvas.projection import Projection
from app.widgets.palette import translucent
from core.naming import signed
from core.steps import POSED, Event, Pose, Step

# A chamber, a room or a run stays lit while the steps that follow work on it.
_AREAS = Event.FRAME, Event.EXTEND
_WITHIN_AN_AREA = *_AREAS, Event.BUILD, Event.DIG


def draw_focus(painter: QPainter, picture: RunPicture, view: Projection, style: Style) -> None:
    step = picture.playhead.step
    if step is None or (picture.playhead.at_end and step.event is not Event.GIVE_UP):
        return
    if step.event in POSED:
        _draw_walker(painter, picture, step, view, style)
        return
    if step.event in (Event.LOOP, Event.ERASE):
        junction = step.tile if step.event is Event.LOOP else step.value
        draw_ring(painter, view, junction, style.palette.open, 1.2)
    elif step.event is Event.SCAN:
        width = picture.maze.width
        first = step.tile - step.tile % width + 1
        _draw_area(painter, view.box(first, first + width - 3), style)
    elif step.event in _WITHIN_AN_AREA or (
        step.event is Event.BREAK and picture.playhead.tally.counts[Event.EXTEND]
    ):
        for number in picture.playhead.replay.latest(_AREAS, 1):
            area = picture.playhead.trace[int(number)]
            _draw_area(painter, view.box(area.tile, area.value), style)
    if step.event is not Event.PATH:
        draw_ring(painter, view, step.tile, style.palette.line)


def draw_ring(painter: QPainter, view: Projection, tile: int, colour: str, size: float = 1) -> None:
    radius = size * max(4.0, view.room * 0.42)
    painter.setPen(round_pen(colour, max(1.5, radius * 0.22)))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(view.centre(tile), radius, radius)


def _draw_area(painter: QPainter, area: QRectF, style: Style) -> None:
    painter.fillRect(area, translucent(style.palette.open, 0.4))


def _draw_walker(
    painter: QPainter, picture: RunPicture, step: Step, view: Projection, style: Style
) -> None:
    counter, heading = Pose.of(step.value)
    centre, radius = view.centre(step.tile), max(7.0, view.room * 0.46)
    draw_arrow(painter, centre, radius, heading, style.palette)
    if Event.LEAVE not in picture.playhead.run.choice.algorithm.events:
        return
    painter.setFont(pixel_font(min(max(11, radius * 0.8), 26), bold=True))
    metrics = painter.fontMetrics()
    bubble = QRectF(0, 0, metrics.horizontalAdvance(signed(counter)) + 10, metrics.height() + 2)
    bubble.moveBottomLeft(centre + QPointF(radius * 0.7, -radius * 0.7))
    painter.setPen(round_pen(style.palette.floor, 1.5))
    painter.setBrush(QColor(style.palette.line))
    painter.drawRoundedRect(bubble, 6, 6)
    painter.setPen(QColor(style.palette.floor))
    painter.drawText(bubble, Qt.AlignmentFlag.AlignCenter, signed(counter))
