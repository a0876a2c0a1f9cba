"""Lay an outline over a shape, to choose the cells that the maze keeps and its two ends."""

from math import ceil, sqrt

import numpy as np

from core.errors import SizeError
from core.shapes.catalogue import shape_of
from core.shapes.mesh import check_cell_count, fronts
from core.shapes.outline import Outline
from core.shapes.round import Round
from core.shapes.shape import Shape
from core.shapes.weave import Weave
from core.structures.arrays import Indices, Mask
from core.structures.disjoint_sets import DisjointSets
from core.text import Text

PAGE_CELLS = 150  # across: the most that can be followed on a sheet of paper
_AMPLE_CELLS = 600
_PENCIL_EXTENT = 104, 54  # of a drawing whose corridors are about 4 mm wide on a page
_LEAST_FINENESS = 1.35  # a margin over the size at which strokes break
_STROKE_CELLS = 2.7  # across `Outline.stroke`, which puts three across a letter's stems and bars


class TooSmallError(SizeError):
    """A size at which an outline would not be recognised, with the cells that it would keep."""

    shape: Shape
    kept: Mask


def fitted(shape: Shape, outline: Outline) -> Mask:
    """Return the cells under the outline, with bridges added so that they are all joined."""
    check_cell_count(shape.cell_count)
    kept = cells_under(shape, outline)
    if _fineness(shape, outline) < 1 or np.count_nonzero(kept) < 2:
        error = TooSmallError(_advice(shape, outline))
        error.shape, error.kept = shape, kept
        raise error
    _mend_holes(shape, outline, kept)
    return bridged(shape, kept)


def without_bridges(shape: Shape, outline: Outline) -> Mask:
    """Return the cells that `fitted` keeps, less the bridges that it adds."""
    kept = cells_under(shape, outline)
    _mend_holes(shape, outline, kept)
    return kept


def cells_under(shape: Shape, outline: Outline) -> Mask:
    """Find the cells whose centres are on ink, with the outline centred and as large as fits."""
    kept = shape.cell_mask()
    cells = np.flatnonzero(kept)
    kept[cells] = np.pad(outline.ink, 1)[_pixels_under(shape, outline, cells)]
    return kept


def _pixels_under(shape: Shape, outline: Outline, cells: Indices) -> tuple[Indices, Indices]:
    """Return the row and column of the pixel under each cell, counting a margin of one pixel."""
    (xs, ys), (width, height) = shape.centres(cells), shape.extent
    scale = _scale(shape, outline)
    # Rounded first, so that a centre between two pixels falls the same way on every machine.
    columns = np.floor(((xs - width / 2) / scale + outline.width / 2).round(6)).astype(int)
    rows = np.floor(((height / 2 - ys) / scale + outline.height / 2).round(6)).astype(int)
    return (rows + 1).clip(0, outline.height + 1), (columns + 1).clip(0, outline.width + 1)


def _mend_holes(shape: Shape, outline: Outline, kept: Mask) -> None:
    """Give every hole one empty cell at least, and keep the cells round it so that it is shut."""
    holes = outline.holes()
    if not holes.any():
        return
    is_cell, hole_of = shape.cell_mask(), np.zeros(shape.size, np.int32)
    cells = np.flatnonzero(is_cell)
    rows, columns = _pixels_under(shape, outline, cells)
    hole_of[cells] = holes[rows, columns]
    for lost in np.setdiff1d(holes[holes > 0], hole_of):
        y, x = np.argwhere(holes == lost).mean(axis=0)
        nearest = cells[np.hypot(rows - y, columns - x).round(6).argmin()]
        kept[nearest], hole_of[nearest] = False, lost
    inside = np.flatnonzero(hole_of)
    for _, others in shape.each_side(inside):
        leaks = hole_of.take(others, mode="clip") < hole_of[inside]
        kept[others[leaks & is_cell.take(others, mode="clip")]] = True


def ample_size(name: str, outline: Outline) -> tuple[int, int]:
    """Choose a size with room for corridors in the outline's strokes, if a page can show it."""
    cells = np.count_nonzero(outline.ink) / outline.largest_cell**2
    ample = max(2.8, sqrt(_AMPLE_CELLS / cells))
    across = max(size_for(name, outline)) * (2 if name == Round.name else 1)
    return size_for(name, outline, max(1, min(ample, (PAGE_CELLS - 4) / across)))


def pencil_size(name: str, outline: Outline) -> tuple[int, int]:
    """Shrink `ample_size` until a pencil fits the corridors, but keep strokes three cells wide."""
    ample = ample_size(name, outline)
    shape = shape_of(name, *ample)
    short, long = sorted(shape.extent)
    share = min(_PENCIL_EXTENT[0] / long, _PENCIL_EXTENT[1] / short)
    cells_in_grain = 2 if name == Weave.name else 1
    least = _STROKE_CELLS / cells_in_grain * outline.largest_cell / outline.stroke
    fineness = max(_LEAST_FINENESS, least, share * _fineness(shape, outline))
    return min(ample, size_for(name, outline, fineness))


def size_for(name: str, outline: Outline, fineness: float = 1) -> tuple[int, int]:
    """Return the least size at which an outline is legible, multiplied by `fineness`."""
    sample = shape_of(name, 100, 100)
    if sample.hub:
        rings = max(2, ceil(101 * fineness / _fineness(sample, outline)) - 1)
        return rings, rings
    scale = fineness * sample.grain / outline.largest_cell
    columns, rows = (
        max(2, ceil(scale * pixels / (room / 100) + 0.5))
        for pixels, room in zip((outline.width, outline.height), sample.extent, strict=True)
    )
    grown = 1.012  # the sample's edge makes its cells seem a hundredth larger than they are
    return ceil(columns * grown), ceil(rows * grown)


def _advice(shape: Shape, outline: Outline) -> Text:
    columns, rows = size_for(shape.name, outline)
    if _fineness(shape, outline) >= 1:  # a few specks, which fell between the centres
        columns, rows = (2 * each for each in shape.dimensions)
    try:
        check_cell_count(columns * rows)
        size = shape_of(shape.name, columns, rows).size_text
    except SizeError:
        return Text("This outline is too fine for any maze within the size limit.")
    return Text("This size is too small for the outline, which needs {size} at least.", size=size)


def _scale(shape: Shape, outline: Outline) -> float:
    """Work out how wide a pixel of the outline is on the page."""
    width, height = shape.extent
    if not shape.hub:
        return min((width - 1) / outline.width, (height - 1) / outline.height)
    ink = outline.ink
    rows = np.flatnonzero(ink.any(axis=1))
    margins = np.minimum(ink[rows].argmax(axis=1), ink[rows, ::-1].argmax(axis=1))
    reach = np.hypot(outline.width / 2 - margins, abs(rows + 0.5 - outline.height / 2) + 0.5)
    return width / 2 / float(reach.max())


def _fineness(shape: Shape, outline: Outline) -> float:
    """Return how many times finer the cells are than the outline needs: 1 is just legible."""
    return _scale(shape, outline) * outline.largest_cell / shape.grain


def outer_cells(shape: Shape, kept: Mask) -> Mask:
    """Find the kept cells that touch the outside, and not just a hole."""
    every = shape.cell_mask()
    spare = every & ~kept
    blanks, count = shape.regions(spare | shape.walls_between(spare))
    is_hole = np.ones(count + 1, np.bool_)
    is_hole[blanks[shape.rim_of(every)]] = False
    return kept & shape.rim_of(kept | (spare & is_hole[blanks]))


def far_ends(shape: Shape, kept: Mask) -> tuple[int, int]:
    """Choose two outer cells that are far apart. The one towards the top left is the start."""
    rim = np.flatnonzero(outer_cells(shape, kept))
    xs, ys = shape.centres(rim)
    leaning = (xs - ys / 2).round(6)
    last = int(shape.lengths_from(int(rim[leaning.argmin()]), rim).argmax())
    first = int(shape.lengths_from(int(rim[last]), rim).argmax())
    start, end = sorted((first, last), key=leaning.item)
    return int(rim[start]), int(rim[end])


def bridged(shape: Shape, kept: Mask) -> Mask:
    """Add the shortest bridges of cells that join all the parts, by Kruskal's algorithm.

    Every part sends out a wave. Where two waves meet, the way back to both is a bridge.
    """
    part_of, count = shape.regions(kept | shape.walls_between(kept))
    if count == 1:
        return kept
    came_from, moves = np.zeros((2, shape.size), np.int32)
    origin = np.arange(shape.size, dtype=np.int32)  # the kept cell from which a wave set out
    for length, (front, before) in enumerate(fronts(shape, np.flatnonzero(kept)), 1):
        came_from[front], part_of[front], moves[front] = before, part_of[before], length
        origin[front] = origin[before]

    here, there = _meetings(shape, part_of)
    # Of bridges of one length, the straightest.
    xs, ys = shape.centres(origin[here])
    other_xs, other_ys = shape.centres(origin[there])
    spans = np.hypot(xs - other_xs, ys - other_ys).round(6)
    order = np.lexsort((ys.round(6), spans, moves[here] + moves[there]))
    joined, parts = kept.copy(), DisjointSets(count + 1)
    for ends in zip(here[order].tolist(), there[order].tolist(), strict=True):
        root, other_root = (parts.find(part_of.item(end)) for end in ends)
        if root != other_root:
            parts.merge(root, other_root)
            for cell in ends:
                while not joined[cell]:
                    joined[cell], cell = True, came_from[cell]
    return joined


def _meetings(shape: Shape, part_of: Indices) -> tuple[Indices, Indices]:
    """Find the pairs of neighbouring cells that belong to different parts."""
    is_cell = shape.cell_mask()
    cells, pairs = np.flatnonzero(is_cell), []
    for _, others in shape.each_side(cells):
        meet = is_cell.take(others, mode="clip")
        meet &= part_of[cells] < part_of.take(others, mode="clip")
        pairs.append((cells[meet], others[meet]))
    here, there = np.concatenate(pairs, axis=1)
    return here, there
