"""Square tiles as true vectors: each run of a colour is one rectangle."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from app.canvas.colours import CLEAR, Pixels
from app.canvas.projection.raster import RasterProjection
from app.widgets.palette import Palette
from core.arrays import Indices, Mask
from core.work import Job

_RECTANGLES_AT_ONCE = 4000


def paint(
    painter: QPainter, view: RasterProjection, colours: Pixels, palette: Palette
) -> Job[None]:
    """`colours` has one for each exposed tile, bottom row first."""
    pixels, xs, ys = colours[::-1], view.x_edges, view.y_edges
    floor, wall = (QColor(each).rgb() for each in (palette.floor, palette.wall))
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
