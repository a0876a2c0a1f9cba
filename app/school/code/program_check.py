"""Checks the Code page's program, and opens a failure beside its source."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject
from PySide6.QtGui import QTextCursor

from app.pages.watch.run_controller import RunController
from app.school.code.assignment_files import is_ours, setting_of
from app.school.code.check_panel import is_wrong
from app.school.code.code_view import CodeView
from app.widgets.dialogs import choose
from app.widgets.settings import recall, settings
from app.widgets.translation import tr
from core.maze import Maze
from core.referee import Status
from core.replay.playhead import END
from core.scene import Look, Scene
from core.school.checking import (
    Assignment,
    CaseResult,
    Exercise,
    Finding,
    HandIn,
    Terms,
    check,
    check_program,
)
from core.school.programs import Program, Role
from core.text import Text


class ProgramCheck(QObject):
    def __init__(
        self, display: CodeView, runs: RunController, show_scene: Callable[[Scene], object]
    ) -> None:
        super().__init__(display)
        self._display, self._panel = display, display.check
        self._runs, self._show_scene = runs, show_scene
        self._done: set[Exercise] = set()  # at the last check
        self._trusted: set[Assignment] = set()
        self._step_to_show: int | None = None
        self._failure_maze: Maze | None = None  # the last that took the place of the user's own
        self._is_showing_a_failure = False
        self._panel.offer_promises(display.role)
        self._panel.chosen.connect(runs.clock.pause)  # or the source would scroll back to the run
        self._panel.chosen.connect(self.show_in_hand)
        self._runs.changed.connect(self._leave_failure)
        self._runs.recorded.connect(self._go_to_failure)

    def set_terms(self, role: Role, assignment: Assignment | None) -> None:
        """Set the kind of program, and the assignment, at the exercise that was last in hand."""
        panel = self._panel
        if role is not self._display.role:
            self._display.role = role
            panel.offer_promises(role)
            self.forget()
        if assignment is not panel.assignment:
            panel.assignment, self._done = assignment, set()
            self.forget()
            name = recall(setting_of(assignment, "exercise"), str, "") if assignment else ""
            names = [each.name for each in panel.exercises]
            panel.cases.setCurrentRow(names.index(name) if name in names else 0 if names else -1)

    def forget(self) -> None:
        """Drop the verdicts, which must not outlive the code that they are about."""
        self._panel.show_finding(None)

    def start(self, program: Program) -> None:
        """Check a program as the command does: the open maze has no part in it."""
        name, assignment = program.title, self._panel.assignment
        if assignment and not (is_ours(assignment) or assignment in self._trusted):
            question = tr(
                "Checking runs the tests in {name}. They can do all that you can on this computer.",
                name=assignment.folder,
            )
            choose(self._display, question, Text("Run the Tests"), default=None)
            self._trusted.add(assignment)
        terms, on_result = Terms(self._panel.chosen_promise), self._panel.expect_results()
        if assignment:
            job = check(HandIn(name, program.spelling), assignment, on_result)
        else:
            job = check_program(program, name, terms, on_result=on_result)
        self._panel.worker.start(job, self._move_on if self._panel.exercises else self.show_finding)

    def _move_on(self, finding: Finding) -> None:
        """Show the results. If the exercise in hand has just been done, take up the next to do."""
        panel, done_before = self._panel, self._done
        panel.show_finding(finding)
        line, exercises = panel.cases.currentRow(), panel.exercises
        results = zip(exercises, panel.listed, strict=True)
        self._done = {each for each, result in results if result.is_passed or result.answer}
        to_do = [each for each in exercises[line:] + exercises[:line] if each not in self._done]
        is_typing = self._display.source.file.is_modified
        if to_do and exercises[line] in self._done - done_before and not is_typing:
            panel.take_up(to_do[0])
            self.show_in_hand()
        elif panel.listed[line].scene:
            self._show_case(panel.listed[line])

    def show_in_hand(self) -> None:
        """Go to the chosen exercise in the source, or open the chosen case where it fails."""
        result, assignment, editor = (
            self._panel.in_hand,
            self._panel.assignment,
            self._display.editor,
        )
        if result and assignment and isinstance(result.case, Exercise):
            self._display.show_functions()
            if not editor.isReadOnly():
                settings().setValue(setting_of(assignment, "exercise"), result.case.name)
            if line := result.judgement.line or result.case.line_in(editor.source):
                editor.setTextCursor(QTextCursor(editor.document().findBlockByNumber(line - 1)))
                editor.centerCursor()
            editor.setFocus()
        if result and (result.scene or not self._panel.exercises):
            self._show_case(result)

    def show_finding(self, finding: Finding, result: CaseResult | None = None) -> None:
        """List the cases, and open the failure of one of them: by default, the first."""
        if finding.program:  # only running it has told what kind it is
            self._panel.offer_promises(finding.program.role)
        if finding.promise:
            self._panel.promise.choose(finding.promise.value)
        self._panel.show_finding(finding)
        if not (result and (result.judgement.fault or self._panel.exercises)):
            result = next(filter(is_wrong, finding.results), None)
        if result and result.case:
            self._panel.take_up(result.case)
            self.show_in_hand()
        elif result:  # a generator's, which has no line in the list
            self._show_case(result)
        elif self._panel.exercises:
            self.show_in_hand()
        elif finding.judgement.fault:
            self._show_case(CaseResult(None, 0, finding.judgement))
        elif self._display.isVisible():
            self._put_back_own_maze()

    def _put_back_own_maze(self) -> None:
        """Take away the small maze of a failure, unless the user has changed it."""
        if self._runs.document.maze is self._failure_maze:
            self._runs.document.history.undo()

    def _show_case(self, result: CaseResult) -> None:
        program, fault = self._display.position.program, result.judgement.fault
        if not (program and fault and self._display.isVisible()):
            return
        if scene := result.scene:
            self._put_back_own_maze()
            document, own_maze = self._runs.document, self._runs.document.maze
            title = tr("A maze for {name}", name=self._display.source.file.name)
            scene = as_the_user_draws(scene, document.block_walls)
            look = replace(scene.look, cheapest=fault in (Status.LONGER, Status.MISSED))
            alone = replace(scene, choices=scene.choices[:1], look=look, moment=END, title=title)
            self._show_scene(alone)
            self._failure_maze = None if document.maze is own_maze else document.maze
        elif program.role is not Role.GENERATE:  # it does not load, on any maze
            self._display.run_program(program, END)
        self._is_showing_a_failure, self._step_to_show = True, result.step
        if not self._runs.worker.busy:
            self._go_to_failure()
        reason = result.judgement.reason or result.verdict
        if result.case and result.mazes:
            reason = Text("{case}. {reason}", case=result.case.heading, reason=reason)
        self._display.show_problem(reason)
        self._display.show_debugger()
        self._display.editor.setFocus()

    def _go_to_failure(self) -> None:
        step, self._step_to_show = self._step_to_show, None
        if step is not None:
            self._runs.clock.seek(step)

    def _leave_failure(self) -> None:
        """Drop the diagnosis once its run has ended or its maze has changed."""
        if self._is_showing_a_failure:
            self._is_showing_a_failure, self._step_to_show = False, None
            self._display.show_problem(None)


def as_the_user_draws(scene: Scene, block_walls: bool) -> Scene:
    """Give a scene the user's thin or block walls, unless that would change its costs."""
    as_usual = replace(scene, look=Look(block_walls))
    return as_usual if scene.maze and as_usual.maze == scene.maze else scene
