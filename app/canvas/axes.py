"""Numbers beside the maze, so that a place can be found by its name."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from app.canvas.bulk_drawing import unit
from app.canvas.painters.raster import ROOM_FOR_GRID
from app.canvas.projection import Projection
from app.canvas.text_cache import draw_labels, fitted_size, text_width
from app.widgets import theme
from app.widgets.palette import Palette, translucent
from core.maze import Tile
from core.structures.arrays import Coordinates, Indices

# In lines of text: a smaller view has no room to spare for axes.
SMALLEST_VIEW = 20
ROOM_FOR_NAMES = 26


def axis_text_size(pixel_ratio: float = 1) -> int:
    return round(11 * pixel_ratio * theme.text_scale())


def margin_for_axes(size: int, largest_number: int) -> float:
    return text_width(f"{max(largest_number, 10)}0", size)


def has_room_for_axes(size: int, room: float, shorter_side: float) -> bool:
    return room >= ROOM_FOR_GRID and shorter_side >= SMALLEST_VIEW * size


def draw_axes(painter: QPainter, view: Projection, palette: Palette, size: int) -> None:
    """Number the left and bottom of the maze, or of the view if the maze goes beyond it."""
    area = QRectF(view.exposed)
    shorter_side = min(area.width(), area.height())
    if not has_room_for_axes(size, view.room, shorter_side) or not len(cells := view.cells):
        return
    painter.setPen(QColor(palette.muted))
    if view.maze.shape.hub:
        _number_the_rim(painter, view, size)
        return
    cells = cells[~np.isin(cells, view.maze.shape.crossings[1])]  # bridges stand for these
    (columns, rows), points = view.maze.shape.positions(cells), view.points(cells)
    width, height = margin_for_axes(size, int(rows.max())), size * 1.5
    walls = view.bounds.adjusted(view.inset, 0, 0, -view.inset)
    left = QRectF(max(walls.left() - width, 0), 0, width, area.height())
    bottom = QRectF(0, min(walls.bottom(), area.height() - height), area.width(), height)
    for margin in left, bottom:
        if margin.intersects(walls.adjusted(3, 0, 0, -3)):
            painter.fillRect(margin.toRect(), QColor(palette.backdrop))

    numbers, xs = _ticks(columns, points.real, margin_for_axes(size, int(columns.max())))
    clear = xs > left.right()
    draw_labels(
        painter, map(str, numbers[clear].tolist()), xs[clear] + 1j * bottom.center().y(), size
    )
    numbers, ys = _ticks(rows, points.imag, height)
    clear = ys < bottom.top()
    draw_labels(
        painter, map(str, numbers[clear].tolist()), left.center().x() + 1j * ys[clear], size
    )


def _stride(apart: float, room: float) -> int:
    return next((each for each in (1, 2, 5) if each * apart >= room), 10)


def _ticks(numbers: Indices, pixels: Coordinates, room: float) -> tuple[Indices, Coordinates]:
    """The numbers to show (all, or every second, fifth or tenth) and the pixel of each."""
    lowest = int(numbers.min())
    counts = np.bincount(numbers - lowest)
    means = np.bincount(numbers - lowest, pixels) / np.maximum(counts, 1)
    stride = _stride(abs(means[-1] - means[0]) / max(len(means) - 1, 1), room)
    chosen = np.arange(-lowest % stride, len(counts), stride)
    return lowest + chosen, means[chosen]


def _number_the_rim(painter: QPainter, view: Projection, size: int) -> None:
    shape, middle = view.maze.shape, view.bounds.center()
    hub, (rings, places) = complex(middle.x(), middle.y()), shape.positions(view.cells)
    room = margin_for_axes(size, int(places.max()))
    is_chosen = (rings == shape.dimensions[1]) & (places % _stride(view.pitch, room) == 0)
    radius = view.bounds.width() / 2 + view.wall_width / 2 + room * 0.42
    centres = hub + unit(view.points(view.cells[is_chosen]) - hub) * radius
    draw_labels(painter, map(str, places[is_chosen].tolist()), centres, size)


def label_some_cells(painter: QPainter, view: Projection, palette: Palette) -> None:
    """Write their coordinates on three cells of each ring, since rings have no common axis."""
    shape = view.maze.shape
    if not shape.hub or view.room < ROOM_FOR_NAMES:
        return
    rows = shape.rows_from_top()
    cells = np.array([cell for row in rows for cell in row[:: max(1, len(row) // 3)]])
    cells = cells[view.shows(cells) & (view.maze.flat[cells] == Tile.FLOOR)]
    names = ["{},{}".format(*shape.position(cell)) for cell in cells.tolist()]
    size = fitted_size(max(names, key=len, default=""), view.room * 0.9, min(view.room * 0.36, 14))
    painter.setPen(translucent(palette.muted, 0.8))
    draw_labels(painter, names, view.points(cells), size)
