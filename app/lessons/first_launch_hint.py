"""One quiet line, on the first launch, that says that there are lessons."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from app.widgets.captions import caption
from app.widgets.controls import OneLine, icon_button, row
from app.widgets.settings import settings
from app.widgets.translation import tr
from core.text import Text


class FirstLaunchHint(QWidget):
    def __init__(self, open_lesson: Callable[[Path], object]) -> None:
        super().__init__()
        self._open_lesson = open_lesson
        self.words, self.menu = OneLine(), QMenu(self)
        self.menu.aboutToShow.connect(self._list_lessons)
        self.lessons = caption(QPushButton(), Text("Take a Lesson"), Text("Choose a short lesson"))
        self.lessons.setMenu(self.menu)
        self.dismiss = icon_button("close", Text("Do not show this again"), self._retire)
        for each in self.lessons, self.dismiss:
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        layout = row(self.words, self.lessons, self.dismiss)
        layout.setStretch(0, 1)
        layout.setContentsMargins(16, 3, 8, 3)
        self.setLayout(layout)
        self.refresh_look()

    def refresh_look(self) -> None:
        self.words.say(
            tr("New here? Short lessons explain these algorithms. They stay in the Lesson menu.")
        )

    def _list_lessons(self) -> None:
        from app.lessons.builtin_lessons import shipped_lessons  # a launch reads no lesson

        self.menu.clear()
        for title, path in shipped_lessons():
            self.menu.addAction(title).triggered.connect(partial(self._take, path))

    def _take(self, path: Path) -> None:
        self._retire()
        self._open_lesson(path)

    def _retire(self) -> None:
        offer_no_more()
        self.hide()


def offer_no_more() -> None:
    settings().setValue("lessons-offered", True)
