"""Strokes and fills whole arrays of segments. A Python call for each would be far too slow."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QByteArray, QDataStream, QPointF, QRect
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from app.canvas.colours import Pixels, premultiplied

# Pixels as x + iy. With y down, times `1j` is a quarter turn to the right.
Points = NDArray[np.complex128]
# A row each: the two ends of a straight line, or the four points of a cubic curve.
Segments = Points

# Qt's time to stroke or fill a path grows faster than its length.
SEGMENTS_AT_ONCE = 24
_ELEMENT = np.dtype([("kind", "<i4"), ("point", "<c16")])
_KINDS = {2: (0, 1), 4: (0, 2, 3, 3)}  # as in `QPainterPath.ElementType`
_WINDING_FILL = np.array([0, 1], "<i4").tobytes()


def as_point(point: complex) -> QPointF:
    return QPointF(point.real, point.imag)


def unit(vectors: Points) -> Points:
    directions: Points = vectors / np.maximum(abs(vectors), 1e-9)
    return directions


def paths(segments: Segments, at_once: int = SEGMENTS_AT_ONCE) -> Iterator[QPainterPath]:
    """Turn segments into painter paths, joining each one that begins where the last ended."""
    if not len(segments):
        return
    elements = np.empty(segments.shape, _ELEMENT)
    elements["kind"], elements["point"] = _KINDS[segments.shape[1]], segments
    is_kept = np.ones(segments.shape, np.bool_)
    is_kept[1:, 0] = abs(segments[1:, 0] - segments[:-1, -1]) > 1e-3
    is_kept[::at_once, 0] = True
    counts = np.add.reduceat(
        is_kept.ravel(), range(0, is_kept.size, at_once * segments.shape[1]), dtype=np.intp
    )
    data, size = elements[is_kept].tobytes(), _ELEMENT.itemsize
    for first, last in pairwise([0, *counts.cumsum().tolist()]):
        count = (last - first).to_bytes(4, "little")
        buffer = QByteArray(count + data[first * size : last * size] + _WINDING_FILL)
        stream, path = QDataStream(buffer), QPainterPath()
        stream.setByteOrder(QDataStream.ByteOrder.LittleEndian)
        stream >> path
        yield path


def stroke(
    painter: QPainter, segments: Segments, pen: QPen, at_once: int = SEGMENTS_AT_ONCE
) -> None:
    for path in paths(segments, at_once):
        painter.strokePath(path, pen)


def fill(painter: QPainter, outlines: Segments, colour: QColor, at_once: int = 64) -> None:
    """Fill some figures. `outlines` holds the segments around each, indexed `[figure, side]`."""
    for path in paths(outlines.reshape(-1, outlines.shape[2]), at_once * outlines.shape[1]):
        painter.fillPath(path, colour)


def stamp(painter: QPainter, area: QRect, points: Points, size: int, colour: QColor) -> None:
    """Draw a small square on each point, as one image: quick however many points there are."""
    width, height = area.width() + 2 * size, area.height() + 2 * size
    corners = points - complex(area.x(), area.y()) + (size + 1) / 2 * (1 + 1j)
    xs, ys = corners.real.astype(np.int32), corners.imag.astype(np.int32)
    inside = (xs >= 0) & (ys >= 0) & (xs < width - size) & (ys < height - size)
    if not inside.any():
        return
    pixels, firsts = np.zeros((height, width), np.uint32), (ys * width + xs)[inside].astype(np.intp)
    for down, across in np.ndindex(size, size):
        pixels.ravel()[down * width + across :][firsts] = premultiplied(colour)
    painter.drawImage(area.x() - size, area.y() - size, as_image(pixels))


def as_image(pixels: Pixels, *, is_opaque: bool = False) -> QImage:
    """Wrap pixels as an image. It shares the array's memory, so the array must outlive it."""
    (height, width), formats = pixels.shape, QImage.Format
    kind = formats.Format_RGB32 if is_opaque else formats.Format_ARGB32_Premultiplied
    return QImage(pixels.data, width, height, 4 * width, kind)
