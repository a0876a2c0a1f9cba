"""What a close look reveals: costs, estimates, distances, and chalk marks."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from app.canvas.picture import Picture, RunPicture, Style
from app.canvas.projection import Projection
from app.widgets.palette import translucent
from core.algorithms import Insight
from core.replay.heap import PUSHES
from core.steps import MOVES

ROOM_FOR_NUMBERS = 42
ROOM_FOR_CHALK = 12
_NUMBERED = Insight.HEAP, Insight.QUEUE, Insight.DISTANCES


def pixel_font(pixels: float, *, bold: bool = False) -> QFont:
    font = QFont()
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(bold)
    return font


def shows_numbers(picture: Picture, view: Projection, style: Style) -> bool:
    has_some = isinstance(picture, RunPicture) and picture.playhead.insight in _NUMBERED
    return has_some and style.numbers and style.exploration and view.room >= ROOM_FOR_NUMBERS


def draw_numbers(painter: QPainter, picture: RunPicture, view: Projection, style: Style) -> None:
    """The cost or the distance at the top left of a tile, and the estimate at the bottom right."""
    if not shows_numbers(picture, view, style):
        return
    trace, ranking = picture.playhead.trace, picture.playhead.run.ranking
    steps = picture.playhead.replay.steps_on(*view.tile_range, PUSHES)
    steps = steps[view.shows(trace.tiles[steps]) & view.is_wide(trace.tiles[steps])]
    costs = dict(zip(trace.tiles[steps].tolist(), trace.values[steps].tolist(), strict=True))
    if not costs:
        return
    estimates = ranking.h if ranking and ranking.h[picture.maze.require_ends()] else None
    prefix = "c " if ranking else ""
    size = view.room * min(0.24, 1.3 / len(f"{prefix}{max(costs.values())}"))
    size = min(size, max(11, view.room * 0.14))  # so as to keep clear of the path when it can
    painter.setFont(pixel_font(size))
    metrics, reach = painter.fontMetrics(), view.room * 0.42
    centres = view.centres(np.array(list(costs)))

    # An outline, to show which tile each pair of numbers belongs to.
    painter.setPen(translucent(style.palette.floor, 0.45))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    square = QRectF(-view.room / 2, -view.room / 2, view.room, view.room).adjusted(1, 1, -1, -1)
    painter.drawRects([square.translated(centre) for centre in centres])
    painter.setPen(QColor(style.palette.text))
    for (tile, cost), centre in zip(costs.items(), centres, strict=True):
        painter.drawText(centre + QPointF(-reach, size * 0.8 - reach), f"{prefix}{cost}")
        if estimates is not None:
            text = f"h {estimates[tile]}"
            painter.drawText(centre + QPointF(reach - metrics.horizontalAdvance(text), reach), text)


def draw_chalk(painter: QPainter, picture: RunPicture, view: Projection, style: Style) -> None:
    """One dot on a passage for each time that Trémaux's walker has gone through it."""
    if view.room < ROOM_FOR_CHALK or picture.playhead.insight is not Insight.PASSAGES:
        return
    steps = picture.playhead.replay.steps_on(*view.tile_range, MOVES)
    steps = steps[view.shows(picture.playhead.trace.tiles[steps])]
    there = picture.playhead.trace.tiles[steps]
    here = there - np.take(
        [to_cell for _, to_cell in picture.maze.shape.ways[0]],
        picture.playhead.trace.values[steps] % 4,
    )
    passages, counts = np.unique(np.sort([here, there], axis=0), axis=1, return_counts=True)
    radius = view.room * 0.07
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(style.palette.text))
    for one, other, count in zip(*map(view.centres, passages), counts.tolist(), strict=True):
        middle, along = (one + other) / 2, (other - one) / (other - one).manhattanLength()
        aside = QPointF(along.y(), along.x()) * radius * 1.6
        for dot in [middle] if count == 1 else [middle - aside, middle + aside]:
            painter.drawEllipse(dot, radius, radius)
