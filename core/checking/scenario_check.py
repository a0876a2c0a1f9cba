"""Tries a solver on the problems of a Moving AI scenario."""

from core.algorithms import Choice
from core.checking.findings import CaseResult, Finding
from core.checking.solver_check import Attempt, BuiltInRunner, case_result
from core.formats.scenario import Problem, Scenario
from core.maze import Maze
from core.programs import Runner
from core.referee import Fault, Judgement, Promise
from core.referee.promises import judge_upheld, lowest_cost
from core.solvers.outcome import Outcome
from core.text import Text
from core.work import Job, part


def check_scenario(
    name: str, runner: Runner | BuiltInRunner, choice: Choice, promise: Promise, scenario: Scenario
) -> Job[Finding]:
    """Check a solver on every problem of a scenario, up to the first that it fails."""
    tried, failure = yield from first_failure(runner, scenario, promise)
    if failure and failure.judgement.fault is Fault.UNTRIED:
        return Finding.unloadable(name, promise, failure.judgement)
    if not failure:
        return Finding.of(name, promise, [CaseResult(None, tried)])
    return Finding.of(name, promise, [case_result(None, tried, failure, choice, promise)])


def first_failure(
    runner: Runner | BuiltInRunner, scenario: Scenario, promise: Promise
) -> Job[tuple[int, Attempt | None]]:
    """Try every problem of a Moving AI scenario. Return how many were, and the first to fail."""
    count = len(scenario.problems)
    for number, problem in enumerate(scenario.problems):
        if problem.start == problem.goal:  # there is nothing to solve
            continue
        maze = scenario.maze(problem)
        outcome = yield from part(runner.solve(maze, None), number, count)
        judgement = yield from part(_judge(maze, problem, outcome, promise), number + 1, count + 1)
        if judgement.fault:
            reason = Text(
                "{reason} (the problem on line {line} of the scenario)",
                reason=judgement.reason,
                line=problem.line,
            )
            return number + 1, Attempt(maze, outcome, judgement._replace(reason=reason))
    return count, None


def _judge(maze: Maze, problem: Problem, outcome: Outcome, promise: Promise) -> Job[Judgement]:
    """Pass a legal path of the published cost. For any other, the referee searches too."""
    cost = outcome.cost
    is_good = cost is not None and (
        problem.matches(cost) or (outcome.is_any_angle and cost < problem.cost)
    )
    if is_good and promise is not Promise.FEWEST:
        return Judgement()
    best = yield from lowest_cost(maze)
    if best is None or not problem.matches(best):  # no solver is to blame for that
        reason = Text(
            "The published cost, {cost}, is not that of the best path on this map.",
            cost=problem.cost,
        )
        return Judgement(Fault.UNTRIED, reason, best=best)
    return (yield from judge_upheld(maze, outcome, promise))
