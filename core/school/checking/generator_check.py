"""Tries a generator on many sizes and seeds, and finds the smallest on which it fails."""

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from core.algorithms import Choice
from core.maze import Maze
from core.referee import Judgement, Promise, Status, judge_maze
from core.runs import Carving, Recipe
from core.school.checking.check_limits import CheckLimits
from core.school.programs import Limits, ProgramError
from core.structures.dice import Dice
from core.text import Text
from core.work import Job, with_progress

LONGEST_SIDE = 12
DEEP = 60, 50  # too many cells for plain recursion
_DEEP_SEED = 10  # early, so that a slow generator meets it too
CELLS_FOR_EACH_SIZE = 400  # a smaller size is tried with seeds enough to carve so many


class GeneratorRequest(NamedTuple):
    columns: int
    rows: int
    seed: int

    @property
    def cell_count(self) -> int:
        return self.columns * self.rows


class GeneratorAttempt(NamedTuple):
    request: GeneratorRequest
    judgement: Judgement
    maze: Maze | None = None

    @property
    def kind(self) -> Hashable:
        fault = self.judgement.fault
        return fault, self.judgement.line if fault is Status.CRASH else None


class GeneratorCheck:
    """Checks one generator. `tried` counts the mazes up to the first that fails."""

    def __init__(
        self,
        choice_with: Callable[[Limits | None], Choice],
        seconds_used: Callable[[], float],
        promise: Promise,
        limits: CheckLimits,
    ) -> None:
        self.tried, self.is_cut_short = 0, False
        self._choice_with, self._seconds_used = choice_with, seconds_used
        self._promise, self._limits = promise, limits

    def examine(self) -> Job[GeneratorAttempt | None]:
        return with_progress(self._examine(), lambda _: min(0.99, self.tried / self._limits.mazes))

    def _examine(self) -> Job[GeneratorAttempt | None]:
        limits, deadline = self._limits, self._seconds_used() + self._limits.seconds
        for request in _requests(limits.mazes):
            self.tried += 1
            first = yield from self._carve(request, limits.first_try)
            if first.judgement.fault:
                request = yield from self._shrunk(first)
                confirmed = yield from self._carve(request, limits.full)
                if not confirmed.judgement.fault:  # it may only have been slow
                    confirmed = yield from self._carve(first.request, limits.full)
                if confirmed.judgement.fault:
                    return confirmed
            if self._seconds_used() > deadline and _DEEP_SEED < self.tried < limits.mazes:
                self.is_cut_short = True
                break
        return None

    def _shrunk(self, failure: GeneratorAttempt) -> Job[GeneratorRequest]:
        smallest, deadline = failure.request, self._seconds_used() + self._limits.shrinking_seconds
        requests = _smaller_than(smallest)
        while (request := next(requests, None)) and self._seconds_used() < deadline:
            brief = Limits(self._limits.brief_seconds, steps=5000 + 500 * request.cell_count)
            if (yield from self._carve(request, brief)).kind == failure.kind:
                smallest, requests = request, _smaller_than(request)
        return smallest

    def _carve(self, request: GeneratorRequest, limits: Limits | None) -> Job[GeneratorAttempt]:
        yield 0.0
        recipe = Recipe(self._choice_with(limits), *request)
        try:
            maze = yield from Carving(recipe, budget=0, cells=True).complete()
        except ProgramError as error:
            crash = error.outcome
            return GeneratorAttempt(request, Judgement(crash.status, crash.reason, line=crash.line))
        if self._promise is Promise.PERFECT:
            return GeneratorAttempt(request, judge_maze(maze), maze)
        if maze.is_solvable:
            return GeneratorAttempt(request, Judgement(), maze)
        reason = Text("No path leads from the start to an exit.")
        return GeneratorAttempt(request, Judgement(Status.DISCONNECTED, reason), maze)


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
