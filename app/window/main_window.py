"""The main window: it puts the parts together."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from app.editor.document import Document
from app.watch.banner_text import missing_end
from app.widgets.dialogs import attempt
from app.widgets.translation import set_language
from app.widgets.worker import Worker
from app.window.appearance import Appearance, chosen
from app.window.commands import Commands
from app.window.menus import Menus
from app.window.pages import Pages
from app.window.recovery import Recovery
from app.window.status import StatusBar

# In widths of a letter.
ROOM_FOR_TOOL_NAMES = 165


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        set_language(chosen("language"))
        self.setLocale(QLocale())
        self.document = Document(self)
        self.pages = Pages(self.document)
        self.watch = self.pages.watch
        self.menus = Menus(self, self._trigger, self.open)
        self.actions_by_name = self.menus.actions
        self.status = StatusBar(self.watch, self.pages.stop)
        self.setCentralWidget(self.pages)
        self.setStatusBar(self.status)
        self.setAcceptDrops(True)
        self._is_placing_ends = False
        self.actions_by_name["tool:pan"].setChecked(True)
        # Last, since a style sheet is worked out again each time a widget changes parent.
        bars = self.menuBar(), self.menus.toolbar, self.status
        self.appearance = Appearance(self, self.pages, self.actions_by_name, bars)
        self.recovery = Recovery(self.document)
        self.commands = Commands(
            self, self.pages, self.actions_by_name, self.appearance, self.recovery
        )

        self.pages.worker_added.connect(self._follow)
        self.document.replaced.connect(self._maze_replaced)
        self.watch.view.pen_up.connect(self._ask_for_next_end)
        for signal in (
            self.document.history.indexChanged,
            self.document.saved,
            self.document.renamed,
            self.watch.run_controller.changed,
            self.pages.changed,
        ):
            signal.connect(self.refresh_look)
        self.watch.sidebar.solver.changed.connect(self.refresh_look)
        self.watch.sidebar.defeat_wanted.connect(partial(self._trigger, "defeat"))
        self.watch.playback_bar.add_action(self.actions_by_name["predict"])
        self.watch.worker.busy_changed.connect(self._refresh_soon)
        self.refresh_look()

    def attempt(self, command: Callable[[], object]) -> bool:
        went_through = attempt(self, command)
        self.refresh_look()
        return went_through

    def open(self, path: Path) -> bool:
        return self.attempt(partial(self.commands.files.open, path))

    def offer_recovery(self) -> None:
        self.attempt(partial(self.commands.files.offer_recovery, self.recovery))

    def _trigger(self, name: str) -> None:
        self.attempt(self.commands.handlers[name])

    def _follow(self, worker: Worker) -> None:
        self.status.follow(worker)
        worker.busy_changed.connect(self._refresh_soon)

    def _refresh_soon(self) -> None:
        """After the job's result has been taken in."""
        QTimer.singleShot(0, self, self.refresh_look)

    def refresh_look(self) -> None:
        lesson = self.commands.features.open_lesson  # its heap bench hides the open maze
        name = lesson.name if lesson and not self.pages.shows_a_maze else self.document.name
        self.setWindowTitle(f"{name.replace('[*]', '[*][*]')}[*] – Labyrinthe")
        self.setWindowModified(self.commands.has_unsaved_work)
        unavailable = self.commands.unavailable()
        for name, action in self.actions_by_name.items():
            action.setEnabled(name not in unavailable)
        for name, is_checked in self.commands.checked().items():
            self.actions_by_name[name].setChecked(is_checked)
        self.status.refresh_look()
        self._label_tools()

    def _label_tools(self) -> None:
        letters = self.width() / self.fontMetrics().averageCharWidth()
        self.menus.label_tools(letters >= ROOM_FOR_TOOL_NAMES)

    # A maze that comes without a start or an exit asks for a click on each.

    def _maze_replaced(self) -> None:
        if not self.pages.shows_a_maze:
            self.pages.show_page("watch")
        self._is_placing_ends |= missing_end(self.watch.run_controller) is not None
        self._ask_for_next_end()

    def _ask_for_next_end(self) -> None:
        if self._is_placing_ends:
            missing = missing_end(self.watch.run_controller)
            self._is_placing_ends = missing is not None
            self.actions_by_name[f"tool:{missing.name.lower() if missing else 'pan'}"].trigger()

    # Events

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._label_tools()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.attempt(self.commands.settle_before_quitting):
            event.ignore()
            return
        self.appearance.save_layout()
        self.pages.remember()
        self.recovery.close()
        self.watch.analysis_controller.stop()
        worker: Worker
        for worker in self.findChildren(Worker):
            worker.cancel()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if data.hasUrls() or data.hasText() or data.hasImage():
            event.setDropAction(Qt.DropAction.CopyAction)  # never a move: the source keeps its own
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if opener := self.commands.files.opener_for(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            # Later, so that a question does not hold up the program that it was dragged from.
            QTimer.singleShot(0, self, partial(self.attempt, opener))
