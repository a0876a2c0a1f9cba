"""What a feature may draw over a maze, whatever its shape."""

from collections.abc import Callable, Mapping

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from app.canvas.figures import pixel_font
from app.canvas.focus import draw_ring
from app.canvas.glyphs import draw_arrow, round_pen
from app.canvas.lines import draw_line
from app.canvas.picture import Style
from app.canvas.projection import Projection
from app.widgets.palette import Palette, translucent
from core.arrays import Indices

Overlay = Callable[[QPainter, Projection, Style], None]

ROOM_FOR_TEXTS = 18
TINT_OPACITY = 0.5


def tint(painter: QPainter, view: Projection, tiles: Indices, colour: str) -> None:
    """Colour some places, and let what is on them show through."""
    for tile in np.unique(tiles[view.shows(tiles)]).tolist():
        painter.fillRect(view.box(tile), translucent(colour, 0.5))


def write(painter: QPainter, view: Projection, texts: Mapping[int, str], colour: str) -> None:
    """A short text on each of some places, if there is room."""
    if view.room < ROOM_FOR_TEXTS or not texts:
        return
    tiles = np.fromiter(texts, np.intp)
    tiles = tiles[view.shows(tiles)]
    painter.setFont(pixel_font(view.room * 0.35))
    painter.setPen(QColor(colour))
    for tile in tiles.tolist():
        painter.drawText(view.box(tile), Qt.AlignmentFlag.AlignCenter, texts[tile])


def ring(painter: QPainter, view: Projection, tile: int, colour: str, size: float = 1) -> None:
    draw_ring(painter, view, tile, colour, size)


def line(
    painter: QPainter,
    view: Projection,
    tiles: Indices,
    colour: str,
    *,
    dashed: bool = False,
    aside: bool = False,
) -> None:
    """Through places that follow each other. `aside`, it can run beside the path."""
    dashes = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    painter.save()
    painter.translate(QPointF(1, 1) * view.room * 0.3 * aside)
    draw_line(painter, view, tiles, round_pen(colour, max(2, view.room * 0.14), dashes))
    painter.restore()


def walker(painter: QPainter, view: Projection, tile: int, heading: int, palette: Palette) -> None:
    quarters = view.maze.shape.bearing(tile, heading) / 90
    draw_arrow(painter, view.centre(tile), max(7.0, view.room * 0.46), quarters, palette)
