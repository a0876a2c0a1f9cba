"""What the previews of text and of pictures share: the dialog, and the choice of the ends."""

import numpy as np
from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLayout, QRadioButton, QWidget

from app.widgets.captions import caption
from app.widgets.controls import STRETCH, column, label, row
from app.widgets.dialogs import run_or_abandon
from app.widgets.translation import tr
from app.widgets.worker import Worker
from core.formats import LoadedMaze
from core.maze import Maze, Tile
from core.shapes import Position
from core.text import Text

_Button = QDialogButtonBox.StandardButton
_SIZE = QSize(1000, 620)


class PreviewDialog(QDialog):
    """A dialog with the reason for asking, a body, a status line, and Open. Enter opens."""

    def __init__(self, parent: QWidget, name: str, reason: Text) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Import {name}", name=name))
        self.reason, self.status = label(wrap=True), label(wrap=True)
        self.reason.setText(tr(reason))
        self.ends, self.worker = EndPicker(), Worker(self)
        self.loaded: LoadedMaze | None = None  # the maze as it is shown

    def set_body(self, body: QLayout) -> None:
        buttons = QDialogButtonBox(_Button.Open | _Button.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.open_button = buttons.button(_Button.Open)
        self.open_button.setObjectName("primary")
        caption(self.open_button, tip=Text("Open the maze as it is shown"))
        caption(buttons.button(_Button.Cancel), tip=Text("Keep the maze that is open"))
        buttons.button(_Button.Cancel).setAutoDefault(False)
        foot = row(self.status, buttons, spacing=12, grow=0)
        foot.setAlignment(buttons, Qt.AlignmentFlag.AlignBottom)
        self.setLayout(column(self.reason, body, foot, margin=14, spacing=10, grow=1))
        self.open_button.setDefault(True)  # it only holds once the button is in the dialog
        self.resize(_SIZE.boundedTo(self.screen().availableSize() * 0.88))

    def say(self, status: str, *, can_open: bool) -> None:
        self.status.setText(status)
        self.open_button.setEnabled(can_open)

    def load(self) -> LoadedMaze:
        """Run the dialog, and return its maze. Raises `Abandoned` if the user cancels."""
        self.finished.connect(self.worker.cancel)
        run_or_abandon(self)
        assert self.loaded
        return self.loaded


class EndPicker(QWidget):
    """The ends that the user clicks: first the start, then the exit, then the start again."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.start: Position | None = None
        self.exit: Position | None = None
        self.places_start = caption(
            QRadioButton(), Text("the start"), Text("The next click places the start")
        )
        self.places_exit = caption(
            QRadioButton(), Text("the exit"), Text("The next click places the exit")
        )
        self.places_start.setChecked(True)
        prompt = label(Text("A click places"))
        self.setLayout(row(prompt, self.places_start, self.places_exit, STRETCH, spacing=10))

    def place(self, position: Position) -> None:
        if self.places_start.isChecked():
            self.start, self.exit = position, None if self.exit == position else self.exit
            self.places_exit.setChecked(True)
        else:
            self.start, self.exit = None if self.start == position else self.start, position
            self.places_start.setChecked(True)
        self.changed.emit()

    def forget(self) -> None:
        """Forget the clicks, when the maze has changed so much that they mean nothing."""
        self.start = self.exit = None
        self.places_start.setChecked(True)


def with_clicked_ends(maze: Maze, start: Position | None, exit_: Position | None) -> Maze:
    """Move the maze's ends to those that were clicked. With no click, return the same maze."""
    if not (tiles := [maze.index(*end) for end in (start, exit_) if end]):
        return maze
    cleared = maze.with_tiles(np.array(tiles), Tile.FLOOR)  # of the maze's own other end
    return cleared.with_ends(start, [exit_] if exit_ else [])
