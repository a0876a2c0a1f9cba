"""Draws the scans of jump point search, and what makes the latest one stop."""

import numpy as np
from PySide6.QtGui import QPainter

from app.canvas.glyphs import round_pen
from app.canvas.overlays import bold_width, ring, segments, tint
from app.canvas.painters.colouring import ROOM_FOR_LINES
from app.canvas.picture import RunPicture, Style
from app.canvas.projection import Projection
from app.widgets.palette import translucent
from core.steps import JUMP_SCANS, SCAN_TO_BRANCH, SCAN_TO_CORNER, SCAN_TO_WALL, Event

# Older scans are not drawn, and the side scans of diagonals go first.
MOST_SCANS, MOST_WITH_SIDE_SCANS = 1500, 60


def draw_scans(painter: QPainter, picture: RunPicture, view: Projection, style: Style) -> None:
    """Draw the scans: dark if they found a jump point, and bold if from the latest tile."""
    playhead, palette, trace = picture.playhead, style.palette, picture.playhead.trace
    steps = playhead.replay.latest(JUMP_SCANS, MOST_SCANS)
    is_path_in_tiles = view.room < ROOM_FOR_LINES and playhead.tally.counts[Event.PATH]
    if not len(steps) or is_path_in_tiles:  # they would cover it
        return
    origins, ends = trace.values[steps], trace.tiles[steps]
    has_found = trace.events[steps] != SCAN_TO_WALL
    is_latest = (steps > playhead.replay.latest([Event.CLOSE], 1)[0]) & (not playhead.at_end)
    thin, bold = float(np.clip(view.room * 0.06, 1, 2)), bold_width(view)

    for chosen, opacity in (~is_latest, 0.45), (is_latest, 1):
        recent = (each[chosen][-MOST_WITH_SIDE_SCANS:] for each in (origins, ends))
        firsts, lasts = playhead.run.scanner.side_scans(*recent)
        segments(
            painter, view, firsts, lasts, round_pen(translucent(palette.explored, opacity), thin)
        )
    for chosen, colour, width in (
        (~has_found & ~is_latest, palette.explored, thin),
        (has_found & ~is_latest, palette.line, thin),
        (~has_found & is_latest, palette.explored, bold),
        (has_found & is_latest, palette.line, bold),
    ):
        segments(painter, view, origins[chosen], ends[chosen], round_pen(colour, width))

    finding, end, origin = trace[int(steps[-1])]
    if is_latest[-1] and finding in (SCAN_TO_CORNER, SCAN_TO_BRANCH):
        cause = np.array([playhead.run.scanner.cause(origin, end)])
        if finding is SCAN_TO_CORNER:
            tint(painter, view, cause, palette.lit, opacity=1)
        else:
            segments(painter, view, ends[-1:], cause, round_pen(palette.lit, bold))
            ring(painter, view, int(cause[0]), palette.lit)
