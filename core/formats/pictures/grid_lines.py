"""Where the tiles of a picture may lie along one axis.

The faces of the walls come at regular intervals, so the pitch is a peak in their Fourier
transform, and its phase says where they are. Blur and a few stray edges barely move either.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from core.structures.arrays import Coordinates, Mask

Edges = NDArray[np.intp]  # where each tile begins along an axis, then where the last one ends

HAIRLINE = 4.5  # in pixels: smoothing may pale a thinner wall right through
_PADDING = 16  # makes the transform fine enough to place a wall to a fraction of a pixel
_MIN_AGREEMENT = 0.55
_MOST_PITCHES = 3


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
