"""Builds the actions and the menu bar from their declarations, and keeps their state true."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from app.widgets.captions import caption
from app.widgets.controls import plain_tip
from app.window.actions import ACTIONS, MENUS, Action, FileMenu, Menu
from app.window.workspace import Workspace
from core.text import Text


def _shortcuts(action: Action) -> list[QKeySequence]:
    keys: list[QKeySequence] = []
    for each in action.keys:
        keys += [QKeySequence(each)] if isinstance(each, str) else QKeySequence.keyBindings(each)
    # A key that is listed twice would be ambiguous, and do nothing.
    return list({key.toString(): key for key in keys}.values())


class Menus:
    def __init__(
        self, workspace: Workspace, attempt: Callable[[Callable[[], object]], object]
    ) -> None:
        """Build them all. `attempt` runs a command, and shows its error."""
        self._workspace, self._attempt, window = workspace, attempt, workspace.window
        self._groups: dict[str, QActionGroup] = {}
        self.actions = {name: self._action(each) for name, each in ACTIONS.items()}
        self.by_name: dict[str, QMenu] = {}
        # On the window too, so that the keys work while the menu bar is hidden.
        window.addActions(list(self.actions.values()))
        for menu in MENUS:
            window.menuBar().addMenu(self._menu(menu, window))

    def refresh(self) -> None:
        """Enable and tick each action, as the page in sight or else its declaration says."""
        commands = self._workspace.pages.commands()
        for name, declared in ACTIONS.items():
            is_enabled = commands[name] if name in commands else declared.enabled(self._workspace)
            self.actions[name].setEnabled(bool(is_enabled))
            if declared.checked:
                self.actions[name].setChecked(bool(declared.checked(self._workspace)))

    def _action(self, declared: Action) -> QAction:
        window = self._workspace.window
        action = QAction(window)
        action.setShortcuts(_shortcuts(declared))
        action.setMenuRole(declared.role)
        action.setCheckable(declared.checked is not None)
        group, is_in_group, _ = declared.name.partition(":")
        if is_in_group and declared.checked:
            if group not in self._groups:
                self._groups[group] = QActionGroup(window)
            self._groups[group].addAction(action)
        self._connect(action, partial(self._run, declared))
        return caption(action, Text(declared.text), Text(declared.tip), declared.icon)

    def _run(self, declared: Action) -> None:
        usual = partial(declared.run, self._workspace)
        if command := self._workspace.pages.commands().get(declared.name, usual):
            command()

    def _connect(self, action: QAction, command: Callable[[], object]) -> None:
        action.triggered.connect(lambda: self._attempt(command))

    def _menu(self, declared: Menu | FileMenu, parent: QWidget) -> QMenu:
        menu = caption(QMenu(parent), Text(declared.title))
        menu.menuAction().setMenuRole(QAction.MenuRole.NoRole)
        if declared.name:
            self.by_name[declared.name] = menu
            menu.setToolTipsVisible(True)
        if isinstance(declared, FileMenu):
            menu.aboutToShow.connect(partial(self._list_files, menu, declared))
            return menu
        for item in declared.items:
            if item is None:
                menu.addSeparator()
            elif isinstance(item, Action):
                menu.addAction(self.actions[item.name])
            else:
                menu.addMenu(self._menu(item, menu))
        return menu

    def _list_files(self, menu: QMenu, declared: FileMenu) -> None:
        menu.clear()
        for path, title, tip in declared.files():
            action = menu.addAction(title.replace("&", "&&").replace("\t", " "))
            action.setToolTip(plain_tip(tip))
            action.setMenuRole(QAction.MenuRole.NoRole)
            self._connect(action, partial(self._workspace.files.open, path))
        if menu.isEmpty():
            caption(menu.addAction(""), Text("No file yet")).setEnabled(False)
