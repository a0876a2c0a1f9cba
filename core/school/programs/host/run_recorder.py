"""What one run does, as it goes, and the limits that it is held to."""

import os
import sys
import threading
from array import array
from collections.abc import Callable
from time import monotonic, perf_counter
from types import FrameType, SimpleNamespace
from typing import Any, NoReturn, TypeVar

from .loop_clock import Line, line_to_blame
from .messages import RunUpdate, Scope, Setup, Task, TaskEnding, TestReport, VariableKey, When
from .stopwatch import Stopwatch

T = TypeVar("T")

# How long a program that has been told to stop may take to do so.
GRACE_SECONDS = 0.3
_LIMITS = "time", "waiting", "steps", "output"


class StopProgram(BaseException):
    """Unwinds the user's code. `except Exception` lets it through."""


class RunRecorder:
    """Collects the steps and output of one run. Another thread takes them away, as updates."""

    def __init__(self, setup: Setup, task: Task, announce: Callable[[], None]) -> None:
        self.setup, self.task, self._announce = setup, task, announce
        self.events = SimpleNamespace(**setup.events)
        self.steps = array("i")
        self.prints: list[tuple[int, int, bytes]] = []
        self.sayings: list[str] = []
        self.drawings: list[tuple[int, str, int, str]] = []
        self.turns: list[tuple[int, int, int]] = []
        self.changes: list[tuple[When, VariableKey, Any]] = []
        self.scopes: list[tuple[int, int, Scope]] = []
        self.turn_count = self.printed = 0
        self.last_words = b""
        self.invalid_request = ""  # a mouse's last line, if it was no request
        self.verdict: TaskEnding | None = None  # once set, nothing that the program does changes it
        self.arrival: TaskEnding | None = None  # of a mouse, which then goes on
        self.skipped: list[TaskEnding] = []  # statements at the top level of its file
        self.report = TestReport()
        self.is_running = False
        self.is_own_file: Callable[[str], bool] = lambda _: False  # and not a library's
        self.stopwatch, self._whole_task = Stopwatch(), Stopwatch()
        self.stop_by = 0.0  # on the wall's clock, once there is a verdict
        self.seconds_of_command = 0.0
        self._began: float | None = None
        self._room, self._steps_sent = 3 * task.steps, 0

    @property
    def step_count(self) -> int:
        return len(self.steps) // 3

    def start_clock(self) -> None:
        """End the time for loading, and start that of the call."""
        self.stopwatch, self._began = Stopwatch(), perf_counter()
        self._announce()
        self._began = perf_counter()

    @property
    def _limit(self) -> float:
        return self.task.seconds if self._began else self.task.loading_seconds

    def check_time(self) -> None:
        if overtime := self.stopwatch.overtime(self._limit):
            self.set_verdict(overtime if self._began else "slow to load", self.invalid_request)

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
        if self.task.output_shown:
            self.count_output(len(data))

    def count_output(self, size: int) -> None:
        self.printed += size
        if self.printed > self.task.output:
            self.set_verdict("output")

    def set_verdict(self, kind: str, detail: str = "", tiles: bytes = b"") -> None:
        """Settle how the run ends. Only the first call counts."""
        if not self.verdict:
            self.stop_by, self._room = monotonic() + GRACE_SECONDS, 0
            self.verdict = self.timed(self._with_its_line(TaskEnding(kind, None, detail, tiles)))

    def halt(self, kind: str, detail: str = "", tiles: bytes = b"") -> NoReturn:
        self.set_verdict(kind, detail, tiles)
        raise StopProgram

    def take_update(self, ending: TaskEnding | None = None, *, is_last: bool = False) -> RunUpdate:
        if ending and self.arrival:  # a later fault is only worth a mention
            ending = self.arrival._replace(detail=f"{ending.kind}:{ending.detail}")
        if ending and self.task.test:
            ending = ending._replace(report=tuple(self.report))
        turns = _taken(self.turns)  # first: their changes and their steps must not come later
        steps = self.steps[self._steps_sent :]
        self._steps_sent += len(steps)
        return RunUpdate(
            steps.tobytes(),
            _taken(self.prints),
            _taken(self.sayings),
            _taken(self.drawings),
            turns,
            _taken(self.changes),
            _taken(self.scopes),
            self.stopwatch.seconds_left(self._limit),
            self._whole_task.seconds + self.seconds_of_command,
            tuple(ending) if ending else None,
            list(map(tuple, self.skipped)) if ending else [],
            is_last,
        )

    def _with_its_line(self, ending: TaskEnding) -> TaskEnding:
        """Add the line to blame. While the file loads, that is its statement at the top level."""
        source = self.setup.source
        frame: FrameType | None = sys._current_frames()[threading.main_thread().ident or 0]
        calls: list[Line] = []
        while frame:
            calls.append((frame.f_code.co_filename, frame.f_lineno))
            frame = frame.f_back
        calls = [each for each in reversed(calls) if self.is_own_file(each[0])]
        lines = [line for file, line in calls if file == source]
        if not lines:
            return ending
        if not self._began or ending.kind not in _LIMITS:
            return ending._replace(line=lines[-1 if self._began else 0])
        file, line = line_to_blame(calls, self._began)
        if file == source:
            return ending._replace(line=line)
        return ending._replace(elsewhere=f"{os.path.basename(file)}:{line}")  # noqa: PTH119


def _taken(items: list[T]) -> list[T]:
    """Remove and return the items. Any that another thread adds meanwhile stay."""
    taken = items[:]
    del items[: len(taken)]
    return taken
