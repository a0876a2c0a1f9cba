"""Cut a picture into tiles, and check the cut against every pixel.

The faces of the walls come at regular intervals, so the pitch is a peak in their Fourier
transform, and its phase says where they are. Blur and a few stray edges barely move either.

Each tile has a core, which must be all wall or all floor. Between two cores lies a fringe for blur
and rounding: it may have ink only beside a wall, and floor only beside floor.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from core.formats.pictures.bitmap import Box
from core.formats.pictures.wall_colours import FAINT, Ink
from core.structures.arrays import Codes, Coordinates, Indices, Mask

Edges = NDArray[np.intp]  # where each tile begins along an axis, then where the last one ends

HAIRLINE = 4.5  # in pixels: smoothing may pale a thinner wall right through
_PADDING = 16  # makes the transform fine enough to place a wall to a fraction of a pixel
_MIN_AGREEMENT = 0.55
_MOST_PITCHES = 3

_BAND = 64  # rows of tiles
_HOPELESS = 0.3  # the share of a band that is unlike the picture
_SOLID = 0.7  # the least strength of ink in the core of a wall


@dataclass(frozen=True)
class GridLines:
    """An axis cut into tiles. Walls and corridors alternate, unless `wall` is None."""

    edges: Edges
    pitch: float
    wall: float | None = None  # its thickness

    @property
    def corridor(self) -> float:
        return self.pitch - (self.wall or 0)

    @property
    def has_thin_walls(self) -> bool:
        return self.wall is not None and self.wall < 0.7 * self.corridor

    @property
    def has_thick_walls(self) -> bool:
        return self.wall is not None and self.corridor < 0.7 * self.wall

    @property
    def has_hairlines(self) -> bool:
        return self.has_thin_walls and self.pitch - self.corridor < HAIRLINE

    @property
    def slack(self) -> int:
        """How many pixels of a corridor a wall beside it may take."""
        return 0 if self.corridor < 2.6 else max(1, round(self.corridor / 5))


class WallFaces:
    """How often ink begins, and how often it ends, on entering each column of some rows."""

    def __init__(self, inked: Mask) -> None:
        self.length = len(inked.T)
        self.shares: Coordinates = inked.mean(axis=0)
        self._size = 1 << (_PADDING * self.length).bit_length()
        before, after = inked[:, :-1], inked[:, 1:]
        self._counts = np.zeros((2, self.length))
        self._counts[:, 1:] = (after & ~before).sum(axis=0), (before & ~after).sum(axis=0)
        self._counts[0, :3] = self._counts[1, -2:] = 0  # the outer wall's outer faces keep no step

    def walled_cells(self) -> list[GridLines]:
        """List the cuts into walls of one thickness and corridors of one width, coarsest first."""
        begins, ends = np.abs(np.fft.rfft(self._counts, self._size))
        found = (self._walled(each) for each in self._pitches(begins + ends, shortest=2.8))
        return [spacing for spacing in found if spacing][:_MOST_PITCHES]

    def blocks(self) -> list[GridLines]:
        """List the cuts into tiles of one size, the coarsest first."""
        spectrum = np.abs(np.fft.rfft(self._counts.sum(axis=0), self._size))
        counts = [round(self.length / each) for each in self._pitches(spectrum, shortest=2)]
        return [
            GridLines(np.rint(np.linspace(0, self.length, n + 1)).astype(np.intp), self.length / n)
            for n in counts
            if n >= 5
        ][:_MOST_PITCHES]

    def _pitches(self, spectrum: Coordinates, shortest: float) -> list[float]:
        """Return the pitches at which most edges agree."""
        agreement = np.append(spectrum, spectrum[-2]) / max(self._counts.sum(), 1)
        at = np.arange(int(1.6 * self._size / self.length), int(self._size / shortest) + 1)
        left, middle, right = agreement[at - 1], agreement[at], agreement[at + 1]
        enough = max(_MIN_AGREEMENT, 0.75 * middle.max(initial=0))
        is_peak = (middle > left + 1e-9) & (middle >= right) & (middle >= enough)
        left, middle, right = left[is_peak], middle[is_peak], right[is_peak]
        tops = at[is_peak] + (right - left) / (4 * middle - 2 * left - 2 * right)
        return [float(self._size / top) for top in tops[: 4 * _MOST_PITCHES]]

    def _walled(self, pitch: float) -> GridLines | None:
        turns = np.exp(2j * np.pi * np.arange(self.length) / pitch)
        begin, end = np.angle((self._counts * turns).sum(axis=1)) / (2 * np.pi) * pitch
        wall = float((end - begin) % pitch)
        corridor = pitch - wall
        if min(wall, corridor) < 0.6 or wall > 4 * corridor:
            return None
        slack = GridLines(np.empty(0, np.intp), pitch, wall).slack + 0.5
        first = (end + slack) % pitch - slack  # where the first whole corridor begins
        cells = int((self.length + slack - first + wall) / pitch)
        starts = first + pitch * np.arange(cells)
        # The outer wall may be missing, or half as thick as the others, or heavier.
        outer = first, self.length - first - cells * pitch + wall
        if cells < 2 or max(outer) > max(pitch / 2, wall) + slack:
            return None
        inner = np.column_stack([starts, starts + corridor]).ravel()
        edges = np.rint([0, *inner.clip(0, self.length), self.length]).astype(np.intp)
        return GridLines(edges, pitch, wall)


def cores(spacing: GridLines, ink_shares: Coordinates) -> Edges:
    """Return where each tile's core begins and ends. `ink_shares` has a value for each pixel."""
    starts, ends = spacing.edges[:-1], spacing.edges[1:]
    inset = np.minimum(spacing.slack, (ends - starts - 1) // 2)
    if spacing.wall is not None:
        inset[::2] = (ends - starts)[::2] // 3
    bounds = np.column_stack([starts + inset, ends - inset])
    if spacing.wall is not None:
        # The core of a hairline is the one row of pixels near it that has most ink.
        is_line = np.zeros(len(starts), bool)
        is_line[::2] = (ends - starts)[::2] < (HAIRLINE if spacing.has_hairlines else 3)
        shifts = np.array([0, 1, -1, 2, -2][: 1 + 2 * min(spacing.slack, 2)])
        near = (((starts + ends - 1) // 2)[is_line, None] + shifts).clip(0, len(ink_shares) - 1)
        best = near[np.arange(len(near)), ink_shares[near].argmax(axis=1)]
        bounds[is_line] = best[:, None] + [0, 1]
    return bounds.ravel()


def middles(bounds: Edges) -> Edges:
    return (bounds[::2] + bounds[1::2] - 1) // 2


def redraw(
    ink: Ink, box: Box, threshold: int, spacing: GridLines, rows: Edges, columns: Edges
) -> tuple[Mask, Mask] | None:
    """Return which tiles are walls, and which would look different if they were drawn again.

    It goes down in bands, which stay in the cache, and gives up on a grid that is far off.
    """
    rows = rows.clip(0, box.height) + box.top
    columns = columns.clip(0, box.width) + box.left
    walls, unlike = np.zeros((2, len(rows) // 2, len(columns) // 2), bool)
    for top in range(0, len(walls), _BAND):
        first, band = max(top - 2, 0), slice(top, top + _BAND)  # a tile depends on its neighbours
        band_rows = rows[2 * first : 2 * (top + _BAND + 3)]
        found = _redraw_band(ink, threshold, spacing, band_rows, columns)
        walls[band], unlike[band] = (each[top - first :][:_BAND] for each in found)
        if top + _BAND < len(walls) and unlike[band].mean() > _HOPELESS:
            return None
    return walls, unlike


def _redraw_band(
    ink: Ink, threshold: int, spacing: GridLines, rows: Edges, columns: Edges
) -> tuple[Mask, Mask]:
    levels = ink.levels
    # Two points of three, so that a letter in a cell or an arrow in a gap makes no wall.
    first, middle, last = (
        levels.take(point(rows), 0, mode="clip").take(point(columns), 1, mode="clip") < threshold
        for point in (lambda bounds: bounds[::2], middles, lambda bounds: bounds[1::2] - 1)
    )
    walls: Mask = (first & last) | (middle & (first | last))
    spans = rows[:-1], rows[1:], columns[:-1], columns[1:]  # cores and fringes by turns
    has_ink = _reduced(np.minimum, levels, *spans) < max(ink.level(FAINT), threshold)
    solid = threshold if spacing.has_hairlines else ink.level(_SOLID)
    is_solid = _reduced(np.maximum, levels, *spans) < solid
    if ink.marks is not None and spacing.wall is not None:
        # A mark may bear a letter, or the grey in which two colours meet, but not where walls go.
        is_plain = _reduced(np.maximum, ink.marks.view(np.uint8), *spans) == 0
        is_plain[::4, ::2] = is_plain[::2, ::4] = True
        has_ink &= is_plain
        if spacing.has_thin_walls:
            walls[1::2, 1::2] &= is_plain[2::4, 2::4]
    if spacing.has_thin_walls:
        # Lines with flat ends stop in the middle of a post, and leave its corners notched.
        is_post = is_reached(walls)
        walls[::2, ::2] |= is_post
        is_solid[::4, ::4] |= is_post & (has_ink[::4, ::4] | spacing.has_hairlines)
        is_solid[1::2] = is_solid[:, 1::2] = True
        is_solid[2::4, 2::4] = False  # a filled cell may as well be a mark
    unlike = has_ink & ~_with_fringes(walls, np.logical_or)
    unlike |= ~is_solid & _with_fringes(walls, np.logical_and)
    unlike = np.pad(unlike, (0, 1))  # a fringe counts against the tile before it
    unlike = unlike[::2] | unlike[1::2]
    return walls, unlike[:, ::2] | unlike[:, 1::2]


def is_reached(walls: Mask) -> Mask:
    """Find the posts that a wall runs to."""
    around = np.pad(walls, 1)
    reached: Mask = around[:-2:2, 1::2] | around[2::2, 1::2]
    return reached | around[1::2, :-2:2] | around[1::2, 2::2]


def _with_fringes(walls: Mask, join: np.ufunc) -> Mask:
    """Spread the tiles out, and put between them what `join` makes of those on either side."""
    spread = np.empty((2 * len(walls) - 1, 2 * len(walls.T) - 1), bool)
    spread[::2, ::2] = walls
    spread[::2, 1::2] = join(walls[:, :-1], walls[:, 1:])
    spread[1::2] = join(spread[:-1:2], spread[2::2])
    return spread


def _reduced(
    pick: np.ufunc, levels: Codes, tops: Indices, bottoms: Indices, lefts: Indices, rights: Indices
) -> Codes:
    """Pick the least or greatest level in each rectangle. An empty span has the pixel after it."""
    for axis, (starts, ends) in enumerate([(tops, bottoms), (lefts, rights)]):
        lasts = np.maximum(starts, ends - 1)
        picked = levels.take(starts, axis, mode="clip")
        for offset in range(1, int((lasts - starts).max()) + 1):
            further = levels.take(np.minimum(starts + offset, lasts), axis, mode="clip")
            pick(picked, further, out=picked)
        levels = picked
    return levels
