"""Holds the code that each tile shows, and summarises blocks of them for a zoomed-out view."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from core.structures.arrays import Codes, Indices

LIGHT_LEVELS = 17
# A column of one block is counted in a byte.
MAX_LEVEL = 7

Shades = NDArray[np.uint16]
Counts = NDArray[np.unsignedinteger]


class TileCodes:
    """The code of each tile, indexed `[y, x]`. After changing some, pass them to `touch`."""

    def __init__(self, codes: Codes) -> None:
        self.codes = codes
        self._overviews: dict[int, Overview] = {}

    def shades(self, level: int, rows: slice, columns: slice) -> Shades:
        """Return a rectangle of the overview whose blocks are 2**level tiles wide."""
        if level not in self._overviews:
            self._overviews[level] = Overview(self.codes.shape, level)
        return self._overviews[level].read(self.codes, rows, columns)

    def touch(self, tiles: Indices) -> None:
        if len(tiles) > self.codes.size // 64:
            self._overviews = {}  # quicker to make again than to mend
        elif self._overviews:
            width = self.codes.shape[1]
            ys = tiles // width
            xs = tiles - ys * width
            for overview in self._overviews.values():
                overview.touch(ys, xs)


class Overview:
    """Keeps one shade for each block of tiles, and computes it only when it is read and stale.

    A shade is `code * LIGHT_LEVELS + light`. The code is the block's highest, so that the path
    outlives all around it. The light is its share of floor: an average, so there is no moiré.
    A block at the far edge overlaps its neighbour instead of hanging over the edge.
    """

    def __init__(self, shape: tuple[int, ...], level: int) -> None:
        self._level = level
        self._block = min(shape[0], 1 << level), min(shape[1], 1 << level)
        blocks = tuple(((side - 1) >> level) + 1 for side in shape)
        self._shades = np.empty(blocks, np.uint16)
        self._is_stale = np.ones(blocks, np.bool_)

    def touch(self, ys: Indices, xs: Indices) -> None:
        blocks = (ys >> self._level) * self._shades.shape[1] + (xs >> self._level)
        self._is_stale.put(blocks, True)

    def read(self, codes: Codes, rows: slice, columns: slice) -> Shades:
        is_stale, shades = self._is_stale[rows, columns], self._shades[rows, columns]
        # The overlapping blocks also depend on their neighbours' tiles.
        self._is_stale[-1] |= self._is_stale[-2:][0]
        self._is_stale[:, -1] |= self._is_stale[:, -2:][:, 0]
        if np.count_nonzero(is_stale) > is_stale.size // 32:
            shades[:] = self._of_rectangle(codes, rows, columns)
        elif len(stale := np.flatnonzero(is_stale)):
            ys, xs = np.divmod(stale, is_stale.shape[1])
            shades[ys, xs] = self._of_blocks(codes, ys + rows.start, xs + columns.start)
        is_stale[:] = False
        return shades

    def _of_blocks(self, codes: Codes, ys: Indices, xs: Indices) -> Shades:
        windows = sliding_window_view(codes, self._block)
        last_y, last_x = windows.shape[0] - 1, windows.shape[1] - 1
        blocks = windows[
            np.minimum(ys << self._level, last_y), np.minimum(xs << self._level, last_x)
        ]
        blocks = blocks.reshape(len(ys), -1)
        return self._shade(blocks.max(axis=1), (blocks != 0).sum(axis=1, dtype=np.uint32))

    def _of_rectangle(self, codes: Codes, rows: slice, columns: slice) -> Shades:
        (height, width), (down, across) = codes.shape, self._block
        tiles = codes[
            min(rows.start * down, height - down) : rows.stop * down,
            min(columns.start * across, width - across) : columns.stop * across,
        ]
        top = _fold_columns(np.maximum, _fold_rows(np.maximum, tiles, down), across)
        counts = _fold_rows(np.add, (tiles != 0).view(np.uint8), down)
        if down * across > 255:
            counts = counts.astype(np.uint16)
        return self._shade(top, _fold_columns(np.add, counts, across))

    def _shade(self, top: Counts, floor_count: Counts) -> Shades:
        area = self._block[0] * self._block[1]
        wide = floor_count.astype(np.uint16 if area < 4096 else np.uint32)
        light = (wide * (LIGHT_LEVELS - 1) // area).astype(np.uint16, copy=False)
        shades: Shades = top * np.uint16(LIGHT_LEVELS) + light
        return shades


def _fold_rows(combine: np.ufunc, lines: Counts, size: int) -> Counts:
    """Combine each `size` rows into one. The last group is simply the last `size` rows."""
    groups = len(lines) // size
    folded = np.empty_like(lines[::size])
    whole = lines[: groups * size].reshape(groups, size, -1)
    combine.reduce(whole, axis=1, dtype=lines.dtype, out=folded[:groups])
    combine.reduce(lines[-size:], dtype=lines.dtype, out=folded[-1])
    return folded


def _fold_columns(combine: np.ufunc, lines: Counts, size: int) -> Counts:
    """As `_fold_rows`, by halving: splitting pairs read as one number is faster than striding."""
    last = combine.reduce(lines[:, -size:], axis=1, dtype=lines.dtype)
    folded = np.ascontiguousarray(lines[:, : (lines.shape[1] - 1) // size * size])
    bits = 8 * lines.itemsize
    for _ in range(size.bit_length() - 1):
        pairs = folded.view(f"u{2 * lines.itemsize}")
        folded = combine(pairs.astype(lines.dtype), (pairs >> bits).astype(lines.dtype))
    return np.column_stack([folded, last])
