"""Gives each hand-in exactly one finding, whatever it holds."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from core.algorithms.program_names import file_in
from core.checking.cases import Assignment, Case, cases_for
from core.checking.checks import check_built_in, check_program
from core.checking.copies import (
    HAND_IN_MEGABYTES,
    TemporaryFolder,
    copy_into,
    files_under,
    files_used,
    is_zip,
    unpack,
)
from core.checking.findings import Finding
from core.checking.hand_ins import HandIn
from core.checking.solution_check import check_solution, holds_a_path
from core.errors import FileError, LabyrintheError
from core.files import cannot_read
from core.formats import LoadedMaze, read_file
from core.maze import Maze
from core.programs import Program, Role, SeveralFunctionsError
from core.programs.program import FUNCTIONS
from core.programs.source_analysis import syntax_tree
from core.referee import Fault, Judgement, Promise
from core.shapes import MoveRule
from core.text import Text
from core.work import Job, part

MAX_PROGRAMS, MAX_NESTED_ZIPS = 12, 20  # in one hand-in
_NAMES_SHOWN = 5
_OTHER_CODE = ".c .cc .cpp .cs .go .java .jar .js .kt .m .ml .rb .rs .ts .out .exe".split()  # noqa: SIM905
_NEEDS_A_COMMAND = Text(
    "A program that is not in Python is named by its command, after “run:” or “mms:”."
)


def check(
    hand_in: HandIn,
    promise: Promise | None = None,
    maze: Maze | None = None,
    cases: Collection[Case] = (),
    rule: MoveRule | None = None,
) -> Job[Finding]:
    """Check one hand-in on the chosen cases, or on one `maze`. What cannot run is a finding too."""
    name, spelling = hand_in.name, hand_in.spelling
    assignment = Assignment(promise, maze, cases, rule)
    try:
        if hand_in.contents:
            return (yield from _check_contents(hand_in, assignment))
        if hand_in.is_built_in:
            return (yield from check_built_in(spelling, assignment))
        if hand_in.is_program:
            programs = {each.title: each for each in _programs_named(spelling)}
            return (yield from _check_best(hand_in, programs, assignment))
        if hand_in.path.suffix.lower() in _OTHER_CODE:
            raise FileError(_NEEDS_A_COMMAND)
        return (yield from _check_drawing(name, read_file(spelling), assignment))
    except (LabyrintheError, OSError) as error:
        reason = (cannot_read(name, error) if isinstance(error, OSError) else error).text
        held_to: list[Case] = []
        with suppress(LabyrintheError):
            held_to = cases_for(promise, cases) if promise and not maze else []
        return Finding.unloadable(name, promise, Judgement(Fault.CRASH, reason), held_to)


def _check_drawing(name: str, loaded: LoadedMaze, assignment: Assignment) -> Job[Finding]:
    promise, maze, _, rule = assignment
    if rule and not maze:
        maze = loaded.maze.with_rule(rule)
    return check_solution(name, loaded, promise or Promise.CHEAPEST, maze)


def _programs_named(spelling: str) -> list[Program]:
    try:
        return [Program.named(spelling)]
    except SeveralFunctionsError as error:
        return [Program.named(each) for each in error.spellings.values()]


def _check_contents(hand_in: HandIn, assignment: Assignment) -> Job[Finding]:
    """Check the programs in a copy of a hand-in or, if it has none, its solution files."""
    folder = TemporaryFolder()
    files, remarks = _copied(hand_in, folder.path)
    programs, problems = _programs_among(files, folder)
    if assignment.cases:  # a solver was set, so a generator or a drawn path earns nothing
        programs = {name: each for name, each in programs.items() if each.role is not Role.GENERATE}
    if programs:
        finding = yield from _check_best(hand_in, programs, assignment)
    elif not assignment.cases and (
        solutions := _solutions_among(files, has_only_one=len(hand_in.contents) == len(files))
    ):
        findings = []
        for file, loaded in solutions.items():
            found = yield from _check_drawing(hand_in.name, loaded, assignment)
            findings.append(found._replace(file=file))
        finding = max(findings, key=lambda each: each.score or 0)
    else:
        raise FileError(_why_nothing_runs(files, [*remarks, *problems]))
    return finding._replace(remarks=(*finding.remarks, *remarks))


def _copied(hand_in: HandIn, folder: Path) -> tuple[dict[str, Path], list[Text]]:
    """Copy a hand-in and open its zips. Return its files by name, and what went wrong."""
    contents = list(hand_in.contents)
    first, own_name = contents[0]
    modules = []
    if file_in(own_name):  # a lone file may import a module that lies beside it
        modules = [(each, each.name) for each in files_used(first, hand_in.classmates)[1:]]
    problems = [
        Text("{name} was too large to copy, or could not be read.", name=each)
        for each in copy_into(folder, contents + modules)[:_NAMES_SHOWN]
    ]
    room = HAND_IN_MEGABYTES << 20
    for _ in range(MAX_NESTED_ZIPS):
        if not (archive := next(filter(is_zip, files_under(folder)), None)):
            break
        try:
            room -= unpack(archive, archive.with_name(f"{archive.name[:-4]}-zip"), room)
        except LabyrintheError as error:
            problems.append(error.text)
        archive.unlink()
    for each in files_under(folder):  # as Notepad saves a program
        if each.name.lower().endswith(".py.txt") and not each.with_suffix("").exists():
            each.rename(each.with_suffix(""))
    files = {
        each.relative_to(folder).as_posix().replace("-zip/", ".zip/"): each
        for each in files_under(folder)
    }
    borrowed = {name for _, name in modules}
    names = {name: name.encode(errors="replace").decode() for name in files.keys() - borrowed}
    return {names[name]: each for name, each in files.items() if name in names}, problems


def _programs_among(
    files: dict[str, Path], folder: TemporaryFolder
) -> tuple[dict[str, Program], list[Text]]:
    """The programs by name, likeliest first, and why any other Python file is none."""
    programs, problems = {}, []
    for name, path in files.items():
        try:
            found = _programs_named(str(path)) if path.suffix.lower() in (".py", ".ipynb") else []
        except LabyrintheError as error:
            fields = error.text.fields | {"name": name}
            problems.append(Text(error.text.template, **fields))
            continue
        for each in found:
            title = f"{name}:{each.function}" if len(found) > 1 else name
            programs[title] = replace(each, temporary_folder=folder)
    # A generator that works must not stand in for a solver that does not.
    solvers = {name: each for name, each in programs.items() if each.role is not Role.GENERATE}
    if any(syntax_tree(each.source) for each in solvers.values()):
        programs = solvers
    ranked = sorted(programs.items(), key=lambda each: each[1].function not in FUNCTIONS)
    return dict(ranked), problems


def _check_best(
    hand_in: HandIn, programs: dict[str, Program], assignment: Assignment
) -> Job[Finding]:
    """The best finding among several programs. It stops at the first that has no fault."""
    findings: list[Finding] = []
    tried = list(programs.items())[:MAX_PROGRAMS]
    for number, (file, program) in enumerate(tried):
        job = check_program(program, hand_in.name, *assignment, hand_in.classmates)
        try:
            finding = yield from part(job, number, len(tried))
        except LabyrintheError:
            if not findings and number == len(tried) - 1:
                raise
            continue
        findings.append(finding._replace(file=file))
        if finding.score == 1:
            break
    best = max(findings, key=lambda each: (each.score or 0, bool(each.mazes)))
    if len(programs) == 1:
        return best
    remark = Text(
        "Of its {count} programs, {file} is the one that counts.",
        count=len(programs),
        file=best.file,
    )
    remarks = [remark, *best.remarks]
    if len(programs) > MAX_PROGRAMS and best.score != 1:
        remarks.append(Text("Only the first {count} were tried.", count=MAX_PROGRAMS))
    return best._replace(remarks=tuple(remarks))


def _solutions_among(files: dict[str, Path], *, has_only_one: bool) -> dict[str, LoadedMaze]:
    """The text files with a path drawn in them. A lone file counts even with none drawn."""
    solutions = {}
    for name, path in files.items():
        with suppress(LabyrintheError):
            loaded = read_file(path) if path.suffix.lower() == ".txt" else None
            if loaded and loaded.maze.start is not None and (has_only_one or holds_a_path(loaded)):
                solutions[name] = loaded
    return solutions


def _why_nothing_runs(files: dict[str, Path], problems: list[Text]) -> Text:
    if problems:
        return problems[0]
    if others := [name for name, each in files.items() if each.suffix.lower() in _OTHER_CODE]:
        return Text(
            "{name} is not in Python, so it was not run. {advice}",
            name=others[0],
            advice=_NEEDS_A_COMMAND,
        )
    if not files:
        return Text("It is empty.")
    names = ", ".join(list(files)[:_NAMES_SHOWN]) + ", …" * (len(files) > _NAMES_SHOWN)
    return Text(
        "It holds nothing that can be checked for this exercise, only {names}.", names=names
    )
