"""A lesson on paper: each scene begins a page, with its picture and its note."""

from collections.abc import Collection
from dataclasses import dataclass
from textwrap import wrap

from PySide6.QtCore import QBuffer, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPdfWriter, QTextLayout, QTextOption

from app.canvas.text_cache import pixel_font
from app.files.export import image_files
from app.school.code.source_editor import code_font
from app.school.lessons.handout_picture import Illustration, draw_heaps, illustrate
from app.school.lessons.scene_titles import TASK_TITLES, title_at
from app.widgets.palette import PAPER, mix
from app.widgets.translation import tr
from core.errors import FormatError
from core.school.lessons import Lesson, SceneTask
from core.school.lessons.reading import within
from core.text import Text
from core.work import Job, part

_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignLeft
_CENTRED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignHCenter
# As a share of ordinary text, this is 8 points. What does not fit goes on to another page.
SMALLEST_SIZE = 0.62


def handout(
    lesson: Lesson, language: str = "en", paper: str = "a4", allowed: Collection[str] = ()
) -> Job[bytes]:
    """Make the PDF. Of the programs that the lesson names, only the `allowed` ones are run."""
    if not lesson.scenes:
        raise FormatError("This lesson has no scene yet")
    heaps = draw_heaps(lesson)  # by a widget, and so before the job goes to another thread

    def pages() -> Job[bytes]:
        buffer, count = QBuffer(), len(lesson.scenes)
        title = lesson.title.in_language(language)
        writer = image_files.pdf_writer(buffer, title, image_files.page(paper))
        with QPainter(writer) as painter:
            for index, scene in enumerate(lesson.scenes):
                if index:
                    writer.newPage()
                with within(Text("Scene {number}", number=index + 1)):
                    figure = heaps.get(index) or (
                        yield from part(illustrate(scene, allowed), 2 * index, 2 * count)
                    )
                    drawing = _Page(writer, painter, lesson, index, language).draw(figure)
                    yield from part(drawing, 2 * index + 1, 2 * count)
        return image_files.pdf_bytes(buffer)

    return pages()


@dataclass
class _Page:
    """A scene's page, filled from the top down. Lengths are in lines of ordinary text."""

    writer: QPdfWriter
    painter: QPainter
    lesson: Lesson
    index: int
    language: str

    def __post_init__(self) -> None:
        page = self.painter.viewport()
        self.line = page.width() // 40
        self._whole = page.adjusted(self.line, self.line // 2, -self.line, 0)
        self.room = QRect(self._whole)

    def draw(self, figure: Illustration) -> Job[None]:
        scene, line = self.lesson.scenes[self.index], self.line
        self._heading()
        self._write(title_at(scene, self.index, self.language), 1.7, PAPER.text, bold=True)
        note = scene.note.in_language(self.language)
        size = 1.05
        while self._height(note, size) > 0.42 * self.room.height() and size > SMALLEST_SIZE:
            size = max(0.92 * size, SMALLEST_SIZE)
        self._write_on_pages(note, pixel_font(size * line, bold=False))
        self._take(2 * line // 3)
        self._make_room(self._whole.height() // 3)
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

    def _make_room(self, height: int) -> None:
        """Begin another page, unless this one has that much room left."""
        if self.room.height() < height:
            self.writer.newPage()
            self.room = QRect(self._whole)
            self._heading()

    def _write_on_pages(self, text: str, font: QFont) -> None:
        """Write line by line, on as many pages as it takes."""
        layout = QTextLayout(text.replace("\n", "\N{LINE SEPARATOR}"), font, self.writer)
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self.room.width())
        layout.endLayout()
        for line in map(layout.lineAt, range(layout.lineCount() if text else 0)):
            self._make_room(round(line.height()))
            self.painter.setPen(QColor(PAPER.text))
            line.draw(self.painter, QPointF(self._take(round(line.height())).topLeft()))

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
        name = painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, room)
        painter.drawText(area, name)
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
        """Write an exercise's code. It shrinks to fit the page, but stays large enough to read."""
        lines, self.room = source.expandtabs(4).split("\n"), self.room.adjusted(0, self.line, 0, 0)
        widest = max(1, *map(len, lines))
        # A letter of code is less than 0.62 of its size wide, and a line less than 1.4 high.
        fitting = self.room.width() / (0.62 * widest), self.room.height() / (1.4 * len(lines))
        size = int(max(SMALLEST_SIZE * self.line, min(0.9 * self.line, *fitting)))
        font, columns = code_font(), round(self.room.width() / (0.62 * size))
        font.setPixelSize(size)
        # The rest of a line that is too wide is marked, so that it is not taken for a statement.
        pieces = ("\n".join(wrap(each, columns, subsequent_indent="… ")) for each in lines)
        self._write_on_pages("\n".join(pieces).rstrip(), font)

    def _rule_the_rest(self) -> None:
        """Rule the rest of the page for the student's own notes."""
        while self.room.height() > 2 * self.line:
            area = self._take(7 * self.line // 4)
            area.setTop(area.bottom() - self.line // 30)
            self.painter.fillRect(area, QColor(PAPER.border))
