"""Finds, measures and kills a process together with all that it has started."""

from collections.abc import Iterable
from contextlib import suppress

import psutil


def descendants(pid: int) -> list[psutil.Process]:
    try:
        return list(psutil.Process(pid).children(recursive=True))
    except psutil.Error:
        return []


def with_descendants(pid: int) -> list[psutil.Process]:
    return with_ids([pid]) + descendants(pid)


def with_ids(pids: Iterable[int]) -> list[psutil.Process]:
    """Find the processes with these numbers, leaving out those that have ended."""
    processes = []
    for pid in pids:
        with suppress(psutil.Error):
            processes.append(psutil.Process(pid))
    return processes


def processor_seconds(pid: int) -> float:
    """Add up the processor time that a process and its descendants have used so far."""
    total = 0.0
    for process in with_descendants(pid):
        with suppress(psutil.Error):
            total += sum(process.cpu_times()[:4])  # its own, and that of children that have ended
    return total


def memory_of(processes: Iterable[psutil.Process]) -> int:
    total = 0
    for process in processes:
        with suppress(psutil.Error):
            total += process.memory_info().rss
    return total


def kill(processes: Iterable[psutil.Process]) -> int:
    """Kill them, and return how many were there to kill."""
    count = 0
    for process in processes:
        with suppress(psutil.Error):  # gone, or another user's
            process.kill()
            count += 1
    return count
