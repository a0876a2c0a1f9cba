"""How long the window waits for a run or for the pointer, and a timer to wait with."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

# How long to wait for a scene's run, so that a small one opens at its step and not at step 0.
SCENE_SECONDS = 0.15
REST_MILLISECONDS = 200  # a pointer that has not moved for this long is at rest
# After an edit, a small maze's new run is worth a short wait: the picture then never blinks.
SMALL_MAZE, FLICKER_SECONDS = 20_000, 0.1


def single_shot(parent: QObject, milliseconds: int, callback: Callable[[], object]) -> QTimer:
    """A timer that calls back once, this long after it was last started."""
    timer = QTimer(parent)
    timer.setSingleShot(True)
    timer.setInterval(milliseconds)
    timer.timeout.connect(callback)
    return timer
