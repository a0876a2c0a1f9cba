"""Lay a maze of any shape out as text: which character stands for which tile."""

from functools import singledispatch

import numpy as np

from core.shapes.hexagonal import Hexagonal
from core.shapes.mesh import Mesh
from core.shapes.round import Round
from core.shapes.shape import Shape
from core.shapes.triangular import Triangular
from core.shapes.weave import Weave
from core.structures.arrays import Indices

NO_TILE = -1


class TextLayout:
    """For each character, bottom line first: its tile, if any, and its symbol as a wall."""

    def __init__(self, lines: int, columns: int) -> None:
        self.tiles = np.full((lines, columns), NO_TILE, np.int32)
        self.strokes = np.full((lines, columns), ord(" "), np.uint8)

    def put(self, xs: Indices, ys: Indices | int, stroke: str, tiles: Indices | int) -> None:
        for onward, character in enumerate(stroke):
            self.tiles[ys, xs + onward], self.strokes[ys, xs + onward] = tiles, ord(character)


@singledispatch
def text_layout_of(shape: Shape) -> TextLayout:
    """Give each tile one character, unless the shape has a layout of its own below."""
    layout = TextLayout(*shape.layout)
    layout.tiles[:] = np.arange(shape.size, dtype=np.int32).reshape(shape.layout)
    layout.strokes[:] = ord("#")
    return layout


@text_layout_of.register
def _honeycomb(shape: Hexagonal) -> TextLayout:
    layout = TextLayout(2 * shape.rows + 1 + (shape.columns > 1), 3 * shape.columns + 1)
    columns, rows = shape.positions(shape.cells)
    xs, ys = 3 * columns, 2 * rows + columns % 2
    layout.put(xs + 1, ys + 1, "#", shape.cells)
    sides = (1, 2, "__"), (3, 1, "\\"), (3, 0, "/"), (1, 0, "__"), (0, 0, "\\"), (0, 1, "/")
    for (x, y, stroke), walls in zip(sides, _inner_walls(shape, shape.cells).T, strict=True):
        layout.put(xs + x, ys + y, stroke, walls)
    return layout


@text_layout_of.register
def _triangles(shape: Triangular) -> TextLayout:
    layout = TextLayout(2 * shape.rows + 1, 2 * shape.columns + 3)
    pointing_up = (3, 1, "\\"), (1, 0, "---"), (1, 1, "/")
    pointing_down = (1, 2, "---"), (3, 1, "/"), (1, 1, "\\")
    for kind, sides in enumerate((pointing_up, pointing_down)):
        cells = shape.cells[shape.kinds[shape.cells] == kind]
        xs, ys = (2 * each for each in shape.positions(cells))
        layout.put(xs + 2, ys + 1, "#", cells)
        for (x, y, stroke), walls in zip(sides, _inner_walls(shape, cells).T, strict=True):
            layout.put(xs + x, ys + y, stroke, walls)
        for x, y in (0, 2 * kind), (4, 2 * kind), (2, 2 - 2 * kind):
            layout.put(xs + x, ys + y, "+", NO_TILE)
    return layout


@text_layout_of.register
def _unrolled(shape: Round) -> TextLayout:
    """Lay the rings flat, cut at north, the outer on top. The left and right edges are one wall.

    Each ring has its number beside it, so that no line is ever blank.
    """
    width = 2 * int(shape.counts[-1])
    layout = TextLayout(2 * shape.rings + 2, width + 2 + len(str(shape.rings)))
    for ring, row in enumerate(reversed(shape.rows_from_top())):
        cells, span = np.array(row), width // len(row)
        xs, walls = np.arange(0, width, span), _inner_walls(shape, cells)
        layout.put(xs + span // 2, 2 * ring, "#", cells)
        outer = int(shape.counts[ring + 1]) // len(row)
        layout.tiles[2 * ring + 1, :width] = walls[:, :outer].repeat(span // outer)
        layout.strokes[2 * ring + 1, :width] = ord("-")
        layout.put(np.arange(0, width + 1, span // outer), 2 * ring + 1, "+", NO_TILE)
        layout.put(np.array([width + 2]), 2 * ring, str(ring), NO_TILE)
        if ring:
            clockwise = walls[:, outer]
            layout.put(np.append(xs, width), 2 * ring, "|", np.append(clockwise[-1], clockwise))
    return layout


@text_layout_of.register
def _woven(shape: Weave) -> TextLayout:
    """Lay out a weave. A crossing shows its upper symbol, then its lower, between two strokes."""
    layout = TextLayout(2 * shape.rows + 1, 5 * shape.columns + 1)
    xs, ys = (each.astype(np.intp) for each in shape.centres(shape.cells))
    xs = 5 * (xs // 2)
    walls, (bridges, lower) = _inner_walls(shape, shape.cells), shape.crossings
    has_side = shape.neighbours(shape.cells) != shape.cells[:, None]
    layout.put(xs + 2 + np.isin(shape.cells, lower), ys, "#", shape.cells)
    sides = (1, 1, "----"), (5, 0, "|"), (1, -1, "----"), (0, 0, "|")
    for heading, (x, y, stroke) in enumerate(sides):
        has_it = has_side[:, heading]
        layout.put(xs[has_it] + x, ys[has_it] + y, stroke, walls[has_it, heading])
    for heading, stroke in enumerate("|-"):
        is_marked = np.isin(shape.cells, bridges) & has_side[:, heading]
        for x in 1, 4:
            layout.put(xs[is_marked] + x, ys[is_marked], stroke, NO_TILE)
    layout.strokes[::2, ::5] = ord("+")
    return layout


def _inner_walls(shape: Mesh, cells: Indices) -> Indices:
    """Give each cell's walls, by heading. The rim is always closed, so it needs no tile."""
    walls, neighbours = shape.sides(cells)
    return np.where(shape.are_cells(neighbours), walls, NO_TILE)
