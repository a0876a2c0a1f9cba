"""Reads a name such as `mine.py` or `run:./a.out` as a program, without running it."""

import ast
import os
import re
import shlex
import shutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from core.algorithms.program_names import command_in, file_in
from core.errors import FileError, OptionError
from core.school.programs.forms import (
    FORMS_THAT_EXIST,
    FUNCTIONS,
    SOLVING,
    Form,
    Role,
    forms_in,
    forms_of,
    grid_functions,
    is_certain,
    is_helper,
)
from core.school.programs.host.messages import StandIns
from core.school.programs.host.source_files import is_notebook, python_in, readable
from core.school.programs.limits import MAX_NOTEBOOK_BYTES, MAX_SOURCE_BYTES
from core.school.programs.source_analysis import (
    Definitions,
    defined_by,
    imported_names,
    syntax_tree,
    top_level_statements,
)
from core.text import Text

_IN_FOLDER = re.compile(r"^(?:cd|pushd) .+? && ")
_QUOTED = re.compile(r"""'([^']*)'|"([^"]*)\"""")
# A shell joins parts that touch, which is how it is given an apostrophe.
_WORD = re.compile(rf"(?:{_QUOTED.pattern}|\S)+")
_CMD_BUILTINS = "call", "cd", "echo", "exit", "for", "if", "pushd", "set", "start", "type"
_PLAIN_COMMAND = re.compile(r"[^%(@&|<>]+")


@dataclass(frozen=True)
class Program:
    form: Form  # while some are `untried`, only the likeliest
    spelling: str
    path: Path | None = None  # of a Python file, absolute
    command: str = ""
    source: str = field(default="", repr=False)  # when it was named: each run reads it again
    untried: tuple[Form, ...] = ()  # the forms that it might have. `Runner.load` settles which.
    assumption: Text | None = field(default=None, compare=False)  # what settling it has assumed
    endless_lines: tuple[int, ...] = ()  # top-level statements that met a limit, and are skipped
    stand_ins: StandIns = field(default=StandIns(), repr=False)
    # The temporary folder that holds a copied program, which lasts as long as this refers to it.
    temporary_folder: object = field(default=None, repr=False, compare=False)

    @classmethod
    def named(cls, spelling: str, wanted: Sequence[Role] = FUNCTIONS) -> "Program":
        """Read what `--algorithm` takes as a program, in the first `wanted` role that fits."""
        spelling = spelling.strip()
        if parts := command_in(spelling):
            prefix, command = parts
            if not command:
                raise OptionError("Give a command after “{prefix}:”.", prefix=prefix)
            if not set(wanted) & set(SOLVING):
                raise OptionError("A command can solve a maze, but cannot generate one.")
            return cls(Form(Role(prefix)), f"{prefix}:{command}", command=command)
        file, function = file_in(spelling) or (spelling, "")
        path = Path(file).expanduser().absolute()
        source = read_source(path, file)
        definitions = definitions_in(source, path.parent)
        forms = _forms(path, source, definitions, function, wanted)
        is_settled = (
            forms[0].role is Role.GENERATE
            or is_certain(forms[0], definitions)
            or (len(forms) == 1 and forms[0].function not in definitions)
        )
        return cls(forms[0], spelling, path, source=source, untried=() if is_settled else forms)

    @property
    def role(self) -> Role:
        return self.form.role

    @property
    def function(self) -> str:
        return self.form.function

    @property
    def has_stand_ins(self) -> bool:
        """Whether other functions replace some of its own, as when its solver is not written."""
        return bool(self.stand_ins.solution)

    @property
    def rival_functions(self) -> list[str]:
        """Its functions on a grid that no other calls, if the user might want any of several."""
        definitions = definitions_in(self.source) if self.role is Role.GRID else {}
        untried = {each.function for each in self.untried}
        names = [each for each in grid_functions(definitions) if each in untried]
        rivals = [each for each in names if not is_helper(each, definitions)]
        return rivals if len(rivals) > 1 else []

    @cached_property
    def files(self) -> list[Path]:
        """Its own file and those beside it that it imports, or the ones that its command names."""
        if self.path:
            names = sorted(imported_names(self.source))
            beside = (self.path.with_name(f"{each}.py") for each in names)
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
    """Write a command as `--algorithm` takes it, so that it always runs in `folder`."""
    # Unlike `cd /d`, `pushd` also enters a network share.
    return f"{role}:{'pushd' if sys.platform == 'win32' else 'cd'} {quoted(folder)} && {command}"


def read_source(path: Path, name: str) -> str:
    """Read the Python in a file or a notebook. Errors call it `name`."""
    limit = MAX_NOTEBOOK_BYTES if is_notebook(path.name) else MAX_SOURCE_BYTES
    try:
        if path.exists() and not path.is_file():
            raise FileError("Cannot read {name}: it is not an ordinary file.", name=name)
        with path.open("rb") as file:
            content = file.read(limit + 1)
        source = python_in(path.name, content)[0] if len(content) <= limit else content
    except OSError as error:
        cause = error.strerror
        raise FileError("Cannot read {name}: {cause}.", name=name, cause=cause) from error
    except ValueError as error:
        raise FileError("{name} is damaged, or is not a notebook.", name=name) from error
    if len(source) > MAX_SOURCE_BYTES:
        raise FileError("{name} is past the limit of 1 MB for a program.", name=name)
    return readable(source)


def definitions_in(source: str, folder: Path | None = None, depth: int = 3) -> Definitions:
    """Find what a source defines, or imports by name from the files in its `folder`."""
    found: Definitions = {}
    for statement in top_level_statements(syntax_tree(source) or ast.Pass()):
        if isinstance(statement, ast.ImportFrom):
            theirs: Definitions = {}
            if folder and depth and statement.module:
                with suppress(FileError):
                    file = folder / f"{statement.module.replace('.', '/')}.py"
                    theirs = definitions_in(read_source(file, file.name), folder, depth - 1)
            for each in statement.names:
                name = each.asname or each.name
                found |= theirs if name == "*" else {name: theirs.get(each.name)}
        found |= defined_by(statement, found)
    return found


def _forms(
    path: Path, source: str, definitions: Definitions, function: str, wanted: Sequence[Role]
) -> tuple[Form, ...]:
    """List the forms that a file might have, or those of its `function` if one is named."""
    # Then only running it can tell what it defines, or what is wrong with it.
    is_unknown = not syntax_tree(source) or "import *" in source
    is_unknown |= is_notebook(path.name) and "\n# def " in f"\n{source}"  # in a bad cell
    if function and function not in definitions and not is_unknown:
        raise OptionError("{name} has no function {function}.", name=path.name, function=function)
    if function == Role.GENERATE and Role.GENERATE in wanted:
        return (Form(Role.GENERATE, function),)
    if function and Role.SOLVE in wanted:
        return tuple(forms_of(function, definitions))
    if not function and (forms := forms_in(source, definitions, wanted)):
        return tuple(forms)
    # Calling a function with the wrong number of arguments will say what is wrong with it.
    role = next((each for each in wanted if definitions.get(each)), None)
    if not function and (role or is_unknown):
        return (Form(role or wanted[0], (role or wanted[0]).value),)
    if Role.SOLVE not in wanted:
        raise OptionError("{name} has no function {function}.", name=path.name, function="generate")
    raise OptionError("{name} holds no solver. {forms}", name=path.name, forms=FORMS_THAT_EXIST)
