"""Draws the straight links of Theta*, and the line of sight that it is testing."""

import numpy as np
from PySide6.QtGui import QPainter

from app.canvas.glyphs import dashed_pen, round_pen
from app.canvas.overlays import bold_width, segments, tint
from app.canvas.picture import RunPicture, Style
from app.canvas.projection import Projection
from app.widgets.palette import translucent
from core.steps import HIDDEN, IN_SIGHT, Event, Mark

MOST_LINKS, MOST_BENDS = 400, 100


def draw_sight(painter: QPainter, picture: RunPicture, view: Projection, style: Style) -> None:
    playhead, palette, trace = picture.playhead, style.palette, picture.playhead.trace
    closes, tree = playhead.replay.latest([Event.CLOSE], 1), picture.search_tree
    if not (tree and len(closes)) or playhead.at_end or playhead.tally.counts[Event.PATH]:
        return
    bold = bold_width(view)

    # From each open tile to its parent: they fan out from the start and from the ends of walls.
    pushes = playhead.replay.standing(Mark.OPEN, min(playhead.tally.open_size, MOST_LINKS))
    tiles = trace.tiles[pushes]
    pen = round_pen(translucent(palette.line, 0.4), max(1.0, view.room * 0.04))
    segments(painter, view, tree.parents(tiles), tiles, pen)
    way = trace.tiles[closes]  # from the tile being expanded, back towards the start
    while way[-1] != picture.maze.start and len(way) < MOST_BENDS:
        way = np.append(way, tree.parents(way[-1:]))
    segments(painter, view, way[1:], way[:-1], round_pen(palette.line, bold))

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
