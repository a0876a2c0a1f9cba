"""Hexagons, triangles and rings: the floor from an image of cell numbers, the walls over it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from app.canvas.board import LIGHT_LEVELS
from app.canvas.colours import CLEAR, Pixels, Tint, colour_table, overview_table
from app.canvas.glyphs import round_pen
from app.canvas.ground.colouring import (
    GRID_OPACITY,
    hues_of_sets,
    scheme_of,
    shows_grid,
    shows_sets,
    unmark,
)
from app.canvas.picture import Picture, Style
from app.canvas.projection.mesh import MeshProjection
from app.canvas.strokes import as_image, fill, stroke
from app.widgets.palette import translucent
from core.arrays import Indices, Mask
from core.maze import Tile
from core.work import Job

_AT_ONCE = 2000  # walls or cells, in one path of a document
_BAND = 256  # rows of pixels, in an image too large to keep


class Standing(NamedTuple):
    """Which of the exposed walls are drawn in each way."""

    solid: Mask
    lit: Mask
    open: Mask


def paint_image(
    painter: QPainter, picture: Picture, view: MeshProjection, style: Style, cut: list[int]
) -> None:
    sight = view.sight
    if sight.area.isEmpty():
        return
    if view.is_distant:
        for area, cells in _bands(view):
            painter.drawImage(area.topLeft(), as_image(_tones(picture, view, style, cells)))
        return
    by_tile = np.zeros(view.shape.size + 1, np.uint32)  # the last is for `NO_CELL`
    by_tile[sight.cells] = _cell_colours(picture, view, style)
    for area, cells in _bands(view):
        pixels = by_tile.take(cells, mode="wrap")
        painter.drawImage(area.topLeft(), as_image(pixels))
    walls = _standing(picture, view, style, cut)
    if view.is_on_a_screen:
        painter.drawImage(sight.area.topLeft(), _wall_layer(view, style, walls))
    else:
        _draw_walls(painter, view, style, walls)


def paint_vectors(
    painter: QPainter, picture: Picture, view: MeshProjection, style: Style, cut: list[int]
) -> Job[None]:
    cells, colours = view.cells, _cell_colours(picture, view, style)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    try:
        done, blank = 0, (CLEAR, QColor(style.palette.floor).rgb())
        for colour in np.setdiff1d(colours, blank).tolist():  # the sheet is floor already
            for batch in _batches(cells[colours == colour]):
                outlines = view.outlines(batch, view.pitch / view.room)
                fill(painter, outlines, QColor.fromRgb(colour), len(batch))
                done += len(batch)
                yield done / len(cells) / 2
        walls, standing = view.sight.walls, _standing(picture, view, style, cut)
        for mask, colour in (standing.solid, style.palette.wall), (standing.lit, style.palette.lit):
            for batch in _batches(np.flatnonzero(mask)):
                lines = view.join(walls.starts[batch], walls.ends[batch])
                stroke(painter, lines, round_pen(colour, view.wall_width), len(batch))
                yield (1 + int(batch[-1]) / len(mask)) / 2
    finally:
        painter.restore()


def _batches(items: Indices) -> Iterator[Indices]:
    return (items[first : first + _AT_ONCE] for first in range(0, len(items), _AT_ONCE))


def _bands(view: MeshProjection) -> Iterator[tuple[QRect, Indices]]:
    area = view.sight.area
    if view.is_on_a_screen:
        yield area, view.sight.image
        return
    for top in range(area.top(), area.bottom() + 1, _BAND):
        band = QRect(area.left(), top, area.width(), _BAND) & area
        yield band, view.sight.cells_under(band)


def _cell_colours(picture: Picture, view: MeshProjection, style: Style) -> Pixels:
    cells, scheme = view.cells, scheme_of(picture, view, style)
    codes = picture.board.codes.take(cells)
    if not (style.exploration or picture.is_carving):
        unmark(codes, picture.maze.flat[cells], scheme)
    if style.seen is not None:
        codes[~style.seen[cells] & (codes != 0)] = Tint.FOG
    codes[codes == np.uint8(Tile.WALL)] = Tint.OUTSIDE
    colours = colour_table(scheme).take(codes)
    if shows_sets(picture, style):
        np.copyto(colours, hues_of_sets(picture, cells, style), where=codes == np.uint8(Tile.FLOOR))
    return colours


def _tones(picture: Picture, view: MeshProjection, style: Style, cells: Indices) -> Pixels:
    """From afar, a cell is darker for a wall of its own that stands: the tile after it."""
    flat = picture.board.codes.ravel()
    pairs = np.ndarray(len(flat) - 1, "<u2", flat, strides=1).take(cells, mode="clip")
    table = overview_table(scheme_of(picture, view, style), thin=True).reshape(-1, LIGHT_LEVELS)
    by_pair = np.zeros((256, 256), np.uint32)
    by_pair[0, : len(table)], by_pair[1:, : len(table)] = table[:, 6], table[:, 11]
    pixels: Pixels = by_pair.take(pairs * (cells >= 0), mode="wrap")
    return pixels


def _standing(picture: Picture, view: MeshProjection, style: Style, cut: list[int]) -> Standing:
    walls, codes = view.sight.walls, picture.board.codes
    own = codes.take(walls.tiles)
    is_seen = (codes.take(walls.cells) | codes.take(walls.neighbours)) != 0
    if style.seen is not None:
        is_seen &= style.seen[walls.cells] | style.seen[walls.neighbours]
    is_solid, is_lit = own == np.uint8(Tile.WALL), own == np.uint8(Tint.LIT)
    if cut:
        is_solid &= ~np.isin(walls.tiles, cut)
    if is_lit.any():
        is_lit &= picture.maze.flat[walls.tiles] == np.uint8(Tile.WALL)
    return Standing(is_solid & is_seen, is_lit & is_seen, ~is_solid & is_seen)


def _wall_layer(view: MeshProjection, style: Style, walls: Standing) -> QImage:
    """Drawn again only when a wall in sight has changed."""
    sight = view.sight
    source = style.palette, view.wall_width, shows_grid(view, style), *map(bytes, walls)
    drawn = sight.drawn_walls
    if not drawn or drawn[0] != source:
        image = QImage(sight.area.size(), QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(CLEAR)
        with QPainter(image) as painter:
            painter.translate(-sight.area.topLeft())
            _draw_walls(painter, view, style, walls)
        drawn = sight.drawn_walls = source, image
    return drawn[1]


def _draw_walls(painter: QPainter, view: MeshProjection, style: Style, standing: Standing) -> None:
    walls, palette = view.sight.walls, style.palette
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if shows_grid(view, style):
        lines = view.join(walls.starts[standing.open], walls.ends[standing.open])
        stroke(painter, lines, QPen(translucent(palette.wall, 1.3 * GRID_OPACITY), 0), _AT_ONCE)
    for mask, colour in (standing.solid, palette.wall), (standing.lit, palette.lit):
        starts, ends = walls.starts[mask], walls.ends[mask]
        if view.wall_width < 1.5:  # hairlines are many times quicker, and too short to bend
            pen = QPen(translucent(colour, min(1, view.pitch / 7)), 0)
            stroke(painter, np.column_stack([starts, ends]), pen, _AT_ONCE)
        else:
            stroke(painter, view.join(starts, ends), round_pen(colour, view.wall_width))
    painter.restore()
