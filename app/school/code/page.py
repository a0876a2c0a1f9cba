"""The Code page: starting, opening, saving and running a program."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from app.bundled_files import resource
from app.canvas.view import MazeView
from app.pages.editor.document import MazeOrigin
from app.pages.page import Commands, MazePage
from app.pages.playback.clock import SCENE_SECONDS
from app.pages.watch.page import WatchPage
from app.school.code.assignment_files import (
    ask_for_answer_file,
    copy_an_assignment,
    setting_of,
    supplied_mazes,
)
from app.school.code.code_view import CodeView
from app.school.code.command_form import ask_for_command, ask_which_function
from app.school.code.program_check import ProgramCheck
from app.school.code.source_file import SaveWatcher
from app.school.code.starters import offer_answer, role_in, skeleton, spelling_of
from app.widgets.controls import column
from app.widgets.dialogs import Abandoned, ask_file_to_open, ask_folder, attempt, choose
from app.widgets.settings import recall, settings
from app.widgets.translation import language, tr
from app.widgets.worker import Worker
from core.errors import LabyrintheError
from core.replay.playhead import BEGINNING, END, Moment
from core.school.checking import Assignment, CaseResult, Finding, read_assignment
from core.school.checking.exercises import program_in, run_top_level
from core.school.programs import DebugLog, Program, Role, choice_of, program_of
from core.school.programs.forms import FUNCTIONS
from core.text import Text

RECOVERY_HEADING = "labyrinthe program 1"  # then the role and the file's name, then the source


class CodePage(MazePage):
    """Ties the source, its file and its runs together. Call its commands through `attempt`."""

    chosen = Signal(object)  # the Choice of a program that has just been opened or first saved
    saved = Signal()  # here or in another editor

    def __init__(self, watch: WatchPage, actions: Mapping[str, QAction], menu: QMenu) -> None:
        super().__init__()
        self._watch, self._runs, self.clock = watch, watch.runs, watch.clock
        self._runs.changed.connect(self._leave_for_built_in_solver)
        run_paused = partial(attempt, self, self._run_paused)
        show_answer = partial(attempt, self, self._offer_answer)
        self.display = CodeView(
            watch, actions, menu, run_paused=run_paused, show_answer=show_answer
        )
        self.setLayout(column(self.display))
        self.file, self.editor = self.display.source.file, self.display.editor
        self._check = ProgramCheck(self.display, self._runs, watch.show_scene)
        self._spelling = ""
        self._source_is_for: Assignment | None = None
        self._top_level = Worker(self)  # runs a file that has no solver yet
        self._top_level.progressed.connect(self.display.refresh)
        self.workers = [self._top_level]
        self._saves = SaveWatcher(self)
        self._saves.saved.connect(self._run_what_was_saved_elsewhere)
        self._start_source(Role.SOLVE, skeleton(Role.SOLVE))
        for signal in self.editor.undoAvailable, self.editor.redoAvailable, self.file.changed:
            signal.connect(self.changed)

    @property
    def program(self) -> Program | None:
        """The program as it was last saved. None until its source has a file that can run."""
        return self.display.position.program

    @property
    def assignment(self) -> Assignment | None:
        """The one on screen: a teacher's folder, or a lesson's exercise."""
        return self.display.check.assignment

    # What the window asks of a page

    @property
    def views(self) -> list[MazeView]:
        return self._watch.views

    @property
    def can_be_drawn_on(self) -> bool:
        return True

    def commands(self) -> Commands:
        """Solve runs the program. Save and Undo act on its source while the user is typing."""
        history, source = self._runs.document.history, self.editor.document()
        is_in_source = self.window().focusWidget() is self.editor or self.file.is_modified
        is_typing = is_in_source and not self.editor.isReadOnly()
        edits = self.editor if is_typing else history
        commands: Commands = {
            "generate": self._generate,
            "solve": self.run,
            "check_program": self.check,
            "run_to": self._watch.ask_for_place,
            "find": self.editor.find_bar.enter,
            "find_next": self.editor.find_bar.find_next,
            "find_previous": self.editor.find_bar.find_previous,
            "comment": None if self.editor.isReadOnly() else self.editor.toggle_comment,
            "larger_source": partial(self.editor.resize_text, 1),
            "smaller_source": partial(self.editor.resize_text, -1),
            "usual_source": partial(self.editor.resize_text, 0),
            "line_on": partial(self.display.step_line, 1),
            "line_back": partial(self.display.step_line, -1),
            "undo": edits.undo if history.canUndo() or source.isUndoAvailable() else None,
            "redo": edits.redo if history.canRedo() or source.isRedoAvailable() else None,
        }
        if is_typing and not self._runs.is_carving:
            commands |= {"save": self.run, "save_as": self.save_as}
        return commands

    def stop(self) -> None:
        """Stop the check or, if there is none, the run."""
        self._top_level.cancel()
        if self.display.check.worker.busy:
            self.display.check.worker.cancel()
        else:
            self._watch.stop()

    def enter(self) -> None:
        """Load a program that was started on another page. Stop any other run."""
        running = self._running_program
        if running and running != self.program and not self.file.is_modified:
            with suppress(LabyrintheError):
                self._load(running)
        is_another = running and not (self.program and running.spelling == self.program.spelling)
        if is_another or self._has_built_in_run:  # it would pass for this program's run
            self._runs.stop()
        self.editor.setFocus()

    def settle_unsaved_work(self) -> None:
        self.file.settle_unsaved_work()

    def remember(self) -> None:
        """Note which file answers the assignment, to go on with it another day."""
        if self._source_is_for and self.file.path:
            spelling = self._spelling or spelling_of(self.display.role, self.file.path)
            settings().setValue(setting_of(self._source_is_for, "file"), spelling)

    def _generate(self) -> None:
        self._watch.generate()
        self.editor.setFocus()

    @property
    def _has_built_in_run(self) -> bool:
        return self._runs.solver is not None and not self._runs.solver.algorithm.is_program

    def _leave_for_built_in_solver(self) -> None:
        if self._has_built_in_run and self.isVisibleTo(self.window()):
            self.page_wanted.emit("watch")

    # Choosing a program

    def new(self, kind: str) -> None:
        """Start from the skeleton of a kind of program. It gets its file when it first runs."""
        self._leave_program()
        self._start_source(Role(kind), skeleton(Role(kind)))
        self.page_wanted.emit("code")

    def ask_for_file(self) -> None:
        self.open(str(ask_file_to_open(self, Text("Open a Python program"))))

    def ask_for_command(self) -> None:
        self.open(ask_for_command(self))

    def offer(self, path: Path) -> None:
        """Open a file that was dropped or taken for a maze, if the user agrees to run it."""
        program = Program.named(str(path.absolute()))
        question = tr(
            "{name} is a program. Run it? It can do all that you can on this computer.",
            name=path.name,
        )
        choose(self, question, Text("Run It"), default=None)
        self.open(program.spelling)

    def open(self, spelling: str) -> None:
        """Show a program's source, and run it."""
        if self.assignment and Path(spelling).name == f"{self.assignment.module}.py":
            self._open_answer(self.assignment, Path(spelling))
            self.run()
            return
        program = ask_which_function(self, Program.named(spelling))
        self._leave_program()
        self._load(program)
        self.page_wanted.emit("code")
        self.run()

    def show_hand_in(
        self, finding: Finding, result: CaseResult | None, assignment: Assignment | None
    ) -> None:
        """Show a student's program, read only, with its marks and one of its failures."""
        program = finding.program
        assert program
        if assignment and program.path:  # its file is the part of its source that was tested
            folder, tested = program.temporary_folder, program_in(program.path, assignment)
            program = replace(tested, source=program.source, temporary_folder=folder)
        self._leave_program()
        self.file.show_only(program.source, finding.name)
        self._source_replaced(program.role, program, assignment)
        self._source_is_for = None
        self.display.source.back.show()
        self.page_wanted.emit("code")
        self._check.show_finding(finding, result)

    # Assignments

    def open_assignment(self, *, is_the_course: bool = False) -> None:
        """Start an assignment, or go on with it, with its first maze in sight. Nothing runs."""
        title = Text("Choose the assignment's folder")
        folder = resource("assignments/course") if is_the_course else ask_folder(self, title)
        assignment = read_assignment(folder)
        self._open_answer(assignment, ask_for_answer_file(self, assignment))
        self._runs.stop()
        if supplied := next(supplied_mazes(assignment), None):
            name, maze = supplied
            self._runs.document.supply(maze, name, block_walls=True)

    def _open_answer(self, assignment: Assignment, file: Path) -> None:
        self._leave_program()
        self._load(program_in(file, assignment), assignment)
        self.page_wanted.emit("code")
        self._check.show_in_hand()

    def copy_an_assignment(self) -> None:
        copy_an_assignment(self)

    def set_exercise(self, exercise: Assignment | None, stem: str = "") -> None:
        """Show a lesson's skeleton or the user's answer, and set Check to it. Nothing runs."""
        self._check.set_terms(self.display.role, exercise)
        if exercise is None or exercise == self._source_is_for:
            return
        self._leave_program()
        source = exercise.skeleton.in_language(language())
        self._start_source(role_in(source), source, stem)
        if spelling := recall(setting_of(exercise, "file"), str, ""):
            with suppress(LabyrintheError):
                self._load(Program.named(spelling))

    def _offer_answer(self) -> None:
        offer_answer(self.editor, self.display.role)

    def _leave_program(self) -> None:
        self.file.settle_unsaved_work()
        self.remember()
        if self._running_program:
            self._runs.stop()

    def _start_source(self, role: Role, source: str, stem: str = "") -> None:
        self.file.start(source, stem or f"my_{role}")
        self._source_replaced(role, None)
        self.display.show_functions()

    def _load(self, program: Program, assignment: Assignment | None = None) -> None:
        if program.files and program.files[0].is_file():
            self.file.open(program.files[0])
        else:
            self.file.show_only("", program.title)
        self._source_replaced(program.role, program, assignment)
        self.display.show_debugger()
        if not program.has_stand_ins:
            self.chosen.emit(choice_of(program))

    def _source_replaced(
        self, role: Role, program: Program | None, assignment: Assignment | None = None
    ) -> None:
        """Make the page agree with a new source. Any source may answer a lesson's exercise."""
        self._source_is_for = assignment or (
            None if self.display.check.exercises else self.assignment
        )
        self._check.set_terms(role, self._source_is_for)
        self.display.source.back.hide()
        self.display.debugger.variables.forget_rows()
        self._check.forget()
        self._set_program(role, program)

    def _set_program(self, role: Role, program: Program | None) -> None:
        self._top_level.cancel()
        self._spelling = program.spelling if program else ""
        self.display.position.program, self.display.top_level_log = program, None
        self._check.set_terms(role, self.assignment)
        self.display.check.button.setEnabled(
            bool(self.file.path or not self.display.check.exercises)
        )
        self._saves.watch(program.files if program and self.file.path else [])
        self.display.show_problem(None)

    # Saving and running

    def run(self, at: Moment | None = None) -> None:
        """Save the source and run it. It plays, or pauses `at` a moment."""
        self._run(self._saved_program(), at)
        if not self.display.check.exercises:
            self.display.show_debugger()
        self.editor.setFocus()  # or the next letter typed would be a shortcut

    def _run(self, program: Program, at: Moment | None) -> None:
        """Run the solver or, until there is one, the rest of the file. Check any exercises too."""
        if self.display.check.exercises and program.has_stand_ins:
            self._runs.stop()
            log = self.display.top_level_log = DebugLog()
            self._top_level.start(run_top_level(program, log), lambda _: self.display.refresh())
        else:
            self.display.run_program(program, at)
        if self.display.check.exercises and self.file.path and not self.display.check.finding:
            self._check.start(program)

    def check(self) -> None:
        """Save the source, and try it on every case or every exercise."""
        self.page_wanted.emit("code")
        if not self.display.check.exercises:
            self._check.start(self._saved_program())
        elif self.file.path:  # a hand-in keeps the marks that it was given
            self._check.forget()
            self.run(END)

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
        """Read the program from its file. If it cannot run, say why under its source."""
        assert self.file.path
        old, spelling = (
            self.program,
            self._spelling or spelling_of(self.display.role, self.file.path),
        )
        try:
            wanted = sorted(FUNCTIONS, key=lambda role: role is not self.display.role)
            if self.assignment and self.assignment.exercises:
                program = program_in(self.file.path, self.assignment)
            else:
                program = Program.named(spelling, wanted)
        except LabyrintheError as error:
            self._runs.stop()
            self._check.forget()
            self._saves.watch([self.file.path])
            self.display.show_problem(error.text)
            raise Abandoned from error
        if program != old:
            self._check.forget()
            if self.display.position.debug_log:  # that run is of code that is gone
                self._runs.stop()
        self._set_program(program.role, program)
        self.remember()
        is_new = not old or old.spelling != program.spelling or old.has_stand_ins
        if is_new and not program.has_stand_ins:
            self.chosen.emit(choice_of(program))
        self.saved.emit()
        return program

    def _run_what_was_saved_elsewhere(self) -> None:
        """Run the file again. A run that was paused comes back to the same moment."""
        if self.file.is_modified:
            problem = Text(
                "The file was changed elsewhere. Running will ask which version to keep."
            )
            self.display.show_problem(problem if self.file.is_changed_elsewhere else None)
            return
        playhead, clock, at = self._runs.playhead, self._runs.clock, None
        if playhead and not clock.is_playing and clock.position:
            at = END if clock.at_end else playhead.moment
        # A generator must not replace a maze that was drawn or opened since it ran.
        is_wanted = self.display.position.debug_log or (
            self.display.isVisible() and self.display.role is not Role.GENERATE
        )
        with suppress(LabyrintheError):
            self.file.follow_disk()
        self._check.forget()  # a file that it imports may be the one that has changed
        with suppress(Abandoned):
            program = self._read_again()
            if is_wanted:
                attempt(self, partial(self._run, program, at))

    @property
    def _running_program(self) -> Program | None:
        return program_of(self._runs.playhead.run.choice) if self._runs.playhead else None

    # Recovery

    def drafts(self) -> list[tuple[MazeOrigin, Callable[[], str]]]:
        """List the unsaved source, for `Recovery` to keep a copy of."""
        if not self.file.is_modified:
            return []
        text = f"{RECOVERY_HEADING}\n{self.display.role} {self.file.name}\n{self.editor.source}"
        return [(MazeOrigin(self.file.path, True, stamp=self.file.stamp), lambda: text)]

    def recover(self, content: bytes, origin: MazeOrigin) -> None:
        """Show what `drafts` kept, without running it."""
        _, names, source = content.decode(errors="replace").split("\n", 2)
        role, _, name = names.partition(" ")
        self._leave_program()
        self.file.recover(source, origin.path, origin.stamp, Path(name).stem)
        self._source_replaced(Role(role), None)
        self.page_wanted.emit("code")
