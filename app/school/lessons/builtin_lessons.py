"""The lessons that come with the program."""

from functools import cache
from pathlib import Path

from app.bundled_files import resource
from app.widgets.translation import language
from core.school.lessons import read_lesson_file
from core.text import LocalisedText


def shipped_lessons() -> list[tuple[str, Path]]:
    """List the title and path of each built-in lesson, in teaching order."""
    return [(title.in_language(language()), path) for title, path in _titles()]


def is_shipped(path: Path) -> bool:
    return path.resolve().parent == resource("lessons").resolve()


@cache
def _titles() -> list[tuple[LocalisedText, Path]]:
    paths = list(resource("lessons").glob("*.lesson"))
    paths.sort(key=lambda path: int(path.name.split("-")[0]))
    return [(read_lesson_file(path).title, path) for path in paths]
