"""The panes of a comparison, laid out for size, with their zoom and pan linked."""

from collections.abc import Sequence

from PySide6.QtCore import QSizeF, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy, QWidget

from app.canvas.view import MazeView
from app.files.export.picture_grid import best_columns
from app.widgets.controls import STRETCH, OneLine, column, filling, icon_button, label, row, swatch
from app.widgets.forms import AlgorithmForm
from app.widgets.palette import SERIES
from core.algorithms import Choice
from core.catalogue import GENERATORS, Registry
from core.scene import MAX_PANES, Camera
from core.text import Text

MIN_PANES, MIN_PANE_WIDTH = 2, 250


class Pane(QWidget):
    """One algorithm of a race: its chooser, its canvas and how it is doing."""

    close_wanted = Signal()
    keep_wanted = Signal()

    def __init__(self, registry: Registry, choice: Choice, colour: str) -> None:
        super().__init__()
        self.colour = colour
        self.form = AlgorithmForm(registry)
        self.form.show_choice(choice)
        self.form.changed.connect(self.refresh_look)
        # The form's chooser stays in sight, and its options drop down from a button.
        self.popup = QFrame(self, Qt.WindowType.Popup)
        self.popup.setFrameShape(QFrame.Shape.StyledPanel)
        self.popup.setLayout(column(self.form, margin=10))
        self.popup.setMinimumWidth(270)
        self.tune = icon_button("tune", Text("This algorithm's options"), self._show_options, 16)
        tip = Text("Remove this pane")
        self.close_button = icon_button("close", tip, self.close_wanted.emit, 16)
        tip = Text("Make this the open maze")
        self.keep = icon_button("open-in-app", tip, self.keep_wanted.emit, 16)
        self.settings, self.footnote = label(), OneLine("muted")
        self.settings.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.why = label(style="sentence", wrap=True)
        self.why.hide()
        self.view = MazeView()
        buttons = self.keep, self.tune, self.close_button
        header = row(swatch(colour), self.form.chooser, STRETCH, *buttons, spacing=5)
        parts = header, self.settings, filling(self.view, 80), self.why, self.footnote
        self.setLayout(column(*parts, spacing=1))
        self.keep.setVisible(registry is GENERATORS)
        self.refresh_look()

    def refresh_look(self) -> None:
        self.tune.setEnabled(bool(self.form.choice.algorithm.options))

    def explain(self, why: str) -> None:
        self.why.setText(why)
        self.why.setVisible(bool(why))

    def set_presenting(self, is_presenting: bool) -> None:
        for control in self.tune, self.close_button:
            control.setHidden(is_presenting)

    def _show_options(self) -> None:
        self.popup.adjustSize()
        corner = self.tune.mapToGlobal(self.tune.rect().bottomRight())
        self.popup.move(corner.x() - self.popup.width(), corner.y())
        self.popup.show()


class PaneGrid(QWidget):
    pane_added = Signal(Pane)

    def __init__(self) -> None:
        super().__init__()
        self.panes: list[Pane] = []
        self._programs: Sequence[Choice] = ()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(8, 2, 8, 2)
        self._grid.setHorizontalSpacing(10)
        self._grid.setVerticalSpacing(4)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    @property
    def choices(self) -> list[Choice]:
        return [pane.form.choice for pane in self.panes]

    def fill(self, registry: Registry, choices: Sequence[Choice]) -> None:
        for pane in list(self.panes):
            self.remove(pane)
        for choice in choices:
            self.add(registry, choice)

    def add(self, registry: Registry, choice: Choice) -> None:
        taken = {pane.colour for pane in self.panes}
        pane = Pane(registry, choice, next(colour for colour in SERIES if colour not in taken))
        pane.view.camera_moved.connect(self._link_cameras)
        self.panes.append(pane)
        self.pane_added.emit(pane)
        self.offer(self._programs)
        self.arrange()

    def remove(self, pane: Pane) -> None:
        self.panes.remove(pane)
        self._grid.removeWidget(pane)
        pane.hide()
        pane.deleteLater()

    def offer(self, programs: Sequence[Choice]) -> None:
        self._programs = programs
        for pane in self.panes:
            pane.form.offer_programs(programs)

    def arrange(self) -> None:
        if not self.panes:
            return
        maze = self.panes[0].view.picture.maze
        columns = best_columns(len(self.panes), QSizeF(*maze.shape.extent).toSize(), self.size())
        columns = max(1, min(columns, self.width() // MIN_PANE_WIDTH))
        rows = -(-len(self.panes) // columns)
        columns = -(-len(self.panes) // rows)
        for number, pane in enumerate(self.panes):
            self._grid.removeWidget(pane)
            self._grid.addWidget(pane, *divmod(number, columns))
            pane.close_button.setEnabled(len(self.panes) > MIN_PANES)
        for line in range(MAX_PANES):
            self._grid.setColumnStretch(line, int(line < columns))
            self._grid.setRowStretch(line, int(line < rows))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def _link_cameras(self, camera: Camera | None) -> None:
        for pane in self.panes:
            pane.view.set_camera(camera)
