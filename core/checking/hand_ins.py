"""Lists the hand-ins in what the user names, folders and zips included. It runs no code."""

import os
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from core.algorithms.program_names import command_in, file_in
from core.catalogue import GENERATORS, SOLVERS
from core.checking.copies import CLASS_MEGABYTES, TemporaryFolder, is_clutter, is_zip, unpack
from core.errors import FileError, SizeError
from core.files import errors_named, is_same_file

MAX_HAND_INS = 2000
# Moodle names a student's folder so, or else puts it before the name of each of their files.
_MOODLE = re.compile(r"(.+?)_(\d+)_assignsubmission_(?:file|onlinetext)_?(.*)", re.DOTALL)


class HandIn(NamedTuple):
    """One student's file, folder or command, which gets one row of the marks."""

    name: str  # as the table shows it
    spelling: str  # as `--algorithm` takes it, or a path
    # In a class's folder: its files and folders, each with the name that its copy gets.
    contents: tuple[tuple[Path, str], ...] = ()
    classmates: frozenset[str] = frozenset()  # the names of the other hand-ins beside it
    temporary_folder: TemporaryFolder | None = None  # where its zip was unpacked

    @property
    def is_built_in(self) -> bool:
        """Whether it names one of our algorithms. A name that is also a path is the path."""
        is_ours = self.algorithm_name in (*SOLVERS.names, *GENERATORS.names)
        return is_ours and not os.path.lexists(self.spelling)

    @property
    def algorithm_name(self) -> str:
        return self.spelling.partition(":")[0].strip().lower()

    @property
    def is_program(self) -> bool:
        """Whether checking it may run code."""
        if self.contents:
            return any(each.suffix.lower() != ".txt" or each.is_dir() for each, _ in self.contents)
        return bool(command_in(self.spelling) or file_in(self.spelling))

    @property
    def path(self) -> Path:
        file, _ = file_in(self.spelling) or (self.spelling, "")
        return Path(file)

    @property
    def is_missing(self) -> bool:
        return not (self.is_built_in or command_in(self.spelling) or os.path.lexists(self.path))


class Listing(NamedTuple):
    entries: list[HandIn]
    left_out: list[str]  # what the folders also hold, which is nobody's hand-in


def listing_of(whats: Iterable[str], not_hand_ins: Iterable[Path] = (), home: str = "") -> Listing:
    """The hand-ins, less such files as the maze that was set. Names are shown from `home`."""
    whats, not_hand_ins, listing = list(whats), list(not_hand_ins), Listing([], [])
    named = [HandIn("", each).path.absolute() for each in whats if not command_in(each)]
    for what in whats:
        path = Path(what)
        if os.path.isdir(what) or (os.path.isfile(what) and is_zip(path)):  # noqa: PTH112, PTH113
            found = _class_in(path, not_hand_ins)
            listing.entries.extend(found.entries)
            listing.left_out.extend(found.left_out)
        else:
            file = HandIn("", what).path.absolute()
            others = frozenset(each.name for each in named if each.parent == file.parent)
            name = _printable(os.path.relpath(what, home) if home else what)
            listing.entries.append(HandIn(name, what, classmates=others - {file.name}))
        if len(listing.entries) > MAX_HAND_INS:
            raise SizeError("At most {limit} files are checked at once.", limit=MAX_HAND_INS)
    return listing._replace(entries=_with_distinct_names(listing.entries))


def _class_in(path: Path, not_hand_ins: list[Path]) -> Listing:
    """One hand-in for each file or folder at the top. Moodle's files are grouped by student."""
    top, unpacked = path.absolute(), None
    if is_zip(path):
        unpacked = TemporaryFolder()
        unpack(path, top := unpacked.path, CLASS_MEGABYTES << 20)
    left_out: list[str] = []
    while True:
        with errors_named(path):
            found = sorted(top.iterdir(), key=lambda each: each.name.casefold())
        found = [each for each in found if not is_clutter(each.name)]
        ours = [each for each in found if any(is_same_file(each, one) for one in not_hand_ins)]
        ours += [each for each in found if os.path.lexists(each / "pyvenv.cfg")]
        found = [each for each in found if each not in ours]
        left_out += [_printable(each.name) for each in ours]
        if len(found) != 1 or not _is_wrapper(found[0]):
            break
        top = found[0]
    if not found:
        raise FileError("{name} holds no program (.py) and no solution file (.txt).", name=path)

    students: dict[tuple[str, str], list[tuple[Path, str]]] = {}
    for each in found:
        moodle = _MOODLE.fullmatch(each.name)
        name, number, own_name = moodle.groups() if moodle else (each.name, "", each.name)
        copy_name = "" if each.is_dir() else own_name or each.name
        students.setdefault((name, number), []).append((each, copy_name))
    names = frozenset(each.name for each in found)
    namesakes = Counter(name for name, _ in students)
    entries = []
    for (name, number), contents in students.items():
        shown = _printable(f"{name} ({number})" if number and namesakes[name] > 1 else name)
        entries.append(HandIn(shown, str(contents[0][0]), tuple(contents), names, unpacked))
    return Listing(entries, left_out)


def _is_wrapper(path: Path) -> bool:
    """Whether the only thing at the top is a folder round them all, and not one student's."""
    is_folder = path.is_dir() and not path.is_symlink()
    return is_folder and not _MOODLE.fullmatch(path.name) and any(path.iterdir())


def _with_distinct_names(hand_ins: list[HandIn]) -> list[HandIn]:
    """Number the namesakes that two classes may hold."""
    seen: Counter[str] = Counter()
    distinct = []
    for each in hand_ins:
        seen[each.name] += 1
        is_repeated = each.contents and seen[each.name] > 1
        name = f"{each.name} ({seen[each.name]})" if is_repeated else each.name
        distinct.append(each._replace(name=name))
    return distinct


def _printable(name: str) -> str:
    """An archive from another system can leave names that are not in this one's encoding."""
    return name.encode(errors="replace").decode()
