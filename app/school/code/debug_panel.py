"""The debugger: what has just happened, the calls in progress, and their variables."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.pages.inspector.counters import counters
from app.pages.watch.page import WatchPage
from app.school.code.call_stack import CallStack
from app.school.code.line_position import LinePosition
from app.school.code.own_heap_panel import OwnHeapPanel
from app.school.code.variable_list import VariableList
from app.school.code.variable_overlay import VariableOverlay
from app.widgets.controls import boxed, button, column, filling, label, row
from app.widgets.translation import number, tr
from core.narration import narrate
from core.school.programs import DebugLog
from core.school.programs.limits import LINES_FOLLOWED
from core.text import Text


class DebugPanel(QWidget):
    def __init__(
        self, watch: WatchPage, position: LinePosition, step_line: Callable[[int], object]
    ) -> None:
        super().__init__()
        self._runs, self._position = watch.runs, position
        self._shown: tuple[DebugLog | None, int | None] = None, None
        self._heap_position = 0
        self.counters, self.sentence = label(), label(style="sentence", wrap=True)
        self.line_buttons = (
            button(Text("▲ Line"), Text("Go back one line (F7)"), lambda: step_line(-1)),
            button(Text("▼ Line"), Text("Run one line (F8)"), lambda: step_line(1)),
        )
        for each in self.line_buttons:
            each.setAutoRepeat(True)
            each.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.calls, self.variables = CallStack(), VariableList()
        self.overlay = VariableOverlay(watch, position, self.variables, self.calls)
        self.heap = OwnHeapPanel()  # the page puts it under the maze
        self.heap_box = boxed(column(self.heap, margin=8))
        self.heap.tile_hovered.connect(watch.view.point_at)
        heading = row(self.counters, *self.line_buttons, spacing=4, grow=0)
        lists = filling(self.calls, 44), filling(self.variables, 66)
        self.setLayout(column(self.sentence, heading, *lists, spacing=5))
        self.calls.hide()
        self.calls.call_chosen.connect(self._show_variables)
        self.variables.ticked.connect(self._show_variables)
        self.refresh_look()

    def refresh_look(self) -> None:
        self.sentence.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 12)
        self.counters.setMinimumSize(1, 2 * self.fontMetrics().lineSpacing())
        self.heap.setFixedHeight(round(self.heap.lines[0] * self.heap.line))

    def refresh(self, remark: Text | None) -> None:
        """Show the run as it stands. A `remark` takes the place of the step's sentence."""
        debug_log, turn = self._position.debug_log, self._position.turn
        playhead = self._runs.playhead if debug_log else None
        self.sentence.setText(tr(remark or self._sentence()))
        self.counters.setText("\n".join(counters(playhead)) if playhead else "")
        if (debug_log, turn) != self._shown:
            self._shown = debug_log, turn
            self.calls.show_calls(self._position.stack)
        # The list stays for the whole run, so that nothing moves as calls come and go.
        deepest = max(debug_log.depths, default=0) if debug_log else 0
        self.calls.setVisible(deepest > 1)
        self.calls.setMaximumHeight(max(3, deepest) * self.fontMetrics().height() + 6)
        self._show_variables()
        has_heap = self.variables.is_amber_taken = bool(debug_log and debug_log.has_heap)
        self.heap_box.setVisible(has_heap)
        if playhead and debug_log and has_heap:
            clock = self._runs.clock
            self.heap.is_fast = clock.is_playing
            is_next = clock.position == self._heap_position + 1 and not clock.is_playing
            self._heap_position = clock.position
            state = debug_log.heap(clock.position, turn)
            self.heap.show_state(state, playhead.maze, plays_swaps=is_next)

    def _show_variables(self) -> None:
        self.overlay.refresh()
        self.variables.show_values(self._position.variables(self.calls.chosen), self.overlay.finder)

    def _sentence(self) -> Text:
        position, playhead = self._position, self._runs.playhead
        debug_log, turn = position.debug_log, position.turn
        if not (playhead and debug_log):
            return Text("Press F5 to run the program.")
        if position.is_at_end:
            skipped = debug_log.remarks[0] if debug_log.remarks else None
            ended = Text("The run is over. Step back to see how it went.")
            return debug_log.after_arrival or skipped or ended
        if turn is not None and turn != debug_log.turn_at(playhead.position):
            return Text("Line {line} has just run.", line=debug_log.lines[turn])
        sentence = narrate(playhead.run, playhead.position).sentence
        if turn is None and playhead.position and len(debug_log.lines) >= LINES_FOLLOWED:
            return Text(
                "{sentence} Only the first {count} lines run are followed.",
                sentence=sentence,
                count=number(LINES_FOLLOWED),
            )
        return sentence
