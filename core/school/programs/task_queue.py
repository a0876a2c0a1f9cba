"""Starts the host, the child process that runs a program, and gives it tasks in order."""

import os
import pickle
import subprocess
import sys
import weakref
from collections import deque
from collections.abc import Callable, Generator
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import IO, Any

import core
from core.school.programs.host.messages import RunUpdate, Setup, Task, TaskEnding
from core.school.programs.host.stopwatch import WALL_FACTOR
from core.school.programs.program import Program
from core.shapes.shape import MAX_SIDES
from core.steps import Event

_START = "import sys; sys.path.insert(0, sys.argv[1]); from host.start import main; main()"
_CLOSING_SECONDS = 5


class HostProcess:
    """A running host. Threads do the reading and the writing, so no call waits for long."""

    def __init__(self, megabytes: int, *, is_python: bool) -> None:
        options: dict[str, Any]
        if sys.platform == "win32":
            from core.school.programs.host.windows_job import open_job

            guard, release = open_job(megabytes)
            options = {"creationflags": subprocess.CREATE_NO_WINDOW}
        else:
            lifeline, our_end = os.pipe()
            guard, release = str(lifeline), lambda: os.close(our_end)
            options = {"pass_fds": [lifeline], "start_new_session": True}
        self._outbox: SimpleQueue[bytes] = SimpleQueue()
        self._inbox: SimpleQueue[tuple[Any, ...] | None] = SimpleQueue()
        self._release = weakref.finalize(self, _close_host, release, self._outbox)
        arguments = str(Path(__file__).parent), guard, str(megabytes)
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", _START, *arguments, "python" if is_python else "any"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                # The order of a set of strings is then the same in every run.
                env={**os.environ, "PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"},
                **options,
            )
        finally:
            if sys.platform != "win32":
                os.close(lifeline)
        Thread(target=_write, args=(self._process.stdin, self._outbox), daemon=True).start()
        Thread(target=_read, args=(self._process.stdout, self._inbox), daemon=True).start()

    def send(self, *messages: tuple[Any, ...]) -> None:
        self._outbox.put(b"".join(pickle.dumps(tuple(each)) for each in messages))

    def receive(self, seconds: float) -> RunUpdate | None:
        """Wait up to `seconds` for an update. Raises `EOFError` once the host has ended."""
        try:
            message = self._inbox.get(timeout=seconds)
        except Empty:
            return None
        if message is None:
            raise EOFError
        return RunUpdate(*message)

    def processor_seconds(self) -> float:
        from core.school.programs.host.process_tree import processor_seconds  # seldom needed

        return processor_seconds(self._process.pid)

    def close(self) -> int:
        """End the host and all that it has started. Return its exit status."""
        self._release()
        try:
            return self._process.wait(_CLOSING_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            return self._process.wait()


def _close_host(release: Callable[[], object], outbox: SimpleQueue[bytes]) -> None:
    release()
    outbox.put(b"")


def _write(stream: IO[bytes], outbox: SimpleQueue[bytes]) -> None:
    with suppress(OSError), stream:
        while True:
            # All that waits goes at once: each write has to queue again for Python's lock.
            messages = [outbox.get() for _ in range(max(1, outbox.qsize()))]
            if not all(messages):
                return
            stream.write(b"".join(messages))
            stream.flush()


def _read(stream: IO[bytes], inbox: SimpleQueue[tuple[Any, ...] | None]) -> None:
    with suppress(Exception), stream:  # killed in mid-message, it leaves half a pickle
        while True:
            inbox.put(pickle.load(stream))
    inbox.put(None)


WAIT_SECONDS = 0.002
# The host holds a program to its time limit. We take over once it has been silent for so long.
PATIENCE_SECONDS = 1.5
_LOOK_SECONDS = 0.2


class _SilenceTimer:
    """Times a silent host, as when one long call of the program holds Python's lock."""

    def __init__(self, child: HostProcess, seconds_left: float) -> None:
        self._child, self.seconds_left = child, max(0, seconds_left)
        self._next_look = monotonic() + PATIENCE_SECONDS
        self._wall_limit = monotonic() + WALL_FACTOR * (self.seconds_left + PATIENCE_SECONDS)
        self._processor_limit: float | None = None

    def is_too_long(self) -> bool:
        if monotonic() < self._next_look:
            return False
        self._next_look, used = monotonic() + _LOOK_SECONDS, self._child.processor_seconds()
        if self._processor_limit is None:
            self._processor_limit = used + self.seconds_left + _LOOK_SECONDS
        return used > self._processor_limit or monotonic() > self._wall_limit


class TaskQueue:
    """The tasks for one program. One host does them in order, and is replaced if it dies."""

    def __init__(self, program: Program, skips_sleep: bool) -> None:
        self._program, self._skips_sleep = program, skips_sleep
        self._child: HostProcess | None = None
        self._megabytes = 0
        self.seconds_used = 0.0  # by the program, on all the tasks that have ended
        self._is_warm = False  # whether this host has finished a task
        self._tasks: deque[Task] = deque()
        self._unsent: list[Task] = []  # they go in one write, since each write wakes two threads

    def submit(self, task: Task, megabytes: int) -> None:
        if megabytes != self._megabytes:
            self._end_child()
            self._megabytes = megabytes
        self._tasks.append(task)
        self._unsent.append(task)

    def follow(self) -> Generator[RunUpdate | None, None, None]:
        """Yield the updates on the oldest task until it ends, and None after each short wait."""
        task, child = self._tasks[0], self._child or self._start_child()
        if self._unsent:
            child.send(*self._unsent)
            self._unsent = []
        loading_seconds = 0 if self._is_warm else task.loading_seconds
        silence = _SilenceTimer(child, task.seconds + loading_seconds)
        try:
            while not (update := self._receive(child, silence)) or not update.ending:
                if update:
                    silence = _SilenceTimer(child, update.seconds_left)
                yield update
        except BaseException:  # left half way, as by Stop
            self.close()
            raise
        self._tasks.popleft()
        self._is_warm = True
        self.seconds_used += update.seconds_used
        if update.is_last:
            self._end_child()
        yield update

    def _receive(self, child: HostProcess, silence: _SilenceTimer) -> RunUpdate | None:
        try:
            update = child.receive(WAIT_SECONDS)
        except EOFError:
            return _last_update(TaskEnding("died", detail=str(self._end_child())))
        if not update and silence.is_too_long():
            return _last_update(TaskEnding("time"), silence.seconds_left)
        return update

    def abandon(self) -> None:
        """Drop the tasks that nobody will follow."""
        if self._tasks:
            self.close()

    def close(self) -> None:
        self._tasks.clear()
        self._end_child()

    def _start_child(self) -> HostProcess:
        program = self._program
        child = self._child = HostProcess(self._megabytes, is_python=bool(program.path))
        events = {event.name: event.value for event in Event}
        folder = str(Path(core.__file__).parents[1])
        source = str(program.path or program.command)
        setup = Setup(source, events, MAX_SIDES, folder, program.endless_lines, self._skips_sleep)
        child.send(setup)
        self._unsent = list(self._tasks)
        return child

    def _end_child(self) -> int:
        child, self._child, self._is_warm = self._child, None, False
        return child.close() if child else 0


def _last_update(ending: TaskEnding, seconds_used: float = 0) -> RunUpdate:
    return RunUpdate(b"", [], [], [], [], [], [], 0, seconds_used, ending, [], is_last=True)
