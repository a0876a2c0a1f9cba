"""Tries a generator on many sizes and seeds, and finds the smallest on which it fails."""

from collections.abc import Iterator
from typing import NamedTuple

from core.algorithms import Choice
from core.catalogue import GENERATORS
from core.referee import Judgement, Promise, Status, judge_maze
from core.runs import Carving, Recipe
from core.scene import Scene
from core.school.checking import check_limits
from core.school.checking.findings import CaseResult
from core.school.programs import Limits, ProgramError, Runner
from core.structures.dice import Dice
from core.text import Text
from core.work import Job, with_progress

LONGEST_SIDE = 12
DEEP = 60, 50  # too many cells for plain recursion
_DEEP_SEED = 10  # early, so that a slow generator meets it too
CELLS_FOR_EACH_SIZE = 400  # while shrinking, a size gets enough seeds to carve this many cells


class GeneratorRequest(NamedTuple):
    columns: int
    rows: int
    seed: int


class GeneratorCheck:
    """Checks one generator: a program in its `runner`, or else one of ours."""

    def __init__(self, runner: Runner | None, choice: Choice, promise: Promise) -> None:
        self._runner, self._choice, self._promise = runner, choice, promise
        self._limits = check_limits.FOR_GENERATORS
        self._tried = 0  # mazes, up to the first that fails

    def examine(self) -> Job[CaseResult]:
        return with_progress(self._examine(), lambda _: min(0.99, self._tried / self._limits.mazes))

    @property
    def _seconds_used(self) -> float:
        return self._runner.seconds_used if self._runner else 0

    def _examine(self) -> Job[CaseResult]:
        limits, deadline = self._limits, self._seconds_used + self._limits.seconds
        for request in _requests(limits.mazes):
            self._tried += 1
            first = yield from self._carve(request, limits.first_try)
            if first.judgement.fault:
                # It may only have been slow, so the fault must show again under the full limits.
                for suspect in (yield from self._shrunk(request, first)), request:
                    if (result := (yield from self._carve(suspect, limits.full))).judgement.fault:
                        return self._explained(suspect, result)
            if self._seconds_used > deadline and _DEEP_SEED < self._tried < limits.mazes:
                return CaseResult(None, self._tried, is_cut_short=True)
        return CaseResult(None, self._tried)

    def _shrunk(self, smallest: GeneratorRequest, failure: CaseResult) -> Job[GeneratorRequest]:
        deadline = self._seconds_used + self._limits.shrinking_seconds
        requests = _smaller_than(smallest)
        while (request := next(requests, None)) and self._seconds_used < deadline:
            brief = Limits(self._limits.brief_seconds, 5000 + 500 * request.columns * request.rows)
            if (yield from self._carve(request, brief)).fault_key == failure.fault_key:
                smallest, requests = request, _smaller_than(request)
        return smallest

    def _carve(self, request: GeneratorRequest, limits: Limits | None) -> Job[CaseResult]:
        yield 0.0
        recipe = Recipe(self._runner.choice(limits) if self._runner else self._choice, *request)
        try:
            maze = yield from Carving(recipe, budget=0, cells=True).complete()
        except ProgramError as error:
            crash = Judgement(error.outcome.status, error.outcome.reason, line=error.outcome.line)
            return CaseResult(None, self._tried, crash)
        judgement = Judgement()
        if self._promise is Promise.PERFECT:
            judgement = judge_maze(maze)
        elif not maze.is_solvable:
            reason = Text("No path leads from the start to an exit.")
            judgement = Judgement(Status.DISCONNECTED, reason)
        return CaseResult(None, self._tried, judgement, maze)

    def _explained(self, request: GeneratorRequest, failure: CaseResult) -> CaseResult:
        """Add to a failure its size and seed, and a scene that shows it beside a right one."""
        fields = {"reason": failure.judgement.reason, **request._asdict()}
        reason = Text("{reason} ({columns} × {rows} cells, seed {seed})", **fields)
        choices = self._choice, GENERATORS.choose("exploration")
        scene = Scene(Recipe(self._choice, *request), choices)
        return failure._replace(judgement=failure.judgement._replace(reason=reason), scene=scene)


def _requests(count: int) -> Iterator[GeneratorRequest]:
    dice = Dice(0)
    for seed in range(count):
        longest = min(LONGEST_SIDE, 2 + seed // 8)
        columns, rows = 1 + dice.below(longest), 1 + dice.below(longest)
        if seed == _DEEP_SEED:
            columns, rows = DEEP
        size = (columns, rows) if columns * rows > 1 else (2, 2)
        yield GeneratorRequest(*size, seed)


def _smaller_than(request: GeneratorRequest) -> Iterator[GeneratorRequest]:
    columns, rows, seed = request
    sizes = {(fewer, rows) for fewer in (columns // 2, 3 * columns // 4, columns - 1)}
    sizes |= {(columns, fewer) for fewer in (rows // 2, 3 * rows // 4, rows - 1)}
    for cell_count, size in sorted((size[0] * size[1], size) for size in sizes):
        if cell_count > 1:
            seeds = range(min(30, CELLS_FOR_EACH_SIZE // cell_count))
            yield from (GeneratorRequest(*size, each) for each in dict.fromkeys([seed, *seeds]))
