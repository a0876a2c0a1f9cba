"""Paints the floor and the walls: as an image on a screen, as vectors in a document."""

from math import ceil

import numpy as np
from PySide6.QtGui import QColor, QPainter

from app.canvas.bulk_drawing import stamp
from app.canvas.colours import Tint, colour_of
from app.canvas.painters import raster
from app.canvas.picture import Picture, Style
from app.canvas.projection import Projection
from app.canvas.projection.mesh import MeshProjection
from app.canvas.projection.raster import RasterProjection
from app.widgets.palette import Palette
from core.structures.arrays import Mask
from core.work import Job


def paint_image(
    painter: QPainter, picture: Picture, view: Projection, style: Style, cut: list[int]
) -> None:
    """Paint the exposed floor and walls as pixels. The walls in `cut` are left out."""
    if style.seen is not None and view.is_distant:
        _paint_distant_fog(painter, view, style.seen, style.palette)
    elif isinstance(view, MeshProjection):
        from app.canvas.painters import mesh  # a launch shows squares

        mesh.paint_image(painter, picture, view, style, cut)
    elif isinstance(view, RasterProjection):
        raster.paint_image(painter, picture, view, style, cut)


def paint_vectors(
    painter: QPainter, picture: Picture, view: Projection, style: Style, cut: list[int]
) -> Job[None]:
    if isinstance(view, MeshProjection):
        from app.canvas.painters import mesh

        return mesh.paint_vectors(painter, picture, view, style, cut)
    assert isinstance(view, RasterProjection)
    return raster.paint_vectors(painter, picture, view, style, cut)


def _paint_distant_fog(painter: QPainter, view: Projection, seen: Mask, palette: Palette) -> None:
    """Paint fog with the seen places as one patch: from afar, walls are too small to draw."""
    painter.fillRect(view.bounds, colour_of(Tint.FOG, palette))
    points = view.points(np.flatnonzero(seen))
    stamp(painter, view.exposed, points, ceil(view.pitch), QColor(palette.floor))
