"""Labyrinthe's end of the host process: starting it, talking to it, and ending it."""

import os
import pickle
import subprocess
import sys
import threading
import weakref
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, Any

from core.school.programs.host.messages import RunUpdate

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
        self._release = weakref.finalize(self, _let_go, release, self._outbox)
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
        for work, stream, queue in (
            (_write, self._process.stdin, self._outbox),
            (_read, self._process.stdout, self._inbox),
        ):
            threading.Thread(target=work, args=(stream, queue), daemon=True).start()

    def send(self, *messages: tuple[Any, ...]) -> None:
        self._outbox.put(b"".join(pickle.dumps(tuple(each)) for each in messages))

    def receive(self, seconds: float) -> RunUpdate | None:
        """Wait so long for an update. Raises `EOFError` once the host has ended."""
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
        """End it and all that it has started. Gives its exit status."""
        self._release()
        try:
            return self._process.wait(_CLOSING_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            return self._process.wait()


def _let_go(release: Callable[[], object], outbox: SimpleQueue[bytes]) -> None:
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
