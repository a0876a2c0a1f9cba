"""The strip above a maze that says, in words, how things stand."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QPushButton, QSizePolicy, QWidget

from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.controls import OneLine, column, label, plain_tip, resized, row
from app.widgets.palette import mix
from core.text import Text


class Banner(QWidget):
    """Its height never changes, so the maze never shifts under a drawing hand."""

    def __init__(self, detail_lines: int) -> None:
        super().__init__()
        self.headline, self.detail = OneLine(), label(style="muted", wrap=True)
        self._detail_lines = detail_lines
        self.detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.detail.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.offer = QPushButton()
        self.offer.clicked.connect(self._offer_taken)
        self.offer.hide()
        # One line of detail is too low for a button. Beside two, it leaves the headline its width.
        if detail_lines == 1:
            layout: QBoxLayout = row(column(self.headline, self.detail, spacing=1), self.offer)
            layout.setStretch(0, 1)
        else:
            layout = column(self.headline, lower := row(self.detail, self.offer), spacing=1)
            lower.setStretch(0, 1)
        layout.setContentsMargins(16, 7, 10, 4)
        self.setLayout(layout)
        self._tint: str | None = None
        self._on_offer: Callable[[], object] | None = None
        self.refresh_look()

    def refresh_look(self) -> None:
        self.headline.setFont(resized(self.font(), 1.15, bold=True))
        self.headline.say(self.headline.whole)
        self.detail.setFixedHeight(self._detail_lines * self.fontMetrics().lineSpacing() + 2)
        if self._detail_lines > 1:
            self.offer.setMaximumHeight(self.detail.maximumHeight())

    def say(self, headline: str, detail: str = "", tint: str | None = None, tip: str = "") -> None:
        """Show these words. The tooltip repeats the detail, which may be cut, and adds `tip`."""
        self.headline.say(headline)
        self.detail.setText(detail)
        self.detail.setToolTip(detail and plain_tip(f"{detail} {tip}".strip()))
        if tint != self._tint:
            self._tint = tint
            self.update()

    def propose(self, text: Text, tip: Text, command: Callable[[], object]) -> None:
        self._on_offer = command
        caption(self.offer, text, tip).show()

    def _offer_taken(self) -> None:
        if self._on_offer:
            self._on_offer()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        with QPainter(self) as painter:
            painter.fillRect(
                self.rect(), mix(colours.backdrop, self._tint or colours.backdrop, 0.16)
            )
            if self._tint:
                painter.fillRect(QRectF(0, 0, 5, self.height()), QColor(self._tint))
