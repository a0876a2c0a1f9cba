"""One contender: its algorithm, its canvas and how it is doing."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from app.canvas import overlays
from app.canvas.picture import Style
from app.canvas.projection import Projection
from app.canvas.view import MazeView
from app.widgets.algorithm_form import AlgorithmForm
from app.widgets.controls import STRETCH, OneLine, column, filling, icon_button, label, row, swatch
from core.algorithms import Choice
from core.arrays import Indices
from core.catalogue import GENERATORS, Registry
from core.text import Text


class Pane(QWidget):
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
        self.close_button = icon_button(
            "close", Text("Remove this pane"), self.close_wanted.emit, 16
        )
        tip = Text("Make this the open maze")
        self.keep = icon_button("open-in-app", tip, self.keep_wanted.emit, 16)
        self.settings, self.footnote = label(), OneLine("muted")
        self.settings.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.why = label(style="sentence", wrap=True)
        self.why.hide()
        self.view = MazeView()
        self.solution: Indices | None = None  # of a generator's finished maze
        self.view.overlays.append(self._draw_solution)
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

    def _draw_solution(self, painter: QPainter, view: Projection, style: Style) -> None:
        if self.solution is not None:
            overlays.line(painter, view, self.solution, style.palette.path)

    def _show_options(self) -> None:
        self.popup.adjustSize()
        corner = self.tune.mapToGlobal(self.tune.rect().bottomRight())
        self.popup.move(corner.x() - self.popup.width(), corner.y())
        self.popup.show()
