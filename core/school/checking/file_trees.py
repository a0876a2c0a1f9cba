"""Reads folders and zips alike, as trees of files, and copies them within limits."""

import io
import os
import threading
import unicodedata
import zipfile
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from core.errors import FileError, LabyrintheError
from core.text import Text, encodable

HAND_IN_MEGABYTES, INNER_ZIP_MEGABYTES = 50, 200
MAX_FILES, MAX_INNER_ZIPS = 20_000, 20  # in one hand-in
_CLUTTER = "__pycache__", "__MACOSX", "node_modules", "site-packages", "Thumbs.db", "desktop.ini"
# What a virtual environment adds to its folder. `lib` is kept: a student's files may be in it.
_ENVIRONMENT = "pyvenv.cfg", "bin", "Scripts", "include", "Include", "lib64", "share", "etc"
_READING_A_ZIP = threading.Lock()  # hand-ins that are checked side by side share one open file


class Member(NamedTuple):
    """A file in a zip. It is not unpacked until it is read."""

    archive: zipfile.ZipFile
    info: zipfile.ZipInfo

    def read_bytes(self) -> bytes:
        name = PurePosixPath(self.info.filename).name
        if self.info.flag_bits & 1:
            raise FileError("{name} is locked with a password.", name=name)
        try:
            with _READING_A_ZIP, self.archive.open(self.info) as stream:
                return stream.read(self.info.file_size + 1)  # never far past what it declares
        except Exception as error:  # each decompressor has errors of its own
            raise FileError("{name} is damaged in its zip.", name=name) from error


File = Path | Member
Tree = dict[str, "Node"]  # a folder's files and folders, by name
Node = File | Tree


def is_folder(node: Node) -> bool:
    return isinstance(node, dict) or (isinstance(node, Path) and os.path.isdir(node))  # noqa: PTH112


def is_python(name: str) -> bool:
    return name.lower().endswith((".py", ".ipynb"))


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def size_of(file: File) -> int:
    try:
        return file.info.file_size if isinstance(file, Member) else file.stat().st_size
    except OSError:  # reading it will say why
        return 0


def is_environment(node: Node) -> bool:
    """Whether a virtual environment was made in this folder."""
    if isinstance(node, Path):
        return os.path.lexists(node / "pyvenv.cfg")
    return isinstance(node, dict) and "pyvenv.cfg" in node


def tree_of(folder: Node) -> Tree:
    """List a folder in order, less hidden files and what tools and environments leave there."""
    assert not isinstance(folder, Member)
    found = folder if isinstance(folder, dict) else {each.name: each for each in folder.iterdir()}
    clutter = _CLUTTER + _ENVIRONMENT * is_environment(folder)
    names = [name for name in found if name not in clutter and not name.startswith((".", "~$"))]
    return {name: found[name] for name in sorted(names, key=lambda name: (name.casefold(), name))}


def contents_of(name: str, node: Node) -> Tree:
    """List a folder. A file, or a folder that cannot be listed, stands for itself."""
    with suppress(OSError):
        if is_folder(node):
            return tree_of(node)
    return {name: node}


def tree_of_zip(file: Path | io.BytesIO, name: str) -> Tree:
    """List a zip without unpacking it. No name in the tree can lead out of a folder."""
    try:
        try:  # a zip may not state the encoding of its names: macOS and Windows each use their own
            archive = zipfile.ZipFile(file, metadata_encoding="utf-8")
        except UnicodeDecodeError:
            archive = zipfile.ZipFile(file, metadata_encoding="cp850")
    except Exception as error:
        raise FileError(
            "{name} is damaged, or is not a zip ({cause}).", name=name, cause=error
        ) from error
    top: Tree = {}
    for info in archive.infolist():
        # Old tools on Windows write backslashes, and macOS stores an accent apart from its letter.
        path = unicodedata.normalize("NFC", info.filename).replace("\\", "/").replace(":", "_")
        *folders, last = path.split("/")
        tree = top
        for part in (each for each in folders if each.strip(".")):
            if not isinstance(inner := tree.get(part), dict):
                inner = tree[part] = {}
            tree = inner
        if last and not isinstance(tree.get(last), dict):
            tree[last] = Member(archive, info)
    return top


def files_in(
    tree: Tree, problems: list[Text], *, opens_zips: bool = False
) -> Iterator[tuple[str, File]]:
    """Yield each file with its path, nearest the top first. Add to `problems` what won't open."""
    waiting, zips, room = deque(tree.items()), 0, INNER_ZIP_MEGABYTES << 20
    while waiting:
        path, node = waiting.popleft()
        try:
            if is_folder(node):
                if "/" in path and isinstance(node, Path) and node.is_symlink():
                    continue  # it could lead round in a circle
                waiting.extend((f"{path}/{name}", each) for name, each in tree_of(node).items())
            elif isinstance(node, dict) or (isinstance(node, Path) and not node.is_file()):
                continue
            elif not (opens_zips and is_zip(path)):
                yield path, node
            elif size_of(node) > room or zips == MAX_INNER_ZIPS:
                problems.append(_too_large(path))
            else:
                zips, room = zips + 1, room - size_of(node)
                waiting.append((path, tree_of_zip(io.BytesIO(node.read_bytes()), encodable(path))))
        except (LabyrintheError, OSError) as error:
            problems.append(_not_copied(path, error))


def copy_into(folder: Path, files: Iterator[tuple[str, File]], problems: list[Text]) -> list[str]:
    """Copy files to their paths, code first, then by size. Return the paths that were copied."""
    kept = dict(islice(files, MAX_FILES))
    if next(files, None):
        problems.append(Text("Only its first {count} files were read.", count=MAX_FILES))
    room, copied = HAND_IN_MEGABYTES << 20, []
    for path in sorted(kept, key=lambda path: (not is_python(path), size_of(kept[path]))):
        if (size := size_of(kept[path])) > room:
            problems.append(_too_large(path))
            continue
        try:
            room -= size
            content = kept[path].read_bytes()
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
            copied.append(path)
        except (LabyrintheError, OSError, RecursionError) as error:
            problems.append(_not_copied(path, error))
    return copied


def _too_large(path: str) -> Text:
    name, limit = _short(path), HAND_IN_MEGABYTES
    return Text("{name} was left out: a hand-in may hold {limit} MB.", name=name, limit=limit)


def _not_copied(path: str, error: Exception) -> Text:
    if isinstance(error, LabyrintheError):
        return error.text
    cause = getattr(error, "strerror", None) or str(error)
    return Text("{name} could not be copied ({cause}).", name=_short(path), cause=cause)


def _short(path: str) -> str:
    return encodable(path if len(path) <= 60 else f"{path[:30]}…{path[-20:]}")
