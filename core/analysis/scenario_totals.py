"""A solver's totals over all the problems of a Moving AI scenario."""

from dataclasses import dataclass

from core.algorithms import Choice
from core.analysis.results import result_of
from core.formats.scenario import Scenario
from core.runs import Solving
from core.work import Job, part


@dataclass
class Totals:
    """A solver's sums. `cost`, `moves` and `excess` cover only the problems that were solved."""

    problems: int
    solved: int = 0
    cost: float = 0
    excess: float = 0  # over the published costs
    moves: int = 0
    explored: int = 0
    work: int = 0
    milliseconds: float = 0

    @property
    def mean_excess(self) -> float | None:
        return self.excess / self.solved if self.solved else None


def totals_of(choice: Choice, scenario: Scenario) -> Job[Totals]:
    totals = Totals(len(scenario.problems))
    for number, problem in enumerate(scenario.problems):
        if problem.start == problem.goal:  # it takes no move
            totals.solved += 1
            continue
        run = Solving(scenario.maze(problem), choice, budget=0)
        yield from part(run.complete(), number, totals.problems)
        result = result_of(run, problem.cost)
        totals.explored += result.explored
        totals.work += result.work
        totals.milliseconds += result.milliseconds or 0
        if result.cost is not None:
            totals.solved += 1
            totals.cost += result.cost
            totals.moves += result.moves or 0
            totals.excess += 0 if problem.matches(result.cost) else result.cost - problem.cost
    return totals
