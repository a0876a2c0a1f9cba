"""Lines through the centres of tiles: the path, the walk, and the lap of a walker who is stuck."""

from itertools import pairwise

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPen

from app.canvas.figures import shows_numbers
from app.canvas.glyphs import round_pen
from app.canvas.picture import RunPicture, Style
from app.canvas.projection import Projection
from core.algorithms import Insight
from core.arrays import Indices, Mask
from core.steps import MOVES, Event

# Older moves keep their blue tiles, but lose their line.
TRAIL_MOVES = 1500
LARGE_MAZE = 200
# Qt's time to stroke a line grows faster than its length.
_CORNERS_AT_ONCE = 24


def draw_line(
    painter: QPainter, view: Projection, tiles: Indices, pen: QPen, wanted: Mask | None = None
) -> None:
    """Join each tile to the next, where that is exposed. `wanted[i]` is for the move to i + 1."""
    lowest, highest = view.tile_range
    moves = np.flatnonzero((tiles[1:] >= lowest) & (tiles[1:] <= highest))
    moves = moves[view.shows(tiles[moves + 1])]
    if wanted is not None:
        moves = moves[wanted[moves]]
    if not len(moves):
        return
    strides = tiles[moves + 1] - tiles[moves]
    begins_line = np.diff(moves, prepend=-2) != 1
    ends_line = np.append(begins_line[1:], True)
    ends_straight = ends_line | np.append(strides[1:] != strides[:-1], True)
    starts = view.centres(tiles[moves[begins_line]])
    corners = view.centres(tiles[moves[ends_straight] + 1])
    cuts = [0, *(np.flatnonzero(ends_line[ends_straight]) + 1).tolist()]

    painter.setPen(pen)
    for start, (first, last) in zip(starts, pairwise(cuts), strict=True):
        points = [start, *corners[first:last]]
        for piece in range(0, len(points) - 1, _CORNERS_AT_ONCE):
            painter.drawPolyline(points[piece : piece + _CORNERS_AT_ONCE + 1])


def draw_path(painter: QPainter, picture: RunPicture, view: Projection, style: Style) -> None:
    drawn = int(picture.playhead.tally.counts[Event.PATH])  # a run's last steps are always its path
    tiles = picture.playhead.trace.tiles[
        picture.playhead.position - drawn : picture.playhead.position
    ]
    # Thin beside numbers, and bold in a maze so large that it will be seen small.
    is_large = max(picture.maze.width, picture.maze.height) > LARGE_MAZE and not style.numbers
    share = 0.14 if shows_numbers(picture, view, style) else 0.7 if is_large else 0.34
    draw_line(painter, view, tiles, round_pen(style.palette.path, max(2.5, view.room * share)))


def draw_loop_removal(
    painter: QPainter, picture: RunPicture, view: Projection, style: Style
) -> None:
    """What is left of the walk in red, and the loop that is going in amber."""
    if (
        picture.playhead.walk
        and picture.playhead.step
        and picture.playhead.is_removing_loops
        and style.path
    ):
        left, going = picture.playhead.walk.moves_after(picture.playhead.step)
        width = max(2.0, view.room * 0.2)
        draw_line(
            painter, view, picture.playhead.walk.tiles, round_pen(style.palette.path, width), left
        )
        draw_line(
            painter,
            view,
            picture.playhead.walk.tiles,
            round_pen(style.palette.open, 2 * width),
            going,
        )


def draw_walk(painter: QPainter, picture: RunPicture, view: Projection, style: Style) -> None:
    """Dotted where the walker went straight, solid where they had a hand on the wall."""
    if picture.playhead.insight is not Insight.DIAL or picture.playhead.is_removing_loops:
        return
    end = picture.playhead.walk_length
    first = max(0, end - 2 * TRAIL_MOVES)
    events = picture.playhead.trace.events[first:end]
    moved = np.isin(events, [Event.STAND, *MOVES])
    tiles, is_straight = (
        picture.playhead.trace.tiles[first:end][moved],
        events[moved][1:] == Event.STRAIGHT,
    )
    width = max(1.2, view.room * 0.1)
    draw_line(painter, view, tiles, round_pen(style.palette.line, width), ~is_straight)
    dotted = round_pen(style.palette.line, 2 * width, Qt.PenStyle.CustomDashLine)
    dotted.setDashPattern([0.01, 1.8])
    draw_line(painter, view, tiles, dotted, is_straight)


def draw_lap(painter: QPainter, picture: RunPicture, view: Projection, style: Style) -> None:
    if picture.playhead.outcome:
        pen = round_pen(style.palette.line, max(2.5, view.room * 0.28))
        draw_line(painter, view, picture.playhead.outcome.lap, pen)
