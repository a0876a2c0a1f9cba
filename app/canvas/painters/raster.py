"""Paints square tiles: as one image on a screen, and as rectangles in a document."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from app.canvas.bulk_drawing import as_image
from app.canvas.colours import CLEAR, Pixels, Tint, overview_table
from app.canvas.painters import colouring, round_corners, thin_walls
from app.canvas.picture import Picture, RunPicture, Style
from app.canvas.projection.raster import RasterProjection
from app.canvas.tile_codes import LIGHT_LEVELS, MAX_LEVEL
from app.widgets.palette import translucent
from core.maze import Tile
from core.structures.arrays import Codes, Indices, Mask
from core.work import Job

ROOM_FOR_GRID = 15  # with less, a grid would be a grey haze
GRID_OPACITY = 0.09
_RECTANGLES_AT_ONCE = 4000
_OVERLAP = 0.45  # in pixels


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
    colours = _exposed_colours(picture, view, style, cut)
    pixels = colours.take(np.repeat(np.arange(len(xs) - 1), np.diff(xs)), axis=1, mode="wrap")
    row_of = np.repeat(np.arange(len(ys) - 1), np.diff(ys))
    pixels = pixels.take(row_of, axis=0, mode="wrap")
    if not pixels.size:
        return
    round_corners.in_image(pixels, complex(xs[0], ys[0]), colours, view, style)
    is_opaque = not style.backdrop and bool(colours.all())
    painter.drawImage(int(xs[0]), int(ys[0]), as_image(pixels, is_opaque=is_opaque))
    is_plain = not (view.thin or style.tree or style.backdrop or picture.is_carving)
    if style.axes and is_plain and view.room >= ROOM_FOR_GRID:
        ink = translucent(style.palette.wall, GRID_OPACITY)  # so that it does not show on walls
        for x in xs[1:-1].tolist():
            painter.fillRect(x, int(ys[0]), 1, len(pixels), ink)
        for y in ys[1:-1].tolist():
            painter.fillRect(int(xs[0]), y, pixels.shape[1], 1, ink)


def _exposed_colours(
    picture: Picture, view: RasterProjection, style: Style, cut: list[int]
) -> Pixels:
    """Return one colour for each exposed tile, top row first."""
    scheme = colouring.scheme_of(picture, view, style)
    codes = picture.codes_to_paint(scheme).codes[view.window].copy()
    for y, x in (divmod(wall, picture.maze.width) for wall in cut):
        if y in view.rows and x in view.columns:
            codes[y - view.rows.start, x - view.columns.start] = Tile.FLOOR
    if isinstance(picture, RunPicture) and picture.is_carving:
        colouring.bury(codes, thin_walls.walled_in(codes), picture, view)
    colouring.clear_under_dots(codes, picture.maze.grid[view.window], picture, view)
    if min(codes.shape) >= 3:
        if view.thin or picture.carves_cells:
            thin_walls.join_cells(codes)
        if view.thin:
            thin_walls.leave_out_absent_cells(codes)
    if isinstance(picture, RunPicture) and picture.shows_robot and style.exploration:
        seen = picture.playhead.robot.seen.reshape(picture.maze.shape.layout)[view.window]
        codes[~seen & (codes == np.uint8(Tile.WALL))] = Tint.FOG
    if style.seen is not None:
        _fog(codes, style.seen.reshape(picture.maze.shape.layout)[view.window], view.thin)
    rows, columns = np.array(view.rows), np.array(view.columns)
    places = tiles = np.add.outer(rows * picture.maze.width, columns)
    if view.thin or picture.carves_cells or colouring.shows_sets(picture):
        # A gap takes the shade of the cell above it, or to its right.
        height, width = picture.maze.shape.layout
        places = np.add.outer(
            (rows | 1).clip(max=height - 2) * width, (columns | 1).clip(max=width - 2)
        )
    return colouring.colours_of(picture, view, style, codes, tiles, places)[::-1]


def _fog(codes: Codes, seen: Mask, thin: bool) -> None:
    shown = seen | (thin_walls.spread(seen) & (thin or codes == np.uint8(Tile.WALL)))
    codes[~shown] = Tint.FOG


def _one_a_block(blocks: slice, level: int) -> Indices:
    return np.arange(blocks.start << level | 1, blocks.stop << level, 1 << level)


def _paint_overview(
    painter: QPainter, picture: Picture, view: RasterProjection, style: Style
) -> None:
    """Paint a zoomed-out maze in blocks of one to two pixels, so that no path is skipped."""
    level = min(int(np.ceil(-np.log2(view.scale))), MAX_LEVEL)
    rows, columns = (
        slice(each.start >> level, ((each.stop - 1) >> level) + 1)
        for each in (view.rows, view.columns)
    )
    scheme = colouring.scheme_of(picture, view, style)
    shades = picture.codes_to_paint(scheme).shades(level, rows, columns)[::-1]
    table, maze = overview_table(scheme, view.thin), picture.maze
    if maze.costs or colouring.is_shaded(picture, view, style):
        # Each block takes the costs of one of its tiles: a cell, where there are cells.
        ys, xs = _one_a_block(rows, level)[::-1], _one_a_block(columns, level)
        tiles = np.add.outer(ys * maze.width, xs).clip(max=len(maze.tiles) - 1)
        plain = shades // LIGHT_LEVELS
        codes = plain.astype(np.uint8)
        colouring.shade(picture, view, style, codes, tiles)
        pixels = table.take(shades + (codes - plain) * LIGHT_LEVELS, mode="wrap")
        colouring.shade_terrain(picture, style, pixels, codes, tiles)
    else:
        pixels = table.take(shades, mode="wrap")

    block = view.scale * 2**level
    height, width = pixels.shape
    left, upper = view.left + columns.start * block, view.bounds.bottom() - rows.stop * block
    image = as_image(pixels, is_opaque=not style.backdrop and bool(shades.all()))
    painter.drawImage(QRectF(left, upper, width * block, height * block), image)


def paint_vectors(
    painter: QPainter, picture: Picture, view: RasterProjection, style: Style, cut: list[int]
) -> Job[None]:
    """Paint each run of one colour as a rectangle."""
    pixels, xs, ys = _exposed_colours(picture, view, style, cut), view.x_edges, view.y_edges
    floor, wall = (QColor(each).rgb() for each in (style.palette.floor, style.palette.wall))
    others = [each for each in np.unique(pixels).tolist() if each not in (floor, wall, CLEAR)]
    if pixels.all():
        painter.fillRect(
            QRectF(xs[0], ys[0], xs[-1] - xs[0], ys[-1] - ys[0]), QColor.fromRgb(floor)
        )
    else:
        others.insert(0, floor)
    done = 0
    for colour in (*others, wall):
        mask = pixels == colour
        top, left, bottom, right = _cover(mask)
        boxes = np.column_stack([xs[left], ys[top], xs[right] - xs[left], ys[bottom] - ys[top]])
        if colour != wall:  # overlapping a little hides the seams between shades
            boxes = boxes + _OVERLAP * np.array([-1, -1, 2, 2])
        batches = np.array_split(boxes, 1 + len(boxes) // _RECTANGLES_AT_ONCE)
        for batch in batches:
            outline = QPainterPath()
            outline.setFillRule(Qt.FillRule.WindingFill)
            for box in batch.tolist():
                outline.addRect(*box)
            painter.fillPath(outline, QColor.fromRgb(colour))
            done += int(np.count_nonzero(mask)) // len(batches)
            yield done / pixels.size
    round_corners.in_document(painter, pixels, view, style)


def _runs(mask: Mask) -> tuple[Indices, Indices, Indices]:
    """Find each horizontal run of a mask: its row, its first column, and the column after it."""
    rows, columns = np.nonzero(np.diff(mask, axis=1, prepend=False, append=False))
    return rows[::2], columns[::2], columns[1::2]


def _cover(mask: Mask) -> tuple[Indices, ...]:
    """Cover a mask with few rectangles, and return their tops, lefts, bottoms and rights."""
    rows, lefts, rights = _runs(mask)
    is_long = rights - lefts > 1
    across = np.array([rows, lefts, rows + 1, rights])[:, is_long]
    columns, tops, bottoms = _runs(mask.T)
    height = len(mask)
    missed = lefts[~is_long] * height + rows[~is_long]
    needed = np.unique(np.searchsorted(columns * height + tops, missed, side="right") - 1)
    down = np.array([tops, columns, bottoms, columns + 1])[:, needed]
    return tuple(np.hstack([across, down]))
