"""Asks which hand-ins to mark and what was set. Nothing runs until it is accepted."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from app.bundled_files import resource
from app.school.code.assignment_form import AssignmentForm
from app.widgets.captions import caption
from app.widgets.controls import STRETCH, Chooser, OneLine, boxed, button, column, label, row
from app.widgets.dialogs import ask_files_to_open, ask_folder, attempt
from app.widgets.forms import MovesChooser, add_row, form_layout
from app.widgets.translation import tr
from core.maze import Maze
from core.school.checking import Assignment, Terms, read_assignment
from core.school.checking.reports import some_of
from core.shapes import MoveRule
from core.text import Text

_KINDS = {
    "promise": Text("A solver or a generator, held to a promise"),
    "course": Text("The course's project"),
    "folder": Text("An assignment in a folder…"),
}


class MarkingDialog(QDialog):
    def __init__(
        self, parent: QWidget, paths: Sequence[Path], asked: Terms | Assignment, open_maze: Maze
    ) -> None:
        """`asked` is what to offer first."""
        super().__init__(parent)
        terms = asked if isinstance(asked, Terms) else Terms(asked.promise, cases=asked.cases)
        self._assignment = asked if isinstance(asked, Assignment) and asked.exercises else None
        self.kind = Chooser(Text("A promise about paths, or an assignment's exercises"), {})
        self.kind.activated.connect(self._kind_chosen)
        self.setWindowTitle(tr("Mark hand-ins"))
        self.paths, self._open_maze, self.names = list(paths), open_maze, OneLine()
        title = Text("Choose the hand-ins")
        folder = partial(self._choose, lambda: [ask_folder(self, title)])
        tip = Text("Each file or folder in it is one student's")
        self.folder = button(Text("A Folder…"), tip, folder)
        files = partial(self._choose, lambda: ask_files_to_open(self, title))
        tip = Text("A zip of the whole class, or some programs and solutions")
        self.files = button(Text("A Zip or Files…"), tip, files)
        self.form = AssignmentForm(Text("What each algorithm should guarantee"))
        self.form.show_assignment(terms.promise, terms.cases)
        tip = Text("Programs are tried on that maze alone, and solutions must be drawn on it")
        self.only_open_maze = caption(QCheckBox(), Text("On the open maze only"), tip)
        self.moves = MovesChooser()
        self.moves.choose((terms.rule or MoveRule.FOUR).value)
        for field in self.form.case_boxes, self.moves:
            self.only_open_maze.toggled.connect(field.setDisabled)
        self.only_open_maze.setChecked(terms.maze is not None)
        self.start = button(Text("Run and Mark"), Text("Check them all"), self.accept, primary=True)
        cancel = button(Text("Cancel"), Text("Run nothing"), self.reject)
        for each in self.folder, self.files, self.start:
            each.setAutoDefault(False)  # Enter alone must not run someone else's code
        fields = self._fields = form_layout()
        self._promise_fields = boxed(column(self.form, self.only_open_maze))
        add_row(fields, Text("Hand-ins"), boxed(column(row(self.folder, self.files), self.names)))
        add_row(fields, Text("What was set"), self.kind)
        add_row(fields, Text("Promise"), self._promise_fields)
        add_row(fields, Text("Moves"), self.moves)
        warning = Text("Marking runs these programs, with all your own rights on this computer.")
        buttons = row(STRETCH, cancel, self.start)
        self.setLayout(
            column(fields, label(warning, "muted", wrap=True), buttons, margin=14, spacing=12)
        )
        self._show_paths()
        self._show_kind()

    @property
    def terms(self) -> Terms | Assignment:
        if self._assignment:
            return self._assignment
        if self.only_open_maze.isChecked():
            return Terms(self.form.promise, self._open_maze)
        # Without a rule, a solution file keeps the moves of its own maze.
        rule = None if self.moves.key == MoveRule.FOUR else MoveRule(self.moves.key)
        return Terms(self.form.promise, None, self.form.cases, rule)

    def _kind_chosen(self) -> None:
        attempt(self, self._read_assignment)
        self._show_kind()

    def _read_assignment(self) -> None:
        if self.kind.key == "promise":
            self._assignment = None
        elif self.kind.key == "course":
            self._assignment = read_assignment(resource("assignments/course"))
        elif self.kind.key == "folder":
            folder = ask_folder(self, Text("Choose the assignment's folder"))
            self._assignment = read_assignment(folder)

    def _show_kind(self) -> None:
        """List what can be set, with the chosen assignment first, under its own title."""
        title = Text("{title}", title=self._assignment.title) if self._assignment else None
        if self._assignment and not self._assignment.solution:  # it may be the students' copy
            title = Text("{title} (its folder has no solution)", title=title)
        self.kind.offer({"chosen": title} | _KINDS if title else _KINDS)
        for field in self._promise_fields, self.moves:
            self._fields.setRowVisible(field, not title)

    def _choose(self, ask: Callable[[], list[Path]]) -> None:
        attempt(self, lambda: setattr(self, "paths", ask()))
        self._show_paths()

    def _show_paths(self) -> None:
        self.names.say(some_of([each.name for each in self.paths]) or tr("None chosen yet"))
        self.start.setEnabled(bool(self.paths))
