"""Highlights the current step: the walker, the place and its thread, the chamber, or the loop."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from app.canvas.bulk_drawing import as_point, stroke
from app.canvas.glyphs import draw_arrow, draw_marker, round_pen
from app.canvas.overlays import bold_width, ring
from app.canvas.path_lines import ROOM_FOR_CURVES, clear_of_numbers, growing_line
from app.canvas.picture import RunPicture, Style
from app.canvas.projection import Projection
from app.canvas.search_overlays import arrowed_tree
from app.canvas.text_cache import pixel_font
from app.canvas.tile_numbers import shows_numbers
from core.algorithms import StateView
from core.replay import Playhead
from core.solvers.outcome import Status
from core.steps import JUMP_SCANS, POSED, Event, Pose, Step
from core.text import signed

# A chamber or a room stays lit while the steps that follow work on it.
_WITHIN_A_FRAME = Event.FRAME, Event.BUILD, Event.POST, Event.DIG
_ON_THE_ROBOT = Event.STAND, Event.ADVANCE, Event.ARRIVE, Event.NEW_PLAN, Event.PLANNED
_EXPANSIONS = Event.CLOSE, Event.CLOSE_BACK, Event.DESCEND
LONGEST_THREAD = 1500  # places


def draw_thread(painter: QPainter, picture: RunPicture, view: Projection, style: Style) -> None:
    """Draw a thin line from the start of a search to the place that it is exploring."""
    playhead, palette = picture.playhead, style.palette
    has_long_links = bool(playhead.algorithm.events & {Event.IN_SIGHT, *JUMP_SCANS})
    if playhead.at_end or (view.room < ROOM_FOR_CURVES and not has_long_links):
        return
    hides_parents = playhead.algorithm.is_program and not playhead.algorithm.ranking
    tree = None if hides_parents else picture.search_tree
    if not tree or len(way := tree.way_back(LONGEST_THREAD)[::-1]) < 2:
        return
    is_growing = playhead.step and playhead.step.event in _EXPANSIONS
    moves = len(way) - 2 + (picture.fraction if is_growing else 1)
    line = growing_line(view, way, moves, is_straight=has_long_links)
    if (is_numbered := shows_numbers(picture, view, style)) and view.is_square:
        line = clear_of_numbers(line)
    width = min(max(2 if has_long_links else 1, round(view.lane * 0.08)), 3)  # 1 is far quicker
    if not arrowed_tree(picture, style):  # arrows show the way back already
        stroke(painter, line, round_pen(palette.text if palette.is_dark else palette.line, width))
    if len(line) and view.shows(way[-1:])[0] and not (playhead.path_steps or is_numbered):
        draw_marker(painter, as_point(line[-1, -1]), max(3.5, view.room * 0.24))


def draw_current_step(
    painter: QPainter, picture: RunPicture, view: Projection, style: Style
) -> None:
    playhead, step = picture.playhead, picture.playhead.step
    if playhead.outcome and playhead.outcome.status is Status.ILLEGAL and len(picture.path):
        ring(painter, view, int(picture.path[-1]), style.palette.path, 1.2)
    has_gone_wrong = playhead.outcome and playhead.outcome.reason  # the place stays marked
    if step is None or (playhead.at_end and not (has_gone_wrong or step.event is Event.GIVE_UP)):
        return
    if playhead.state_view is StateView.PLAN:
        from app.canvas.robot_plan import draw_robot

        draw_robot(painter, picture, view, style)
        if step.event in _ON_THE_ROBOT:
            return
    if step.event in POSED | {Event.LOOK, Event.SAY}:  # a program's walker stays while it looks
        _draw_walker(painter, picture, view, style)
    if step.event in POSED:
        return
    if step.event in (Event.LOOP, Event.ERASE):
        junction = step.tile if step.event is Event.LOOP else step.value
        ring(painter, view, junction, style.palette.line, is_round=True)
        return
    if area := _current_area(playhead, step):
        outlines, pen = view.span(*area), round_pen(style.palette.open, bold_width(view))
        stroke(painter, outlines.reshape(-1, outlines.shape[2]), pen)
    if picture.is_carving:
        _draw_digger(painter, picture, view)
    elif step.event not in (Event.PATH, Event.SAY):
        is_round = not shows_numbers(picture, view, style)
        ring(painter, view, step.tile, style.palette.line, is_round=is_round)


def _current_area(playhead: Playhead, step: Step) -> tuple[int, int] | None:
    """The first and the last cell of the row, the run, the chamber or the room."""
    if step.event is Event.SCAN:
        row = next(row for row in playhead.maze.shape.rows_from_top() if step.tile in row)
        return row[0], row[-1]
    # A run stays lit for the one step that closes it.
    extension = playhead.trace[max(0, playhead.position - 2)] if step.event is Event.DIG else step
    if extension.event is Event.EXTEND and (step is extension or step.value > 1):
        return extension.value, extension.tile + 1
    if step.event in _WITHIN_A_FRAME:
        for number in playhead.replay.latest([Event.FRAME], 1):
            frame = playhead.trace[int(number)]
            return frame.tile, frame.value
    return None


def _draw_digger(painter: QPainter, picture: RunPicture, view: Projection) -> None:
    """Mark where a generator is working. The marker glides to a neighbour, and jumps further."""
    position = picture.playhead.position
    tiles = picture.playhead.trace.tiles[max(0, position - 2) : position][[0, -1]]
    radii = np.where(view.are_cells(tiles), 0.27, 0.16) * view.room  # small on a wall
    points = view.points(tiles)
    share = picture.fraction if abs(points[1] - points[0]) < 1.5 * view.pitch else 1
    weights = np.array([1 - share, share])
    draw_marker(painter, as_point(points @ weights), max(3.5, radii @ weights))


def _draw_walker(painter: QPainter, picture: RunPicture, view: Projection, style: Style) -> None:
    """Draw the walker's arrow, on its way from its last pose to its present one."""
    playhead = picture.playhead
    steps = [playhead.trace[int(number)] for number in playhead.replay.latest(POSED, 2)]
    if not steps:
        return
    share = picture.fraction if steps[-1] == playhead.step else 1
    points = view.points(np.array([step.tile for step in steps]))
    bearings = [view.maze.shape.bearing(each.tile, Pose.of(each.value).heading) for each in steps]
    turn = (bearings[-1] - bearings[0] + 180) % 360 - 180
    bearing = bearings[-1] - turn * (1 - share) ** 3  # most of a turn comes before the move
    centre = as_point(points[0] + (points[-1] - points[0]) * share)
    draw_arrow(painter, centre, max(7.0, view.room * 0.42), bearing / 90, style.palette)
    if Event.LEAVE in playhead.algorithm.events:
        draw_counter(painter, view, centre, Pose.of(steps[-1].value).counter, style)


def draw_counter(
    painter: QPainter, view: Projection, centre: QPointF, counter: int, style: Style
) -> None:
    """Draw Pledge's counter in a bubble beside the walker, who is at `centre`."""
    radius = max(7.0, view.room * 0.46)
    painter.setFont(pixel_font(min(max(11, radius * 0.8), 26), bold=True))
    metrics = painter.fontMetrics()
    bubble = QRectF(0, 0, metrics.horizontalAdvance(signed(counter)) + 10, metrics.height() + 2)
    bubble.moveBottomLeft(centre + QPointF(radius * 0.7, -radius * 0.7))
    painter.setPen(round_pen(style.palette.floor, 1.5))
    painter.setBrush(QColor(style.palette.line))
    painter.drawRoundedRect(bubble, 6, 6)
    painter.setPen(QColor(style.palette.floor))
    painter.drawText(bubble, Qt.AlignmentFlag.AlignCenter, signed(counter))
