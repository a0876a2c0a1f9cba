"""Reads a name such as `mine.py` or `run:./a.out` as a program, without running it."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from pathlib import Path

from core.algorithms.program_names import command_in, file_in
from core.errors import FileError, OptionError
from core.programs.host.source_files import is_notebook, python_in, readable
from core.programs.limits import MAX_NOTEBOOK_BYTES, MAX_SOURCE_BYTES
from core.programs.source_analysis import (
    grid_functions,
    imported_names,
    takes_a_grid,
    top_level_names,
)
from core.shapes import Unit
from core.text import Text


class Role(StrEnum):
    """What kind of program it is: its function's name, its command's prefix, or `GRID`."""

    SOLVE = "solve"
    WALK = "walk"
    RESOUD = "resoud"
    GENERATE = "generate"
    RUN = "run"
    MMS = "mms"
    GRID = "grid"  # a function of any name, which takes (grid, start, goal)

    @property
    def walks(self) -> bool:
        return self in (Role.WALK, Role.MMS)

    @property
    def reading(self) -> Unit | None:
        """The unit that it counts in, however the maze is drawn. None if it follows the maze."""
        if self in (Role.RESOUD, Role.RUN, Role.GRID):
            return Unit.TILE
        return Unit.CELL if self is Role.MMS else None


SOLVING = Role.SOLVE, Role.WALK, Role.RESOUD
GENERATING = (Role.GENERATE,)
FUNCTIONS = SOLVING + GENERATING

_IN_FOLDER = re.compile(r"^(?:cd|pushd) .+? && ")
_QUOTED = re.compile(r"""'([^']*)'|"([^"]*)\"""")
# A shell joins parts that touch, which is how it is given an apostrophe.
_WORD = re.compile(rf"(?:{_QUOTED.pattern}|\S)+")
_CMD_BUILTINS = "call", "cd", "echo", "exit", "for", "if", "pushd", "set", "start", "type"
_PLAIN_COMMAND = re.compile(r"[^%(@&|<>]+")


class SeveralFunctionsError(OptionError):
    """A file with several grid functions. Ask which, and name it as `FILE.py:FUNCTION`."""

    def __init__(self, file: str, functions: list[str]) -> None:
        super().__init__(
            Text(
                "{name} has several functions that take a grid: {functions}. "
                "Name one, as in {name}:{first}.",
                name=Path(file).name,
                functions=", ".join(functions),
                first=functions[0],
            )
        )
        self.spellings = {each: f"{file}:{each}" for each in functions}


@dataclass(frozen=True)
class Program:
    role: Role
    spelling: str
    path: Path | None = None  # of a Python file, absolute
    command: str = ""
    source: str = field(default="", repr=False)  # when it was named: each run reads it again
    function: str = ""  # the one that is called, in a Python file
    # The temporary folder that holds a copied program, which lasts as long as this refers to it.
    temporary_folder: object = field(default=None, repr=False, compare=False)

    @classmethod
    def named(cls, spelling: str, wanted: Sequence[Role] = FUNCTIONS) -> "Program":
        """The program that a spelling names. In a file, it is the first `wanted` function."""
        spelling = spelling.strip()
        if parts := command_in(spelling):
            prefix, command = parts
            if not command:
                raise OptionError("Give a command after “{prefix}:”.", prefix=prefix)
            if not set(wanted) & set(SOLVING):
                raise OptionError("A command can solve a maze, but cannot generate one.")
            return cls(Role(prefix), f"{prefix}:{command}", command=command)
        file, function = file_in(spelling) or (spelling, "")
        path = Path(file).expanduser().absolute()
        source = read_source(path, file)
        role, function = _role_and_function(file, source, function, wanted)
        return cls(role, spelling, path, source=source, function=function)

    @cached_property
    def files(self) -> list[Path]:
        """Its own file and those beside it that it imports, or the ones that its command names."""
        if self.path:
            beside = (self.path.with_name(f"{each}.py") for each in imported_names(self.source))
            return [self.path, *(each for each in beside if os.path.lexists(each))]
        files = (each for each in _words(self.command) if each.lower().endswith(".py"))
        return [(self._command_folder / each).absolute() for each in files]

    @property
    def _command_folder(self) -> Path:
        words = _words(self.command)
        is_in_folder = _IN_FOLDER.match(self.command) and "&&" in words
        return Path(words[words.index("&&") - 1] if is_in_folder else "")

    @property
    def is_unknown_to_cmd(self) -> bool:
        """Whether Windows cannot find its command. The exit status is then 1, as for a crash."""
        if sys.platform != "win32":
            return False
        name = next(iter(_words(self.title)), "")
        if name.lower() in _CMD_BUILTINS or not _PLAIN_COMMAND.fullmatch(name):
            return False
        is_found = shutil.which(name) or shutil.which(str(self._command_folder.absolute() / name))
        return self.title.startswith("./") or not is_found

    @property
    def title(self) -> str:
        """The file's name, or the command without the folder that it is run in."""
        if not self.path:
            return _IN_FOLDER.sub("", self.command)
        is_named = self.spelling.endswith(f":{self.function}")
        return f"{self.path.name}:{self.function}" if is_named else self.path.name


def _words(command: str) -> list[str]:
    return [_QUOTED.sub(r"\1\2", each[0]) for each in _WORD.finditer(command)]


def quoted(path: Path | str) -> str:
    """Quote a path as one word of this system's shell."""
    return f'"{path}"' if sys.platform == "win32" else shlex.quote(str(path))


def spelt_in(folder: Path, role: Role, command: str) -> str:
    """The spelling of a command that runs in a folder, wherever it is named from."""
    # Unlike `cd /d`, `pushd` also enters a network share.
    return f"{role}:{'pushd' if sys.platform == 'win32' else 'cd'} {quoted(folder)} && {command}"


def read_source(path: Path, name: str) -> str:
    """The Python in a file or a notebook. Errors call it `name`."""
    limit = MAX_NOTEBOOK_BYTES if is_notebook(path.name) else MAX_SOURCE_BYTES
    try:
        if path.exists() and not path.is_file():
            raise FileError("Cannot read {name}: it is not an ordinary file.", name=name)
        with path.open("rb") as file:
            content = file.read(limit + 1)
        source = python_in(path.name, content) if len(content) <= limit else content
    except OSError as error:
        cause = error.strerror
        raise FileError("Cannot read {name}: {cause}.", name=name, cause=cause) from error
    except ValueError as error:
        raise FileError("{name} is damaged, or is not a notebook.", name=name) from error
    if len(source) > MAX_SOURCE_BYTES:
        raise FileError("{name} is past the limit of 1 MB for a program.", name=name)
    return readable(source)


def _role_and_function(
    file: str, source: str, function: str, wanted: Sequence[Role]
) -> tuple[Role, str]:
    """Choose what to call. Where only running the file can tell, it is the first role wanted."""
    names, name, solves = top_level_names(source), Path(file).name, Role.SOLVE in wanted
    if not function:
        function = next((each.value for each in wanted if each in (names or ())), "")
    if not function and solves and names is not None and names.isdisjoint(SOLVING):
        found = grid_functions(source)
        if len(found) > 1:
            raise SeveralFunctionsError(file, found)
        function = "".join(found)
    is_unknown = names is None or ("import *" in source and names.isdisjoint(FUNCTIONS))
    if not function and is_unknown:
        function = wanted[0].value
    if not function or (function not in wanted and not solves):
        raise OptionError(
            "{name} defines none of these functions: {functions}.",
            name=name,
            functions=", ".join(wanted),
        )
    if not is_unknown and function not in (names or ()):
        raise OptionError("{name} has no function {function}.", name=name, function=function)
    if solves and takes_a_grid(source, function):
        return Role.GRID, function
    if function in wanted:
        return Role(function), function
    # One that it only imports cannot be looked at, and the usual form takes a grid.
    return Role.SOLVE if f"def {function}" in source else Role.GRID, function
