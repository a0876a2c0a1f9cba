"""Long jobs, as generators that yield their progress. Whoever drives one can show it or stop it."""

from collections.abc import Generator
from typing import TypeVar

R = TypeVar("R")

# Yields the share done, from 0 to 1, every few milliseconds; returns the result.
Job = Generator[float, None, R]


def finish(job: Job[R]) -> R:
    """Run a job to its end."""
    try:
        while True:
            next(job)
    except StopIteration as stop:
        result: R = stop.value
        return result


def part(job: Job[R], number: int, parts: int) -> Job[R]:
    """Run a job as part `number` (from 0) of a larger one."""
    try:
        while True:
            yield (number + next(job)) / parts
    except StopIteration as stop:
        result: R = stop.value
        return result
    finally:
        job.close()
