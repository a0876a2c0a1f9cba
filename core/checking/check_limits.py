"""How hard a check tries. Its seconds are the program's own, as a program's limits count them."""

from typing import NamedTuple

from core.programs import Limits

TINY = 20  # places
_STEPS_ON_A_SMALL_MAZE = 100_000


class CheckLimits(NamedTuple):
    mazes: int = 2000
    seconds: float = 30  # after which the check is cut short, once every case has been tried
    # A maze gets `hurried_seconds` at first, and `brief_seconds` while it is being shrunk. A
    # program is only called endless after the stated limit or, on a tiny maze, `sure_seconds`.
    hurried_seconds: float | None = 1
    brief_seconds: float = 0.03
    sure_seconds: float = 5
    shrinkings: int = 5  # how many failures of a case are shrunk, to keep the smallest
    shrinking_seconds: float = 2

    @property
    def first_try(self) -> Limits | None:
        """The limits under which each maze is first tried. None means the stated ones."""
        seconds = self.hurried_seconds
        return Limits(seconds, _STEPS_ON_A_SMALL_MAZE) if seconds else None

    def last_try(self, place_count: int) -> Limits | None:
        """The limits under which a fault must show again. None means the stated ones."""
        return Limits(self.sure_seconds, _STEPS_ON_A_SMALL_MAZE) if place_count <= TINY else None

    def after_endless(self, usual_seconds: float) -> "CheckLimits":
        """Shorter limits for the other cases of a program that has met one on a tiny maze."""
        seconds = min(self.sure_seconds, max(15 * self.brief_seconds, round(10 * usual_seconds)))
        return self._replace(
            hurried_seconds=min(seconds / 3, self.hurried_seconds or 0),
            sure_seconds=seconds,
            shrinking_seconds=min(seconds, self.shrinking_seconds),
        )


USUAL = CheckLimits()
# A command is started again for each maze, and a mouse waits for an answer at each move.
FOR_COMMANDS = CheckLimits(mazes=200, brief_seconds=0.3, shrinking_seconds=3)
FOR_MICE = CheckLimits(mazes=60, hurried_seconds=None)
FOR_GENERATORS = CheckLimits(mazes=300, brief_seconds=0.15)
# For a lesson, the very smallest maze is worth a longer search.
THOROUGH = CheckLimits(mazes=20_000, shrinkings=8)
