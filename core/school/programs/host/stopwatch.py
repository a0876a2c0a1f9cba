"""Measures a program's time, so that a busy machine does not change its verdict."""

from collections.abc import Callable
from time import monotonic, process_time

# A program that sleeps or waits uses no processor. It may take this many times its limit.
WALL_FACTOR = 6
_POLL_SECONDS = 0.2


class Stopwatch:
    """Processor time since it was made, and the time on the wall beside it."""

    def __init__(self) -> None:
        self._processor, self._wall = process_time(), monotonic()
        self.read_command: Callable[[], float] | None = None  # the time of another process
        self._command_seconds = self._polled = 0.0

    @property
    def processor_seconds(self) -> float:
        return process_time() - self._processor + self._command_seconds

    @property
    def wall_seconds(self) -> float:
        return monotonic() - self._wall

    @property
    def seconds(self) -> float:
        """The time that counts against a limit."""
        return max(self.processor_seconds, self.wall_seconds / WALL_FACTOR)

    def seconds_left(self, limit: float) -> float:
        """Give the processor time left. For a command, that is slow to read: use elapsed time."""
        return limit - (self.wall_seconds if self.read_command else self.processor_seconds)

    def leave_out(self, other: "Stopwatch") -> None:
        """Do not count what a later stopwatch has measured."""
        self._processor += other.processor_seconds
        self._wall += other.wall_seconds

    def add_sleep(self, seconds: float) -> None:
        self._wall -= seconds

    def overtime(self, limit: float) -> str | None:
        """Name the limit that has been passed: "time", "waiting", or None."""
        wall = self.wall_seconds
        if wall < limit:
            return None
        if self.read_command and wall > self._polled + _POLL_SECONDS:  # reading it is slow
            self._command_seconds, self._polled = self.read_command(), wall
        if self.processor_seconds > limit:
            return "time"
        return "waiting" if wall > WALL_FACTOR * limit else None
