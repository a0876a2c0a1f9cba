"""Runs a teacher's tests: on their own files first, to refuse any test that is broken."""

import re
from collections.abc import Iterable
from functools import reduce
from pathlib import Path
from typing import NamedTuple

from core.algorithms import Promise
from core.pool import when_a_processor_is_free
from core.referee import Judgement, Status
from core.school.checking.assignment import Assignment, Exercise, broken_test
from core.school.checking.cases import Case, Terms
from core.school.checking.copies import TemporaryFolder
from core.school.checking.file_trees import copy_into, files_in
from core.school.programs import Limits, Program, Role, Runner
from core.school.programs.faults import fault
from core.school.programs.forms import Form
from core.school.programs.host.messages import TaskEnding, TestReport
from core.school.programs.program import definitions_in, read_source
from core.school.programs.source_analysis import (
    code_by_name,
    reached_from,
    without_bad_blocks,
    without_demonstrations,
)
from core.text import LocalisedText, Text
from core.work import Job

# A test's time limit is a multiple of its time with the teacher's solution, with a minimum.
_TIMES_THE_SOLUTION, _LEAST_SECONDS = 30, 2


class Rehearsal(NamedTuple):
    """What the tests of one exercise did with the teacher's own solution."""

    functions: frozenset[str]  # to be written for it, classes and variables included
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
    program = prepared(assignment, source, folder.path / f"{assignment.module}.py", folder)
    # A test reports the plain functions that it calls. Any other name is found in its code.
    values = (code_by_name(source).keys() - _plain_functions(source)) & assignment.names_read
    with Runner(program, skips_sleep=True) as runner:
        for exercise in tested:
            used, before = values & exercise.names_read, runner.seconds_used
            for file, test in exercise.tests:
                ending = yield from runner.run_test(file, test, assignment.module, Limits())
                report = TestReport(*ending.report)
                used |= set(report.called)
                if assignment.solution and ending.kind not in ("done", "broken test"):
                    why = judgement_of(ending, program, Limits()).reason
                    problem = Text("Your own solution fails this test.\n{why}\n", why=why)
                    raise broken_test(file, report.test_line, problem)
                if _lacks_a_data_file(report, ending, exercise):
                    why = judgement_of(ending, program, Limits()).reason
                    problem = Text("No answer could pass this test.\n{why}\n", why=why)
                    raise broken_test(file, report.test_line, problem)
                for name in sorted(report.called):
                    _refuse_if_not_asked_for(name, assignment, file)
                refuse_if_broken(file, ending, assignment)
            seconds = round(_TIMES_THE_SOLUTION * (runner.seconds_used - before))
            limits = Limits(max(_LEAST_SECONDS, seconds)) if assignment.solution else Limits()
            own = _to_be_written(exercise, used, earlier, assignment)
            found[exercise] = Rehearsal(frozenset(own), limits)
            earlier |= own
    return found


def _plain_functions(source: str) -> set[str]:
    functions = {name: each for name, each in definitions_in(source).items() if each}
    return {name for name, each in functions.items() if not getattr(each, "decorator_list", None)}


def _to_be_written(
    exercise: Exercise, used: set[str], earlier: set[str], assignment: Assignment
) -> set[str]:
    """Tell an exercise's own work from the names that its tests use, and those of earlier ones."""
    solution, given, work = assignment.solution, assignment.given, assignment.to_write
    used = (used - given) | (reached_from(used, solution, through=given) & work)
    if used - earlier:
        return used - earlier
    # With nothing new, it asks to improve earlier work: what it tests, or a part that it names.
    return used | set(filter(exercise.mentions, reached_from(used, solution, through=work) & work))


def _lacks_a_data_file(report: TestReport, ending: TaskEnding, exercise: Exercise) -> bool:
    """Whether a test misses a file before it has run any code that students are to write."""
    if report.has_read_a_value or len(report.called) > 1:
        return False
    if ending.detail.startswith("FileNotFoundError"):  # in a function that the skeleton gives
        return not any(map(exercise.mentions, report.called))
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


def refuse_if_broken(file: Path, ending: TaskEnding, assignment: Assignment) -> None:
    """Raise `BrokenAssignmentError` if a test's ending is the teacher's mistake."""
    report = TestReport(*ending.report)
    if ending.kind == "undefined":
        _refuse_if_not_asked_for(ending.detail, assignment, file, report.test_line)
    if report.missing_file and not (assignment.solution or report.has_read_a_value):
        _refuse_if_not_asked_for(report.missing_file, assignment, file, report.test_line)
    if ending.kind == "broken test":
        raise broken_test(file, report.test_line, f"{ending.detail}.")
    try:
        if report.cases:
            terms_of(*report.cases[1:])
    except ValueError as error:
        names = {"promises": ", ".join(Promise), "cases": ", ".join(Case)}
        problem = Text("The promises are {promises}, and the cases are {cases}.", **names)
        raise broken_test(file, report.test_line, problem) from error


def terms_of(promise: str, cases: Iterable[str]) -> Terms:
    return Terms(Promise(promise), cases=list(map(Case, cases)))


def prepared(assignment: Assignment, source: str, path: Path, folder: TemporaryFolder) -> Program:
    """Write the part of a source that the tests need, with the supplied files beside it."""
    copy_into(path.parent, files_in(assignment.supplied, []), [])
    code = without_demonstrations(without_bad_blocks(source)[0], assignment.names_read)
    # It is written as UTF-8, whatever its coding line says.
    path.write_text(re.sub(r"(?m)^[ \t]*#.*coding[:=].*", "", code), "utf-8", "replace")
    return Program(Form(Role.SOLVE), str(path), path, source=code, temporary_folder=folder)


def localised(versions: dict[str, str]) -> LocalisedText:
    return LocalisedText(tuple(versions.items()))


def judgement_of(ending: TaskEnding, program: Program, limits: Limits) -> Judgement:
    """Describe a failed test, a line for each thing: the call, what was expected and what came."""
    report, status, line = TestReport(*ending.report), Status.FAILED, None
    lines = [Text("Call: {call}", call=report.call)] * bool(report.call)
    if ending.kind == "undefined":
        status = Status.CRASH
        lines.append(Text("The file does not define {name}.", name=ending.detail))
    elif ending.kind == "failed" and not report.call:
        lines.append(Text("Test: {code}", code=report.test_code))
    elif ending.kind != "failed":
        crash = fault(ending, program, limits)
        status, line = crash.status, crash.line
        lines.append(crash.reason or Text("crashed"))
    if report.message:
        lines.append(Text("{message}", message=localised(report.message)))
    if report.expected is not None:
        lines.append(Text("Expected: {value}", value=_on_its_own_lines(report.expected)))
    if report.came is not None:
        lines.append(Text("Got: {value}", value=_on_its_own_lines(report.came)))
    reason = reduce(lambda a, b: Text("{first}\n{second}", first=a, second=b), lines)
    return Judgement(status, reason, line=line)


def _on_its_own_lines(value: str) -> str:
    return f"\n{value}" if "\n" in value else value
