"""The Study page: many mazes, measured in a pool of processes."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QStackedWidget

from app.pages.editor.document import Document
from app.pages.page import Commands, Page
from app.pages.study.form import StudyForm
from app.pages.study.results import StudyResults
from app.widgets.captions import caption
from app.widgets.controls import ProgressBar, boxed, button, column, filling, label, row
from app.widgets.dialogs import ask_file_to_save, attempt, choose, show_error
from app.widgets.translation import tr
from app.widgets.worker import Worker
from core.algorithms import Choice
from core.files import save_text
from core.scene import Scene
from core.study import Study, Trial, to_csv
from core.text import Text

_INVITATION = Text(
    "One maze proves little. Choose algorithms and sizes, and run them over many seeds."
)


class StudyPage(Page):
    def __init__(self, document: Document, show_scene: Callable[[Scene], object]) -> None:
        """`show_scene` opens the maze whose dot was clicked."""
        super().__init__()
        self._document, self._is_saved = document, True
        self.worker = Worker(self)
        self.form, self.results = StudyForm(), StudyResults(show_scene)
        tip = Text("Study the four picks, consulted both ways, on 100 × 100 cells")
        self.exploration_table = button(Text("Exploration table"), tip, self._run_exploration_table)
        tip = Text("Make and measure the mazes")
        self.run = button(Text("Run the study"), tip, self.start, primary=True)
        self.cancel = button(Text("Cancel"), Text("Stop the study"), self.stop)
        tip = Text("Save every trial, one on each line")
        self.save = button(Text("Save CSV…"), tip, partial(attempt, self, self._save))
        self.progress = caption(ProgressBar(), tip=Text("How much of the study is done"))
        buttons = self.exploration_table, self.run, self.cancel, self.save
        sidebar = boxed(column(filling(self.form, 400), self.progress, *buttons, margin=12))
        sidebar.setFixedWidth(290)

        invitation = label(_INVITATION, "muted", wrap=True)
        invitation.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._stack = QStackedWidget()
        self._stack.addWidget(invitation)
        self._stack.addWidget(self.results)
        self.setLayout(row(sidebar, filling(self._stack, 360), spacing=0))
        self.worker.progressed.connect(self.progress.show_share)
        self.worker.busy_changed.connect(self._show_state)
        self.worker.failed.connect(partial(show_error, self))
        self._show_state()

    def commands(self) -> Commands:
        return {"add_scene": None}

    def stop(self) -> None:
        self.worker.cancel()

    def offer_programs(self, programs: Sequence[Choice]) -> None:
        self.form.offer_programs(programs)

    def start(self) -> None:
        attempt(self, self._run_study)

    def _run_study(self) -> None:
        study = self.form.study(self._document.block_walls)
        self.worker.start(study.run(), lambda trials: self._show_trials(study, trials))

    def settle_unsaved_work(self) -> None:
        if self.worker.busy:
            question = tr("A study is still running. Stop it, and lose what it has measured?")
            choose(self, question, Text("Stop It"), default=None, otherwise=Text("Let It Run"))
        if not self._is_saved:
            question = tr("The results of the study are not saved. Save them?")
            if not choose(self, question, Text("Save"), Text("Discard")):
                self._save()

    def _run_exploration_table(self) -> None:
        self.form.set_up_exploration_table()
        self.start()

    def _show_state(self) -> None:
        # Hide one button before showing the other, so that Cancel appears where Run was.
        (self.run if self.worker.busy else self.cancel).hide()
        (self.cancel if self.worker.busy else self.run).show()
        self.results.setEnabled(not self.worker.busy)  # greyed, as they belong to the study before
        self.save.setEnabled(bool(self.results.trials))
        self.progress.setRange(0, 100)
        self.progress.reset()
        self.progress.setVisible(self.worker.busy)

    def _show_trials(self, study: Study, trials: Sequence[Trial]) -> None:
        self.results.show_trials(study, trials)
        self._is_saved = False
        self._stack.setCurrentWidget(self.results)
        self._show_state()

    def _save(self) -> None:
        path = ask_file_to_save(self, Text("Save the study"), tr("study"), "csv")
        save_text(path, to_csv(self.results.trials, QLocale().decimalPoint()))
        self._is_saved = True
