"""The picture that a maze was traced from, drawn under it at one pixel a tile."""

from math import log2

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from core.structures.arrays import Codes


class Backdrop:
    def __init__(self, colours: Codes) -> None:
        """`colours` holds red, green and blue for each tile, top row first."""
        self.colours = colours
        height, width, _ = colours.shape
        packed = np.ascontiguousarray(colours)
        image = QImage(packed.data, width, height, 3 * width, QImage.Format.Format_RGB888)
        # Each half the size of the last. Shrinking one at a stroke would drop thin walls.
        self._images = [image.convertToFormat(QImage.Format.Format_RGB32)]

    def paint(self, painter: QPainter, area: QRectF, scale: float) -> None:
        level = max(0, int(-log2(scale) + 0.25))
        while len(self._images) <= level:
            last = self._images[-1]
            half = (last.width() + 1) // 2, (last.height() + 1) // 2
            self._images.append(last.scaled(*half, mode=Qt.TransformationMode.SmoothTransformation))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, scale < 4)
        painter.drawImage(area, self._images[level])
        painter.restore()
