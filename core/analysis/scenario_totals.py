"""A solver's totals over all the problems of a Moving AI scenario."""

from dataclasses import dataclass

from core.algorithms import Choice
from core.analysis.results import result_of
from core.formats.scenario import Scenario
from core.referee.promises import lowest_cost
from core.runs import Solving
from core.solvers.outcome import Status
from core.work import Job, part


@dataclass
class Totals:
    """A solver's sums. `cost`, `moves` and `excess` cover only the paths that it found."""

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
        costs.append((yield from part(lowest_cost(scenario.maze(problem)), number, count)))
    return costs


def totals_of(choice: Choice, scenario: Scenario, lowest: list[float | None]) -> Job[Totals]:
    totals = Totals(len(scenario.problems))
    for number, (problem, best) in enumerate(zip(scenario.problems, lowest, strict=True)):
        run = Solving(scenario.maze(problem), choice, budget=0)
        yield from part(run.complete(), number, totals.problems)
        result = result_of(run, best)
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
