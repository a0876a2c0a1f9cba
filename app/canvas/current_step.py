"""Highlights the current step: the walker, the tile, the chamber, or the loop being cut."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from app.canvas.bulk_drawing import stroke
from app.canvas.glyphs import draw_marker, round_pen
from app.canvas.overlays import bold_width, ring, walker
from app.canvas.picture import RunPicture, Style
from app.canvas.projection import Projection
from app.canvas.text_cache import pixel_font
from core.algorithms import StateView
from core.replay import Playhead
from core.solvers.outcome import Status
from core.steps import POSED, Event, Pose, Step
from core.text import signed

# A chamber or a room stays lit while the steps that follow work on it.
_WITHIN_A_FRAME = Event.FRAME, Event.BUILD, Event.POST, Event.DIG
_ON_THE_ROBOT = Event.STAND, Event.ADVANCE, Event.ARRIVE, Event.NEW_PLAN, Event.PLANNED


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
    if step.event in POSED:
        _draw_walker(painter, picture, step, view, style)
        return
    if step.event in (Event.LOOK, Event.SAY):  # a program's walker is still there
        for number in playhead.replay.latest(POSED, 1):
            _draw_walker(painter, picture, playhead.trace[int(number)], view, style)
    if step.event in (Event.LOOP, Event.ERASE):
        junction = step.tile if step.event is Event.LOOP else step.value
        ring(painter, view, junction, style.palette.open, 1.2)
    elif area := _current_area(playhead, step):
        outlines, pen = view.span(*area), round_pen(style.palette.open, bold_width(view))
        stroke(painter, outlines.reshape(-1, outlines.shape[2]), pen)
    if picture.is_carving:
        share = 0.27 if picture.maze.shape.is_cell(step.tile) else 0.16  # on a wall, let it show
        draw_marker(painter, view.centre(step.tile), max(3.5, view.room * share))
    elif step.event not in (Event.PATH, Event.SAY):
        ring(painter, view, step.tile, style.palette.line)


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


def _draw_walker(
    painter: QPainter, picture: RunPicture, step: Step, view: Projection, style: Style
) -> None:
    counter, heading = Pose.of(step.value)
    walker(painter, view, step.tile, heading, style.palette)
    if Event.LEAVE in picture.playhead.run.choice.algorithm.events:
        draw_counter(painter, view, step.tile, counter, style)


def draw_counter(
    painter: QPainter, view: Projection, tile: int, counter: int, style: Style
) -> None:
    """Draw Pledge's counter in a bubble beside the walker."""
    radius = max(7.0, view.room * 0.46)
    painter.setFont(pixel_font(min(max(11, radius * 0.8), 26), bold=True))
    metrics = painter.fontMetrics()
    bubble = QRectF(0, 0, metrics.horizontalAdvance(signed(counter)) + 10, metrics.height() + 2)
    bubble.moveBottomLeft(view.centre(tile) + QPointF(radius * 0.7, -radius * 0.7))
    painter.setPen(round_pen(style.palette.floor, 1.5))
    painter.setBrush(QColor(style.palette.line))
    painter.drawRoundedRect(bubble, 6, 6)
    painter.setPen(QColor(style.palette.floor))
    painter.drawText(bubble, Qt.AlignmentFlag.AlignCenter, signed(counter))
