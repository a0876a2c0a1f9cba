"""What a feature may draw over a maze, whatever its shape."""

from collections.abc import Mapping
from itertools import compress
from math import ceil

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen

from app.canvas.bulk_drawing import fill, stamp, stroke
from app.canvas.glyphs import dashed_pen, round_pen
from app.canvas.painters.colouring import ROOM_FOR_LINES
from app.canvas.path_lines import draw_line
from app.canvas.picture import Overlay, Style
from app.canvas.projection import Projection
from app.canvas.text_cache import draw_labels, fitted_size
from app.canvas.tile_numbers import ROOM_FOR_NUMBERS
from app.widgets.palette import translucent
from core.structures.arrays import Indices

ROOM_FOR_TEXTS = 16
TINT_OPACITY = 0.5


def tint(
    painter: QPainter, view: Projection, tiles: Indices, colour: str, opacity: float = TINT_OPACITY
) -> None:
    """Colour some places, and let what is on them show through."""
    tiles = tiles[view.shows(tiles)]
    if view.room < ROOM_FOR_LINES:
        size = max(2, ceil(view.room))
        stamp(painter, view.exposed, view.points(tiles), size, translucent(colour, 0.75))
    else:
        cells = np.unique(tiles[view.are_cells(tiles)])
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, not view.is_square)  # no seams
        fill(painter, view.floor_of(cells), translucent(colour, opacity))
        painter.restore()


def write(painter: QPainter, view: Projection, texts: Mapping[int, str], colour: str) -> None:
    """Write a short text on each of some places, if there is room for it."""
    if view.room < ROOM_FOR_TEXTS or not texts:
        return
    tiles = np.fromiter(texts, np.intp)
    tiles = tiles[view.shows(tiles)]
    largest = max(view.room * 0.36, min(view.room * 0.6, 12))
    painter.setPen(QColor(colour))
    labels, centres = [texts[tile] for tile in tiles.tolist()], view.points(tiles)
    sizes = np.array([fitted_size(label, view.room * 0.9, largest) for label in labels])
    for size in set(sizes.tolist()):
        draw_labels(painter, compress(labels, sizes == size), centres[sizes == size].tolist(), size)


def ring(
    painter: QPainter,
    view: Projection,
    tile: int,
    colour: str,
    size: float = 1,
    *,
    is_round: bool = False,
) -> None:
    """Draw a ring on a tile, or around its edge if it is large enough to hold numbers."""
    is_roomy = view.room >= ROOM_FOR_NUMBERS and not is_round
    if is_roomy and view.maze.shape.is_cell(tile):
        width = size * max(2.5, view.room * 0.05)
        outline = view.outlines(np.array([tile]), 1 + width / view.room)[0]
        stroke(painter, outline, round_pen(colour, width))
        return
    radius = size * max(4.0, view.room * (0.3 if is_roomy else 0.42))
    painter.setPen(round_pen(colour, max(1.5, radius * 0.18)))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(view.centre(tile), radius, radius)


def line(
    painter: QPainter,
    view: Projection,
    tiles: Indices,
    colour: str,
    *,
    dashed: bool = False,
    aside: bool = False,
) -> None:
    """Draw a line through consecutive places. With `aside`, it runs beside the path."""
    if view.room < ROOM_FOR_LINES / 2:
        points = view.points(tiles) + aside * (2 + 2j)
        stamp(painter, view.exposed, points, max(2, ceil(view.pitch)), QColor(colour))
        return
    pen = (dashed_pen if dashed else round_pen)(colour, max(2.5, view.lane * 0.14))
    draw_line(painter, view, tiles, pen, aside=aside * max(2.5, view.lane * 0.31))


def bold_width(view: Projection) -> float:
    """The width of a line that stands out, but does not hide the numbers on large tiles."""
    return min(max(2.0, view.room * 0.16), 3.5)


def segments(
    painter: QPainter, view: Projection, firsts: Indices, lasts: Indices, pen: QPen
) -> None:
    """Join each pair of tiles by a straight line, however far apart they are."""
    ends = np.column_stack([view.points(firsts), view.points(lasts)])
    area = view.exposed.adjusted(-pen.width(), -pen.width(), pen.width(), pen.width())
    is_exposed = (ends.real.max(axis=1) >= area.left()) & (ends.real.min(axis=1) <= area.right())
    is_exposed &= (ends.imag.max(axis=1) >= area.top()) & (ends.imag.min(axis=1) <= area.bottom())
    stroke(painter, ends[is_exposed], pen, at_once=1)  # Qt is slow to stroke lines that cross


def cheapest_path(tiles: Indices) -> Overlay:
    """An overlay that dashes the cheapest path beside the red one. Its key is `CHEAPEST`."""

    def draw(painter: QPainter, view: Projection, style: Style) -> None:
        line(painter, view, tiles, style.palette.best, dashed=True, aside=True)

    return draw
