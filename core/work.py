"""Long jobs, as generators that yield their progress. Whoever drives one can show it or stop it."""

from collections.abc import Callable, Generator, Sequence
from itertools import islice
from typing import Any, TypeVar

R = TypeVar("R")

# Yields the share done, from 0 to 1, every few milliseconds; returns the result.
Job = Generator[float, None, R]


_STEPS_AT_ONCE = 1024


def finish(job: Job[R]) -> R:
    """Run a job to its end."""
    try:
        while True:
            next(job)
    except StopIteration as stop:
        result: R = stop.value
        return result


def quietly(steps: Generator[Any, None, R], expected: int = 0) -> Job[R]:
    """Run an algorithm for its result alone. `expected` is a guess at its number of steps."""
    done = 0
    try:
        while True:
            for _ in range(_STEPS_AT_ONCE):
                next(steps)
            done += _STEPS_AT_ONCE
            yield min(0.99, done / expected) if expected else 0.0
    except StopIteration as stop:
        result: R = stop.value
        return result


def with_progress(job: Job[R], share: Callable[[float], float]) -> Job[R]:
    """Run a job, and yield `share` of its progress in place of the progress itself."""
    try:
        while True:
            yield share(next(job))
    except StopIteration as stop:
        result: R = stop.value
        return result
    finally:
        job.close()


def part(job: Job[R], number: int, parts: int) -> Job[R]:
    """Run a job as part `number` (from 0) of a larger one."""
    return with_progress(job, lambda done: (number + done) / parts)


def side_by_side(
    jobs: Sequence[Job[R]], at_once: int, on_done: Callable[[int, R], object] | None = None
) -> Job[list[R]]:
    """Run jobs in turns, `at_once` of them at a time, and return their results in order.

    `on_done` is given each job's number and result as it ends. Closing this closes them all.
    """
    unstarted, results = iter(range(len(jobs))), dict[int, R]()
    running: dict[int, float] = {}  # the share that each has done
    try:
        while len(results) < len(jobs):
            running |= dict.fromkeys(islice(unstarted, at_once - len(running)), 0.0)
            for number in list(running):
                try:
                    running[number] = max(running[number], next(jobs[number]))
                except StopIteration as stop:
                    results[number] = stop.value
                    del running[number]
                    if on_done:
                        on_done(number, stop.value)
                yield (len(results) + sum(running.values())) / len(jobs)
    finally:
        for job in jobs:
            job.close()
    return [results[number] for number in range(len(jobs))]
