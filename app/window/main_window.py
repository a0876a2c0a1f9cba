"""The main window, which puts the parts together, and its status bar."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QLocale, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QMainWindow,
    QSizePolicy,
    QSlider,
    QStatusBar,
    QTabBar,
    QWidget,
)

from app.pages.page import Page
from app.pages.stack import Pages
from app.widgets.captions import caption
from app.widgets.controls import ProgressBar, icon_button, label, single_shot
from app.widgets.dialogs import QUIET_MILLISECONDS, attempt
from app.widgets.translation import set_language
from app.widgets.worker import Worker
from app.window.appearance import chosen
from app.window.menus import Menus, Toolbar
from app.window.workspace import Workspace
from core.text import Text

# Keys that drive the run, and the controls that need them too.
_SHARED_KEYS: dict[int, tuple[type[QWidget], ...]] = {
    Qt.Key.Key_Space: (QAbstractButton, QComboBox),
    Qt.Key.Key_Left: (QSlider, QTabBar),
    Qt.Key.Key_Right: (QSlider, QTabBar),
}


class MainWindow(QMainWindow):
    _tabbed_to: QWidget | None = None

    def __init__(self) -> None:
        super().__init__()
        set_language(chosen("language"))
        self.setLocale(QLocale())
        self.workspace = workspace = Workspace(self)
        self.document, self.pages, self.watch = workspace.document, workspace.pages, workspace.watch
        self.recovery = workspace.recovery
        self.menus = Menus(workspace, self.attempt)
        self.actions_by_name = self.menus.actions
        self.toolbar, self.status = Toolbar(workspace, self.menus), StatusBar(self.pages)
        self.addToolBar(self.toolbar)
        self.setCentralWidget(self.pages)
        self.setStatusBar(self.status)
        self.setAcceptDrops(True)
        workspace.use_menus(self.actions_by_name, self.menus.by_name)
        # Last, since a style sheet is worked out again each time a widget changes parent.
        workspace.appearance.restore()

        self.watch.preview_wanted.connect(partial(self.open, preview=True))
        for signal in (
            self.document.history.indexChanged,
            self.document.saved,
            self.document.renamed,
            self.document.look_changed,
            self.pages.changed,
            workspace.activities.changed,
            workspace.tools.changed,
        ):
            signal.connect(self._show_state)
        self._show_state()

    def attempt(self, command: Callable[[], object]) -> bool:
        """Run a command, and show its error if it has one. Returns whether it went through."""
        went_through = attempt(self, command)
        self._show_state()
        return went_through

    def open(self, path: Path, *, preview: bool = False) -> bool:
        return self.attempt(partial(self.workspace.files.open, path, preview=preview))

    def offer_recovery(self) -> None:
        self.attempt(partial(self.workspace.files.offer_recovery, self.recovery))

    def refresh_look(self) -> None:
        self._show_state()
        self.toolbar.fit_in(self.width())

    def _show_state(self) -> None:
        lesson = self.workspace.open_lesson  # a scene of a heap shows no maze to name
        name = lesson.name if lesson and not self.pages.shows_a_maze else self.document.name
        self.setWindowTitle(f"{name.replace('[*]', '[*][*]')}[*] – Labyrinthe")
        self.setWindowModified(self.workspace.has_unsaved_work)
        self.watch.sidebar.fold_generator("lesson", lesson is not None)
        self.menus.refresh()
        self.toolbar.refresh_look()
        self.status.refresh_look()

    # Events

    def event(self, event: QEvent) -> bool:
        """Leave its keys to a control reached with Tab. After a click, they still drive the run."""
        if isinstance(event, QKeyEvent):
            focus, key = self.focusWidget(), event.key()
            if event.type() == QEvent.Type.KeyRelease and key in (
                Qt.Key.Key_Tab,
                Qt.Key.Key_Backtab,
            ):
                self._tabbed_to = focus
            is_its_key = focus is self._tabbed_to and isinstance(focus, _SHARED_KEYS.get(key, ()))
            has_shift = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            if event.type() == QEvent.Type.ShortcutOverride and is_its_key and not has_shift:
                event.accept()
                return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.toolbar.fit_in(self.width())

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.attempt(self.workspace.settle_before_quitting):
            event.ignore()
            return
        self.workspace.appearance.save_layout()
        for page in self.pages.built.values():
            page.remember()
        self.recovery.close()
        self.watch.stop()
        worker: Worker
        for worker in self.findChildren(Worker):
            worker.cancel()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if data.hasUrls() or data.hasText() or data.hasImage():
            event.setDropAction(Qt.DropAction.CopyAction)  # never a move: the source keeps its own
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if opener := self.workspace.files.opener_for(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            # Later, so that a question does not hold up the program that it was dragged from.
            QTimer.singleShot(0, self, partial(self.attempt, opener))


class StatusBar(QStatusBar):
    def __init__(self, pages: Pages) -> None:
        super().__init__()
        self._watch = watch = pages.watch
        self._workers: list[Worker] = []
        self.facts, self.verdict = label(style="muted"), label()
        self.facts.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.progress = caption(ProgressBar(), tip=Text("How much is worked out"))
        self.progress.setFixedSize(160, 14)
        self.progress.setTextVisible(False)
        tip = Text("Stop working this out")
        self.stop = icon_button("close-circle-outline", tip, pages.stop_busy_pages, size=12)
        self.setSizeGripEnabled(False)
        self.setContentsMargins(8, 0, 8, 0)
        self.addWidget(self.facts, 1)
        for widget in self.verdict, self.progress, self.stop:
            self.addPermanentWidget(widget)
        self._quiet = single_shot(self, QUIET_MILLISECONDS, self._show_progress)
        watch.reported.connect(self.refresh_look)
        pages.added.connect(self._follow)
        self._follow(watch)
        self._show_progress()

    def _follow(self, page: Page) -> None:
        self._workers += page.workers
        for worker in page.workers:
            worker.progressed.connect(self.progress.show_share)
            worker.busy_changed.connect(self._work_changed)

    def refresh_look(self) -> None:
        self.setFixedHeight(self.fontMetrics().height() + 14)
        facts, verdict = self._watch.status() if self._watch.views[0].isVisible() else ("", "")
        self.facts.setText(facts)
        self.verdict.setText(verdict)

    def _work_changed(self) -> None:
        if any(worker.busy for worker in self._workers):
            self._quiet.start()
        else:
            self._show_progress()

    def _show_progress(self) -> None:
        for widget in self.progress, self.stop:
            widget.setVisible(any(worker.busy for worker in self._workers))
