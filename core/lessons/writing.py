"""Writing a lesson: its first line, TOML with the scenes and then the mazes, and its last line."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict

from core.counting import by_tiles
from core.formats import write_maze
from core.lessons.lesson import Activity, Bench, Lesson, Slide
from core.lessons.limits import FIRST_LINE, LAST_LINE, check_file_size
from core.lessons.localised_text import ANY_LANGUAGE, LocalisedText
from core.lessons.recipes import recipe_table
from core.maze import Maze
from core.replay.playhead import END
from core.scene import Look


def write_lesson(lesson: Lesson) -> str:
    """A maze that several scenes show is written once."""
    names: dict[Maze, str] = {}
    lines = [FIRST_LINE, "", *_words("title", lesson.title)]
    for slide in lesson.slides:
        lines += ["", "[[scene]]", *_words("title", slide.title), *_words("note", slide.note)]
        lines += [f"{key} = {_value(value)}" for key, value in _settings(slide, names)]
    if names:
        lines += ["", "[mazes]"]
        lines += [f"{name} = '''\n{write_maze(maze)}'''" for maze, name in names.items()]
    text = "\n".join([*lines, "", LAST_LINE, ""])
    check_file_size(len(text.encode()))
    return text


def _settings(slide: Slide, names: dict[Maze, str]) -> Iterator[tuple[str, object]]:
    """Only those that are not at their default."""
    source = slide.source
    if isinstance(source, Bench):
        yield "heap", {key: value for key, value in source._asdict().items() if value != ""}
    elif isinstance(source, Maze):
        yield "maze", names.setdefault(by_tiles(source), f"maze-{len(names) + 1}")
    else:
        yield "recipe", recipe_table(source)
    if slide.algorithms:
        yield "algorithms", slide.algorithms
    if slide.moment != END:
        yield "moment", {key: value for key, value in slide.moment._asdict().items() if value}
    if slide.camera:
        yield "camera", slide.camera._asdict()
    usual = asdict(Look())
    if look := {key: value for key, value in asdict(slide.look).items() if value != usual[key]}:
        yield "look", look
    if slide.activity is not Activity.NONE:
        yield "activity", slide.activity.value


def _words(key: str, words: LocalisedText) -> Iterator[str]:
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
    # JSON spells numbers, truths and strings as TOML does, but for one control character.
    text = json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
    return text.encode(errors="replace").decode()
