"""Regroups by student the files that Moodle, Canvas or Blackboard has renamed in its download."""

import re
from collections import defaultdict
from typing import NamedTuple

from core.school.checking.copies import text_of
from core.school.checking.file_trees import Node, Tree, contents_of, is_folder, is_python, is_zip
from core.school.programs.source_analysis import imported_names
from core.text import Text

# It names a student's folder, or comes before the name of each file. A group may have no number.
_MOODLE = re.compile(
    r"(?P<student>.+?)(?:_(?P<id>\d*))?_assignsubmission_(?:file|onlinetext)_?(?P<file>.*)"
)
_CANVAS = re.compile(
    r"(?P<student>.+?)(?P<late>_LATE|_late)?_(?P<id>[1-9]\d*)_"
    r"(?:(?P<upload>[1-9]\d{2,})_(?P<file>.+)|(?:text|link)\.html)"
)
# `student` is the assignment's title and then the user. The receipt has no `file`.
_BLACKBOARD = re.compile(
    r"(?P<student>.+_.+?)_(?:attempt|tentative)_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)"
)
_SECOND_UPLOAD = re.compile(r"(?<=.)(?:-\d\d?)+(?=\.\w+$)")


class Submission(NamedTuple):
    """One student's files, under the names that the student gave them."""

    student: str
    identifier: str  # the platform's, for the student
    files: Tree
    remarks: tuple[Text, ...] = ()
    moodle_folder: str = ""  # the name by which Moodle knows whose a file of feedback is


def submissions_in(top: Tree) -> tuple[list[Submission], Tree]:
    """Return the submissions that a platform has named, and everything else."""
    submissions, rest = [], dict(top)
    for pattern, read in (_MOODLE, _moodle), (_BLACKBOARD, _blackboard), (_CANVAS, _canvas):
        matches = [match for name in rest if (match := pattern.fullmatch(name))]
        if matches and (pattern is not _CANVAS or _is_from_canvas(matches, rest)):
            students = defaultdict(list)
            for match in matches:
                students[match["student"], match.groupdict().get("id")].append(match)
            submissions += [read(each, top) for each in students.values()]
            for match in matches:
                del rest[match.string]
    return submissions, rest


def may_be_work(name: str, node: Node) -> bool:
    """Whether it could hold a program."""
    return is_python(name) or is_zip(name) or is_folder(node)


def _moodle(matches: list[re.Match[str]], top: Tree) -> Submission:
    files: Tree = {}
    for match in matches:
        node = top[match.string]
        if match["file"] or not is_folder(node):
            files[match["file"] or match.string] = node
        else:
            files |= contents_of(match["student"], node)
    student, number = matches[0]["student"], matches[0]["id"] or ""
    folder = f"{student}_{number}_assignsubmission_file_" if number else ""
    return Submission(student, number, files, moodle_folder=folder)


def _is_from_canvas(matches: list[re.Match[str]], top: Tree) -> bool:
    """Whether the names really come from Canvas. One such as `tp_3_2026_ann.py` matches too."""
    students = {(each["student"], each["id"]) for each in matches}
    uploads = [each["upload"] for each in matches if each["upload"]]
    others = top.keys() - {each.string for each in matches}
    if (
        len({number for _, number in students}) < len(students)
        or len(set(uploads)) < len(uploads)
        or sum(may_be_work(name, top[name]) for name in others) > len(matches)
        or any(is_folder(top[each.string]) for each in matches)
    ):
        return False
    if len({name for name, _ in students}) > 1:
        return True
    # One name before them all may be the course's. One student's files are a single program.
    files = _canvas(matches, top).files
    code = {name: each for name, each in files.items() if is_python(name)}
    imported = {f"{name}.py" for each in code.values() for name in imported_names(text_of(each))}
    return len(students) == 1 and len(code.keys() - imported) + sum(map(is_zip, files)) == 1


def _canvas(matches: list[re.Match[str]], top: Tree) -> Submission:
    files: Tree = {}
    remarks = [Text("It was handed in late.")] * any(each["late"] for each in matches)
    for match in sorted(matches, key=lambda each: int(each["upload"] or 0)):
        given, node = match["file"] or match.string, top[match.string]
        name = _SECOND_UPLOAD.sub("", given)
        if not may_be_work(name, node):
            files[given] = node  # a program may well open maze-1.txt by that name
        elif name in files:
            remarks.append(Text("{name} was uploaded again, and the latest counts.", name=name))
        files[name] = node
    return Submission(matches[0]["student"], matches[0]["id"], files, tuple(remarks))


def _blackboard(matches: list[re.Match[str]], top: Tree) -> Submission:
    attempts: dict[str, Tree] = defaultdict(dict)
    for match in matches:
        if match["file"]:
            attempts[match["time"]][match["file"]] = top[match.string]

    def rank(time: str) -> tuple[bool, str]:  # a report sent afterwards replaces no program
        return any(may_be_work(*each) for each in attempts[time].items()), time

    latest, remarks = max(attempts, key=rank, default=""), []
    if len(attempts) > 1:
        fields = {"count": len(attempts), "time": latest}
        remarks.append(Text("Of its {count} attempts, that of {time} counts.", **fields))
    user = _blackboard_user(matches, top)
    return Submission(user, user, attempts[latest], tuple(remarks))


def _blackboard_user(matches: list[re.Match[str]], top: Tree) -> str:
    """Split the user from the title. Both may hold `_`, but a receipt has "Name: Ann (ann_lee)"."""
    both = matches[0]["student"]
    for receipt in (top[each.string] for each in matches if not each["file"]):
        for user in re.findall(r"\((.+?)\)", text_of(receipt)):
            if both.endswith(f"_{user}"):
                return str(user)
    return both.partition("_")[2]
