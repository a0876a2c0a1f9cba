"""The program in hand: opening it, running it again when it is saved, and showing its debugger."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from app.playback.throttle import SCENE_SECONDS
from app.programs.command_form import ask_for_command
from app.programs.debug_panel import DebugPanel
from app.programs.file_watcher import SaveWatcher
from app.programs.starters import spelling_of, starter
from app.watch.page import WatchPage
from app.widgets import theme
from app.widgets.dialogs import ask_file_to_open, ask_file_to_save, attempt, choose
from app.widgets.translation import tr
from core.algorithms import Choice
from core.errors import LabyrintheError
from core.files import save_text
from core.generators.finishing import Finish
from core.maze import Maze
from core.programs import Program, Role, choice_of, program_of
from core.programs.program import FUNCTIONS
from core.replay.playhead import BEGINNING, END, Moment
from core.text import Text

# Source code needs more room than pseudocode.
PANEL_WIDTH = 460


class ProgramController(QObject):
    """Its commands raise what `attempt` shows."""

    chosen = Signal(object)  # the Choice of a program that the user has just named
    changed = Signal()  # another program is in hand, or none, or its file has been saved

    def __init__(self, watch: WatchPage) -> None:
        super().__init__(watch)
        self._watch, self._run_controller = watch, watch.run_controller
        self.program: Program | None = None
        self.panel = DebugPanel(watch)
        self.panel.setParent(watch)
        self.panel.hide()
        self._made: Maze | None = None  # the open maze, when a generator in hand last ran
        self._has_widened = False
        self._saves = SaveWatcher(self)
        self._saves.saved.connect(self._run_saved)
        self.panel.run_wanted.connect(self._run_to_look_at)
        self._run_controller.changed.connect(self._follow)
        self._run_controller.recorded.connect(self._follow)
        self._follow()

    @property
    def choice(self) -> Choice | None:
        return choice_of(self.program) if self.program else None

    def add_row(self, widget: QWidget) -> None:
        """At the foot of the debugger."""
        self.panel.extras.addWidget(widget)

    # Commands

    def ask_for_file(self) -> None:
        self.run(str(ask_file_to_open(self._watch, Text("Open a Python program"))))

    def ask_for_command(self) -> None:
        self.run(ask_for_command(self._watch))

    def offer(self, path: Path) -> None:
        """For a file that was only dropped or opened: it runs if the user says so."""
        program = Program.named(str(path.absolute()))
        question = tr(
            "{name} is a program. Run it? It can do all that you can on this computer.",
            name=path.name,
        )
        choose(self._watch, question, Text("Run It"), default=None)
        self.run(program.spelling)

    def write_starter(self, kind: str) -> None:
        role = Role(kind)
        file = ask_file_to_save(self._watch, Text("New program"), f"my_{role}", "py")
        save_text(file, starter(role))
        self.run(spelling_of(role, file))

    def run(self, spelling: str) -> None:
        program = Program.named(spelling)
        self.chosen.emit(choice_of(program))
        if program.role is Role.GENERATE:  # loops added by a braid would pass for its own
            self._watch.sidebar.finishing.show_finish(Finish())
        self._start(program)

    def step_line(self, lines: int) -> None:
        if self.program:
            self.panel.step_line(lines)

    # Running

    def _start(self, program: Program, at: Moment | None = None) -> None:
        choice, sidebar = choice_of(program), self._watch.sidebar
        if program.role is Role.GENERATE:
            sidebar.generator.show_choice(choice)
            self._run_controller.generate(replace(sidebar.recipe, choice=choice), at=at)
        else:
            self._watch.solve(choice, at=at)

    def _run_to_look_at(self) -> None:
        """A line is asked for while nothing runs."""
        if program := self.program:
            attempt(self._watch, lambda: self._start(program, BEGINNING))
            self._run_controller.worker.hurry(SCENE_SECONDS)

    def _run_saved(self) -> None:
        """A run that was paused comes back to the same moment."""
        if not (old := self.program):
            return
        playhead, clock = self._run_controller.playhead, self._run_controller.clock
        at = None
        if playhead and not clock.is_playing and clock.position:
            at = END if clock.at_end else playhead.moment
        try:
            self._start(Program.named(old.spelling, (old.role, *FUNCTIONS)), at)
        except LabyrintheError as error:
            self._run_controller.stop()
            self.panel.show_program(self.program, error.text)
        self.changed.emit()

    # Showing

    def _follow(self) -> None:
        program, before = self._program_in_sight(), self.program
        self.program = program
        self._saves.watch(program.files if program else [])
        self.panel.show_program(program)
        if bool(program) != bool(before):
            self._watch.show_in_place_of_steps(self.panel if program else None)
        if program and program.path and not self._has_widened:
            self._widen()
        if (program and program.spelling) != (before and before.spelling):
            self.changed.emit()

    def _program_in_sight(self) -> Program | None:
        """It stays in hand between two runs, for as long as it is still the one chosen."""
        run_controller, sidebar = self._run_controller, self._watch.sidebar
        if run_controller.playhead:
            self._made = run_controller.document.maze
            return program_of(run_controller.playhead.run.choice)
        if self.program and self.program.role is Role.GENERATE:
            # Saving it must not replace a maze that was drawn or opened since.
            is_its_maze = run_controller.document.maze is self._made
            return program_of(sidebar.generator.choice) if is_its_maze else None
        if run_controller.live_solver:
            return program_of(run_controller.live_solver)
        return program_of(sidebar.solver.choice) if self.program else None

    def _widen(self) -> None:
        left, middle, right = self._watch.splitter.sizes()
        more = min(round(PANEL_WIDTH * theme.text_scale()) - right, middle // 4)
        self._has_widened = self._watch.isVisible()
        if more > 0 and self._has_widened:
            self._watch.splitter.setSizes([left, middle - more, right + more])
