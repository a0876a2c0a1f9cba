"""Runs a long job in slices of a few milliseconds, so that the window keeps answering."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from time import perf_counter
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from core.errors import LabyrintheError
from core.work import Job

R = TypeVar("R")

SLICE_SECONDS = 0.002
PATIENCE_SECONDS = 0.0035
# Steps to pull between two looks at the clock.
SMALL_CHUNK = 512


def _run_slice(job: Job[Any]) -> float:
    """Return the share that is done. A job that ends raises `StopIteration`, with its result."""
    deadline = perf_counter() + SLICE_SECONDS
    while True:
        share = next(job)
        if perf_counter() >= deadline:
            return share


class Worker(QObject):
    """Runs one job at a time: starting another cancels the last.

    Each slice runs in a thread while the window waits for it, so the two seldom compete for
    Python's lock. When a slice overruns, in one long numpy or file call, the window stops
    waiting and carries on.
    """

    progressed = Signal(float)
    busy_changed = Signal()
    failed = Signal(object)  # a LabyrintheError

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._job: tuple[Job[Any], Callable[[Any], object]] | None = None
        self._slice: Future[float] | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._advance)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, job: Job[R], on_done: Callable[[R], object]) -> None:
        self.cancel()
        self._job = job, on_done
        self._timer.start()
        self.busy_changed.emit()

    def hurry(self, seconds: float) -> None:
        """Hold the window up for this long at most, in the hope that the job ends first."""
        deadline = perf_counter() + seconds
        while self.busy and perf_counter() < deadline:
            self._advance()

    def cancel(self) -> None:
        if self._job:
            if self._slice:
                self._slice.cancel()
            self._thread.submit(self._job[0].close)
            self._become_idle()

    def _become_idle(self) -> None:
        self._job = self._slice = None
        self._timer.stop()
        self.busy_changed.emit()

    def _advance(self) -> None:
        if not self._job:
            return
        job, on_done = self._job
        running = self._slice = self._slice or self._thread.submit(_run_slice, job)
        if not wait([running], PATIENCE_SECONDS).done:
            return
        self._slice = None
        ending = running.exception()
        if ending is None:
            self.progressed.emit(running.result())
            return
        self._become_idle()
        if isinstance(ending, StopIteration):
            on_done(ending.value)
        elif isinstance(ending, LabyrintheError):
            self.failed.emit(ending)
        else:
            raise ending


def as_job(call: Callable[[], R]) -> Job[R]:
    """A job made of one call, which cannot tell its progress."""
    yield 0.0
    return call()
