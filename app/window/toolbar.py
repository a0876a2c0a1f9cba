"""The toolbar: files, undo, the three tools, the pages and the lessons."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolBar, QToolButton, QWidget, QWidgetAction

from app.pages.editor.tools import MAX_WIDTH
from app.widgets.captions import caption
from app.widgets.controls import action_button, boxed
from app.widgets.forms import add_row, form_layout, spin_box
from app.window.actions import BRUSHES, PAGES
from app.window.menus import Menus
from app.window.workspace import Workspace
from core.maze import MAX_COST, Tile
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
        self.addSeparator()
        self.addWidget(self.lessons)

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
            widgets = [self.widgetForAction(each) for each in self.actions()]
            if sum(max(each.sizeHint().width(), 0) + _GAP for each in widgets) <= width:
                return


def _button(action: QAction | None, style: _Style = _Style.ToolButtonTextBesideIcon) -> QToolButton:
    button = action_button(action)
    button.setToolButtonStyle(style)
    button.setMinimumHeight(32)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return button
