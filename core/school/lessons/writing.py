"""Writes a lesson by editing the TOML that it was read from, so that comments and layout stay."""

import re
import tomllib
from dataclasses import asdict
from functools import reduce
from itertools import chain, count, pairwise
from operator import getitem
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import Item

from core.algorithms.program_names import command_in
from core.counting import by_tiles
from core.formats import write_maze
from core.generators.finishing import Finish
from core.maze import Maze
from core.replay.playhead import END
from core.runs import Recipe
from core.scene import Look
from core.school.lessons.lesson import (
    LAST_LINE,
    NAME,
    VERSION,
    HeapExample,
    Lesson,
    LessonScene,
    SceneTask,
    check_file_size,
    check_scene_count,
)
from core.shapes import Square
from core.text import ANY_LANGUAGE, LocalisedText, encodable

Entries = dict[str, Any]  # a TOML table's keys and values
KeyPath = tuple[str | int, ...]

# Matches a header with the comments above it. Strings and other comments are matched only to be
# skipped, since they may hold what looks like a header.
_HEADER = re.compile(
    r"""(?P<above>\n(?:[ \t]*(?:#.*)?\n)*+)"""
    r"""(?:[ \t]*\[\[?[ \t]*["']?(?P<name>scene|mazes|title)["']?[ \t]*\]|(?P<end>\Z))?"""
    r'|#.*|(?s:"""(?:\\.|[^\\])*?"{3,5})|"(?:\\.|[^\\"])*"'
    r"|(?s:'''.*?'{3,5})|'[^']*'"
)


def write_lesson(lesson: Lesson, folder: Path | None = None) -> str:
    """Give the text of the lesson's file. A program within `folder` is named by a relative path."""
    original = lesson.original
    head, scene_texts, tail, footer = _sections(original.toml)
    pairs = zip(original.scenes, scene_texts, strict=False)  # no texts for `scene = [...]`
    as_read = {each.key: (each, text) for each, text in pairs}
    mazes, scenes = dict(original.mazes), []
    for scene in lesson.scenes:
        old, text = as_read.get(scene.key, (None, "\n[[scene]]\n"))
        before = _entries(old, mazes, folder) if old else {}
        if "algorithms" in before:  # as written, since a relative path depends on the folder
            before["algorithms"] = tomllib.loads(text)["scene"][0]["algorithms"]
        scenes.append(_edited(text, before, _entries(scene, mazes, folder), ("scene", 0)))

    at_top = tomllib.loads(head)
    if "scene" in at_top:
        head = _without_scene_list(head)
    titles = _localised("title", original.title), _localised("title", lesson.title)
    drawings = _drawings(lesson, mazes)
    if "title" in at_top or not titles[0]:
        head = _edited(head, *titles)
    else:
        tail = _edited(tail, *titles)
    if "mazes" in at_top:
        head = _edited(head, *drawings)
    else:
        tail = _edited(tail, *drawings)

    version = VERSION if any(each.exercise for each in lesson.scenes) else 1
    text = f"{NAME} {version}\n{head}{''.join(scenes)}{tail}{footer}{LAST_LINE}\n"
    check_file_size(len(text.encode()))
    return text


def _sections(toml: str) -> tuple[str, list[str], str, str]:
    """Cut TOML into what precedes the scenes, each scene, the other tables, and the last comments.

    tomlkit gives the comments above a header to the table before it. Cut like this, they move
    and go with their own scene.
    """
    starts, names = [1], [""]  # past the newline that ends the file's first line
    for match in _HEADER.finditer(toml):
        if match["name"] or match["end"] is not None:
            # Comments stay with the keys that they touch, or else with the top of the file.
            find = str.find if len(starts) > 1 else str.rfind
            starts.append(match.start() + max(0, find(match["above"], "\n\n")) + 1)
            names.append(match["name"])
    texts = [toml[start:end] for start, end in pairwise([*starts, len(toml)])]
    first = names.index("scene") if "scene" in names else 1
    rest = list(zip(names, texts, strict=True))[first:-1]
    scenes = [text for name, text in rest if name == "scene"]
    others = "".join(text for name, text in rest if name != "scene")
    return "".join(texts[:first]), scenes, others, texts[-1]


def _without_scene_list(head: str) -> str:
    """Remove `scene = [...]`, whose scenes are written again as `[[scene]]`. Keep its comments."""
    document = tomlkit.parse(head)
    found = (each[0].strip() for each in _HEADER.finditer(document.pop("scene").as_string()))
    return document.as_string() + "".join(f"{each}\n" for each in found if each.startswith("#"))


def _edited(toml: str, before: Entries, after: Entries, path: KeyPath = ()) -> str:
    """Change, in the table at `path`, the entries that differ between `before` and `after`."""
    if before == after:
        return toml
    _update(document := tomlkit.parse(toml), path, before, after)
    return encodable(document.as_string())


def _update(document: Any, path: KeyPath, before: Entries, after: Entries) -> None:
    def table() -> Any:  # found anew each time: tomlkit's view of dotted keys goes stale
        return reduce(getitem, path, document)

    for key, value in after.items():
        if value == before.get(key):
            continue
        if not isinstance(value, dict):
            table()[key] = _item(value)
        elif isinstance(table().get(key), dict) and (value or key == "mazes"):
            _update(document, (*path, key), before.get(key, {}), value)
        else:
            table().pop(key, None)
            _add_table(table(), key, value)
    for key in before.keys() - after.keys():
        table().pop(key, None)


def _add_table(parent: Any, key: str, entries: Entries) -> None:
    if key in ("title", "note", "skeleton"):
        for language, text in entries.items():
            parent.add(tomlkit.key([key, language]), _item(text))
    else:
        table = tomlkit.table() if key == "mazes" else tomlkit.inline_table()
        table.update(entries)
        parent[key] = table


def _item(value: Any) -> Any:
    # Reading takes a raw carriage return for a line's end, so such a text goes on one line.
    is_long = isinstance(value, str) and "\n" in value and "\r" not in value
    return _on_its_own_lines(value) if is_long and not isinstance(value, Item) else value


def _on_its_own_lines(text: str, *, literal: bool = False) -> Item:
    """Make a string in triple quotes, which begins on the line after them."""
    written = tomlkit.string(text, literal=literal, multiline=True).as_string()
    return tomlkit.value(written[:3] + "\n" + written[3:].removeprefix("\n"))


def _drawings(lesson: Lesson, mazes: dict[str, Maze]) -> tuple[Entries, Entries]:
    """Give `[mazes]` before and after. A maze goes with the last scene that showed it."""

    def shown_by(scenes: tuple[LessonScene, ...]) -> set[str]:
        return {_name_of(each.source, mazes) for each in scenes if isinstance(each.source, Maze)}

    before = dict.fromkeys(lesson.original.mazes, "as it is written")
    gone = shown_by(lesson.original.scenes) - shown_by(lesson.scenes)
    after = {
        name: before.get(name) or _on_its_own_lines(write_maze(by_tiles(maze)), literal=True)
        for name, maze in mazes.items()
        if name not in gone
    }
    check_scene_count(len(after))
    return {"mazes": before} if before else {}, {"mazes": after} if before or after else {}


def _name_of(maze: Maze, mazes: dict[str, Maze]) -> str:
    """Find a maze's name among `mazes`. If it is not there, add it under a new name."""
    same = (name for name, each in mazes.items() if each is maze)
    equal = (name for name, each in mazes.items() if by_tiles(each) == by_tiles(maze))
    new = (name for number in count(1) if (name := f"maze-{number}") not in mazes)
    mazes.setdefault(name := next(chain(same, equal, new)), maze)
    return name


def _entries(scene: LessonScene, mazes: dict[str, Maze], folder: Path | None) -> Entries:
    """Give a scene's keys and values, except those at their default."""
    source = scene.source
    entries = _localised("title", scene.title) | _localised("note", scene.note)
    if isinstance(source, HeapExample):
        entries["heap"] = {key: value for key, value in source._asdict().items() if value != ""}
    elif isinstance(source, Maze):
        entries["maze"] = _name_of(source, mazes)
    else:
        entries["recipe"] = _recipe_table(source)
    if scene.algorithms:
        entries["algorithms"] = [_relative(each, folder) for each in scene.algorithms]
    if scene.moment != END:
        entries["moment"] = {key: value for key, value in scene.moment._asdict().items() if value}
    if scene.camera:
        entries["camera"] = scene.camera._asdict()
    if look := _not_at_default(scene.look):
        entries["look"] = look
    if scene.task is not SceneTask.NONE:
        entries["activity"] = scene.task.value
    if (exercise := scene.exercise) and exercise.promise:
        entries |= {"promise": exercise.promise.value, "cases": list(map(str, exercise.cases))}
        entries |= {"skeleton": ""} | _localised("skeleton", exercise.skeleton)
    return entries


def _localised(key: str, words: LocalisedText) -> Entries:
    versions = dict(words.versions)
    value = versions.get(ANY_LANGUAGE, versions)
    return {key: value} if value else {}


def _relative(spelling: str, folder: Path | None) -> str:
    if folder and not command_in(spelling) and Path(spelling).is_relative_to(folder):
        return Path(spelling).relative_to(folder).as_posix()
    return spelling


def _recipe_table(recipe: Recipe) -> dict[str, object]:
    size = {"columns": recipe.columns, "rows": recipe.rows}
    shape = {} if recipe.shape == Square.name else {"shape": recipe.shape}
    outline = {"outline": recipe.outline.to_data()} if recipe.outline else {}
    return {**size, "seed": recipe.seed, **_not_at_default(recipe.finish), **shape, **outline}


def _not_at_default(settings: Look | Finish) -> dict[str, object]:
    usual = asdict(type(settings)())
    return {key: value for key, value in asdict(settings).items() if value != usual[key]}
