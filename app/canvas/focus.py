"""Draws the eye to the current step: the walker, the tile, the chamber, the loop being cut."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from app.canvas.figures import pixel_font
from app.canvas.glyphs import draw_arrow, round_pen
from app.canvas.picture import Look, RunPicture
from app.canvas.projection import Projection
from app.widgets.palette import translucent
from core.narration import signed
from core.steps import POSED, Event, Pose, Step

# How far to look, before and after the current step, for the rest of a deleted stretch.
_STRETCH_STEPS = 3000
# A chamber, a room or a run stays lit while the steps that follow work on it.
_AREAS = Event.FRAME, Event.EXTEND
_WITHIN_AN_AREA = *_AREAS, Event.BUILD, Event.DIG, Event.BREAK


def draw_focus(painter: QPainter, picture: RunPicture, view: Projection, look: Look) -> None:
    step = picture.step
    if step is None or (picture.at_end and step.event is not Event.GIVE_UP):
        return
    if step.event in POSED:
        _draw_walker(painter, picture, step, view, look)
        return
    if step.event in (Event.LOOP, Event.ERASE):
        _draw_stretch(painter, picture, view, look)
    elif step.event is Event.SCAN:
        width = picture.maze.width
        first = step.tile - step.tile % width + 1
        _draw_area(painter, view.box(first, first + width - 3), look)
    elif step.event in _WITHIN_AN_AREA and not picture.tally.count_of([Event.MERGE, Event.KEEP]):
        for number in picture.replay.latest(_AREAS, 1):
            area = picture.trace[int(number)]
            _draw_area(painter, view.box(area.tile, area.value), look)
    if step.event is not Event.PATH:
        draw_ring(painter, view, step.tile, look.palette.line)


def draw_ring(painter: QPainter, view: Projection, tile: int, colour: str, size: float = 1) -> None:
    radius = size * max(4.0, view.room * 0.42)
    painter.setPen(round_pen(colour, max(1.5, radius * 0.22)))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(view.centre(tile), radius, radius)


def _draw_area(painter: QPainter, area: QRectF, look: Look) -> None:
    painter.fillRect(area, translucent(look.palette.open, 0.4))


def _draw_walker(
    painter: QPainter, picture: RunPicture, step: Step, view: Projection, look: Look
) -> None:
    counter, heading = Pose.of(step.value)
    centre, radius = view.centre(step.tile), max(7.0, view.room * 0.46)
    draw_arrow(painter, centre, radius, heading, look.palette)
    if Event.LEAVE not in picture.run.choice.algorithm.events:
        return
    painter.setFont(pixel_font(min(max(11, radius * 0.8), 26), bold=True))
    metrics = painter.fontMetrics()
    bubble = QRectF(0, 0, metrics.horizontalAdvance(signed(counter)) + 10, metrics.height() + 2)
    bubble.moveBottomLeft(centre + QPointF(radius * 0.7, -radius * 0.7))
    painter.setPen(round_pen(look.palette.floor, 1.5))
    painter.setBrush(QColor(look.palette.line))
    painter.drawRoundedRect(bubble, 6, 6)
    painter.setPen(QColor(look.palette.floor))
    painter.drawText(bubble, Qt.AlignmentFlag.AlignCenter, signed(counter))


def _draw_stretch(painter: QPainter, picture: RunPicture, view: Projection, look: Look) -> None:
    """A dot on each tile of the loop that is going, and a ring where it closes."""
    first = max(0, picture.position - _STRETCH_STEPS)
    events = picture.trace.events[first : picture.position + _STRETCH_STEPS]
    bounds = first + np.flatnonzero(events != np.uint8(Event.ERASE))
    begin = bounds[bounds < picture.position].max(initial=first)
    end = bounds[bounds >= picture.position].min(initial=first + len(events))
    tiles = picture.trace.tiles[begin:end]
    painter.setPen(round_pen(look.palette.open, max(2.0, view.room * 0.36)))
    painter.drawPoints(view.centres(tiles[view.shows(tiles)]))
    step = picture.trace[picture.position - 1]
    draw_ring(
        painter, view, step.tile if step.event is Event.LOOP else step.value, look.palette.open, 1.2
    )
