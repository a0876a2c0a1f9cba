"""The bar of playback controls."""

from math import inf, log10

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QAction, QHideEvent
from PySide6.QtWidgets import QFrame, QSlider, QWidget

from app.playback.clock import Clock
from app.playback.timeline import Timeline
from app.widgets.captions import caption
from app.widgets.controls import action_button, icon_button, label, row
from app.widgets.translation import number, tr
from core.text import Text

NOTCHES_PER_DECADE = 20
FASTEST_NOTCH = 6 * NOTCHES_PER_DECADE  # stands for as fast as the machine goes
FASTEST_RATE = 10 ** (FASTEST_NOTCH / NOTCHES_PER_DECADE)


def change_speed(clock: Clock, factor: float) -> None:
    """Multiply the speed, within the range of the slider."""
    rate = min(clock.rate, FASTEST_RATE) * factor
    clock.set_rate(inf if rate >= FASTEST_RATE else max(1, rate))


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
        is_fastest = clock.rate == inf
        with QSignalBlocker(self.speed):
            notch = FASTEST_NOTCH if is_fastest else round(log10(clock.rate) * NOTCHES_PER_DECADE)
            self.speed.setValue(notch)
        self.rate.setText(tr("fastest") if is_fastest else f"{number(clock.rate, 0)} / s")
        self._show_position()

    def _show_position(self) -> None:
        clock = self._clock
        ending = "" if clock.is_final else "…"
        self.counter.setText(f"{number(clock.position)} / {number(clock.length)}{ending}")

    def _speed_chosen(self, notch: int) -> None:
        self._clock.set_rate(inf if notch == FASTEST_NOTCH else 10 ** (notch / NOTCHES_PER_DECADE))
