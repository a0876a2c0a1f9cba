"""On Linux and macOS, a process that runs none of the user's code, and outlives all of it.

Its standard input is one end of a pipe, and Labyrinthe alone holds the other. However Labyrinthe
ends, the pipe closes, and the warden kills everything below it.
"""

import os
import select
import signal
import sys
from collections.abc import Iterator
from contextlib import suppress

from .messages import OUT_OF_MEMORY

assert sys.platform != "win32"

ROUND_SECONDS = 0.1
_PR_SET_CHILD_SUBREAPER = 36


def fork_under_guard(lifeline: int, megabytes: int) -> None:
    """Returns in a new process. The old one stays behind as its warden."""
    worker = os.fork()
    if not worker:
        os.close(lifeline)
        os.setpgid(0, 0)
        return
    os.dup2(lifeline, 0)
    os.close(1)
    for polite in signal.SIGHUP, signal.SIGINT, signal.SIGTERM:
        signal.signal(polite, signal.SIG_IGN)
    if sys.platform == "linux":  # orphans come to us, even those that have left the session
        import ctypes

        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    os._exit(Supervisor(worker).guard(megabytes << 20))


class Supervisor:
    def __init__(self, worker: int) -> None:
        self._worker = worker
        self._status: int | None = None
        self._family: dict[int, int] = {}  # the memory of each live process below this one

    def guard(self, memory: int) -> int:
        """Gives the worker's exit status, as a shell would."""
        while self._status is None and not select.select([0], [], [], ROUND_SECONDS)[0]:
            self._look_round()
            if sum(self._family.values()) > memory:
                self._status = OUT_OF_MEMORY
        self._look_round()
        while self._family:
            with suppress(OSError):
                os.killpg(self._worker, signal.SIGKILL)  # at one stroke, however fast it forks
            for process in list(self._family):
                try:
                    os.kill(process, signal.SIGKILL)
                except OSError:  # gone, or another user's
                    del self._family[process]
            if not self._family:
                break
            self._reap(self._worker, 0)
            self._look_round()
        return self._status or 0

    def _look_round(self) -> None:
        children: dict[int, list[tuple[int, int]]] = {}
        for process, parent, group, memory in _live_processes():
            is_ours = process in self._family or group == self._worker
            children.setdefault(os.getpid() if is_ours else parent, []).append((process, memory))
        found = children.pop(os.getpid(), [])
        for process, _ in found:
            found += children.pop(process, [])
        self._family = dict(found)
        self._reap(-1, os.WNOHANG)

    def _reap(self, which: int, options: int) -> None:
        with suppress(ChildProcessError):
            while (ended := os.waitpid(which, options))[0]:
                if ended[0] == self._worker and self._status is None:
                    code = os.waitstatus_to_exitcode(ended[1])
                    self._status = code if code >= 0 else 128 - code


def _live_processes() -> Iterator[tuple[int, int, int, int]]:
    """Each with its parent, its group and its memory."""
    if sys.platform == "linux":
        page = os.sysconf("SC_PAGE_SIZE")
        for name in filter(str.isdigit, os.listdir("/proc")):  # noqa: PTH208 (slow to import)
            with suppress(OSError, IndexError), open(f"/proc/{name}/stat", "rb", 0) as file:  # noqa: PTH123
                fields = file.read(1024).rpartition(b")")[2].split()
                if fields[0] != b"Z" or int(fields[17]) > 1:  # a zombie may still have threads
                    yield int(name), int(fields[1]), int(fields[2]), int(fields[21]) * page
    else:
        import subprocess

        command = ["ps", "-A", "-o", "pid=,ppid=,pgid=,rss=,stat="]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as listing:
            for *numbers, state in map(bytes.split, listing.stdout or ()):
                process, parent, group, kilobytes = map(int, numbers)
                if process != listing.pid and not state.startswith(b"Z"):
                    yield process, parent, group, kilobytes << 10
