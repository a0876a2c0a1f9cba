"""The toolbar: files, undo, the three tools, the pages and the lessons."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QToolBar, QToolButton, QWidget

from app.widgets.captions import caption
from app.window.actions import BRUSHES, PAGES
from app.window.menus import Menus
from app.window.workspace import Workspace
from core.text import Text

_Style = Qt.ToolButtonStyle
_GAP = 4  # pixels for each button: the spacing, and a share of the margins


class Toolbar(QToolBar):
    def __init__(self, workspace: Workspace, menus: Menus) -> None:
        super().__init__()
        self._workspace, actions = workspace, menus.actions
        self.setMovable(False)
        self.setIconSize(QSize(20, 20))
        self.toggleViewAction().setVisible(False)
        for name in "new", "open", "save", "", "undo", "redo", "", "fit":
            self._add(_button(actions[name], _Style.ToolButtonIconOnly) if name else None)

        self.terrain = _button(None)
        self.terrain.setCheckable(True)
        self.terrain.setMenu(menus.by_name["terrain"])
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
        self._page_slots: list[QAction] = []
        for each in spacer, *self._pages, None, self.lessons:
            slot = self._add(each)
            if each and each in self._pages:
                self._page_slots.append(slot)

    def _add(self, widget: QWidget | None) -> QAction:
        return self.addWidget(widget) if widget else self.addSeparator()

    def refresh_look(self) -> None:
        tools = self._workspace.tools
        brush = BRUSHES[tools.brush]
        caption(self.terrain, Text("Terrain"), brush.tip, brush.icon)
        self.terrain.setChecked(tools.current is tools.brush)
        for slot in self._tool_slots:
            slot.setVisible(self._workspace.pages.can_be_drawn_on)
        for page, slot in zip(PAGES, self._page_slots, strict=True):
            slot.setVisible(bool(page.enabled(self._workspace)))

    def fit_in(self, width: int) -> None:
        """Where room is short, drop the pages' icons, and then the tools' names."""
        for pages, tools in (
            (_Style.ToolButtonTextBesideIcon, _Style.ToolButtonTextBesideIcon),
            (_Style.ToolButtonTextOnly, _Style.ToolButtonTextBesideIcon),
            (_Style.ToolButtonTextOnly, _Style.ToolButtonIconOnly),
        ):
            for buttons, style in (self._pages, pages), (self._tools, tools):
                for button in buttons:
                    button.setToolButtonStyle(style)
            widgets = [self.widgetForAction(each) for each in self.actions()]
            if sum(max(each.sizeHint().width(), 0) + _GAP for each in widgets) <= width:
                return


def _button(action: QAction | None, style: _Style = _Style.ToolButtonTextBesideIcon) -> QToolButton:
    button = QToolButton()
    button.setToolButtonStyle(style)
    button.setIconSize(QSize(20, 20))
    button.setMinimumHeight(32)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    if action:
        button.setDefaultAction(action)
    return button
