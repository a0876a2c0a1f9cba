"""Square tiles as one image."""

import numpy as np
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter

from app.canvas.board import MAX_LEVEL
from app.canvas.colours import Pixels, Tint, colour_table, overview_table
from app.canvas.ground import thin_walls
from app.canvas.ground.colouring import (
    GRID_OPACITY,
    hues_of_sets,
    scheme_of,
    shows_grid,
    shows_sets,
    unmark,
)
from app.canvas.picture import Picture, Style
from app.canvas.projection.raster import RasterProjection
from app.canvas.strokes import as_image
from app.widgets.palette import translucent
from core.arrays import Codes, Mask
from core.maze import Tile


def paint_image(
    painter: QPainter, picture: Picture, view: RasterProjection, style: Style, cut: list[int]
) -> None:
    if not (view.rows and view.columns):
        return
    if style.backdrop:
        style.backdrop.paint(painter, view.bounds, view.scale)
    if view.is_distant:
        _paint_overview(painter, picture, view, style)
        return
    area = view.exposed
    xs = view.x_edges.clip(area.left(), area.right() + 1)
    ys = view.y_edges.clip(area.top(), area.bottom() + 1)
    colours = exposed_colours(picture, view, style, cut)
    pixels = colours.take(np.repeat(np.arange(len(xs) - 1), np.diff(xs)), axis=1, mode="wrap")
    pixels = pixels.take(np.repeat(np.arange(len(ys) - 2, -1, -1), np.diff(ys)), axis=0)
    if pixels.size:
        is_opaque = not style.backdrop and bool(colours.all())
        image = as_image(pixels, is_opaque=is_opaque)
        painter.drawImage(int(xs[0]), int(ys[0]), image)
        if shows_grid(view, style):
            _draw_grid(painter, view, style, image.rect().translated(int(xs[0]), int(ys[0])))


def exposed_colours(
    picture: Picture, view: RasterProjection, style: Style, cut: list[int]
) -> Pixels:
    """One colour for each exposed tile, bottom row first."""
    codes = picture.board.codes[view.window].copy()
    if not (style.exploration or picture.is_carving):
        unmark(codes, picture.maze.grid[view.window], scheme_of(picture, view, style))
    for y, x in (divmod(wall, picture.maze.width) for wall in cut):
        if y in view.rows and x in view.columns:
            codes[y - view.rows.start, x - view.columns.start] = Tile.FLOOR
    if min(codes.shape) >= 3:
        if view.thin or picture.carves_cells:
            thin_walls.join_cells(codes)
        if view.thin:
            thin_walls.leave_out_absent_cells(codes)
    if style.seen is not None:
        _fog(codes, style.seen.reshape(picture.maze.shape.layout)[view.window], view.thin)
    pixels = colour_table(scheme_of(picture, view, style)).take(codes, mode="wrap")
    if shows_sets(picture, style):
        np.copyto(pixels, _set_colours(picture, view, style), where=codes == np.uint8(Tile.FLOOR))
    return pixels


def _fog(codes: Codes, seen: Mask, thin: bool) -> None:
    shown = seen | (thin_walls.spread(seen) & (thin or codes == np.uint8(Tile.WALL)))
    codes[~shown] = Tint.FOG


def _set_colours(picture: Picture, view: RasterProjection, style: Style) -> Pixels:
    """A gap in a wall takes the colour of the cell above it, or to its right."""
    maze = picture.maze
    xs, column_of = np.unique(
        np.minimum(np.array(view.columns) | 1, maze.width - 2), return_inverse=True
    )
    ys, row_of = np.unique(
        np.minimum(np.array(view.rows) | 1, maze.height - 2), return_inverse=True
    )
    cells = hues_of_sets(picture, ys[:, None] * maze.width + xs, style)
    return cells.take(column_of, axis=1).take(row_of, axis=0)


def _draw_grid(painter: QPainter, view: RasterProjection, style: Style, area: QRect) -> None:
    """In the colour of the walls, so that it does not show on them."""
    colour = translucent(style.palette.wall, GRID_OPACITY)
    xs, ys = (
        edges[:-1:2] + view.wall_width // 2 if view.thin else edges[1:-1]
        for edges in (view.x_edges, view.y_edges)
    )
    for x in xs.tolist():
        painter.fillRect(x, area.top(), 1, area.height(), colour)
    for y in ys.tolist():
        painter.fillRect(area.left(), y, area.width(), 1, colour)


def _paint_overview(
    painter: QPainter, picture: Picture, view: RasterProjection, style: Style
) -> None:
    """Blocks of one to two pixels, so that a block on the path is never skipped."""
    level = min(int(np.ceil(-np.log2(view.scale))), MAX_LEVEL)
    rows, columns = (
        slice(each.start >> level, ((each.stop - 1) >> level) + 1)
        for each in (view.rows, view.columns)
    )
    shades = picture.board.shades(level, rows, columns)[::-1]
    pixels = overview_table(scheme_of(picture, view, style), view.thin).take(shades, mode="wrap")

    block = view.scale * 2**level
    height, width = pixels.shape
    left, upper = view.left + columns.start * block, view.bounds.bottom() - rows.stop * block
    image = as_image(pixels, is_opaque=not style.backdrop and bool(shades.all()))
    painter.drawImage(QRectF(left, upper, width * block, height * block), image)
