"""Finding a square grid in a picture, and knowing whether to trust it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from core.arrays import Mask
from core.formats.ends import borders, is_framed
from core.formats.pictures import doubts
from core.formats.pictures.bitmap import Bitmap, Box
from core.formats.pictures.extents import extents
from core.formats.pictures.finding import Finding
from core.formats.pictures.ink import Ink, sampled
from core.formats.pictures.lattice import Faces, Ruling
from core.formats.pictures.redrawing import cores, is_reached, middles, redraw

# Thick walls end where half their ink does. Smoothed hairlines need a fainter threshold.
STRENGTHS = 0.55, 0.33
_MAX_DOUBT = 0.15  # the share of tiles in doubt, past which a grid is not worth showing
_TINY = 64  # in pixels: too small to be a drawing


@dataclass(frozen=True)
class Grid(Finding):
    ruling: Ruling
    strength: float  # the threshold at which it was found
    is_whole: bool = True  # whether it is surely all the maze, and nothing more
    lacks_frame: bool = False

    @property
    def is_sure(self) -> bool:
        return self.is_whole and self.doubts is None

    @property
    def area(self) -> int:
        return self.box.width * self.box.height

    @property
    def doubt(self) -> float:
        return 0.0 if self.doubts is None else float(self.doubts.mean())


def find_grid(bitmap: Bitmap, ink: Ink, strengths: tuple[float, ...] = STRENGTHS) -> Grid | None:
    """The first grid that is sure, or else the one that is least in doubt."""
    if ink.share_between(0.2, 0.8) > 0.6:
        return None  # a picture of continuous tones
    guesses = []
    for strength in strengths:
        for box in extents(ink.levels, ink.level(strength)):
            for grid in _grids(bitmap, ink, strength, box):
                if grid.is_sure:
                    return grid
                if grid.doubt < _MAX_DOUBT:
                    guesses.append(grid)
    # A small part of a maze has fewer faults than all of it, but is no better a guess.
    return min(
        guesses,
        key=lambda grid: (
            10 * grid.doubt + (not grid.is_whole) - min(grid.area / guesses[0].area, 1)
        ),
        default=None,
    )


def _grids(bitmap: Bitmap, ink: Ink, strength: float, box: Box) -> Iterator[Grid]:
    levels, threshold = ink.levels[box.slices], ink.level(strength)
    down, across = Faces(levels.T, threshold), Faces(levels, threshold)
    fills_page = levels.shape == ink.levels.shape

    def cut(rows: Ruling, columns: Ruling) -> Grid:
        bounds = cores(rows, down.shares), cores(columns, across.shares)
        walls, unlike = redraw(ink, box, threshold, columns, *bounds)
        if ink.marks is not None and columns.has_thin_walls:
            ys, xs = middles(bounds[0]) + box.top, middles(bounds[1]) + box.left
            unlike |= doubts.under_colour(bitmap, ink, ink.marks, ys, xs)
        placed = rows.edges + box.top, columns.edges + box.left
        return Grid(walls, *placed, columns, strength, doubts=unlike if unlike.any() else None)

    is_drawing = False
    for number, (rows, columns) in enumerate(_pairs(down.walled_cells(), across.walled_cells())):
        grid = cut(rows, columns)
        # At one pixel a tile, a room or two can look like a few cells with thin walls.
        may_be_pixels = fills_page and grid.rows[1] == 1 and min(grid.walls.shape) < 7
        may_be_square = _is_oblong((rows, columns)) and min(grid.walls.shape) < 9
        if may_be_pixels or may_be_square or not _has_inner_walls(grid.walls):
            continue
        # Few walls fit many grids: a dot in a cell is a post of the grid twice as fine.
        if number == 0 or is_reached(grid.walls).mean() > 0.85:
            is_uneven = columns.has_thin_walls or columns.has_thick_walls
            is_drawing |= is_uneven and grid.doubt < _MAX_DOUBT
            yield _framed(ink, grid, box)
            if grid.doubts is None:
                return
    if is_drawing:
        return
    for rows, columns in _pairs(down.blocks(), across.blocks()):
        grid = cut(rows, columns)
        if _narrow_share(grid.walls) > 0.2:
            yield replace(grid, is_whole=doubts.encloses_blocks(ink, grid, box, columns, threshold))
            if grid.doubts is None:
                return
    if grid_of_pixels := _pixels(ink, strength, box):
        yield grid_of_pixels


def _pairs(rows: list[Ruling], columns: list[Ruling]) -> list[tuple[Ruling, Ruling]]:
    """Square cells first. One twice as long as it is wide is two, with no wall on their line."""
    pairs = [
        (down, across)
        for down, across in product(rows, columns)
        if 0.55 < down.pitch / across.pitch < 1.8 and down.has_thin_walls == across.has_thin_walls
    ]
    return sorted(pairs, key=_is_oblong)


def _is_oblong(pair: tuple[Ruling, Ruling]) -> bool:
    return abs(pair[0].pitch / pair[1].pitch - 1) > 0.03


def _has_inner_walls(walls: Mask) -> bool:
    return bool(walls[1:-1, 1:-1].any() and walls[1::2, 1::2].mean() < 0.5)


def _framed(ink: Ink, grid: Grid, box: Box) -> Grid:
    """With a wall on each side that has none."""
    walls = grid.walls.copy()
    bare = [side for side in borders(walls) if not side[1::2].any()]
    for side in bare:
        side[:] = True
    is_whole = doubts.encloses_cells(ink, grid, box, grid.ruling, ink.level(grid.strength))
    return replace(grid, walls=walls, is_whole=is_whole, lacks_frame=bool(bare))


def _pixels(ink: Ink, strength: float, box: Box) -> Grid | None:
    """One pixel a tile, if every pixel is plainly wall or floor and passages are that narrow."""
    levels, threshold = ink.levels[box.slices], ink.level(strength)
    fills_page = levels.shape == ink.levels.shape
    rows = sampled(len(levels))
    sample = levels[rows] < threshold
    if ink.marks is not None:  # a fine line of colour across a wall's shade is no passage
        sample |= ink.marks[box.slices][rows]
    is_tiny = fills_page and max(levels.shape) <= _TINY
    if sample.mean() > 0.85 or not (is_tiny or _narrow_share(sample) > 0.05):
        return None
    # Where there is colour, only an exact picture is sure not to have let it bleed into a wall.
    leeway = 0.125 if ink.marks is None else 0.01
    walls = levels < ink.level(1 - leeway)
    if np.count_nonzero(levels < ink.level(leeway)) != np.count_nonzero(walls):
        return None
    ruling = Ruling(np.arange(box.left, box.right + 1), 1)
    grid = Grid(walls, np.arange(box.top, box.bottom + 1), ruling.edges, ruling, strength)
    if not (is_tiny or is_framed(walls) or sample.mean() > 0.25):
        return None  # a drawing in fine lines
    return replace(grid, is_whole=doubts.encloses_blocks(ink, grid, box, ruling, threshold))


def _narrow_share(walls: Mask) -> float:
    """The share of passages one tile wide: nearly none if the tiles found are too small."""
    sample = walls[sampled(len(walls))]
    passages = sample[:, :-2] & ~sample[:, 1:-1]
    return float((passages & sample[:, 2:]).sum() / max(int(passages.sum()), 1))
