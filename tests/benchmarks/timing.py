"""Timing that stays fair on a busy machine."""

import gc
from collections.abc import Callable, Sequence
from time import process_time
from typing import Any, NamedTuple


class Timed(NamedTuple):
    seconds: float
    result: Any


def timed(
    job: Callable[[], Any], clock: Callable[[], float] = process_time, *, collects: bool = True
) -> Timed:
    if collects:
        gc.collect()
    began = clock()
    result = job()
    return Timed(clock() - began, result)


def best_of(
    rounds: int, jobs: Sequence[Callable[[], Any]], clock: Callable[[], float] = process_time
) -> list[Timed]:
    """Each job's best time. They take turns, so that a slow spell hits them all alike."""
    best = [timed(job, clock) for job in jobs]
    for _ in range(rounds - 1):
        best = [
            min(so_far, timed(job, clock), key=lambda each: each.seconds)
            for so_far, job in zip(best, jobs, strict=True)
        ]
    return best
