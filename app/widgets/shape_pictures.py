"""Small pictures of a shape's cells, for choosing among shapes and outlines."""

import numpy as np
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QImage

from app.widgets.palette import Palette, mix
from core.generators.blank_maze import BlankMaze
from core.shapes import Square, shape_of
from core.shapes.masks import cells_under
from core.shapes.outline import Outline, OutlineSource

_FINER = 3  # drawn this many times larger, then smoothed down
_LEAST_LINED_CELL = 3  # in pixels across: smaller cells would be all line
_SAMPLES = {
    "square": (3, 3),
    "hexagonal": (3, 2),
    "triangular": (5, 3),
    "round": (2, 2),
    "weave": (3, 3),
}


def sample_of(name: str, outline: Outline | None = None) -> BlankMaze:
    """A few cells of a shape or, with an outline, its silhouette."""
    if not outline:
        return BlankMaze.of(shape_of(name, *_SAMPLES[name]))
    if outline.origin is OutlineSource.TEXT:  # a whole word would be a smear, so its beginning
        outline = Outline.of_ink(outline.origin, outline.name, outline.ink[:, : outline.height])
    shape = Square.of_cells(44, 44)
    return BlankMaze(shape, shape.default_ends, cells_under(shape, outline))


def picture_of(
    blank: BlankMaze, room: QSize, palette: Palette, *, with_ends: bool = False
) -> QImage:
    """Draw the cells that a blank maze keeps, over a faint trace of the others."""
    shape = blank.shape
    (width, height), across, down = shape.extent, _FINER * room.width(), _FINER * room.height()
    scale = min((across - 4 * _FINER) / width, (down - 4 * _FINER) / height)
    xs = (np.arange(across) - across / 2) / scale + width / 2
    ys = (down / 2 - np.arange(down)) / scale + height / 2
    cells = shape.cells_at(xs[None, :], ys[:, None])

    colours = np.full(shape.size + 1, mix(palette.field, palette.muted, 0.1).rgba(), np.uint32)
    is_kept = np.append(blank.cell_mask(), False)
    colours[is_kept], colours[-1] = mix(palette.field, palette.line, 0.3).rgba(), 0
    if with_ends:
        colours[list(blank.ends)] = QColor(palette.start).rgba(), QColor(palette.exit).rgba()
    pixels, kept = colours[cells], is_kept[cells]
    parts = cells if 2 * scale >= _LEAST_LINED_CELL * _FINER else kept
    for shift in (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1):
        is_line = (parts != np.roll(parts, shift, (0, 1))) & (kept | np.roll(kept, shift, (0, 1)))
        pixels[is_line] = QColor(palette.text).rgba()
    image = QImage(pixels.data, across, down, QImage.Format.Format_ARGB32_Premultiplied)
    return image.scaled(room, mode=Qt.TransformationMode.SmoothTransformation)
