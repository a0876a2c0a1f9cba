"""Paints square tiles: as one image on a screen, and as rectangles in a document."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from app.canvas.bulk_drawing import as_image
from app.canvas.colours import CLEAR, Pixels, Tint, colour_table, overview_table
from app.canvas.painters import thin_walls
from app.canvas.painters.colouring import (
    GRID_OPACITY,
    hues_of_sets,
    scheme_of,
    shade_terrain,
    shows_grid,
    shows_sets,
    unmark,
)
from app.canvas.picture import Picture, Style
from app.canvas.projection.raster import RasterProjection
from app.canvas.search_overlays import shade_by_cost, shaded_tree
from app.canvas.tile_codes import LIGHT_LEVELS, MAX_LEVEL
from core.maze import Tile
from core.structures.arrays import Codes, Coordinates, Indices, Mask
from core.work import Job

_RECTANGLES_AT_ONCE = 4000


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
    row_of = np.repeat(np.arange(len(ys) - 2, -1, -1), np.diff(ys))
    if shows_grid(view, style):
        lines = _grid_lines(view, view.x_edges, xs)
        pixels[:, lines] = _under_grid(pixels[:, lines], style)
        lines = _grid_lines(view, view.y_edges, ys)
        pixels = np.vstack([pixels, _under_grid(pixels[row_of[lines]], style)])
        row_of[lines] = len(colours) + np.arange(len(lines))
    pixels = pixels.take(row_of, axis=0, mode="wrap")
    if pixels.size:
        is_opaque = not style.backdrop and bool(colours.all())
        painter.drawImage(int(xs[0]), int(ys[0]), as_image(pixels, is_opaque=is_opaque))


def _exposed_colours(
    picture: Picture, view: RasterProjection, style: Style, cut: list[int]
) -> Pixels:
    """One colour for each exposed tile, bottom row first."""
    scheme = scheme_of(picture, view, style)
    codes = picture.codes_to_paint(scheme).codes[view.window].copy()
    if not (style.exploration or picture.is_carving):
        unmark(codes, picture.maze.grid[view.window], scheme)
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
    pixels = colour_table(scheme).take(codes, mode="wrap")
    if tree := shaded_tree(picture, style):
        so_far = tree.costs(_tiles_in(picture, view.rows, view.columns))
        shade_by_cost(pixels, codes, _over_gaps(so_far) if view.thin else so_far, tree, style)
    if (maze := picture.maze).costs:
        costs = np.frombuffer(maze.costs, np.uint8).reshape(maze.shape.layout)
        shade_terrain(pixels, codes, costs[view.window], style)
    if shows_sets(picture, style):
        np.copyto(pixels, _set_colours(picture, view, style), where=codes == np.uint8(Tile.FLOOR))
    return pixels


def _tiles_in(picture: Picture, rows: range, columns: range) -> Indices:
    tiles: Indices = np.add.outer(np.array(rows) * picture.maze.width, columns)
    return tiles


def _over_gaps(costs: Coordinates) -> Coordinates:
    """Give each gap and post between cells the highest cost beside it."""
    costs[:, 2:-1:2] = np.maximum(costs[:, 1:-2:2], costs[:, 3::2])
    costs[2:-1:2] = np.maximum(costs[1:-2:2], costs[3::2])
    return costs


def _fog(codes: Codes, seen: Mask, thin: bool) -> None:
    shown = seen | (thin_walls.spread(seen) & (thin or codes == np.uint8(Tile.WALL)))
    codes[~shown] = Tint.FOG


def _set_colours(picture: Picture, view: RasterProjection, style: Style) -> Pixels:
    """The colour of each tile's set. A gap takes that of the cell above it, or to its right."""
    maze = picture.maze
    columns, rows = np.array(view.columns) | 1, np.array(view.rows) | 1
    xs, column_of = np.unique(np.minimum(columns, maze.width - 2), return_inverse=True)
    ys, row_of = np.unique(np.minimum(rows, maze.height - 2), return_inverse=True)
    cells = hues_of_sets(picture, ys[:, None] * maze.width + xs, style)
    return cells.take(column_of, axis=1).take(row_of, axis=0)


def _grid_lines(view: RasterProjection, edges: Indices, clipped: Indices) -> Indices:
    """Where the grid lines fall, in pixels from the edge of the image."""
    lines = edges[:-1:2] + view.wall_width // 2 if view.thin else edges[1:-1]
    inside: Indices = lines[(lines >= clipped[0]) & (lines < clipped[-1])] - clipped[0]
    return inside


def _under_grid(pixels: Pixels, style: Style) -> Pixels:
    """Blend pixels towards the walls' colour, which draws a grid that is invisible on walls."""
    weight, wall = round(256 * GRID_OPACITY), QColor(style.palette.wall).rgb()
    # Red and blue are mixed at once, then green.
    red_and_blue, green = (
        (pixels & mask) * (256 - weight) + (wall & mask) * weight >> 8 & mask
        for mask in (0xFF00FF, 0xFF00)
    )
    mixed: Pixels = (red_and_blue | green | 0xFF000000) * (pixels != CLEAR)
    return mixed


def _one_a_block(blocks: slice, level: int) -> range:
    return range(blocks.start << level | 1, blocks.stop << level, 1 << level)


def _paint_overview(
    painter: QPainter, picture: Picture, view: RasterProjection, style: Style
) -> None:
    """Paint a zoomed-out maze in blocks of one to two pixels, so that no path is skipped."""
    level = min(int(np.ceil(-np.log2(view.scale))), MAX_LEVEL)
    rows, columns = (
        slice(each.start >> level, ((each.stop - 1) >> level) + 1)
        for each in (view.rows, view.columns)
    )
    scheme = scheme_of(picture, view, style)
    shades = picture.codes_to_paint(scheme).shades(level, rows, columns)[::-1]
    pixels = overview_table(scheme, view.thin).take(shades, mode="wrap")
    tree, maze = shaded_tree(picture, style), picture.maze
    if tree or maze.costs:
        # Each block takes the costs of one of its tiles: a cell, where there are cells.
        tiles = _tiles_in(picture, *(_one_a_block(each, level) for each in (rows, columns)))
        tiles = tiles.clip(max=len(maze.tiles) - 1)[::-1]
        codes = (shades // LIGHT_LEVELS).astype(np.uint8)
        if tree:
            shade_by_cost(pixels, codes, tree.costs(tiles), tree, style)
        if maze.costs:
            shade_terrain(pixels, codes, np.frombuffer(maze.costs, np.uint8)[tiles], style)

    block = view.scale * 2**level
    height, width = pixels.shape
    left, upper = view.left + columns.start * block, view.bounds.bottom() - rows.stop * block
    image = as_image(pixels, is_opaque=not style.backdrop and bool(shades.all()))
    painter.drawImage(QRectF(left, upper, width * block, height * block), image)


def paint_vectors(
    painter: QPainter, picture: Picture, view: RasterProjection, style: Style, cut: list[int]
) -> Job[None]:
    """Paint each run of one colour as a rectangle."""
    pixels, xs, ys = _exposed_colours(picture, view, style, cut)[::-1], view.x_edges, view.y_edges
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
        batches = np.array_split(boxes, 1 + len(boxes) // _RECTANGLES_AT_ONCE)
        for batch in batches:
            outline = QPainterPath()
            outline.setFillRule(Qt.FillRule.WindingFill)
            for box in batch.tolist():
                outline.addRect(*box)
            painter.fillPath(outline, QColor.fromRgb(colour))
            done += int(np.count_nonzero(mask)) // len(batches)
            yield done / pixels.size


def _runs(mask: Mask) -> tuple[Indices, Indices, Indices]:
    """The row of each run, its first column, and the column just after it."""
    rows, columns = np.nonzero(np.diff(mask, axis=1, prepend=False, append=False))
    return rows[::2], columns[::2], columns[1::2]


def _cover(mask: Mask) -> tuple[Indices, ...]:
    """Tops, lefts, bottoms and rights: long runs across, then runs down for what those miss."""
    rows, lefts, rights = _runs(mask)
    is_long = rights - lefts > 1
    across = np.array([rows, lefts, rows + 1, rights])[:, is_long]
    columns, tops, bottoms = _runs(mask.T)
    height = len(mask)
    missed = lefts[~is_long] * height + rows[~is_long]
    needed = np.unique(np.searchsorted(columns * height + tops, missed, side="right") - 1)
    down = np.array([tops, columns, bottoms, columns + 1])[:, needed]
    return tuple(np.hstack([across, down]))
