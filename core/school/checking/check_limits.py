"""How many mazes a check tries, and for how long. Only the program's own time is counted."""

from typing import NamedTuple

from core.school.programs import Limits

_HURRIED_STEPS = 100_000


class CheckLimits(NamedTuple):
    mazes: int = 2000
    seconds: float = 30  # for each case, after which it is cut short
    # A maze gets `hurried_seconds` at first, and `brief_seconds` while it is being shrunk. These
    # only save time: a program is not called endless until it has met the `full` limits.
    hurried_seconds: float | None = 1
    brief_seconds: float = 0.03
    full: Limits | None = None  # None means the stated ones
    shrinkings: int = 5  # how many failures of a case are shrunk, to keep the smallest
    shrinking_seconds: float = 2

    @property
    def first_try(self) -> Limits | None:
        """The limits under which each maze is first tried."""
        return Limits(self.hurried_seconds, _HURRIED_STEPS) if self.hurried_seconds else self.full


USUAL = CheckLimits()
# A command is started again for each maze, and a mouse waits for an answer at each move.
FOR_COMMANDS = CheckLimits(mazes=200, brief_seconds=0.3, shrinking_seconds=3)
FOR_MICE = CheckLimits(mazes=60, hurried_seconds=None)
FOR_GENERATORS = CheckLimits(mazes=300, brief_seconds=0.15)
# For a lesson, the very smallest maze is worth a longer search.
THOROUGH = CheckLimits(mazes=20_000, shrinkings=8)
