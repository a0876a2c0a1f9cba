"""Shares out the processors: among jobs that each run a child, or as a pool of processes."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from multiprocessing import resource_tracker
from multiprocessing.pool import Pool
from multiprocessing.process import BaseProcess
from time import perf_counter

from core.work import Job, R

# Windows can wait for no more.
MAX_PROCESSES = 61
_TURN_SECONDS = 0.002


class _Queue(threading.local):
    """The jobs that have a processor, then those that wait for one.

    Each thread has its own, since a job can only wait for those that are driven along with it.
    """

    def __init__(self) -> None:
        self.jobs: list[object] = []


_queue = _Queue()


def allowed_processors() -> int:
    """Count the processors that this process may use: in a container or a batch job, not all."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(allowed or 1, MAX_PROCESSES)


def when_a_processor_is_free(job: Job[R]) -> Job[R]:
    """Run a job that keeps a child busy. However they are nested, one runs on each processor."""
    jobs, processors = _queue.jobs, allowed_processors()
    jobs.append(job)
    try:
        while job not in jobs[:processors]:
            yield 0.0
        while True:
            # A job that waits for its child takes so long to yield, so the others get as much.
            turn_ends, share = perf_counter() + _TURN_SECONDS, next(job)
            while perf_counter() < turn_ends:
                share = next(job)
            yield share
    except StopIteration as stop:
        result: R = stop.value
        return result
    finally:
        jobs.remove(job)
        job.close()


def _leave_signals_to_parent() -> None:
    """Ignore Ctrl+C: a worker that died with its group could leave the pool's queues locked."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.setpgrp()
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Exit when the parent does, since one that is killed has no chance to end its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def process_pool(processes: int) -> Iterator[tuple[Pool, set[BaseProcess]]]:
    """Give a pool and its workers, and kill them on the way out."""
    # Spawned, since forking a process that has threads is unsafe.
    context = multiprocessing.get_context("spawn")
    others = set(multiprocessing.active_children())
    with ExitStack() as stack:
        with _interrupts_held():
            pool = context.Pool(processes, _leave_signals_to_parent)
            stack.enter_context(pool)
        yield pool, set(multiprocessing.active_children()) - others


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Hold back Ctrl+C. Workers inherit this, which covers them until they can ignore it."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            resource_tracker.ensure_running()  # starting it later would lift the hold
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield
