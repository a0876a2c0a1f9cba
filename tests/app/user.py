"""Drives the real window: its actions, its keys, its mouse and its dialogs."""

from pathlib import Path

import numpy as np
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QColor, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLineEdit,
    QMessageBox,
    QProgressBar,
)

from app.files.export.image_files import to_pillow
from app.pages.editor.document import MazeOrigin
from app.widgets.worker import Worker
from app.window.main_window import MainWindow
from core.catalogue import GENERATORS, SOLVERS
from core.runs import Recipe

ROOT = Path(__file__).parents[2]
MAZES, CASES = ROOT / "mazes", ROOT / "tests" / "cases"
LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


def pixels(image):
    return np.asarray(to_pillow(image.convertToFormat(image.Format.Format_RGB32)))


def count(array, colour):
    return int((array == QColor(colour).getRgb()[:3]).all(axis=-1).sum())


def choose_file(path):
    def answer(dialog):
        assert isinstance(dialog, QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    return answer


def choose_to_preview(path):
    def answer(dialog):
        dialog.selectNameFilter(dialog.nameFilters()[1])
        choose_file(path)(dialog)

    return answer


def press(text):
    def answer(dialog):
        buttons = dialog.findChildren(QAbstractButton)
        next(each for each in buttons if text in each.text().replace("&", "")).click()

    return answer


class User:
    def __init__(self, qtbot):
        self.qtbot = qtbot
        self.answers, self.surprises, self.messages = [], [], []
        self._watcher = QTimer()
        self._watcher.timeout.connect(self._notice_dialog)
        self._watcher.start(1)
        self.open_window()

    def open_window(self, make=MainWindow):
        self.window = make()
        self.window.resize(1280, 800)
        self.window.show()
        self.window.activateWindow()
        self.watch, self.document = self.window.watch, self.window.document
        self.runs, self.clock, self.view = (
            self.watch.runs,
            self.watch.clock,
            self.watch.view,
        )
        QApplication.processEvents()

    def close_window(self):
        self.document.history.clear()
        self.document.history.setClean()
        self.window.workspace.settle_before_quitting = lambda: None
        self.window.close()
        self.window.deleteLater()

    def leave(self):
        self.close_window()
        self._watcher.stop()

    def _notice_dialog(self):
        dialog = QApplication.activeModalWidget()
        if dialog is None or dialog.property("noticed") or dialog.findChild(QProgressBar):
            return
        dialog.setProperty("noticed", True)
        if isinstance(dialog, QMessageBox):
            self.messages.append(dialog.text())
        if self.answers:
            answer = self.answers.pop(0)
            QTimer.singleShot(0, lambda: answer(dialog))
        else:
            self.surprises.append(self.messages[-1:] or dialog.windowTitle())
            dialog.reject()

    def do(self, name, *answers):
        """Trigger an action, and answer its dialogs in order."""
        self.answers += answers
        action = self.window.actions_by_name[name]
        assert action.isEnabled(), name
        action.trigger()

    def can(self, name):
        QApplication.processEvents()
        return self.window.actions_by_name[name].isEnabled()

    def is_ticked(self, name):
        QApplication.processEvents()
        return self.window.actions_by_name[name].isChecked()

    def key(self, keys):
        self.window.activateWindow()
        QApplication.processEvents()
        QTest.keySequence(self.window, QKeySequence(keys))

    def wait_until(self, condition, seconds=30):
        for _ in range(seconds * 1000):
            QApplication.processEvents()
            if condition():
                return
            QTest.qWait(1)
        raise AssertionError("it never happened")

    def settle(self):
        self.wait_until(lambda: not any(each.busy for each in self.window.findChildren(Worker)))
        QApplication.processEvents()

    def open(self, path, *answers):
        self.do("open", choose_file(path), *answers)

    def load(self, maze):
        self.document.load(maze, MazeOrigin())

    def solve(self, spelling, to_end=True):
        self.watch.sidebar.solver.show_choice(SOLVERS.choose(spelling))
        self.do("solve")
        return self._ready(to_end)

    def generate(self, spelling, columns=8, rows=6, seed=1, to_end=True):
        sidebar = self.watch.sidebar
        sidebar.show_recipe(Recipe(GENERATORS.choose(spelling), columns, rows, seed))
        self.do("generate")
        return self._ready(to_end)

    def _ready(self, to_end):
        self.clock.pause()
        self.settle()
        self.clock.seek(self.clock.length if to_end else 0)
        return self.runs.playhead

    def point(self, x, y):
        """Where a place in tiles, whole at their centres, is in the canvas."""
        view = self.view.projection
        down = view.maze.shape.extent[1] - y - 0.5
        return QPoint(
            round(view.left + (x + 0.5) * view.scale), round(view.top + down * view.scale)
        )

    def drag(self, *places, button=LEFT, release=True):
        viewport = self.view.viewport()
        QTest.mousePress(viewport, button, pos=self.point(*places[0]))
        for place in places[1:]:
            QTest.mouseMove(viewport, self.point(*place))
        if release:
            QTest.mouseRelease(viewport, button, pos=self.point(*places[-1]))

    def canvas(self):
        return pixels(self.view.viewport().grab().toImage())

    def colour_at(self, x, y):
        point = self.point(x, y)
        return QColor(*self.canvas()[point.y(), point.x()].tolist()).name()

    @property
    def headline(self):
        return self.watch.banner.headline.whole

    @property
    def sentence(self):
        return self.watch.inspector.sentence.text().replace("\xa0", " ")
