"""Draws what the robot of D* Lite believes: its costs, its queue, its plan and its surprises."""

import numpy as np
from PySide6.QtGui import QColor, QPainter

from app.canvas.bulk_drawing import fill, stroke
from app.canvas.colours import Tint, colour_of
from app.canvas.glyphs import draw_arrow, round_pen, stamp_dots
from app.canvas.overlays import line, tint, write
from app.canvas.picture import RunPicture, Style
from app.canvas.projection import Projection
from app.canvas.projection.raster import RasterProjection
from app.canvas.search_overlays import cost_colour
from app.canvas.tile_numbers import ROOM_FOR_NUMBERS
from app.widgets.palette import mix, translucent
from app.widgets.translation import number
from core.maze import FLOOR
from core.replay import Playhead
from core.steps import Event
from core.structures.arrays import Mask
from core.structures.int_tables import INFINITE

BANDS, BLUE_OPACITY = 12, 0.85
FOG_OPACITY = 0.8  # the viewer still makes out the walls that the robot does not know


def draw_plan(painter: QPainter, picture: RunPicture, view: Projection, style: Style) -> None:
    playhead, robot, palette = picture.playhead, picture.playhead.robot, style.palette
    if isinstance(view, RasterProjection):
        _draw_fog_on_squares(painter, view, robot.seen, style)
    elif not view.is_distant:
        _draw_fog_on_mesh(painter, view, robot.seen, style)
    (g, rhs), explored = robot.costs, robot.explored
    # A place whose cost has been forgotten gets the faintest blue.
    bands = np.where(g[explored] == INFINITE, 0, 1 + g[explored] * BANDS // robot.highest_cost)
    for band in np.unique(bands).tolist():
        blue = cost_colour(band / (BANDS + 1), palette).name()
        tint(painter, view, explored[bands == band], blue, BLUE_OPACITY)
    if not playhead.is_removing_loops:
        line(painter, view, robot.walk, palette.line)
    if _is_on_its_way(playhead):
        queue = np.flatnonzero(g != rhs)
        stamp_dots(painter, view.points(queue[view.shows(queue)]), view.room * 0.2 + 1, palette)
        _draw_route(painter, playhead, view, style)
    surprises = robot.surprises
    for tile in surprises[view.shows(surprises)].tolist():
        painter.setPen(round_pen(palette.lit, max(1, view.room * 0.09)))
        painter.setBrush(QColor(palette.floor))
        painter.drawEllipse(view.centre(tile), view.room * 0.2, view.room * 0.2)
    if style.numbers and view.room >= ROOM_FOR_NUMBERS and _is_on_its_way(playhead):
        tiles = view.cells[(g[view.cells] != INFINITE) & (picture.maze.flat[view.cells] <= FLOOR)]
        tiles = np.setdiff1d(tiles, picture.maze.shape.crossings[1])  # under a bridge
        costs = {tile: playhead.run.shown(int(g[tile])) for tile in tiles.tolist()}
        texts = {tile: f"g {number(round(cost, 1))}" for tile, cost in costs.items()}
        write(painter, view, texts, palette.text)


def _draw_route(painter: QPainter, playhead: Playhead, view: Projection, style: Style) -> None:
    """Dash the plan in red. One that a known wall blocks turns grey, with a cross on that wall."""
    plan, is_blocked = playhead.robot.plan, playhead.robot.is_blocked
    colour = style.palette.muted if is_blocked.any() else style.palette.path
    line(painter, view, plan, colour, dashed=True)
    # The cross goes on the first blocked move: on a wall tile, or else between two places.
    for move in np.flatnonzero(is_blocked)[:1].tolist():
        ends = view.points(plan[move : move + 2])
        centre = ends.mean() if playhead.maze.floor[plan[move + 1]] else ends[1]
        arms = np.array([[-1 - 1j, 1 + 1j], [-1 + 1j, 1 - 1j]]) * max(4, view.room * 0.28)
        stroke(painter, centre + arms, round_pen(style.palette.lit, max(2.5, view.room * 0.16)))


def draw_robot(painter: QPainter, picture: RunPicture, view: Projection, style: Style) -> None:
    """Draw an arrow that points along the robot's latest move."""
    if _is_on_its_way(picture.playhead):
        points = view.points(picture.playhead.robot.walk[-2:])
        quarters = float(np.angle((points[-1] - points[0]) * 1j, deg=True)) / 90
        centre, radius = view.centre(picture.playhead.robot.place), max(7.0, view.room * 0.5)
        draw_arrow(painter, centre, radius, quarters, style.palette)


def _is_on_its_way(playhead: Playhead) -> bool:
    return not (playhead.at_end or playhead.tally.count_of([Event.LOOP, Event.PATH]))


def _fog_colour(style: Style) -> QColor:
    return translucent(colour_of(Tint.FOG, style.palette).name(), FOG_OPACITY)


def _draw_fog_on_squares(
    painter: QPainter, view: RasterProjection, seen: Mask, style: Style
) -> None:
    """One rectangle for each run of unseen tiles in a row."""
    unseen = ~seen.reshape(view.maze.shape.layout)[view.window][::-1]
    rows, changes = np.nonzero(np.diff(unseen, prepend=False, append=False))
    left, right = view.x_edges[changes[::2]], view.x_edges[changes[1::2]]
    top, bottom = 1j * view.y_edges[rows[::2]], 1j * view.y_edges[rows[::2] + 1]
    corners = np.column_stack([left + top, right + top, right + bottom, left + bottom, left + top])
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # no seams
    fill(painter, view.join(corners[:, :-1], corners[:, 1:]), _fog_colour(style))
    painter.restore()


def _draw_fog_on_mesh(painter: QPainter, view: Projection, seen: Mask, style: Style) -> None:
    """Veil the unseen cells, then draw the walls again: faint if unseen, and dark if seen."""
    maze, fog, wall = view.maze, _fog_colour(style), style.palette.wall
    cells = view.cells[maze.floor[view.cells]]
    if maze.shape.corridor_share < 1:  # a weave's walls lie within its cells, under their veil
        bridges, lower = maze.shape.crossings
        clear = np.concatenate([lower, bridges[seen[lower]]])
        fill(
            painter,
            view.outlines(np.setdiff1d(cells[~seen[cells]], clear), view.pitch / view.room),
            fog,
        )
        return
    fill(painter, view.floor_of(cells[~seen[cells]]), fog)
    sides = np.setdiff1d(maze.shape.sides(cells)[0], cells)
    is_seen, is_gap = seen[sides], maze.floor[sides]
    for chosen, colour in (
        (~is_seen & is_gap, mix(style.palette.floor, fog.name(), FOG_OPACITY)),
        (~is_seen & ~is_gap, mix(wall, fog.name(), FOG_OPACITY)),
        (is_seen & ~is_gap, QColor(wall)),
    ):
        stroke(painter, view.wall_lines(sides[chosen]), round_pen(colour, view.wall_width + 1))
