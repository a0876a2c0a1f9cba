"""A lesson on paper: a page for each scene, with its picture and its note."""

from collections.abc import Collection
from dataclasses import dataclass

from PySide6.QtCore import QBuffer, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from app.canvas.text_cache import pixel_font
from app.export import image_files
from app.lessons.handout_picture import Illustration, draw_heaps, illustrate
from app.lessons.scene_titles import TASK_TITLES, title_at
from app.programs.source_editor import code_font
from app.widgets.palette import PAPER, mix
from app.widgets.translation import tr
from core.errors import FormatError
from core.lessons import Lesson, SceneTask
from core.lessons.toml_table import within
from core.text import Text
from core.work import Job, part

_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignLeft
_CENTRED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignHCenter


def handout(
    lesson: Lesson, language: str = "en", paper: str = "a4", allowed: Collection[str] = ()
) -> Job[bytes]:
    """Make the PDF. Of the programs that the lesson names, only the `allowed` ones are run."""
    if not lesson.scenes:
        raise FormatError("This lesson has no scene yet")
    heaps = draw_heaps(lesson)  # by a widget, and so before the job goes to another thread

    def pages() -> Job[bytes]:
        buffer, count = QBuffer(), len(lesson.scenes)
        writer = image_files.pdf_writer(
            buffer, lesson.title.in_language(language), image_files.page(paper)
        )
        with QPainter(writer) as painter:
            for index, scene in enumerate(lesson.scenes):
                if index:
                    writer.newPage()
                with within(Text("Scene {number}", number=index + 1)):
                    figure = heaps.get(index) or (
                        yield from part(illustrate(scene, allowed), 2 * index, 2 * count)
                    )
                    drawing = _Page(painter, lesson, index, language).draw(figure)
                    yield from part(drawing, 2 * index + 1, 2 * count)
        return image_files.pdf_bytes(buffer)

    return pages()


@dataclass
class _Page:
    """One page, filled from the top down. Lengths are in lines of ordinary text."""

    painter: QPainter
    lesson: Lesson
    index: int
    language: str

    def __post_init__(self) -> None:
        page = self.painter.viewport()
        self.line = page.width() // 40
        self.room = page.adjusted(self.line, self.line // 2, -self.line, 0)

    def draw(self, figure: Illustration) -> Job[None]:
        scene, line = self.lesson.scenes[self.index], self.line
        self._heading()
        self._write(title_at(scene, self.index, self.language), 1.7, PAPER.text, bold=True)
        note = scene.note.in_language(self.language)
        size = 1.05
        while self._height(note, size) > 0.42 * self.room.height() and size > 0.01:
            size *= 0.92
        self._write(note, size, PAPER.text)
        if scene.task is not SceneTask.NONE:
            self._task(tr(TASK_TITLES[scene.task]))
        if scene.exercise:
            self._skeleton(scene.exercise.skeleton.in_language(self.language))
            self._rule_the_rest()
            return

        queue_height = round(1.7 * line * figure.queue.rows) if figure.queue else 0
        spare = self.room.height() - 4 * line - self._height(figure.caption, 0.85) - queue_height
        height = min(spare, round(self.room.width() / figure.aspect))
        yield from figure.draw(self.painter, self._take(height + line).adjusted(0, line, 0, 0))
        self.painter.setFont(pixel_font(0.75 * line, bold=False))
        figure.draw_legend(self.painter, QRectF(self._take(2 * line + line // 2)))
        self._write(figure.caption, 0.85, PAPER.muted, flags=_CENTRED)
        if figure.queue:
            figure.queue.draw(self.painter, self._take(queue_height))
        self._rule_the_rest()

    def _take(self, height: int) -> QRect:
        area = QRect(self.room.x(), self.room.y(), self.room.width(), height)
        self.room.setTop(area.bottom() + 1)
        return area

    def _height(self, text: str, size: float, *, bold: bool = False) -> int:
        self.painter.setFont(pixel_font(size * self.line, bold=bold))
        return round(self.painter.boundingRect(self.room, _WRAPPED, text).height()) if text else 0

    def _write(
        self, text: str, size: float, colour: str, *, bold: bool = False, flags: int = _WRAPPED
    ) -> None:
        area = self._take(self._height(text, size, bold=bold) + 2 * self.line // 3)
        self.painter.setPen(QColor(colour))
        self.painter.drawText(area, flags, text)

    def _heading(self) -> None:
        painter, area = self.painter, self._take(3 * self.line // 2)
        painter.setFont(pixel_font(0.8 * self.line, bold=True))
        painter.setPen(QColor(PAPER.accent))
        name = image_files.printable(self.lesson.title.in_language(self.language))
        room = area.width() - 6 * self.line
        painter.drawText(
            area, painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, room)
        )
        count = f"{self.index + 1} / {len(self.lesson.scenes)}"
        painter.drawText(area, Qt.AlignmentFlag.AlignRight, count)
        painter.fillRect(self._take(self.line // 12), QColor(PAPER.accent))
        self._take(self.line)

    def _task(self, task: str) -> None:
        painter, area = self.painter, self._take(2 * self.line)
        painter.fillRect(area, mix(PAPER.floor, PAPER.accent, 0.1))
        painter.setFont(pixel_font(0.9 * self.line, bold=True))
        painter.setPen(QColor(PAPER.accent))
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, task)

    def _skeleton(self, source: str) -> None:
        """Write an exercise's code, as small as it must be to fit."""
        lines, self.room = source.expandtabs(4).split("\n"), self.room.adjusted(0, self.line, 0, 0)
        widest = max(1, *map(len, lines))
        # A letter of code is less than 0.62 of its size wide, and a line less than 1.4 high.
        fitting = self.room.width() / (0.62 * widest), self.room.height() / (1.4 * len(lines))
        font = code_font()
        font.setPixelSize(max(1, int(min(0.9 * self.line, *fitting))))
        self.painter.setFont(font)
        self.painter.setPen(QColor(PAPER.text))
        for line in lines:
            self.painter.drawText(self._take(round(1.35 * font.pixelSize())), line)

    def _rule_the_rest(self) -> None:
        """Rule the rest of the page for the student's own notes."""
        while self.room.height() > 2 * self.line:
            area = self._take(7 * self.line // 4)
            area.setTop(area.bottom() - self.line // 30)
            self.painter.fillRect(area, QColor(PAPER.border))
