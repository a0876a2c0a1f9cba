"""Paints shapes other than squares: each pixel in its cell's colour, then the walls over them."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from app.canvas.bulk_drawing import Points, Segments, as_image, fill, stroke, unit
from app.canvas.colours import CLEAR, Pixels, Scheme, Tint, colour_of, overview_table
from app.canvas.glyphs import round_pen
from app.canvas.painters import colouring, weave
from app.canvas.picture import Picture, RunPicture, Style
from app.canvas.projection.mesh import MeshProjection
from app.canvas.tile_codes import LIGHT_LEVELS
from app.widgets.palette import Palette, translucent
from core.maze import Tile
from core.shapes.mesh import NO_CELL
from core.steps import Mark
from core.structures.arrays import Codes, Indices, Mask
from core.work import Job

_AT_ONCE = 2000  # walls or cells, in one path of a document
_WIDEST_IN_HAIRLINES = 2.3
_MOST_ARCS = 2500  # with more cells in sight, walls are too short to be seen to bend
_BAND = 160  # rows of pixels that are drawn together
_PITCH_FOR_CURVES = 24
_ROCK = np.uint8(Mark.UNVISITED)


class Walls(NamedTuple):
    """What to draw over the floor. The masks choose among `VisibleCells.walls`."""

    solid: Mask
    lit: Mask
    bridges: Indices
    rail_colour: str


def paint_image(
    painter: QPainter, picture: Picture, view: MeshProjection, style: Style, cut: list[int]
) -> None:
    visible = view.visible
    if visible.area.isEmpty():
        return
    background = QColor(style.background).rgb() if style.background else CLEAR
    scheme = colouring.scheme_of(picture, view, style)
    codes = picture.codes_to_paint(scheme).codes
    if view.is_distant:
        colours, walls = _distant_colours(scheme, background), None
    else:
        walls = _walls_to_draw(picture, view, style, cut)
        colours, own = visible.colours, _cell_colours(picture, view, style)
        colours[visible.cells] = np.where(own == CLEAR, background, own)
        colours[visible.outside] = background
    area = visible.area
    for top in range(area.top(), area.bottom() + 1, _BAND):
        band = QRect(area.left(), top, area.width(), _BAND) & area
        if view.is_on_a_screen:
            cells = visible.image[top - area.top() :][:_BAND]
        else:
            cells = visible.cells_under(band)
        keys = _codes_with_a_wall(codes, cells) if view.is_distant else cells
        pixels = colours.take(keys, mode="wrap")
        painter.drawImage(band.topLeft(), as_image(pixels, is_opaque=background != CLEAR))
        if walls:
            painter.drawImage(band.topLeft(), _wall_layer(view, band, walls, style.palette))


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
        walls = _walls_to_draw(picture, view, style, cut)
        weave.draw_rails(painter, view, walls.bridges, walls.rail_colour)
        if len(cells) < _MOST_ARCS:
            _round_corners(painter, view, np.flatnonzero(walls.solid), style.palette)
        for chosen, colour in (walls.solid, style.palette.wall), (walls.lit, style.palette.lit):
            starts, ends = view.visible.walls.starts[chosen], view.visible.walls.ends[chosen]
            for batch in _batches(np.arange(len(starts))):
                lines = view.join(starts[batch], ends[batch])
                stroke(painter, lines, round_pen(colour, view.wall_width), len(batch))
                yield (1 + int(batch[-1]) / len(starts)) / 2
    finally:
        painter.restore()


def _floor_outlines(view: MeshProjection, cells: Indices) -> Segments:
    """Each cell's whole area or, for bridges, the corridor alone."""
    if cells[0] in view.shape.crossings[0]:
        return weave.deck_outlines(view, cells)
    return view.outlines(cells, (view.pitch + 1) / view.room)  # an overlap hides the seams


def _batches(items: Indices) -> Iterator[Indices]:
    return (items[first : first + _AT_ONCE] for first in range(0, len(items), _AT_ONCE))


def _cell_colours(picture: Picture, view: MeshProjection, style: Style) -> Pixels:
    cells, scheme = view.cells, colouring.scheme_of(picture, view, style)
    codes = picture.codes_to_paint(scheme).codes.take(cells)
    if style.seen is not None:
        codes[~style.seen[cells] & (codes != 0)] = Tint.FOG
    codes[codes == np.uint8(Tile.WALL)] = Tint.OUTSIDE
    if isinstance(picture, RunPicture) and picture.is_carving:
        sides, neighbours = view.shape.sides(cells)
        is_open = (picture.tile_codes.codes.take(sides) != 0) & (neighbours != cells[:, None])
        colouring.bury(codes, ~is_open.any(axis=1), picture, view)
    colouring.clear_under_dots(codes, picture.maze.flat.take(cells), picture, view)
    return colouring.colours_of(picture, view, style, codes, cells, cells)


def _codes_with_a_wall(codes: Codes, cells: Indices) -> Indices:
    """Pair each cell's code (the low byte) with that of the next tile, one of its walls."""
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


def _walls_to_draw(picture: Picture, view: MeshProjection, style: Style, cut: list[int]) -> Walls:
    walls, codes = view.visible.walls, picture.tile_codes.codes
    own = codes.take(walls.tiles)
    here, there = codes.take(walls.cells), codes.take(walls.neighbours)
    is_seen = ((here | there) != 0) & ((here != _ROCK) | (there != _ROCK))
    crossings = np.array(view.shape.crossings)
    layers = codes.take(crossings)
    is_shown = view.shows(crossings[0]) & ((layers != 0) & (layers != _ROCK)).any(axis=0)
    if style.seen is not None:
        is_seen &= style.seen[walls.cells] | style.seen[walls.neighbours]
        is_shown &= style.seen[crossings].any(axis=0)
    is_solid, is_lit = own == np.uint8(Tile.WALL), own == np.uint8(Tint.LIT)
    rail_colour = style.palette.wall
    if isinstance(picture, RunPicture) and picture.shows_robot and style.exploration:
        rail_colour = colour_of(Tint.FOG, style.palette).name()  # unlike a wall that it saw
        is_solid &= picture.playhead.robot.seen[walls.tiles]
    if cut:
        is_solid &= ~np.isin(walls.tiles, cut)
    if is_lit.any():
        is_lit &= picture.maze.flat[walls.tiles] == np.uint8(Tile.WALL)
    return Walls(is_solid & is_seen, is_lit & is_seen, crossings[0, is_shown], rail_colour)


def _wall_layer(view: MeshProjection, band: QRect, walls: Walls, palette: Palette) -> QImage:
    """Return an image of the walls in a band. It is drawn again only when one of them changes."""
    visible, middle = view.visible, band.center().y()
    near = visible.walls_near(middle, band.height() / 2 + 0.85 * view.pitch)
    solid, lit = walls.solid.take(near), walls.lit.take(near)
    if len(bridges := walls.bridges):
        bridges = bridges[abs(view.points(bridges).imag - middle) < band.height() / 2 + view.pitch]
    source = palette, walls.rail_colour, view.wall_width, *map(bytes, (solid, lit, bridges))
    if (drawn := visible.drawn_walls.get(band.top())) and drawn[0] == source:
        return drawn[1]
    image = QImage(band.size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(CLEAR)
    with QPainter(image) as painter:
        painter.translate(-band.topLeft())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        weave.draw_rails(painter, view, bridges, walls.rail_colour)
        _round_corners(painter, view, near[solid], palette)
        for chosen, colour in (near[solid], palette.wall), (near[lit], palette.lit):
            _stroke_walls(
                painter, view, visible.walls.starts[chosen], visible.walls.ends[chosen], colour
            )
    if view.is_on_a_screen:
        visible.drawn_walls[band.top()] = source, image
    return image


def _round_corners(
    painter: QPainter, view: MeshProjection, solid: Indices, palette: Palette
) -> None:
    """Fill the angle wherever two of these walls meet at a corner of one cell."""
    if view.pitch < _PITCH_FOR_CURVES:
        return
    walls = view.visible.walls
    starts, ends = walls.starts[solid], walls.ends[solid]
    lines = view.join(starts, ends)
    # List both ends of each wall for both of its cells. Sorted, those that meet are side by side.
    owners = np.repeat([walls.cells[solid], walls.neighbours[solid]], 2, axis=0).ravel()
    corners = np.tile(np.append(starts, ends), 2)
    ways = np.tile(unit(np.append(lines[:, 1] - starts, lines[:, -2] - ends)), 2)
    order = np.lexsort([np.round(corners + (0.123 + 0.123j)), owners])
    owners, corners, ways = owners[order], corners[order], ways[order]
    meets = (np.diff(owners) == 0) & (abs(np.diff(corners)) < 0.1) & (owners[1:] != NO_CELL)
    meets &= abs(ways[1:] + ways[:-1]) > 0.5  # not in a straight line
    corner, first, last = corners[1:][meets], ways[:-1][meets], ways[1:][meets]
    # The curve begins and ends on the faces of the two walls.
    inner = corner + (first + last) * view.wall_width / 2 / abs((first * last.conj()).imag)
    first, last = (inner + way * 0.22 * view.room for way in (first, last))
    curve = first, inner + (first - inner) * 0.45, inner + (last - inner) * 0.45, last
    sides = curve, (last, last, corner, corner), (corner, corner, first, first)
    fill(painter, np.array(sides).transpose(2, 0, 1), QColor(palette.wall), 8)


def _stroke_walls(
    painter: QPainter, view: MeshProjection, starts: Points, ends: Points, colour: str
) -> None:
    """Stroke walls. Thin ones are up to three hairlines, which is far quicker than a wide pen."""
    width = view.wall_width
    if width > _WIDEST_IN_HAIRLINES:
        stroke(painter, view.join(starts, ends), round_pen(colour, width), 12)
        return
    pen = QPen(translucent(colour, min(1, view.pitch / 7)), 0)
    is_bent = len(view.cells) < _MOST_ARCS
    lines = view.join(starts, ends) if is_bent else np.column_stack([starts, ends])
    if width < 1.3:
        stroke(painter, lines, pen, _AT_ONCE)
        return
    across = 1j * unit(ends - starts)[:, None] * (width - 1) / 2
    for side in (-1, 1) if width < 1.7 else (-1, 0, 1):
        stroke(painter, lines + across * side, pen, _AT_ONCE)
