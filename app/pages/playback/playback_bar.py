"""The bar of playback controls."""

from math import inf, log10

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QAction, QColor, QHideEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QSlider, QWidget

from app.canvas.glyphs import round_pen
from app.pages.playback.clock import Clock
from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.controls import action_button, icon_button, label, resized, row
from app.widgets.translation import number, tr
from core.text import Text

NOTCHES_PER_DECADE = 20
FASTEST_NOTCH = 6 * NOTCHES_PER_DECADE  # stands for as fast as the machine goes
FASTEST_RATE = 10 ** (FASTEST_NOTCH / NOTCHES_PER_DECADE)
READING_RATE = 0.4  # steps a second: time enough to read a sentence
INSET = 9


def change_speed(clock: Clock, factor: float) -> None:
    """Multiply the speed, within the range of the slider."""
    rate = min(clock.rate, FASTEST_RATE) * factor
    clock.set_rate(inf if rate >= FASTEST_RATE else max(1, rate))


def is_explaining(clock: Clock) -> bool:
    return clock.rate == READING_RATE and clock.is_playing


def explain(clock: Clock) -> None:
    """Play at reading pace or, if it already does, go back to the usual speed."""
    clock.set_rate(None if is_explaining(clock) else READING_RATE)
    clock.play()


class PlaybackBar(QFrame):
    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self.setObjectName("bottom_bar")
        self._clock = clock
        self._shows_pause = False
        self.play = icon_button("play", Text("Play or pause"), clock.toggle, size=28)
        buttons = (
            icon_button("skip-previous", Text("To the beginning"), clock.to_beginning, size=22),
            icon_button("step-backward", Text("One step back"), clock.step_back),
            self.play,
            icon_button("step-forward", Text("One step on"), clock.step_on),
            icon_button("skip-next", Text("To the end"), clock.to_end, size=22),
        )
        self.timeline, self.counter, self.rate = Timeline(clock), label(), label(style="muted")
        self.counter.setAlignment(Qt.AlignmentFlag.AlignCenter)
        tip = Text("Speed, in steps a second")
        self.speed = caption(QSlider(Qt.Orientation.Horizontal), tip=tip)
        self.speed.setRange(0, FASTEST_NOTCH)
        self.speed.setFixedWidth(110)
        self.speed.valueChanged.connect(self._speed_chosen)
        parts = self.timeline, self.counter, label(Text("Speed"), "muted"), self.speed, self.rate
        self._row = row(*buttons, *parts, margin=(8, 3, 6, 3), spacing=4)
        self.setLayout(self._row)
        self._parts: list[QWidget] = list(self.findChildren(QWidget))
        clock.moved.connect(self._show_position)
        clock.changed.connect(self._show_state)
        self.refresh_look()

    def add_action(self, action: QAction) -> None:
        """Add a named button for an action, beside those that step."""
        self._row.insertWidget(self._row.indexOf(self.timeline), action_button(action))

    def hideEvent(self, event: QHideEvent) -> None:
        self._clock.pause()  # nothing plays out of sight

    def refresh_look(self) -> None:
        # Fixed sizes, so that a new figure in every frame does not lay the window out again.
        metrics = self.fontMetrics()
        widest_count, widest_rate = "00,000,000 / 00,000,000…", "0,000,000 / s "
        for figure, widest in (self.counter, widest_count), (self.rate, widest_rate):
            figure.setFixedSize(metrics.horizontalAdvance(widest), metrics.height() + 6)
        self.timeline.setMinimumHeight(2 * metrics.height() + 10)
        self._show_state()

    def _show_state(self) -> None:
        clock = self._clock
        for part in self._parts:
            part.setEnabled(clock.has_run)
        if clock.is_playing != self._shows_pause:
            self._shows_pause = clock.is_playing
            caption(self.play, None, Text("Play or pause"), "pause" if clock.is_playing else "play")
        is_fastest, decimals = clock.rate == inf, 1 if clock.rate < 1 else 0
        with QSignalBlocker(self.speed):
            notch = FASTEST_NOTCH if is_fastest else round(log10(clock.rate) * NOTCHES_PER_DECADE)
            self.speed.setValue(notch)
        self.rate.setText(tr("fastest") if is_fastest else f"{number(clock.rate, decimals)} / s")
        self._show_position()

    def _show_position(self) -> None:
        clock = self._clock
        ending = "" if clock.is_final else "…"
        self.counter.setText(f"{number(clock.position)} / {number(clock.length)}{ending}")

    def _speed_chosen(self, notch: int) -> None:
        self._clock.set_rate(inf if notch == FASTEST_NOTCH else 10 ** (notch / NOTCHES_PER_DECADE))


class Timeline(QWidget):
    """The slider that scrubs through a run, with its phases marked."""

    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self._clock = clock
        caption(self, tip=Text("The timeline: drag to any step"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(120)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        clock.moved.connect(self.update)
        clock.changed.connect(self.update)

    def x_of(self, position: int) -> float:
        return INSET + (self.width() - 2 * INSET) * position / max(self._clock.length, 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - INSET) / (self.width() - 2 * INSET)
        self._clock.seek(round(share * self._clock.length))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        clock, colours, y = self._clock, theme.current(), self.height() / 2 - 4
        start, now = QPointF(INSET, y), QPointF(self.x_of(clock.position), y)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(round_pen(colours.border, 5))
            painter.drawLine(start, QPointF(self.width() - INSET, y))
            if not clock.has_run:
                return
            painter.setPen(round_pen(colours.line, 5))
            painter.drawLine(start, now)
            self._draw_phases(painter, y)
            painter.setPen(round_pen(colours.line, 2.5))
            painter.setBrush(QColor(colours.field))
            painter.drawEllipse(now, 6.5, 6.5)

    def _draw_phases(self, painter: QPainter, y: float) -> None:
        """Mark and name each phase, from the right, so that a short last one has room too."""
        painter.setFont(resized(self.font(), 0.85))
        painter.setPen(round_pen(theme.current().muted, 1.5))
        free_until = float(self.width())
        for phase in reversed(self._clock.phases):
            x, name = self.x_of(phase.start), tr(phase.name)
            if phase.start:
                painter.drawLine(QPointF(x, y - 6), QPointF(x, y + 6))
            width = painter.fontMetrics().horizontalAdvance(name)
            left = min(x, free_until - width)
            painter.drawText(
                QRectF(left, y + 7, width + 2, self.height()), Qt.AlignmentFlag.AlignLeft, name
            )
            free_until = left - 8
