"""Which program a spelling names. Nothing here runs it."""

import os
import re
import shlex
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

_IN_FOLDER = re.compile(r"^cd .+? && ")
_IMPORT = re.compile(r"^[ \t]*(?:import|from)[ \t]+(\w+(?:,[ \t]*\w+)*)", re.M)
_QUOTED = re.compile(r"""'([^']*)'|"([^"]*)\"""")
# A shell joins parts that touch, which is how it is given an apostrophe.
_WORD = re.compile(rf"(?:{_QUOTED.pattern}|\S)+")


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
        words = [_QUOTED.sub(r"\1\2", each[0]) for each in _WORD.finditer(self.command)]
        is_in_folder = _IN_FOLDER.match(self.command) and "&&" in words
        folder = Path(words[words.index("&&") - 1] if is_in_folder else "")
        return [(folder / each).absolute() for each in words if each.lower().endswith(".py")]

    @property
    def title(self) -> str:
        """The file's name, or the command without the folder that it is run in."""
        return self.path.name if self.path else _IN_FOLDER.sub("", self.command)


def quoted(path: Path | str) -> str:
    """As one word of this system's shell."""
    return f'"{path}"' if sys.platform == "win32" else shlex.quote(str(path))


def spelt_in(folder: Path, role: Role, command: str) -> str:
    """The spelling of a command that runs in a folder, wherever it is named from."""
    any_drive = "/d " if sys.platform == "win32" else ""
    return f"{role}:cd {any_drive}{quoted(folder)} && {command}"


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
