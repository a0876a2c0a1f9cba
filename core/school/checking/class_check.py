"""Checks all the hand-ins of a class."""

from collections.abc import Callable, Collection, Sequence

from core.algorithms.program_names import command_in
from core.maze import Maze
from core.pool import allowed_processors
from core.referee import Promise
from core.school.checking.cases import Case
from core.school.checking.findings import Finding
from core.school.checking.hand_ins import HandIn
from core.school.checking.marking import check
from core.shapes import MoveRule
from core.work import Job, side_by_side


def check_all(
    hand_ins: Sequence[HandIn],
    promise: Promise | None = None,
    maze: Maze | None = None,
    cases: Collection[Case] = (),
    rule: MoveRule | None = None,
    on_finding: Callable[[int, Finding], object] | None = None,
) -> Job[list[Finding]]:
    """Check hand-ins side by side. `on_finding` gets each one's number and finding as it ends."""
    # Two commands may build or write the same file.
    at_once = 1 if any(command_in(each.spelling) for each in hand_ins) else allowed_processors()
    jobs = [check(each, promise, maze, cases, rule) for each in hand_ins]
    return side_by_side(jobs, at_once, on_finding)
