"""Copies a hand-in's own files into a temporary folder, and unpacks zips there, within limits."""

import os
import re
import shutil
import sys
import tempfile
import unicodedata
import weakref
import zipfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath

from core.errors import FileError, LabyrintheError, SizeError
from core.programs import Program, SeveralFunctionsError
from core.programs.program import read_source
from core.programs.source_analysis import imported_names

CLASS_MEGABYTES, HAND_IN_MEGABYTES = 200, 50
MAX_FILES = 20_000
_CLUTTER = "__pycache__", "__MACOSX", "node_modules", "Thumbs.db", "desktop.ini"
_VIRTUAL_ENVIRONMENT = "pyvenv.cfg"
_QUOTED_NAME = re.compile(r"""["'](?:\./)?([^"'/\\\n]{1,200})""")


class TemporaryFolder:
    """A new folder, deleted once nothing refers to it any more, or when Labyrinthe ends."""

    def __init__(self) -> None:
        self.path = Path(tempfile.mkdtemp(prefix="labyrinthe-"))
        weakref.finalize(self, shutil.rmtree, self.path, ignore_errors=True)


def is_clutter(name: str) -> bool:
    """Whether a file or folder is hidden, or was left by a tool."""
    return name.startswith((".", "~$")) or name in _CLUTTER


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def files_under(top: Path) -> Iterator[Path]:
    """Each ordinary file in a folder, in order, less clutter and virtual environments."""
    seen = 0
    for folder, subfolders, names in os.walk(top):
        if _VIRTUAL_ENVIRONMENT in names and Path(folder) != top:
            subfolders.clear()
            continue
        if (seen := seen + len(subfolders) + len(names)) > MAX_FILES:
            raise _too_many_files(top.name)
        subfolders[:] = sorted(each for each in subfolders if not is_clutter(each))
        paths = (Path(folder, each) for each in sorted(names) if not is_clutter(each))
        yield from filter(Path.is_file, paths)


def _too_many_files(name: str) -> SizeError:
    return SizeError("{name} holds more than {limit} files.", name=name, limit=MAX_FILES)


def copy_into(folder: Path, sources: Iterable[tuple[Path, str]]) -> list[str]:
    """Copy each file or folder under its new name, small files first. Return those left behind."""
    files = []
    for source, name in sources:
        with suppress(SizeError):  # the files met so far are still worth copying
            for file in files_under(source) if source.is_dir() else filter(Path.is_file, [source]):
                files.append((file.stat().st_size, file, folder / name / file.relative_to(source)))
    room, left_behind = HAND_IN_MEGABYTES << 20, []
    for size, file, target in sorted(files):
        with suppress(OSError):
            if size <= room:
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, target)
                room -= size
                continue
        left_behind.append(target.name)
    return left_behind


def unpack(archive: Path, folder: Path, room: int) -> int:
    """Unpack a zip of at most `room` bytes, and return its size. Nothing leaves the folder."""
    name = archive.name
    try:
        with _open_zip(archive) as opened:
            members = _worth_unpacking(opened.infolist())
            if len(members) > MAX_FILES:
                raise _too_many_files(name)
            # A member is never read past the size that it declares.
            if (size := sum(each.file_size for each in members)) > room:
                limit = round(room / 2**20)
                raise SizeError("{name} unpacks to more than {limit} MB.", name=name, limit=limit)
            if any(each.flag_bits & 1 for each in members):
                raise FileError("{name} is locked with a password.", name=name)
            folder.mkdir(exist_ok=True)
            opened.extractall(folder, members)
    except LabyrintheError:
        raise
    except Exception as error:  # each decompressor has errors of its own
        raise FileError(
            "{name} is damaged, or is not a zip ({cause}).", name=name, cause=error
        ) from error
    return size


def _open_zip(archive: Path) -> zipfile.ZipFile:
    """A zip may not state the encoding of its names: macOS uses UTF-8, and Windows its own."""
    try:
        return zipfile.ZipFile(archive, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return zipfile.ZipFile(archive, metadata_encoding="cp850")


def _worth_unpacking(members: list[zipfile.ZipInfo]) -> list[zipfile.ZipInfo]:
    for each in members:
        # Old tools on Windows write backslashes, and macOS parts an accent from its letter.
        each.filename = unicodedata.normalize("NFC", each.filename).replace("\\", "/")
    paths = [PurePosixPath(each.filename) for each in members]
    environments = {each.parent for each in paths if each.name == _VIRTUAL_ENVIRONMENT}
    return [
        member
        for member, path in zip(members, paths, strict=True)
        if environments.isdisjoint(path.parents[:-1])
        and not any(is_clutter(part) for part in path.parts if part != "..")
    ]


def copy_of(program: Program, classmates: Collection[str] = ()) -> Program:
    """The same program in a temporary folder, with the files beside it that it uses."""
    if not program.path or program.temporary_folder:
        return program
    folder = TemporaryFolder()
    copy_into(folder.path, [(each, each.name) for each in files_used(program.path, classmates)])
    return replace(program, path=folder.path / program.path.name, temporary_folder=folder)


def files_used(file: Path, classmates: Collection[str]) -> list[Path]:
    """A Python file, and the files and folders beside it that it imports or names in a string.

    Of a classmate's, it gets only a module that is no program and hides none of Python's own.
    """
    used, beside = [file], set()
    with suppress(OSError):
        beside = {each.name for each in file.parent.iterdir()}
    for path in used:  # which grows
        source = ""
        with suppress(LabyrintheError):
            source = read_source(path, path.name) if path == file or path.suffix == ".py" else ""
        names = {*imported_names(source), *_QUOTED_NAME.findall(source)}
        for name in sorted(beside & {*names, *(f"{each}.py" for each in names)}):
            other, is_classmates = file.with_name(name), name in classmates
            is_standard = other.stem in sys.stdlib_module_names and other.suffix in ("", ".py")
            if is_classmates and (is_standard or other.suffix != ".py"):
                continue
            if other not in used and not ((is_classmates or is_standard) and _is_program(other)):
                used.append(other)
    return used


def _is_program(path: Path) -> bool:
    try:
        return bool(Program.named(str(path)))
    except LabyrintheError as error:
        return isinstance(error, SeveralFunctionsError)
