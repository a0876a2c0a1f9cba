"""Numbers beside the maze, so that a place can be found by its name."""

from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from app.canvas.figures import SMALLEST_TEXT, fitted_font, pixel_font
from app.canvas.ground.colouring import ROOM_FOR_GRID
from app.canvas.projection import Projection
from app.canvas.strokes import as_point, unit
from app.widgets import theme
from app.widgets.palette import Palette, translucent
from core.arrays import Coordinates, Indices
from core.maze import Tile

# In lines of text: a smaller view has no room to spare for axes.
SMALLEST_VIEW = 20
ROOM_FOR_NAMES = 22


def axis_font(pixel_ratio: float = 1) -> QFont:
    return pixel_font(11 * pixel_ratio * theme.text_scale())


def margin_for_axes(font: QFont, largest_number: int) -> float:
    return QFontMetricsF(font).horizontalAdvance(f"{max(largest_number, 10)}0")


def has_room_for_axes(font: QFont, room: float, shorter_side: float) -> bool:
    return room >= ROOM_FOR_GRID and shorter_side >= SMALLEST_VIEW * font.pixelSize()


def draw_axes(painter: QPainter, view: Projection, palette: Palette, font: QFont) -> None:
    """Along the left and the bottom of the maze, or of the view if the maze goes beyond it."""
    area, bounds = QRectF(view.exposed), view.bounds
    shorter_side = min(area.width(), area.height())
    if not has_room_for_axes(font, view.room, shorter_side) or not len(cells := view.cells):
        return
    painter.setFont(font)
    painter.setPen(QColor(palette.muted))
    if view.maze.shape.hub:
        _number_the_rim(painter, view, font)
        return
    (columns, rows), points = view.maze.shape.positions(cells), view.points(cells)
    width, height = margin_for_axes(font, int(rows.max())), font.pixelSize() * 1.5
    inset = view.inset
    left = QRectF(max(bounds.left() + inset - width, 0), 0, width, area.height())
    bottom = QRectF(0, min(bounds.bottom() - inset, area.height() - height), area.width(), height)
    for strip in left, bottom:
        if strip.intersects(bounds.adjusted(inset + 1, 0, 0, -inset - 1)):
            painter.fillRect(strip, translucent(palette.backdrop, 0.9))

    pitch = margin_for_axes(font, int(columns.max()))
    for number, x in _ticks(columns, points.real, pitch):
        if x > left.right():
            _write(painter, QPointF(x, bottom.center().y()), number)
    for number, y in _ticks(rows, points.imag, height):
        if y < bottom.top():
            _write(painter, QPointF(left.center().x(), y), number)


def _number_the_rim(painter: QPainter, view: Projection, font: QFont) -> None:
    shape, hub = view.maze.shape, view.bounds.center()
    rings, places = shape.positions(view.cells)
    room = margin_for_axes(font, int(places.max()))
    is_chosen = (rings == shape.dimensions[1]) & (places % _stride(view.pitch, room) == 0)
    outwards = unit(view.points(view.cells[is_chosen]) - complex(hub.x(), hub.y()))
    radius = view.bounds.width() / 2 + view.wall_width / 2 + room * 0.42
    for place, direction in zip(places[is_chosen].tolist(), outwards.tolist(), strict=True):
        _write(painter, hub + as_point(direction * radius), place)


def name_some_cells(painter: QPainter, view: Projection, palette: Palette) -> None:
    """Each ring counts its places in its own way, so three of each say their name, faintly."""
    shape = view.maze.shape
    if not shape.hub or view.room < ROOM_FOR_NAMES:
        return
    rows = shape.rows_from_top()
    cells = np.array([cell for row in rows for cell in row[:: max(1, len(row) // 3)]])
    cells = cells[view.shows(cells) & (view.maze.flat[cells] == Tile.FLOOR)]
    painter.setPen(translucent(palette.muted, 0.7))
    names = ["{},{}".format(*shape.position(cell)) for cell in cells.tolist()]
    painter.setFont(fitted_font(max(names, key=len, default=""), view.room * 0.9, view.room * 0.3))
    for name, centre in zip(names, view.centres(cells), strict=True):
        if painter.font().pixelSize() >= SMALLEST_TEXT:
            _write(painter, centre, name)


def _stride(apart: float, room: float) -> int:
    return next((each for each in (1, 2, 5) if each * apart >= room), 10)


def _ticks(numbers: Indices, pixels: Coordinates, room: float) -> Iterator[tuple[int, float]]:
    """Every number, or every second or fifth, at the mean of its cells."""
    lowest = int(numbers.min())
    counts = np.bincount(numbers - lowest)
    means = np.bincount(numbers - lowest, pixels) / np.maximum(counts, 1)
    apart = np.ptp(means[counts > 0]) / max(len(means) - 1, 1)
    stride = _stride(apart, room)
    for offset in np.flatnonzero(counts).tolist():
        if (lowest + offset) % stride == 0:
            yield lowest + offset, means[offset]


def _write(painter: QPainter, centre: QPointF, label: int | str) -> None:
    area = QRectF(centre.x() - 100, centre.y() - 100, 200, 200)
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, str(label))
