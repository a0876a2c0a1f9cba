"""Nothing is clipped, unnamed or untranslated, in either theme and either language."""

import gc
import re
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QMenu,
    QScrollArea,
    QSlider,
    QTabBar,
    QTableView,
)

from app.widgets.banner import Banner
from app.widgets.captions import load_icons
from app.window.main_window import MainWindow
from core.catalogue import GENERATORS, SOLVERS
from tests.app.user import MAZES


def fits(label, text):
    room = label.contentsRect()
    flags = int(Qt.TextFlag.TextWordWrap) if label.wordWrap() else 0
    needed = label.fontMetrics().boundingRect(QRect(0, 0, room.width(), 0), flags, text)
    return needed.width() <= room.width() + 1 and needed.height() <= room.height()


def clipped(window):
    for _ in range(3):
        QApplication.processEvents()
    for label in window.findChildren(QLabel):
        text = getattr(label, "whole", label.text())
        if label.isVisible() and text and not fits(label, text):
            yield text
    for button in window.findChildren(QAbstractButton):
        if button.isVisible() and button.text() and button.width() < button.sizeHint().width():
            yield button.text()
    for box in window.findChildren(QComboBox):
        if (
            box.isVisible()
            and box.fontMetrics().horizontalAdvance(box.currentText()) > box.width() - 26
        ):
            yield box.currentText()
    for area in window.findChildren(QScrollArea):
        if area.horizontalScrollBar().isVisible() or area.verticalScrollBar().isVisible():
            yield f"{type(area.widget()).__name__} scrolls"
    for table in window.findChildren(QTableView):
        if table.isVisible() and table.columnWidth(0) < table.sizeHintForColumn(0):
            yield table.accessibleName()
    for action in window.toolbar.actions():
        if action.isVisible() and not window.toolbar.widgetForAction(action).isVisible():
            yield action.text()


@pytest.mark.parametrize("theme, language", [("light", "en"), ("dark", "fr")])
def test_nothing_is_clipped_at_1280_by_800(user, theme, language):
    load_icons(user.window)
    user.do(f"theme:{theme}")
    user.do(f"language:{language}")
    faults = set()

    def look_through(run):
        events = run.trace.events.tolist()[::-1]
        for position in {0, *(len(events) - events.index(event) for event in set(events))}:
            user.clock.seek(position)
            faults.update(clipped(user.window))

    for name in GENERATORS.names:
        look_through(user.generate(name))
    for file in "traps-and-secret.txt", "island.txt":
        user.document.history.setClean()
        user.open(MAZES / file)
        for solver in SOLVERS:
            if not solver.lack(user.document.drawn.offers):
                look_through(user.solve(solver.name))
    user.load(user.document.maze.with_rule("8"))
    for name in "jps", "theta":
        look_through(user.solve(name))
    user.do("analysis")
    user.wait_until(lambda: user.watch.analyser.analysis)
    faults.update(clipped(user.window))
    user.do("page:compare")
    for preset in user.window.pages.compare.controls.classics:
        preset.trigger()
        user.settle()
        user.do("to_end")
        faults.update(clipped(user.window))
    for page in "page:study", "page:code":
        user.do(page)
        faults.update(clipped(user.window))
    assert faults == set()


def test_every_control_has_a_tooltip_and_a_name_and_every_action_a_menu(user):
    for page in "page:compare", "page:study", "page:code":
        user.do(page)
    for kind in QAbstractButton, QAbstractSpinBox, QComboBox, QSlider:
        for control in user.window.findChildren(kind):
            is_qts_own = isinstance(
                control.parent(), QTabBar | QTableView
            ) or control.objectName().startswith("qt_")
            # A banner's buttons are named when they show.
            is_unused = isinstance(control.parent(), Banner) and control.isHidden()
            if not (is_qts_own or is_unused):
                assert control.toolTip(), control
                assert control.accessibleName() or control.text(), control
    in_menus = {action for menu in user.window.findChildren(QMenu) for action in menu.actions()}
    assert set(user.window.actions_by_name.values()) <= in_menus


def test_changing_the_language_keeps_the_run_and_redoes_every_text(user):
    user.open(MAZES / "lab1.txt")
    user.solve("pledge")
    user.clock.seek(1)
    user.do("language:fr")
    assert user.sentence == "Sur le départ (0, 4), cap nord."
    assert user.window.menuBar().actions()[0].text() == "&Fichier"
    assert user.watch.sidebar.solver.options.fields["hand"].currentText() == "droite"
    user.do("language:en")
    assert user.sentence == "Standing on the start (0, 4), facing north."


@pytest.mark.parametrize("was_full_screen", [False, True])
def test_a_presentation_shows_the_maze_and_what_explains_it_in_large_type(user, was_full_screen):
    user.open(MAZES / "lab1.txt")
    if was_full_screen:
        user.window.showFullScreen()
    watch = user.watch
    kept = user.view, watch.playback_bar, watch.banner, watch.legend, watch.inspector
    hidden = watch.sidebar, user.window.menuBar()
    ordinary = watch.inspector.sentence.fontMetrics().height()
    user.key("F11")
    assert all(part.isVisible() for part in kept) and not any(part.isVisible() for part in hidden)
    assert user.window.isFullScreen()
    assert watch.inspector.sentence.fontMetrics().height() > 1.25 * ordinary
    user.key("Esc")
    assert all(part.isVisible() for part in kept + hidden)
    assert user.window.isFullScreen() == was_full_screen
    assert watch.inspector.sentence.fontMetrics().height() == ordinary


def test_the_first_window_fits_the_screen_with_a_frame_round_it(user):
    window = MainWindow()
    assert window.height() + 40 <= window.screen().availableSize().height()
    window.deleteLater()


@pytest.mark.parametrize("room", [QSize(1920, 1080), QSize(2560, 1440)])
def test_the_first_window_is_large_on_a_large_screen(user, monkeypatch, room):
    monkeypatch.setattr(MainWindow, "screen", lambda _: SimpleNamespace(availableSize=lambda: room))
    window = MainWindow()
    assert 0.8 * room.width() < window.width() < room.width()
    assert 0.8 * room.height() < window.height() < room.height()
    window.deleteLater()


def test_every_shortcut_has_a_form_that_needs_neither_a_digit_nor_altgr(user):
    """On AZERTY, digits need Shift, and brackets AltGr."""
    for name, action in user.window.actions_by_name.items():
        keys = [each.toString() for each in action.shortcuts()]
        assert not keys or not all(
            re.search(r"(?<![F\d])\d|[][{}|\\@#~^`]", key) for key in keys
        ), name


class Litterer(QLabel):
    """Makes enough objects for a garbage collection each time that Qt visits it."""

    def __init__(self):
        super().__init__()
        self.collections = []  # at each visit

    def changeEvent(self, event):
        before = sum(each["collections"] for each in gc.get_stats())
        _ = [[] for _ in range(3 * gc.get_threshold()[0])]
        self.collections.append(sum(each["collections"] for each in gc.get_stats()) - before)


@pytest.mark.parametrize("change", [("theme", "dark"), ("text", "large")])
def test_no_garbage_is_collected_while_qt_restyles_every_widget(user, change):
    """A collection could delete a discarded widget that Qt is about to visit."""
    widget = Litterer()
    widget.ensurePolished()
    widget.collections.clear()
    user.window.workspace.appearance.choose(*change)
    user.window.workspace.appearance.choose("text", "normal")
    assert set(widget.collections) == {0}
    assert gc.isenabled()
