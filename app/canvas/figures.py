"""What a close look reveals: costs, estimates, distances, and chalk marks."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from app.canvas.picture import Picture, RunPicture, Style
from app.canvas.projection import Projection
from app.canvas.strokes import as_point, unit
from app.widgets.palette import translucent
from app.widgets.words import tr
from core.algorithms import Insight, Ranking
from core.narration.sentences import estimate_of
from core.replay.heap import PUSHES
from core.steps import MOVES, Mark

ROOM_FOR_NUMBERS = 32
ROOM_FOR_CHALK = 12
SMALLEST_TEXT = 7  # pixels
_NUMBERED = Insight.HEAP, Insight.QUEUE, Insight.DISTANCES


def pixel_font(pixels: float, *, bold: bool = False) -> QFont:
    font = QFont()
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(bold)
    return font


def fitted_font(text: str, width: float, largest: float) -> QFont:
    needed = QFontMetricsF(pixel_font(100)).horizontalAdvance(text) / 100
    return pixel_font(int(min(largest, width / max(needed, 0.1))))


def estimate_text(ranking: Ranking, tile: int) -> str:
    estimate = estimate_of(ranking, tile)
    return f"h {estimate if isinstance(estimate, int) else tr(estimate)}"


def shows_numbers(picture: Picture, view: Projection, style: Style) -> bool:
    if not (style.numbers and style.exploration and view.room >= ROOM_FOR_NUMBERS):
        return False
    return (
        isinstance(picture, RunPicture)
        and picture.playhead.insight in _NUMBERED
        and not picture.has_skipped
    )


def draw_numbers(painter: QPainter, picture: RunPicture, view: Projection, style: Style) -> None:
    """The cost or the distance at the top of a place, and the estimate at the bottom."""
    if not shows_numbers(picture, view, style):
        return
    trace, ranking = picture.playhead.trace, picture.playhead.run.ranking
    steps = picture.playhead.replay.steps_on(*view.tile_range, PUSHES)
    steps = steps[view.shows(trace.tiles[steps])]
    costs = dict(zip(trace.tiles[steps].tolist(), trace.values[steps].tolist(), strict=True))
    if not costs:
        return
    prefix = "c " if ranking else ""
    _draw_row(
        painter, picture, view, style, {tile: f"{prefix}{c}" for tile, c in costs.items()}, -1
    )
    if ranking and ranking.h[picture.maze.require_ends()]:
        estimates = {tile: estimate_text(ranking, tile) for tile in costs}
        _draw_row(painter, picture, view, style, estimates, 1)


def _draw_row(
    painter: QPainter,
    picture: RunPicture,
    view: Projection,
    style: Style,
    texts: dict[int, str],
    side: int,
) -> None:
    """At the top left if `side` is -1, at the bottom right if it is 1."""
    texts = {tile: text.replace(" ", "\N{THIN SPACE}") for tile, text in texts.items()}
    width = view.room * (0.92 if view.is_square else 0.8)
    largest = min(view.room * 0.3, max(12, view.room * 0.18))
    font = fitted_font(max(texts.values(), key=len), width, largest)
    if (size := font.pixelSize()) < SMALLEST_TEXT:
        return
    painter.setFont(font)
    metrics, tiles = painter.fontMetrics(), np.array(list(texts))
    rise = view.room * 0.45 - size * 0.5 if view.is_square else view.room * 0.12 + size * 0.45
    slack = view.room * 0.43 if view.is_square else 0
    is_on_path = picture.playhead.codes[tiles] == np.uint8(Mark.PATH)
    painter.setPen(QColor(style.palette.text))
    for text, centre, is_crossed in zip(
        texts.values(), view.centres(tiles), is_on_path, strict=True
    ):
        half = metrics.horizontalAdvance(text) / 2
        area = QRectF(-half, -size / 2, 2 * half, size)
        area.translate(centre + QPointF(max(0, slack - half), rise) * side)
        if is_crossed:
            painter.fillRect(area, translucent(style.palette.explored, 0.7))
        painter.drawText(QPointF(area.left(), area.bottom() - size * 0.13), text)


def draw_chalk(painter: QPainter, picture: RunPicture, view: Projection, style: Style) -> None:
    """One dot on a passage for each time that Trémaux's walker has gone through it."""
    playhead = picture.playhead
    if (
        view.room < ROOM_FOR_CHALK
        or playhead.insight is not Insight.PASSAGES
        or picture.has_skipped
    ):
        return
    steps = playhead.replay.steps_on(*view.tile_range, MOVES)
    steps = steps[view.shows(playhead.trace.tiles[steps])]
    ends = np.sort([playhead.trace.tiles[steps - 1], playhead.trace.tiles[steps]], axis=0)
    (here, there), counts = np.unique(ends, axis=1, return_counts=True)
    radius, doors = view.room * 0.06, view.doors(here, there)
    aside = unit(doors - view.points(there)) * 1j * radius * 1.6
    once, twice = counts == 1, counts > 1
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(style.palette.text))
    for dot in np.concatenate([doors[once], (doors - aside)[twice], (doors + aside)[twice]]):
        painter.drawEllipse(as_point(dot), radius, radius)
