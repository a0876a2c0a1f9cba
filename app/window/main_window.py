"""The main window: it puts the parts together, and remembers how the user left them."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QLocale, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from app.editor.document import Document
from app.watch.report import missing_end
from app.widgets.captions import refresh
from app.widgets.dialogs import attempt
from app.widgets.settings import settings
from app.widgets.theme import apply_theme
from app.widgets.words import set_language
from app.widgets.worker import Worker
from app.window.commands import Commands
from app.window.menus import Menus
from app.window.pages import Pages
from app.window.status import StatusBar

if TYPE_CHECKING:
    from app.window.files import Files

ROOM_FOR_TOOL_NAMES = 1200
_PREFERENCES = {"theme": apply_theme, "language": set_language}


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        chosen = {name: str(settings().value(name, "system")) for name in _PREFERENCES}
        set_language(chosen["language"])
        self.setLocale(QLocale())
        self.document = Document(self)
        self.pages = Pages(self.document)
        self.watch = self.pages.watch
        self.commands = Commands(self)
        self.menus = Menus(self, self._trigger, self.open)
        self.actions_by_name = self.menus.actions
        self.status = StatusBar(self.watch, self.pages.stop)
        self.setCentralWidget(self.pages)
        self.setStatusBar(self.status)
        self.setAcceptDrops(True)
        self._is_presenting = self._is_placing_ends = False

        for name in "tool:pan", *(f"{key}:{value}" for key, value in chosen.items()):
            if name in self.actions_by_name:
                self.actions_by_name[name].setChecked(True)
        # Last, since a style sheet is worked out again each time a widget changes parent.
        apply_theme(chosen["theme"])
        self._restore_layout()
        self.pages.worker_added.connect(self._follow)
        self.document.replaced.connect(self._maze_replaced)
        self.watch.view.pen_up.connect(self._ask_for_next_end)
        for signal in (
            self.document.history.indexChanged,
            self.document.saved,
            self.watch.director.changed,
        ):
            signal.connect(self.refresh_look)
        self.watch.worker.busy_changed.connect(self._refresh_soon)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._system_theme_changed)
        self.refresh_look()

    @cached_property
    def files(self) -> "Files":
        """The readers and writers take a while to import, and a first frame needs none."""
        from app.window.files import Files

        return Files(self, self.watch.director)

    def attempt(self, command: Callable[[], object]) -> bool:
        went_through = attempt(self, command)
        self.refresh_look()
        return went_through

    def open(self, path: Path) -> bool:
        return self.attempt(partial(self.files.open, path))

    def _trigger(self, name: str) -> None:
        self.attempt(self.commands.handlers[name])

    def _follow(self, worker: Worker) -> None:
        self.status.follow(worker)
        worker.busy_changed.connect(self._refresh_soon)

    def _refresh_soon(self) -> None:
        """After the job's result has been taken in."""
        QTimer.singleShot(0, self, self.refresh_look)

    def refresh_look(self) -> None:
        self.setWindowTitle(f"{self.document.name.replace('[*]', '[*][*]')}[*] – Labyrinthe")
        self.setWindowModified(self.document.is_modified)
        unavailable = self.commands.unavailable()
        for name, action in self.actions_by_name.items():
            action.setEnabled(name not in unavailable)
        self.actions_by_name[f"page:{self.pages.name}"].setChecked(True)
        self.status.refresh_look()

    # A maze that comes without a start or an exit asks for a click on each.

    def _maze_replaced(self) -> None:
        if self.pages.name == "study":
            self.pages.show_page("watch")
        self._is_placing_ends |= missing_end(self.watch.director) is not None
        self._ask_for_next_end()

    def _ask_for_next_end(self) -> None:
        if self._is_placing_ends:
            missing = missing_end(self.watch.director)
            self._is_placing_ends = missing is not None
            self.actions_by_name[f"tool:{missing.name.lower() if missing else 'pan'}"].trigger()

    # Preferences

    def choose(self, preference: str, value: str) -> None:
        settings().setValue(preference, value)
        _PREFERENCES[preference](value)
        self.setLocale(QLocale())
        refresh(self)

    def _system_theme_changed(self) -> None:
        self.choose("theme", str(settings().value("theme", "system")))

    def apply_view(self) -> None:
        block_walls = self.actions_by_name["block_walls"].isChecked()
        is_presenting = self.actions_by_name["presentation"].isChecked()
        if is_presenting != self._is_presenting:
            if is_presenting:
                self._save_layout()
            self._is_presenting = is_presenting
            for part in self.menuBar(), self.menus.toolbar, self.status:
                part.setVisible(not is_presenting)
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        settings().setValue("block_walls", block_walls)
        self.pages.set_look(block_walls=block_walls, is_presenting=is_presenting)

    def _restore_layout(self) -> None:
        stored = settings()
        self.resize(self.screen().availableSize().boundedTo(QSize(1280, 800)))
        for key, restore in (
            ("geometry", self.restoreGeometry),
            ("panels", self.watch.splitter.restoreState),
        ):
            if isinstance(state := stored.value(key), QByteArray):
                restore(state)
        self.actions_by_name["block_walls"].setChecked(
            bool(stored.value("block_walls", False, bool))
        )
        self.apply_view()

    def _save_layout(self) -> None:
        if not self._is_presenting:
            settings().setValue("geometry", self.saveGeometry())
            settings().setValue("panels", self.watch.splitter.saveState())

    # Events

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.menus.label_tools(self.width() >= ROOM_FOR_TOOL_NAMES)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.attempt(self.files.settle_unsaved_work):
            event.ignore()
            return
        self._save_layout()
        self.watch.analyst.stop()
        worker: Worker
        for worker in self.findChildren(Worker):
            worker.cancel()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if data.hasUrls() or data.hasText() or data.hasImage():
            event.setDropAction(Qt.DropAction.CopyAction)  # never a move: the source keeps its own
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if opener := self.files.opener_for(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            # Later, so that a question does not hold up the program that it was dragged from.
            QTimer.singleShot(0, self, partial(self.attempt, opener))
