"""Paints a whole picture. The canvas, the comparison panes and the exports all come here."""

import numpy as np
from PySide6.QtGui import QPainter

from app.canvas import figures, focus, lines, tiles
from app.canvas.glyphs import draw_glyphs
from app.canvas.picture import Picture, RunPicture, Style
from app.canvas.projection import Projection
from core.arrays import Indices
from core.maze import Tile
from core.work import Job

ROOM_FOR_GLYPHS = 7
SMALLEST_BADGE = 6
# More glyphs of a kind than this would slow a frame, and only make a blur. Their tint remains.
GLYPHS_IN_A_FRAME = 1500


def paint(painter: QPainter, picture: Picture, view: Projection, style: Style) -> None:
    tiles.paint_image(painter, picture, view, style)
    _paint_overlays(painter, picture, view, style, GLYPHS_IN_A_FRAME)


def paint_vectors(painter: QPainter, picture: Picture, view: Projection, style: Style) -> Job[None]:
    yield from tiles.paint_rectangles(painter, picture, view, style)
    _paint_overlays(painter, picture, view, style, len(picture.maze.tiles))


def _paint_overlays(
    painter: QPainter, picture: Picture, view: Projection, style: Style, most_glyphs: int
) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    run = picture if isinstance(picture, RunPicture) and picture.playhead.position else None
    if run and view.room >= tiles.ROOM_FOR_LINES:
        if style.exploration:
            lines.draw_walk(painter, run, view, style)
            lines.draw_loop_removal(painter, run, view, style)
            lines.draw_lap(painter, run, view, style)
            figures.draw_chalk(painter, run, view, style)
        if style.path:
            lines.draw_path(painter, run, view, style)
    for kind in Tile.TRAP, Tile.DARK, Tile.SECRET, Tile.EXIT, Tile.START:
        found = _exposed(picture, view, kind)
        if 0 < len(found) <= most_glyphs:
            _draw_signs(
                painter, view, kind, found, style, figures.shows_numbers(picture, view, style)
            )
    if run and style.exploration:
        figures.draw_numbers(painter, run, view, style)
        focus.draw_focus(painter, run, view, style)
    painter.restore()


def _draw_signs(
    painter: QPainter, view: Projection, kind: Tile, found: Indices, style: Style, is_crowded: bool
) -> None:
    # Where there are numbers, the signs leave room for them.
    radius = view.room * (0.17 if is_crowded else 0.31)
    if kind in (Tile.START, Tile.EXIT):
        radius = max(1.27 * radius, SMALLEST_BADGE if len(found) < 50 else 2)
        draw_glyphs(painter, kind, view.centres(found), radius, style.palette)
    else:
        is_wide = view.is_wide(found)
        draw_glyphs(painter, kind, view.centres(found[is_wide]), radius, style.palette)
        draw_glyphs(painter, kind, view.centres(found[~is_wide]), radius * 0.6, style.palette)


def _exposed(picture: Picture, view: Projection, kind: Tile) -> Indices:
    """The exposed tiles of a kind. From afar, only the start and the exits are looked for."""
    maze = picture.maze
    if view.room >= ROOM_FOR_GLYPHS:
        return view.tiles_where(picture.board.codes if picture.is_carving else maze.grid, kind)
    if kind is Tile.EXIT:
        return maze.exits[view.shows(maze.exits)]
    return np.array([maze.start] if kind is Tile.START and maze.start is not None else [], np.intp)
