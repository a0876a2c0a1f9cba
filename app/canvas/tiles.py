"""Paints the exposed tiles: as one image on a screen, as merged rectangles in a document."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from app.canvas.board import MAX_LEVEL
from app.canvas.colours import Pixels, colour_table, overview_table, set_colours
from app.canvas.picture import Picture, RunPicture, Style
from app.canvas.projection import Projection
from core.algorithms import Insight
from core.arrays import Codes, Indices, Mask
from core.maze import Tile
from core.steps import Event, Mark
from core.work import Job

# With narrower corridors, in pixels, the path is red tiles and not a line over blue ones.
ROOM_FOR_LINES = 6
_RECTANGLES_AT_ONCE = 4000


def paint_image(painter: QPainter, picture: Picture, view: Projection, style: Style) -> None:
    """Takes time in proportion to the exposed pixels, whatever the size of the maze."""
    if not (view.rows and view.columns):
        return
    if view.scale < 1:
        _paint_overview(painter, picture, view, style)
        return
    area = view.exposed
    xs = view.x_edges.clip(area.left(), area.right() + 1)
    ys = view.y_edges.clip(area.top(), area.bottom() + 1)
    pixels = _exposed_colours(picture, view, style)
    pixels = pixels.take(np.repeat(np.arange(len(xs) - 1), np.diff(xs)), axis=1, mode="wrap")
    pixels = pixels.take(np.repeat(np.arange(len(ys) - 2, -1, -1), np.diff(ys)), axis=0)
    if pixels.size:
        painter.drawImage(int(xs[0]), int(ys[0]), _as_image(pixels))


def paint_rectangles(
    painter: QPainter, picture: Picture, view: Projection, style: Style
) -> Job[None]:
    """True vectors: each run of a colour is one rectangle."""
    pixels = _exposed_colours(picture, view, style)[::-1]
    xs, ys = view.x_edges, view.y_edges
    floor, wall = (QColor(each).rgb() for each in (style.palette.floor, style.palette.wall))
    painter.fillRect(QRectF(xs[0], ys[0], xs[-1] - xs[0], ys[-1] - ys[0]), QColor.fromRgb(floor))
    others = [colour for colour in np.unique(pixels).tolist() if colour not in (floor, wall)]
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


def _table_options(picture: Picture, view: Projection, style: Style) -> dict[str, bool]:
    path_is_red = style.path and view.room < ROOM_FOR_LINES
    return {
        "explored": style.exploration,
        "walk_is_red": path_is_red
        and isinstance(picture, RunPicture)
        and picture.playhead.is_removing_loops,
        "path_is_red": path_is_red,
    }


def _exposed_colours(picture: Picture, view: Projection, style: Style) -> Pixels:
    """One colour for each exposed tile, bottom row first."""
    codes = picture.board.codes[view.window]
    if view.thin:
        codes = _with_history_joined(codes)
    table = colour_table(style.palette, **_table_options(picture, view, style))
    pixels = table.take(codes, mode="wrap")
    if not (style.exploration or picture.is_carving):  # a hidden mark must not hide a tile's tint
        ground = table.take(picture.maze.grid[view.window], mode="wrap")
        np.copyto(pixels, ground, where=pixels == table[Tile.FLOOR])
    if style.exploration and _shows_sets(picture):
        assert isinstance(picture, RunPicture)
        np.copyto(pixels, _set_colours(picture, view, style), where=codes == np.uint8(Tile.FLOOR))
    return pixels


def _with_history_joined(codes: Codes) -> Codes:
    """The gap between two remembered cells takes their colour, so that they read as a corridor."""
    is_open = codes == np.uint8(Mark.OPEN)
    between = np.zeros_like(is_open)
    between[1:-1] = is_open[:-2] & is_open[2:]
    between[:, 1:-1] |= is_open[:, :-2] & is_open[:, 2:]
    between &= codes == np.uint8(Tile.FLOOR)
    joined: Codes = np.maximum(codes, between.view(np.uint8) * np.uint8(Mark.OPEN))
    return joined


def _shows_sets(picture: Picture) -> bool:
    if not isinstance(picture, RunPicture) or picture.playhead.insight is not Insight.SETS:
        return False
    cells = (picture.maze.width // 2) * (picture.maze.height // 2)
    return bool(picture.playhead.tally.counts[Event.MERGE] < cells - 1)


def _set_colours(picture: RunPicture, view: Projection, style: Style) -> Pixels:
    """A gap in a wall takes the colour of the cell above it, or to its right."""
    maze = picture.maze
    xs, column_of = np.unique(
        np.minimum(np.array(view.columns) | 1, maze.width - 2), return_inverse=True
    )
    ys, row_of = np.unique(
        np.minimum(np.array(view.rows) | 1, maze.height - 2), return_inverse=True
    )
    hues = set_colours(style.palette)
    roots = picture.playhead.sets.roots(ys[:, None] * maze.width + xs)
    scrambled = roots * roots % 1009
    cells: Pixels = hues[scrambled % len(hues)]
    return cells.take(column_of, axis=1).take(row_of, axis=0)


def _paint_overview(painter: QPainter, picture: Picture, view: Projection, style: Style) -> None:
    """Blocks of one to two pixels, so that a block on the path is never skipped."""
    level = min(int(np.ceil(-np.log2(view.scale))), MAX_LEVEL)
    rows, columns = (
        slice(each.start >> level, ((each.stop - 1) >> level) + 1)
        for each in (view.rows, view.columns)
    )
    shades = picture.board.shades(level, rows, columns)[::-1]
    table = overview_table(style.palette, **_table_options(picture, view, style))
    pixels = table.take(shades, mode="wrap")

    block = view.scale * 2**level
    bottom = view.top + picture.maze.height * view.scale
    height, width = pixels.shape
    left, upper = view.left + columns.start * block, bottom - rows.stop * block
    painter.drawImage(QRectF(left, upper, width * block, height * block), _as_image(pixels))


def _as_image(pixels: Pixels) -> QImage:
    """Shares the array's memory, so the array must outlive it."""
    height, width = pixels.shape
    return QImage(pixels.data, width, height, 4 * width, QImage.Format.Format_RGB32)
