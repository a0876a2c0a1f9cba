"""Distances to the nearest target on a rectangle, in time linear in its size."""

from itertools import pairwise
from math import sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.shapes.moves import DIAGONAL_LENGTH, STRAIGHT_LENGTH
from core.shapes.raster import MAX_SIDE
from core.structures.arrays import Mask

Distances = NDArray[np.signedinteger[Any]]

# Further than any two tiles, yet small enough that adding a side still fits in 16 bits.
FAR = 2 * MAX_SIDE


def along_rows(targets: Mask) -> Distances:
    """Measure to the nearest target in the same row. Without one, give `FAR` or more."""
    distances = np.full(targets.shape, FAR, np.int16)
    xs = np.arange(targets.shape[1], dtype=np.int16)
    for y in np.flatnonzero(targets.any(axis=1)):
        before = np.maximum.accumulate(np.where(targets[y], xs, -FAR))
        after = np.minimum.accumulate(np.where(targets[y], xs, FAR)[::-1])[::-1]
        distances[y] = np.minimum(xs - before, after - xs)
    return distances


def _swept(distances: Distances, straight: int, diagonal: int | None) -> Distances:
    """Pass distances from row to row, upwards and then downwards, by moves of these lengths."""
    for rows in distances, distances[::-1]:
        for previous, row in pairwise(rows):
            np.minimum(row, previous + straight, out=row)
            if diagonal:
                onward = previous + diagonal
                np.minimum(row[1:], onward[:-1], out=row[1:])
                np.minimum(row[:-1], onward[1:], out=row[:-1])
    return distances


def distances_to(targets: Mask, metric: str) -> Distances:
    """Measure to the nearest target by one of `METRICS`, rounding down."""
    if metric == "zero":
        return np.zeros(targets.shape, np.int16)
    if metric == "euclidean":
        return euclidean(targets)
    if metric == "octile":
        return with_diagonals(targets, metric) // STRAIGHT_LENGTH
    return _swept(along_rows(targets), 1, diagonal={"manhattan": None, "chebyshev": 1}[metric])


def euclidean(targets: Mask, scale: float = 1) -> Distances:
    """Measure to the nearest target in a straight line, times `scale` and rounded down.

    In any column, a higher tile's nearest target is never in a lower row. So the middle row is
    solved first, and bounds the rows that each half must try: O(n log n) at worst.
    """
    height, width = targets.shape
    target_rows = np.flatnonzero(targets.any(axis=1))
    squares = along_rows(targets[target_rows]).astype(np.int32) ** 2
    distances = np.empty(targets.shape, np.int16 if scale == 1 else np.int32)
    xs = np.arange(width)
    bands = [(0, height, np.zeros(width, np.intp), np.full(width, len(target_rows) - 1))]
    while bands:
        bottom, top, lowest, highest = bands.pop()
        if bottom == top:
            continue
        y = (bottom + top) // 2
        counts = highest - lowest + 1
        firsts = np.cumsum(counts) - counts
        tried = np.arange(counts.sum()) + np.repeat(lowest - firsts, counts)
        square = squares[tried, np.repeat(xs, counts)] + (target_rows[tried] - y) ** 2
        best, nearest = np.divmod(np.minimum.reduceat(square * height + tried, firsts), height)
        distances[y] = np.sqrt(best) * scale
        bands += (bottom, y, lowest, nearest), (y + 1, top, nearest, highest)
    return distances


def with_diagonals(targets: Mask, metric: str) -> Distances:
    """Measure by any metric, in units where a straight move is `STRAIGHT_LENGTH` long."""
    if metric == "octile" and np.count_nonzero(targets) == 1:  # many times quicker than a sweep
        y, x = divmod(int(targets.argmax()), targets.shape[1])
        across = abs(np.arange(-x, targets.shape[1] - x, dtype=np.int32))
        up = abs(np.arange(-y, targets.shape[0] - y, dtype=np.int32))[:, None]
        extra = DIAGONAL_LENGTH - STRAIGHT_LENGTH  # for each move that is made a diagonal
        rest = STRAIGHT_LENGTH - extra
        distances: Distances = np.maximum(rest * across, rest * up)
        distances += extra * across
        distances += extra * up
        return distances
    if metric == "octile":
        in_rows = along_rows(targets) * np.int32(STRAIGHT_LENGTH)
        return _swept(in_rows, STRAIGHT_LENGTH, DIAGONAL_LENGTH)
    if metric == "euclidean":  # scaled so that it never exceeds a row of diagonal moves
        return euclidean(targets, DIAGONAL_LENGTH / sqrt(2))
    return distances_to(targets, metric) * np.int32(STRAIGHT_LENGTH)
