"""Checks the Code page's program, and opens a failure beside its source."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject

from app.pages.watch.run_controller import RunController
from app.school.code.code_view import CodeView
from app.widgets.translation import tr
from core.maze import Maze
from core.referee import Status
from core.replay.playhead import END
from core.scene import Look, Scene
from core.school.checking import Assignment, CaseResult, Finding, Terms, check_program
from core.school.programs import Program, Role
from core.text import Text


class ProgramCheck(QObject):
    def __init__(
        self, display: CodeView, runs: RunController, show_scene: Callable[[Scene], object]
    ) -> None:
        super().__init__(display)
        self._display, self._panel = display, display.check
        self._runs, self._show_scene = runs, show_scene
        self._role: Role | None = None
        self._exercise: Assignment | None = None
        self._step_to_show: int | None = None
        self._failure_maze: Maze | None = None  # the last that took the place of the user's own
        self._is_showing_a_failure = False
        self._panel.case_chosen.connect(self._show_case)
        self._runs.changed.connect(self._leave_failure)
        self._runs.recorded.connect(self._go_to_failure)

    def set_terms(self, role: Role, exercise: Assignment | None) -> None:
        """Set the kind of program and its exercise. A change resets the promise to check."""
        if (role, exercise) != (self._role, self._exercise):
            self._role, self._exercise = role, exercise
            self._panel.offer_promises(role, exercise.promise if exercise else None)
            self.forget()

    def forget(self) -> None:
        """Drop the verdicts, which must not outlive the code that they are about."""
        self._panel.show_finding(None)

    def start(self, program: Program) -> None:
        """Check a program as the command does: the open maze has no part in it."""
        cases = self._exercise.cases if self._exercise else ()
        promise, on_result = self._panel.chosen_promise, self._panel.expect_results()
        job = check_program(
            program, program.title, Terms(promise, cases=cases), on_result=on_result
        )
        self._panel.worker.start(job, self.show_finding)

    def show_finding(self, finding: Finding, result: CaseResult | None = None) -> None:
        """List the cases, and open the failure of one of them: by default, the first."""
        if finding.program and not self._exercise:  # only running it has told what kind it is
            self._panel.offer_promises(finding.program.role)
        if finding.promise:
            self._panel.promise.choose(finding.promise.value)
        self._panel.show_finding(finding)
        failures = [each for each in finding.results if each.judgement.fault]
        if not (result and result.judgement.fault):
            result = next(iter(failures), None)
        if result:
            self._panel.cases.setCurrentRow(
                [each.case for each in finding.results].index(result.case)
            )
            self._show_case(result)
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
