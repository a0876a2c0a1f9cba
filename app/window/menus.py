"""Builds the actions, the menu bar and the toolbar, and keeps their state up to date."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolBar, QToolButton, QWidget, QWidgetAction

from app.pages.editor.editor import MAX_WIDTH
from app.widgets.captions import caption
from app.widgets.controls import action_button, boxed, plain_tip
from app.widgets.forms import add_row, form_layout, spin_box
from app.window.actions import ACTIONS, BRUSHES, MENUS, PAGES, Action, FileMenu, Menu
from app.window.workspace import Workspace
from core.maze import MAX_COST, Tile
from core.text import Text

_Style = Qt.ToolButtonStyle
_GAP = 4  # pixels for each button: the spacing, and a share of the margins
_SEPARATOR = 13  # pixels, as the style sheet has it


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
        if declared.items:
            menu.addSeparator()
            menu.addActions([self.actions[each.name] for each in declared.items])


class Toolbar(QToolBar):
    def __init__(self, workspace: Workspace, menus: Menus) -> None:
        super().__init__()
        self._workspace, actions = workspace, menus.actions
        self._widgets: list[QWidget | None] = []  # None is a separator
        self.setMovable(False)
        self.setIconSize(QSize(20, 20))
        self.toggleViewAction().setVisible(False)
        for name in "new", "open", "save", "", "undo", "redo", "", "fit":
            self._add(_button(actions[name], _Style.ToolButtonIconOnly) if name else None)

        self.terrain = _button(None)
        self.terrain.setCheckable(True)
        self.terrain.setMenu(self._terrain_menu([actions[each.name] for each in BRUSHES.values()]))
        self.terrain.setPopupMode(QToolButton.ToolButtonPopupMode.MenuButtonPopup)
        self.terrain.setObjectName("split")
        self.terrain.clicked.connect(lambda: actions[BRUSHES[workspace.tools.brush].name].trigger())
        self._tools = _button(actions["tool:move"]), _button(actions["tool:wall"]), self.terrain
        self._tool_slots = [self._add(each) for each in (None, *self._tools)]

        spacer = QWidget()
        spacer.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._pages = [_button(actions[page.name]) for page in PAGES]
        tip = Text("Take a short lesson")
        self.lessons = caption(_button(None), Text("Lessons"), tip, "school-outline")
        self.lessons.setMenu(menus.by_name["lessons"])
        self.lessons.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.lessons.setObjectName("menu")
        self._add(spacer)
        self._page_slots = [self._add(each) for each in self._pages]
        self._add(None)
        self._add(self.lessons)

    def _terrain_menu(self, brushes: list[QAction]) -> QMenu:
        """The brushes, with the cost and the width under the first."""
        tools, menu, form = self._workspace.tools, QMenu(self), form_layout()
        self.cost = spin_box(Text("What it costs to enter. Floor costs 1"), 0, MAX_COST, tools.cost)
        self.brush_width = spin_box(Text("The brush's width, in places"), 1, MAX_WIDTH, tools.width)
        for name, box in (Text("Cost"), self.cost), (Text("Width"), self.brush_width):
            add_row(form, name, box)
            box.setKeyboardTracking(True)
            box.valueChanged.connect(self._brush_changed)
        form.setContentsMargins(30, 2, 10, 6)
        fields = QWidgetAction(menu)
        fields.setDefaultWidget(boxed(form))
        menu.addActions([brushes[0], fields, *brushes[1:]])
        menu.insertSeparator(brushes[1])
        menu.setToolTipsVisible(True)
        return menu

    def _brush_changed(self) -> None:
        tools = self._workspace.tools
        tools.cost, tools.width = self.cost.value(), self.brush_width.value()
        self._workspace.activities.choose_tool(Tile.FLOOR)

    def _add(self, widget: QWidget | None) -> QAction:
        self._widgets.append(widget)
        return self.addWidget(widget) if widget else self.addSeparator()

    def refresh_look(self) -> None:
        tools = self._workspace.tools
        brush = BRUSHES[tools.brush]
        caption(self.terrain, Text("Terrain"), Text(brush.tip), brush.icon)
        self.terrain.setChecked(tools.current is tools.brush)
        for slot in self._tool_slots:
            slot.setVisible(self._workspace.pages.can_be_drawn_on)
        for page, slot in zip(PAGES, self._page_slots, strict=True):
            slot.setVisible(bool(page.enabled(self._workspace)))

    def fit_in(self, width: int) -> None:
        """Fit the buttons in a width, by dropping the pages' icons and then the tools' names."""
        for pages, tools in (
            (_Style.ToolButtonTextBesideIcon, _Style.ToolButtonTextBesideIcon),
            (_Style.ToolButtonTextOnly, _Style.ToolButtonTextBesideIcon),
            (_Style.ToolButtonTextOnly, _Style.ToolButtonIconOnly),
        ):
            for buttons, style in (self._pages, pages), (self._tools, tools):
                for button in buttons:
                    button.setToolButtonStyle(style)
            # Not by `widgetForAction`: for a separator, PySide would set up many more classes.
            hints = (each.sizeHint().width() if each else _SEPARATOR for each in self._widgets)
            if sum(max(hint, 0) + _GAP for hint in hints) <= width:
                return


def _button(action: QAction | None, style: _Style = _Style.ToolButtonTextBesideIcon) -> QToolButton:
    button = action_button(action)
    button.setToolButtonStyle(style)
    button.setMinimumHeight(32)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return button
