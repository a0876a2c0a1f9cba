"""The bar under the pages: the scene's title and note, its challenge, and the way to the next."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QKeySequence, QPainter, QPaintEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.school.lessons.scene_titles import title_at
from app.widgets import theme
from app.widgets.controls import (
    OneLine,
    button,
    column,
    filling,
    icon_button,
    label,
    resized,
    row,
    scrolling,
)
from app.widgets.palette import mix
from app.widgets.translation import language, tr
from core.school.lessons import Lesson, LessonScene
from core.school.lessons.challenges import ChallengeProgress
from core.text import Text

MOST_LINES = 4  # under the title. A longer note scrolls.
MARGIN = 16


class NoteBar(QWidget):
    """Shows a scene's text, at the height of the longest note so that the maze never shifts."""

    def __init__(
        self,
        go: Callable[[int], object],
        start_again: Callable[[], object],
        close: Callable[[], object],
    ) -> None:
        super().__init__()
        self._lesson, self._index = Lesson(), 0
        self._progress: ChallengeProgress | None = None
        self.title, self.verdict, self.count = OneLine(), OneLine(), label(style="muted")
        self.note = label(wrap=True)
        self.note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._note_area = scrolling(self.note)
        self._note_area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        filling(self._note_area, 1)
        for each in self.note, self._note_area.viewport():
            each.setAutoFillBackground(False)
        self.again = button(Text("Start Again"), Text("Show this scene afresh"), start_again)
        self.previous = icon_button("chevron-left", Text("Previous scene"), partial(go, -1))
        self.next = icon_button("chevron-right", Text("Next scene"), partial(go, +1))
        self.leave = icon_button("close", Text("Close the lesson"), close)
        controls = self.again, self.previous, self.count, self.next, self.leave
        for control in self.again, self.previous, self.next, self.leave:
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys to the maze
        # At either end, one click too many must not fall through to a field and change it.
        self._before_first = QShortcut(QKeySequence(Qt.Key.Key_PageUp), self)
        self._past_last = QShortcut(QKeySequence(Qt.Key.Key_PageDown), self)
        heading, margins = row(self.title, *controls, grow=0), (MARGIN, 4, MARGIN // 2, 6)
        self.setLayout(column(heading, self._note_area, self.verdict, margin=margins, spacing=0))
        self.hide()

    def show_lesson_scene(self, lesson: Lesson, index: int) -> None:
        if index != self._index:
            self._note_area.verticalScrollBar().setValue(0)
        self._lesson, self._index = lesson, index
        self.refresh_look()

    def show_progress(self, progress: ChallengeProgress | None) -> None:
        self._progress = progress
        self.verdict.say(tr(progress.words) if progress else "")
        self.update()

    def refresh_look(self) -> None:
        scenes, index = self._lesson.scenes, self._index
        scene = scenes[index] if scenes else None
        self.title.setFont(resized(self.font(), 1.15, bold=True))
        self.verdict.setFont(resized(self.font(), 1, bold=True))
        self.title.say(title_at(scene, index) if scene else tr("This lesson has no scene yet"))
        self.note.setText(scene.note.in_language(language()) if scene else "")
        self.count.setText(f"{index + 1} / {len(scenes)}" if scenes else "")
        self.count.setToolTip(tr("Page Down and Page Up move through the scenes"))
        self.previous.setEnabled(index > 0)
        self.next.setEnabled(index < len(scenes) - 1)
        self._before_first.setEnabled(index == 0)
        self._past_last.setEnabled(index >= len(scenes) - 1)
        self.verdict.setVisible(scene is not None and scene.task.is_challenge)
        self.show_progress(self._progress)
        self._fit_height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_height()

    def _fit_height(self) -> None:
        lines = min(max(map(self._lines_of, self._lesson.scenes), default=1), MOST_LINES)
        heading = max(self.again.sizeHint().height(), self.next.height())
        self.title.setFixedHeight(heading)
        self.setFixedHeight(heading + lines * self.fontMetrics().lineSpacing() + 14)

    def _lines_of(self, scene: LessonScene) -> int:
        metrics, room = self.fontMetrics(), QRect(0, 0, self.width() - 3 * MARGIN // 2, 0)
        note = scene.note.in_language(language())
        height = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, note).height()
        return round(height / metrics.lineSpacing()) + scene.task.is_challenge

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        tint = colours.start if self._progress and self._progress.is_won else colours.accent
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), mix(colours.panel, tint, 0.1))
            painter.fillRect(0, 0, self.width(), 1, QColor(colours.border))
            painter.fillRect(0, 0, 5, self.height(), QColor(tint))
