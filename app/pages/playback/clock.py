"""Moves a position along a run, in real time."""

from collections.abc import Sequence
from math import inf
from time import perf_counter
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from core.text import Text

FRAME_MILLISECONDS = 16
RUN_SECONDS = 15
SLOWEST_DEFAULT = 6.0  # steps a second
FASTEST_EASED = 60  # steps a second: quicker ones get less than a frame each
LONGEST_EASING = 0.5  # seconds: a slower step is drawn in this time, and then waits
# How long to wait for a scene's run, so that a small one opens at its step and not at step 0.
SCENE_SECONDS = 0.15
REST_MILLISECONDS = 200  # a pointer that has not moved for this long is at rest
# After an edit, a small maze's new run is worth a short wait: the picture then never blinks.
SMALL_MAZE, FLICKER_SECONDS = 20_000, 0.1


class Phase(NamedTuple):
    name: Text
    start: int


class Clock(QObject):
    """Plays, pauses and seeks among the steps of a run, whose length may still be growing."""

    moved = Signal()
    eased = Signal(float)  # the new `fraction`
    changed = Signal()  # anything else

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._timer = QTimer(self)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.setInterval(FRAME_MILLISECONDS)
        self._timer.timeout.connect(self._tick)
        self._last_tick = self._partial_step = 0.0
        self.fraction = 1.0  # how much of the latest step to draw: less than 1 only while playing
        self.reset()

    def reset(self, expected_length: int | None = None) -> None:
        """Go back to step 0, for a run of about `expected_length` steps, or for no run if None."""
        self._timer.stop()
        self._ease(1.0)
        self.position = self.length = 0
        self.is_final = expected_length is None
        self.phases: list[Phase] = []
        self._expected_length = expected_length or 0
        self._chosen_rate: float | None = None
        self._follows_end = False
        self.changed.emit()

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    @property
    def at_end(self) -> bool:
        return self.is_final and self.position == self.length

    @property
    def has_run(self) -> bool:
        return self.length > 0 or not self.is_final

    @property
    def rate(self) -> float:
        """Steps a second: the user's choice, or whatever makes the run last `RUN_SECONDS`."""
        length = self.length if self.is_final else max(self.length, self._expected_length)
        return self._chosen_rate or max(SLOWEST_DEFAULT, length / RUN_SECONDS)

    def set_rate(self, rate: float | None) -> None:
        self._chosen_rate = rate
        self.changed.emit()

    def extend(self, length: int, *, is_final: bool, phases: Sequence[Phase] = ()) -> None:
        """Set how many steps are computed so far. `is_final` says that no more will come."""
        self.length, self.is_final, self.phases = length, is_final, list(phases)
        if self._follows_end:
            self.go(length)
        elif is_final:
            self.go(self.position)  # it may have just become the end, or be past it
        self.changed.emit()

    def play(self) -> None:
        if self.has_run:
            self.seek(0 if self.at_end else self.position)
            self._last_tick, self._partial_step = perf_counter(), 0.0
            self._timer.start()
            self.changed.emit()

    def pause(self) -> None:
        self._follows_end = False
        if self.is_playing:
            self._timer.stop()
            self._ease(1.0)
            self.changed.emit()

    def toggle(self) -> None:
        if self.is_playing:
            self.pause()
        else:
            self.play()

    def seek(self, position: int) -> None:
        self.pause()
        self.go(position)

    def step_on(self) -> None:
        self.seek(self.position + 1)

    def step_back(self) -> None:
        self.seek(self.position - 1)

    def to_beginning(self) -> None:
        self.seek(0)

    def to_end(self) -> None:
        """Go to the last step, and follow the newest one while the run is still being computed."""
        self.seek(self.length)
        self._follows_end = not self.is_final

    def go(self, position: int) -> None:
        """Move without pausing."""
        self.position = max(0, min(position, self.length))
        self.moved.emit()

    def _tick(self) -> None:
        now = perf_counter()
        elapsed = now - self._last_tick
        due = inf if self.rate == inf else self._partial_step + self.rate * elapsed
        steps = int(min(due, self.length - self.position))
        self._last_tick, self._partial_step = now, min(due - steps, 1.0)
        if steps:
            self.go(self.position + steps)
        if self.at_end:
            self.pause()
        elif self.rate > FASTEST_EASED or not self.is_playing:
            self._ease(1.0)
        elif steps or self.fraction < 1:
            seconds = self._partial_step / self.rate
            self._ease(min(max(self._partial_step, seconds / LONGEST_EASING), 1.0))

    def _ease(self, fraction: float) -> None:
        if fraction != self.fraction:
            self.fraction = fraction
            self.eased.emit(fraction)
