"""Draws many short labels quickly, by caching their layout."""

from collections.abc import Iterable
from functools import lru_cache
from threading import get_ident

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QStaticText

SMALLEST_TEXT = 7  # pixels


def pixel_font(pixels: float, *, bold: bool = False) -> QFont:
    font = QFont()
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(bold)
    return font


@lru_cache(maxsize=4096)
def text_width(text: str, size: int) -> float:
    return QFontMetricsF(pixel_font(size)).horizontalAdvance(text)


def fitted_size(text: str, width: float, largest: float) -> int:
    return int(min(largest, 100 * width / max(text_width(text, 100), 1)))


@lru_cache(maxsize=4096)
def _laid_out(text: str, size: int, thread: int) -> tuple[QStaticText, float]:
    """A laid-out label and half of its width. Drawing changes it, so each thread has its own."""
    label = QStaticText(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    return label, text_width(text, size) / 2


def draw_labels(
    painter: QPainter, texts: Iterable[str], centres: Iterable[complex], size: int
) -> None:
    """Draw centred labels in the pen's colour, unless they would be too small to read."""
    if size < SMALLEST_TEXT:
        return
    painter.setFont(pixel_font(size))
    thread, rise = get_ident(), painter.fontMetrics().ascent() - size * 0.37
    for text, centre in zip(texts, centres, strict=True):
        label, half = _laid_out(text, size, thread)
        painter.drawStaticText(QPointF(centre.real - half, centre.imag - rise), label)
