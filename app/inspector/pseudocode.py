"""The algorithm's pseudocode, with the current line lit."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.palette import mix
from app.widgets.words import translate
from core.algorithms import Line
from core.text import Text

GUTTER, INDENT, PADDING = 24, 11, 2
_WRAPPED = int(Qt.TextFlag.TextWordWrap)


class Pseudocode(QWidget):
    def __init__(self) -> None:
        super().__init__()
        caption(self, tip=Text("The algorithm in words. The lit line made the current step."))
        self.script: Sequence[Line] = ()
        self.lit: int | None = None
        self._placed: list[tuple[QRect, str]] = []

    def show_line(self, script: Sequence[Line], lit: int | None) -> None:
        if script is not self.script:
            self.script = script
            self.refresh_look()
        if lit != self.lit:
            self.lit = lit
            self.update()

    def refresh_look(self) -> None:
        self._placed = list(self._lay_out())
        self.setFixedHeight(self._placed[-1][0].bottom() + PADDING + 1 if self._placed else 0)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh_look()

    def _lay_out(self) -> Iterator[tuple[QRect, str]]:
        top = PADDING
        for line in self.script:
            left, text = GUTTER + INDENT * line.depth, translate(line.code)
            room = QRect(left, top, self.width() - left - 2, 0)
            room.setHeight(self.fontMetrics().boundingRect(room, _WRAPPED, text).height())
            yield room, text
            top += room.height() + 2 * PADDING

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, (area, text) in enumerate(self._placed):
                is_lit = number == self.lit
                if is_lit:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(mix(colours.panel, colours.line, 0.22))
                    band = QRectF(
                        0, area.top() - PADDING, self.width(), area.height() + 2 * PADDING
                    )
                    painter.drawRoundedRect(band, 5, 5)
                painter.setPen(QColor(colours.line if is_lit else colours.muted))
                gutter = QRect(0, area.top(), GUTTER - 7, area.height())
                painter.drawText(
                    gutter, Qt.AlignmentFlag.AlignRight, "▶" if is_lit else str(number + 1)
                )
                painter.setPen(QColor(colours.text))
                painter.drawText(area, _WRAPPED, text)
