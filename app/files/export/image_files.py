"""A picture grid as the bytes of a PNG or an SVG, and what every PDF needs."""

import io
import re

from PIL import Image
from PySide6.QtCore import QBuffer, QMarginsF, QPoint, QRect
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from app.files.export.picture_grid import VECTOR_SCALE, PictureGrid, shown_maze
from core.formats.pictures.embedded_maze import maze_chunk
from core.work import Job

DEFAULT_PIXELS = 1600
PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


def to_pillow(image: QImage) -> Image.Image:
    size = image.width(), image.height()
    return Image.frombytes("RGB", size, image.constBits(), "raw", "BGRX", image.bytesPerLine())


def still_image(picture_grid: PictureGrid, pixels: int = DEFAULT_PIXELS) -> QImage:
    """Draw in pixels. A single maze gets one for each tile at least, so nothing is lost."""
    scale = picture_grid.scale_for(pixels)
    return picture_grid.image(max(1, scale) if len(picture_grid.pictures) == 1 else scale)


def png(picture_grid: PictureGrid, pixels: int = DEFAULT_PIXELS) -> Job[bytes]:
    """A PNG file with the maze inside it, so that it opens again as that very maze."""
    image = still_image(picture_grid, pixels)
    yield 0.3
    data = io.BytesIO()
    # Pillow, unlike Qt, lets the window run while it compresses.
    pixels_saved, maze = to_pillow(image), shown_maze(picture_grid.pictures)
    chunk = maze and maze_chunk(maze, pixels_saved)
    pixels_saved.save(data, "PNG", compress_level=3, pnginfo=chunk)
    return data.getvalue()


def printable(text: str) -> str:
    """Replace the control characters, which XML cannot hold, by spaces. Joiners stay."""
    return _UNPRINTABLE.sub(" ", text)


def svg(picture_grid: PictureGrid) -> Job[bytes]:
    picture_grid.check_vector_size()
    buffer, generator = QBuffer(), QSvgGenerator()
    area = QRect(QPoint(), picture_grid.size(VECTOR_SCALE))
    generator.setOutputDevice(buffer)
    generator.setSize(area.size() * min(1, 1000 / max(area.width(), area.height())))
    generator.setViewBox(area)
    generator.setTitle(printable(picture_grid.title))
    generator.setDescription("Labyrinthe")
    with QPainter(generator) as painter:
        yield from picture_grid.paint_vectors(painter, area)
    return bytes(buffer.data().data())


def page(paper: str, *, landscape: bool = False) -> QPageLayout:
    """A sheet of one of `PAPERS`, with its margins."""
    orientation = (
        QPageLayout.Orientation.Landscape if landscape else QPageLayout.Orientation.Portrait
    )
    margins = QMarginsF(12, 12, 12, 12)
    return QPageLayout(QPageSize(PAPERS[paper]), orientation, margins, QPageLayout.Unit.Millimeter)


def pdf_writer(buffer: QBuffer, title: str, layout: QPageLayout) -> QPdfWriter:
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(printable(title))
    writer.setCreator("Labyrinthe")
    writer.setPageLayout(layout)
    return writer


def pdf_bytes(buffer: QBuffer) -> bytes:
    """The finished PDF. Qt 6.8.0 leaves its properties unclosed: this mends them in place."""
    return bytes(buffer.data().data()).replace(b"/Trapped /False\n2\n", b"/Trapped/False\n>>\n", 1)
