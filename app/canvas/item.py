"""The one graphics item that is the whole maze."""

import numpy as np
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from app.canvas.focus import draw_ring
from app.canvas.overlays import Overlay
from app.canvas.painting import paint
from app.canvas.picture import Picture, Style
from app.canvas.projection import Projection
from app.widgets import theme
from core.arrays import Mask
from core.maze import MAX_SIDE

# Badges and the walker's counter may stick out of the maze, by many tiles when zoomed out.
_BOUNDS = QRectF(-MAX_SIDE, -MAX_SIDE, 3 * MAX_SIDE, 3 * MAX_SIDE)


class MazeItem(QGraphicsItem):
    """One scene unit is one tile. It paints in device pixels, so tiles stay crisp on any screen."""

    def __init__(self, picture: Picture) -> None:
        super().__init__()
        self.picture = picture
        self.spot: int | None = None
        self.overlays: list[Overlay] = []
        self.seen: Mask | None = None

    @property
    def style(self) -> Style:
        return Style(theme.current(), numbers=True)

    def boundingRect(self) -> QRectF:
        return _BOUNDS

    def projection(self, transform: QTransform, viewport: QWidget) -> Projection:
        ratio = viewport.devicePixelRatioF()
        return Projection(
            self.picture.maze,
            round(transform.m11() * ratio, 9),
            round(transform.dx() * ratio),
            round(transform.dy() * ratio),
            QRect(0, 0, round(viewport.width() * ratio), round(viewport.height() * ratio)),
        )

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        assert widget is not None
        view, ratio = self.projection(painter.worldTransform(), widget), widget.devicePixelRatioF()
        painter.setWorldTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        paint(painter, self.picture, view, self.style)
        if self.seen is not None:
            for tile in np.flatnonzero(view.maze.places & ~self.seen).tolist():
                painter.fillRect(view.box(tile), self.style.palette.border)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for overlay in self.overlays:
            painter.save()
            overlay(painter, view, self.style)
            painter.restore()
        if self.spot is not None:
            draw_ring(painter, view, self.spot, self.style.palette.lit, size=1.7)
