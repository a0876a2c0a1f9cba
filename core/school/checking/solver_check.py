"""Tries a solver on the mazes of one case, and shrinks its first failure."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from time import monotonic

from core.algorithms import Choice
from core.catalogue import SOLVERS
from core.maze import Maze
from core.referee import Promise, Status
from core.referee.promises import judge_costs
from core.runs import Solving
from core.scene import Scene
from core.school.checking.cases import Case
from core.school.checking.check_limits import CheckLimits
from core.school.checking.findings import CaseResult
from core.school.checking.seeded_mazes import SeededMaze, best_cost
from core.school.checking.shrinking import plainness, shrink
from core.school.programs import Limits, Runner, program_of
from core.school.programs.outcomes import followed_by, with_its_coordinates, wrong_move
from core.solvers.outcome import Outcome
from core.text import Text
from core.work import Job, with_progress

# No other failure could shrink to a maze that is much plainer than one of so few tiles.
SMALL_ENOUGH = 16
_LONG_CORRIDOR, _LARGEST_DIAGNOSED = 1000, 20_000  # tiles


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


AnyRunner = Runner | BuiltInRunner


class SolverCheck:
    """Checks one solver on the mazes of one case. It shares nothing with the other cases."""

    def __init__(
        self, runner: AnyRunner, promise: Promise, mazes: Sequence[SeededMaze], limits: CheckLimits
    ) -> None:
        self._runner, self._promise, self._limits = runner, promise, limits
        self._kind, self._untried, self._tried = mazes[0].kind, deque(mazes), 0
        self._next_limits = limits.first_try
        self._slowest = 0.0  # the most seconds that it took to end on a maze

    def examine(self, choice: Choice) -> Job[CaseResult]:
        """Give the case's result. Its scene, if it fails, shows the solver as this `choice`."""
        count = len(self._untried)
        return with_progress(self._examine(choice), lambda _: self._tried / count)

    def _examine(self, choice: Choice) -> Job[CaseResult]:
        is_late = self._timer(self._limits.seconds)
        while suspect := (yield from self._next_suspect(is_late)):
            if failure := (yield from self._confirmed(suspect)):
                return explained(failure, choice, self._promise)
            self._next_limits = self._limits.full  # it was only slow, so it is hurried no more
        return CaseResult(self._kind.case, self._tried, is_cut_short=bool(self._untried))

    def _timer(self, seconds: float) -> Callable[[], bool]:
        """Return a function that says whether the program has used so many more seconds.

        The clock must agree, since the program's time includes sleeps that were skipped.
        """
        used, now = self._runner.seconds_used, monotonic()
        return lambda: min(self._runner.seconds_used - used, monotonic() - now) > seconds

    def _next_suspect(self, is_late: Callable[[], bool]) -> Job[CaseResult | None]:
        """Try mazes until one fails. None: they have all been tried, or the time is spent."""
        runner, mazes = self._runner, (each.maze for each in list(self._untried))
        used = runner.seconds_used
        with closing(runner.solve_each(mazes, self._next_limits)) as outcomes:
            for outcome in outcomes:
                yield 0.0
                if outcome is None:
                    continue
                self._tried += 1
                attempt = self._judged(self._untried.popleft().maze, outcome)
                if attempt.judgement.fault is not Status.ENDLESS:
                    self._slowest = max(self._slowest, runner.seconds_used - used)
                used = runner.seconds_used
                if attempt.judgement.fault:
                    return attempt
                if is_late() and not (self._untried and self._untried[0].is_in_first_round):
                    break
        return None

    def _judged(self, maze: Maze, outcome: Outcome) -> CaseResult:
        by_moves = self._promise is Promise.FEWEST
        cost = outcome.moves if by_moves else outcome.cost
        best = best_cost(maze, by_moves or maze.has_equal_moves)
        promise = Promise.SOME if self._kind.case is Case.NO_WAY_OUT else self._promise
        judgement = judge_costs(outcome, promise, cost, best)
        return CaseResult(self._kind.case, self._tried, judgement, maze, outcome=outcome)

    def _attempt(self, maze: Maze, limits: Limits | None) -> Job[CaseResult]:
        return self._judged(maze, (yield from self._runner.solve(maze, limits)))

    def _confirmed(self, first: CaseResult) -> Job[CaseResult | None]:
        """Shrink a failure, and make sure of it under the full limits. None: it was only slow."""
        assert first.maze
        full = self._limits.full
        maze = first.maze if self._kind.is_for_mouse else (yield from self._smallest_like(first))
        if maze != first.maze:
            shrunk = yield from self._attempt(maze, full)
            if shrunk.fault_key == first.fault_key:
                return shrunk
        if first.judgement.fault is Status.ENDLESS and self._next_limits != full:
            first = yield from self._attempt(first.maze, full)
        return first if first.judgement.fault else None

    def _smallest_like(self, first: CaseResult) -> Job[Maze]:
        """Shrink a failure and a few more with the same fault, and return the plainest maze."""
        kind, is_late = self._kind, self._timer(self._limits.shrinking_seconds)
        seconds = max(self._limits.brief_seconds, 2 * self._slowest)  # it may be slow to start

        def fails(maze: Maze) -> Job[bool]:
            attempt = yield from self._attempt(maze, Limits(seconds, 5000 + 100 * len(maze.tiles)))
            return attempt.fault_key == first.fault_key

        assert first.maze
        smallest = yield from shrink(first.maze, kind, fails, is_late)
        tries_left = 0 if first.judgement.fault is Status.ENDLESS else self._limits.shrinkings - 1
        # With two exits, one row is the clearest: it shows a path going past the first.
        small_enough = SMALL_ENOUGH - (kind.case is Case.EXITS)
        for other in self._untried:
            if not tries_left or len(smallest.tiles) <= small_enough or is_late():
                break
            if (yield from fails(other.maze)):
                shrunk = yield from shrink(other.maze, kind, fails, is_late)
                smallest, tries_left = min(smallest, shrunk, key=plainness), tries_left - 1
        return smallest


def explained(result: CaseResult, choice: Choice, promise: Promise) -> CaseResult:
    """Add to a solver's result a scene that shows it and, for a program, where it goes wrong."""
    maze, outcome, judgement = result.maze, result.outcome, result.judgement
    assert maze and outcome
    step, program = None, program_of(choice)
    if program and judgement.reason:
        step, remark = outcome.wrong_step, None
        if judgement.fault is Status.LONGER and len(maze.tiles) <= _LARGEST_DIAGNOSED:
            index, remark = wrong_move(maze, outcome.path, judgement.best or 0, promise, program)
            step = None if program.role.walks else outcome.own_steps + index + 1
            remark = with_its_coordinates(remark, program, maze)
        elif result.case is Case.LONG and len(maze.tiles) > _LONG_CORRIDOR:
            remark = Text("That was on a corridor of 3,200 tiles. A short one does not show it.")
        judgement = judgement._replace(reason=followed_by(judgement.reason, remark))
    scene = beside_a_right_one(maze, choice, promise)
    failed_on = maze if judgement.fault else None
    return result._replace(judgement=judgement, maze=failed_on, scene=scene, step=step)


def beside_a_right_one(maze: Maze, choice: Choice, promise: Promise) -> Scene:
    """Make a scene of a solver on a maze, beside one that keeps the promise."""
    right = "breadth-first" if promise is Promise.FEWEST or maze.has_equal_moves else "dijkstra"
    if choice.algorithm.name == "course-astar" and not choice.algorithm.is_program:
        right = "course-astar"  # so that the two differ only by when they mark a place
    return Scene.counted_as(maze, choice, SOLVERS.choose(right))
