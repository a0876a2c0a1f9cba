"""The signs on start, exit and special tiles, so that colour is never the only cue."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform

from app.widgets.palette import Palette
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
    painter.setPen(Qt.PenStyle.NoPen)
    for centre in centres:
        # A disc behind each sign keeps it readable over the blue and the red.
        painter.setBrush(colour if is_badge else QColor(palette.floor))
        painter.drawEllipse(centre, radius, radius)
        painter.fillPath(outline.translated(centre), QColor(palette.floor) if is_badge else colour)


def draw_arrow(
    painter: QPainter, centre: QPointF, radius: float, heading: float, palette: Palette
) -> None:
    turned = QTransform.fromTranslate(centre.x(), centre.y()).rotate(90 * heading)
    arrow = turned.scale(radius / 100, radius / 100).map(
        _polygon((0, -100), (78, 80), (0, 42), (-78, 80))
    )
    painter.strokePath(arrow, round_pen(palette.floor, radius * 0.35))
    painter.fillPath(arrow, QColor(palette.line))


def round_pen(
    colour: str | QColor, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine
) -> QPen:
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def dashed_pen(colour: str | QColor, width: float) -> QPen:
    pen = round_pen(colour, width)
    pen.setDashPattern([1.6, 2.2])
    return pen
