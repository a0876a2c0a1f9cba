"""An assignment: a skeleton to fill in, and the exercises that are marked. Reading runs nothing."""

import ast
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from core.algorithms import Promise
from core.errors import FileError, LabyrintheError, OptionError
from core.files import errors_named, save_text
from core.school.checking.cases import Case, cases_for
from core.school.checking.file_trees import Tree, copy_into, files_in, tree_of
from core.school.programs.host.source_files import syntax_error_in
from core.school.programs.program import read_source
from core.school.programs.source_analysis import (
    accepts,
    code_by_name,
    imports_read_by,
    reached_from,
)
from core.text import LocalisedText, Text

FULL_MARK = 20

_STATEMENT = re.compile(r"(?i)statement(?:\.(\w\w))?\.md")
_SKELETON = re.compile(r"(\w+)\.skeleton(?:\.(\w\w))?\.py")
_TESTS = re.compile(r"test_\w*\.py")
_TITLE = re.compile(r"^# +(.*)", re.MULTILINE)
# Such as "## 2. Push on a heap (1.5 points)" or "### Exercice n° 2 [1,5 pt] : Ajouter".
_NUMBER = r"[ \xa0._-]*(?:n[°o][ \xa0]*)?(\d[^\W_]*)[.:)]?"
_HEADING = re.compile(rf"(?im)^##(?:#? *exerci[sc]e| *question)?{_NUMBER}(.*)")
_BOLD_HEADING = re.compile(r"(?m)^(#+ *)\*\*(.*)\*\*")
# "Between 2 points" is a title, so the whole word needs a bracket or a dash before it.
_POINTS = re.compile(
    r"(?i)(?:[(\[\u2013—-]\s*(?=[\d.,]+\s*points?\b)|[(\[]?\s*(?=[\d.,]+\s*pts?\b)|\(/)"
    r"(\d+(?:[.,]\d+)?)\s*\w*\s*[)\]]?"
)
_AROUND_A_TITLE = " \xa0\u202f:,\u2013—-"
_EXERCISE_COMMENT = re.compile(
    rf"(?i)(?:#\W*(?:exo?|q)|\W*(?:exerci[sc]e|question)){_NUMBER}[{_AROUND_A_TITLE}]*"
)


class BrokenAssignmentError(LabyrintheError):
    """A mistake in the teacher's own files. Nobody is marked."""


@dataclass(frozen=True)
class Exercise:
    """One exercise. In a table of marks it has a column, as a `Case` does."""

    name: str
    title: LocalisedText
    statement: LocalisedText  # in Markdown
    points: float
    tests: tuple[tuple[Path, str], ...]  # each file and function; none if the teacher marks it
    names_read: frozenset[str] = frozenset()  # by its tests; some of them are the student's

    @property
    def label(self) -> Text:
        return Text("{name}", name=self.name)

    @property
    def heading(self) -> Text:
        return Text("{name}. {title}", name=self.name, title=self.title)

    @property
    def description(self) -> Text:
        return Text("Worth: {points}", points=self.points)

    def mentions(self, name: str) -> bool:
        """Whether this name is in its title or its statement."""
        return _is_in(name, self.title, self.statement)

    def line_in(self, source: str, call: str = "") -> int | None:
        """Find the function of a `call`, or else this exercise's comment or first function."""
        functions, comments = {}, dict[str, int]()
        for number, line in enumerate(source.split("\n"), 1):
            if function := re.match(r"def +(\w+)", line):
                functions[function[1]] = number
            elif comment := _EXERCISE_COMMENT.match(line):
                comments.setdefault(comment[1], number)

        def first_in(text: str) -> int | None:
            return next(filter(None, map(functions.get, re.findall(r"(\w+)\(", text))), None)

        return first_in(call) or comments.get(self.name) or first_in(self.statement.in_language(""))


@dataclass(frozen=True)
class Assignment:
    """What a class is set: a teacher's folder, or the one exercise of a lesson's scene."""

    skeleton: LocalisedText  # Python, which runs only when the student runs it
    # A lesson holds no tests, so its exercise can only ask for the referee's cases.
    promise: Promise | None = None
    cases: tuple[Case, ...] = ()
    # The rest comes from a folder.
    folder: Path | None = None
    module: str = ""  # the name of the student's file, without .py
    title: LocalisedText = LocalisedText()  # noqa: RUF009 (it is immutable)
    introduction: LocalisedText = LocalisedText()  # noqa: RUF009
    exercises: tuple[Exercise, ...] = ()
    solution: str = ""  # the teacher's, if there is one

    def __post_init__(self) -> None:
        if self.promise and not set(self.cases) <= set(cases_for(self.promise, Case)):
            raise OptionError("The case “costs” needs the promise “cheapest”.")

    @property
    def supplied(self) -> Tree:
        """The files and folders that every student is given, beside the skeleton."""
        teachers = f"{self.module}.py", "conftest.py"
        return {
            name: each
            for name, each in (tree_of(self.folder) if self.folder else {}).items()
            if name not in teachers
            and not any(pattern.fullmatch(name) for pattern in (_STATEMENT, _SKELETON, _TESTS))
        }

    def mentions(self, name: str) -> bool:
        """Whether students can read this name in the statement or the skeleton."""
        is_in_an_exercise = any(each.mentions(name) for each in self.exercises)
        return is_in_an_exercise or _is_in(name, self.skeleton, self.introduction)

    @cached_property
    def given(self) -> frozenset[str]:
        """The names whose code is the same in the skeleton and in the solution."""
        return frozenset(self.untouched_in(self.solution))

    @cached_property
    def to_write(self) -> frozenset[str]:
        """The names of the solution that are not given."""
        return frozenset(code_by_name(self.solution)) - self.given

    @cached_property
    def given_alone(self) -> tuple[str, ...]:
        """The given names that need none of a student's work, and so can replace missing ones."""
        reached = {name: reached_from([name], self.solution, self.given) for name in self.given}
        return tuple(name for name in self.given if self.to_write.isdisjoint(reached[name]))

    @cached_property
    def names_read(self) -> frozenset[str]:
        """The names that the tests may read from a student's file."""
        names = {name for each in self.exercises for name in each.names_read}
        return frozenset(filter(self.mentions, names))

    def untouched_in(self, source: str) -> set[str]:
        """Name the functions, classes and variables that are still as the skeleton gave them."""
        given = {each for _, text in self.skeleton.versions for each in code_by_name(text).items()}
        return {name for name, _ in code_by_name(source).items() & given}

    def hand_out(self, folder: Path, language: str) -> Path:
        """Write the skeleton and the supplied files, replacing no file. Return the skeleton."""
        file = folder / f"{self.module}.py"
        if self.folder and folder.resolve() == self.folder.resolve():
            raise FileError("That is the assignment's own folder. Choose another.")
        problems: list[Text] = []
        files = files_in(self.supplied, problems)
        copy_into(folder, (each for each in files if not (folder / each[0]).exists()), problems)
        if problems:
            raise FileError(problems[0])
        if not file.exists():
            save_text(file, self.skeleton.in_language(language))
        return file

    def written_answer(self, exercise: Exercise, source: str) -> str:
        """Give what a student wrote from a line such as `# Exercise 5` to the next function."""
        given = {line.strip() for _, text in self.skeleton.versions for line in text.split("\n")}
        lines, is_inside = [], False
        for line in map(str.strip, source.split("\n")):
            if marker := _EXERCISE_COMMENT.match(line):
                is_inside = marker[1] == exercise.name
            elif line.startswith(("def ", "class ")):
                is_inside = False
            if is_inside and line not in given:
                words = line[marker.end() :] if marker else line
                lines.append(re.sub(r"""^#+|"{3}|'{3}""", "", words).strip())
        return "\n".join(lines).strip()


def _is_in(name: str, *texts: LocalisedText) -> bool:
    word = re.compile(rf"\b{re.escape(name)}\b")
    return any(word.search(words) for text in texts for _, words in text.versions)


def read_assignment(folder: Path) -> Assignment:
    """Read a teacher's folder. Raises `BrokenAssignmentError` for a mistake in it."""
    with errors_named(folder):
        names = sorted(tree_of(folder), key=len)  # so a file with no language comes first

    def sources(kind: re.Pattern[str]) -> dict[re.Match[str], str]:
        matches = filter(None, map(kind.fullmatch, names))
        return {match: read_source(folder / match.string, match.string) for match in matches}

    statements, skeletons = sources(_STATEMENT), sources(_SKELETON)
    test_files = [folder.absolute() / name for name in names if _TESTS.fullmatch(name)]
    test_sources = {file: _python_in(file) for file in test_files}
    tests = [test for file, source in test_sources.items() for test in _tests_in(file, source)]
    if not (statements and skeletons and tests):
        raise BrokenAssignmentError(
            "{name} is no assignment. It needs statement.md, a skeleton such as "
            "answers.skeleton.py, and tests in a file such as test_answers.py.",
            name=folder,
        )
    module = next(iter(skeletons))[1]
    parts = {match[1] or "": _parts_of(text) for match, text in statements.items()}
    first = next(iter(parts.values()))
    listed = first[1::4]  # the names of the exercises
    if len(set(listed)) < len(listed) or any(each[1::4] != listed for each in parts.values()):
        raise BrokenAssignmentError("Each statement must list the same exercises, each once.")
    for file, function, line in tests:
        if function.split("_")[1] not in listed:
            problem = Text(
                "{test} belongs to no exercise. test_2 goes with the heading “## 2. …”.",
                test=function,
            )
            raise broken_test(file, line, problem)

    def part(index: int) -> LocalisedText:
        return LocalisedText(tuple((key, each[index].strip()) for key, each in parts.items()))

    exercises = []
    for at in range(1, len(first), 4):
        own = tuple((file, name) for file, name, _ in tests if name.split("_")[1] == first[at])
        points = float(first[at + 2].replace(",", "."))
        read = (imports_read_by(name, test_sources[file]) for file, name in own)
        names_read = frozenset[str]().union(*read)
        exercises.append(Exercise(first[at], part(at + 1), part(at + 3), points, own, names_read))
    introductions, solution = part(0).versions, folder / f"{module}.py"
    titles = ((key, [*_TITLE.findall(text), folder.name][0]) for key, text in introductions)
    bodies = ((key, _TITLE.sub("", text, 1).strip()) for key, text in introductions)
    return Assignment(
        LocalisedText(tuple((match[2] or "", text) for match, text in skeletons.items())),
        folder=folder.absolute(),
        module=module,
        title=LocalisedText(tuple(titles)),
        introduction=LocalisedText(tuple(bodies)),
        exercises=tuple(exercises),
        solution=_python_in(solution) if solution.exists() else "",
    )


def _parts_of(statement: str) -> list[str]:
    """Give a statement's introduction, then the name, title, points and text of each exercise."""
    introduction, *rest = _HEADING.split(_BOLD_HEADING.sub(r"\1\2", statement))
    parts = [introduction]
    for name, heading, text in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        title = _POINTS.sub("", heading).strip(_AROUND_A_TITLE)
        parts += name, title, (_POINTS.findall(heading) or ["1"])[-1], text
    return parts


def broken_test(file: Path, line: int | None, problem: Text | str) -> BrokenAssignmentError:
    fields = {"name": file.name, "line": line or 1, "problem": problem}
    return BrokenAssignmentError("{name}, line {line}: {problem} Nobody was marked.", **fields)


def _python_in(file: Path) -> str:
    """Read one of the teacher's files, which must compile."""
    source = read_source(file, file.name)
    if error := syntax_error_in(source):
        raise broken_test(file, error.lineno, f"SyntaxError: {error.msg}.")
    return source


def _tests_in(file: Path, source: str) -> list[tuple[Path, str, int]]:
    """List a file's tests, each with its line."""
    tests: list[tuple[Path, str, int]] = []
    for each in ast.parse(source).body:
        name = getattr(each, "name", "")
        is_plain = isinstance(each, ast.FunctionDef) and accepts(each, 0) and name[4:5] == "_"
        if name.startswith(("test", "Test")):
            if not is_plain:
                problem = Text("A test is a function with no parameter, such as test_2().")
                raise broken_test(file, each.lineno, problem)
            if any(name == earlier for _, earlier, _ in tests):  # Python would keep only the last
                raise broken_test(file, each.lineno, Text("Two tests are named {test}.", test=name))
            tests.append((file, name, each.lineno))
    return tests
