"""A poster as PNG, SVG or PDF. Each gives the file's bytes."""

import io
from collections.abc import Callable

from PIL import Image
from PySide6.QtCore import QBuffer, QMarginsF, QPoint, QRect, QSize
from PySide6.QtGui import QImage, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from app.export.poster import VECTOR_SCALE, Poster
from core.errors import FileError
from core.text import Text
from core.work import Job

DEFAULT_PIXELS = 1600
PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}


def to_pillow(image: QImage) -> Image.Image:
    size = image.width(), image.height()
    return Image.frombytes("RGB", size, image.constBits(), "raw", "BGRX", image.bytesPerLine())


def still_image(poster: Poster, pixels: int = DEFAULT_PIXELS) -> QImage:
    """Never less than one pixel for each tile of a single maze, so that nothing is lost."""
    scale = poster.scale_for(pixels)
    return poster.image(max(1, scale) if len(poster.pictures) == 1 else scale)


def png(poster: Poster, pixels: int = DEFAULT_PIXELS) -> Job[bytes]:
    image = still_image(poster, pixels)
    yield 0.3
    data = io.BytesIO()
    # Pillow, unlike Qt, lets the window run while it compresses.
    to_pillow(image).save(data, "PNG", compress_level=3)
    return data.getvalue()


def printable(text: str) -> str:
    """XML cannot hold control characters, which a file's name can."""
    return "".join(character if character.isprintable() else " " for character in text)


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


def on_page(poster: Poster, device: QPagedPaintDevice) -> Job[None]:
    poster.check_vector_size()
    with QPainter(device) as painter:
        if not painter.isActive():
            raise FileError(Text("The printer could not be started."))
        yield from poster.paint_vectors(painter, painter.viewport())


def pdf(poster: Poster, layout: QPageLayout | None = None) -> Job[bytes]:
    buffer = QBuffer()
    writer = pdf_writer(buffer, poster.title, layout or page("a4", poster))
    yield from on_page(poster, writer)
    return pdf_bytes(buffer)


STILLS: dict[str, Callable[[Poster], Job[bytes]]] = {"png": png, "svg": svg, "pdf": pdf}
