"""What the inspector's drawn panels have in common."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.controls import resized
from app.widgets.palette import mix
from core.replay import Playhead
from core.text import Text

TITLE_HEIGHT = 20


class Panel(QWidget):
    """Draws one part of an algorithm's state. Hovering over a box in `boxes` lights its tile."""

    tile_hovered = Signal(object)  # a tile, or None

    def __init__(self, tip: Text, height: int) -> None:
        super().__init__()
        self.hovered: int | None = None
        caption(self, tip=tip)
        self.setFixedHeight(height)
        self.setMouseTracking(True)
        self.boxes: list[tuple[QRectF, int]] = []
        self._fonts: dict[int, QFont] = {}

    def inspect(self, playhead: Playhead) -> None:
        """Read the state at the playhead's position."""
        raise NotImplementedError

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        self.boxes = []
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter)

    def event(self, event: QEvent) -> bool:
        """No tooltip over a box: it would hide the very things being looked at."""
        return (event.type() == QEvent.Type.ToolTip and self.hovered is not None) or super().event(
            event
        )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(event.position())

    def leaveEvent(self, event: object) -> None:
        self._hover(QPointF(-1, -1))

    def _hover(self, point: QPointF) -> None:
        tile = next((tile for box, tile in self.boxes if box.contains(point)), None)
        if tile != self.hovered:
            self.hovered = tile
            self.tile_hovered.emit(tile)
            self.update()

    def draw_title(self, painter: QPainter, text: str, top: float = 0) -> None:
        area = QRectF(0, top, self.width(), TITLE_HEIGHT)
        self.draw_text(painter, area, text, theme.current().muted, Qt.AlignmentFlag.AlignLeft)

    def draw_text(
        self,
        painter: QPainter,
        area: QRectF,
        text: str,
        colour: str,
        alignment: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignHCenter,
        size: float = 0.92,
    ) -> None:
        """Shrunk to fit, if need be."""
        natural = self.fontMetrics().horizontalAdvance(text) or 1
        percent = int(100 * min(size, (area.width() - 4) / natural))
        if percent not in self._fonts:
            self._fonts[percent] = resized(self.font(), percent / 100)
        painter.setFont(self._fonts[percent])
        painter.setPen(QColor(colour))
        painter.drawText(area, alignment | Qt.AlignmentFlag.AlignVCenter, text)

    def draw_box(self, painter: QPainter, box: QRectF, text: str, tile: int, strong: bool) -> None:
        colours = theme.current()
        self.boxes.append((box, tile))
        painter.setPen(
            QPen(QColor(colours.lit), 2) if tile == self.hovered else QColor(colours.open)
        )
        painter.setBrush(mix(colours.panel, colours.open, 0.6 if strong else 0.15))
        painter.drawRoundedRect(box, 5, 5)
        self.draw_text(painter, box, text, colours.text)

    def cell(self, number: int, per_row: int, top: float, height: float = 22) -> QRectF:
        """The place of a box in rows that span the panel."""
        row, column = divmod(number, per_row)
        pitch = self.width() / per_row
        return QRectF(column * pitch + 1.5, top + row * (height + 3), pitch - 3, height)
