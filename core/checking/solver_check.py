"""Tries a solver on the mazes of each case, and shrinks the first failure in each."""

from collections import Counter, deque
from collections.abc import Generator, Hashable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import NamedTuple

from core.algorithms import Choice
from core.catalogue import SOLVERS
from core.checking.cases import Case, MazeKind
from core.checking.check_limits import TINY, CheckLimits
from core.checking.findings import CaseResult
from core.checking.seeded_mazes import SeededMaze, best_cost, corridor
from core.checking.shrinking import Shrinker, plainness
from core.maze import Maze
from core.programs import Limits, Runner, program_of
from core.programs.diagnoses import ProgramOutcome, followed_by, with_its_coordinates, wrong_move
from core.referee import Fault, Judgement, Promise
from core.referee.promises import judge_figures
from core.runs import Solving
from core.scene import Scene
from core.solvers.outcome import Outcome
from core.text import Text
from core.work import Job, with_progress

# No other failure could shrink to a maze that is much plainer than one of so few tiles.
SMALL_ENOUGH = 16
_LONG_CORRIDOR, _LARGEST_DIAGNOSED = 1000, 20_000  # tiles
_SHORT_CORRIDORS = 2, 4, 8  # cells a side
_CORRIDOR_PLACES = 1000  # only the long corridor has more


@dataclass(frozen=True)
class BuiltInRunner:
    """Runs one of our solvers as a `Runner` runs a program. Ours always end, so need no limits."""

    choice: Choice
    seconds_used = 0.0

    def solve(self, maze: Maze, limits: Limits | None) -> Job[Outcome]:
        return Solving(maze, self.choice, budget=0).complete()

    def solve_each(
        self, mazes: Iterable[Maze], limits: Limits | None
    ) -> Generator[Outcome | None, None, None]:
        for maze in mazes:
            run = Solving(maze, self.choice, budget=0)
            yield from (None for _ in run.complete())
            yield run.trace.result


class Attempt(NamedTuple):
    """What a solver did on one maze."""

    maze: Maze
    outcome: Outcome
    judgement: Judgement

    @property
    def fault_key(self) -> Hashable:
        """What shrinking must keep: the fault, a crash's line, and whether there is a way out."""
        fault, line = self.judgement.fault, self.judgement.line
        return fault, self.judgement.best is None, line if fault is Fault.CRASH else None

    @property
    def repeats_itself(self) -> bool:
        """Whether it met a limit by exploring the same places over and over, on a usual maze."""
        outcome = self.outcome
        return (
            self.judgement.fault is Fault.ENDLESS
            and isinstance(outcome, ProgramOutcome)
            and outcome.wrong_step is not None
            and TINY < self.maze.place_count < _CORRIDOR_PLACES
        )


class SolverCheck:
    """Checks one solver. After `examine`, `failures` has the smallest failure of each case."""

    def __init__(
        self,
        runner: Runner | BuiltInRunner,
        promise: Promise,
        mazes: Sequence[SeededMaze],
        limits: CheckLimits,
    ) -> None:
        self.tried: Counter[Case] = Counter()  # in each case, up to its first failure
        self.failures: dict[Case, Attempt] = {}
        self.tried_before: dict[Case, int] = {}  # in all the cases, when each one failed
        self._runner, self._promise, self._limits = runner, promise, limits
        self._untried = deque(mazes)
        self._first_limits = limits.first_try
        self._passing_seconds = 0.0

    @property
    def is_cut_short(self) -> bool:
        return bool(self._untried)

    def examine(self) -> Job[None]:
        count = len(self._untried)
        return with_progress(self._examine(), lambda _: min(0.99, 1 - len(self._untried) / count))

    def _examine(self) -> Job[None]:
        while suspect := (yield from self._next_failure()):
            kind, attempt = suspect
            if not (failure := (yield from self._confirmed(kind, attempt))):
                self._first_limits = None  # it was only slow, so it gets all its time from now on
                continue
            self.failures[kind.case], self.tried_before[kind.case] = failure, self.tried.total()
            self._untried = deque(each for each in self._untried if each.kind != kind)
            if failure.judgement.fault is Fault.ENDLESS and failure.maze.place_count <= TINY:
                self._limits = self._limits.after_endless(self._usual_seconds)
                self._first_limits = self._first_limits and self._limits.first_try
            elif failure.repeats_itself:
                self._first_limits = self._limits.first_try

    def _next_failure(self) -> Job[tuple[MazeKind, Attempt] | None]:
        """Try mazes until one fails. None: they have all been tried, or the time is spent."""
        runner, mazes = self._runner, (each.maze for each in list(self._untried))
        used = runner.seconds_used
        with closing(runner.solve_each(mazes, self._first_limits)) as outcomes:
            for outcome in outcomes:
                yield 0.0
                if outcome is None:
                    continue
                seeded = self._untried.popleft()
                self.tried[seeded.kind.case] += 1
                attempt = self._judged(seeded.kind, seeded.maze, outcome)
                if attempt.judgement.fault:
                    return seeded.kind, attempt
                self._passing_seconds += runner.seconds_used - used
                used = runner.seconds_used
                is_spent = self._passing_seconds > self._limits.seconds
                if is_spent and not (self._untried and self._untried[0].is_in_first_round):
                    break
        return None

    @property
    def _usual_seconds(self) -> float:
        return self._passing_seconds / max(1, self.tried.total())

    def _judged(self, kind: MazeKind, maze: Maze, outcome: Outcome) -> Attempt:
        by_moves = self._promise is Promise.FEWEST
        cost = outcome.moves if by_moves else outcome.cost
        best = best_cost(maze, by_moves or maze.has_equal_moves)
        promise = Promise.SOME if kind.case is Case.NO_WAY_OUT else self._promise
        return Attempt(maze, outcome, judge_figures(outcome, promise, cost, best))

    def _attempt(self, kind: MazeKind, maze: Maze, limits: Limits | None) -> Job[Attempt]:
        return self._judged(kind, maze, (yield from self._runner.solve(maze, limits)))

    def _confirmed(self, kind: MazeKind, first: Attempt) -> Job[Attempt | None]:
        """Shrink a failure, and run it again with all its time. None: it was only slow."""
        if kind.is_for_mouse:
            return first
        if first.repeats_itself and any(each.repeats_itself for each in self.failures.values()):
            return first  # the same slip has already used up the full limits once
        deadline = self._runner.seconds_used + self._limits.shrinking_seconds
        maze = yield from self._shrunk(kind, first, deadline)
        is_endless = first.judgement.fault is Fault.ENDLESS
        others = iter([each for each in self._untried if each.kind == kind])
        for _ in range(0 if is_endless else self._limits.shrinkings - 1):
            # With two exits, one row is the clearest: it shows a path going past the first.
            if len(maze.tiles) <= SMALL_ENOUGH - (kind.case is Case.EXITS):
                break
            if other := (yield from self._another_like(first, others, deadline)):
                maze = min(maze, (yield from self._shrunk(kind, other, deadline)), key=plainness)

        last = yield from self._attempt(kind, maze, self._limits.last_try(maze.place_count))
        if last.judgement.fault:
            return last
        if is_endless and self._first_limits:
            if maze == first.maze:
                return None
            limits = self._limits.last_try(first.maze.place_count)
            first = yield from self._attempt(kind, first.maze, limits)
        return first if first.judgement.fault else None

    def _another_like(
        self, failure: Attempt, others: Iterable[SeededMaze], deadline: float
    ) -> Job[Attempt | None]:
        for each in others:
            if self._runner.seconds_used > deadline:
                break
            attempt = yield from self._attempt(each.kind, each.maze, self._brief(each.maze))
            if attempt.fault_key == failure.fault_key:
                return attempt
        return None

    def _shrunk(self, kind: MazeKind, failure: Attempt, deadline: float) -> Job[Maze]:
        def fails(maze: Maze) -> Job[bool]:
            attempt = yield from self._attempt(kind, maze, self._brief(maze))
            return attempt.fault_key == failure.fault_key

        maze = failure.maze
        if kind.case is Case.LONG:
            for side in _SHORT_CORRIDORS:
                if (yield from fails(maze := corridor(side).with_rule(kind.rule))):
                    break
            else:  # its length is the point
                return failure.maze
        shrinker = Shrinker(maze, kind, fails, lambda: self._runner.seconds_used > deadline)
        return (yield from shrinker.shrink())

    def _brief(self, maze: Maze) -> Limits:
        """The limits while shrinking. A program that is slow to start gets longer."""
        seconds = max(self._limits.brief_seconds, 4 * self._usual_seconds)
        return Limits(seconds=seconds, steps=5000 + 100 * len(maze.tiles))


def case_result(
    case: Case | None, tried: int, attempt: Attempt, choice: Choice, promise: Promise
) -> CaseResult:
    """The result of a case, with the step at which a program goes wrong, and why."""
    (maze, outcome, judgement), program, step = attempt, program_of(choice), None
    if program and judgement.reason and isinstance(outcome, ProgramOutcome):
        step, remark = outcome.wrong_step, None
        if judgement.fault is Fault.LONGER and len(maze.tiles) <= _LARGEST_DIAGNOSED:
            index, remark = wrong_move(maze, outcome.path, judgement.best or 0, promise, program)
            step = None if program.role.walks else outcome.own_steps + index + 1
            remark = with_its_coordinates(remark, program, maze)
        elif case is Case.LONG and len(maze.tiles) > _LONG_CORRIDOR:
            remark = Text("That was on a corridor of 3,200 tiles. A short one does not show it.")
        judgement = judgement._replace(reason=followed_by(judgement.reason, remark))
    scene = beside_a_right_one(maze, choice, promise)
    failed_on = maze if judgement.fault else None
    return CaseResult(case, tried, judgement, failed_on, scene, outcome.path, step)


def beside_a_right_one(maze: Maze, choice: Choice, promise: Promise) -> Scene:
    """A scene of a solver on a maze, beside one that keeps the promise."""
    right = "breadth-first" if promise is Promise.FEWEST or maze.has_equal_moves else "dijkstra"
    return Scene.counted_as(maze, choice, SOLVERS.choose(right))
