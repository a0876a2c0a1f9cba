"""Checks a class's hand-ins, and gives each exactly one finding, whatever it holds."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from core.algorithms.program_names import command_in, names_a_program
from core.errors import FileError, LabyrintheError
from core.files import cannot_read
from core.formats import LoadedMaze, read_file
from core.pool import allowed_processors
from core.referee import Judgement, Promise, Status
from core.school.checking.assignment import Assignment
from core.school.checking.cases import USUAL_TERMS, Case, Terms, cases_for
from core.school.checking.checks import OnResult, check_built_in, check_program
from core.school.checking.copies import TemporaryFolder, beside, defines_a_solver, files_for
from core.school.checking.exercises import check_exercises
from core.school.checking.file_trees import copy_into, files_in, is_python
from core.school.checking.findings import Finding
from core.school.checking.hand_ins import Contents, HandIn
from core.school.checking.running_tests import rehearse
from core.school.checking.solution_check import check_solution, holds_a_path
from core.school.programs import Program, Role
from core.school.programs.source_analysis import imported_names, syntax_tree
from core.text import Text, encodable
from core.work import Job, part, side_by_side

MAX_PROGRAMS = 12  # in one hand-in
_NAMES_SHOWN = 5
_OTHER_CODE = ".c .cc .cpp .cs .go .java .jar .js .kt .m .ml .rb .rs .ts .out .exe".split()  # noqa: SIM905
_NEEDS_A_COMMAND = Text(
    "A program that is not in Python is named by its command, after “run:” or “mms:”."
)


def check_all(
    hand_ins: Sequence[HandIn],
    terms: Terms | Assignment = USUAL_TERMS,
    on_finding: Callable[[int, Finding], object] | None = None,
) -> Job[list[Finding]]:
    """Check hand-ins side by side. `on_finding` gets each one's number and finding as it ends."""
    # Two commands may build or write the same file.
    at_once = 1 if any(command_in(each.spelling) for each in hand_ins) else allowed_processors()
    if isinstance(terms, Assignment) and terms.exercises:
        yield from rehearse(terms)  # so that a broken test is found before anyone is marked
    return (yield from side_by_side([check(each, terms) for each in hand_ins], at_once, on_finding))


def check(
    hand_in: HandIn, terms: Terms | Assignment = USUAL_TERMS, on_result: OnResult = lambda _: None
) -> Job[Finding]:
    """Check one hand-in. One that cannot run gets a finding too, which says why."""
    if isinstance(terms, Assignment) and terms.exercises:
        finding = yield from _check_assignment(hand_in, terms, on_result)
    elif isinstance(terms, Assignment):
        finding = yield from _check(hand_in, Terms(terms.promise, cases=terms.cases), on_result)
    else:
        finding = yield from _check(hand_in, terms, on_result)
    return finding._replace(identifier=hand_in.identifier, moodle_folder=hand_in.moodle_folder)


def _check_assignment(hand_in: HandIn, assignment: Assignment, on_result: OnResult) -> Job[Finding]:
    name, path, folder = hand_in.name, hand_in.path.absolute(), TemporaryFolder()
    contents = hand_in.contents or Contents({path.name: path}, beside(path, hand_in.classmates))
    files, problems = _copied(contents, folder.path)
    supplied = assignment.supplied
    python = {file: each for file, each in files.items() if is_python(file)}
    python = {file: each for file, each in python.items() if each.name not in supplied}
    try:
        if not python:
            raise FileError(_why_nothing_runs(files, problems))
        finding = yield from check_exercises(name, python, folder, assignment, on_result)
    except FileError as error:
        crash = Judgement(Status.CRASH, error.text)
        finding, problems = Finding.unloadable(name, None, crash, assignment.exercises), []
    return finding._replace(remarks=(*finding.remarks, *contents.remarks, *problems))


def _check(hand_in: HandIn, terms: Terms, on_result: OnResult) -> Job[Finding]:
    name, spelling = hand_in.name, hand_in.spelling
    promise, maze, cases, _ = terms
    try:
        if hand_in.contents:
            return (yield from _check_contents(name, hand_in.contents, terms))
        if hand_in.is_built_in:
            return (yield from check_built_in(spelling, terms))
        if names_a_program(spelling):
            program = Program.named(spelling)
            job = check_program(program, name, terms, hand_in.classmates, on_result)
            return (yield from job)._replace(file=program.title)
        if hand_in.path.suffix.lower() in _OTHER_CODE:
            raise FileError(_NEEDS_A_COMMAND)
        # A drawing given by name is taken as the work that was set, unless programs come with it.
        if any(map(is_python, hand_in.classmates)) or cases:
            _refuse_drawing_for_a_solver(terms)
        return (yield from _check_drawing(name, read_file(spelling), terms))
    except (LabyrintheError, OSError) as error:
        reason = (cannot_read(name, error) if isinstance(error, OSError) else error).text
        held_to: list[Case] = []
        with suppress(LabyrintheError):
            if (promise or cases) and not maze:
                held_to = cases_for(promise or Promise.FEWEST, cases)
        finding = Finding.unloadable(name, promise, Judgement(Status.CRASH, reason), held_to)
        return finding._replace(remarks=hand_in.contents.remarks if hand_in.contents else ())


def _refuse_drawing_for_a_solver(terms: Terms) -> None:
    if terms.cases or (terms.promise and not terms.maze):
        raise FileError(
            "It is a drawing of a maze, but a program that solves mazes was set. "
            "To mark drawings, give the maze that was set, or no promise."
        )


def _check_drawing(name: str, loaded: LoadedMaze, terms: Terms) -> Job[Finding]:
    promise, maze, _, rule = terms
    if rule and not maze:
        maze = loaded.maze.with_rule(rule)
    return check_solution(name, loaded, promise or Promise.CHEAPEST, maze)


def _check_contents(name: str, contents: Contents, terms: Terms) -> Job[Finding]:
    """Check the programs in a copy of a hand-in or, if it has none, its solution files."""
    if terms.promise is Promise.SOME and not terms.maze:  # a class was set a solver
        terms = terms._replace(cases=cases_for(Promise.SOME, terms.cases))
    folder = TemporaryFolder()
    files, remarks = _copied(contents, folder.path)
    programs, problems = _programs_among(files, folder)
    if programs:
        finding = yield from _check_best(name, _likeliest_first(programs), terms)
    elif solutions := _solutions_among(files):
        findings = []
        try:
            _refuse_drawing_for_a_solver(terms)
            for file, loaded in solutions.items():
                found = yield from _check_drawing(name, loaded, terms)
                findings.append(found._replace(file=file))
        except FileError as error:  # what is wrong with its program matters more
            raise FileError([*remarks, *problems, error.text][0]) from error
        finding = max(findings, key=lambda each: each.score or 0)
    else:
        raise FileError(_why_nothing_runs(files, [*remarks, *problems]))
    return finding._replace(remarks=(*finding.remarks, *contents.remarks, *remarks))


def _copied(contents: Contents, folder: Path) -> tuple[dict[str, Path], list[Text]]:
    """Copy a hand-in and open its zips. Return its own files by name, and what went wrong."""
    problems: list[Text] = []
    files = {}
    for name in copy_into(folder, files_in(contents.own, problems, opens_zips=True), problems):
        file = folder / name
        if name.lower().endswith(".py.txt") and not file.with_suffix("").exists():
            file = file.rename(file.with_suffix(""))  # Notepad added the .txt
        files[encodable(file.relative_to(folder).as_posix())] = file
    if contents.shared:
        for file in files.values():
            copy_into(folder, files_for(file, contents.shared), [])
    nearest_first = sorted(files, key=lambda name: (name.count("/"), name))
    return {name: files[name] for name in nearest_first}, problems[:_NAMES_SHOWN]


def _programs_among(
    files: dict[str, Path], folder: TemporaryFolder
) -> tuple[dict[str, Program], list[Text]]:
    """Return the programs by name, and why any other Python file is none."""
    programs, problems = {}, []
    for name in filter(is_python, files):
        try:
            programs[name] = replace(Program.named(str(files[name])), temporary_folder=folder)
        except LabyrintheError as error:
            problems.append(Text(error.text.template, **error.text.fields | {"name": name}))
    return programs, problems


def _likeliest_first(programs: dict[str, Program]) -> dict[str, Program]:
    """Put the programs in the order to try, less those that are only part of another."""
    solvers = {name for name, each in programs.items() if defines_a_solver(each.source)}
    generators = {name for name, each in programs.items() if each.role is Role.GENERATE} - solvers

    def imported_by(names: Iterable[str]) -> set[str]:
        modules = {module for name in names for module in imported_names(programs[name].source)}
        return {name for name in programs if Path(name).stem in modules} - solvers

    # A function that `solve` calls does not stand in for it, as it would not in a single file.
    kept = programs.keys() - imported_by(solvers)
    # Nor does a generator that works stand in for a solver that does not.
    rivals = kept - generators - imported_by(generators)
    if rivals & solvers or any(syntax_tree(programs[name].source) for name in rivals):
        kept -= generators
    modules = imported_by(programs)
    ranked = sorted(programs, key=lambda name: (name not in solvers, name in modules))
    return {name: programs[name] for name in ranked if name in kept}


def _check_best(name: str, programs: dict[str, Program], terms: Terms) -> Job[Finding]:
    """Check several programs, up to the first without a fault, and return the best finding."""
    findings: list[Finding] = []
    tried = list(programs.items())[:MAX_PROGRAMS]
    for number, (file, program) in enumerate(tried):
        try:
            finding = yield from part(check_program(program, name, terms), number, len(tried))
        except LabyrintheError:
            if not findings and number == len(tried) - 1:
                raise
            continue
        findings.append(finding._replace(file=file))
        if finding.score == 1:
            break

    def merit(each: Finding) -> tuple[float, bool, bool]:
        return each.score or 0, defines_a_solver(programs[each.file].source), bool(each.mazes)

    best, count = max(findings, key=merit), len(programs)
    if count == 1:
        return best
    which = Text(
        "Of its {count} programs, {file} is the one that counts.", count=count, file=best.file
    )
    remarks = [which, *best.remarks]
    if count > MAX_PROGRAMS and best.score != 1:
        remarks.append(Text("Only the first {count} were tried.", count=MAX_PROGRAMS))
    return best._replace(remarks=tuple(remarks))


def _solutions_among(files: dict[str, Path]) -> dict[str, LoadedMaze]:
    """Read the text files that have a path drawn in them. A lone file counts even without."""
    solutions, is_alone = {}, len(files) == 1
    for name, path in files.items():
        with suppress(LabyrintheError):
            loaded = read_file(path) if path.suffix.lower() == ".txt" else None
            if loaded and loaded.maze.start is not None and (is_alone or holds_a_path(loaded)):
                solutions[name] = loaded
    return solutions


def _why_nothing_runs(files: dict[str, Path], problems: list[Text]) -> Text:
    if problems:
        return problems[0]
    if others := [name for name, each in files.items() if each.suffix.lower() in _OTHER_CODE]:
        fields = {"name": others[0], "advice": _NEEDS_A_COMMAND}
        return Text("{name} is not in Python, so it was not run. {advice}", **fields)
    if not files:
        return Text("It is empty.")
    names = ", ".join(list(files)[:_NAMES_SHOWN]) + ", …" * (len(files) > _NAMES_SHOWN)
    return Text(
        "It holds nothing that can be checked for this exercise, only {names}.", names=names
    )
