"""A solver's row of results, as races, studies and the commands all give it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from core.replay.run import Run
from core.replay.trace import Tally
from core.solvers.outcome import Outcome, Status


class Result(NamedTuple):
    status: Status | None  # None while it is still going
    cost: float | None
    excess: float | None  # over the cheapest path that it is compared with
    moves: int | None
    explored: int
    largest_open: int | None  # None for a program that does not tell what it keeps for later
    work: int
    milliseconds: float | None


def result_of(run: Run[Any], best: float | None, so_far: Tally | None = None) -> Result:
    """A run's row of results: the final one or, given `so_far`, the one at that tally."""
    tally = so_far or run.trace.total
    effort = tally.explored, tally.largest_open if run.tells_its_open_set else None, tally.work
    outcome: Outcome | None = run.trace.result
    if so_far or outcome is None:
        return Result(None, None, None, None, *effort, None)
    excess = None if outcome.cost is None or best is None else outcome.cost - best
    found = outcome.status, outcome.cost, excess, outcome.moves
    return Result(*found, *effort, 1000 * (outcome.seconds or run.trace.seconds))


def lowest_cost(runs: Sequence[Run[Any]]) -> float | None:
    """The lowest cost by moves. A path at any angle may cost less: its excess is then below 0."""
    outcomes: list[Outcome | None] = [run.trace.result for run in runs]
    costs = (each.cost for each in outcomes if each and not each.is_any_angle)
    return min((cost for cost in costs if cost is not None), default=None)
