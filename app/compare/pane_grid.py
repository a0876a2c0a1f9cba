"""The panes of a comparison, laid out for size, with their zoom and pan linked."""

from collections.abc import Sequence

from PySide6.QtCore import QSizeF, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from app.compare.pane import Pane
from app.export.picture_grid import best_columns
from app.widgets.palette import SERIES
from core.algorithms import Choice
from core.catalogue import Registry
from core.scene import MAX_PANES, Camera

MIN_PANES, MIN_PANE_WIDTH = 2, 250


class PaneGrid(QWidget):
    edited = Signal()  # by the user
    pane_added = Signal(Pane)
    keep_wanted = Signal(int)  # the number of a pane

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
            self._remove(pane)
        for choice in choices:
            self.add(registry, choice)

    def add(self, registry: Registry, choice: Choice) -> None:
        if len(self.panes) == MAX_PANES:
            return
        taken = {pane.colour for pane in self.panes}
        pane = Pane(registry, choice, next(colour for colour in SERIES if colour not in taken))
        pane.form.changed.connect(self.edited)
        pane.keep_wanted.connect(lambda: self.keep_wanted.emit(self.panes.index(pane)))
        pane.close_wanted.connect(lambda: self._close(pane))
        pane.view.camera_moved.connect(self._link_cameras)
        self.panes.append(pane)
        self.pane_added.emit(pane)
        self.offer(self._programs)
        self.arrange()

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

    def _close(self, pane: Pane) -> None:
        self._remove(pane)
        self.edited.emit()

    def _remove(self, pane: Pane) -> None:
        self.panes.remove(pane)
        self._grid.removeWidget(pane)
        pane.hide()
        pane.deleteLater()
