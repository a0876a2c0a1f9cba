"""Joining the separate parts of an outline, such as letters and their accents, into one maze."""

import numpy as np

from core.arrays import Indices, Mask
from core.shapes.shape import Shape
from core.shapes.wavefront import fronts
from core.structures.disjoint_sets import DisjointSets


def bridged(shape: Shape, kept: Mask) -> Mask:
    """Add the shortest bridges of cells that join all the parts, by Kruskal's algorithm.

    Every part sends out a wave. Where two waves meet, the way back to both is a bridge.
    """
    part_of, count = shape.regions(kept | shape.walls_between(kept))
    if count == 1:
        return kept
    came_from, moves = np.zeros((2, shape.size), np.int32)
    for length, (front, before) in enumerate(fronts(shape, np.flatnonzero(kept)), 1):
        came_from[front], part_of[front], moves[front] = before, part_of[before], length

    here, there = _meetings(shape, part_of)
    # Of bridges of one length, the straightest.
    (xs, ys), (other_xs, other_ys) = (
        shape.centres(_origins(each, came_from, kept)) for each in (here, there)
    )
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
    """The pairs of neighbouring cells that belong to different parts."""
    is_cell = shape.cell_mask()
    cells, pairs = np.flatnonzero(is_cell), []
    for _, others in shape.each_side(cells):
        meet = is_cell.take(others, mode="clip")
        meet &= part_of[cells] < part_of.take(others, mode="clip")
        pairs.append((cells[meet], others[meet]))
    here, there = np.concatenate(pairs, axis=1)
    return here, there


def _origins(cells: Indices, came_from: Indices, kept: Mask) -> Indices:
    """For each cell, the kept cell from which the wave reached it."""
    cells = cells.copy()
    outside = np.flatnonzero(~kept[cells])
    while len(outside):
        cells[outside] = came_from[cells[outside]]
        outside = outside[~kept[cells[outside]]]
    return cells
