"""Tries a generator on many sizes and seeds, and finds the smallest on which it fails."""

from collections.abc import Callable, Hashable, Iterator
from time import monotonic
from typing import NamedTuple

from core.algorithms import Choice
from core.checking.check_limits import CheckLimits, with_progress
from core.maze import Maze
from core.programs import Limits, ProgramError
from core.referee import Fault, Judgement, Promise, judge_maze
from core.runs import Carving, Recipe
from core.structures.dice import Dice
from core.text import Text
from core.work import Job

LONGEST_SIDE = 12
DEEP = 60, 50  # too many cells for plain recursion
CELLS_FOR_EACH_SIZE = 400  # a smaller size is tried with seeds enough to carve so many


class GeneratorRequest(NamedTuple):
    columns: int
    rows: int
    seed: int

    @property
    def cell_count(self) -> int:
        return self.columns * self.rows


class Carved(NamedTuple):
    order: GeneratorRequest
    judgement: Judgement
    maze: Maze | None = None

    @property
    def kind(self) -> Hashable:
        fault = self.judgement.fault
        return fault, self.judgement.line if fault is Fault.CRASH else None


class GeneratorCheck:
    """`tried` counts the mazes up to the first that fails."""

    def __init__(
        self, choice_with: Callable[[Limits | None], Choice], promise: Promise, effort: CheckLimits
    ) -> None:
        self.tried = 0
        self._choice_with, self._promise, self._effort = choice_with, promise, effort

    def examine(self) -> Job[Carved | None]:
        return with_progress(self._examine(), lambda: self.tried / self._effort.mazes)

    def _examine(self) -> Job[Carved | None]:
        effort, deadline = self._effort, monotonic() + self._effort.seconds
        for order in _orders(effort.mazes):
            self.tried += 1
            first = yield from self._carve(order, Limits(seconds=effort.hurried_seconds))
            if first.judgement.fault:
                order = yield from self._shrunk(first)
                confirmed = yield from self._carve(order, effort.last_word(order.cell_count))
                if not confirmed.judgement.fault:  # it may only have been slow
                    confirmed = yield from self._carve(first.order, None)
                if confirmed.judgement.fault:
                    return confirmed
            if monotonic() > deadline:
                break
        return None

    def _shrunk(self, failure: Carved) -> Job[GeneratorRequest]:
        smallest, deadline = failure.order, monotonic() + self._effort.shrinking_seconds
        orders = _smaller_than(smallest)
        while (order := next(orders, None)) and monotonic() < deadline:
            brief = Limits(self._effort.brief_seconds, steps=5000 + 500 * order.cell_count)
            if (yield from self._carve(order, brief)).kind == failure.kind:
                smallest, orders = order, _smaller_than(order)
        return smallest

    def _carve(self, order: GeneratorRequest, limits: Limits | None) -> Job[Carved]:
        yield 0.0
        recipe = Recipe(self._choice_with(limits), *order)
        try:
            maze = yield from Carving(recipe, budget=0, cells=True).complete()
        except ProgramError as error:
            outcome = error.outcome
            return Carved(
                order, Judgement(Fault(outcome.status), outcome.reason, line=outcome.line)
            )
        if self._promise is Promise.PERFECT:
            return Carved(order, judge_maze(maze), maze)
        if maze.is_solvable:
            return Carved(order, Judgement(), maze)
        reason = Text("No path leads from the start to an exit.")
        return Carved(order, Judgement(Fault.DISCONNECTED, reason), maze)


def _orders(count: int) -> Iterator[GeneratorRequest]:
    dice = Dice(0)
    for seed in range(count):
        longest = min(LONGEST_SIDE, 2 + seed // 8)
        columns, rows = 1 + dice.below(longest), 1 + dice.below(longest)
        if seed == count // 2:
            columns, rows = DEEP
        yield (
            GeneratorRequest(columns, rows, seed)
            if columns * rows > 1
            else GeneratorRequest(2, 2, seed)
        )


def _smaller_than(order: GeneratorRequest) -> Iterator[GeneratorRequest]:
    columns, rows, seed = order
    sizes = {(fewer, rows) for fewer in (columns // 2, 3 * columns // 4, columns - 1)}
    sizes |= {(columns, fewer) for fewer in (rows // 2, 3 * rows // 4, rows - 1)}
    for cell_count, size in sorted((size[0] * size[1], size) for size in sizes):
        if cell_count > 1:
            seeds = range(min(30, CELLS_FOR_EACH_SIZE // cell_count))
            yield from (GeneratorRequest(*size, each) for each in dict.fromkeys([seed, *seeds]))
