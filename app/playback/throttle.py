"""Limits how often a slow panel is refreshed, so that the animation stays smooth."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from app.playback.clock import Clock

# How long to wait for a scene's run, so that a small one opens at its step and not at step 0.
SCENE_SECONDS = 0.15
REST_MILLISECONDS = 200  # a pointer that has not moved for this long is at rest
TEXT_MILLISECONDS = 80  # between two refreshes of the texts beside a running maze
# After an edit, a small maze's new run is worth a short wait: the picture then never blinks.
SMALL_MAZE, FLICKER_SECONDS = 20_000, 0.1


def single_shot(parent: QObject, milliseconds: int, callback: Callable[[], object]) -> QTimer:
    """A timer that calls back once, this long after it was last started."""
    timer = QTimer(parent)
    timer.setSingleShot(True)
    timer.setInterval(milliseconds)
    timer.timeout.connect(callback)
    return timer


class Throttle(QObject):
    """Calls `refresh` whenever the clock moves: at once when paused, less often while it runs."""

    def __init__(
        self, parent: QObject, clock: Clock, milliseconds: int, refresh: Callable[[], None]
    ) -> None:
        super().__init__(parent)
        self._clock, self._refresh = clock, refresh
        self._is_stale = False
        self._timer = single_shot(self, milliseconds, self._refresh_if_stale)
        clock.moved.connect(self._clock_moved)
        clock.changed.connect(self._refresh_if_due)

    def _clock_moved(self) -> None:
        self._is_stale = True
        self._refresh_if_due()

    def _refresh_if_due(self) -> None:
        is_at_rest = self._clock.is_final and not self._clock.is_playing
        if is_at_rest or not self._timer.isActive():
            self._refresh_if_stale()

    def _refresh_if_stale(self) -> None:
        if self._is_stale:
            self._is_stale = False
            self._timer.start()
            self._refresh()
