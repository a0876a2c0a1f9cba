"""What the inspector's drawn panels have in common."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.palette import Palette, mix
from core.replay import Playhead
from core.text import Text

# Heights, in lines of text.
TITLE, ROW = 1.2, 1.5
SMALL, SMALLEST = 0.92, 5  # a share of the usual size, and a size in pixels
LEFT, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight


class Panel(QWidget):
    """Draws one part of an algorithm's state, in whatever height it is given within `lines`.

    Hovering over a box in `boxes` lights its tile.
    """

    tile_hovered = Signal(object)  # a tile, or None
    lines: tuple[float, float]  # the least height that it needs, and the most that it can use

    def __init__(self, tip: Text) -> None:
        super().__init__()
        self.is_fast = False  # whether steps come too quickly for a caption on each to be read
        self.hovered: int | None = None
        self.pointer = QPointF(-1, -1)
        caption(self, tip=tip)
        self.setMouseTracking(True)
        self.boxes: list[tuple[QRectF, int]] = []

    @property
    def colours(self) -> Palette:
        return theme.current()

    @property
    def magnification(self) -> float:
        return 1

    @property
    def line(self) -> float:
        """The height of a line of text: every size is a multiple of it."""
        return self.fontMetrics().height() * self.magnification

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
        # No tooltip over a box: it would hide the very things being looked at.
        is_in_the_way = event.type() == QEvent.Type.ToolTip and self.hovered is not None
        return is_in_the_way or super().event(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(event.position())

    def leaveEvent(self, event: object) -> None:
        self._hover(QPointF(-1, -1))

    def tile_at(self, point: QPointF) -> int | None:
        return next((tile for box, tile in self.boxes if box.contains(point)), None)

    def _hover(self, point: QPointF) -> None:
        self.pointer = point
        self.update()
        if (tile := self.tile_at(point)) != self.hovered:
            self.hovered = tile
            self.tile_hovered.emit(tile)

    def draw_title(self, painter: QPainter, text: str, top: float = 0) -> None:
        area = QRectF(0, top, self.width(), TITLE * self.line)
        self.draw_text(painter, area, text, self.colours.muted, LEFT)

    def draw_text(
        self,
        painter: QPainter,
        area: QRectF,
        text: str,
        colour: str,
        alignment: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignHCenter,
        size: float = SMALL,
    ) -> None:
        """Draw a text, shrunk to fit if need be."""
        room, natural = area.width() - 2, self.fontMetrics().horizontalAdvance(text) or 1
        usual = self.fontInfo().pixelSize()
        pixels = max(SMALLEST, round(usual * min(size * self.magnification, room / natural)))
        font = self.font()
        font.setPixelSize(pixels)
        while font.pixelSize() > SMALLEST and QFontMetricsF(font).horizontalAdvance(text) > room:
            font.setPixelSize(font.pixelSize() - 1)
        painter.setFont(font)
        painter.setPen(QColor(colour))
        painter.drawText(area, alignment | Qt.AlignmentFlag.AlignVCenter, text)

    def draw_box(
        self,
        painter: QPainter,
        box: QRectF,
        text: str,
        tile: int | None,
        *,
        strong: bool = False,
        tint: str | None = None,
        outline: str | None = None,
        footnote: str = "",
    ) -> None:
        colours = self.colours
        tint = tint or colours.open
        if tile is not None:
            self.boxes.append((box, tile))
            outline = colours.lit if tile == self.hovered else outline
        painter.setPen(QPen(QColor(outline or tint), self.line / 8 if outline else 1))
        painter.setBrush(mix(colours.panel, tint, 0.55 if strong else 0.15))
        painter.drawRoundedRect(box, 0.3 * self.line, 0.3 * self.line)
        if footnote:
            split = box.height() * 0.52
            self.draw_text(painter, box.adjusted(0, 1, 0, split - box.height()), text, colours.text)
            self.draw_text(painter, box.adjusted(0, split, 0, -1), footnote, colours.text, size=0.8)
        else:
            self.draw_text(painter, box, text, colours.text)

    def cell(self, number: int, per_row: int, top: float, lines: float = ROW) -> QRectF:
        """Return the rectangle of box `number`, in a grid whose rows are `lines` lines high."""
        row, column = divmod(number, per_row)
        across, down, gap = self.width() / per_row, lines * self.line, self.line / 11
        whole = QRectF(column * across, top + row * down, across, down)
        return whole.adjusted(gap, gap, -gap, -gap)

    def rows_within(self, taken: float, row: float = ROW) -> int:
        """Count the rows of boxes that fit when `taken` lines are used for something else."""
        return max(1, int((self.height() / self.line - taken) / row + 0.05))
