"""Says what the algorithm has just done, and why."""

from collections.abc import Iterator
from math import ceil

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from app.pages.inspector.counters import counters
from app.pages.inspector.history_panel import HistoryPanel
from app.pages.inspector.loop_panel import LoopPanel
from app.pages.inspector.panel import Panel
from app.pages.inspector.pseudocode import Pseudocode
from app.pages.playback.clock import Clock
from app.widgets.controls import label, resized
from app.widgets.translation import number, tr
from core.algorithms import StateView
from core.narration import narrate
from core.narration.verdict import caveats, conclusion, progress
from core.replay import Playhead
from core.runs import Solving
from core.steps import Event

# The first box of these is the place that the algorithm takes next.
_SHOW_THE_ANSWER = StateView.HEAP, StateView.TABLEAU, StateView.QUEUE
MARGIN, GAP = 12, 8
SENTENCE_LINES, FEWEST_CODE_LINES, NARROWEST = 3.4, 2.6, 14
FASTEST_READABLE = 2  # steps a second
SENTENCE_SIZES = 1.1, 1, 0.9, 0.8

Heights = dict[QWidget, tuple[int, int]]  # the least that each needs, and the most that it can use


class Inspector(QWidget):
    """The column beside the maze. Short of height, its parts show less and never scroll."""

    tile_hovered = Signal(object)

    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self._clock, self._is_fast = clock, False
        clock.changed.connect(self._clock_changed)
        self.playhead: Playhead | None = None
        self.panel: Panel | None = None
        self.sentence = label(style="sentence", wrap=True)
        self.pseudocode, self.loops = Pseudocode(), LoopPanel()
        self.counters, self.notes = label(wrap=True), label(style="muted", wrap=True)
        self.counters.setAlignment(Qt.AlignmentFlag.AlignTop)
        for part in self.sentence, self.pseudocode, self.loops, self.counters, self.notes:
            part.setParent(self)
        self.loops.tile_hovered.connect(self.tile_hovered)
        self._is_presenting = self._hides_answer = False
        self.refresh_look()

    def set_presenting(self, is_presenting: bool) -> None:
        """Hide the counters and the notes during a presentation."""
        self._is_presenting = is_presenting
        self._arrange()

    def hide_answer(self, hides_answer: bool) -> None:
        """Hide any panel that shows which place comes next."""
        self._hides_answer = hides_answer
        self._show_step()

    def inspect(self, playhead: Playhead | None) -> None:
        if playhead is not self.playhead:
            self.playhead = playhead
            self._make_panel(playhead.state_view if playhead else StateView.NONE)
        self._show_step()

    def refresh_look(self) -> None:
        self.pseudocode.refresh_look()
        self._show_step()

    @property
    def panel_in_sight(self) -> Panel | None:
        playhead = self.playhead
        if playhead is None or (self._hides_answer and playhead.state_view in _SHOW_THE_ANSWER):
            return None
        is_cutting = playhead.step and playhead.step.event in (Event.LOOP, Event.ERASE, Event.PATH)
        return self.loops if is_cutting and playhead.walk and not playhead.at_end else self.panel

    def _clock_changed(self) -> None:
        is_fast = self._clock.is_playing and self._clock.rate > FASTEST_READABLE
        if is_fast != self._is_fast:
            self._is_fast = is_fast
            self._show_step()

    def _explanation(self, playhead: Playhead) -> tuple[int | None, str]:
        """Choose the line of pseudocode to light, and the sentence."""
        if playhead.at_end:
            return None, tr(conclusion(playhead))
        if self._is_fast:
            return None, f"{tr(progress(playhead))}\n{tr('Press Explain to read each step.')}"
        line, sentence = narrate(playhead.run, playhead.position)
        return line, tr(sentence)

    def _show_step(self) -> None:
        playhead = self.playhead
        if playhead is None:
            self.sentence.setText(tr("Generate or solve a maze, and each step is explained here."))
            self.pseudocode.show_line((), None)
            self.counters.clear()
            self.notes.clear()
        else:
            line, sentence = self._explanation(playhead)
            self.sentence.setText(sentence)
            self.pseudocode.show_line(playhead.run.script, line)
            unbreakable = (each.replace(" ", "\xa0") for each in counters(playhead))
            self.counters.setText("     ".join(unbreakable))
            self.notes.setText("\n".join(_notes(playhead)))
            if panel := self.panel_in_sight:
                panel.is_fast = self._is_fast
                panel.inspect(playhead)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        line, width = self.fontMetrics().height(), self.width() - 2 * MARGIN
        self.pseudocode.set_width(width)
        code, panel = self.pseudocode.whole_height, self.panel_in_sight
        sentence = self._fit_sentence(width)
        # Beside a question, the pseudocode is the first to give up its room.
        fewest = min(code, ceil(FEWEST_CODE_LINES * line))
        heights: Heights = {
            self.sentence: (sentence, sentence),
            self.pseudocode: (0 if self._hides_answer else fewest, code),
        }
        if panel:
            heights[panel] = ceil(panel.lines[0] * line), ceil(panel.lines[1] * line)
        for text in self.counters, self.notes:
            if text.text() and not self._is_presenting:
                heights[text] = (text.heightForWidth(width),) * 2
        for part in filter(None, (self.panel, self.loops, self.counters, self.notes)):
            part.setVisible(part in heights)
        least = _stack(heights, self.rect().adjusted(MARGIN, GAP, -MARGIN, -GAP))
        self.pseudocode.setVisible(self.pseudocode.height() >= fewest)
        self.setMinimumSize(NARROWEST * line, least + 2 * GAP)

    def _fit_sentence(self, width: int) -> int:
        """Shrink a long sentence so that nothing below it jumps, and return its height."""
        usual = round(SENTENCE_LINES * self.fontMetrics().lineSpacing()) + MARGIN
        for size in SENTENCE_SIZES:
            if (font := resized(self.font(), size)) != self.sentence.font():
                self.sentence.setFont(font)
            if (needed := self.sentence.heightForWidth(width)) <= usual:
                break
        return max(usual, needed)

    def _make_panel(self, state_view: StateView) -> None:
        if self.panel:
            self.panel.hide()
            self.panel.deleteLater()
            self.tile_hovered.emit(None)
        self.panel = _panel_for(state_view)
        if self.panel:
            self.panel.setParent(self)
            self.panel.setFont(self.font())
            self.panel.tile_hovered.connect(self.tile_hovered)


def _panel_for(state_view: StateView) -> Panel | None:
    """Make the panel for a view. Some are imported late, to keep the launch quick."""
    if state_view in (StateView.HEAP, StateView.TABLEAU):
        from app.pages.inspector.heap_panel import HeapPanel, TableauPanel

        return HeapPanel() if state_view is StateView.HEAP else TableauPanel()
    if state_view is StateView.DIAL:
        from app.pages.inspector.dial_panel import DialPanel

        return DialPanel()
    if state_view is StateView.PLAN:
        from app.pages.inspector.plan_panel import PlanPanel

        return PlanPanel()
    return HistoryPanel() if state_view in (StateView.HISTORY, StateView.QUEUE) else None


def _notes(playhead: Playhead) -> Iterator[str]:
    if isinstance(playhead.run, Solving):
        yield from map(tr, caveats(playhead.run))
    if Event.SCAN_TO_WALL in playhead.algorithm.events:
        yield tr("Only jump points count as explored, and not the tiles that a scan passes over.")
    if playhead.trace.overflowed:
        yield tr(
            "This run is too long to keep whole: {count} steps are recorded, "
            "then it jumps to its result.",
            count=number(len(playhead.trace)),
        )


def _stack(heights: Heights, area: QRect) -> int:
    """Stack the widgets, sharing out spare height, and return the least that they need.

    Qt's layouts would scroll sooner than shrink a widget that wraps its text.
    """
    needed = sum(least + GAP for least, _ in heights.values()) - GAP
    wanted = sum(most - least for least, most in heights.values())
    share = min(max(area.height() - needed, 0) / wanted, 1) if wanted else 0
    top = area.top()
    for widget, (least, most) in heights.items():
        height = least + int(share * (most - least))
        widget.setGeometry(area.left(), top, area.width(), height)
        top += height + GAP
    return needed
