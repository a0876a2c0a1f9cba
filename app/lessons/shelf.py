"""The lessons that come with the program."""

from functools import cache
from pathlib import Path

from app.shipped import resource
from app.widgets.words import language
from core.lessons import Words, read_lesson_file


def shipped_lessons() -> list[tuple[str, Path]]:
    """In the order in which to teach them, each with its title in the window's language."""
    return [(title.spoken(language()), path) for title, path in _titles()]


def is_shipped(path: Path) -> bool:
    return path.resolve().parent == resource("lessons").resolve()


@cache
def _titles() -> list[tuple[Words, Path]]:
    paths = sorted(resource("lessons").glob("*.lesson"))
    return [(read_lesson_file(path).title, path) for path in paths]
