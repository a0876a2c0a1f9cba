"""The signs on start, exit and special tiles, so that colour is never the only cue."""

from functools import cache
from math import ceil

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QTransform

from app.canvas.bulk_drawing import Points, fill
from app.widgets.palette import LIGHT, Palette, mix
from core.maze import Tile


def _polygon(*corners: tuple[float, float]) -> QPainterPath:
    outline = QPainterPath(QPointF(*corners[0]))
    for corner in corners[1:]:
        outline.lineTo(*corner)
    outline.closeSubpath()
    return outline


def _disc(x: float, y: float, radius: float) -> QPainterPath:
    outline = QPainterPath()
    outline.addEllipse(QRectF(x - radius, y - radius, 2 * radius, 2 * radius))
    return outline


@cache
def _outline(tile: int) -> QPainterPath:
    """A tile's sign, within a radius of 100 around the origin."""
    if tile == Tile.START:  # a play sign
        return _polygon((-30, -50), (55, 0), (-30, 50))
    if tile == Tile.EXIT:  # a flag
        return _polygon((-38, -55), (58, -22), (-20, 10), (-20, 58), (-38, 58))
    if tile == Tile.TRAP:  # spikes
        return _polygon((-85, 55), (-55, -45), (-28, 20), (0, -75), (28, 20), (55, -45), (85, 55))
    if tile == Tile.DARK:  # a moon
        return _disc(0, 0, 68).subtracted(_disc(38, -26, 56))
    points = (0, -85), (22, -22), (85, 0), (22, 22), (0, 85), (-22, 22), (-85, 0), (-22, -22)
    return _polygon(*points)  # a sparkle


def draw_glyphs(
    painter: QPainter, tile: int, centres: list[QPointF], radius: float, palette: Palette
) -> None:
    colour = QColor(getattr(palette, Tile(tile).name.lower()))
    is_badge = tile in (Tile.START, Tile.EXIT)
    outline = QTransform.fromScale(radius / 100, radius / 100).map(_outline(tile))
    paper = QColor(palette.wall if palette.is_dark else palette.floor)
    # A disc behind each sign keeps it readable over the blue and the red.
    painter.setPen(QPen(paper, radius * 0.16) if is_badge else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(colour if is_badge else paper)
    for centre in centres:
        painter.drawEllipse(centre, radius, radius)
        painter.fillPath(outline.translated(centre), paper if is_badge else colour)


def draw_marker(painter: QPainter, centre: QPointF, radius: float) -> None:
    """Draw the white disc that marks the current place. It shows on rock, floor and any blue."""
    painter.setPen(QPen(QColor(LIGHT.wall), max(1.2, radius * 0.24)))
    painter.setBrush(QColor("white"))
    painter.drawEllipse(centre, radius, radius)


def draw_dot(painter: QPainter, centre: QPointF, radius: float, palette: Palette) -> None:
    """Draw an amber dot. Its dark rim shows on any blue, and in black and white."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(mix(palette.open, "#2b1500", 0.55), max(0.7, radius * 0.13)))
    painter.setBrush(QColor(palette.open))
    painter.drawEllipse(centre, radius, radius)
    painter.restore()


def stamp_dots(painter: QPainter, points: Points, radius: float, palette: Palette) -> None:
    """Copy an image of a dot to each point, which is far quicker than drawing each."""
    half = ceil(radius * 1.1 + 1)
    image = QImage(2 * half, 2 * half, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as on_image:
        draw_dot(on_image, QPointF(half, half), radius, palette)
    for point in points.round().tolist():
        painter.drawImage(int(point.real) - half, int(point.imag) - half, image)


def draw_diamonds(painter: QPainter, points: Points, radius: float, palette: Palette) -> None:
    """Draw the sign of a surprise, in the colour of text, at each point."""
    corners = points[:, None] + radius * 1j ** np.arange(5)
    fill(painter, np.stack([corners[:, :-1], corners[:, 1:]], axis=-1), QColor(palette.text))


def draw_arrow(
    painter: QPainter, centre: QPointF, radius: float, heading: float, palette: Palette
) -> None:
    turned = QTransform.fromTranslate(centre.x(), centre.y()).rotate(90 * heading)
    arrow = turned.scale(radius / 100, radius / 100).map(
        _polygon((0, -100), (78, 80), (0, 42), (-78, 80))
    )
    rim, body = (palette.wall, palette.text) if palette.is_dark else (palette.floor, palette.line)
    painter.strokePath(arrow, round_pen(rim, radius * 0.35))
    painter.fillPath(arrow, QColor(body))


def round_pen(
    colour: str | QColor, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine
) -> QPen:
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def dashed_pen(colour: str | QColor, width: float) -> QPen:
    pen = round_pen(colour, width)
    pen.setDashPattern([1.6, 2.2])
    return pen
