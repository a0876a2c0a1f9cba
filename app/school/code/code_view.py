"""What the Code page shows: a program's source, its maze, its debugger and its check."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QHideEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QTabWidget, QWidget

from app.pages.watch.page import WatchPage
from app.school.code.check_panel import CheckPanel
from app.school.code.debug_panel import DebugPanel
from app.school.code.function_list import FunctionList
from app.school.code.line_position import LinePosition
from app.school.code.source_panel import SourcePanel
from app.widgets.controls import boxed, button, column, filling, splitter
from app.widgets.translation import tr
from core.replay.playhead import Moment
from core.school.programs import Program, Role, choice_of
from core.text import Text

COLUMN_SHARES = 3800, 3600, 2600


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
        self.source = SourcePanel(actions, programs_menu)
        self.editor = self.source.editor
        self.position = LinePosition(self, watch.runs)
        self.debugger = DebugPanel(watch, self.position, self.step_line)
        self.functions, self.check = FunctionList(), CheckPanel(actions["check_program"].trigger)
        self.answer = button(
            Text("See a Full Answer…"), Text("Read a finished program of this kind"), show_answer
        )
        self.tabs = QTabWidget()
        self._functions_tab = boxed(column(self.functions, self.answer))
        for tab in self._functions_tab, self.debugger:
            self.tabs.addTab(boxed(column(tab)), "")
            tab.setContentsMargins(0, 6, 0, 0)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._maze_slot, self._bar_slot = column(), column()
        right = column(self.tabs, self.check, margin=8, grow=0)
        columns = splitter(self.source, self._maze_slot, right, sizes=COLUMN_SHARES)
        columns.setHandleWidth(1)
        columns.setChildrenCollapsible(False)
        self.setLayout(column(filling(columns, 380), self._bar_slot, spacing=0))

        runs = watch.runs
        self.editor.line_clicked.connect(self._run_to_line)
        self.source.file.changed.connect(self.refresh)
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
        self.tabs.setTabText(0, tr("Functions"))
        self.tabs.setTabText(1, tr("Variables"))
        self.refresh()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        position = self.position
        debug_log, turn, program = position.debug_log, position.turn, position.program
        fault = debug_log.fault if debug_log else None
        is_edited = self.source.file.is_modified
        if is_edited:  # its lines are no longer those that ran
            self.editor.light(None, self.editor.faulty)
        else:
            line = debug_log.lines[turn] if debug_log and turn is not None else None
            self.editor.light(line, fault.line if fault else None)
        self.source.show_fault(self._problem or (fault.reason if fault else None))
        has_output = debug_log and program and (debug_log.has_printed or not program.path)
        self.source.show_output(self.position.printed if has_output else None)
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
