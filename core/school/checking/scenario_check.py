"""Tries a solver on the problems of a Moving AI scenario."""

from core.algorithms import Choice
from core.formats.scenario import Scenario
from core.referee import Promise
from core.referee.promises import judge_upheld
from core.school.checking.findings import CaseResult, Finding
from core.school.checking.solver_check import Attempt, BuiltInRunner, case_result
from core.school.programs import Runner
from core.text import Text
from core.work import Job, part


def check_scenario(
    name: str, runner: Runner | BuiltInRunner, choice: Choice, promise: Promise, scenario: Scenario
) -> Job[Finding]:
    """Check a solver on every problem of a scenario, up to the first that it fails.

    The referee's search decides, since a published cost may be wrong.
    """
    count, wrong_costs = len(scenario.problems), 0
    result = CaseResult(None, count)
    for number, problem in enumerate(scenario.problems):
        maze = scenario.maze(problem)
        outcome = yield from part(runner.solve(maze, None), 2 * number, 2 * count)
        judgement = yield from part(judge_upheld(maze, outcome, promise), 2 * number + 1, 2 * count)
        if promise is not Promise.FEWEST:  # which counts moves, and not their cost
            wrong_costs += not problem.matches(judgement.best)
        if judgement.fault:
            reason = Text(
                "{reason} (the problem on line {line} of the scenario)",
                reason=judgement.reason,
                line=problem.line,
            )
            failure = Attempt(maze, outcome, judgement._replace(reason=reason))
            result = case_result(None, number + 1, failure, choice, promise)
            break
    return Finding.of(name, promise, [result])._replace(remarks=scenario.remarks(wrong_costs))
