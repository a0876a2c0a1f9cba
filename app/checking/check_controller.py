"""What the menus, the buttons and a drop ask for."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QDockWidget, QMainWindow

from app.checking.check_row import CheckRow
from app.checking.marking_table import MarkingTable, some_of
from app.checking.solution_overlay import SolutionOverlay
from app.watch.banner_text import BannerText
from app.watch.page import WatchPage
from app.widgets.dialogs import ask_files_to_open, ask_folder, attempt, choose, wait_for
from app.widgets.translation import title_of, tr
from app.widgets.worker import as_job
from core.algorithms import Choice
from core.checking import Finding, Listing, check_program, defeat, listing_of
from core.checking.hand_ins import HandIn
from core.formats import Reading
from core.programs import Program, Role, choice_of, program_of
from core.runs import Recipe
from core.scene import Look, Scene
from core.text import Text

if TYPE_CHECKING:
    from app.programs.program_controller import ProgramController

TABLE_WIDTH = 62  # in widths of a letter


class CheckController(QObject):
    def __init__(
        self, window: QMainWindow, watch: WatchPage, show_scene: Callable[[Scene], object]
    ) -> None:
        super().__init__(window)
        self._window, self._watch, self._show_scene = window, watch, show_scene

    # One algorithm

    @cached_property
    def row(self) -> CheckRow:
        return CheckRow(lambda choice: attempt(self._window, partial(self.check_program, choice)))

    def attach(self, program_controller: ProgramController) -> None:
        program_controller.add_row(self.row)
        program_controller.changed.connect(lambda: self.row.show_program(program_controller.choice))
        self.row.show_program(program_controller.choice)

    def check_program(self, choice: Choice) -> None:
        program = program_of(choice)
        assert program is not None
        self.row.show_program(choice)
        checking = check_program(program, program.title, self.row.promise.promise)
        finding = wait_for(self._window, Text("Looking for a fault…"), checking)
        self.row.show_finding(finding)
        if finding.judgement.fault:
            self.show_finding(finding)

    def defeat(self, choice: Choice) -> None:
        finding = wait_for(self._window, Text("Looking for a maze…"), defeat(choice))
        if finding.scene:
            self._show(finding, tr("A maze that defeats {name}", name=title_of(choice)))
            return
        self._watch.run_controller.stop()
        self._watch.announce(
            lambda: BannerText(
                tr("No maze was found that defeats {name}", name=title_of(choice)),
                tr("That is no proof: only small mazes were tried."),
            )
        )
        self._watch.run_controller.changed.connect(
            partial(self._watch.announce, None), Qt.ConnectionType.SingleShotConnection
        )

    def show_finding(self, finding: Finding) -> None:
        """Watch is left ready to go through the same run of a program, line by line."""
        scene, sidebar = finding.scene, self._watch.sidebar
        if scene and program_of(scene.choices[0]):
            if isinstance(scene.source, Recipe):
                sidebar.show_recipe(scene.source)
            else:
                sidebar.solver.show_choice(scene.choices[0])
                sidebar.refresh_look()
            self._watch.run_controller.stop()
        self._show(finding, tr("{name}: {problem}", name=finding.name, problem=finding.verdict))
        if scene and scene.maze:  # the verdict would stay in the title once the fault is mended
            self._watch.run_controller.document.retitle(tr("A maze for {name}", name=finding.name))

    def _show(self, finding: Finding, title: str) -> None:
        if not (scene := finding.scene):
            return
        note = tr(finding.judgement.reason) if finding.judgement.reason else ""
        scene = replace(scene, title=title, note=note)
        # The user's own way of drawing stays, unless it would count this maze differently.
        as_usual = replace(scene, look=Look(self._watch.run_controller.document.block_walls))
        self._show_scene(as_usual if scene.maze and as_usual.maze == scene.maze else scene)

    # A solution file

    @cached_property
    def solution(self) -> SolutionOverlay:
        return SolutionOverlay(self._watch)

    def show_solution(self, reading: Reading) -> None:
        self.solution.show(reading)

    # Many files

    def check_files(self) -> None:
        paths = ask_files_to_open(self._window, Text("Check programs or solutions"))
        self._mark(self._listed(paths))

    def check_folder(self) -> None:
        self.check_dropped([ask_folder(self._window, Text("Check a folder of hand-ins"))])

    def check_dropped(self, paths: Sequence[Path]) -> None:
        """A folder or a handful of files may hold code that the user did not mean to run."""
        listing = self._listed(paths)
        if programs := [each.name for each in listing.entries if each.is_program]:
            question = tr(
                "Checking runs these programs, with all your own rights: {names}. Run them?",
                names=some_of(programs),
            )
            choose(self._window, question, Text("Run and Check"), default=None)
        self._mark(listing)

    def _listed(self, paths: Sequence[Path]) -> Listing:
        paths, home = [each.absolute() for each in paths], ""
        with suppress(ValueError):  # on two drives
            home = os.path.commonpath([each if each.is_dir() else each.parent for each in paths])
        listing = as_job(lambda: listing_of(map(str, paths), home=home))
        return wait_for(self._window, Text("Opening…"), listing)

    def _mark(self, listing: Listing) -> None:
        self.marking.start(listing)
        self._dock.show()

    @cached_property
    def marking(self) -> MarkingTable:
        marking = MarkingTable(lambda: self._watch.run_controller.document.maze)
        marking.opened.connect(lambda *row: attempt(self._window, partial(self._open_row, *row)))
        return marking

    def _open_row(self, entry: HandIn, finding: Finding) -> None:
        self.show_finding(finding)
        if (
            finding.judgement.line and not finding.scene
        ):  # it does not load: the debugger shows where
            program, document = Program.named(entry.spelling), self._watch.run_controller.document
            if program.role is not Role.GENERATE:
                look = Look(document.block_walls)
                self._show_scene(Scene(document.maze, (choice_of(program),), look))

    @cached_property
    def _dock(self) -> QDockWidget:
        dock = _Dock(self.marking)
        self._window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, dock)
        width = TABLE_WIDTH * dock.fontMetrics().averageCharWidth()
        self._window.resizeDocks([dock], [width], Qt.Orientation.Horizontal)
        return dock


class _Dock(QDockWidget):
    def __init__(self, marking: MarkingTable) -> None:
        super().__init__()
        self.setObjectName("checking")
        self.setWidget(marking)
        self._marking = marking
        self.refresh_look()

    def refresh_look(self) -> None:
        self.setWindowTitle(tr("Verdicts"))

    def closeEvent(self, event: QCloseEvent) -> None:
        self._marking.worker.cancel()
