"""Checks anything that can be named: a program, one of our algorithms, or a solution file."""

from collections.abc import Callable, Sequence

from core.algorithms import Choice, Guarantee
from core.catalogue import GENERATORS, SOLVERS
from core.checking import check_limits
from core.checking.allowed_mazes import AllowedMazes
from core.checking.check_limits import CheckLimits
from core.checking.findings import Finding
from core.checking.generator_check import GeneratorCheck
from core.checking.hand_ins import HandIn
from core.checking.solution_check import check_solution
from core.checking.solver_adapters import BuiltIn, SolverAdapter
from core.checking.solver_check import SolverCheck, SolverResult, beside_a_right_one
from core.counting import by_cells
from core.errors import LabyrintheError, OptionError
from core.formats import read_file
from core.maze import Maze
from core.programs import Limits, Program, Role, Runner, choice_of
from core.referee import Promise
from core.runs import Recipe, check_needs
from core.scene import Scene
from core.shapes import MoveRule, Need
from core.text import Text
from core.work import Job, part

PROMISE_OF_ROLE = {
    Role.SOLVE: Promise.FEWEST,
    Role.RESOUD: Promise.FEWEST,
    Role.RUN: Promise.FEWEST,
    Role.WALK: Promise.PERFECT,
    Role.MMS: Promise.PERFECT,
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
_NEEDS_A_COMMAND = Text(
    "A program that is not in Python is named by its command, after “run:” or “mms:”."
)


def check(
    entry: HandIn,
    promise: Promise | None = None,
    maze: Maze | None = None,
    rule: MoveRule | None = None,
) -> Job[Finding]:
    """Look for a fault. What cannot be loaded is a finding too.

    With a `maze`, only that one is tried. Otherwise `rule` gives the moves on the mazes tried.
    """
    try:
        if entry.is_built_in:
            return (yield from _check_built_in(entry, promise, maze, rule))
        if entry.is_program:
            return (
                yield from check_program(
                    Program.named(entry.spelling), entry.name, promise, maze, rule
                )
            )
        promise = promise or Promise.CHEAPEST
        reading = read_file(entry.spelling)
        if rule and not maze:
            maze = reading.maze.with_rule(rule)
        return (yield from check_solution(entry.name, reading, promise, maze))
    except LabyrintheError as error:
        reason = _NEEDS_A_COMMAND if entry.is_other_code else error.text
        return Finding.unloadable(entry.name, promise, reason)


def check_all(
    entries: Sequence[HandIn],
    promise: Promise | None = None,
    maze: Maze | None = None,
    rule: MoveRule | None = None,
) -> Job[list[Finding]]:
    findings = []
    for number, entry in enumerate(entries):
        yield number / len(entries)
        findings.append((yield from part(check(entry, promise, maze, rule), number, len(entries))))
    return findings


def defeat(choice: Choice) -> Job[Finding]:
    """The smallest maze that can be found on which one of our solvers does worse than the best."""
    for promise in _BEYOND[choice.guarantee]:
        checking = _check_solver(
            str(choice), BuiltIn(choice), choice, AllowedMazes(promise), check_limits.THOROUGH
        )
        if (finding := (yield from checking)).judgement.fault:
            break
    return finding


def _check_built_in(
    entry: HandIn, promise: Promise | None, maze: Maze | None, rule: MoveRule | None
) -> Job[Finding]:
    if entry.algorithm_name in GENERATORS.names:
        choice = GENERATORS.choose(entry.spelling)
        if promise not in GENERATORS_PROMISES:
            promise = PROMISE_OF_GUARANTEE[choice.guarantee]
        return _check_generator(entry.name, lambda _: choice, choice, promise, maze)
    choice = SOLVERS.choose(entry.spelling)
    rule = maze.rule if maze else rule or MoveRule.FOUR
    terms = AllowedMazes(
        promise or PROMISE_OF_GUARANTEE[choice.guarantee_under(rule)],
        rule=rule,
        has_even_costs=Need.EVEN_COSTS in choice.algorithm.all_needs,
    )
    return _check_solver(entry.name, BuiltIn(choice), choice, terms, check_limits.USUAL, maze)


def check_program(
    program: Program,
    name: str,
    promise: Promise | None = None,
    maze: Maze | None = None,
    rule: MoveRule | None = None,
) -> Job[Finding]:
    is_generator = program.role is Role.GENERATE
    is_for_mouse = program.role is Role.MMS
    rule = MoveRule.FOUR if is_for_mouse else maze.rule if maze else rule or MoveRule.FOUR
    # With diagonals, the shortest path is the one of least length, and not of fewest moves.
    by_length = (
        not promise
        and rule is not MoveRule.FOUR
        and PROMISE_OF_ROLE[program.role] is Promise.FEWEST
    )
    if by_length:
        promise = Promise.CHEAPEST
    if promise is None or (is_generator and promise not in GENERATORS_PROMISES):
        promise = PROMISE_OF_ROLE[program.role]
    choice = choice_of(program)
    if maze:
        check_needs(choice, maze.offers)
    with Runner(program) as runner:
        if fault := (yield from runner.load()):
            return Finding.unloadable(name, promise, fault.reason, fault.line)
        if is_generator:
            return (yield from _check_generator(name, runner.choice, choice, promise, maze))
        terms = AllowedMazes(promise, is_for_mouse, rule, has_even_costs=by_length)
        by_role = {Role.RUN: check_limits.FOR_COMMANDS, Role.MMS: check_limits.FOR_MICE}
        how_hard = by_role.get(program.role, check_limits.USUAL)
        return (yield from _check_solver(name, runner, choice, terms, how_hard, maze))


def _check_solver(
    name: str,
    contestant: SolverAdapter,
    choice: Choice,
    terms: AllowedMazes,
    how_hard: CheckLimits,
    only: Maze | None = None,
) -> Job[Finding]:
    examiner = SolverCheck(contestant, terms, how_hard)
    result: SolverResult | None
    if only:
        result = yield from examiner.try_maze(
            by_cells(only.with_rule(terms.rule)) if terms.is_for_mouse else only
        )
    elif not (result := (yield from examiner.examine())):
        return Finding(name, terms.promise, examiner.tried)
    maze, judgement = result
    scene = beside_a_right_one(maze, choice, terms.promise)
    failed_on = maze if judgement.fault else None
    return Finding(name, terms.promise, examiner.tried or 1, judgement, failed_on, scene)


def _check_generator(
    name: str,
    choice_with: Callable[[Limits | None], Choice],
    choice: Choice,
    promise: Promise,
    only: Maze | None,
) -> Job[Finding]:
    if only:
        raise OptionError(Text("A generator makes its own mazes, so it cannot be tried on one."))
    examiner = GeneratorCheck(choice_with, promise, check_limits.FOR_GENERATORS)
    if not (failure := (yield from examiner.examine())):
        return Finding(name, promise, examiner.tried)
    order, judgement, maze = failure
    reason = Text(
        "{reason} ({columns} × {rows} cells, seed {seed})",
        reason=judgement.reason,
        **order._asdict(),
    )
    scene = Scene(Recipe(choice, *order), (choice, GENERATORS.choose("exploration")))
    return Finding(name, promise, examiner.tried, judgement._replace(reason=reason), maze, scene)
