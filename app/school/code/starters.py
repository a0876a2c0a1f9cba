"""A skeleton and a full answer for each kind of program, in the window's language."""

import sys
from pathlib import Path

from app.bundled_files import resource
from app.school.code.source_editor import SourceEditor
from app.widgets.controls import column
from app.widgets.dialogs import ask
from app.widgets.translation import language
from core.school.programs import Role
from core.school.programs.forms import FUNCTIONS
from core.school.programs.program import definitions_in, quoted, spelt_in
from core.text import Text


def skeleton(role: Role) -> str:
    return resource(f"starters/{role}.skeleton.{language()}.txt").read_text(encoding="utf-8")


def answer(role: Role) -> str:
    return resource(f"starters/{role}.{language()}.txt").read_text(encoding="utf-8")


def offer_answer(editor: SourceEditor, role: Role) -> None:
    """Show the full answer. If the user takes it, Undo brings their own code back."""
    reader = SourceEditor()
    reader.setPlainText(answer(role))
    reader.setReadOnly(True)
    reader.setMinimumSize(editor.size())
    accept = None if editor.isReadOnly() else Text("Replace My Code")
    ask(editor, Text("A full answer"), column(reader), accept=accept)
    editor.replace_source(answer(role))


def role_in(source: str) -> Role:
    """The kind of program that a skeleton is the beginning of."""
    names = definitions_in(source)
    return next((each for each in FUNCTIONS if each in names), Role.GRID if names else Role.SOLVE)


def spelling_of(role: Role, file: Path) -> str:
    """How to run a Python file. The starters of commands are in Python, which is always there."""
    if role not in (Role.RUN, Role.MMS):
        return str(file)
    return spelt_in(file.parent, role, f"{quoted(sys.executable)} {quoted(file.name)}")
