"""Checks all the hand-ins of a class."""

from collections.abc import Collection, Sequence

from core.checking.cases import Case
from core.checking.findings import Finding
from core.checking.hand_ins import HandIn
from core.checking.marking import check
from core.maze import Maze
from core.referee import Promise
from core.shapes import MoveRule
from core.work import Job, part


def check_all(
    hand_ins: Sequence[HandIn],
    promise: Promise | None = None,
    maze: Maze | None = None,
    cases: Collection[Case] = (),
    rule: MoveRule | None = None,
) -> Job[list[Finding]]:
    findings = []
    for number, each in enumerate(hand_ins):
        yield number / len(hand_ins)
        job = check(each, promise, maze, cases, rule)
        findings.append((yield from part(job, number, len(hand_ins))))
    return findings
