"""The debugger, which takes the inspector's place while a program is in hand."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QSplitter, QWidget

from app.canvas.legend import Key
from app.inspector.counters import counters
from app.playback.throttle import Throttle
from app.programs.line_position import LinePosition
from app.programs.source_view import SourceView, code_font
from app.programs.variable_overlay import VariableOverlay
from app.programs.variables import VariableList
from app.watch.page import TEXT_MILLISECONDS, WatchPage
from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.controls import OneLine, boxed, button, column, filling, label, row
from app.widgets.translation import number, tr
from core.counting import by_tiles
from core.maze import Maze
from core.narration import narrate
from core.programs import Program, Role
from core.programs.limits import LINES_FOLLOWED
from core.programs.value_display import PlaceFinder
from core.replay import Playhead
from core.runs import Carving
from core.text import Text

# The end of what has been printed so far. Going back in the run shows the rest.
OUTPUT_IN_SIGHT = 20_000


class DebugPanel(QWidget):
    run_wanted = Signal()

    def __init__(self, watch: WatchPage) -> None:
        super().__init__()
        self._watch, self.line_cursor = watch, LinePosition(self, watch.run_controller)
        self.program: Program | None = None
        self._playhead: Playhead | None = None
        self._remark: Text | None = None
        self._trouble: Text | None = None

        self.counters = OneLine()
        self.line_buttons = (
            button(Text("▲ Line"), Text("Go back one line"), lambda: self.step_line(-1)),
            button(Text("▼ Line"), Text("Run one line"), lambda: self.step_line(1)),
        )
        self.sentence, self.fault = label(style="sentence", wrap=True), label(wrap=True)
        self.source, self.variables, self.output = SourceView(), VariableList(), QPlainTextEdit()
        self._marks = VariableOverlay(watch, self.line_cursor, self.variables)
        self._lay_out()

        self.source.line_clicked.connect(self._run_to_line)
        self.variables.ticked.connect(self.refresh)
        watch.clock.moved.connect(self._drop_remark)
        watch.run_controller.recorded.connect(self.refresh)
        Throttle(self, watch.clock, TEXT_MILLISECONDS, self.refresh)
        self.refresh_look()

    def _lay_out(self) -> None:
        caption(self.output, tip=Text("What the program has printed so far"))
        self.output.setReadOnly(True)
        self.output.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._printed = ""
        self._output_box = boxed(column(label(Text("OUTPUT"), "heading"), self.output, spacing=2))
        self._parts = QSplitter(Qt.Orientation.Vertical)
        self._parts.setChildrenCollapsible(False)
        self._parts.setStyleSheet("QSplitter::handle { background: none; }")
        for part in self.source, self.variables, self._output_box:
            self._parts.addWidget(filling(part, 56))
        self._parts.setSizes([5000, 3200, 1800])
        self.extras = column()
        for each in self.line_buttons:
            each.setAutoRepeat(True)
            each.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        heading = row(self.counters, *self.line_buttons, spacing=4)
        parts = self.sentence, self.fault, heading, self._parts, self.extras
        self.setLayout(column(*parts, margin=8, spacing=5))

    def show_program(self, program: Program | None, trouble: Text | None = None) -> None:
        """`trouble` is why its file, as it now is, cannot be run."""
        playhead = self._watch.run_controller.playhead if program else None
        if program != self.program:
            self.variables.forget_rows()
        self.program, self._trouble, self._playhead = program, trouble, playhead
        self._marks.show(_finder_for(playhead, program.role) if playhead and program else None)
        self.refresh()

    def step_line(self, lines: int) -> None:
        if not self._playhead:
            self.run_wanted.emit()
        self.line_cursor.step(lines)

    def refresh_look(self) -> None:
        self.output.setFont(code_font())
        self.sentence.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 12)
        self.fault.setStyleSheet(f"color: {theme.current().path};")
        self.refresh()

    def refresh(self) -> None:
        program, playhead, cursor = self.program, self._playhead, self.line_cursor
        if not program:
            self._watch.legend.set_keys("program", [])
            return
        debug_log, turn = cursor.debug_log, cursor.turn
        self.sentence.setText(tr(self._sentence(program)))
        self.counters.say("     ".join(counters(playhead)) if playhead else "")
        fault = debug_log.fault if debug_log else None
        words = self._trouble or (fault.reason if fault else None)
        self.fault.setText(tr(words) if words else "")
        self.fault.setVisible(bool(words))

        for part in self.source, self.variables, *self.line_buttons:
            part.setVisible(bool(program.path))
        self.source.show_source((debug_log and debug_log.source) or program.source)
        line = debug_log.lines[turn] if debug_log and turn is not None else None
        self.source.light(line, fault.line if fault else None)
        values = debug_log.variables(turn) if debug_log and turn is not None else {}
        self.variables.show_values(values, self._marks.finder)

        self._output_box.setVisible(not program.path or bool(debug_log and debug_log.has_printed))
        if (printed := cursor.printed[-OUTPUT_IN_SIGHT:].removesuffix("\n")) != self._printed:
            self._printed = printed
            self.output.setPlainText(printed)
            self.output.moveCursor(self.output.textCursor().MoveOperation.End)
        self._watch.legend.set_keys("program", self._keys(program))
        self._watch.view.redraw()

    def _keys(self, program: Program) -> list[Key]:
        if not self._playhead:
            return []
        if program.role is Role.MMS:
            return [Key(Text("wall that it knows"), "lit", "line")]
        lit = self.variables.lit.items()
        rows = self.variables.rows
        return [Key(Text("{name}", name=name), colour) for name, colour in lit if name in rows]

    def _sentence(self, program: Program) -> Text:
        playhead, debug_log, turn = (
            self._playhead,
            self.line_cursor.debug_log,
            self.line_cursor.turn,
        )
        if self._remark:
            return self._remark
        if debug_log and debug_log.after_arrival and self.line_cursor.is_at_end:
            return debug_log.after_arrival
        if not (playhead and debug_log) or self.line_cursor.is_at_end:
            if program.files:
                return Text("Save the file in any editor, and it runs again.")
            return Text("Press Solve, and it runs again.")
        sentence = narrate(playhead.run, playhead.position).sentence
        if turn is not None and turn != debug_log.turn_at(playhead.position):
            return Text("Line {line} has just run.", line=debug_log.lines[turn])
        if turn is None and playhead.position and len(debug_log.lines) >= LINES_FOLLOWED:
            return Text(
                "{sentence} Only the first {count} lines run are followed.",
                sentence=sentence,
                count=number(LINES_FOLLOWED),
            )
        return sentence

    def _run_to_line(self, line: int) -> None:
        if not self._playhead:
            self.run_wanted.emit()
        if not self.line_cursor.run_to_line(line):
            self._watch.clock.pause()
            self._remark = Text("No recorded turn of this run is on line {line}.", line=line)
            self.refresh()

    def _drop_remark(self) -> None:
        self._remark = None


def _finder_for(playhead: Playhead, role: Role) -> PlaceFinder:
    """It goes by the names that the program has for places, however they are drawn."""
    run = playhead.run
    if isinstance(run, Carving):
        return PlaceFinder(Maze(run.recipe.site.shape, run.maze.tiles))
    if role is Role.RESOUD:
        return PlaceFinder(by_tiles(run.maze), by_number=True)
    if role is Role.GRID:
        return PlaceFinder(by_tiles(run.maze), by_rows=True)
    return PlaceFinder(run.maze)
