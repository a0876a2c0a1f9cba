"""Writing a lesson: its first line, TOML with the scenes and then the mazes, and its last line."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from itertools import chain, count
from pathlib import Path

from core.algorithms.program_names import command_in
from core.counting import by_tiles
from core.formats import write_maze
from core.generators.finishing import Finish
from core.maze import Maze
from core.replay.playhead import END
from core.runs import Recipe
from core.scene import Look
from core.school.lessons.lesson import HeapExample, Lesson, LessonScene, NamedMaze, SceneTask
from core.school.lessons.limits import LAST_LINE, NAME, VERSION, check_file_size, check_scene_count
from core.school.lessons.localised_text import ANY_LANGUAGE, LocalisedText
from core.shapes import Square


def write_lesson(lesson: Lesson, folder: Path | None = None) -> str:
    """The text of the lesson's file. A program within `folder` is named by a relative path."""
    mazes = _MazesSection(lesson.mazes)
    version = VERSION if any(lesson_scene.exercise for lesson_scene in lesson.scenes) else 1
    lines = [f"{NAME} {version}", "", *_localised("title", lesson.title)]
    for lesson_scene in lesson.scenes:
        lines += (
            "",
            "[[scene]]",
            *_localised("title", lesson_scene.title),
            *_localised("note", lesson_scene.note),
        )
        lines += [
            f"{key} = {_value(value)}" for key, value in _settings(lesson_scene, mazes, folder)
        ]
        lines += (
            _localised("skeleton", lesson_scene.exercise.skeleton) if lesson_scene.exercise else ()
        )
    text = "\n".join([*lines, *mazes.lines(), "", LAST_LINE, ""])
    check_file_size(len(text.encode()))
    return text


class _MazesSection:
    """The `[mazes]` to write: each once, with its author's name and text if it has them."""

    def __init__(self, known: Sequence[NamedMaze]) -> None:
        self._known = list(known)
        self._wanted = {each.name for each in known if each.is_spare}

    def name_of(self, maze: Maze) -> str:
        same = (each for each in self._known if each.maze is maze)
        equal = (each for each in self._known if by_tiles(each.maze) == by_tiles(maze))
        if not (found := next(chain(same, equal), None)):
            taken = {each.name for each in self._known}
            name = next(name for number in count(1) if (name := f"maze-{number}") not in taken)
            self._known.append(found := NamedMaze(name, write_maze(by_tiles(maze)), maze, False))
        self._wanted.add(found.name)
        return found.name

    def lines(self) -> Iterator[str]:
        check_scene_count(len(self._wanted))
        if self._wanted:
            yield from ("", "[mazes]")
        for name, text, *_ in self._known:
            if name in self._wanted:
                key = name if re.fullmatch(r"[\w-]+", name, re.ASCII) else _one_line(name)
                needs_escapes = re.search(r"'''|[\0-\x08\x0b-\x1f\x7f]", text)
                yield f"{key} = " + (_value(text) if needs_escapes else f"'''\n{text}'''")


def _relative(spelling: str, folder: Path | None) -> str:
    if folder and not command_in(spelling) and Path(spelling).is_relative_to(folder):
        return Path(spelling).relative_to(folder).as_posix()
    return spelling


def _settings(
    lesson_scene: LessonScene, mazes: _MazesSection, folder: Path | None
) -> Iterator[tuple[str, object]]:
    """A scene's keys and values, except those at their default."""
    source = lesson_scene.source
    if isinstance(source, HeapExample):
        yield "heap", {key: value for key, value in source._asdict().items() if value != ""}
    elif isinstance(source, Maze):
        yield "maze", mazes.name_of(source)
    else:
        yield "recipe", _recipe_table(source)
    if lesson_scene.algorithms:
        yield "algorithms", [_relative(each, folder) for each in lesson_scene.algorithms]
    if lesson_scene.moment != END:
        yield (
            "moment",
            {key: value for key, value in lesson_scene.moment._asdict().items() if value},
        )
    if lesson_scene.camera:
        yield "camera", lesson_scene.camera._asdict()
    if look := _not_at_default(lesson_scene.look):
        yield "look", look
    if lesson_scene.task is not SceneTask.NONE:
        yield "activity", lesson_scene.task.value
    if lesson_scene.exercise:
        yield "promise", lesson_scene.exercise.promise
        yield "cases", lesson_scene.exercise.cases


def _recipe_table(recipe: Recipe) -> dict[str, object]:
    size = {"columns": recipe.columns, "rows": recipe.rows}
    shape = {} if recipe.shape == Square.name else {"shape": recipe.shape}
    outline = {"outline": recipe.outline.to_data()} if recipe.outline else {}
    return {**size, "seed": recipe.seed, **_not_at_default(recipe.finish), **shape, **outline}


def _not_at_default(settings: Look | Finish) -> dict[str, object]:
    usual = asdict(type(settings)())
    return {key: value for key, value in asdict(settings).items() if value != usual[key]}


def _localised(key: str, words: LocalisedText) -> Iterator[str]:
    for language, text in words.versions:
        if language != ANY_LANGUAGE:
            yield f"{key}.{language} = {_value(text)}"
        elif text:
            yield f"{key} = {_value(text)}"


def _value(value: object) -> str:
    if isinstance(value, Mapping):
        return "{ " + ", ".join(f"{key} = {_value(each)}" for key, each in value.items()) + " }"
    if isinstance(value, tuple | list):
        return "[" + ", ".join(map(_value, value)) + "]"
    if isinstance(value, str) and "\n" in value:
        return '"""\n' + "\n".join(_value(line)[1:-1] for line in value.split("\n")) + '"""'
    return _one_line(value)


def _one_line(value: object) -> str:
    # JSON spells numbers, truths and strings as TOML does, but for one control character.
    text = json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
    return text.encode(errors="replace").decode()
