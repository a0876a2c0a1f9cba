"""From what the user names, folders included, to the list of things to check. It runs no code."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from core.algorithms.program_names import command_in, names_a_program
from core.catalogue import GENERATORS, SOLVERS
from core.checking.solution_check import holds_a_path
from core.errors import FileError, LabyrintheError, SizeError
from core.files import is_same_file
from core.formats import read_file
from core.programs import Program
from core.text import Text

MAX_ENTRIES, MAX_FILES_SEEN = 2000, 20_000
_SUFFIXES = ".py", ".txt"
_OTHER_CODE = ".c", ".cpp", ".java", ".jar", ".js", ".ml", ".rs", ".out", ".exe"
_NOT_HAND_INS = "__pycache__", "__MACOSX"


class HandIn(NamedTuple):
    name: str  # as the table shows it
    spelling: str  # as `--algorithm` takes it, or the path of a solution file

    @property
    def is_built_in(self) -> bool:
        return self.algorithm_name in (*SOLVERS.names, *GENERATORS.names)

    @property
    def algorithm_name(self) -> str:
        return self.spelling.partition(":")[0].strip().lower()

    @property
    def is_program(self) -> bool:
        return names_a_program(self.spelling)

    @property
    def is_other_code(self) -> bool:
        return not self.is_program and Path(self.spelling).suffix.lower() in _OTHER_CODE

    @property
    def is_missing(self) -> bool:
        return not (self.is_built_in or command_in(self.spelling) or os.path.lexists(self.spelling))


class Listing(NamedTuple):
    entries: list[HandIn]
    left_out: list[str]  # what the folders also hold, which is no program and no solution


def listing_of(whats: Iterable[str], set_maze: Path | None = None, home: str = "") -> Listing:
    """The file of the maze that was set is no hand-in. Names are shown from the folder `home`."""

    def name_of(path: Path | str) -> str:
        # An archive from another system can leave names that are not in this one's encoding.
        shown = os.path.relpath(path, home) if home else str(path)
        return shown.encode(errors="replace").decode()

    listing = Listing([], [])
    for what in whats:
        entry = HandIn(name_of(what), what)
        if entry.is_built_in or not os.path.isdir(what):  # noqa: PTH112 (Path.is_dir can raise)
            listing.entries.append(entry)
            continue
        count = len(listing.entries)
        for path, is_hand_in in _files_under(Path(what)):
            if is_hand_in and not is_same_file(path, set_maze):
                listing.entries.append(HandIn(name_of(path), str(path.absolute())))
            else:
                listing.left_out.append(name_of(path))
        if len(listing.entries) == count:
            raise FileError(
                Text("{name} holds no program (.py) and no solution file (.txt).", name=what)
            )
    if len(listing.entries) > MAX_ENTRIES:
        raise SizeError(Text("At most {limit} files are checked at once.", limit=MAX_ENTRIES))
    return listing


def _files_under(top: Path) -> Iterator[tuple[Path, bool]]:
    """Each file that is not hidden, and whether it is one to check."""
    seen = 0
    for folder, subfolders, names in os.walk(top):
        if (seen := seen + len(subfolders) + len(names)) > MAX_FILES_SEEN:
            raise SizeError(
                Text("{name} holds more than {limit} files.", name=top, limit=MAX_FILES_SEEN)
            )
        if "pyvenv.cfg" in names:  # a virtual environment
            subfolders.clear()
            continue
        subfolders[:] = _in_sight(subfolders)
        paths = [Path(folder, name) for name in _in_sight(names)]
        wanted = {each for each in paths if each.suffix.lower() in _SUFFIXES and each.is_file()}
        programs = {each: program for each in wanted if (program := _program_in(each))}
        used = {name for each in programs.values() for name in _names_used(each)}
        for path in paths:
            is_part = path not in programs and _is_part_of_a_program(path, used)
            yield path, path in wanted and not is_part


def _in_sight(names: list[str]) -> list[str]:
    shown = (each for each in names if not each.startswith(".") and each not in _NOT_HAND_INS)
    return sorted(shown, key=str.casefold)


def _program_in(path: Path) -> Program | None:
    with suppress(LabyrintheError):
        if names_a_program(str(path)):
            return Program.named(str(path.absolute()))
    return None


def _names_used(program: Program) -> list[str]:
    """The files that it imports or quotes."""
    quoted = re.findall(r"""["'/]([^"'/\n]{1,200}\.txt)["']""", program.source)
    return [*(each.name for each in program.files), *quoted]


def _is_part_of_a_program(path: Path, used: set[str]) -> bool:
    """A module that a program beside it imports, or a blank maze that one opens."""
    if path.name not in used or path.suffix == ".py":
        return path.name in used
    try:
        return not path.is_file() or not holds_a_path(read_file(path))
    except LabyrintheError:
        return True
