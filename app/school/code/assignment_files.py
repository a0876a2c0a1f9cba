"""Hands an assignment's files out, and remembers where a student has got to in it."""

from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from PySide6.QtWidgets import QWidget

from app.bundled_files import protect_examples, resource
from app.widgets.dialogs import ask_folder, choose
from app.widgets.settings import recall
from app.widgets.translation import language, tr
from core.errors import FileError, LabyrintheError
from core.formats import read_file
from core.maze import Maze
from core.school.checking import Assignment
from core.school.checking.file_trees import copy_into, files_in, tree_of
from core.text import Text


def is_ours(assignment: Assignment) -> bool:
    """Whether it holds no code of a teacher's: it comes with Labyrinthe, or with a lesson."""
    return not assignment.folder or assignment.folder.parent == resource("assignments")


def setting_of(assignment: Assignment, name: str) -> str:
    """Give the key under which to remember something about the work on an assignment."""
    identity = repr((assignment.skeleton.versions, assignment.promise, assignment.cases))
    if folder := assignment.folder:
        identity = folder.name if is_ours(assignment) else ascii(folder.resolve())
    return f"assignments/{sha256(identity.encode()).hexdigest()[:16]}-{name}"


def ask_for_answer_file(parent: QWidget, assignment: Assignment) -> Path:
    """Offer the file that was last worked on, or else write the skeleton in a chosen folder."""
    file = recall(setting_of(assignment, "file"), Path, None)
    if file and file.exists():
        question = tr("Go on with your work in {name}?", name=file)
        if choose(parent, question, Text("Go On"), Text("Another Folder…")) == 0:
            return file
    folder = ask_folder(parent, Text("Choose a folder for your work"))
    protect_examples(folder)
    return assignment.hand_out(folder, language())


def supplied_mazes(assignment: Assignment) -> Iterator[tuple[str, Maze]]:
    """Yield each supplied text file that is a maze with a way out, with its name."""
    for name, file in sorted(assignment.supplied.items()):
        with suppress(LabyrintheError):
            if isinstance(file, Path) and file.suffix == ".txt":
                maze = read_file(file).maze
                maze.require_ends()
                yield name, maze


def copy_an_assignment(parent: QWidget) -> None:
    """Give a teacher a copy of one of our assignments, to make their own from."""
    question = tr("An assignment is a folder. Which one do you want a copy of, to start from?")
    answer = choose(parent, question, Text("The Short Example"), Text("The Course's Project"))
    name = ("example", "course")[answer]
    copy = ask_folder(parent, Text("Choose where to put the copy")) / name
    protect_examples(copy)
    if copy.exists():
        raise FileError("{name} already exists. Choose another folder.", name=copy)
    problems: list[Text] = []
    copy_into(copy, files_in(tree_of(resource(f"assignments/{name}")), problems), problems)
    if problems:
        raise FileError(problems[0])
    done = tr(
        "The copy is in {name}. Change its statement, its skeleton, its solution and its tests.",
        name=copy,
    )
    choose(parent, done, otherwise=Text("Close"), default=None)
