"""What a close look reveals: costs, estimates, distances, chalk marks and open gaps."""

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from app.canvas.glyphs import round_pen
from app.canvas.picture import Look, RunPicture
from app.canvas.projection import Projection
from core.algorithm import Insight
from core.heap_replay import PUSHES
from core.steps import MOVES, Event, Mark

ROOM_FOR_NUMBERS = 30
ROOM_FOR_CHALK = 12
MOST_DOTS = 1000


def pixel_font(pixels: float, *, bold: bool = False) -> QFont:
    font = QFont()
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(bold)
    return font


def draw_numbers(painter: QPainter, picture: RunPicture, view: Projection, look: Look) -> None:
    """The cost or the distance at the top left of a tile, and the estimate at the bottom right."""
    if view.room < ROOM_FOR_NUMBERS or picture.insight not in (Insight.HEAP, Insight.DISTANCES):
        return
    steps = picture.replay.steps_on(*view.tile_range, PUSHES)
    steps = steps[view.shows(picture.trace.tiles[steps])]
    if view.thin:
        ys, xs = np.divmod(picture.trace.tiles[steps], picture.maze.width)
        steps = steps[xs & ys & 1 == 1]
    if not len(steps):
        return
    latest = dict(
        zip(picture.trace.tiles[steps].tolist(), picture.trace.values[steps].tolist(), strict=True)
    )
    ranking = picture.run.ranking
    estimates = ranking.h if ranking and ranking.h[picture.maze.require_ends()] else None

    labelled = estimates is not None and view.room >= 2 * ROOM_FOR_NUMBERS
    digits = len(str(max(latest.values()))) + 2 * labelled
    size = view.room * min(0.29, 1.35 / digits, 0.2 if labelled else 1)
    painter.setFont(pixel_font(size))
    metrics, reach = painter.fontMetrics(), view.room * 0.46
    painter.setPen(QColor(look.palette.text))
    for (tile, cost), centre in zip(
        latest.items(), view.centres(np.array(list(latest))), strict=True
    ):
        painter.drawText(
            centre + QPointF(-reach, size * 0.85 - reach), f"c {cost}" if labelled else str(cost)
        )
        if estimates is not None:
            text = f"h {estimates[tile]}" if labelled else str(estimates[tile])
            painter.drawText(centre + QPointF(reach - metrics.horizontalAdvance(text), reach), text)


def draw_chalk(painter: QPainter, picture: RunPicture, view: Projection, look: Look) -> None:
    """One dot on a passage for each time that Trémaux's walker has gone through it."""
    if view.room < ROOM_FOR_CHALK or picture.insight is not Insight.PASSAGES:
        return
    steps = picture.replay.steps_on(*view.tile_range, MOVES)
    steps = steps[view.shows(picture.trace.tiles[steps])]
    there = picture.trace.tiles[steps]
    here = there - np.take(picture.maze.strides, picture.trace.values[steps] % 4)
    passages, counts = np.unique(np.sort([here, there], axis=0), axis=1, return_counts=True)
    radius = view.room * 0.07
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(look.palette.text))
    for one, other, count in zip(*map(view.centres, passages), counts.tolist(), strict=True):
        middle, along = (one + other) / 2, (other - one) / view.scale
        aside = QPointF(along.y(), along.x()) * radius * 1.6
        for dot in [middle] if count == 1 else [middle - aside, middle + aside]:
            painter.drawEllipse(dot, radius, radius)


def draw_open_gaps(painter: QPainter, picture: RunPicture, view: Projection, look: Look) -> None:
    """An open tile in a gap of a thin wall is only a sliver, so it gets a dot."""
    if not view.thin or picture.is_carving or Event.OPEN not in picture.run.choice.algorithm.events:
        return
    tiles = view.tiles_where(picture.board.codes, Mark.OPEN)
    painter.setPen(round_pen(look.palette.open, view.room * 0.6))
    painter.drawPoints(view.centres(tiles[:MOST_DOTS]))
