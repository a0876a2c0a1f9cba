"""The algorithm's pseudocode, with the current line lit."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.palette import mix
from app.widgets.translation import translate
from core.algorithms import Line
from core.text import Text

GUTTER, INDENT, PADDING = 1.4, 0.65, 0.1  # in lines of text
_WRAPPED = int(Qt.TextFlag.TextWordWrap)


class Pseudocode(QWidget):
    """Shows the pseudocode or, short of room, the lines around the current one."""

    def __init__(self) -> None:
        super().__init__()
        caption(self, tip=Text("The algorithm in words. The lit line made the current step."))
        self.script: Sequence[Line] = ()
        self.lit: int | None = None
        self._placed: list[tuple[QRect, str]] = []

    @property
    def whole_height(self) -> int:
        return self._height_of(range(len(self._placed)))

    @property
    def in_sight(self) -> range:
        """The lines shown. They go by pages that overlap by a line, so that they seldom move."""
        count, lit = len(self._placed), self.lit or 0
        first = 0
        while (last := self._page_end(first)) <= lit and last < count:
            first = max(first + 1, last - 1)
        while first and self._height_of(range(first - 1, last)) <= self.height():
            first -= 1
        return range(first, last)

    def _page_end(self, first: int) -> int:
        ends = range(len(self._placed), first, -1)
        fitting = (end for end in ends if self._height_of(range(first, end)) <= self.height())
        return next(fitting, min(first + 1, len(self._placed)))

    def _height_of(self, numbers: range) -> int:
        return sum(self._placed[each][0].height() + 2 * self._pixels(PADDING) for each in numbers)

    def _pixels(self, lines: float) -> int:
        return round(lines * self.fontMetrics().height())

    def show_line(self, script: Sequence[Line], lit: int | None) -> None:
        if script is not self.script:
            self.script = script
            self.refresh_look()
        if lit != self.lit:
            self.lit = lit
            self.update()

    def set_width(self, width: int) -> None:
        if width != self.width():
            self.resize(width, self.height())
            self.refresh_look()

    def refresh_look(self) -> None:
        """Translate and wrap each line, and place it below the one before."""
        self._placed = []
        top = padding = self._pixels(PADDING)
        for line in self.script:
            left, text = self._pixels(GUTTER + INDENT * line.depth), translate(line.code)
            room = QRect(left, top, self.width() - left - 2, 0)
            room.setHeight(self.fontMetrics().boundingRect(room, _WRAPPED, text).height())
            self._placed.append((room, text))
            top += room.height() + 2 * padding
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, shown, padding = theme.current(), self.in_sight, self._pixels(PADDING)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(0, -self._height_of(range(shown.start)))
            for number in shown:
                (area, text), is_lit = self._placed[number], number == self.lit
                if is_lit:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(mix(colours.panel, colours.line, 0.22))
                    band = QRectF(0, area.top(), self.width(), area.height())
                    corner = self._pixels(0.3)
                    painter.drawRoundedRect(band.adjusted(0, -padding, 0, padding), corner, corner)
                painter.setPen(QColor(colours.line if is_lit else colours.muted))
                gutter = QRect(0, area.top(), self._pixels(GUTTER - 0.35), area.height())
                has_more = number in (shown[0], shown[-1]) and 0 < number < len(self._placed) - 1
                sign = "▶" if is_lit else "⋮" if has_more else str(number + 1)
                painter.drawText(gutter, Qt.AlignmentFlag.AlignRight, sign)
                painter.setPen(QColor(colours.text))
                painter.drawText(area, _WRAPPED, text)
