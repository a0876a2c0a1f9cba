"""The Code page's commands: starting, opening, saving and running a program."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from app.pages.editor.document import MazeOrigin
from app.pages.playback.throttle import SCENE_SECONDS
from app.pages.watch.host import WatchHost
from app.school.code.code_page import CodePage
from app.school.code.command_form import ask_for_command, ask_which_function
from app.school.code.file_watcher import SaveWatcher
from app.school.code.program_check import ProgramCheck
from app.school.code.starters import offer_answer, role_in, skeleton, spelling_of
from app.widgets.dialogs import Abandoned, ask_file_to_open, attempt, choose
from app.widgets.translation import language, tr
from core.errors import LabyrintheError
from core.replay.playhead import BEGINNING, END, Moment
from core.scene import Scene
from core.school.checking import CaseResult, Finding
from core.school.lessons.lesson import Exercise
from core.school.programs import Program, Role, choice_of, program_of
from core.school.programs.forms import FUNCTIONS
from core.text import Text

RECOVERY_HEADING = "labyrinthe program 1"  # then the role and the file's name, then the source


class ProgramController(QObject):
    """Ties the source, its file and its runs together. Call its commands through `attempt`."""

    page_wanted = Signal()
    chosen = Signal(object)  # the Choice of a program that has just been opened or first saved
    saved = Signal()  # here or in another editor

    def __init__(
        self,
        window: QWidget,
        host: WatchHost,
        show_scene: Callable[[Scene], object],
        actions: Mapping[str, QAction],
        menu: QMenu,
    ) -> None:
        super().__init__(window)
        self._window, self._runs = window, host.runs
        run_paused = partial(attempt, window, self._run_paused)
        show_answer = partial(attempt, window, self._offer_answer)
        self.page = CodePage(host, actions, menu, run_paused=run_paused, show_answer=show_answer)
        self.file, self.editor = self.page.source.file, self.page.editor
        self._check = ProgramCheck(self.page, self._runs, show_scene)
        self._role, self._spelling = Role.SOLVE, ""
        self.exercise: Exercise | None = None  # the one on screen
        self._source_is_for: Exercise | None = None
        self._exercise_files: dict[Exercise, str] = {}  # the spelling of the user's answer
        self._saves = SaveWatcher(self)
        self._saves.saved.connect(self._run_what_was_saved_elsewhere)
        self._start_source(Role.SOLVE, skeleton(Role.SOLVE))

    @property
    def program(self) -> Program | None:
        """The program as it was last saved. None until its source has a file that can run."""
        return self.page.position.program

    # Choosing a program

    def new(self, kind: str) -> None:
        """Start from the skeleton of a kind of program. It gets its file when it first runs."""
        self._leave_program()
        self._start_source(Role(kind), skeleton(Role(kind)))
        self.page_wanted.emit()

    def ask_for_file(self) -> None:
        self.open(str(ask_file_to_open(self._window, Text("Open a Python program"))))

    def ask_for_command(self) -> None:
        self.open(ask_for_command(self._window))

    def offer(self, path: Path) -> None:
        """Open a file that was dropped or taken for a maze, if the user agrees to run it."""
        program = Program.named(str(path.absolute()))
        question = tr(
            "{name} is a program. Run it? It can do all that you can on this computer.",
            name=path.name,
        )
        choose(self._window, question, Text("Run It"), default=None)
        self.open(program.spelling)

    def open(self, spelling: str) -> None:
        """Show a program's source, and run it."""
        program = ask_which_function(self._window, Program.named(spelling))
        self._leave_program()
        self._load(program)
        self.page_wanted.emit()
        self.run()

    def show_hand_in(self, finding: Finding, result: CaseResult | None) -> None:
        """Show a student's program, read only, with its marks and one of its failures."""
        program = finding.program
        assert program
        self._leave_program()
        self.file.show_only(program.source, finding.name)
        self._source_replaced(program.role, program)
        self._source_is_for = None
        self.page.source.back.show()
        self.page_wanted.emit()
        self._check.show_finding(finding, result)

    def page_shown(self) -> None:
        """Take up a program that was started on another page or, if that loses typing, stop it."""
        running = self._running_program
        if running and running != self.program and not self.file.is_modified:
            with suppress(LabyrintheError):
                self._load(running)
        if running and not (self.program and running.spelling == self.program.spelling):
            self._runs.stop()
        self.editor.setFocus()

    def set_exercise(self, exercise: Exercise | None, stem: str = "") -> None:
        """Hold Check to an exercise, and show its skeleton or the user's file. Nothing runs."""
        self.exercise = exercise
        self.page.answer.setHidden(exercise is not None)
        self._check.set_terms(self._role, exercise)
        if exercise is None or exercise == self._source_is_for:
            return
        self._leave_program()
        source = exercise.skeleton.in_language(language())
        spelling = self._exercise_files.get(exercise)
        self._start_source(role_in(source), source, stem)
        if spelling:
            with suppress(LabyrintheError):
                self._load(Program.named(spelling))

    def _offer_answer(self) -> None:
        offer_answer(self.editor, self._role)

    def _leave_program(self) -> None:
        self.file.settle_unsaved_work()
        if self._source_is_for and self.file.path:
            spelling = self._spelling or spelling_of(self._role, self.file.path)
            self._exercise_files[self._source_is_for] = spelling
        if self._running_program:
            self._runs.stop()

    def _start_source(self, role: Role, source: str, stem: str = "") -> None:
        self.file.start(source, stem or f"my_{role}")
        self._source_replaced(role, None)
        self.page.show_functions()

    def _load(self, program: Program) -> None:
        if program.files and program.files[0].is_file():
            self.file.open(program.files[0])
        else:
            self.file.show_only("", program.title)
        self._source_replaced(program.role, program)
        self.page.show_debugger()
        self.chosen.emit(choice_of(program))

    def _source_replaced(self, role: Role, program: Program | None) -> None:
        """Make the rest of the page agree with the source that has just been put in the editor."""
        self._source_is_for = self.exercise
        self.page.source.back.hide()
        self.page.debugger.variables.forget_rows()
        self._check.forget()
        self._set_program(role, program)

    def _set_program(self, role: Role, program: Program | None) -> None:
        self._role, self._spelling = role, program.spelling if program else ""
        self.page.position.program = program
        self.page.functions.show_role(role)
        self._check.set_terms(role, self.exercise)
        self._saves.watch(program.files if program and self.file.path else [])
        self.page.show_problem(None)

    # Saving and running

    def run(self, at: Moment | None = None) -> None:
        """Save the source and run it. It plays, or pauses `at` a moment."""
        self.page.run_program(self._saved_program(), at)
        self.page.show_debugger()
        self.editor.setFocus()  # or the next letter typed would be a shortcut

    def check(self) -> None:
        """Save the source, and try it on every case."""
        self.page_wanted.emit()
        self._check.start(self._saved_program())

    def save_as(self) -> None:
        self.file.save_as()
        self._spelling = ""
        self.run()

    def _run_paused(self) -> None:
        self.run(BEGINNING)
        self._runs.worker.hurry(SCENE_SECONDS)

    def _saved_program(self) -> Program:
        if self.program and not self.file.path:  # a hand-in, or a command with no source
            return self.program
        before = self.file.path
        if self.file.save() != before:
            self._spelling = ""
        return self._read_again()

    def _read_again(self) -> Program:
        """The program as its file now has it. If it cannot run, say why under its source."""
        assert self.file.path
        old, spelling = self.program, self._spelling or spelling_of(self._role, self.file.path)
        try:
            wanted = sorted(FUNCTIONS, key=lambda role: role is not self._role)
            program = Program.named(spelling, wanted)
        except LabyrintheError as error:
            self._runs.stop()
            self._check.forget()
            self._saves.watch([self.file.path])
            self.page.show_problem(error.text)
            raise Abandoned from error
        if program != old:
            self._check.forget()
            if self.page.position.debug_log:  # that run is of code that is gone
                self._runs.stop()
        self._set_program(program.role, program)
        if not old or old.spelling != program.spelling:
            self.chosen.emit(choice_of(program))
        self.saved.emit()
        return program

    def _run_what_was_saved_elsewhere(self) -> None:
        """Run the file again. A run that was paused comes back to the same moment."""
        if self.file.is_modified:
            problem = Text(
                "The file was changed elsewhere. Running will ask which version to keep."
            )
            self.page.show_problem(problem if self.file.is_changed_elsewhere else None)
            return
        playhead, clock, at = self._runs.playhead, self._runs.clock, None
        if playhead and not clock.is_playing and clock.position:
            at = END if clock.at_end else playhead.moment
        # A generator must not replace a maze that was drawn or opened since it ran.
        is_wanted = self.page.position.debug_log or (
            self.page.isVisible() and self._role is not Role.GENERATE
        )
        with suppress(LabyrintheError):
            self.file.follow_disk()
        self._check.forget()  # a file that it imports may be the one that has changed
        with suppress(Abandoned):
            program = self._read_again()
            if is_wanted:
                attempt(self._window, partial(self.page.run_program, program, at))

    @property
    def _running_program(self) -> Program | None:
        return program_of(self._runs.playhead.run.choice) if self._runs.playhead else None

    # Recovery

    def drafts(self) -> list[tuple[MazeOrigin, Callable[[], str]]]:
        """What a crash would lose."""
        if not self.file.is_modified:
            return []
        text = f"{RECOVERY_HEADING}\n{self._role} {self.file.name}\n{self.editor.source}"
        return [(MazeOrigin(self.file.path, True, stamp=self.file.stamp), lambda: text)]

    def recover(self, content: bytes, origin: MazeOrigin) -> None:
        """Show what `drafts` kept, without running it."""
        _, names, source = content.decode(errors="replace").split("\n", 2)
        role, _, name = names.partition(" ")
        self._leave_program()
        self.file.recover(source, origin.path, origin.stamp, Path(name).stem)
        self._source_replaced(Role(role), None)
        self.page_wanted.emit()
