"""A poster as the bytes of a PNG or an SVG, and what every PDF needs."""

import io
import re

from PIL import Image
from PySide6.QtCore import QBuffer, QMarginsF, QPoint, QRect, QSize
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from app.export.poster import VECTOR_SCALE, Poster, shown_maze
from core.formats.pictures.embedded_maze import maze_chunk
from core.work import Job

DEFAULT_PIXELS = 1600
PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


def to_pillow(image: QImage) -> Image.Image:
    size = image.width(), image.height()
    return Image.frombytes("RGB", size, image.constBits(), "raw", "BGRX", image.bytesPerLine())


def still_image(poster: Poster, pixels: int = DEFAULT_PIXELS) -> QImage:
    """Never less than one pixel for each tile of a single maze, so that nothing is lost."""
    scale = poster.scale_for(pixels)
    return poster.image(max(1, scale) if len(poster.pictures) == 1 else scale)


def png(poster: Poster, pixels: int = DEFAULT_PIXELS) -> Job[bytes]:
    """It carries its maze, so that it opens again as that very maze."""
    image = still_image(poster, pixels)
    yield 0.3
    data = io.BytesIO()
    # Pillow, unlike Qt, lets the window run while it compresses.
    pixels_saved, maze = to_pillow(image), shown_maze(poster.pictures)
    chunk = maze and maze_chunk(maze, pixels_saved)
    pixels_saved.save(data, "PNG", compress_level=3, pnginfo=chunk)
    return data.getvalue()


def printable(text: str) -> str:
    """XML cannot hold control characters, which a file's name can. Joiners must stay."""
    return _UNPRINTABLE.sub(" ", text)


def svg(poster: Poster) -> Job[bytes]:
    poster.check_vector_size()
    buffer, generator = QBuffer(), QSvgGenerator()
    area = QRect(QPoint(), poster.size(VECTOR_SCALE))
    generator.setOutputDevice(buffer)
    generator.setSize(area.size() * min(1, 1000 / max(area.width(), area.height())))
    generator.setViewBox(area)
    generator.setTitle(printable(poster.title))
    generator.setDescription("Labyrinthe")
    with QPainter(generator) as painter:
        yield from poster.paint_vectors(painter, area)
    return bytes(buffer.data().data())


def page(paper: str, poster: Poster | None = None) -> QPageLayout:
    """Upright, or on its side if that suits the poster better."""
    size, turned = poster.size(VECTOR_SCALE) if poster else QSize(), QPageLayout.Orientation
    orientation = turned.Landscape if size.width() > size.height() else turned.Portrait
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
    """Qt 6.8.0 forgets to close the document's properties. The repair moves no other byte."""
    return bytes(buffer.data().data()).replace(b"/Trapped /False\n2\n", b"/Trapped/False\n>>\n", 1)
