"""Outlines from outside: a text set in the system's bold font, or the dark part of a picture."""

import re
import textwrap
import unicodedata
from math import ceil, sqrt
from pathlib import Path

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QImage, QPainter, QTextLayout

from core.errors import FormatError, OptionError, SizeError
from core.files import errors_named
from core.shapes.outline import MAX_PIXELS, Outline, OutlineSource, trimmed

MAX_TEXT = 40
# Plain, heavy letters leave room for corridors. Any other script falls back on its own font.
FAMILIES = "DejaVu Sans", "Verdana", "Arial"
_LETTER_PIXELS = 200
_PAGES = (250, 150), (165, 215)  # the room for a maze in millimetres, sideways and upright
_PICTURE_KINDS = "PNG", "JPEG", "GIF", "BMP", "WebP"
_LEAST_CONTRAST = 64


def from_text(text: str) -> Outline:
    """The outline of a text, line for line. It needs a running Qt application, for its fonts."""
    lines = [" ".join(line.split()) for line in unicodedata.normalize("NFC", text).splitlines()]
    text = "\n".join(filter(None, lines))
    if not text:
        raise OptionError("There is no text to carve.")
    if len(text) > MAX_TEXT:
        raise SizeError("The text to carve is limited to {limit} characters.", limit=MAX_TEXT)
    font = _font()
    for character in text.replace("\n", " "):
        if not _has_glyph(font, character):
            code = f"U+{ord(character):04X}"
            raise OptionError("No font on this computer has the character {code}.", code=code)

    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
    # Accents and swashes may reach well outside the font's own box.
    size = QFontMetricsF(font).size(0, text)
    box = QRectF(0, 0, size.width() + _LETTER_PIXELS, size.height() + _LETTER_PIXELS)
    scale = min(1, 0.99 * sqrt(MAX_PIXELS / (box.width() * box.height())))
    image = QImage(box.size().toSize() * scale, QImage.Format.Format_Alpha8)
    image.fill(0)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        painter.setFont(font)
        painter.drawText(box, flags, text)
    cover = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1)
    return Outline.of_ink(OutlineSource.TEXT, text, trimmed(cover[:, : image.width()] >= 128))


def wrapped(text: str) -> str:
    """Break a line between its words, so that its letters come out largest on a page."""
    if "\n" in text or not text.strip():
        return text
    text = re.sub(r" (?=[!?:;»])", "\N{NO-BREAK SPACE}", text)  # French sets these apart
    metrics = QFontMetricsF(_font())

    def letter_size(lines: str) -> float:
        size = metrics.size(0, lines)
        return max(
            min(across / max(1, size.width()), down / size.height()) for across, down in _PAGES
        )

    choices = (
        textwrap.fill(text, width, break_long_words=False) for width in range(len(text), 0, -1)
    )
    return max(choices, key=letter_size)


def _font() -> QFont:
    font = QFont(FAMILIES)
    font.setStyleHint(QFont.StyleHint.SansSerif)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setBold(True)
    font.setPixelSize(_LETTER_PIXELS)
    return font


def _has_glyph(font: QFont, character: str) -> bool:
    if unicodedata.category(character) in ("Cc", "Cs"):
        return False
    layout = QTextLayout(character, font)
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    is_invisible = unicodedata.category(character) in ("Cf", "Mn")
    return is_invisible or all(all(run.glyphIndexes()) for run in layout.glyphRuns())


def from_picture(path: Path) -> Outline:
    """The outline of a picture. Its margins are kept, so one pixel a cell is followed exactly."""
    from PIL import Image  # slow to import

    with errors_named(path):
        grey = Image.fromarray(_grey_levels(path))
    levels = np.asarray(grey.reduce(ceil(1.01 * sqrt(grey.width * grey.height / MAX_PIXELS))))
    darkest, lightest = int(levels.min()), int(levels.max())
    middle = (darkest + lightest) / 2 if lightest - darkest >= _LEAST_CONTRAST else 128
    return Outline.of_ink(OutlineSource.PICTURE, path.name, levels < middle)


def _grey_levels(path: Path) -> np.ndarray:
    from core.formats.pictures.bitmap import Bitmap

    with path.open("rb") as stream:
        for kind in _PICTURE_KINDS:
            stream.seek(0)
            try:
                bitmap = Bitmap.open(stream, kind)
            except FormatError:
                continue
            bitmap.check_size()
            bitmap.shrink()
            return bitmap.grey
    raise FormatError("An outline must be a still PNG, JPEG, GIF, BMP or WebP picture.")
