"""Checks one program, or one of our own algorithms, against a promise."""

from collections.abc import Collection, Sequence

from core.algorithms import Choice, Guarantee
from core.catalogue import GENERATORS, SOLVERS
from core.checking import check_limits
from core.checking.cases import Assignment, Case, MazeKind, cases_for
from core.checking.check_limits import CheckLimits
from core.checking.copies import copy_of
from core.checking.findings import CaseResult, Finding
from core.checking.generator_check import GeneratorCheck
from core.checking.scenario_check import check_scenario
from core.checking.seeded_mazes import SeededMaze, schedule
from core.checking.shrinking import plainness
from core.checking.solver_check import Attempt, BuiltInRunner, SolverCheck, case_result
from core.counting import by_cells
from core.errors import OptionError
from core.formats.scenario import Scenario
from core.maze import Maze
from core.programs import Program, Role, Runner, choice_of
from core.programs.faults import UnsupportedError
from core.referee import Fault, Judgement, Promise
from core.referee.promises import judge_upheld
from core.runs import Recipe, check_needs
from core.scene import Scene
from core.shapes import MoveRule, Need
from core.text import Text
from core.work import Job

PROMISE_OF_ROLE = {
    Role.SOLVE: Promise.FEWEST,
    Role.RESOUD: Promise.FEWEST,
    Role.GRID: Promise.FEWEST,
    Role.RUN: Promise.FEWEST,
    Role.WALK: Promise.PERFECT,
    Role.MMS: Promise.SOME,  # a contest's maze has islands
    Role.GENERATE: Promise.PERFECT,
}
PROMISE_OF_GUARANTEE = {
    Guarantee.PERFECT: Promise.PERFECT,
    Guarantee.SOLVABLE: Promise.SOME,
    Guarantee.CHEAPEST: Promise.CHEAPEST,
    Guarantee.FEWEST_MOVES: Promise.FEWEST,
    Guarantee.SOME_PATH: Promise.SOME,
    Guarantee.PERFECT_MAZES: Promise.PERFECT,
    Guarantee.OUTER_EXITS: Promise.OUTER,
    Guarantee.NONE: Promise.PERFECT,  # the least that can be asked
}
GENERATORS_PROMISES = Promise.PERFECT, Promise.SOME
# What a solver does not promise, in the order to try: walls alone make the better lesson.
_BEYOND = {
    Guarantee.PERFECT_MAZES: [Promise.SOME],
    Guarantee.OUTER_EXITS: [Promise.SOME],
    Guarantee.SOME_PATH: [Promise.FEWEST, Promise.CHEAPEST],
    Guarantee.FEWEST_MOVES: [Promise.CHEAPEST],
}


def defeat(choice: Choice) -> Job[Finding]:
    """Find a very small maze on which one of our solvers does worse than the best."""
    runner, limits = BuiltInRunner(choice), check_limits.THOROUGH
    for promise in _BEYOND[choice.guarantee]:
        has_costs = promise is Promise.CHEAPEST and _takes_any_costs(choice)
        cases = [Case.COSTS] if has_costs else [Case.LOOPS, Case.EXITS]
        # The start of a long series, which has many more small mazes than a whole short one.
        mazes = _mazes_for(promise, cases, limits, _usual_rule(choice))[: check_limits.USUAL.mazes]
        finding = yield from _check_cases(str(choice), runner, choice, promise, mazes, limits)
        if failed := [(plainness(each.maze), each) for each in finding.results if each.maze]:
            return Finding.of(finding.name, promise, [min(failed, key=lambda each: each[0])[1]])
    return finding


def check_built_in(spelling: str, assignment: Assignment) -> Job[Finding]:
    promise, maze, cases, rule = assignment
    if spelling.partition(":")[0].strip().lower() in GENERATORS.names:
        choice = GENERATORS.choose(spelling)
        if promise not in GENERATORS_PROMISES:
            promise = PROMISE_OF_GUARANTEE[choice.guarantee]
        return _check_generator(spelling, None, choice, promise, maze)
    choice = SOLVERS.choose(spelling)
    rule = maze.rule if maze else rule or _usual_rule(choice)
    promise = promise or PROMISE_OF_GUARANTEE[choice.guarantee_under(rule)]
    if maze:
        return _check_one_maze(spelling, BuiltInRunner(choice), choice, promise, maze)
    limits = check_limits.USUAL
    mazes = _mazes_for(promise, cases, limits, rule, has_costs=_takes_any_costs(choice))
    return _check_cases(spelling, BuiltInRunner(choice), choice, promise, mazes, limits)


def _usual_rule(choice: Choice) -> MoveRule:
    return MoveRule.EIGHT if Need.EIGHT_MOVES in choice.algorithm.all_needs else MoveRule.FOUR


def _takes_any_costs(choice: Choice) -> bool:
    return {Need.EVEN_COSTS, Need.COSTS_ABOVE_ZERO}.isdisjoint(choice.algorithm.all_needs)


def check_program(
    program: Program,
    name: str,
    promise: Promise | None = None,
    maze: Maze | None = None,
    cases: Collection[Case] = (),
    rule: MoveRule | None = None,
    classmates: Collection[str] = (),
) -> Job[Finding]:
    """Check a program on the chosen cases, or on one `maze`. A file is run in a temporary copy.

    `classmates` names the files beside it that are other people's hand-ins.
    """
    role, choice, is_for_mouse = program.role, choice_of(program), program.role is Role.MMS
    rule = MoveRule.FOUR if is_for_mouse else maze.rule if maze else rule or MoveRule.FOUR
    has_costs = promise is Promise.CHEAPEST
    if promise is None or (role is Role.GENERATE and promise not in GENERATORS_PROMISES):
        promise = PROMISE_OF_ROLE[role]
        # With diagonals, the shortest path is the one of least length, and not of fewest moves.
        if promise is Promise.FEWEST and rule is not MoveRule.FOUR:
            promise = Promise.CHEAPEST
    by_role = {Role.RUN: check_limits.FOR_COMMANDS, Role.MMS: check_limits.FOR_MICE}
    limits, mazes = by_role.get(role, check_limits.USUAL), []
    if maze:
        check_needs(choice, maze.offers)
    elif role is not Role.GENERATE:
        mazes = _mazes_for(
            promise, cases, limits, rule, is_for_mouse=is_for_mouse, has_costs=has_costs
        )
    with Runner(copy_of(program, classmates), skips_sleep=True) as runner:
        fault = yield from runner.load()
        remarks = runner.remarks
        try:
            if fault:
                crash = Judgement(Fault.CRASH, fault.reason, line=fault.line)
                finding = Finding.unloadable(name, promise, crash, _cases_in(mazes))
            elif role is Role.GENERATE:
                finding = yield from _check_generator(name, runner, choice, promise, maze)
            elif maze:
                seen = by_cells(maze.with_rule(rule)) if is_for_mouse else maze
                finding = yield from _check_one_maze(name, runner, choice, promise, seen)
            else:
                finding = yield from _check_cases(name, runner, choice, promise, mazes, limits)
        except UnsupportedError as error:
            untried = Judgement(Fault.UNTRIED, error.text)
            finding = Finding.unloadable(name, promise, untried, _cases_in(mazes))
    return finding._replace(program=program, remarks=(*remarks, *finding.remarks))


def _mazes_for(
    promise: Promise,
    chosen: Collection[Case],
    limits: CheckLimits,
    rule: MoveRule,
    *,
    is_for_mouse: bool = False,
    has_costs: bool = True,
) -> list[SeededMaze]:
    """The mazes to try. A case keeps its share, and so its verdict, whichever others are chosen."""
    cases, usual = (
        cases_for(promise, each, is_for_mouse=is_for_mouse, has_costs=has_costs)
        for each in (chosen, ())
    )
    is_outer, tried = promise is Promise.OUTER, {*cases, *usual}
    kinds = [MazeKind(each, is_outer, is_for_mouse, rule) for each in Case if each in tried]
    return [each for each in schedule(kinds, limits.mazes) if each.kind.case in cases]


def _cases_in(mazes: Sequence[SeededMaze]) -> list[Case]:
    return list(dict.fromkeys(each.kind.case for each in mazes))


def _check_cases(
    name: str,
    runner: Runner | BuiltInRunner,
    choice: Choice,
    promise: Promise,
    mazes: Sequence[SeededMaze],
    limits: CheckLimits,
) -> Job[Finding]:
    check = SolverCheck(runner, promise, mazes, limits)
    yield from check.examine()
    results = {case: CaseResult(case, check.tried[case]) for case in _cases_in(mazes)}
    for case, failure in check.failures.items():
        results[case] = case_result(case, check.tried[case], failure, choice, promise)
    finding = Finding.of(name, promise, list(results.values()))
    finding = _cut_short(finding) if check.is_cut_short else finding
    first = next((each for each in Case if each in check.failures), None)
    return finding._replace(mazes=check.tried_before[first]) if first else finding


def _cut_short(finding: Finding) -> Finding:
    remark = Text(
        "The program is slow, so the check was cut short after {count} mazes.", count=finding.mazes
    )
    return finding._replace(is_cut_short=True, remarks=(remark,))


def _check_one_maze(
    name: str, runner: Runner | BuiltInRunner, choice: Choice, promise: Promise, maze: Maze
) -> Job[Finding]:
    """Check a solver on the maze that was set or, if that is a scenario, on all its problems."""
    if isinstance(maze, Scenario):
        return (yield from check_scenario(name, runner, choice, promise, maze))
    outcome = yield from runner.solve(maze, None)
    attempt = Attempt(maze, outcome, (yield from judge_upheld(maze, outcome, promise)))
    return Finding.of(name, promise, [case_result(None, 1, attempt, choice, promise)])


def _check_generator(
    name: str, runner: Runner | None, choice: Choice, promise: Promise, only: Maze | None
) -> Job[Finding]:
    if only:
        raise OptionError("A generator makes its own mazes, so it cannot be tried on one.")
    check = GeneratorCheck(
        runner.choice if runner else lambda _: choice,
        lambda: runner.seconds_used if runner else 0,
        promise,
        check_limits.FOR_GENERATORS,
    )
    if not (failure := (yield from check.examine())):
        finding = Finding.of(name, promise, [CaseResult(None, check.tried)])
        return _cut_short(finding) if check.is_cut_short else finding
    request, judgement, maze = failure
    reason = Text(
        "{reason} ({columns} × {rows} cells, seed {seed})",
        reason=judgement.reason,
        **request._asdict(),
    )
    scene = Scene(Recipe(choice, *request), (choice, GENERATORS.choose("exploration")))
    result = CaseResult(None, check.tried, judgement._replace(reason=reason), maze, scene)
    return Finding.of(name, promise, [result])
