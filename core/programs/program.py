"""Which program a spelling names. Nothing here runs it."""

import os
import re
import shlex
import shutil
import symtable
import sys
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from pathlib import Path

from core.algorithms.program_names import command_in
from core.errors import FileError, OptionError
from core.programs.host.messages import readable
from core.programs.limits import MAX_SOURCE_BYTES
from core.shapes import Unit
from core.text import Text


class Role(StrEnum):
    """The name of a Python function, or the prefix of a command."""

    SOLVE = "solve"
    WALK = "walk"
    RESOUD = "resoud"
    GENERATE = "generate"
    RUN = "run"
    MMS = "mms"

    @property
    def walks(self) -> bool:
        return self in (Role.WALK, Role.MMS)

    @property
    def reading(self) -> Unit | None:
        """What it counts, whichever way the maze is drawn."""
        return {Role.RESOUD: Unit.TILE, Role.RUN: Unit.TILE, Role.MMS: Unit.CELL}.get(self)


SOLVING = Role.SOLVE, Role.WALK, Role.RESOUD
GENERATING = (Role.GENERATE,)
FUNCTIONS = SOLVING + GENERATING

_IN_FOLDER = re.compile(r"^(?:cd|pushd) .+? && ")
_IMPORT = re.compile(r"^[ \t]*(?:import|from)[ \t]+(\w+(?:,[ \t]*\w+)*)", re.M)
_QUOTED = re.compile(r"""'([^']*)'|"([^"]*)\"""")
# A shell joins parts that touch, which is how it is given an apostrophe.
_WORD = re.compile(rf"(?:{_QUOTED.pattern}|\S)+")
_CMD_BUILTINS = "call", "cd", "echo", "exit", "for", "if", "pushd", "set", "start", "type"
_PLAIN_COMMAND = re.compile(r"[^%(@&|<>]+")


@dataclass(frozen=True)
class Program:
    role: Role
    spelling: str
    path: Path | None = None  # of a Python file, absolute
    command: str = ""
    source: str = field(default="", repr=False)  # when it was named: each run reads it again

    @classmethod
    def named(cls, spelling: str, wanted: Sequence[Role] = FUNCTIONS) -> "Program":
        """Of the functions that a file defines, it takes the first that is `wanted`."""
        spelling = spelling.strip()
        if parts := command_in(spelling):
            prefix, command = parts
            if not command:
                raise OptionError(Text("Give a command after “{prefix}:”.", prefix=prefix))
            if not set(wanted) & set(SOLVING):
                raise OptionError(Text("A command can solve a maze, but cannot generate one."))
            return cls(Role(prefix), f"{prefix}:{command}", command=command)
        path = Path(spelling).expanduser().absolute()
        source = readable(_read(path, spelling))
        names = _top_level_names(source)
        roles = [role for role in wanted if names is None or role in names]
        if not roles:
            raise OptionError(
                Text(
                    "{name} defines none of these functions: {functions}.",
                    name=path.name,
                    functions=", ".join(wanted),
                )
            )
        return cls(roles[0], spelling, path, source=source)

    @cached_property
    def files(self) -> list[Path]:
        """Its own file and those beside it that it imports, or the ones that its command names."""
        if self.path:
            imports = " ".join(_IMPORT.findall(self.source)).replace(",", " ").split()
            beside = (self.path.with_name(f"{each}.py") for each in imports)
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
        return self.path.name if self.path else _IN_FOLDER.sub("", self.command)


def _words(command: str) -> list[str]:
    return [_QUOTED.sub(r"\1\2", each[0]) for each in _WORD.finditer(command)]


def quoted(path: Path | str) -> str:
    """Quote a path as one word of this system's shell."""
    return f'"{path}"' if sys.platform == "win32" else shlex.quote(str(path))


def spelt_in(folder: Path, role: Role, command: str) -> str:
    """The spelling of a command that runs in a folder, wherever it is named from."""
    # Unlike `cd /d`, `pushd` also enters a network share.
    return f"{role}:{'pushd' if sys.platform == 'win32' else 'cd'} {quoted(folder)} && {command}"


def _read(path: Path, name: str) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise FileError(Text("Cannot read {name}: it is not an ordinary file.", name=name))
        with path.open("rb") as file:
            source = file.read(MAX_SOURCE_BYTES + 1)
    except OSError as error:
        cause = error.strerror
        raise FileError(Text("Cannot read {name}: {cause}.", name=name, cause=cause)) from error
    if len(source) > MAX_SOURCE_BYTES:
        raise FileError(Text("{name} is past the limit of 1 MB for a program.", name=name))
    return source


def _top_level_names(source: str) -> set[str] | None:
    """None if only running the file can tell, or can say what is wrong with it."""
    try:
        with warnings.catch_warnings(action="ignore"):
            table = symtable.symtable(source, "program", "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    names = {each.get_name() for each in table.get_symbols() if each.is_local()}
    return None if names.isdisjoint(FUNCTIONS) and "import *" in source else names
