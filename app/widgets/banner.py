"""The strip above a maze that says, in words, how things stand."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.controls import OneLine, column, label, plain_tip, resized, row
from app.widgets.palette import mix
from core.text import Text

_MARGINS = 16, 7, 10, 4


class ButtonAction(NamedTuple):
    """What a button that changes its purpose says and does just now."""

    text: Text
    tip: Text
    command: Callable[[], object]


class _ActionButton(QPushButton):
    """A button that is hidden until it has an action."""

    def __init__(self) -> None:
        super().__init__()
        self.clicked.connect(lambda: self._action and self._action.command())
        self.show_action(None)

    def show_action(self, action: ButtonAction | None) -> None:
        self._action = action
        if action:
            caption(self, action.text, action.tip)
        self.setVisible(action is not None)


class Banner(QWidget):
    """A headline, its detail and its buttons. Its height is fixed, so the maze never shifts."""

    def __init__(self, detail_lines: int) -> None:
        super().__init__()
        self.headline, self.detail = OneLine(), label(style="muted", wrap=True)
        self._detail_lines = detail_lines
        self.detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.detail.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.offer, self.correction = _ActionButton(), _ActionButton()
        # One line of detail is too low for a button. Beside two, it leaves the headline its width.
        if detail_lines == 1:
            words = column(self.headline, self.detail, spacing=1)
            self.setLayout(row(words, self.correction, self.offer, margin=_MARGINS, grow=0))
        else:
            lower = row(self.detail, self.correction, self.offer, grow=0)
            self.setLayout(column(self.headline, lower, margin=_MARGINS, spacing=1))
        self._tint: str | None = None
        self.refresh_look()

    def refresh_look(self) -> None:
        self.headline.setFont(resized(self.font(), 1.15, bold=True))
        self.headline.say(self.headline.whole)
        self.detail.setFixedHeight(self._detail_lines * self.fontMetrics().lineSpacing() + 2)
        if self._detail_lines > 1:
            for button in self.offer, self.correction:
                button.setMaximumHeight(self.detail.maximumHeight())

    def say(self, headline: str, detail: str = "", tint: str | None = None, tip: str = "") -> None:
        """Show these words. The tooltip repeats the detail, which may be cut, and adds `tip`."""
        self.headline.say(headline)
        self.detail.setText(detail)
        self.detail.setToolTip(detail and plain_tip(f"{detail} {tip}".strip()))
        if tint != self._tint:
            self._tint = tint
            self.update()

    def propose(self, action: ButtonAction | None, correction: ButtonAction | None = None) -> None:
        """Offer what to do next, and a way to correct what the detail says. None hides a button."""
        self.offer.show_action(action)
        self.correction.show_action(correction)

    def paintEvent(self, event: QPaintEvent) -> None:
        backdrop = theme.current().backdrop
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), mix(backdrop, self._tint or backdrop, 0.16))
            if self._tint:
                painter.fillRect(QRectF(0, 0, 5, self.height()), QColor(self._tint))
