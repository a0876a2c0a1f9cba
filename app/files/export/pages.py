"""Numbered pages of captioned mazes, for a PDF, a printer or the preview."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QRect, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPagedPaintDevice, QPageLayout, QPainter, QPicture

from app.canvas.picture import Style
from app.canvas.text_cache import pixel_font
from app.files.export import image_files
from app.files.export.picture_grid import VECTOR_SCALE, PictureGrid, best_columns, draw_caption
from app.widgets.palette import PAPER
from app.widgets.worker import as_job
from core.algorithms import Option
from core.errors import FileError, OptionError, SizeError
from core.work import Job, part

MAX_TITLE = 120
_WALL_SHARES = {"thin": 0.07, "medium": 0.15, "thick": 0.3}
THICKNESS = Option(
    "thickness", "Walls", "How thick the walls are", "medium", choices=tuple(_WALL_SHARES)
)
PAPER_SIZE = Option(
    "paper", "Paper", "The size of the paper", "a4", choices=tuple(image_files.PAPERS)
)
# The height of each kind of text, in lines: the long side of a page has 48.
_LINES, _HEADING, _REMARK, _CAPTION, _NOTE, _FOOTER = 48, 2.8, 1.1, 1.7, 1.2, 1.1
_TENTHS_OF_A_MILLIMETRE = 254  # dots an inch
_WORTH_TURNING = 1.1  # a page lies on its side only if its mazes get this much larger


def with_walls(style: Style, colour: str | None, thickness: str) -> Style:
    """Return the style with other walls. `colour` is like `navy` or `#rrggbb`, or None."""
    if colour is not None:
        if not QColor.isValidColorName(colour) or QColor(colour).alpha() < 255:
            raise OptionError("'{given}' is not a colour such as navy or #1f6f43.", given=colour)
        style = replace(style, palette=replace(style.palette, wall=QColor(colour).name()))
    return replace(style, wall_share=_WALL_SHARES[str(THICKNESS.parse(thickness))])


def check_title(title: str) -> None:
    if len(title) > MAX_TITLE:
        raise SizeError("The title is limited to {limit} characters.", limit=MAX_TITLE)


class CaptionedMaze(NamedTuple):
    # Called when the page is drawn, so that memory holds one maze of a long book at a time.
    make_picture_grid: Callable[[], Job[PictureGrid]]
    caption: str = ""  # above it
    note: str = ""  # under it, in small type


@dataclass(frozen=True)
class Page:
    mazes: Sequence[CaptionedMaze]
    proportions: QSizeF  # of each maze
    heading: str = ""
    remark: str = ""
    places: int = 1  # how many mazes it has room for

    def frames(self, area: QRect) -> list[QRect]:
        """The room for each maze, without its caption and its note."""
        line = _line_height(area)
        top = line * (_HEADING * bool(self.heading) + _REMARK * bool(self.remark))
        body = area.adjusted(0, round(top), 0, -round(line * _FOOTER))
        columns = best_columns(self.places, self.proportions, body.size())
        width, height = body.width() // columns, body.height() // ceil(self.places / columns)
        above = round(line * _CAPTION * any(each.caption for each in self.mazes))
        # A single maze has its note on the footer's line, and so the same size as its puzzle.
        below = round(line * _NOTE * (self.places > 1 and any(each.note for each in self.mazes)))
        first = QRect(body.x(), body.y(), width, height).adjusted(0, above, 0, -below)
        places = (divmod(place, columns) for place in range(len(self.mazes)))
        return [first.translated(column * width, row * height) for row, column in places]

    def millimetres(self, layout: QPageLayout, size: QSizeF) -> float:
        """Return the length on paper of one unit of a drawing that fills a maze's frame."""
        frame = self.frames(layout.paintRectPixels(_TENTHS_OF_A_MILLIMETRE))[0]
        return min(frame.width() / size.width(), frame.height() / size.height()) / 10

    def draw(self, painter: QPainter, area: QRect, footer: str, ink: str) -> Job[None]:
        line, top = _line_height(area), area.y()
        for text, lines in (self.heading, _HEADING), (self.remark, _REMARK):
            if text:
                box = QRect(area.x(), top, area.width(), round(lines * line))
                is_heading, top = lines == _HEADING, box.bottom() + 1
                colour = ink if is_heading else PAPER.muted
                draw_caption(painter, box, image_files.printable(text), colour, bold=is_heading)
        count = len(self.mazes)
        for number, (maze, frame) in enumerate(zip(self.mazes, self.frames(area), strict=True)):
            # Mazes of slightly different sizes get the same room, so that captions line up.
            used = self.proportions.scaled(frame.size(), Qt.AspectRatioMode.KeepAspectRatio)
            spare = int(frame.height() - used.height()) // 2
            frame.adjust(0, spare, 0, -spare)
            picture_grid = yield from part(maze.make_picture_grid(), 2 * number, 2 * count)
            yield from part(picture_grid.paint_vectors(painter, frame), 2 * number + 1, 2 * count)
            _label(painter, maze, frame, line)
        if footer:
            box = area.adjusted(
                area.width() - round(3 * line), area.height() - round(line * _FOOTER), 0, 0
            )
            draw_caption(painter, box, footer, PAPER.muted, bold=False)


def _line_height(area: QRect) -> float:
    return max(area.width(), area.height()) / _LINES


def _label(painter: QPainter, maze: CaptionedMaze, drawn: QRect, line: float) -> None:
    """Write a maze's caption above where it was drawn, and its note below."""
    left, width = drawn.x() + round(line / 2), drawn.width() - round(line)
    if maze.caption:
        height = round(line * _CAPTION * 0.75)  # the rest parts it from what is above
        box = QRect(left, drawn.y() - height, width, height)
        draw_caption(painter, box, maze.caption, PAPER.text, bold=True)
    if maze.note:
        painter.setFont(pixel_font(0.42 * line))
        painter.setPen(QColor(PAPER.muted))
        flags = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip
        box = QRect(left, drawn.bottom() + round(line / 6), width, round(line * _NOTE))
        painter.drawText(box, flags, image_files.printable(maze.note))


@dataclass(frozen=True)
class Printout:
    pages: Sequence[Page]
    title: str  # of the file
    paper: str = "a4"
    ink: str = PAPER.text  # of the headings

    @classmethod
    def of_picture_grid(
        cls, picture_grid: PictureGrid, heading: str = "", paper: str = "a4"
    ) -> "Printout":
        """One page with nothing but the picture grid, under a heading."""
        picture_grid.check_vector_size()
        maze = CaptionedMaze(lambda: as_job(lambda: picture_grid))
        page = Page([maze], QSizeF(picture_grid.size(VECTOR_SCALE)), heading)
        return cls([page], picture_grid.title, paper)

    @property
    def layout(self) -> QPageLayout:
        """Upright, or on its side if the first page's mazes come out clearly larger."""
        first = self.pages[0]
        upright, turned = image_files.page(self.paper), image_files.page(self.paper, landscape=True)
        upright_size = first.millimetres(upright, first.proportions)
        turned_size = first.millimetres(turned, first.proportions)
        return turned if turned_size / upright_size > _WORTH_TURNING else upright

    def draw(self, painter: QPainter, area: QRect, index: int) -> Job[None]:
        footer = f"{index + 1} / {len(self.pages)}" if len(self.pages) > 1 else ""
        return self.pages[index].draw(painter, area, footer, self.ink)

    def image(self, index: int, room: QSize) -> Job[QImage]:
        """One page with its margins, as large as fits in `room`."""
        layout, smooth = self.layout, Qt.TransformationMode.SmoothTransformation
        image = QImage(layout.fullRectPixels(150).size(), QImage.Format.Format_RGB32)
        image.fill(QColor(PAPER.floor))
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            yield from self.draw(painter, layout.paintRectPixels(150), index)
        return image.scaled(room, Qt.AspectRatioMode.KeepAspectRatio, smooth)

    def pdf(self, layout: QPageLayout | None = None) -> Job[bytes]:
        buffer, count = QBuffer(), len(self.pages)
        writer = image_files.pdf_writer(buffer, self.title, layout or self.layout)
        with QPainter(writer) as painter:
            for index in range(count):
                if index:
                    writer.newPage()
                yield from part(self.draw(painter, painter.viewport(), index), index, count)
        return image_files.pdf_bytes(buffer)

    def recorded(self, area: QRect) -> Job[list[QPicture]]:
        """Draw the pages ahead for `send`: drawing can be cancelled, and printing cannot."""
        records = [QPicture() for _ in self.pages]
        for index, record in enumerate(records):
            with QPainter(record) as painter:
                yield from part(self.draw(painter, area, index), index, len(records))
        return records


def send(records: Sequence[QPicture], printer: QPagedPaintDevice) -> None:
    """Print the pages that `Printout.recorded` drew."""
    with QPainter(printer) as painter:
        if not painter.isActive():
            raise FileError("The printer could not be started.")
        # Qt would play them back at their own size in inches, and they are in the printer's dots.
        painter.scale(
            records[0].logicalDpiX() / printer.logicalDpiX(),
            records[0].logicalDpiY() / printer.logicalDpiY(),
        )
        for number, record in enumerate(records):
            if number:
                printer.newPage()
            painter.drawPicture(0, 0, record)
