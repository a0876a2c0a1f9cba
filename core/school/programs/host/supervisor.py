"""On Linux and macOS, the process that watches a program's memory and kills what it leaves.

It runs none of the user's code. Its standard input is one end of a pipe, and Labyrinthe alone holds
the other. However Labyrinthe ends, the pipe closes, and the supervisor kills everything below it.
"""

import os
import select
import signal
import sys
from contextlib import suppress

from .messages import OUT_OF_MEMORY

assert sys.platform != "win32"

ROUND_SECONDS = 0.1
_KILLING_ROUNDS = 100
_PR_SET_CHILD_SUBREAPER = 36


def fork_under_supervisor(lifeline: int, megabytes: int) -> None:
    """Return in a new process. The old one stays behind as its supervisor."""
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
    os._exit(_supervise(worker, megabytes << 20))


def _supervise(worker: int, memory: int) -> int:
    """Wait for the end, kill all that is left, and return the worker's exit status."""
    from .process_tree import descendants, kill, memory_of  # the worker need not wait for psutil

    status, family = None, set(descendants(os.getpid()))
    while status is None and not select.select([0], [], [], ROUND_SECONDS)[0]:
        # Those already known are kept: on macOS, an orphan is no longer our descendant.
        family = {each for each in family if each.is_running()} | set(descendants(os.getpid()))
        status = OUT_OF_MEMORY if memory_of(family) > memory else _reap(worker)
    family |= set(descendants(os.getpid()))
    with suppress(OSError):
        os.killpg(worker, signal.SIGKILL)  # all at once, however fast it forks
    for _ in range(_KILLING_ROUNDS):
        if not kill(family):
            break
        with suppress(ChildProcessError):
            _, ending = os.waitpid(worker, 0)
            status = _exit_status(ending) if status is None else status
        _reap(worker)
        if family := set(descendants(os.getpid())):
            select.select([], [], [], 0.005)
    return status or 0


def _reap(worker: int) -> int | None:
    """Collect the children that have ended. Return the worker's status if it is one of them."""
    status = None
    with suppress(ChildProcessError):
        while (ended := os.waitpid(-1, os.WNOHANG))[0]:
            if ended[0] == worker:
                status = _exit_status(ended[1])
    return status


def _exit_status(ending: int) -> int:
    """Convert a status from `waitpid` to the number that a shell would report."""
    code = os.waitstatus_to_exitcode(ending)
    return code if code >= 0 else 128 - code
