"""Measure how well a solver did, on one maze or on all the problems of a Moving AI scenario."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from core.algorithms import Choice
from core.formats.scenario import Scenario
from core.referee import promises
from core.replay.run import Run
from core.replay.trace import Tally
from core.runs import Solving
from core.solvers.outcome import Outcome, Status
from core.work import Job, part


class Performance(NamedTuple):
    """How well a solver did on one maze: what it found, and the effort that it took."""

    status: Status | None  # None while it is still going
    cost: float | None
    excess: float | None  # over the cheapest path that it is compared with
    moves: int | None
    explored: int
    largest_open: int | None  # None for a program that does not tell what it keeps for later
    work: int
    milliseconds: float | None


def performance_of(run: Run[Any], best: float | None, so_far: Tally | None = None) -> Performance:
    """Measure a run at its end or, given `so_far`, partway. `best` is the cost to compare with."""
    tally = so_far or run.trace.total
    effort = tally.explored, tally.largest_open if run.tells_its_open_set else None, tally.work
    outcome: Outcome | None = run.trace.result
    if so_far or outcome is None:
        return Performance(None, None, None, None, *effort, None)
    excess = None if outcome.cost is None or best is None else outcome.cost - best
    found = outcome.status, outcome.cost, excess, outcome.moves
    return Performance(*found, *effort, 1000 * (outcome.seconds or run.trace.seconds))


def lowest_cost(runs: Sequence[Run[Any]]) -> float | None:
    """Return the lowest cost that the runs found. Paths at any angle are left out as unfair."""
    outcomes: list[Outcome | None] = [run.trace.result for run in runs]
    costs = (each.cost for each in outcomes if each and not each.is_any_angle)
    return min((cost for cost in costs if cost is not None), default=None)


@dataclass
class Totals:
    """A solver's sums over a scenario. `cost`, `moves` and `excess` cover the paths it found."""

    problems: int
    solved: int = 0  # with a path, or by finding that there is none
    paths: int = 0
    cost: float = 0
    excess: float = 0  # over the lowest costs
    moves: int = 0
    explored: int = 0
    work: int = 0
    milliseconds: float = 0

    @property
    def mean_excess(self) -> float | None:
        return self.excess / self.paths if self.paths else None


def lowest_costs(scenario: Scenario) -> Job[list[float | None]]:
    """Have the referee search each problem, since a published cost may be wrong."""
    costs, count = [], len(scenario.problems)
    for number, problem in enumerate(scenario.problems):
        search = promises.lowest_cost(scenario.maze(problem))
        costs.append((yield from part(search, number, count)))
    return costs


def totals_of(choice: Choice, scenario: Scenario, lowest: list[float | None]) -> Job[Totals]:
    totals = Totals(len(scenario.problems))
    for number, (problem, best) in enumerate(zip(scenario.problems, lowest, strict=True)):
        run = Solving(scenario.maze(problem), choice, budget=0)
        yield from part(run.complete(), number, totals.problems)
        result = performance_of(run, best)
        totals.explored += result.explored
        totals.work += result.work
        totals.milliseconds += result.milliseconds or 0
        totals.solved += result.status is (Status.UNREACHABLE if best is None else Status.SOLVED)
        if result.cost is not None:
            totals.paths += 1
            totals.cost += result.cost
            totals.moves += result.moves or 0
            # The order of a sum changes its last digits.
            totals.excess += round(result.excess or 0, 6)
    return totals
