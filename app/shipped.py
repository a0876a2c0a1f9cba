"""The files that come with the program."""

import os
from importlib.resources import files
from pathlib import Path

from core.errors import FileError
from core.text import Text

# By name, since users may keep files of their own in the same folder.
_EXAMPLES = "lab1", "lab2", "lab3", "lab4", "lab5", "island", "spiral", "traps-and-secret"


def resource(name: str) -> Path:
    return Path(str(files("app.resources"))) / name


def examples() -> list[Path]:
    folder = Path(str(files("app.mazes")))
    return [folder / f"{name}.txt" for name in _EXAMPLES]


def is_example(path: Path) -> bool:
    return os.path.realpath(path) in map(os.path.realpath, examples())


def protect_examples(path: Path) -> None:
    if is_example(path):
        raise FileError(
            Text("{name} is an example, and cannot be overwritten. Choose another name.", name=path)
        )
