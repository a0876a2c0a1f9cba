"""Says what the algorithm has just done, and why."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.inspector.counters import counters
from app.inspector.dial_panel import DialPanel
from app.inspector.heap_panel import HeapPanel
from app.inspector.history_panel import HistoryPanel
from app.inspector.panel import Panel
from app.inspector.pseudocode import Pseudocode
from app.widgets.controls import STRETCH, column, label, resized
from app.widgets.words import number, tr
from core.algorithms import Insight
from core.narration import narrate
from core.narration.verdict import caveats
from core.replay import Playhead
from core.runs import Solving

_PANELS: dict[Insight, Callable[[], Panel]] = {
    Insight.HEAP: HeapPanel,
    Insight.HISTORY: HistoryPanel,
    Insight.QUEUE: HistoryPanel,
    Insight.DIAL: DialPanel,
}


class Inspector(QWidget):
    tile_hovered = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.playhead: Playhead | None = None
        self.panel: Panel | None = None
        self.sentence = label(style="sentence", wrap=True)
        self.sentence.setFont(resized(self.font(), 1.1))
        self.sentence.setFixedHeight(3 * self.sentence.fontMetrics().lineSpacing() + 20)
        self.pseudocode = Pseudocode()
        self.counters = label(wrap=True)
        self.counters.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.counters.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
        self.notes = label(style="muted", wrap=True)
        for text in self.sentence, self.counters:
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._panel_slot = column()
        parts = self.sentence, self.pseudocode, self._panel_slot, self.counters, self.notes
        self.setLayout(column(*parts, STRETCH, margin=12, spacing=10))
        self.refresh_look()

    def inspect(self, playhead: Playhead | None) -> None:
        if playhead is not self.playhead:
            self.playhead = playhead
            self._make_panel(_PANELS.get(playhead.insight) if playhead else None)
        self.refresh_look()

    def refresh_look(self) -> None:
        playhead = self.playhead
        if playhead is None:
            self.sentence.setText(tr("Generate or solve a maze, and each step is explained here."))
            self.pseudocode.show_line((), None)
            self.counters.clear()
            self.notes.clear()
            return
        line, sentence = narrate(playhead.run, playhead.position)
        self.sentence.setText(tr(sentence))
        self.pseudocode.show_line(playhead.run.script, line)
        self.counters.setText(
            "     ".join(each.replace(" ", "\xa0") for each in counters(playhead))
        )
        notes = (
            [tr(note) for note in caveats(playhead.run)]
            if isinstance(playhead.run, Solving)
            else []
        )
        if playhead.trace.overflowed:
            recorded = number(len(playhead.trace))
            notes.append(
                tr(
                    "This run is too long to keep whole: {count} steps are recorded, "
                    "then it jumps to its result.",
                    count=recorded,
                )
            )
        self.notes.setText("\n".join(notes))
        if self.panel:
            self.panel.inspect(playhead)

    def _make_panel(self, kind: Callable[[], Panel] | None) -> None:
        if self.panel:
            self.panel.hide()
            self.panel.deleteLater()
            self.tile_hovered.emit(None)
        self.panel = kind() if kind else None
        if self.panel:
            self.panel.tile_hovered.connect(self.tile_hovered)
            self._panel_slot.addWidget(self.panel)
