"""An algorithm at work on one input."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import Generic, TypeVar

from core.algorithms import Choice, Line, Ranking, StateView
from core.maze import Maze
from core.replay.trace import CHUNK, Trace
from core.solvers.scanner import Scanner
from core.work import Job

R = TypeVar("R")

_BY_COST = StateView.HEAP, StateView.DISTANCES, StateView.PLAN


class Run(ABC, Generic[R]):
    """One run of an algorithm, from `maze`. `core.runs` has the two kinds."""

    choice: Choice
    maze: Maze
    script: tuple[Line, ...]
    trace: Trace[R]
    is_carving = False

    @property
    @abstractmethod
    def progress(self) -> float:
        """A guess, from 0 to 1: no run knows its length in advance."""

    @cached_property
    def ranking(self) -> Ranking | None:
        """The order of the algorithm's heap, if it has one."""
        rank = self.choice.algorithm.ranking
        return rank(self.maze, **self.choice.values) if rank else None

    @cached_property
    def scanner(self) -> Scanner:
        """The scanner of jump point search, which repeats any scan to explain it or to draw it."""
        return Scanner(self.maze)

    def shown(self, value: int) -> float:
        """Convert a step's value for display: with diagonals, searches scale their costs up."""
        is_cost = self.choice.algorithm.state_view in _BY_COST
        return value / self.maze.straight_length if is_cost and self.maze.has_diagonals else value

    @property
    def tells_its_open_set(self) -> bool:
        """Whether the open set is known. A user's program may keep it to itself."""
        return not self.choice.algorithm.is_program or self.trace.total.largest_open > 0

    def complete(self, chunk: int = CHUNK) -> Job[R]:
        """Run to the end. Closing this job ends the algorithm, and whatever it has started."""
        try:
            while True:
                self.trace.pull(chunk)
                if self.trace.result is not None:
                    return self.trace.result
                yield self.progress
        finally:
            self.trace.close()
