"""The bridges of a weave maze: a deck between two rails, which shades the corridor under it."""

import numpy as np
from PySide6.QtGui import QColor, QPainter

from app.canvas.bulk_drawing import Segments, fill, stroke
from app.canvas.glyphs import round_pen
from app.canvas.projection.mesh import MeshProjection
from app.widgets.palette import translucent
from core.structures.arrays import Indices

# In units of the drawing, where a cell is 2 wide.
RAIL_WIDTH, SHADOW_LENGTH = 0.1, 0.85
SHADOW_LAYERS = 8


def _strips(
    view: MeshProjection, bridges: Indices, near: float, far: float, reach: float = 1
) -> Segments:
    """Outline a strip along each bridge, between two distances to one side of its middle."""
    runs_north = view.shape.neighbours(bridges)[:, :1] != bridges[:, None]
    strip = np.array([near, far, far, near, near]) + 1j * reach * np.array([-1, -1, 1, 1, -1])
    corners = view.points(bridges)[:, None] + strip * view.scale * np.where(runs_north, 1, 1j)
    return view.join(corners[:, :-1], corners[:, 1:])


def deck_outlines(view: MeshProjection, bridges: Indices) -> Segments:
    return _strips(view, bridges, -view.shape.corridor_share, view.shape.corridor_share)


def draw_rails(painter: QPainter, view: MeshProjection, bridges: Indices, colour: str) -> None:
    """Draw each bridge's rails, and beyond them a shadow of ever longer translucent layers."""
    if not len(bridges):
        return
    edge, layers = view.shape.corridor_share, min(SHADOW_LAYERS, int(view.scale / 2))
    rail = edge + max(RAIL_WIDTH, 1 / view.scale)
    for side in -1, 1:
        for layer in range(1, layers + 1):
            end = edge + SHADOW_LENGTH * (layer / layers) ** 1.4
            shadow = _strips(view, bridges, side * edge, side * end, reach=edge + 0.05)
            fill(painter, shadow, translucent(colour, 0.75 / layers))
        fill(painter, _strips(view, bridges, side * edge, side * rail), QColor(colour))
    # A pillar holds each corner, even where no wall ends.
    pillars = view.corners(bridges, view.pitch / view.room)[:, :4].ravel()
    stroke(painter, view.join(pillars, pillars + 0.01), round_pen(colour, view.wall_width))
