"""Tries a solver's promise on the seeded mazes, and shrinks the first that it fails on."""

from collections.abc import Generator, Hashable
from contextlib import closing
from itertools import tee
from time import monotonic
from typing import NamedTuple

from core.algorithms import Choice
from core.catalogue import SOLVERS
from core.checking.allowed_mazes import AllowedMazes
from core.checking.check_limits import CheckLimits, with_progress
from core.checking.seeded_mazes import mazes_for
from core.checking.shrinking import Shrinker, plainness
from core.checking.solver_adapters import SolverAdapter
from core.maze import Maze
from core.programs import Limits
from core.referee import Fault, Judgement, Promise
from core.referee.promises import judge_upheld
from core.scene import Scene
from core.solvers.outcome import Outcome
from core.work import Job, finish

# No other failure could shrink to a maze that is much plainer than one of so few tiles.
SMALL_ENOUGH = 16


class SolverResult(NamedTuple):
    maze: Maze
    judgement: Judgement

    @property
    def kind(self) -> Hashable:
        """What shrinking must keep. Going round for ever with no way out is another fault."""
        fault, line = self.judgement.fault, self.judgement.line
        return fault, self.judgement.best is None, line if fault is Fault.CRASH else None


def beside_a_right_one(maze: Maze, choice: Choice, promise: Promise) -> Scene:
    right = "dijkstra" if promise is Promise.CHEAPEST else "breadth-first"
    return Scene.counted_as(maze, choice, SOLVERS.choose(right))


class SolverCheck:
    """`tried` counts the mazes up to the first that fails."""

    def __init__(self, contestant: SolverAdapter, terms: AllowedMazes, effort: CheckLimits) -> None:
        self.tried = 0
        self._contestant, self._terms, self._effort = contestant, terms, effort
        self._limits: Limits | None = Limits(seconds=effort.hurried_seconds)
        self._mazes = mazes_for(terms, effort.mazes)
        self._usual_seconds = 0.0  # on a maze that it passes

    def try_maze(self, maze: Maze, limits: Limits | None = None) -> Job[SolverResult]:
        outcome = yield from self._contestant.solve(maze, limits)
        return (yield from self._judged(maze, outcome))

    def examine(self) -> Job[SolverResult | None]:
        return with_progress(self._examine(), lambda: self.tried / self._effort.mazes)

    def _examine(self) -> Job[SolverResult | None]:
        began = monotonic()
        while True:
            with closing(self._results(self._limits)) as results:
                for result in results:
                    yield 0.0
                    if result is None:
                        continue
                    self.tried += 1
                    if result.judgement.fault:
                        break
                    if (spent := monotonic() - began) > self._effort.seconds:
                        return None
                    self._usual_seconds = spent / self.tried
                else:
                    return None
            if failure := (yield from self._plainest(result)):
                return failure
            self._limits = None  # it was only slow, so it gets all its time from now on

    def _results(self, limits: Limits | None) -> Generator[SolverResult | None, None, None]:
        """On the mazes that are left, with `None` now and then while one is awaited."""
        sent, self._mazes = tee(self._mazes)  # a program is sent several ahead
        with closing(self._contestant.solve_each(sent, limits)) as outcomes:
            for outcome in outcomes:
                yield finish(self._judged(next(self._mazes), outcome)) if outcome else None

    def _judged(self, maze: Maze, outcome: Outcome) -> Job[SolverResult]:
        return SolverResult(maze, (yield from judge_upheld(maze, outcome, self._terms.promise)))

    def _plainest(self, first: SolverResult) -> Job[SolverResult | None]:
        """What is reported has failed in a run like the user's own. None: it was only slow."""
        deadline = monotonic() + self._effort.shrinking_seconds
        maze = yield from self._shrunk(first, deadline)
        is_endless = first.judgement.fault is Fault.ENDLESS
        for _ in range(0 if is_endless else self._effort.shrinkings - 1):
            if len(maze.tiles) <= SMALL_ENOUGH:
                break
            if other := (yield from self._another_like(first, deadline)):
                maze = min(maze, (yield from self._shrunk(other, deadline)), key=plainness)

        confirmed = yield from self._last_word_on(maze)
        if confirmed.judgement.fault:
            return confirmed
        if is_endless and self._limits:
            first = yield from self._last_word_on(first.maze)
        return first if first.judgement.fault else None

    def _last_word_on(self, maze: Maze) -> Job[SolverResult]:
        return self.try_maze(maze, self._effort.last_word(maze.place_count))

    def _another_like(self, failure: SolverResult, deadline: float) -> Job[SolverResult | None]:
        with closing(self._results(self._brief(failure.maze))) as results:
            for result in results:
                if monotonic() > deadline:
                    break
                if result and result.kind == failure.kind:
                    return result
                yield 0.0
        return None

    def _shrunk(self, failure: SolverResult, deadline: float) -> Job[Maze]:
        def fails(maze: Maze) -> Job[bool]:
            return (yield from self.try_maze(maze, self._brief(maze))).kind == failure.kind

        return Shrinker(failure.maze, self._terms, fails, deadline).shrink()

    def _brief(self, maze: Maze) -> Limits:
        """A program that is slow to start must not pass for an endless one."""
        seconds = max(self._effort.brief_seconds, 4 * self._usual_seconds)
        return Limits(seconds=seconds, steps=5000 + 100 * len(maze.tiles))
