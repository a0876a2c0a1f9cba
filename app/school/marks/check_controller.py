"""Marks hand-ins, shows a solution file, and looks for a maze that defeats a solver."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt

from app.pages.stack import Pages
from app.pages.watch.banner_text import BannerText
from app.school.code.program_check import as_the_user_draws
from app.school.marks.marking_dialog import MarkingDialog
from app.school.marks.marks_page import MarksPage
from app.school.marks.solution_overlay import SolutionOverlay
from app.widgets.dialogs import attempt, run_or_abandon, wait_for
from app.widgets.translation import title_of, tr
from app.widgets.worker import as_job
from core.algorithms import Choice
from core.school.checking import (
    Assignment,
    CaseResult,
    Finding,
    Terms,
    defeat,
    listing_of,
    read_assignment,
)
from core.text import Text


class CheckController(QObject):
    def __init__(
        self,
        pages: Pages,
        show_program: Callable[[Finding, CaseResult | None, Assignment | None], object],
    ) -> None:
        super().__init__(pages)
        self._pages, self._watch, self._document = pages, pages.watch, pages.document
        self._show_program = show_program
        self.marks: MarksPage | None = None
        self._paths: Sequence[Path] = ()

    def defeat(self, choice: Choice) -> None:
        finding = wait_for(self._pages, Text("Looking for a maze…"), defeat(choice))
        if finding.scene:
            self._show(finding, tr("A maze that defeats {name}", name=title_of(choice)))
            return
        self._watch.runs.stop()
        self._watch.announce(
            lambda: BannerText(
                tr("No maze was found that defeats {name}", name=title_of(choice)),
                tr("That is no proof: only small mazes were tried."),
            )
        )
        self._watch.runs.changed.connect(
            partial(self._watch.announce, None), Qt.ConnectionType.SingleShotConnection
        )

    @cached_property
    def solution(self) -> SolutionOverlay:
        return SolutionOverlay(self._watch)

    def mark(self, paths: Sequence[Path] = (), on_screen: Assignment | None = None) -> None:
        """Ask what was set, starting from the assignment on screen or the last answer, and mark."""
        asked = on_screen or (self.marks.terms if self.marks else Terms())
        dialog = MarkingDialog(self._pages, paths, asked, self._document.maze)
        run_or_abandon(dialog)
        terms, paths = dialog.terms, [each.absolute() for each in dialog.paths]
        home, teachers, supplied = "", None, list[str]()
        if isinstance(terms, Assignment):
            assert terms.folder
            terms = read_assignment(terms.folder)  # it may have been mended since it was chosen
            teachers, supplied = terms.folder, list(terms.supplied)
        elif terms.maze:
            terms.maze.require_ends()
            teachers = self._document.origin.path
        with suppress(ValueError):  # on two drives
            home = os.path.commonpath([each if each.is_dir() else each.parent for each in paths])
        job = as_job(lambda: listing_of(map(str, paths), filter(None, [teachers]), home, supplied))
        listing = wait_for(self._pages, Text("Opening…"), job)
        self._paths = paths
        if not self.marks:
            self.marks = MarksPage(partial(attempt, self._pages, lambda: self.mark(self._paths)))
            self.marks.opened.connect(
                lambda *row: attempt(self._pages, partial(self.show_finding, *row))
            )
            self._pages.add_page("marks", self.marks)
        self._pages.show_page("marks")
        self.marks.start(listing, terms)

    def show_finding(self, finding: Finding, result: CaseResult | None = None) -> None:
        """Open a program on the Code page, or race a solution file against a right solver."""
        if finding.program:
            self._show_program(finding, result, self.marks.assignment if self.marks else None)
            return
        self._show(finding, tr("{name}: {problem}", name=finding.name, problem=finding.verdict))
        self._document.retitle(tr("A maze for {name}", name=finding.name))

    def _show(self, finding: Finding, title: str) -> None:
        assert finding.scene
        note = tr(finding.judgement.reason) if finding.judgement.reason else ""
        scene = as_the_user_draws(finding.scene, self._document.block_walls)
        self._pages.show_scene(replace(scene, title=title, note=note))
