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
WAIT_SECONDS = 0.002
# The host holds a program to its time limit. We take over once it has been silent for so long.
PATIENCE_SECONDS = 1.5
_LOOK_SECONDS = 0.2


class _SilenceTimer:
    """Times a silent host, as when one long call of the program holds Python's lock."""

    def __init__(self, pid: int, seconds_left: float) -> None:
        self._pid, self.seconds_left = pid, max(0, seconds_left)
        self._next_look = monotonic() + PATIENCE_SECONDS
        self._wall_limit = monotonic() + WALL_FACTOR * (self.seconds_left + PATIENCE_SECONDS)
        self._processor_limit: float | None = None

    def is_too_long(self) -> bool:
        if monotonic() < self._next_look:
            return False
        from core.school.programs.host.process_tree import processor_seconds  # seldom needed

        self._next_look, used = monotonic() + _LOOK_SECONDS, processor_seconds(self._pid)
        if self._processor_limit is None:
            self._processor_limit = used + self.seconds_left + _LOOK_SECONDS
        return used > self._processor_limit or monotonic() > self._wall_limit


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

    def follow(self, seconds_left: float) -> Generator[RunUpdate | None, None, RunUpdate]:
        """Yield the updates on a task, and None after each short wait. Return the last update."""
        silence = _SilenceTimer(self._process.pid, seconds_left)
        while True:
            try:
                message = self._inbox.get(timeout=WAIT_SECONDS)
            except Empty:
                if silence.is_too_long():
                    return _last_update(TaskEnding("time"), silence.seconds_left)
                yield None
                continue
            if message is None:
                return _last_update(TaskEnding("died", detail=str(self.close())))
            update = RunUpdate(*message)
            if update.ending:
                return update
            silence = _SilenceTimer(self._process.pid, update.seconds_left)
            yield update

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
        try:
            update = yield from child.follow(task.seconds + loading_seconds)
        except BaseException:  # left half way, as by Stop
            self.close()
            raise
        self._tasks.popleft()
        self._is_warm = True
        self.seconds_used += update.seconds_used
        if update.is_last:
            self._end_child()
        yield update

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

    def _end_child(self) -> None:
        child, self._child, self._is_warm = self._child, None, False
        if child:
            child.close()


def _last_update(ending: TaskEnding, seconds_used: float = 0) -> RunUpdate:
    return RunUpdate(b"", [], [], [], [], [], [], 0, seconds_used, ending, [], is_last=True)
