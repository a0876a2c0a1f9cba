"""The window's one current activity. Entering one sets its page, tool and panel."""

from collections.abc import Callable, Mapping
from enum import Enum

from PySide6.QtCore import QObject, Signal

from app.pages.editor.editor import Tools
from app.pages.stack import Pages
from core.maze import Tile


class Activity(Enum):
    """What the user is doing, with its page and tool. Editing goes with any page and tool."""

    EDITING = "", None
    CHALLENGE = "watch", Tile.WALL
    PREDICTING = "watch", None
    WALKING = "play", None

    def __init__(self, page: str, tool: Tile | None) -> None:
        self.page, self.tool = page, tool

    @property
    def is_drawing(self) -> bool:
        """Whether it is editing or a challenge, which the window returns to after any other."""
        return self in (Activity.EDITING, Activity.CHALLENGE)


class Activities(QObject):
    changed = Signal()

    def __init__(
        self, pages: Pages, tools: Tools, panels: Mapping[Activity, Callable[[bool], None]]
    ) -> None:
        """`panels` shows and hides what an activity adds to its page."""
        super().__init__(pages)
        self._pages, self._tools, self._panels = pages, tools, panels
        self.current = self._drawing = Activity.EDITING
        self._last_tools: dict[Activity, Tile | None] = {}
        pages.shown.connect(self._follow_page)

    def enter(self, activity: Activity) -> None:
        """Leave the current activity, and begin this one afresh."""
        self._switch_to(activity)
        if activity.page:
            self._tools.choose(activity.tool)
            self._pages.show_page(activity.page)

    def leave(self) -> None:
        """Go back to the editing or the challenge that was interrupted, with its tool."""
        self._switch_to(self._drawing)

    def toggle(self, activity: Activity) -> None:
        if activity is self.current:
            self.leave()
        else:
            self.enter(activity)

    def choose_tool(self, tool: Tile | None) -> None:
        """Take a tool. One that draws needs a page that can be drawn on."""
        if tool is not None:
            self.leave()
            if not self._pages.can_be_drawn_on:
                self._pages.show_page("watch")
        self._tools.choose(tool)

    def _switch_to(self, activity: Activity) -> None:
        before, self.current = self.current, activity
        if activity is before:
            return
        self._last_tools[before] = self._tools.current
        self._tools.choose(self._last_tools.get(activity))
        if activity.is_drawing:
            self._drawing = activity
        for each, is_shown in (before, False), (activity, True):
            if each in self._panels:
                self._panels[each](is_shown)
        self.changed.emit()

    def _follow_page(self, name: str) -> None:
        if name == Activity.WALKING.page:
            self._switch_to(Activity.WALKING)
        elif not self.current.is_drawing and name != self.current.page:
            self.leave()
