"""Reading a lesson. All of it is checked at once, and none of it is run."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from enum import StrEnum
from math import isfinite
from pathlib import Path
from typing import Any, TypeVar

import webencodings

from core.algorithms.program_names import command_in, names_a_program
from core.errors import FormatError, LabyrintheError, SizeError
from core.files import cannot_read
from core.formats import read_text
from core.generators.finishing import Finish
from core.maze import Maze
from core.referee import Promise
from core.replay.playhead import BEGINNING, END, Moment
from core.runs import Recipe
from core.scene import LENSES, Camera, Look
from core.school.checking import Assignment
from core.school.checking.cases import Case, cases_for
from core.school.lessons.lesson import (
    LAST_LINE,
    MAX_MEGABYTES,
    NAME,
    VERSION,
    HeapExample,
    Lesson,
    LessonScene,
    Original,
    SceneTask,
    check_file_size,
    check_scene_count,
    placeholder_generator,
)
from core.school.practice.heap_steps import CAPACITY, LARGEST_VALUE
from core.shapes import Square
from core.shapes.outline import Outline
from core.text import LocalisedText, Text

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)

_FIRST_LINE = re.compile(r"\s*labyrinthe[ \t]+lesson[ \t]+(\d{1,9})[ \t]*(?=\n|$)", re.IGNORECASE)
_KINDS = {
    str: Text("text in quotes"),
    int: Text("a whole number"),
    float: Text("a number"),
    bool: Text("true or false"),
    list: Text("a list"),
    dict: Text("a table"),
}


class TomlTable:
    """Gives out a table's entries with their types checked. Any left at the end is an error."""

    def __init__(self, entries: dict[str, Any]) -> None:
        self._entries = entries

    def __enter__(self) -> "TomlTable":
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if self._entries and not failure:
            key = next(iter(self._entries))
            raise FormatError("“{key}” has no meaning here.", key=key[:40])

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    def holds(self, key: str, kind: type) -> bool:
        return isinstance(self._entries.get(key), kind)

    def take(self, key: str, kind: type[T], default: T | None = None) -> T:
        """Remove and return an entry. Without a default, it must be there."""
        if (value := self._entries.pop(key, default)) is None:
            raise FormatError("“{key}” is missing.", key=key)
        return _checked(key, value, kind)

    def take_list(self, key: str, kind: type[T]) -> list[T]:
        return [_checked(key, each, kind) for each in self.take(key, list, [])]

    def take_like(self, defaults: Mapping[str, Any]) -> dict[str, Any]:
        """Take each of these keys, whose value must have the type of its default."""
        return {key: self.take(key, type(value), value) for key, value in defaults.items()}

    def take_all(self, kind: type[T]) -> dict[str, T]:
        return {key: self.take(key, kind) for key in list(self._entries)}

    def take_table(self, key: str) -> "TomlTable":
        return TomlTable(self.take(key, dict, {}))


def _checked(key: str, value: Any, kind: type[T]) -> T:
    if type(value) is int and abs(value) >= 2**63:
        raise FormatError("“{key}” is too large.", key=key)
    if kind is float and type(value) is int:
        value = float(value)
    if type(value) is not kind or (isinstance(value, float) and not isfinite(value)):
        raise FormatError("“{key}” must hold {kind}.", key=key[:40], kind=_KINDS[kind])
    return value


@contextmanager
def within(name: Text | str) -> Iterator[None]:
    """Prefix any error with the name of where it was met."""
    try:
        yield
    except LabyrintheError as error:
        # A plain error, so that the user is not asked how to read one of a lesson's mazes.
        kind = SizeError if isinstance(error, SizeError) else FormatError
        raise kind(Text("{name}: {problem}", name=name, problem=error.text)) from error


def read_lesson_file(path: Path) -> Lesson:
    try:
        with path.open("rb") as stream:
            content = stream.read(MAX_MEGABYTES * 10**6 + 1)
        return read_lesson(content, str(path), path.absolute().parent)
    except OSError as error:
        raise cannot_read(path, error) from error


def read_lesson(content: bytes, name: str = "lesson", folder: Path | None = None) -> Lesson:
    """Read and check a lesson. A relative path to a program starts from `folder`."""
    with within(name), _parse(toml := _toml_in(content)) as table:
        tables = table.take_list("scene", dict)
        check_scene_count(len(tables))
        drawings = table.take_table("mazes").take_all(str)
        check_scene_count(len(drawings))
        mazes = {key: read_text(drawing, key).maze for key, drawing in drawings.items()}
        scenes = []
        for number, entries in enumerate(tables, 1):
            with within(Text("Scene {number}", number=number)), TomlTable(entries) as keys:
                scenes.append(_lesson_scene(keys, mazes, folder))
        title = _localised(table, "title")
        return Lesson(title, tuple(scenes), Original(toml, title, tuple(scenes), mazes))


def _toml_in(content: bytes) -> str:
    """Check a file's first and last lines, and return what is between them."""
    check_file_size(len(content))
    try:
        text = re.sub(r"\r+\n?", "\n", webencodings.decode(content, "utf-8", "strict")[0])
    except UnicodeDecodeError:
        raise FormatError("This lesson is damaged, or is not saved as UTF-8.") from None
    if not (first := _FIRST_LINE.match(text)) or not int(first[1]):
        raise FormatError("A lesson must begin with the line “{line}”.", line=f"{NAME} 1")
    if int(first[1]) > VERSION:
        raise FormatError(
            "This lesson is in version {found} of the format, and this Labyrinthe reads "
            "version {known}. A later Labyrinthe will open it.",
            found=int(first[1]),
            known=VERSION,
        )
    body, _, last = text[first.end() :].rstrip().rpartition("\n")
    if last.strip().lower() != LAST_LINE:
        raise FormatError(
            "This lesson is cut short: its last line must be “{line}”.", line=LAST_LINE
        )
    body = re.sub(r'= """[ \t]+\n', '= """\n', body)  # or these spaces would be a note's first line
    # With as many lines before it as in the file, for the messages to name the right one.
    return "\n" * first[0].count("\n") + body + "\n"


def _parse(toml: str) -> TomlTable:
    try:
        return TomlTable(tomllib.loads(toml))
    except (ValueError, RecursionError) as error:
        raise FormatError("This lesson is damaged: {cause}.", cause=str(error)[:200]) from None


def _lesson_scene(table: TomlTable, mazes: dict[str, Maze], folder: Path | None) -> LessonScene:
    source = _source(table, mazes)
    task = _named(SceneTask, "activity", table.take("activity", str, SceneTask.NONE.value))
    with table.take_table("look") as look:
        lesson_scene = LessonScene(
            source,
            tuple(_absolute(each, folder) for each in table.take_list("algorithms", str)),
            Look(**look.take_like(asdict(Look()))),
            _moment(table) if "moment" in table else END,
            _camera(table) if "camera" in table else None,
            _localised(table, "title"),
            _localised(table, "note"),
            task,
            _exercise(table) if task is SceneTask.EXERCISE else None,
        )
    if lesson_scene.look.lens not in ("", *LENSES):
        raise _unknown("lens", lesson_scene.look.lens, LENSES)
    if not isinstance(source, HeapExample):
        lesson_scene.scene()  # so that an unknown algorithm is refused now, not before the class
    return lesson_scene


def _absolute(spelling: str, folder: Path | None) -> str:
    is_file = names_a_program(spelling) and not command_in(spelling)
    return str(folder / spelling.strip()) if folder and is_file else spelling


def _source(table: TomlTable, mazes: dict[str, Maze]) -> Maze | Recipe | HeapExample:
    if sum(key in table for key in ("maze", "recipe", "heap")) != 1:
        raise FormatError("A scene needs one of “maze”, “recipe” and “heap”, and no more.")
    if "heap" in table:
        with table.take_table("heap") as heap:
            return _heap_example(heap)
    if "recipe" in table:
        with table.take_table("recipe") as recipe:
            return _recipe(recipe)
    if (name := table.take("maze", str)) not in mazes:
        raise FormatError("There is no maze named “{name}”.", name=name[:40])
    return mazes[name]


def _recipe(table: TomlTable) -> Recipe:
    columns, rows, seed = (table.take(key, int) for key in ("columns", "rows", "seed"))
    finish = Finish(**table.take_like(asdict(Finish())))
    shape = table.take("shape", str, Square.name)
    outline = Outline.from_data(table.take("outline", dict)) if "outline" in table else None
    return Recipe(placeholder_generator(), columns, rows, seed, finish, shape, outline)


def _heap_example(table: TomlTable) -> HeapExample:
    values, push = table.take_list("values", int), table.take("push", int, HeapExample().push)
    if (then := table.take("then", str, "")) not in ("", "push", "pop"):
        raise _unknown("then", then, ("push", "pop"))
    if len(values) > CAPACITY or not all(0 <= each <= LARGEST_VALUE for each in (*values, push)):
        raise FormatError(
            "A heap is limited to {count} numbers, from 0 to {limit}.",
            count=CAPACITY,
            limit=LARGEST_VALUE,
        )
    for slot, value in enumerate(values[1:], 1):
        if value > (parent := values[(slot - 1) // 2]):
            raise FormatError(
                "This is not a heap: {value} is greater than its parent, {parent}.",
                value=value,
                parent=parent,
            )
    return HeapExample(tuple(values), push, then)


def _moment(table: TomlTable) -> Moment:
    with table.take_table("moment") as entries:
        moment = Moment(**entries.take_like(BEGINNING._asdict()))
    if min(moment.work, moment.nth) < 0:
        raise FormatError("“{key}” cannot be negative.", key="moment")
    return moment


def _camera(table: TomlTable) -> Camera:
    with table.take_table("camera") as entries:
        camera = Camera(*(entries.take(key, float) for key in Camera._fields))
    if not 1e-6 < camera.zoom < 1e6 or max(abs(camera.x), abs(camera.y)) > 1e6:
        raise FormatError("The camera is out of range.")
    return camera


def _localised(table: TomlTable, key: str) -> LocalisedText:
    if not table.holds(key, dict):
        return LocalisedText.of(table.take(key, str, ""))
    versions = table.take_table(key).take_all(str)
    for language in versions:
        if not re.fullmatch("[a-z]{2}", language):
            raise FormatError("“{key}” is not a language, such as en or fr.", key=language[:40])
    return LocalisedText(tuple(versions.items())) if versions else LocalisedText()


def _exercise(table: TomlTable) -> Assignment:
    promise = _named(Promise, "promise", table.take("promise", str))
    cases = {_named(Case, "cases", each) for each in table.take_list("cases", str)}
    in_order = [each for each in Case if each in cases] or cases_for(promise)
    return Assignment(_localised(table, "skeleton"), promise, tuple(in_order))


def _named(kind: type[E], key: str, name: str) -> E:
    try:
        return kind(name.strip().lower())
    except ValueError:
        raise _unknown(key, name, kind) from None


def _unknown(key: str, name: str, valid: Iterable[str]) -> FormatError:
    return FormatError(
        "“{key}” cannot be “{name}”. Valid names: {valid}.",
        key=key,
        name=name[:40],
        valid=", ".join(valid),
    )
