"""What kind of maze this is, with buttons that light its features on the canvas."""

from collections.abc import Callable

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from app.pages.watch.analysis_controller import HEAT, AnalysisController
from app.widgets.controls import STRETCH, button, column, label, resized
from app.widgets.translation import tr
from core.analysis.difficulty import DIFFICULTY_DEFINITION
from core.analysis.maze_statistics import RIVER_DEFINITION
from core.text import Text

_HIGHLIGHT_TIPS = {
    "loops": Text("Light one loop at a time"),
    "islands": Text("Light the walls that do not touch the outer wall"),
    "unreachable": Text("Light the floor that the start cannot reach"),
    "dead_ends": Text("Light the dead ends"),
}
_ROWS = 10


class AnalysisPanel(QWidget):
    def __init__(self, analyser: AnalysisController, light: Callable[[str], None]) -> None:
        """`light` is given the highlight chosen: a field of `Analysis`, `HEAT`, or "" for none."""
        super().__init__()
        self._analyser, self._light = analyser, light
        self.headline = label(wrap=True)
        self.start = button(Text("Analyse"), Text("Analyse this maze now"), analyser.analyse)
        self.highlight_buttons = {
            name: self._highlight(name, Text("Show"), tip) for name, tip in _HIGHLIGHT_TIPS.items()
        }
        tip = Text("Colour each place by its distance from the start")
        self.highlight_buttons[HEAT] = self._highlight(HEAT, Text("Heat map"), tip)

        self._figures = QWidget()
        self._grid = QGridLayout(self._figures)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setColumnStretch(1, 1)
        self._cells = [(label(style="muted"), label(wrap=True)) for _ in range(_ROWS)]
        for line, (name, value) in enumerate(self._cells):
            self._grid.addWidget(name, line, 0)
            self._grid.addWidget(value, line, 1)
        for field in _HIGHLIGHT_TIPS:
            self.highlight_buttons[field].setParent(self._figures)
        river = label(RIVER_DEFINITION, "muted", wrap=True)
        difficulty = label(DIFFICULTY_DEFINITION, "muted", wrap=True)
        parts = self.headline, self.start, self._figures, self.highlight_buttons[HEAT]
        self.setLayout(column(*parts, river, difficulty, STRETCH, margin=12, spacing=12))
        analyser.changed.connect(self.refresh_look)
        self.refresh_look()

    def _highlight(self, name: str, text: Text, tip: Text) -> QPushButton:
        toggle = button(text, tip, lambda: self._light(name if toggle.isChecked() else ""))
        toggle.setCheckable(True)
        return toggle

    def refresh_look(self) -> None:
        analysis, is_coming = self._analyser.analysis, self._analyser.is_coming
        for feature, each in self.highlight_buttons.items():
            each.setChecked(feature == self._analyser.highlight_name)
        self.headline.setFont(resized(self.font(), 1.1, bold=True))
        for line in range(_ROWS):
            self._grid.setRowMinimumHeight(line, round(1.5 * self.fontMetrics().height()))
        self._figures.setVisible(analysis is not None)
        self._figures.setEnabled(analysis is not None)
        self.start.setVisible(analysis is None and not is_coming)
        if analysis is None:
            self.headline.setText(tr("Analysing…") if is_coming else tr("Not analysed yet."))
            return
        self.headline.setText(tr(analysis.headline))
        for line, (field, (title, figure)) in enumerate(analysis.figures.items()):
            name, value = self._cells[line]
            name.setText(tr(title))
            point = QLocale().decimalPoint()
            value.setText(figure.replace(".", point) if isinstance(figure, str) else tr(figure))
            if toggle := self.highlight_buttons.get(field):
                toggle.setEnabled(bool(getattr(analysis, field)))
                if self._grid.indexOf(toggle) < 0:
                    self._grid.addWidget(toggle, line, 2, Qt.AlignmentFlag.AlignRight)
