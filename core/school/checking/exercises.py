"""Marks a student's file exercise by exercise, with the teacher's tests."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from core.errors import FileError
from core.maze import Maze
from core.pool import when_a_processor_is_free
from core.referee import Judgement, Status
from core.school.checking.assignment import Assignment, Exercise
from core.school.checking.checks import OnResult, check_program
from core.school.checking.copies import TemporaryFolder
from core.school.checking.findings import CaseResult, Finding
from core.school.checking.running_tests import (
    Rehearsals,
    judgement_of,
    localised,
    prepared,
    refuse_if_broken,
    rehearse,
    terms_of,
)
from core.school.programs import DebugLog, Limits, Program, Role, Runner, choice_of
from core.school.programs.forms import FUNCTIONS, Form
from core.school.programs.host.messages import StandIns, TaskEnding, TestReport
from core.school.programs.host.source_files import is_notebook
from core.school.programs.program import definitions_in, read_source
from core.school.programs.source_analysis import accepts, without_bad_blocks, without_demonstrations
from core.text import Text
from core.work import Job, finish, part

_UNDEFINED = r"(?:name '|does not define )(\w+)"


def assert_passes_cases(
    function: Callable[..., Any], promise: str = "fewest", cases: Iterable[str] = ()
) -> None:
    """In a teacher's test, hold a solver to the referee's cases, as `labyrinthe check` does."""
    program = Program.named(f"{function.__code__.co_filename}:{function.__name__}")
    finding = finish(check_program(program, program.title, terms_of(promise, cases)))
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
    program = prepared(assignment, source, files[file].with_suffix(".py"), folder)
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
    if (forgiven := marker.first_failure) and forgiven.case and not finding.judgement.fault:
        remark = Text(
            "A mistake in another exercise escaped its tests, and shows in exercise {name}.\n{why}",
            name=forgiven.case.name,
            why=forgiven.judgement.reason,
        )
        marker.remarks.append(remark)
    return finding._replace(program=shown, file=file, remarks=tuple(marker.remarks))


def program_in(file: Path, assignment: Assignment) -> Program:
    """Read a student's file as the solver that was set. Until it is written, one stands in."""
    source = read_source(file, file.name)
    asked = definitions_in(assignment.skeleton.in_language("")).keys()
    definitions = definitions_in(source)
    written = (definitions.keys() & asked) - assignment.untouched_in(source)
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
    count = len((written & wanted.keys()) - assignment.untouched_in(source))
    return count, file.stem.lower() == assignment.module.lower()


class _Marker:
    """Marks the exercises of one file, in one process. Each test loads the file afresh."""

    def __init__(
        self, assignment: Assignment, rehearsals: Rehearsals, source: str, text: str, runner: Runner
    ) -> None:
        self._assignment, self._rehearsals, self._runner = assignment, rehearsals, runner
        self._text, (code, self._syntax_errors) = text, without_bad_blocks(source)
        self._untouched = assignment.untouched_in(code)
        self._solution = without_demonstrations(assignment.solution, assignment.names_read)
        self.first_failure: CaseResult | None = None  # with the student's own functions
        self.remarks: list[Text] = []
        self.checked: Program | None = None  # the last that was tried on the referee's cases

    def mark(self, exercise: Exercise) -> Job[CaseResult]:
        """Pass an exercise that works with the student's other functions, or with right ones."""
        if not exercise.tests:
            answer = self._assignment.written_answer(exercise, self._text)
            return CaseResult(exercise, 0, answer=answer)
        own = self._rehearsals[exercise].functions
        others = {name for each in self._rehearsals.values() for name in each.functions} - own
        stand_ins = StandIns(self._solution, if_missing=self._assignment.given_alone)
        result = yield from self._test(exercise, stand_ins)
        if not result.is_passed and self._solution and own and others:
            self.first_failure = self.first_failure or result
            result = yield from self._test(exercise, stand_ins._replace(replaced=tuple(others)))
        if result.is_passed:
            return result
        missed = re.findall(_UNDEFINED, str(result.judgement.reason))
        if broken := {*own, *missed} & self._syntax_errors.keys():
            error = self._syntax_errors[min(broken)]
            ending = TaskEnding("exception", error.lineno, f"{type(error).__name__}: {error.msg}")
            return CaseResult(exercise, 1, judgement_of(ending, self._runner.program, Limits()))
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
            refuse_if_broken(file, ending, self._assignment)
            if ending.kind != "done":
                judgement = judgement_of(ending, program, limits)
                return CaseResult(exercise, count, judgement, heaps=report.heaps)
            if report.cases and (failed := (yield from self._failed_case(*report.cases))):
                return failed._replace(case=exercise, mazes=count)
            remarks += report.remarks
        for each in map(localised, remarks):
            self.remarks.append(Text("Exercise {name}: {remark}", name=exercise.name, remark=each))
        return CaseResult(exercise, len(exercise.tests))

    def _failed_case(self, name: str, promise: str, cases: list[str]) -> Job[CaseResult | None]:
        ours = self._runner.program
        solver = Program.named(f"{ours.path}:{name}")
        solver = replace(solver, stand_ins=ours.stand_ins, temporary_folder=ours.temporary_folder)
        finding = yield from check_program(solver, name, terms_of(promise, cases))
        self.checked = finding.program
        return next((each for each in finding.results if not each.is_passed), None)
