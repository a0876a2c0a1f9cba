"""What the Code page shows: a program's source, its maze, its debugger and its check."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QHideEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QPlainTextEdit, QPushButton, QTabWidget, QWidget

from app.pages.watch.page import WatchPage
from app.school.code.check_panel import CheckPanel, is_wrong
from app.school.code.debug_panel import DebugPanel
from app.school.code.line_position import LinePosition
from app.school.code.result_view import ResultView
from app.school.code.source_editor import SourceEditor, code_font
from app.school.code.source_file import SourceFile
from app.school.code.starters import Instructions
from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.controls import (
    OneLine,
    boxed,
    button,
    column,
    filling,
    label,
    resized,
    row,
    splitter,
)
from app.widgets.palette import mix
from app.widgets.translation import tr
from core.referee import Status
from core.replay.playhead import Moment
from core.school.checking import Exercise
from core.school.programs import DebugLog, Program, Role, choice_of
from core.text import Text

COLUMN_SHARES, SOURCE_AND_OUTPUT_SHARES = (3800, 3600, 2600), (7800, 2200)
# The end of what has been printed so far. Going back in the run shows the rest.
OUTPUT_CHARACTERS = 20_000
FAULT_CHARACTERS = 500


class CodeView(QWidget):
    """Lays out the page. While in sight, it borrows the Watch page's maze and playback bar."""

    def __init__(
        self,
        watch: WatchPage,
        actions: Mapping[str, QAction],
        programs_menu: QMenu,
        *,
        run_paused: Callable[[], object],
        show_answer: Callable[[], object],
    ) -> None:
        super().__init__()
        self._watch, self._run_paused = watch, run_paused
        self._remark: Text | None = None
        self._problem: Text | None = None
        self.role = Role.SOLVE
        self.top_level_log: DebugLog | None = None  # of a file that has no solver to run yet
        self._failed_line: int | None = None  # of the exercise in hand
        self.source = SourcePanel(actions, programs_menu)
        self.editor = self.source.editor
        self.position = LinePosition(self, watch.runs)
        self.debugger = DebugPanel(watch, self.position, self.step_line)
        self.functions, self.check = Instructions(), CheckPanel(actions["check_program"].trigger)
        self.answer = button(
            Text("See a Full Answer…"), Text("Read a finished program of this kind"), show_answer
        )
        self.tabs, self.result = QTabWidget(), ResultView()
        for tab in boxed(column(self.functions, self.answer)), self.debugger:
            self.tabs.addTab(boxed(column(tab)), "")
            tab.setContentsMargins(0, 6, 0, 0)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._maze_slot, self._bar_slot = column(), column()
        right = column(self.tabs, self.check, margin=8, grow=0)
        self._heap_slot = boxed(column(self.debugger.heap_box))  # a failure takes its place
        maze, failure = filling(boxed(self._maze_slot), 200), filling(self.result, 120)
        middle = column(maze, self._heap_slot, failure, spacing=0)
        middle.setStretchFactor(maze, 3)
        middle.setStretchFactor(failure, 4)
        columns = splitter(self.source, middle, right, sizes=COLUMN_SHARES)
        columns.setHandleWidth(1)
        columns.setChildrenCollapsible(False)
        self.setLayout(column(filling(columns, 380), self._bar_slot, spacing=0))

        runs = watch.runs
        self.editor.line_clicked.connect(self._run_to_line)
        self.source.file.changed.connect(self.refresh)
        self.check.changed.connect(self.refresh_look)
        runs.clock.moved.connect(self._drop_remark)
        runs.changed.connect(self.refresh)
        runs.recorded.connect(self.refresh)
        runs.clock.moved.connect(self.refresh)
        self.refresh_look()

    def showEvent(self, event: QShowEvent) -> None:
        self._watch.lend_maze(self._maze_slot, self._bar_slot)
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.debugger.overlay.remove()

    def show_problem(self, problem: Text | None) -> None:
        """Say, under the source, why it cannot run or why a check failed it."""
        self._problem = problem
        self.refresh()

    def show_functions(self) -> None:
        self.tabs.setCurrentIndex(0)

    def show_debugger(self) -> None:
        self.tabs.setCurrentIndex(1)

    def run_program(self, program: Program, at: Moment | None = None) -> None:
        run = self._watch.generate_with if program.role is Role.GENERATE else self._watch.solve
        run(choice_of(program), at=at)

    def step_line(self, lines: int) -> None:
        self._be_running()
        self.position.step(lines)

    def refresh_look(self) -> None:
        assignment, result = self.check.assignment, self.check.in_hand
        self.answer.setHidden(assignment is not None)
        self.tabs.setTabText(0, tr("Statement") if self.check.exercises else tr("Functions"))
        self.tabs.setTabText(1, tr("Variables"))
        self.functions.setAccessibleName(self.tabs.tabText(0))
        failure, self._failed_line = None, None
        if assignment and result and isinstance(exercise := result.case, Exercise):
            remarks = self.check.finding.remarks if self.check.finding else ()
            self.functions.show_statement(assignment, exercise, remarks)
            failure = tr(result.judgement.reason or result.verdict) if is_wrong(result) else None
            if failure:
                heading = tr("{name}: {problem}", name=exercise.heading, problem=result.verdict)
                self.result.say(heading, failure, result.heaps)
                ran = self.position.program.source if self.position.program else ""
                self._failed_line = result.judgement.line or exercise.line_in(ran, failure)
        else:
            self.functions.show_functions(self.role)
        self.result.setVisible(bool(failure))
        self._heap_slot.setHidden(bool(failure))
        self.refresh()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        position = self.position
        debug_log, turn, program = position.debug_log, position.turn, position.program
        fault = debug_log.fault if debug_log else None
        problem = fault.reason if fault else None
        if top_level := self.top_level_log:
            ending = top_level.fault  # that the stand-in finds no path is no fault
            fault = ending if ending and ending.status in (Status.CRASH, Status.ENDLESS) else None
            problem = fault.reason if fault else next(iter(top_level.remarks), None)
        is_edited = self.source.file.is_modified
        if is_edited:  # its lines are no longer those that ran
            self.editor.light(None, self.editor.faulty)
        else:
            line = debug_log.lines[turn] if debug_log and turn is not None else None
            self.editor.light(line, self._failed_line or (fault.line if fault else None))
        self.source.show_fault(self._problem or problem)
        has_output = debug_log and program and (debug_log.has_printed or not program.path)
        printed = position.printed if has_output else None
        self.source.show_output(top_level.printed() if top_level else printed)
        edited = Text("Press F5 to save your changes and run them.") if is_edited else None
        self.debugger.refresh(self._remark or edited)

    def _be_running(self) -> None:
        self.show_debugger()
        if not self.position.debug_log or self.source.file.is_modified:
            self._run_paused()

    def _run_to_line(self, line: int) -> None:
        self._be_running()
        if self.position.debug_log and not self.position.run_to_line(line):
            self._watch.runs.clock.pause()
            self._remark = Text("Line {line} is never reached in this run.", line=line)
            self.refresh()

    def _drop_remark(self) -> None:
        self._remark = None


class SourcePanel(QWidget):
    def __init__(self, actions: Mapping[str, QAction], programs_menu: QMenu) -> None:
        super().__init__()
        self.editor, self.output = SourceEditor(), QPlainTextEdit()
        self.file = SourceFile(self.editor)
        self.name, self.fault = OneLine(), label(wrap=True)
        self.programs = caption(QPushButton(), Text("Program"), Text("Start or open a program"))
        self.programs.setMenu(programs_menu)
        tip = Text("Save the program, and run it (F5)")
        self.run = button(Text("▶ Run"), tip, actions["solve"].trigger, primary=True)
        self.back = button(
            Text("◂ Marks"), Text("Go back to the marks"), actions["page:marks"].trigger
        )
        for each in self.back, self.programs, self.run:
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # typing goes on in the source
        caption(self.output, tip=Text("What the program has printed so far"))
        self.output.setReadOnly(True)
        self.output.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._printed = ""
        self._output_box = boxed(column(label(Text("OUTPUT"), "heading"), self.output, spacing=2))
        heading = row(self.back, self.name, self.programs, self.run, grow=1)
        source = column(filling(self.editor, 90), self.fault, spacing=5)
        parts = splitter(source, self._output_box, sizes=SOURCE_AND_OUTPUT_SHARES)
        parts.setOrientation(Qt.Orientation.Vertical)
        parts.setChildrenCollapsible(False)
        self.setLayout(column(heading, filling(parts, 200), margin=8, spacing=5))
        self.back.hide()
        self.file.changed.connect(self._show_name)
        self.refresh_look()

    def show_fault(self, fault: Text | None) -> None:
        words = tr(fault) if fault else ""
        self.fault.setText(words[:FAULT_CHARACTERS] + "…" * (len(words) > FAULT_CHARACTERS))
        self.fault.setVisible(bool(words))

    def show_output(self, printed: str | None) -> None:
        """Show what has been printed so far. None hides the box."""
        self._output_box.setVisible(printed is not None)
        printed = (printed or "")[-OUTPUT_CHARACTERS:].removesuffix("\n")
        if printed != self._printed:
            self._printed = printed
            self.output.setFont(code_font())
            self.output.setPlainText(printed)
            self.output.moveCursor(self.output.textCursor().MoveOperation.End)

    def refresh_look(self) -> None:
        colours = theme.current()
        self.name.setFont(resized(self.font(), 1, bold=True))
        self.output.setFont(code_font())
        self.fault.setStyleSheet(
            f"background: {mix(colours.field, colours.path, 0.12).name()}; padding: 5px;"
            f"border-left: 4px solid {colours.path};"
        )
        self._show_name()

    def _show_name(self) -> None:
        name = self.file.name + " •" * self.file.is_modified
        self.name.say(tr("{name} (read only)", name=name) if self.editor.isReadOnly() else name)
