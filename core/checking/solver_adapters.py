"""One of our solvers and a user's program, behind the same few calls."""

from collections.abc import Generator, Iterable
from dataclasses import dataclass
from typing import Protocol

from core.algorithms import Choice
from core.maze import Maze
from core.programs import Limits
from core.runs import Solving
from core.solvers.outcome import Outcome
from core.work import Job


class SolverAdapter(Protocol):
    """A `Runner` is one. Outcomes have been upheld. No `limits` means the stated ones."""

    def solve(self, maze: Maze, limits: Limits | None) -> Job[Outcome]: ...

    def solve_each(
        self, mazes: Iterable[Maze], limits: Limits | None
    ) -> Generator[Outcome | None, None, None]:
        """An outcome for each maze in turn, with `None` now and then while one is awaited."""


@dataclass(frozen=True)
class BuiltIn:
    """Ours always end, so they need no limits."""

    choice: Choice

    def solve(self, maze: Maze, limits: Limits | None) -> Job[Outcome]:
        return Solving(maze, self.choice, budget=0).complete()

    def solve_each(
        self, mazes: Iterable[Maze], limits: Limits | None
    ) -> Generator[Outcome | None, None, None]:
        for maze in mazes:
            run = Solving(maze, self.choice, budget=0)
            yield from (None for _ in run.complete())
            yield run.trace.result
