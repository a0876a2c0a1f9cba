"""One picture, or several side by side with captions: what every export draws."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QPoint, QRect, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from app.canvas.entrance_arrows import arrow_size
from app.canvas.painting import paint, paint_vectors
from app.canvas.picture import Picture, RunPicture, Style
from app.canvas.projection import Projection, project, snapped
from app.canvas.text_cache import pixel_font
from app.widgets.translation import title_of, tr
from core.errors import SizeError
from core.maze import Maze
from core.narration.verdict import COUNTED_IN, STATUS_NAMES, length_of
from core.shapes import Shape, Unit
from core.work import Job, part

MAX_VECTOR_TILES = 2049 * 2049
VECTOR_SCALE = 20
TRACED_PIXELS = 1600
RESULT_SHARE = 0.7  # the height of a result's line, against its caption's


def check_vector_size(tiles: int) -> None:
    if tiles > MAX_VECTOR_TILES:
        raise SizeError("SVG, PDF and printing are limited to 2049 x 2049 tiles in all. Use PNG.")


def _arrow_margin(shape: Shape) -> float:
    """The room that an arrow needs around a maze, in units of its drawing."""
    return 0.9 + 1.7 * arrow_size(shape)


def size_with_arrows(shape: Shape) -> QSizeF:
    """The size of a maze's drawing with the margin that its arrows need."""
    (width, height), margins = shape.extent, 2 * _arrow_margin(shape)
    return QSizeF(width + margins, height + margins)


def best_columns(count: int, shape: QSize | QSizeF, room: QSize) -> int:
    """How many panes of this shape to put in a row, for them to come out largest."""

    def scale(columns: int) -> float:
        rows = ceil(count / columns)
        return min(room.width() / columns / shape.width(), room.height() / rows / shape.height())

    return max(range(count, 0, -1), key=scale)


def draw_caption(painter: QPainter, area: QRect, text: str, colour: str, *, bold: bool) -> None:
    """Draw plain text on one line, smaller if it is too long."""
    size = area.height() * 0.55
    painter.setFont(pixel_font(size, bold=bold))
    if (width := painter.fontMetrics().horizontalAdvance(text)) > area.width():
        painter.setFont(pixel_font(int(size * area.width() / width) - 0.5, bold=bold))
    painter.setPen(QColor(colour))
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextSingleLine, text)


def shown_maze(pictures: Sequence[Picture]) -> Maze | None:
    """The maze that they all show, unless they differ or one is only half carved."""
    is_partial = any(
        isinstance(each, RunPicture) and each.is_carving and not each.playhead.at_end
        for each in pictures
    )
    first = pictures[0].maze
    return None if is_partial or any(each.maze != first for each in pictures) else first


def _result_line(picture: Picture) -> str:
    """Say how the solver ended, if it has, and whether tiles or cells are counted."""
    unit = tr(COUNTED_IN[picture.maze.shape.unit])
    if not (isinstance(picture, RunPicture) and (outcome := picture.playhead.outcome)):
        return unit
    if outcome.cost is None:
        return f"{tr(STATUS_NAMES[outcome.status]).capitalize()} · {unit}"
    length = tr(length_of(picture.maze, outcome)).capitalize()  # which names cells itself
    return length if picture.maze.shape.unit is Unit.CELL else f"{length} · {unit}"


@dataclass(frozen=True)
class PictureGrid:
    """Pictures of one size in a grid, each with its caption."""

    pictures: Sequence[Picture]
    style: Style
    title: str
    captions: Sequence[str] = ()  # each has its picture's result under it

    @classmethod
    def captioned(cls, pictures: Sequence[Picture], style: Style, title: str) -> "PictureGrid":
        """Caption each run with its name, options and result. A bare maze gets no words."""
        runs = [each.playhead for each in pictures if isinstance(each, RunPicture)]
        is_alone = len(runs) == 1 and (
            not (style.exploration or style.path) or (runs[0].is_carving and runs[0].at_end)
        )
        captions = [] if is_alone else [title_of(each.run.choice) for each in runs]
        return cls(pictures, style, title, captions)

    @property
    def _shape(self) -> QSizeF:
        return QSizeF(*self.pictures[0].maze.shape.extent)

    @property
    def _grid(self) -> tuple[int, int]:
        columns = best_columns(len(self.pictures), self._shape, QSize(16, 9))
        return columns, ceil(len(self.pictures) / columns)

    def scale_for(self, longest_side: int) -> float:
        """Pixels for each unit of the page, so that the whole is no longer than this."""
        columns, rows = self._grid
        tiles = max(columns * self._shape.width(), rows * self._shape.height())
        scale = min(longest_side / (tiles * 1.06), 64)
        for _ in range(100):  # margins and captions have a least size, which small pictures feel
            whole = int(scale) if scale >= 8 else snapped(scale)
            size = self.size(whole)
            if max(size.width(), size.height()) <= longest_side:
                break
            scale *= 0.96
        return whole

    def _pane(self, scale: float) -> tuple[QSize, int, int]:
        """A pane's whole size, its margin and the height of its caption."""
        width, height = ceil(self._shape.width() * scale), ceil(self._shape.height() * scale)
        margin = max(8, max(width, height) // 40)
        if self.style.openings:
            margin = max(margin, ceil(scale * _arrow_margin(self.pictures[0].maze.shape)))
        line = width // 12 if len(self.pictures) > 1 else max(width, height) // 26
        line = max(line, min(22, width // 2))
        caption = round(line * (1 + RESULT_SHARE)) if self.captions else 0
        return QSize(width + 2 * margin, height + 2 * margin + caption), margin, caption

    def size(self, scale: float) -> QSize:
        (columns, rows), pane = self._grid, self._pane(scale)[0]
        return QSize(columns * pane.width(), rows * pane.height())

    def _views(self, painter: QPainter, scale: float) -> Iterator[tuple[Picture, Projection]]:
        """Paints the ground and the captions, and says where each picture goes."""
        painter.fillRect(QRect(QPoint(), self.size(scale)), QColor(self.style.palette.floor))
        pane, margin, caption = self._pane(scale)
        for number, picture in enumerate(self.pictures):
            row, column = divmod(number, self._grid[0])
            area = QRect(QPoint(column * pane.width(), row * pane.height()), pane)
            if self.captions:
                line = QRect(area.x() + 4, area.y() + 4, area.width() - 8, caption)
                self._draw_caption(painter, line, number)
            left, top = area.x() + margin, area.y() + margin + caption
            yield picture, project(picture.maze, scale, left, top, area)

    def _draw_caption(self, painter: QPainter, area: QRect, index: int) -> None:
        palette, first = self.style.palette, QRect(area)
        first.setHeight(round(area.height() / (1 + RESULT_SHARE)))
        under = area.adjusted(0, first.height(), 0, 0)
        draw_caption(painter, under, _result_line(self.pictures[index]), palette.muted, bold=False)
        draw_caption(painter, first, self.captions[index], palette.text, bold=True)

    def image(self, scale: float) -> QImage:
        image = QImage(self.size(scale), QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            for picture, view in self._views(painter, scale):
                paint(painter, picture, view, self.style)
        return image

    def check_vector_size(self) -> None:
        check_vector_size(sum(len(picture.maze.tiles) for picture in self.pictures))

    def paint_vectors(self, painter: QPainter, area: QRect) -> Job[None]:
        """Draw it as vectors, fitted and centred in `area`."""
        # A traced picture has no vectors: its pixels go in, at a size that prints well.
        scale = max(1, self.scale_for(TRACED_PIXELS)) if self.style.backdrop else VECTOR_SCALE
        size = self.size(scale)
        factor = min(area.width() / size.width(), area.height() / size.height())
        painter.save()
        try:
            painter.translate(
                area.x() + (area.width() - factor * size.width()) / 2,
                area.y() + (area.height() - factor * size.height()) / 2,
            )
            painter.scale(factor, factor)
            for number, (picture, view) in enumerate(self._views(painter, scale)):
                if self.style.backdrop:
                    paint(painter, picture, view, self.style)
                else:
                    drawing = paint_vectors(painter, picture, view, self.style)
                    yield from part(drawing, number, len(self.pictures))
        finally:
            painter.restore()
