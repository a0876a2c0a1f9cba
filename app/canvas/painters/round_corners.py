"""Rounds the corners of square corridors, and the ends of their walls."""

from collections.abc import Iterator
from functools import cache
from itertools import product

import numpy as np
from PySide6.QtGui import QColor, QPainter

from app.canvas.bulk_drawing import Points, fill
from app.canvas.colours import Pixels, blend
from app.canvas.picture import Style
from app.canvas.projection.raster import RasterProjection
from core.structures.arrays import Coordinates

ROOM_FOR_CURVES = 9
RADIUS = 0.24  # as a share of a corridor's width
MOST_TILES_IN_A_DOCUMENT = 40_000  # with more, the curves are too small to see on a page
# A square corner less a quarter of a circle, as cubic curves. It overlaps a little, to hide seams.
_CORNER = -0.1 - 0.1j
_SLIVER = np.array(
    [[_CORNER, _CORNER, 1 - 0.1j, 1], [1, 0.45, 0.45j, 1j], [1j, 1j - 0.1, _CORNER, _CORNER]]
)


def _corners(
    colours: Pixels, view: RasterProjection, style: Style
) -> Iterator[tuple[Points, complex, int, Pixels]]:
    """Find where one tile of four differs from the rest: floor among walls, or the reverse.

    Yield the points, the diagonal towards that tile, the radius, and the colours to round with.
    """
    if view.room < ROOM_FOR_CURVES:
        return
    is_wall, radius = colours == QColor(style.palette.wall).rgb(), round(RADIUS * view.room)
    tip = (view.wall_width + 1) // 2 * (view.wall_width > 2) if view.thin else radius
    pairs = is_wall[1:].astype(np.uint8) + is_wall[:-1]
    walls = pairs[:, 1:] + pairs[:, :-1]  # among the four tiles at each corner
    for count, size in (3, radius), (1, tip):
        rows, columns = np.nonzero(walls == count)
        points = view.x_edges[columns + 1] + 1j * view.y_edges[rows + 1]
        for down, right in product((0, 1), repeat=2):
            is_odd = is_wall[rows + down, columns + right] == (count == 1)
            opposite = colours[rows + 1 - down, columns + 1 - right]
            yield points[is_odd], complex(2 * right - 1, 2 * down - 1), size, opposite[is_odd]
    for down, right in product((0, -1), repeat=2) if style.background else ():  # the maze's own
        point = np.array([view.x_edges[right] + 1j * view.y_edges[down]])
        background = np.array([QColor(style.background or "").rgb()], np.uint32)
        yield point, complex(2 * right + 1, 2 * down + 1), radius + tip // 2, background


def _turned(points: Points, diagonal: complex) -> Points:
    return np.asarray(points.real * diagonal.real + 1j * points.imag * diagonal.imag)


@cache
def _outside_the_curve(radius: int) -> tuple[Points, Coordinates]:
    """Return the pixels that a round corner cuts off, and how much of each it cuts."""
    centres = np.add.outer(np.arange(radius) * 1j, np.arange(radius)) + (0.5 + 0.5j)
    shares = (abs(centres - radius * (1 + 1j)) - radius + 0.5).clip(0, 1)
    return centres[shares > 0], shares[shares > 0]


def in_image(
    pixels: Pixels, origin: complex, colours: Pixels, view: RasterProjection, style: Style
) -> None:
    """Round the corners in an image of the tiles, whose top left pixel is at `origin`."""
    (height, width), flat = pixels.shape, pixels.ravel()
    for points, diagonal, radius, others in _corners(colours, view, style):
        offsets, shares = _outside_the_curve(radius)
        spots = points[:, None] - origin + _turned(offsets, diagonal) - (0.5 + 0.5j)
        xs, ys = spots.real.astype(np.intp), spots.imag.astype(np.intp)
        is_inside = (xs >= 0) & (xs < width) & (ys >= 0) & (ys < height)
        indices = ys * width + xs
        mixed = blend(flat.take(indices, mode="clip"), others[:, None], shares)
        flat[indices[is_inside]] = mixed[is_inside]


def in_document(painter: QPainter, colours: Pixels, view: RasterProjection, style: Style) -> None:
    if colours.size > MOST_TILES_IN_A_DOCUMENT:
        return
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for points, diagonal, radius, others in _corners(colours, view, style):
        slivers = points[:, None, None] + _turned(_SLIVER * radius, diagonal)
        for colour in np.unique(others).tolist():
            paint = QColor.fromRgb(colour) if colour else QColor(style.palette.floor)  # the page
            fill(painter, slivers[others == colour], paint, 2000)
    painter.restore()
