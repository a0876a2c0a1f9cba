"""The main window: it puts the parts together."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from app.widgets.dialogs import attempt
from app.widgets.translation import set_language
from app.widgets.worker import Worker
from app.window.appearance import chosen
from app.window.menus import Menus
from app.window.status_bar import StatusBar
from app.window.toolbar import Toolbar
from app.window.workspace import Workspace


class MainWindow(QMainWindow):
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
        lesson = self.workspace.open_lesson  # its heap hides the open maze
        name = lesson.name if lesson and not self.pages.shows_a_maze else self.document.name
        self.setWindowTitle(f"{name.replace('[*]', '[*][*]')}[*] – Labyrinthe")
        self.setWindowModified(self.workspace.has_unsaved_work)
        self.menus.refresh()
        self.toolbar.refresh_look()
        self.status.refresh_look()

    # Events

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
