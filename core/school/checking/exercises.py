"""Marks a student's file exercise by exercise, with the teacher's tests."""

import ast
import json
import re
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import replace
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple

from core.algorithms import Promise
from core.errors import FileError
from core.maze import Maze
from core.pool import when_a_processor_is_free
from core.referee import Judgement, Status
from core.school.checking.assignment import Assignment, Exercise, broken_test
from core.school.checking.cases import Case, Terms
from core.school.checking.checks import OnResult, check_program
from core.school.checking.copies import TemporaryFolder
from core.school.checking.file_trees import copy_into, files_in
from core.school.checking.findings import CaseResult, Finding
from core.school.programs import DebugLog, Limits, Program, Role, Runner, choice_of
from core.school.programs.faults import fault
from core.school.programs.forms import FUNCTIONS, Form
from core.school.programs.host.messages import StandIns, TaskEnding, TestReport
from core.school.programs.host.source_files import is_notebook
from core.school.programs.program import definitions_in, read_source
from core.school.programs.source_analysis import accepts, without_bad_blocks, without_demonstrations
from core.text import LocalisedText, Text
from core.work import Job, finish, part

# A test's time limit is a multiple of its time with the teacher's solution, with a minimum.
_TIMES_THE_SOLUTION, _LEAST_SECONDS = 30, 2


class Rehearsal(NamedTuple):
    """What the tests of one exercise did with the teacher's own solution."""

    functions: frozenset[str]  # those that no earlier exercise calls: the ones to be written
    limits: Limits


Rehearsals = dict[Exercise, Rehearsal]
_rehearsals: dict[tuple[object, ...], Rehearsals] = {}


def rehearse(assignment: Assignment) -> Job[Rehearsals]:
    """Run the tests on the solution, or else on the skeleton. Raises if a test is broken."""
    tested = [each for each in assignment.exercises if each.tests]
    files = dict.fromkeys(file for each in tested for file, _ in each.tests)
    key = assignment, *(read_source(file, file.name) for file in files)
    if key not in _rehearsals:
        _rehearsals[key] = yield from when_a_processor_is_free(_rehearse(assignment, tested))
    return _rehearsals[key]


def _rehearse(assignment: Assignment, tested: list[Exercise]) -> Job[Rehearsals]:
    folder, found, earlier = TemporaryFolder(), {}, set[str]()
    source = assignment.solution or assignment.skeleton.in_language("")
    program = _prepared(assignment, source, folder.path / f"{assignment.module}.py", folder)
    with Runner(program, skips_sleep=True) as runner:
        for exercise in tested:
            called, before = set[str](), runner.seconds_used
            for file, test in exercise.tests:
                ending = yield from runner.run_test(file, test, assignment.module, Limits())
                report = TestReport(*ending.report)
                called |= set(report.called)
                if assignment.solution and ending.kind not in ("done", "broken test"):
                    why = _judgement(ending, program, Limits()).reason
                    problem = Text("Your own solution fails this test.\n{why}\n", why=why)
                    raise broken_test(file, report.test_line, problem)
                if _lacks_a_data_file(report, ending, exercise):
                    why = _judgement(ending, program, Limits()).reason
                    problem = Text("No answer could pass this test.\n{why}\n", why=why)
                    raise broken_test(file, report.test_line, problem)
                for name in sorted(report.called):
                    _refuse_if_not_asked_for(name, assignment, file)
                _refuse_if_broken(file, ending, assignment)
            seconds = round(_TIMES_THE_SOLUTION * (runner.seconds_used - before))
            limits = Limits(max(_LEAST_SECONDS, seconds)) if assignment.solution else Limits()
            found[exercise] = Rehearsal(frozenset(called - earlier or called), limits)
            earlier |= called
    return found


def _lacks_a_data_file(report: TestReport, ending: TaskEnding, exercise: Exercise) -> bool:
    """Whether a test misses a file before it has run any code that students are to write."""
    if report.has_read_a_value or len(report.called) > 1:
        return False
    if ending.detail.startswith("FileNotFoundError"):  # in a function that the skeleton gives
        asked = exercise.title.in_language("") + exercise.statement.in_language("")
        return not any(name in asked for name in report.called)
    return bool(report.missing_file and not report.called)


def _refuse_if_not_asked_for(
    name: str, assignment: Assignment, file: Path, line: int | None = None
) -> None:
    """Refuse a test that needs a function or a file of which students are not told."""
    if not assignment.mentions(name):
        problem = Text(
            "The test needs {name}, which is named in neither the statement nor the skeleton.",
            name=name,
        )
        lines = enumerate(read_source(file, file.name).split("\n"), 1)
        line = line or next((number for number, text in lines if name in text), None)
        raise broken_test(file, line, problem)


def _refuse_if_broken(file: Path, ending: TaskEnding, assignment: Assignment) -> None:
    report = TestReport(*ending.report)
    if ending.kind == "undefined":
        _refuse_if_not_asked_for(ending.detail, assignment, file, report.test_line)
    if report.missing_file and not (assignment.solution or report.has_read_a_value):
        _refuse_if_not_asked_for(report.missing_file, assignment, file, report.test_line)
    if ending.kind == "broken test":
        raise broken_test(file, report.test_line, f"{ending.detail}.")
    try:
        if report.cases:
            _terms(*report.cases[1:])
    except ValueError as error:
        raise broken_test(file, report.test_line, f"{error}.") from error


def _terms(promise: str, cases: Iterable[str]) -> Terms:
    return Terms(Promise(promise), cases=list(map(Case, cases)))


def assert_passes_cases(
    function: Callable[..., Any], promise: str = "fewest", cases: Iterable[str] = ()
) -> None:
    """In a teacher's test, hold a solver to the referee's cases, as `labyrinthe check` does."""
    program = Program.named(f"{function.__code__.co_filename}:{function.__name__}")
    finding = finish(check_program(program, program.title, _terms(promise, cases)))
    assert not finding.judgement.fault, str(finding.sentence)


def check_exercises(
    name: str,
    files: dict[str, Path],
    folder: TemporaryFolder,
    assignment: Assignment,
    on_result: OnResult,
) -> Job[Finding]:
    """Mark a hand-in whose Python `files` have been copied to `folder`."""
    rehearsals = yield from rehearse(assignment)
    file = max(files, key=lambda each: _work_done_in(files[each], assignment))
    source, results = read_source(files[file], file), []
    text = _with_text_cells(files[file], source)
    program = _prepared(assignment, source, files[file].with_suffix(".py"), folder)
    with Runner(program, skips_sleep=True) as runner:
        if crash := (yield from when_a_processor_is_free(runner.load())):
            raise FileError(crash.reason or Text("crashed"))
        marker = _Marker(assignment, rehearsals, source, text, runner)
        for number, exercise in enumerate(assignment.exercises):
            result = yield from part(marker.mark(exercise), number, len(assignment.exercises))
            results.append(result)
            on_result(result)
    # The referee's cases can be opened on the Code page, as runs of the function that they tried.
    shown = replace(marker.checked or program, source=source)
    finding = Finding.of(name, None, results)
    return finding._replace(program=shown, file=file, remarks=tuple(marker.remarks))


def program_in(file: Path, assignment: Assignment) -> Program:
    """Read a student's file as the solver that was set. Until it is written, one stands in."""
    source = read_source(file, file.name)
    asked = definitions_in(assignment.skeleton.in_language("")).keys()
    definitions = definitions_in(source)
    written = (definitions.keys() & asked) - _untouched(source, assignment)
    for role in (each for each in FUNCTIONS if each in written):
        if not (function := definitions[role]) or accepts(function, 1):
            return Program(Form(role, role.value), str(file), file, source=source)
        if accepts(function, 3):  # a grid, a start and a goal
            return Program.named(f"{file}:{role}")
    stand_in = StandIns("def no_solver(maze): pass", ("no_solver",))
    form = Form(Role.SOLVE, "no_solver")
    return Program(form, str(file), file, source=source, stand_ins=stand_in)


def run_top_level(program: Program, log: DebugLog) -> Job[None]:
    """Run a file whose solver is a stand-in, for what it prints and the errors that it meets."""
    maze = Maze.blank(4, 3).with_ends((1, 1), [(2, 1)])
    with closing(choice_of(program, log).algorithm.steps(maze)) as steps:
        for _ in steps:
            yield 0.0


def _with_text_cells(file: Path, source: str) -> str:
    """Give all that a student wrote: in a notebook, written answers are not among the code."""
    with suppress(KeyError, TypeError):  # only its cells of code are known to be sound
        if is_notebook(file.name):
            cells = json.loads(file.read_bytes())["cells"]
            return "\n".join("".join(each["source"]) for each in cells)
    return source


def _work_done_in(file: Path, assignment: Assignment) -> tuple[int, bool]:
    """Rank one of a hand-in's files: by the functions written in it, then by its name."""
    source = ""
    with suppress(FileError):
        source, _ = without_bad_blocks(read_source(file, file.name))
    wanted = definitions_in(assignment.solution or assignment.skeleton.in_language(""))
    written = {name for name, each in definitions_in(source, file.parent).items() if each}
    count = len((written & wanted.keys()) - _untouched(source, assignment))
    return count, file.stem.lower() == assignment.module.lower()


def _untouched(source: str, assignment: Assignment) -> set[str]:
    """Name the functions that are still as the skeleton gave them."""

    def functions(text: str) -> set[tuple[str, str]]:
        return {(name, ast.dump(each)) for name, each in definitions_in(text).items() if each}

    given = {each for _, text in assignment.skeleton.versions for each in functions(text)}
    return {name for name, _ in functions(source) & given}


def _prepared(assignment: Assignment, source: str, path: Path, folder: TemporaryFolder) -> Program:
    """Write the part of a source that the tests need, with the supplied files beside it."""
    copy_into(path.parent, files_in(assignment.supplied, []), [])
    code = without_demonstrations(without_bad_blocks(source)[0])
    # It is written as UTF-8, whatever its coding line says.
    path.write_text(re.sub(r"(?m)^[ \t]*#.*coding[:=].*", "", code), "utf-8", "replace")
    return Program(Form(Role.SOLVE), str(path), path, source=code, temporary_folder=folder)


class _Marker:
    """Marks the exercises of one file, in one process. Each test loads the file afresh."""

    def __init__(
        self, assignment: Assignment, rehearsals: Rehearsals, source: str, text: str, runner: Runner
    ) -> None:
        self._assignment, self._rehearsals, self._runner = assignment, rehearsals, runner
        self._text, (code, self._syntax_errors) = text, without_bad_blocks(source)
        self._untouched = _untouched(code, assignment)
        self._solution = without_demonstrations(assignment.solution)
        self.remarks: list[Text] = []
        self.checked: Program | None = None  # the last that was tried on the referee's cases

    def mark(self, exercise: Exercise) -> Job[CaseResult]:
        """Pass an exercise that works with the student's other functions, or with right ones."""
        if not exercise.tests:
            answer = self._assignment.written_answer(exercise, self._text)
            return CaseResult(exercise, 0, answer=answer)
        own = self._rehearsals[exercise].functions
        others = {name for each in self._rehearsals.values() for name in each.functions} - own
        given = definitions_in(self._assignment.skeleton.in_language("")).keys() - own
        stand_ins = StandIns(self._solution, (), tuple(given)) if self._solution else StandIns()
        result = yield from self._test(exercise, stand_ins)
        if not result.is_passed and self._solution:
            result = yield from self._test(exercise, stand_ins._replace(replaced=tuple(others)))
        if result.is_passed:
            return result
        missed = re.findall(r"name '(\w+)' is not defined", str(result.judgement.reason))
        if broken := {*own, *missed} & self._syntax_errors.keys():
            error = self._syntax_errors[min(broken)]
            ending = TaskEnding("exception", error.lineno, f"{type(error).__name__}: {error.msg}")
            return CaseResult(exercise, 1, _judgement(ending, self._runner.program, Limits()))
        if own and own <= self._untouched:
            unwritten = Judgement(Status.UNWRITTEN, Text("It is not written yet."))
            return CaseResult(exercise, 1, unwritten)
        return result

    def _test(self, exercise: Exercise, stand_ins: StandIns) -> Job[CaseResult]:
        """Run an exercise's tests, up to the first that fails."""
        runner, limits = self._runner, self._rehearsals[exercise].limits
        remarks: list[dict[str, str]] = []
        program = runner.program = replace(runner.program, stand_ins=stand_ins)
        for count, (file, test) in enumerate(exercise.tests, 1):
            job = runner.run_test(file, test, self._assignment.module, limits)
            ending = yield from when_a_processor_is_free(job)
            report = TestReport(*ending.report)
            _refuse_if_broken(file, ending, self._assignment)
            if ending.kind != "done":
                judgement = _judgement(ending, program, limits)
                return CaseResult(exercise, count, judgement, heaps=report.heaps)
            if report.cases and (failed := (yield from self._failed_case(*report.cases))):
                return failed._replace(case=exercise, mazes=count)
            remarks += report.remarks
        for each in map(_localised, remarks):
            self.remarks.append(Text("Exercise {name}: {remark}", name=exercise.name, remark=each))
        return CaseResult(exercise, len(exercise.tests))

    def _failed_case(self, name: str, promise: str, cases: list[str]) -> Job[CaseResult | None]:
        ours = self._runner.program
        solver = Program.named(f"{ours.path}:{name}")
        solver = replace(solver, stand_ins=ours.stand_ins, temporary_folder=ours.temporary_folder)
        finding = yield from check_program(solver, name, _terms(promise, cases))
        self.checked = finding.program
        return next((each for each in finding.results if not each.is_passed), None)


def _localised(versions: dict[str, str]) -> LocalisedText:
    return LocalisedText(tuple(versions.items()))


def _judgement(ending: TaskEnding, program: Program, limits: Limits) -> Judgement:
    """Describe a failed test, a line for each thing: the call, what was expected and what came."""
    report, status, line = TestReport(*ending.report), Status.FAILED, None
    lines = [Text("Call: {call}", call=report.call)] * bool(report.call)
    if ending.kind != "failed":
        crash = fault(ending, program, limits)
        status, line = crash.status, crash.line
        lines.append(crash.reason or Text("crashed"))
    if report.message:
        lines.append(Text("{message}", message=_localised(report.message)))
    if report.expected is not None:
        lines.append(Text("Expected: {value}", value=_on_its_own_lines(report.expected)))
    if report.came is not None:
        lines.append(Text("Got: {value}", value=_on_its_own_lines(report.came)))
    lines = lines or [Text("The test fails on its line {line}.", line=report.test_line)]
    reason = reduce(lambda a, b: Text("{first}\n{second}", first=a, second=b), lines)
    return Judgement(status, reason, line=line)


def _on_its_own_lines(value: str) -> str:
    return f"\n{value}" if "\n" in value else value
