"""Paints the ground: the floor, the walls and the dots of the open set.

It is an image on a screen, and vectors in a document.
"""

from math import ceil
from types import ModuleType

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter

from app.canvas.bulk_drawing import stamp, stroke
from app.canvas.colours import Tint, colour_of
from app.canvas.glyphs import draw_dot, round_pen, stamp_dots
from app.canvas.painters import raster
from app.canvas.painters.colouring import ROOM_FOR_DOTS, has_dots, has_history, scheme_of
from app.canvas.picture import Picture, RunPicture, Style
from app.canvas.projection import Projection
from app.canvas.tile_numbers import shows_numbers
from core.steps import WALL_CHANGES, Event, Mark
from core.structures.arrays import Indices
from core.work import Job


def _painter_for(view: Projection) -> ModuleType:
    if view.is_square:
        return raster
    from app.canvas.painters import mesh  # a launch shows squares, and need not wait for this

    return mesh


def paint_image(
    painter: QPainter, picture: Picture, view: Projection, style: Style, cut: list[int]
) -> None:
    """Paint the exposed ground as pixels. The walls in `cut` are left out."""
    if style.seen is not None and view.is_distant:  # from afar, the seen places are one patch
        painter.fillRect(view.bounds, colour_of(Tint.FOG, style.palette))
        points = view.points(np.flatnonzero(style.seen))
        stamp(painter, view.exposed, points, ceil(view.pitch), QColor(style.palette.floor))
        return
    wall, standing = _sliding_wall(picture, view)
    _painter_for(view).paint_image(painter, picture, view, style, cut + wall)
    if wall:
        _draw_sliding_wall(painter, view, wall, standing, style)
    places, radius = _open_set(picture, view, style)
    if view.room >= ROOM_FOR_DOTS:
        stamp_dots(painter, view.points(places), radius, style.palette)
    elif len(places):
        stamp(painter, view.exposed, view.points(places), 2, QColor(style.palette.open))


def paint_vectors(
    painter: QPainter, picture: Picture, view: Projection, style: Style, cut: list[int]
) -> Job[None]:
    yield from _painter_for(view).paint_vectors(painter, picture, view, style, cut)
    places, radius = _open_set(picture, view, style)
    for centre in view.centres(places):
        draw_dot(painter, centre, radius, style.palette)


def _sliding_wall(picture: Picture, view: Projection) -> tuple[list[int], float]:
    """Return the thin wall that is being opened or built, if any, and the share that stands."""
    is_easing = picture.fraction < 1 and view.thin and view.room >= ROOM_FOR_DOTS
    step = picture.playhead.step if is_easing and isinstance(picture, RunPicture) else None
    if not step or step.event not in WALL_CHANGES or picture.maze.shape.is_cell(step.tile):
        return [], 0
    return [step.tile], picture.fraction if step.event is Event.BUILD else 1 - picture.fraction


def _draw_sliding_wall(
    painter: QPainter, view: Projection, wall: list[int], standing: float, style: Style
) -> None:
    """Draw a wall as two sliding doors, one from each of its ends."""
    ends = view.wall_lines(np.array(wall))[0, [0, -1]]
    middle = view.points(np.array(wall))
    pen = round_pen(style.palette.wall, view.wall_width)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    stroke(painter, view.join(ends, ends + (middle - ends) * standing), pen)
    painter.restore()


def _open_set(picture: Picture, view: Projection, style: Style) -> tuple[Indices, float]:
    """Return the places of the open set or the history that get a dot, and the dot's radius."""
    if not (isinstance(picture, RunPicture) and style.exploration and has_dots(picture, view)):
        return np.empty(0, np.intp), 0
    codes = picture.codes_to_paint(scheme_of(picture, view, style)).codes
    places = view.tiles_where(codes, Mark.OPEN)
    # A history is long, and numbers need room: both have smaller dots.
    is_small = picture.is_carving or has_history(picture) or shows_numbers(picture, view, style)
    return places, max(view.room * 0.14, 2.2) if is_small else max(view.room * 0.27, 3.2)
