"""Finds the files that go with a program, and gives it a private copy of them to run in."""

import re
import shutil
import sys
import tempfile
import weakref
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from core.errors import LabyrintheError
from core.school.checking.file_trees import (
    MAX_FILES,
    File,
    Node,
    Tree,
    contents_of,
    copy_into,
    files_in,
    is_python,
    size_of,
    tree_of,
)
from core.school.programs import Program
from core.school.programs.limits import MAX_NOTEBOOK_BYTES
from core.school.programs.source_analysis import imported_names

# A program may lie in a huge folder, so few of the files that it does not mention are copied.
MAX_UNNAMED_FILES, UNNAMED_MEGABYTES = 200, 5
# These read the raw text, so that they also serve for a notebook, or a file with a syntax error.
_QUOTED_NAME = re.compile(r"""["'](?:\./)?([^"'/\\\n{]{1,200})""")
_SOLVER = re.compile(r'(?:^|"|\\n)(?:def +(?:solve|walk|resoud) *\(|(?:solve|resoud) *=)', re.M)


class TemporaryFolder:
    """A new folder, deleted once nothing refers to it any more, or when Labyrinthe ends."""

    def __init__(self) -> None:
        self.path = Path(tempfile.mkdtemp(prefix="labyrinthe-"))
        weakref.finalize(self, shutil.rmtree, self.path, ignore_errors=True)


class _Copy(TemporaryFolder):
    """A folder to run in. It remembers the originals, since the program may write in it."""

    def __init__(self, original: Program, files: list[tuple[str, File]]) -> None:
        super().__init__()
        self.original, self.files = original, files
        copy_into(self.path, iter(files), [])


def copy_of(program: Program, classmates: Collection[str] = ()) -> Program:
    """Return the same program in a fresh temporary folder, with the files that go with it."""
    if not program.path:
        return program
    folder, original = program.temporary_folder, program
    top = folder.path if isinstance(folder, TemporaryFolder) else program.path.parent
    if isinstance(folder, _Copy):
        original, files = folder.original, folder.files
    elif folder:  # a whole hand-in
        files = list(files_in(tree_of(top), []))
    else:
        others = files_for(program.path, beside(program.path, classmates))
        files = [(program.path.name, program.path), *others]
    copy = _Copy(original, files)
    return replace(program, path=copy.path / program.path.relative_to(top), temporary_folder=copy)


def beside(file: Path, classmates: Collection[str]) -> Tree:
    """List what lies beside a file, less other people's hand-ins."""
    found = contents_of(file.name, file.parent).items()
    return {name: each for name, each in found if name not in classmates and name != file.name}


def files_for(program: Node, others: Tree) -> Iterator[tuple[str, File]]:
    """Yield all the files and folders that a program or its modules name, and some of the rest.

    The rest is for names that are put together as it runs, as in `f"lab{n}.txt"`.
    """
    rest, modules, used = dict(others), [program], []
    for module in modules:  # which grows
        text = text_of(module)
        quoted = _QUOTED_NAME.findall(text)  # a file's name, or a module's for importlib
        names = {*imported_names(text), *quoted, *(each.partition(".")[0] for each in quoted)}
        for name in sorted(rest.keys() & {*names, *(f"{each}.py" for each in names)}):
            files = list(islice(files_in({name: rest.pop(name)}, []), MAX_FILES))
            # Somebody's solver called queue.py is not what `import queue` means.
            if not (is_standard(name) and any(defines_a_solver(text_of(f)) for _, f in files[:1])):
                used += files
                modules += [each for path, each in files if path.endswith(".py")]
    rest = {name: each for name, each in rest.items() if not is_standard(name)}
    return chain(used, _small_files_in(rest))


def modules_in(top: Tree) -> set[str]:
    """Find the files and folders that a lone program imports, and that are no programs."""
    modules: set[str] = set()
    programs = [each for name, each in top.items() if is_python(name)]
    for program in programs:  # which grows
        imported = imported_names(text_of(program))
        for name in top.keys() & {*imported, *(f"{each}.py" for each in imported)} - modules:
            files = islice(files_in({name: top[name]}, []), MAX_FILES)
            code = [each for path, each in files if is_python(path)]
            is_module = code and not any(defines_a_solver(text_of(each)) for each in code)
            if is_module and top[name] is not program and not is_standard(name):
                modules.add(name)
                programs += code
    return modules


def _small_files_in(tree: Tree) -> Iterator[tuple[str, File]]:
    room = UNNAMED_MEGABYTES << 20
    nearest = islice(files_in(tree, []), MAX_UNNAMED_FILES)
    for path, file in sorted(nearest, key=lambda each: size_of(each[1])):
        if (room := room - size_of(file)) >= 0:
            yield path, file


def is_standard(name: str) -> bool:
    """Whether a file or a folder of this name would hide one of Python's own modules."""
    return name.removesuffix(".py") in sys.stdlib_module_names


def text_of(file: Node) -> str:
    """Read a program's raw text, or nothing if it cannot be read."""
    with suppress(LabyrintheError, OSError):
        if not isinstance(file, dict) and 0 < size_of(file) <= MAX_NOTEBOOK_BYTES:
            return file.read_bytes().decode("utf-8-sig", errors="replace")
    return ""


def defines_a_solver(text: str) -> bool:
    """Whether it defines `solve`, `walk` or `resoud`, and so is more than somebody's module."""
    return bool(_SOLVER.search(text))
