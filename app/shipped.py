"""The files that come with the program."""

import os
from functools import cache
from importlib.resources import files
from pathlib import Path

from core.errors import FileError
from core.text import Text


def resource(name: str) -> Path:
    return Path(str(files("app.resources"))) / name


@cache
def examples() -> list[Path]:
    return sorted(Path(str(files("app.mazes"))).glob("*.txt"))


def is_example(path: Path) -> bool:
    return os.path.exists(path) and any(path.samefile(each) for each in examples())  # noqa: PTH110


def protect_examples(path: Path) -> None:
    if is_example(path):
        raise FileError(
            Text("{name} is an example, and cannot be overwritten. Choose another name.", name=path)
        )
