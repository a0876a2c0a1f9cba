"""Help for starting each kind of program: a skeleton, what it may call, and a full answer."""

import re
import sys
from collections.abc import Iterable
from html import escape
from pathlib import Path
from string import punctuation
from textwrap import indent

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QFrame, QTextBrowser

from app.bundled_files import resource
from app.school.code.source_editor import SourceEditor, code_font
from app.widgets import theme
from app.widgets.controls import column
from app.widgets.dialogs import ask
from app.widgets.translation import language, tr
from core.school.checking import Assignment, Exercise
from core.school.programs import Role
from core.school.programs.forms import FUNCTIONS
from core.school.programs.program import definitions_in, quoted, spelt_in
from core.text import Text

_PRINT = "print(…)", Text("shows below the source, at its step")
_REFERENCE: dict[Role, list[tuple[str, Text]]] = {
    Role.SOLVE: [
        ("maze.start", Text("the start: a place, which is a pair such as (3, 5)")),
        ("maze.exits", Text("the list of the exits")),
        (
            "maze.neighbours(place)",
            Text("the places that are one move away from this one, which turns blue"),
        ),
        ("maze.cost(here, there)", Text("the cost of one move")),
        ("maze.distance(a, b)", Text("how far apart two places are, walls ignored")),
        ("return", Text("the list of places from the start to an exit, or None if there is none")),
        _PRINT,
    ],
    Role.WALK: [
        ("robot.at_exit", Text("True once it stands on an exit")),
        ("robot.is_open(side)", Text('whether it can go "ahead", "left", "right" or "back"')),
        ("robot.forward()", Text("moves one place ahead. It starts facing north.")),
        ("robot.turn_left()", Text("turns a quarter to the left")),
        ("robot.turn_right()", Text("turns a quarter to the right")),
        _PRINT,
    ],
    Role.GENERATE: [
        ("grid.cells", Text("the list of the cells. Every wall stands at first.")),
        ("grid.neighbours(cell)", Text("the list of the cells beside it")),
        ("grid.join(a, b)", Text("breaks the wall between two neighbours")),
        _PRINT,
    ],
    Role.RESOUD: [
        ("donnees, largeur, hauteur = L", Text("the tiles, the width and the height")),
        (
            "donnees[x + y * largeur]",
            Text("a tile, from the bottom left: 0 wall, 1 floor, 2 start, 3 exit, 4 to 6 special"),
        ),
        ("return", Text("the path as a list of (x, y), or [] if there is none")),
        _PRINT,
    ],
    Role.GRID: [
        ("grid[row][column]", Text("0 for floor and 1 for a wall, top row first")),
        ("start, goal", Text("two places, each as (row, column)")),
        ("return", Text("the list of places from the start to the goal, or None if there is none")),
        _PRINT,
    ],
    Role.RUN: [
        ("stdin", Text("the width, the height, then the rows: # wall, D start, S exit")),
        ("X Y", Text("print each tile of the path, counted from the bottom left")),
        ("explore X Y", Text("print this to turn a tile blue")),
        ("open X Y", Text("print this to keep a tile for later")),
        ("say TEXT", Text("print this to explain a step")),
    ],
    Role.MMS: [
        ("mazeWidth, mazeHeight", Text("print a request, and read its answer: a number of cells")),
        ("wallFront, wallLeft, wallRight", Text("true or false")),
        ("moveForward", Text("ack, or crash at a wall. It starts facing north.")),
        ("turnLeft, turnRight", Text("ack, after a quarter turn")),
        ("setWall X Y D", Text("draws a wall on side n, e, s or w")),
        ("setColor X Y C, setText X Y TEXT", Text("colours a cell, or writes on it")),
    ],
}


def skeleton(role: Role) -> str:
    return resource(f"starters/{role}.skeleton.{language()}.txt").read_text(encoding="utf-8")


def offer_answer(editor: SourceEditor, role: Role) -> None:
    """Show the full answer. If the user takes it, Undo brings their own code back."""
    answer = resource(f"starters/{role}.{language()}.txt").read_text(encoding="utf-8")
    reader = SourceEditor()
    reader.setPlainText(answer)
    reader.setReadOnly(True)
    reader.setMinimumSize(editor.size())
    accept = None if editor.isReadOnly() else Text("Replace My Code")
    ask(editor, Text("A full answer"), column(reader), accept=accept)
    editor.replace_source(answer)


def role_in(source: str) -> Role:
    """Tell the kind of program from the functions that a skeleton defines."""
    names = definitions_in(source)
    return next((each for each in FUNCTIONS if each in names), Role.GRID if names else Role.SOLVE)


def spelling_of(role: Role, file: Path) -> str:
    """Return the text that `Program.named` takes to run this Python file in this role."""
    if role not in (Role.RUN, Role.MMS):
        return str(file)
    return spelt_in(file.parent, role, f"{quoted(sys.executable)} {quoted(file.name)}")


class Instructions(QTextBrowser):
    """Shows the statement of an exercise or, without one, what a kind of program may call."""

    def __init__(self) -> None:
        super().__init__()
        self._shown = ""
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setOpenLinks(False)
        self.document().setDocumentMargin(8)

    def show_functions(self, role: Role) -> None:
        code = f"font-family: '{code_font().family()}', monospace; color: {theme.current().line}"
        entry = '<p style="margin: 0 0 6px 0"><b style="{}">{}</b><br>{}</p>'
        pairs = ((escape(name), escape(tr(meaning))) for name, meaning in _REFERENCE[role])
        html = "".join(entry.format(code, *pair) for pair in pairs)
        if html != self._shown:  # or it would scroll back to the top
            self._shown = html
            self.setHtml(html)

    def show_statement(
        self, assignment: Assignment, exercise: Exercise, remarks: Iterable[Text]
    ) -> None:
        parts = [f"### {tr(exercise.heading)}", exercise.statement.in_language(language())]
        if exercise is assignment.exercises[0]:
            parts.insert(0, assignment.introduction.in_language(language()))
        for remark in map(tr, remarks):
            words, _, drawing = remark.partition("\n")
            words = re.sub(f"[{re.escape(punctuation)}]", r"\\\g<0>", words)  # it is no Markdown
            parts += f"**{tr('Remark')}** · {words}", indent(drawing, "    ")
        # Without pictures and HTML, a teacher's text can load nothing.
        markdown = "\n\n".join(parts).replace("![", "!\N{WORD JOINER}[")
        if markdown != self._shown:
            self._shown, feature = markdown, QTextDocument.MarkdownFeature
            self.document().setMarkdown(
                markdown, feature.MarkdownDialectGitHub | feature.MarkdownNoHTML
            )
