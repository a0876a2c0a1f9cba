"""Shapes other than squares: the floor from an image of cell numbers, the walls over it."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from app.canvas.bulk_drawing import Points, Segments, as_image, fill, stroke, unit
from app.canvas.colours import CLEAR, Pixels, Scheme, Tint, colour_table, overview_table
from app.canvas.glyphs import round_pen
from app.canvas.painters import weave
from app.canvas.painters.colouring import (
    GRID_OPACITY,
    hues_of_sets,
    scheme_of,
    shade_terrain,
    shows_grid,
    shows_sets,
    unmark,
)
from app.canvas.picture import Picture, Style
from app.canvas.projection.mesh import MeshProjection
from app.canvas.search_overlays import shade_by_cost, shaded_tree
from app.canvas.tile_codes import LIGHT_LEVELS
from app.widgets.palette import translucent
from core.maze import Tile
from core.structures.arrays import Codes, Indices, Mask
from core.work import Job

_AT_ONCE = 2000  # walls or cells, in one path of a document
_WIDEST_IN_HAIRLINES = 2.3
_MOST_ARCS = 3000  # with more walls in sight, they are too short to be seen to bend
_BAND = 256  # rows of pixels, in an image too large to keep


class WallMasks(NamedTuple):
    """Which of the exposed walls are drawn in each way."""

    solid: Mask
    lit: Mask
    open: Mask


def paint_image(
    painter: QPainter, picture: Picture, view: MeshProjection, style: Style, cut: list[int]
) -> None:
    visible = view.visible
    if visible.area.isEmpty():
        return
    background = QColor(style.background).rgb() if style.background else CLEAR
    scheme = scheme_of(picture, view, style)
    codes = picture.codes_to_paint(scheme).codes
    if view.is_distant:
        colours = _distant_colours(scheme, background)
    else:
        colours, own = visible.colours, _cell_colours(picture, view, style)
        colours[visible.cells] = np.where(own == CLEAR, background, own)
        colours[visible.outside] = background
    for area, cells in _bands(view):
        keys = _codes_with_a_wall(codes, cells) if view.is_distant else cells
        pixels = colours.take(keys, mode="wrap")
        painter.drawImage(area.topLeft(), as_image(pixels, is_opaque=background != CLEAR))
    if view.is_distant:
        return
    walls = _wall_masks(picture, view, style, cut)
    if view.is_on_a_screen:
        painter.drawImage(visible.area.topLeft(), _wall_layer(view, style, walls))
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
        is_bridge = np.isin(cells, view.shape.crossings[0])
        for layer, unpainted in (~is_bridge, blank), (is_bridge, blank[:1]):
            for colour in np.setdiff1d(colours[layer], unpainted).tolist():  # the page is floor
                for batch in _batches(cells[layer & (colours == colour)]):
                    fill(painter, _floor_outlines(view, batch), QColor.fromRgb(colour), len(batch))
                    done += len(batch)
                    yield done / len(cells) / 2
        masks = _wall_masks(picture, view, style, cut)
        for starts, ends, colour in _wall_lines(painter, view, style, masks):
            for batch in _batches(np.arange(len(starts))):
                lines = view.join(starts[batch], ends[batch])
                stroke(painter, lines, round_pen(colour, view.wall_width), len(batch))
                yield (1 + int(batch[-1]) / len(starts)) / 2
    finally:
        painter.restore()


def _floor_outlines(view: MeshProjection, cells: Indices) -> Segments:
    """Each cell's whole area or, for bridges, the corridor alone."""
    if cells[0] in view.shape.crossings[0]:
        return weave.bridge_outlines(view, cells)
    return view.outlines(cells, view.pitch / view.room)


def _wall_lines(
    painter: QPainter, view: MeshProjection, style: Style, masks: WallMasks
) -> Iterator[tuple[Points, Points, str]]:
    """The ends and the colour of the lines to draw. A weave's ground is painted on the way."""
    walls, palette = view.visible.walls, style.palette
    if view.shape.corridor_share < 1:
        weave.fill_ground(painter, view, masks.solid | masks.lit, masks.open, palette)
        yield *weave.corridor_edges(view, masks.solid | masks.lit, masks.open), palette.wall
    else:
        yield walls.starts[masks.solid], walls.ends[masks.solid], palette.wall
    yield walls.starts[masks.lit], walls.ends[masks.lit], palette.lit


def _batches(items: Indices) -> Iterator[Indices]:
    return (items[first : first + _AT_ONCE] for first in range(0, len(items), _AT_ONCE))


def _bands(view: MeshProjection) -> Iterator[tuple[QRect, Indices]]:
    area = view.visible.area
    if view.is_on_a_screen:
        yield area, view.visible.image
        return
    for top in range(area.top(), area.bottom() + 1, _BAND):
        band = QRect(area.left(), top, area.width(), _BAND) & area
        yield band, view.visible.cells_under(band)


def _cell_colours(picture: Picture, view: MeshProjection, style: Style) -> Pixels:
    cells, scheme = view.cells, scheme_of(picture, view, style)
    codes = picture.codes_to_paint(scheme).codes.take(cells)
    if not (style.exploration or picture.is_carving):
        unmark(codes, picture.maze.flat[cells], scheme)
    if style.seen is not None:
        codes[~style.seen[cells] & (codes != 0)] = Tint.FOG
    codes[codes == np.uint8(Tile.WALL)] = Tint.OUTSIDE
    colours = colour_table(scheme).take(codes)
    if tree := shaded_tree(picture, style):
        shade_by_cost(colours, codes, tree.costs(cells), tree, style)
    if picture.maze.costs:
        shade_terrain(colours, codes, np.frombuffer(picture.maze.costs, np.uint8)[cells], style)
    if shows_sets(picture, style):
        np.copyto(colours, hues_of_sets(picture, cells, style), where=codes == np.uint8(Tile.FLOOR))
    return colours


def _codes_with_a_wall(codes: Codes, cells: Indices) -> Indices:
    """Each cell's code, and in the high byte that of the tile after it: a wall of its own."""
    flat = codes.ravel()
    pairs: Indices = np.ndarray(len(flat) - 1, "<u2", flat, strides=1)[cells]
    return pairs


@cache
def _distant_colours(scheme: Scheme, background: int) -> Pixels:
    """A colour for each pair from `_codes_with_a_wall`: darker if that wall stands."""
    table = overview_table(scheme, thin=True).reshape(-1, LIGHT_LEVELS)
    by_pair = np.zeros((256, 256), np.uint32)
    by_pair[0, : len(table)], by_pair[1:, : len(table)] = table[:, 6], table[:, 11]
    by_pair[:, Tile.WALL] = background
    return by_pair.ravel()


def _wall_masks(picture: Picture, view: MeshProjection, style: Style, cut: list[int]) -> WallMasks:
    walls, codes = view.visible.walls, picture.tile_codes.codes
    own = codes.take(walls.tiles)
    is_seen = (codes.take(walls.cells) | codes.take(walls.neighbours)) != 0
    if style.seen is not None:
        is_seen &= style.seen[walls.cells] | style.seen[walls.neighbours]
    is_solid, is_lit = own == np.uint8(Tile.WALL), own == np.uint8(Tint.LIT)
    if cut:
        is_solid &= ~np.isin(walls.tiles, cut)
    if is_lit.any():
        is_lit &= picture.maze.flat[walls.tiles] == np.uint8(Tile.WALL)
    return WallMasks(is_solid & is_seen, is_lit & is_seen, ~is_solid & is_seen)


def _wall_layer(view: MeshProjection, style: Style, walls: WallMasks) -> QImage:
    """An image of the walls in view, drawn again only when one of them has changed."""
    visible = view.visible
    source = style.palette, view.wall_width, shows_grid(view, style), *map(bytes, walls)
    drawn = visible.drawn_walls
    if not drawn or drawn[0] != source:
        image = QImage(visible.area.size(), QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(CLEAR)
        with QPainter(image) as painter:
            painter.translate(-visible.area.topLeft())
            _draw_walls(painter, view, style, walls)
        drawn = visible.drawn_walls = source, image
    return drawn[1]


def _draw_walls(painter: QPainter, view: MeshProjection, style: Style, masks: WallMasks) -> None:
    walls, palette = view.visible.walls, style.palette
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if shows_grid(view, style):
        lines = view.join(walls.starts[masks.open], walls.ends[masks.open])
        stroke(painter, lines, QPen(translucent(palette.wall, 1.3 * GRID_OPACITY), 0), _AT_ONCE)
    for starts, ends, colour in _wall_lines(painter, view, style, masks):
        _stroke_walls(painter, view, starts, ends, colour)
    painter.restore()


def _stroke_walls(
    painter: QPainter, view: MeshProjection, starts: Points, ends: Points, colour: str
) -> None:
    """Stroke walls. Thin ones are up to three hairlines, which is far quicker than a wide pen."""
    width = view.wall_width
    if width > _WIDEST_IN_HAIRLINES:
        stroke(painter, view.join(starts, ends), round_pen(colour, width), 12)
        return
    pen = QPen(translucent(colour, min(1, view.pitch / 7)), 0)
    lines = view.join(starts, ends) if len(starts) < _MOST_ARCS else np.column_stack([starts, ends])
    if width < 1.3:
        stroke(painter, lines, pen, _AT_ONCE)
        return
    across = 1j * unit(ends - starts)[:, None] * (width - 1) / 2
    for side in (-1, 1) if width < 1.7 else (-1, 0, 1):
        stroke(painter, lines + across * side, pen, _AT_ONCE)
