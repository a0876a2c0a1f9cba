"""Draws what the robot of D* Lite believes: its costs, its queue, its plan and its surprises."""

import numpy as np
from PySide6.QtGui import QColor, QPainter

from app.canvas.bulk_drawing import as_point, stroke
from app.canvas.colours import Tint, colour_of
from app.canvas.glyphs import draw_arrow, draw_diamonds, round_pen, stamp_dots
from app.canvas.overlays import line, write
from app.canvas.picture import RunPicture, Style
from app.canvas.projection import Projection
from app.canvas.tile_numbers import ROOM_FOR_NUMBERS
from app.widgets.translation import number
from core.maze import FLOOR
from core.replay import Playhead
from core.shapes import Unit
from core.steps import Event
from core.structures.arrays import Mask
from core.structures.int_tables import INFINITE


def draw_plan(painter: QPainter, picture: RunPicture, view: Projection, style: Style) -> None:
    playhead, robot, palette = picture.playhead, picture.playhead.robot, style.palette
    if picture.maze.shape.unit is Unit.CELL and not view.is_distant:
        _draw_thin_walls(painter, view, robot.seen, style)
    g, rhs = robot.costs
    if not playhead.is_removing_loops:
        line(painter, view, robot.walk, palette.line)
    if _is_on_its_way(playhead):
        queue = np.flatnonzero(g != rhs)
        stamp_dots(painter, view.points(queue[view.shows(queue)]), view.room * 0.2 + 1, palette)
        _draw_route(painter, playhead, view, style)
    surprises = robot.surprises
    surprises = surprises[view.shows(surprises)]
    draw_diamonds(painter, view.points(surprises), max(2, view.room * 0.24), palette)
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
        stroke(painter, centre + arms, round_pen(style.palette.path, max(2.5, view.room * 0.16)))


def draw_robot(painter: QPainter, picture: RunPicture, view: Projection, style: Style) -> None:
    """Draw an arrow that points along the robot's latest move."""
    if _is_on_its_way(picture.playhead):
        points = view.points(picture.playhead.robot.walk[-2:])
        quarters = float(np.angle((points[-1] - points[0]) * 1j, deg=True)) / 90
        is_moving = picture.playhead.step and picture.playhead.step.event is Event.ADVANCE
        centre = points[0] + (points[-1] - points[0]) * (picture.fraction if is_moving else 1)
        draw_arrow(painter, as_point(centre), max(7.0, view.room * 0.5), quarters, style.palette)


def _is_on_its_way(playhead: Playhead) -> bool:
    return not (playhead.at_end or playhead.tally.count_of([Event.LOOP, Event.PATH]))


def _draw_thin_walls(painter: QPainter, view: Projection, seen: Mask, style: Style) -> None:
    """Draw the thin walls: faint if the robot has not seen them, and solid if it has."""
    maze, fog = view.maze, colour_of(Tint.FOG, style.palette)
    cells = view.cells[maze.floor[view.cells]]
    sides = np.setdiff1d(maze.shape.sides(cells)[0], cells)
    walls = sides[~maze.floor[sides]]
    for chosen, colour in (~seen[walls], fog), (seen[walls], QColor(style.palette.wall)):
        stroke(painter, view.wall_lines(walls[chosen]), round_pen(colour, view.wall_width))
