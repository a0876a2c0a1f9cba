"""What one run does, as it goes, and the limits that it is held to."""

import sys
import threading
from array import array
from collections.abc import Callable
from time import monotonic, perf_counter
from types import FrameType, SimpleNamespace
from typing import Any, NoReturn, TypeVar

from .messages import News, Setup, Task, TaskEnding

T = TypeVar("T")

# How long a program that has been told to stop may take to do so.
GRACE_SECONDS = 0.3


class Halt(BaseException):
    """Unwinds the user's code. `except Exception` lets it through."""


class RunRecorder:
    """The program's thread adds to it, and another takes the news."""

    def __init__(
        self, setup: Setup, events: SimpleNamespace, task: Task, announce: Callable[[], None]
    ) -> None:
        self.setup, self.events, self.task = setup, events, task
        self._announce = announce
        self.source: str | None = None
        self.steps = array("i")
        self.prints: list[tuple[int, int, bytes]] = []
        self.sayings: list[str] = []
        self.drawings: list[tuple[int, str, int, str]] = []
        self.turns: list[tuple[int, int]] = []
        self.changes: list[tuple[int, str, Any]] = []
        self.turn_count = self.printed = 0
        self.last_words = b""
        self.verdict: TaskEnding | None = None  # once set, nothing that the program does changes it
        self.arrival: TaskEnding | None = None  # of a mouse, which then goes on
        self.is_running = False
        self.deadline = monotonic() + task.loading_seconds
        self.overtime = "slow to load"
        self._began: float | None = None
        self._room, self._steps_sent = 3 * task.steps, 0

    @property
    def step_count(self) -> int:
        return len(self.steps) // 3

    def start_clock(self) -> None:
        self.deadline, self.overtime = monotonic() + self.task.seconds, "time"
        self._announce()
        self._began = perf_counter()

    def timed(self, ending: TaskEnding) -> TaskEnding:
        return ending._replace(seconds=self._began and perf_counter() - self._began)

    def note(self, event: int, tile: int, value: int = 0) -> None:
        if len(self.steps) >= self._room:
            self.halt("steps")
        self.steps.extend((event, tile, value))

    def write(self, data: bytes) -> None:
        if (room := self.task.output_shown - self.printed) > 0:
            cut = "\n[…]\n".encode() if len(data) >= room else b""
            self.prints.append((self.step_count, self.turn_count, data[:room] + cut))
        self.count_output(len(data))

    def count_output(self, size: int) -> None:
        self.printed += size
        if self.printed > self.task.output:
            self.rule("output")

    def rule(self, kind: str, detail: str = "", tiles: bytes = b"") -> None:
        """Settle how the run ends. The first judgement stands."""
        if not self.verdict:
            self.deadline, self._room = monotonic() + GRACE_SECONDS, 0
            self.verdict = self.timed(TaskEnding(kind, self._current_line(), detail, tiles))

    def halt(self, kind: str, detail: str = "", tiles: bytes = b"") -> NoReturn:
        self.rule(kind, detail, tiles)
        raise Halt

    def news(self, ending: TaskEnding | None = None, *, is_last: bool = False) -> News:
        if ending and self.arrival:  # a later fault is only worth a mention
            ending = self.arrival._replace(detail=f"{ending.kind}:{ending.detail}")
        turns = _taken(self.turns)  # first: their changes and their steps must not come later
        steps = self.steps[self._steps_sent :]
        self._steps_sent += len(steps)
        source, self.source = self.source, None
        return News(
            steps.tobytes(),
            _taken(self.prints),
            _taken(self.sayings),
            _taken(self.drawings),
            turns,
            _taken(self.changes),
            source,
            self.deadline - monotonic(),
            tuple(ending) if ending else None,
            is_last,
        )

    def _current_line(self) -> int | None:
        frame: FrameType | None = sys._current_frames()[threading.main_thread().ident or 0]
        while frame and frame.f_code.co_filename != self.setup.source:
            frame = frame.f_back
        return frame.f_lineno if frame else None


def _taken(items: list[T]) -> list[T]:
    """Leaves whatever is added meanwhile."""
    taken = items[:]
    del items[: len(taken)]
    return taken
