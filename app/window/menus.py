"""Builds the actions, the menu bar and the toolbar from their declarations."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QSizePolicy, QToolBar, QToolButton, QWidget

from app.bundled_files import examples
from app.widgets.captions import caption
from app.widgets.controls import plain_tip
from app.widgets.settings import recent_files
from app.widgets.translation import tr
from app.window.actions import ACTIONS, GROUPS, MENUS, TOGGLES, TOOLBAR, Menu, Spec, named
from core.text import Text

T = TypeVar("T")


def _shortcuts(spec: Spec) -> list[QKeySequence]:
    keys = (
        key
        for each in spec.keys
        for key in (
            [QKeySequence(each)] if isinstance(each, str) else QKeySequence.keyBindings(each)
        )
    )
    # A key that is listed twice would be ambiguous, and do nothing.
    return list({key.toString(): key for key in keys}.values())


class Menus:
    def __init__(
        self,
        window: QMainWindow,
        trigger: Callable[[str], None],
        open_file: Callable[[Path], object],
    ) -> None:
        self._window, self._open_file = window, open_file
        groups = {prefix: QActionGroup(window) for prefix in GROUPS}
        self.actions: dict[str, QAction] = {}
        self.filled: dict[str, QMenu] = {}
        for name, spec in ACTIONS.items():
            action = self.actions[name] = QAction(window)
            action.setShortcuts(_shortcuts(spec))
            group = groups.get(name.partition(":")[0])
            action.setCheckable(group is not None or name in TOGGLES)
            if group:
                group.addAction(action)
            action.triggered.connect(partial(_ignoring_checked, trigger, name))
            # On the window too, so that the keys work while the menu bar is hidden.
            window.addAction(caption(action, spec.text, spec.tip, spec.icon))
        for menu in MENUS:
            window.menuBar().addMenu(self._menu(menu, window))
        self.toolbar = self._toolbar()
        window.addToolBar(self.toolbar)

    def label_tools(self, with_names: bool) -> None:
        style = Qt.ToolButtonStyle
        for name in named("tool"):
            tool = self.toolbar.widgetForAction(self.actions[name])
            assert isinstance(tool, QToolButton)
            tool.setToolButtonStyle(
                style.ToolButtonTextBesideIcon if with_names else style.ToolButtonIconOnly
            )

    def _menu(self, declared: Menu, parent: QWidget) -> QMenu:
        menu = caption(QMenu(parent), declared.title)
        for item in declared.items:
            if isinstance(item, Menu):
                menu.addMenu(self._menu(item, menu))
            elif item:
                menu.addAction(self.actions[item])
            else:
                menu.addSeparator()
        if declared.name:
            self.filled[declared.name] = menu
            menu.setToolTipsVisible(True)
            fillers = {
                "examples": self._list_examples,
                "lessons": self._list_lessons,
                "recent": self._list_recent,
            }
            menu.aboutToShow.connect(partial(fillers[declared.name], menu))
        return menu

    def _list_examples(self, menu: QMenu) -> None:
        menu.clear()
        for path, example in examples().items():
            self._add_file(menu, path, tr(example.title), tr(example.point))

    def _list_lessons(self, menu: QMenu) -> None:
        from app.lessons.builtin_lessons import shipped_lessons  # a launch reads no lesson

        menu.clear()
        for title, path in shipped_lessons():
            self._add_file(menu, path, title, title)

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in recent_files():
            self._add_file(menu, path, path.name, str(path))
        if menu.isEmpty():
            caption(menu.addAction(""), Text("No file yet")).setEnabled(False)

    def _add_file(self, menu: QMenu, path: Path, name: str, tip: str) -> None:
        action = menu.addAction(name.replace("&", "&&").replace("\t", " "))
        action.setToolTip(plain_tip(tip))
        action.triggered.connect(partial(_ignoring_checked, self._open_file, path))

    def _toolbar(self) -> QToolBar:
        toolbar = QToolBar()
        toolbar.setMovable(False)
        toolbar.setIconSize(QSize(20, 20))
        toolbar.toggleViewAction().setVisible(False)
        spacer = QWidget()
        spacer.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        for name in (*TOOLBAR, *named("page")):
            if name == named("page")[0]:
                toolbar.addWidget(spacer)
            if not name:
                toolbar.addSeparator()
                continue
            toolbar.addAction(self.actions[name])
            tool = toolbar.widgetForAction(self.actions[name])
            assert isinstance(tool, QToolButton)
            tool.setMinimumSize(32, 32)
            if name in named("page"):
                tool.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        return toolbar


def _ignoring_checked(call: Callable[[T], object], argument: T, checked: bool = False) -> None:
    call(argument)
