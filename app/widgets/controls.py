"""Shorthands for making controls, layouts and timers."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from PySide6.QtCore import QObject, QSize, QTimer
from PySide6.QtGui import QAction, QFont, QResizeEvent, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSplitter,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from app.widgets.captions import caption
from app.widgets.translation import tr
from core.text import Text

B = TypeVar("B", bound=QBoxLayout)

# In a row or a column, the place that takes up the spare space.
STRETCH = None
Item = QWidget | QLayout | None
Margin = int | tuple[int, int, int, int]  # all round, or left, top, right and bottom
# Where the model of a combo box keeps the flags of an item.
_FLAGS_ROLE = Qt.ItemDataRole.UserRole - 1


def label(text: Text | None = None, style: str = "", *, wrap: bool = False) -> QLabel:
    """A label of plain text, so that a file's name is never taken for markup."""
    widget = QLabel()
    widget.setObjectName(style)
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setWordWrap(wrap)
    return caption(widget, text)


def plain_tip(text: str) -> str:
    """A tooltip that is never taken for markup."""
    return Qt.convertFromPlainText(text, Qt.WhiteSpaceMode.WhiteSpaceNormal)


class OneLine(QLabel):
    """A label that takes the width it is given. A longer text ends in … and has a tooltip."""

    def __init__(self, style: str = "") -> None:
        super().__init__()
        self.setObjectName(style)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.whole = ""

    def say(self, text: str) -> None:
        self.whole = text
        shown = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, self.width())
        self.setText(shown)
        self.setToolTip("" if shown == text else plain_tip(text))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.say(self.whole)


def button(
    text: Text, tip: Text, on_click: Callable[[], object], *, primary: bool = False
) -> QPushButton:
    widget = QPushButton()
    widget.setObjectName("primary" if primary else "")
    widget.clicked.connect(lambda: on_click())
    return caption(widget, text, tip)


def icon_button(
    icon: str, tip: Text, on_click: Callable[[], object], size: int = 18
) -> QToolButton:
    widget = QToolButton()
    widget.setIconSize(QSize(size, size))
    widget.setFixedSize(size + 10, size + 10)
    widget.clicked.connect(lambda: on_click())
    return caption(widget, None, tip, icon)


def action_button(action: QAction | None = None) -> QToolButton:
    """A flat button with its action's icon and name."""
    widget = QToolButton()
    widget.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    widget.setIconSize(QSize(20, 20))
    if action:
        widget.setDefaultAction(action)
    return widget


class Fold(QPushButton):
    """A link that shows more while it is checked. It has a text for each state."""

    def __init__(self, closed: Text, opened: Text, tip: Text) -> None:
        super().__init__()
        self.setObjectName("link")
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.toggled.connect(lambda is_open: caption(self, opened if is_open else closed, tip))
        caption(self, closed, tip)


def swatch(colour: str) -> QFrame:
    widget = QFrame()
    widget.setFixedSize(12, 12)
    widget.setStyleSheet(f"background: {colour}; border-radius: 3px")
    return widget


class ProgressBar(QProgressBar):
    def show_share(self, share: float) -> None:
        """Show how much is done, from 0 to 1. At 0 it only shows that work is going on."""
        self.setRange(0, 100 if share else 0)
        self.setValue(round(100 * share))


class Chooser(QComboBox):
    """Shows translated names, and answers with their keys."""

    def __init__(self, tip: Text, items: Mapping[str, Text]) -> None:
        super().__init__()
        self.setMaxVisibleItems(20)
        caption(self, tip=tip)
        self.offer(items)

    @property
    def key(self) -> str:
        return str(self.currentData())

    def choose(self, key: object) -> None:
        self.setCurrentIndex(max(0, self.findData(key)))

    def offer(self, items: Mapping[str, Text]) -> None:
        self._items = items
        self.clear()
        for key, name in items.items():
            self.addItem(tr(name), key)

    def set_unavailable(self, key: str, reason: Text | None) -> None:
        """Grey an item and say why or, without a reason, allow it again."""
        # By its data: a Python wrapper of the item would outlive it at the next `clear`.
        line, flags = self.findData(key), Qt.ItemFlag.ItemIsSelectable
        if reason is None:
            flags |= Qt.ItemFlag.ItemIsEnabled
        self.setItemData(line, flags.value, _FLAGS_ROLE)
        self.setItemData(line, plain_tip(tr(reason)) if reason else "", Qt.ItemDataRole.ToolTipRole)

    def refresh_look(self) -> None:
        for index, name in enumerate(self._items.values()):
            self.setItemText(index, tr(name))


def _filled(layout: B, items: Sequence[Item], margin: Margin, spacing: int, grow: int | None) -> B:
    layout.setContentsMargins(*(margin,) * 4 if isinstance(margin, int) else margin)
    layout.setSpacing(spacing)
    for item in items:
        if item is None:
            layout.addStretch()
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    if grow is not None:
        layout.setStretch(grow, 1)
    return layout


def row(*items: Item, margin: Margin = 0, spacing: int = 6, grow: int | None = None) -> QHBoxLayout:
    """Lay items out side by side. The one at index `grow` takes the spare width."""
    return _filled(QHBoxLayout(), items, margin, spacing, grow)


def column(
    *items: Item, margin: Margin = 0, spacing: int = 6, grow: int | None = None
) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, margin, spacing, grow)


def boxed(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def splitter(*parts: QWidget | QLayout, sizes: Sequence[int] = ()) -> QSplitter:
    widget = QSplitter()
    for part in parts:
        widget.addWidget(boxed(part) if isinstance(part, QLayout) else part)
    widget.setSizes(sizes)
    return widget


def scrolling(widget: QWidget) -> QScrollArea:
    """Wrap a widget so that it scrolls, instead of being clipped, on a small screen."""
    area = QScrollArea()
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidgetResizable(True)
    area.setWidget(widget)
    return area


def filling(widget: QWidget, least_height: int) -> QWidget:
    """Make a widget take whatever room is left, however much its contents would like."""
    policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
    policy.setVerticalStretch(1)
    widget.setSizePolicy(policy)
    widget.setMinimumHeight(least_height)
    return widget


def resized(font: QFont, factor: float, *, bold: bool = False) -> QFont:
    result = QFont(font)
    result.setPointSizeF(font.pointSizeF() * factor)
    result.setBold(bold)
    return result


def single_shot(parent: QObject, milliseconds: int, callback: Callable[[], object]) -> QTimer:
    """Make a timer that calls back once, this long after it was last started."""
    timer = QTimer(parent)
    timer.setSingleShot(True)
    timer.setInterval(milliseconds)
    timer.timeout.connect(callback)
    return timer
