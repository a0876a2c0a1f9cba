"""Asks which hand-ins to mark and what was set. Nothing runs until it is accepted."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from app.school.code.assignment_form import AssignmentForm
from app.widgets.captions import caption
from app.widgets.controls import STRETCH, OneLine, boxed, button, column, label, row
from app.widgets.dialogs import ask_files_to_open, ask_folder, attempt
from app.widgets.forms import MovesChooser, add_row, form_layout
from app.widgets.translation import number, tr
from core.maze import Maze
from core.school.checking import Terms
from core.shapes import MoveRule
from core.text import Text

_NAMES_SHOWN = 4


class MarkingDialog(QDialog):
    def __init__(
        self, parent: QWidget, paths: Sequence[Path], terms: Terms, open_maze: Maze
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Mark hand-ins"))
        self.paths, self._open_maze, self.names = list(paths), open_maze, OneLine()
        title = Text("Choose the hand-ins")
        folder = partial(self._choose, lambda: [ask_folder(self, title)])
        tip = Text("Each file or folder in it is one student's")
        self.folder = button(Text("A Folder…"), tip, folder)
        files = partial(self._choose, lambda: ask_files_to_open(self, title))
        tip = Text("A zip of the whole class, or some programs and solutions")
        self.files = button(Text("A Zip or Files…"), tip, files)
        self.form = AssignmentForm(Text("Each one's usual promise"))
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
        fields = form_layout()
        add_row(fields, Text("Hand-ins"), boxed(column(row(self.folder, self.files), self.names)))
        add_row(fields, Text("What was set"), boxed(column(self.form, self.only_open_maze)))
        add_row(fields, Text("Moves"), self.moves)
        warning = Text("Marking runs these programs, with all your own rights on this computer.")
        buttons = row(STRETCH, cancel, self.start)
        self.setLayout(
            column(fields, label(warning, "muted", wrap=True), buttons, margin=14, spacing=12)
        )
        self._show_paths()

    @property
    def terms(self) -> Terms:
        if self.only_open_maze.isChecked():
            return Terms(self.form.promise, self._open_maze)
        # Without a rule, a solution file keeps the moves of its own maze.
        rule = None if self.moves.key == MoveRule.FOUR else MoveRule(self.moves.key)
        return Terms(self.form.promise, None, self.form.cases, rule)

    def _choose(self, ask: Callable[[], list[Path]]) -> None:
        attempt(self, lambda: setattr(self, "paths", ask()))
        self._show_paths()

    def _show_paths(self) -> None:
        self.names.say(some_of([each.name for each in self.paths]) or tr("None chosen yet"))
        self.start.setEnabled(bool(self.paths))


def some_of(names: Sequence[str]) -> str:
    """The first few names, and how many there are in all."""
    more = f", … ({number(len(names))})" if len(names) > _NAMES_SHOWN else ""
    return ", ".join(names[:_NAMES_SHOWN]) + more
