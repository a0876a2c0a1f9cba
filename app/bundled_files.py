"""The files that come with the program."""

import os
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from core.errors import FileError
from core.text import Text


class Example(NamedTuple):
    title: Text
    point: Text
    solver: str


# By name, since users may keep files of their own in the same folder.
_EXAMPLES = {
    "lab1": Example(
        Text("A first maze"),
        Text("It is perfect: one path joins any two cells, so a hand on the wall is enough."),
        "wall-follower",
    ),
    "lab2": Example(
        Text("A longer way round"),
        Text("Depth-first search goes deep, and backs out of each dead end that it meets."),
        "depth-first",
    ),
    "lab3": Example(
        Text("Several exits"),
        Text("The flood spreads from every exit at once, and the nearest reaches the start first."),
        "flood-fill",
    ),
    "lab4": Example(
        Text("A large maze with loops"),
        Text("Many paths lead out. A* finds the shortest without exploring everything."),
        "astar",
    ),
    "lab5": Example(
        Text("A large maze with costs"),
        Text("With traps, dark and secret passages, Dijkstra spreads by cost and not by moves."),
        "dijkstra",
    ),
    "island": Example(
        Text("The island"),
        Text(
            "The wall beside the start touches no other, so the wall follower circles it for ever."
        ),
        "wall-follower",
    ),
    "spiral": Example(
        Text("The spiral"),
        Text("Pledge's counter winds past a full turn. Facing north is not enough: it must be 0."),
        "pledge",
    ),
    "traps-and-secret": Example(
        Text("Traps and a secret passage"),
        Text("The fewest moves cross three traps. The cheapest path is the long secret one."),
        "astar",
    ),
}


def _folder(package: str) -> Path:
    return Path(import_module(package).__path__[0])


def resource(name: str) -> Path:
    return _folder("app.resources") / name


def assignment_folder(name: str) -> Path:
    """Find an assignment: the folder of that name, or else our own `course` or `example`."""
    is_ours = name in ("course", "example") and not Path(name, "statement.md").exists()
    return resource(f"assignments/{name}") if is_ours else Path(name)


def manual_folder() -> Path:
    return _folder("app.manual")


def examples() -> dict[Path, Example]:
    folder = _folder("app.mazes")
    return {folder / f"{name}.txt": example for name, example in _EXAMPLES.items()}


def example_at(path: Path) -> Example | None:
    real = os.path.realpath(path)
    return next((each for file, each in examples().items() if os.path.realpath(file) == real), None)


def protect_examples(path: Path) -> None:
    """Raise a `FileError` if this is an example, a lesson or another file of the program's."""
    if example_at(path) or Path(os.path.realpath(path)).is_relative_to(resource("").resolve()):
        raise FileError(
            "{name} is an example, and cannot be overwritten. Choose another name.", name=path
        )
