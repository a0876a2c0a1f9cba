"""What a check finds: one row of the table, in words, in JSON and in CSV."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from core.formats import write_maze
from core.maze import Maze
from core.referee import Fault, Judgement, Promise
from core.scene import Scene
from core.spreadsheet import csv_text
from core.text import Text

FIELDS = "name", "promise", "mazes", "fault", "cost", "best", "line"

_FAULT_NAMES = {
    Fault.LONGER: Text("longer than the best"),
    Fault.ILLEGAL: Text("illegal path"),
    Fault.MISSED: Text("missed the path"),
    Fault.CRASH: Text("crashed"),
    Fault.ENDLESS: Text("endless"),
    Fault.LOOP: Text("makes a loop"),
    Fault.DISCONNECTED: Text("leaves a part cut off"),
}


class Finding(NamedTuple):
    name: str
    promise: Promise | None
    mazes: int  # how many were tried, up to the first that failed
    judgement: Judgement = Judgement()
    maze: Maze | None = None  # the one that it fails on
    scene: Scene | None = None  # shows it at work there, beside a right algorithm

    @classmethod
    def unloadable(
        cls, name: str, promise: Promise | None, reason: Text | None, line: int | None = None
    ) -> "Finding":
        return cls(name, promise, 0, Judgement(Fault.CRASH, reason, line=line))

    @property
    def verdict(self) -> Text:
        """Passing proves nothing about the mazes that were not tried, and is worded so."""
        fault = self.judgement.fault
        if not self.mazes:
            return Text("cannot be checked") if fault else Text("not checked")
        if fault:
            return _FAULT_NAMES[fault]
        if self.mazes == 1:
            return Text("no fault in 1 maze")
        return Text("no fault in {count} mazes", count=self.mazes)

    @property
    def sentence(self) -> Text:
        return self.judgement.reason or self.verdict

    @property
    def figures(self) -> tuple[object, ...]:
        """In the order of `FIELDS`."""
        fault, _, cost, best, line = self.judgement
        return self.name, self.promise, self.mazes, fault, cost, best, line

    def to_json(self) -> dict[str, object]:
        maze = write_maze(self.maze) if self.maze else None
        return dict(zip(FIELDS, self.figures, strict=True)) | {"maze": maze}


def to_csv(
    findings: Iterable[Finding], decimal_point: str = ".", say: Callable[[Text], str] = str
) -> str:
    rows = ((*each.figures, say(each.sentence)) for each in findings)
    return csv_text((*FIELDS, "reason"), rows, decimal_point)
