"""Lists the hand-ins in what the user names, folders and zips included. It runs no code."""

import os
import re
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from core.algorithms.program_names import command_in, file_in
from core.catalogue import GENERATORS, SOLVERS
from core.errors import FileError, SizeError
from core.files import errors_named, is_same_file
from core.school.checking.copies import modules_in
from core.school.checking.file_trees import (
    Node,
    Tree,
    contents_of,
    files_in,
    is_environment,
    is_folder,
    is_python,
    is_zip,
    tree_of,
    tree_of_zip,
)
from core.school.checking.platforms import Submission, may_be_work, submissions_in
from core.text import Text, encodable

MAX_HAND_INS = 2000
_INDEX = re.compile(
    r"(?i)index\.html?|(grades|manifest)\.(csv|xlsx?|xml)|submission_metadata\.yml|readme(\.\w+)?"
)
_ENVIRONMENT_NAME = re.compile(r"(?i)env(?![a-z])")


class Contents(NamedTuple):
    """The files of a hand-in that was found in a class's folder or zip."""

    own: Tree
    shared: Tree  # for a lone program: the modules and files beside it that are nobody's
    remarks: tuple[Text, ...] = ()


class HandIn(NamedTuple):
    """One student's file, folder or command, which gets one row of the marks."""

    name: str  # as the table shows it
    spelling: str  # what the user typed: a program or an algorithm, or the class's folder or zip
    contents: Contents | None = None
    classmates: frozenset[str] = frozenset()  # the other files beside it that the user named
    identifier: str = ""  # the student's on the platform, if its download gives one
    moodle_folder: str = ""

    @property
    def is_built_in(self) -> bool:
        """Whether it names one of our algorithms. A name that is also a path is the path."""
        is_ours = self.algorithm_name in (*SOLVERS.names, *GENERATORS.names)
        return is_ours and not os.path.lexists(self.spelling)

    @property
    def algorithm_name(self) -> str:
        return self.spelling.partition(":")[0].strip().lower()

    @property
    def path(self) -> Path:
        file, _ = file_in(self.spelling) or (self.spelling, "")
        return Path(file)

    @property
    def is_missing(self) -> bool:
        is_known = self.contents or self.is_built_in or command_in(self.spelling)
        return not (is_known or os.path.lexists(self.path))


class Listing(NamedTuple):
    entries: list[HandIn]
    left_out: list[str]  # what the folders also hold, which is nobody's hand-in


def listing_of(
    whats: Iterable[str],
    not_hand_ins: Iterable[Path] = (),
    home: str = "",
    supplied: Collection[str] = (),
) -> Listing:
    """List the hand-ins, less the teacher's files and those with the name of a `supplied` one.

    Names are shown from `home`.
    """
    whats = [each for each in whats if Path(each).name not in supplied]
    not_hand_ins, listing = list(not_hand_ins), Listing([], [])
    named: dict[Path, Tree] = {}  # by their folders
    for file in (HandIn("", each).path.absolute() for each in whats if not command_in(each)):
        named.setdefault(file.parent, {})[file.name] = file
    hand_ins = {folder: tree.keys() - modules_in(tree) for folder, tree in named.items()}
    for what in whats:
        if os.path.isdir(what) or (os.path.isfile(what) and is_zip(what)):  # noqa: PTH112, PTH113
            found = _class_in(Path(what), not_hand_ins, supplied)
            listing.entries.extend(found.entries)
            listing.left_out.extend(found.left_out)
        else:
            file = HandIn("", what).path.absolute()
            name = encodable(os.path.relpath(what, home) if home else what)
            others = frozenset(hand_ins.get(file.parent, ())) - {file.name}
            listing.entries.append(HandIn(name, what, classmates=others))
        if len(listing.entries) > MAX_HAND_INS:
            raise SizeError("At most {limit} files are checked at once.", limit=MAX_HAND_INS)
    if not listing.entries:
        raise FileError("These are the assignment's own files, and nobody's hand-in.")
    return listing._replace(entries=_with_distinct_names(listing.entries))


def _class_in(path: Path, not_hand_ins: list[Path], supplied: Collection[str]) -> Listing:
    """List a hand-in for each student that a platform names, and each other file or folder."""
    folder: Node = path.absolute() if path.is_dir() else tree_of_zip(path, path.name)
    left_out: Tree = {}
    while True:
        with errors_named(path):
            top = tree_of(folder)
        for name, each in top.items():
            if name in supplied or _is_nobodys(name, each, not_hand_ins):
                left_out[name] = each
        submissions, rest = submissions_in(_without(top, left_out))
        if submissions or not (wrapper := _wrapper_in(rest)):
            break
        folder = _opened(wrapper, rest.pop(wrapper))
        left_out |= rest
    # Beside a platform's files, only a program can be a student's, added by hand.
    strays = {name for name, each in rest.items() if submissions and not may_be_work(name, each)}
    left_out |= {name: rest[name] for name in sorted(strays | modules_in(rest))}
    for name, each in _without(rest, left_out).items():
        submissions.append(Submission(name, "", contents_of(name, each)))
    if not submissions:
        raise FileError("{name} holds no program (.py) and no solution file (.txt).", name=path)

    entries, namesakes = [], Counter(each.student for each in submissions)
    submissions.sort(key=lambda each: each.student.casefold())
    for student, identifier, files, remarks, moodle_folder in submissions:
        name = f"{student} ({identifier})" if identifier and namesakes[student] > 1 else student
        contents = Contents(files, left_out if is_python(student) else {}, remarks)
        entries.append(
            HandIn(encodable(name), str(path), contents, frozenset(), identifier, moodle_folder)
        )
    return Listing(entries, list(map(encodable, left_out)))


def _without(tree: Tree, others: Tree) -> Tree:
    return {name: each for name, each in tree.items() if others.get(name) is not each}


def _is_nobodys(name: str, node: Node, not_hand_ins: list[Path]) -> bool:
    """Whether it is the teacher's own file or environment, or the index that a platform adds."""
    if isinstance(node, Path) and any(is_same_file(node, each) for each in not_hand_ins):
        return True
    if is_environment(node) and _ENVIRONMENT_NAME.search(name):
        return not any(is_python(path) for path, _ in files_in({name: node}, []))
    return not is_folder(node) and bool(_INDEX.fullmatch(name))


def _wrapper_in(top: Tree) -> str | None:
    """Find the folder or zip that only wraps the class: it is alone, or holds a download."""
    work = [name for name, each in top.items() if may_be_work(name, each)]
    if len(work) != 1:
        return None
    name, node = work[0], top[work[0]]
    inside = contents_of(name, _opened(name, node))
    is_link = isinstance(node, Path) and node.is_symlink()
    is_alone = len(top) == 1 and is_folder(node) and inside and not is_link
    return name if is_alone or submissions_in(inside)[0] else None


def _opened(name: str, node: Node) -> Node:
    """Open a zip on disk as a folder, if it can be."""
    with suppress(FileError):
        if isinstance(node, Path) and is_zip(name) and node.is_file():
            return tree_of_zip(node, name)
    return node


def _with_distinct_names(hand_ins: list[HandIn]) -> list[HandIn]:
    """Add (2), (3) and so on to a name that is repeated, as it may be in two classes."""
    seen: Counter[str] = Counter()
    distinct = []
    for each in hand_ins:
        seen[each.name] += 1
        is_repeated = each.contents and seen[each.name] > 1
        name = f"{each.name} ({seen[each.name]})" if is_repeated else each.name
        distinct.append(each._replace(name=name))
    return distinct
