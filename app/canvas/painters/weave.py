"""The walls of a weave maze. Corridors are narrower than cells, so that one sees under a bridge."""

from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QPainter

from app.canvas.bulk_drawing import Points, Segments, fill
from app.canvas.projection.mesh import MeshProjection
from app.widgets.palette import Palette, mix
from core.structures.arrays import Indices, Mask

_PITCH_FOR_GROUND = 9  # with fewer pixels from cell to cell, the ground between corridors is lost


class _Sides(NamedTuple):
    """Sides of cells, in pixels."""

    middles: Points
    along: Points  # from the middle to the clockwise corner
    inwards: Points  # from the middle to the cell's centre
    is_of_a_bridge: Mask


def _sides_of(view: MeshProjection, chosen: Mask) -> _Sides:
    """Both sides of the chosen walls in view, where there is a cell."""
    walls = view.visible.walls
    starts, ends = walls.starts[chosen], walls.ends[chosen]
    cells = np.concatenate([walls.cells[chosen], walls.neighbours[chosen]])
    is_there = view.maze.flat[cells] != 0
    middles = np.tile((starts + ends) / 2, 2)[is_there]
    along = np.concatenate([ends - starts, starts - ends])[is_there] / 2
    return _Sides(middles, along, along * 1j, np.isin(cells[is_there], view.shape.crossings[0]))


def corridor_edges(view: MeshProjection, closed: Mask, opened: Mask) -> tuple[Points, Points]:
    """The two ends of each line: across a closed side, through an open one, and along a bridge."""
    share, lines = view.shape.corridor_share, []
    for chosen, is_open in (closed, False), (opened, True):
        middles, along, inwards, is_of_a_bridge = _sides_of(view, chosen)
        inner = middles + inwards * (1 - share)
        if not is_open:
            lines.append((inner - along * share, inner + along * share))
        for aside in along * share, -along * share:
            if is_open:
                lines.append((middles + aside, inner + aside))
            centres = middles + inwards
            lines.append(((inner + aside)[is_of_a_bridge], (centres + aside)[is_of_a_bridge]))
    starts, ends = np.concatenate(lines, axis=1)
    return starts, ends


def bridge_outlines(view: MeshProjection, bridges: Indices) -> Segments:
    """The floor of each bridge, which leaves the cell under it in sight on both sides."""
    runs_north = view.shape.neighbours(bridges)[:, :1] != bridges[:, None]
    across = np.where(runs_north, view.shape.corridor_share, 1) * [-1, 1, 1, -1, -1]
    down = np.where(runs_north, 1, view.shape.corridor_share) * [-1, -1, 1, 1, -1]
    corners = view.points(bridges)[:, None] + (across + 1j * down) * view.scale
    return view.join(corners[:, :-1], corners[:, 1:])


def fill_ground(
    painter: QPainter, view: MeshProjection, closed: Mask, opened: Mask, palette: Palette
) -> None:
    """Shade what lies between the corridors, so that it is not taken for one."""
    if view.pitch < _PITCH_FOR_GROUND:
        return
    share = view.shape.corridor_share
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # or the pieces would show seams
    for chosen, first, last in (closed, -1, 1), (opened, -1, -share), (opened, share, 1):
        middles, along, inwards, _ = _sides_of(view, chosen)
        left, right, depth = middles + along * first, middles + along * last, inwards * (1 - share)
        corners = np.column_stack([left, right, right + depth, left + depth, left])
        outlines = view.join(corners[:, :-1], corners[:, 1:])
        fill(painter, outlines, mix(palette.floor, palette.wall, 0.25))
    painter.restore()
