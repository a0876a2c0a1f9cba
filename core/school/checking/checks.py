"""Checks one program, or one of our own algorithms, against a promise."""

from collections.abc import Callable, Collection
from dataclasses import replace

from core.algorithms import Choice, Promise
from core.catalogue import GENERATORS, SOLVERS
from core.counting import by_cells
from core.errors import OptionError
from core.formats.scenario import Scenario
from core.maze import Maze
from core.narration.verdict import marked_too_soon
from core.pool import when_a_processor_is_free
from core.referee import Judgement, Status
from core.referee.promises import judge_upheld
from core.runs import check_needs
from core.school.checking import check_limits
from core.school.checking.cases import USUAL_TERMS, Case, MazeKind, Terms, cases_for
from core.school.checking.check_limits import CheckLimits
from core.school.checking.copies import copy_of
from core.school.checking.findings import CaseResult, Finding
from core.school.checking.generator_check import GeneratorCheck
from core.school.checking.seeded_mazes import SeededMaze, schedule
from core.school.checking.shrinking import plainness
from core.school.checking.solver_check import AnyRunner, BuiltInRunner, SolverCheck, explained
from core.school.programs import Program, Role, Runner, choice_of
from core.school.programs.faults import UnsupportedError
from core.school.programs.outcomes import followed_by
from core.shapes import MoveRule, Need
from core.solvers.outcome import Outcome
from core.text import Text
from core.work import Job, part, side_by_side

OnResult = Callable[[CaseResult], object]
Plan = dict[Case, list[SeededMaze]]  # the mazes to try in each case

PROMISE_OF_ROLE = {
    Role.SOLVE: Promise.FEWEST,
    Role.RESOUD: Promise.FEWEST,
    Role.GRID: Promise.FEWEST,
    Role.RUN: Promise.FEWEST,
    Role.WALK: Promise.PERFECT,
    Role.MMS: Promise.SOME,  # a contest's maze has islands
    Role.GENERATE: Promise.PERFECT,
}
GENERATORS_PROMISES = Promise.PERFECT, Promise.SOME
# The promises that are stronger than each one. Mazes without costs, being clearer, come first.
_BEYOND = {
    Promise.PERFECT: [Promise.SOME],
    Promise.OUTER: [Promise.SOME],
    Promise.SOME: [Promise.FEWEST, Promise.CHEAPEST],
    Promise.FEWEST: [Promise.CHEAPEST],
}


def defeat(choice: Choice) -> Job[Finding]:
    """Find a very small maze on which one of our solvers does worse than the best."""
    limits = check_limits.THOROUGH
    for promise in _BEYOND[choice.guarantee or Promise.PERFECT]:
        has_costs = promise is Promise.CHEAPEST and _takes_any_costs(choice)
        cases = [Case.COSTS] if has_costs else [Case.LOOPS, Case.EXITS]
        plan = _mazes_for(promise, cases, limits, _usual_rule(choice))
        # The start of a long series, which has many more small mazes than a whole short one.
        plan = {case: mazes[: len(mazes) // 10] for case, mazes in plan.items()}
        results = yield from _try_built_in(choice, promise, plan, limits)
        if failed := [(plainness(each.maze), each) for each in results if each.maze]:
            _, result = min(failed, key=lambda each: each[0])
            judgement = result.judgement
            if choice.values.get("mark") == "pushed" and result.maze and judgement.reason:
                reason = followed_by(judgement.reason, marked_too_soon(result.maze))
                result = result._replace(judgement=judgement._replace(reason=reason))
            return Finding.of(str(choice), promise, [result])
    return Finding.of(str(choice), promise, results)


def check_built_in(name: str, terms: Terms) -> Job[Finding]:
    """Check one of our algorithms, named as on the command line, such as `astar:weight=2`."""
    promise, maze, cases, rule = terms
    if name.partition(":")[0].strip().lower() in GENERATORS.names:
        choice = GENERATORS.choose(name)
        if promise not in GENERATORS_PROMISES:
            promise = choice.guarantee or Promise.PERFECT
        return (yield from _check_generator(name, None, choice, promise, maze))
    choice, limits = SOLVERS.choose(name), check_limits.USUAL
    rule = maze.rule if maze else rule or _usual_rule(choice)
    promise = promise or choice.guarantee_under(rule) or Promise.PERFECT
    if maze:
        return (yield from _check_one_maze(name, BuiltInRunner(choice), choice, promise, maze))
    plan = _mazes_for(promise, cases, limits, rule, has_costs=_takes_any_costs(choice))
    return Finding.of(name, promise, (yield from _try_built_in(choice, promise, plan, limits)))


def _try_built_in(
    choice: Choice, promise: Promise, plan: Plan, limits: CheckLimits
) -> Job[list[CaseResult]]:
    runner = BuiltInRunner(choice)
    jobs = [SolverCheck(runner, promise, each, limits).examine(choice) for each in plan.values()]
    return side_by_side(jobs, at_once=1)


def _usual_rule(choice: Choice) -> MoveRule:
    return MoveRule.EIGHT if Need.EIGHT_MOVES in choice.algorithm.all_needs else MoveRule.FOUR


def _takes_any_costs(choice: Choice) -> bool:
    return {Need.EVEN_COSTS, Need.COSTS_ABOVE_ZERO}.isdisjoint(choice.algorithm.all_needs)


def check_program(
    program: Program,
    name: str,
    terms: Terms = USUAL_TERMS,
    classmates: Collection[str] = (),
    on_result: OnResult = lambda _: None,
) -> Job[Finding]:
    """Check a program on the given terms. A file is run in temporary copies.

    `classmates` names the files beside it that are other people's hand-ins. `on_result` is given
    each case's result as soon as it is known.
    """
    promise, maze, cases, rule = terms
    copy, fault, remarks = yield from when_a_processor_is_free(_load(program, classmates))
    program = replace(copy, path=program.path, temporary_folder=program.temporary_folder)
    role, choice, is_for_mouse = program.role, choice_of(program), program.role is Role.MMS
    crash = Judgement(Status.CRASH, fault.reason, line=fault.line) if fault else None
    if role is Role.GENERATE and (cases or promise not in (None, *GENERATORS_PROMISES)):
        role, reason = Role.SOLVE, Text("It makes mazes, but a solver was asked for.")
        crash = crash or Judgement(Status.CRASH, reason)
    rule = MoveRule.FOUR if is_for_mouse else maze.rule if maze else rule or MoveRule.FOUR
    has_costs = promise is Promise.CHEAPEST
    if promise is None:
        promise = PROMISE_OF_ROLE[role]
        # With diagonals, the shortest path is the one of least length, and not of fewest moves.
        if promise is Promise.FEWEST and rule is not MoveRule.FOUR:
            promise = Promise.CHEAPEST
    by_role = {Role.RUN: check_limits.FOR_COMMANDS, Role.MMS: check_limits.FOR_MICE}
    limits, plan = by_role.get(role, check_limits.USUAL), {}
    if not maze and role is not Role.GENERATE:
        plan = _mazes_for(
            promise, cases, limits, rule, is_for_mouse=is_for_mouse, has_costs=has_costs
        )
    if crash:
        finding = Finding.unloadable(name, promise, crash, list(plan))
    elif plan:
        jobs = [
            when_a_processor_is_free(_check_case(copy, choice, promise, mazes, limits))
            for mazes in plan.values()
        ]
        at_once = len(jobs) if program.path else 1  # a command's files cannot be copied
        results = yield from side_by_side(jobs, at_once, lambda _, result: on_result(result))
        finding = Finding.of(name, promise, results)
    else:
        job = _check_without_cases(name, copy, choice, promise, maze)
        finding = yield from when_a_processor_is_free(job)
    return finding._replace(program=program, remarks=(*remarks, *finding.remarks))


def _load(
    program: Program, classmates: Collection[str]
) -> Job[tuple[Program, Outcome | None, list[Text]]]:
    """Load a copy of a program to learn how to call it. Also return any fault and remarks."""
    with Runner(copy_of(program, classmates), skips_sleep=True) as runner:
        fault = yield from runner.load()
        return runner.program, fault, runner.remarks


def _mazes_for(
    promise: Promise,
    chosen: Collection[Case],
    limits: CheckLimits,
    rule: MoveRule,
    *,
    is_for_mouse: bool = False,
    has_costs: bool = True,
) -> Plan:
    """Plan the mazes of each case. They depend on the promise, not on the other chosen cases."""
    usual = cases_for(promise, is_for_mouse=is_for_mouse, has_costs=has_costs)
    is_outer, plan = promise is Promise.OUTER, {}
    for case in cases_for(promise, chosen, is_for_mouse=is_for_mouse, has_costs=has_costs):
        sharing = [each for each in Case if each is case or each in usual]
        kinds = [MazeKind(each, is_outer, is_for_mouse, rule) for each in sharing]
        plan[case] = [each for each in schedule(kinds, limits.mazes) if each.kind.case is case]
    return plan


def _check_case(
    program: Program, choice: Choice, promise: Promise, mazes: list[SeededMaze], limits: CheckLimits
) -> Job[CaseResult]:
    """Check one case in a new process, on a new copy of the program's files."""
    try:
        with Runner(copy_of(program), skips_sleep=True) as runner:
            return (yield from SolverCheck(runner, promise, mazes, limits).examine(choice))
    except UnsupportedError as error:
        return CaseResult(mazes[0].kind.case, 0, Judgement(Status.UNTRIED, error.text))


def _check_without_cases(
    name: str, program: Program, choice: Choice, promise: Promise, maze: Maze | None
) -> Job[Finding]:
    """Check a generator, or a solver on the maze that was set."""
    with Runner(copy_of(program), skips_sleep=True) as runner:
        if program.role is Role.GENERATE or not maze:
            return (yield from _check_generator(name, runner, choice, promise, maze))
        check_needs(choice, maze.offers)
        seen = by_cells(maze.with_rule(MoveRule.FOUR)) if program.role is Role.MMS else maze
        try:
            return (yield from _check_one_maze(name, runner, choice, promise, seen))
        except UnsupportedError as error:
            return Finding.unloadable(name, promise, Judgement(Status.UNTRIED, error.text))


def _check_one_maze(
    name: str, runner: AnyRunner, choice: Choice, promise: Promise, maze: Maze
) -> Job[Finding]:
    """Check a solver on the maze that was set or, if that is a scenario, on all its problems."""
    if isinstance(maze, Scenario):
        return (yield from _check_scenario(name, runner, choice, promise, maze))
    outcome = yield from runner.solve(maze, None)
    judgement = yield from judge_upheld(maze, outcome, promise)
    result = CaseResult(None, 1, judgement, maze, outcome=outcome)
    return Finding.of(name, promise, [explained(result, choice, promise)])


def _check_generator(
    name: str, runner: Runner | None, choice: Choice, promise: Promise, only: Maze | None
) -> Job[Finding]:
    if only:
        raise OptionError("A generator makes its own mazes, so it cannot be tried on one.")
    result = yield from GeneratorCheck(runner, choice, promise).examine()
    return Finding.of(name, promise, [result])


def _check_scenario(
    name: str, runner: AnyRunner, choice: Choice, promise: Promise, scenario: Scenario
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
            fields = {"reason": judgement.reason, "line": problem.line}
            reason = Text("{reason} (the problem on line {line} of the scenario)", **fields)
            judgement = judgement._replace(reason=reason)
            failure = CaseResult(None, number + 1, judgement, maze, outcome=outcome)
            result = explained(failure, choice, promise)
            break
    return Finding.of(name, promise, [result])._replace(remarks=scenario.remarks(wrong_costs))
