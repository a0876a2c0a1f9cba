"""A grid and numbered axes on paper, since notes and captions call places by their names."""

from math import ceil

import numpy as np
from PySide6.QtGui import QPainter, QPen

from app.canvas.axes import SMALLEST_VIEW, draw_axes, label_some_cells
from app.canvas.bulk_drawing import Segments, stroke
from app.canvas.painters.colouring import GRID_OPACITY
from app.canvas.picture import Picture, Style
from app.canvas.projection import Projection, project
from app.canvas.text_cache import SMALLEST_TEXT
from app.canvas.tile_numbers import shows_numbers
from app.widgets.palette import translucent

NUMBERS_ALONG = 44  # the longer side of a maze, in heights of its numbers
MOST_PLACES_ALONG = 80  # in a larger maze, nobody finds a place by counting


def draw_bearings(picture: Picture, painter: QPainter, view: Projection, style: Style) -> None:
    longer = max(view.bounds.width(), view.bounds.height())
    if longer > MOST_PLACES_ALONG * view.pitch:
        return
    if not style.tree:
        pen = QPen(translucent(style.palette.wall, 2 * GRID_OPACITY), view.pitch / 60)
        stroke(painter, _grid(view), pen)
    if not (style.tree or shows_numbers(picture, view, style)):
        label_some_cells(painter, view, style.palette)
    # The numbers go round the picture, as they would in a view with room to spare.
    size = max(ceil(longer / NUMBERS_ALONG), SMALLEST_TEXT)
    room = SMALLEST_VIEW * size
    around = view.exposed.adjusted(0, 0, 2 * room, 2 * room)
    painter.translate(-room, -room)
    wider = project(view.maze, view.scale, view.left + room, view.top + room, around)
    draw_axes(painter, wider, style.palette, size)


def _grid(view: Projection) -> Segments:
    if view.thin:
        return view.wall_lines(np.flatnonzero(view.maze.shape.walls_between(view.maze.places)))
    return view.outlines(view.cells).reshape(-1, 2)
