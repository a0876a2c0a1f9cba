"""Starts the application."""

from __future__ import annotations

import gc
import os
import signal
import sys
import traceback
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from types import TracebackType

# PySide sets up each class that is imported by name, so those that a launch can spare are not.
from PySide6 import QtGui, QtWidgets
from PySide6.QtCore import QLibraryInfo, Qt, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from app.bundled_files import resource
from app.pages.editor.document import MazeOrigin
from app.widgets.captions import load_icons
from app.widgets.controls import single_shot
from app.widgets.dialogs import message_box, run_dialog, show_error
from app.widgets.translation import tr
from app.window.main_window import MainWindow
from app.window.signals import ENDING_SIGNALS
from core.algorithms import Choice
from core.errors import LabyrintheError
from core.replay.playhead import BEGINNING
from core.school.program_output import silence_programs
from core.shapes import MoveRule
from core.text import Text

NO_DISPLAY = Text(
    "Cannot open a window: there is no display. "
    "The commands in `labyrinthe --help` work without one."
)


def _no_window() -> Text:
    """Say why no window can open. Qt hides the missing library's name, so load it again."""
    import ctypes
    import glob

    folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)) / "platforms"
    platform = os.environ.get("QT_QPA_PLATFORM", "xcb").partition(":")[0]
    for file in folder.glob(f"libq{glob.escape(platform)}*.so"):
        try:
            ctypes.CDLL(str(file))
        except OSError as error:
            return Text(
                "Cannot open a window, for want of a library that Qt needs: {cause}.", cause=error
            )
    return NO_DISPLAY


def _stop_if_fatal(kind: QtMsgType, context: object, message: str) -> None:
    if kind == QtMsgType.QtFatalMsg:
        print(f"labyrinthe: {_no_window()}", file=sys.stderr, flush=True)
        os._exit(2)  # Qt would abort as soon as this returns


def start_application() -> QApplication:
    qInstallMessageHandler(_stop_if_fatal)
    # `setStyle` would have PySide set up all of `QStyle`, which nothing here uses.
    application = QApplication(["labyrinthe", "-style", "Fusion"])
    qInstallMessageHandler(None)
    # Some builds of Qt fall back to a window that nobody can see.
    if application.platformName() == "offscreen" and "QT_QPA_PLATFORM" not in os.environ:
        raise LabyrintheError(_no_window())
    application.setApplicationName("Labyrinthe")
    application.setDesktopFileName("labyrinthe")
    # When a job overruns its slice, the window should get Python's lock back soon.
    sys.setswitchinterval(0.0001)
    return application


class CrashReporter:
    """Shows an unexpected exception, once for each place, and leaves the window usable."""

    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._seen: set[str] = set()

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        if details not in self._seen:
            self._seen.add(details)
            # Later, since this may be in the middle of painting.
            QTimer.singleShot(0, self._window, partial(self._show, details))

    def _show(self, details: str) -> None:
        self._window.pages.animated.clock.pause()
        text = tr("Something went wrong in Labyrinthe. Your maze is still open, and can be saved.")
        box = message_box(self._window, text, QtWidgets.QMessageBox.Icon.Critical)
        box.setDetailedText(details)
        run_dialog(box)


def show_first_maze(
    window: MainWindow, path: Path | None, solver: Choice | None, rule: MoveRule | None = None
) -> None:
    """Open the file with its run ready or, without one, carve a maze."""
    if path and str(path) == "-":
        from core.formats.sources import MAX_MEGABYTES

        piped = sys.stdin.buffer.read((MAX_MEGABYTES << 20) + 1)
        open_piped = partial(window.workspace.files.open_bytes, piped, tr("Standard input"))
        is_open = window.attempt(open_piped)
    else:
        is_open = path is not None and window.open(path)
    if is_open and rule:
        window.attempt(partial(_change_moves, window, rule))
    if window.document.is_blank and not window.workspace.open_lesson:
        recipe = window.watch.sidebar.next_recipe()
        window.watch.runs.generate(recipe, origin=MazeOrigin(is_supplied=True))
    # An example brings its own solver, a solution its own path, and a lesson its own scene.
    if solver or (is_open and window.watch.is_idle and not window.workspace.open_lesson):
        window.watch.solve(solver, at=BEGINNING)
    if solver and solver.algorithm.is_program:
        window.pages.show_page("code")
    elif window.pages.name != "code":
        window.watch.view.setFocus()


def _change_moves(window: MainWindow, rule: MoveRule) -> None:
    document = window.document
    if not document.is_blank and rule != document.maze.rule:
        # Save must not change the file unasked.
        document.load(document.maze.with_rule(rule), replace(document.origin, rewritable=False))


def finish_launch(window: MainWindow) -> None:
    """Do what can wait until the first maze is painted. A step that fails stops no other."""
    window.recovery.failed.connect(partial(show_error, window), Qt.ConnectionType.QueuedConnection)
    steps: tuple[Callable[[], None], ...] = (
        lambda: window.setWindowIcon(QIcon(str(resource("labyrinthe.svg")))),
        partial(load_icons, window),
        gc.freeze,  # so that no later collection pauses to look through all the modules
        gc.enable,
        window.offer_recovery,
    )
    for step in steps:
        try:
            step()
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)


def before_logout(window: MainWindow, session: QtGui.QSessionManager) -> None:
    window.recovery.flush()
    if session.allowsInteraction():
        if window.close():
            session.release()
        else:
            session.cancel()


def _end_at_once(window: MainWindow, signal_number: int, _: object) -> None:
    """Exit on a signal, and leave any unsaved work for the next launch to offer."""
    window.recovery.flush()
    os._exit(128 + signal_number)


def _finish_after_first_frame(window: MainWindow) -> None:
    """Finish the launch once Watch is painted, or at once if another page is in sight."""
    timer = single_shot(window, 0, partial(finish_launch, window))
    if window.pages.name == "watch" and window.pages.shows_a_maze:
        window.watch.view.painted.connect(timer.start, Qt.ConnectionType.SingleShotConnection)
    else:
        timer.start()


def open_window(
    path: Path | None, solver: Choice | None, rule: MoveRule | None = None
) -> MainWindow:
    window = MainWindow()
    show_first_maze(window, path, solver, rule)
    _finish_after_first_frame(window)
    window.show()
    return window


def launch(path: Path | None, solver: Choice | None, rule: MoveRule | None = None) -> int:
    silence_programs()
    application = start_application()
    for number in (signal.SIGINT, *ENDING_SIGNALS):
        signal.signal(number, signal.SIG_DFL)  # a preview may wait here, with nothing yet to lose
    window = open_window(path, solver, rule)
    sys.excepthook = CrashReporter(window)
    # Ctrl+C closes the window, with the usual question. Python only sees it when Python runs.
    signal.signal(signal.SIGINT, lambda *_: QTimer.singleShot(0, window, window.close))
    for number in ENDING_SIGNALS:
        signal.signal(number, partial(_end_at_once, window))
    application.commitDataRequest.connect(
        partial(before_logout, window), Qt.ConnectionType.DirectConnection
    )
    heartbeat = QTimer(window)
    heartbeat.timeout.connect(lambda: None)
    heartbeat.start(250)
    return application.exec()
