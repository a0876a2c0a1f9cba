"""A picture with the walls that were found drawn over it. A click points, and a drag crops."""

import numpy as np
from PIL import Image, ImageColor
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QRubberBand, QWidget
from scipy.ndimage import minimum_filter

from app.canvas.glyphs import draw_glyphs
from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.palette import LIGHT
from core.formats.pictures.bitmap import Bitmap, Box
from core.formats.pictures.found_walls import FoundWalls
from core.formats.pictures.grid_lines import Edges
from core.maze import Tile
from core.structures.arrays import Codes, Mask
from core.text import Text

# They lie on the picture, whose shades do not follow the theme.
WALL_COLOUR, DOUBT_COLOUR = LIGHT.secret, LIGHT.lit
_OPACITY = 0.8
_SHOWN_SIDE = 1400
_MARGIN, _END_RADIUS, _SMALLEST_CROP = 10, 9, 12


def overlaid(bitmap: Bitmap, found: FoundWalls | None) -> QImage:
    """Draw the walls over the picture, at a screen's size. Any thread may call this."""
    factor = -(-max(bitmap.grey.shape) // _SHOWN_SIDE)
    pixels: Codes = np.array(Image.fromarray(bitmap.rgb).reduce(factor))
    if found:
        _tint(pixels, found.walls, found, factor, WALL_COLOUR)
    if found and found.doubts is not None:
        _tint(pixels, found.doubts, found, factor, DOUBT_COLOUR)
    height, width, _ = pixels.shape
    return QImage(pixels.data, width, height, 3 * width, QImage.Format.Format_RGB888).copy()


def _tint(pixels: Codes, tiles: Mask, found: FoundWalls, factor: int, colour: str) -> None:
    covered = _covered(tiles, found.rows, factor, len(pixels))
    covered = _covered(covered.T, found.columns, factor, len(pixels[0])).T
    # A wide area, such as all that lies around a traced maze, would drown the lines.
    is_wide = minimum_filter(covered, max(7, max(covered.shape) // 100))
    opacity = np.where(is_wide[covered], _OPACITY / 4, _OPACITY)[:, None]
    pixels[covered] = (1 - opacity) * pixels[covered] + opacity * ImageColor.getrgb(colour)


def _covered(tiles: Mask, edges: Edges, factor: int, length: int) -> Mask:
    """Return, for each row of pixels shown, the tiles that reach it: two rows at least."""
    covered = np.zeros((length, len(tiles[0])), bool)
    least = 2 if length > 4 * len(tiles) else 1
    starts = np.minimum(edges[:-1] // factor, length - least)
    ends = np.maximum(-(-edges[1:] // factor), starts + least)
    for row, start, end in zip(tiles, starts, ends, strict=True):
        covered[start:end] |= row
    return covered


class PictureView(QWidget):
    """Shows the picture. Its signals, and the ends that it is given, are in picture pixels."""

    clicked = Signal(QPointF)
    cropped = Signal(object)  # a Box

    def __init__(self) -> None:
        super().__init__()
        self._image, self._size = QImage(), QSizeF(1, 1)
        self._ends: dict[Tile, list[QPointF]] = {}
        self._pressed = QPoint()
        self._band = QRubberBand(QRubberBand.Shape.Rectangle, self)
        self.setMinimumSize(240, 200)
        self.setCursor(Qt.CursorShape.CrossCursor)
        caption(self, tip=Text("Click to place an end. Drag to crop."))

    def show_picture(self, image: QImage, width: int, height: int) -> None:
        self._image, self._size = image, QSizeF(width, height)
        self.update()

    def show_ends(self, ends: dict[Tile, list[QPointF]]) -> None:
        self._ends = ends
        self.update()

    @property
    def scale(self) -> float:
        room = self.rect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        return min(room.width() / self._size.width(), room.height() / self._size.height())

    def on_screen(self, point: QPointF) -> QPointF:
        x, y = point.x() - self._size.width() / 2, point.y() - self._size.height() / 2
        return QPointF(self.width() / 2 + x * self.scale, self.height() / 2 + y * self.scale)

    def _in_picture(self, point: QPoint) -> QPointF:
        corner = self.on_screen(QPointF())
        return QPointF((point.x() - corner.x()) / self.scale, (point.y() - corner.y()) / self.scale)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.on_screen(QPointF()), self._size * self.scale)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.current().backdrop))
            if self._image.isNull():
                return
            # Qt's own shrinking skips pixels, and with them thin walls.
            size = (area.size() * self.devicePixelRatioF()).toSize()
            modes = Qt.TransformationMode
            mode = modes.FastTransformation if self.scale > 2 else modes.SmoothTransformation
            painter.drawImage(area, self._image.scaled(size, mode=mode))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for tile, points in self._ends.items():
                draw_glyphs(painter, tile, list(map(self.on_screen, points)), _END_RADIUS, LIGHT)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        is_far = (point - self._pressed).manhattanLength() >= QApplication.startDragDistance()
        if event.buttons() & Qt.MouseButton.LeftButton and is_far:
            self._band.setGeometry(QRect.span(self._pressed, point))
            self._band.show()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_dragged, band = self._band.isVisible(), self._band.geometry()
        self._band.hide()
        whole = QRectF(QPointF(), self._size)
        if was_dragged:
            corners = self._in_picture(band.topLeft()), self._in_picture(band.bottomRight())
            kept = (QRectF(*corners) & whole).toRect() & whole.toRect()
            side = min(kept.width(), kept.height())
            if side >= 3 and side * self.scale >= _SMALLEST_CROP:
                self.cropped.emit(Box(kept.x(), kept.y(), kept.right() + 1, kept.bottom() + 1))
        elif event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(self._in_picture(self._pressed))
