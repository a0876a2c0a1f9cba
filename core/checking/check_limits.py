"""How hard a check tries."""

from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple, TypeVar

from core.programs import Limits
from core.work import Job

R = TypeVar("R")

TINY = 20  # places


class CheckLimits(NamedTuple):
    mazes: int = 2000
    seconds: float = 30  # after which no more mazes are tried
    # A maze gets `hurried_seconds` at first, and `brief_seconds` while it is being shrunk. A
    # program is only called endless after the stated limit or, on a tiny maze, `sure_seconds`.
    hurried_seconds: float = 1
    brief_seconds: float = 0.15
    sure_seconds: float = 5
    shrinkings: int = 5  # how many failures are shrunk, to keep the smallest
    shrinking_seconds: float = 3

    def last_word(self, place_count: int) -> Limits | None:
        """The limits under which a fault must show again. None means the stated ones."""
        return Limits(seconds=self.sure_seconds) if place_count <= TINY else None


USUAL = CheckLimits()
# A command is started again for each maze, and a mouse waits for an answer at each move.
FOR_COMMANDS = CheckLimits(mazes=200, brief_seconds=0.3, shrinking_seconds=4)
FOR_MICE = FOR_COMMANDS._replace(mazes=60)
FOR_GENERATORS = CheckLimits(mazes=300)
# For a lesson, the very smallest maze is worth a longer search.
THOROUGH = CheckLimits(shrinkings=8, shrinking_seconds=10)


def with_progress(job: Job[R], share: Callable[[], float]) -> Job[R]:
    """The same job, whose many small parts each have a progress of their own."""
    with closing(job):
        try:
            while True:
                next(job)
                yield min(0.99, share())
        except StopIteration as stop:
            result: R = stop.value
            return result
