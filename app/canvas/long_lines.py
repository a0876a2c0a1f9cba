"""Draws the lines that cross many tiles: jump point search's scans, and Theta*'s sight lines."""

import numpy as np
from PySide6.QtGui import QPainter

from app.canvas.glyphs import dashed_pen, round_pen, stamp_dots
from app.canvas.overlays import bold_width, ring, segments, tint
from app.canvas.painters.colouring import ROOM_FOR_DOTS
from app.canvas.picture import RunPicture, Style
from app.canvas.projection import Projection
from app.widgets.palette import translucent
from core.steps import (
    HIDDEN,
    IN_SIGHT,
    JUMP_SCANS,
    SCAN_TO_BRANCH,
    SCAN_TO_CORNER,
    SCAN_TO_WALL,
    Event,
    Mark,
)

# Older scans are not drawn, and the side scans of diagonals go first.
MOST_SCANS, MOST_WITH_SIDE_SCANS = 1500, 60
MOST_JUMP_POINTS, MOST_LINKS = 30_000, 400


def draw_scans(painter: QPainter, picture: RunPicture, view: Projection, style: Style) -> None:
    """Draw the scans: strong if they found a jump point, and bold if from the latest tile."""
    playhead, palette, trace = picture.playhead, style.palette, picture.playhead.trace
    steps = playhead.replay.latest(JUMP_SCANS, MOST_SCANS)
    if not len(steps):
        return
    origins, ends = trace.values[steps], trace.tiles[steps]
    has_found = trace.events[steps] != SCAN_TO_WALL
    is_latest = (steps > playhead.replay.latest([Event.CLOSE], 1)[0]) & (not playhead.at_end)
    thin, bold = float(np.clip(view.room * 0.06, 1, 2)), bold_width(view)
    pale = translucent(palette.line, 0.45)

    for chosen, opacity in (~is_latest, 0.25), (is_latest, 0.5):
        recent = (each[chosen][-MOST_WITH_SIDE_SCANS:] for each in (origins, ends))
        firsts, lasts = playhead.run.scanner.side_scans(*recent)
        segments(painter, view, firsts, lasts, round_pen(translucent(palette.line, opacity), thin))
    for chosen, colour, width in (
        (~has_found & ~is_latest, pale, thin),
        (has_found & ~is_latest, palette.line, thin),
        (~has_found & is_latest, pale, bold),
        (has_found & is_latest, palette.line, bold),
    ):
        segments(painter, view, origins[chosen], ends[chosen], round_pen(colour, width))
    if view.room < ROOM_FOR_DOTS:  # a jump point's own tile would be a mere speck
        closed = trace.tiles[playhead.replay.latest([Event.CLOSE], MOST_JUMP_POINTS)]
        tint(painter, view, closed, palette.line)
        pushes = playhead.replay.standing(Mark.OPEN, min(playhead.tally.open_size, MOST_SCANS))
        stamp_dots(painter, view.points(trace.tiles[pushes]), 2.6, palette)

    finding, end, origin = trace[int(steps[-1])]
    if is_latest[-1] and finding in (SCAN_TO_CORNER, SCAN_TO_BRANCH):
        cause = np.array([playhead.run.scanner.cause(origin, end)])
        if finding is SCAN_TO_CORNER:
            tint(painter, view, cause, palette.lit, opacity=1)
        else:
            segments(painter, view, ends[-1:], cause, round_pen(palette.lit, bold))
            ring(painter, view, int(cause[0]), palette.lit)


def draw_sight(painter: QPainter, picture: RunPicture, view: Projection, style: Style) -> None:
    """Draw the link from each open tile to its parent, and the line of sight being tested."""
    playhead, palette, trace = picture.playhead, style.palette, picture.playhead.trace
    closes, tree = playhead.replay.latest([Event.CLOSE], 1), picture.search_tree
    if not (tree and len(closes)) or playhead.at_end or playhead.tally.counts[Event.PATH]:
        return
    bold = bold_width(view)

    pushes = playhead.replay.standing(Mark.OPEN, min(playhead.tally.open_size, MOST_LINKS))
    tiles = trace.tiles[pushes]
    pen = round_pen(translucent(palette.line, 0.4), max(1.0, view.room * 0.04))
    segments(painter, view, tree.parents(tiles), tiles, pen)

    tests = playhead.replay.latest([IN_SIGHT, HIDDEN], 1)
    if len(tests) and tests[0] > closes[0]:
        event, tile, parent = trace[int(tests[0])]
        ends = np.array([parent]), np.array([tile])
        if event is IN_SIGHT:
            segments(painter, view, *ends, round_pen(palette.best, bold))
        else:
            touched = np.fromiter(picture.maze.shape.tiles_touched(parent, tile), np.intp)
            tint(painter, view, touched[picture.maze.flat[touched] == 0], palette.lit, opacity=1)
            segments(painter, view, *ends, dashed_pen(palette.text, bold))
