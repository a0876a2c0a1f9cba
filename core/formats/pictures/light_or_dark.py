"""Dark walls or light? The floor of a maze, taken for its walls, can make a fair maze too."""

from typing import NamedTuple

import numpy as np

from core.arrays import Mask
from core.formats.ends import borders
from core.formats.pictures.bitmap import Bitmap
from core.formats.pictures.found_walls import PictureGrid, floor_pieces
from core.formats.pictures.grid_checks import openings
from core.formats.pictures.grid_search import find_grid
from core.formats.pictures.wall_colours import Ink, find_ink

_FEW = 2  # openings in an outer wall
_SMALL = 400  # tiles
_LARGE = 10_000  # tiles: so long an outer wall is no accident


class Guess(NamedTuple):
    ink: Ink
    grid: PictureGrid | None
    is_sure: bool


def best_guess(bitmap: Bitmap, light_walls: bool = False) -> Guess:
    """The walls are the shade that has a frame, a floor in one piece and the thinner lines."""
    if light_walls:
        ink = find_ink(bitmap, is_light=True)
        return Guess(ink, find_grid(bitmap, ink), True)
    dark_ink = find_ink(bitmap, is_light=False)
    dark = find_grid(bitmap, dark_ink)
    if dark and _is_plain(dark) and not _may_be_a_floor(dark):
        return Guess(dark_ink, dark, True)
    light_ink = find_ink(bitmap, is_light=True)
    light = find_grid(bitmap, light_ink)
    if light and _is_plain(light) and (light.ruling.has_thin_walls or light.walls.size > _LARGE):
        return Guess(light_ink, light, not _is_rivalled(light, dark))
    if not dark and not light:
        return Guess(light_ink if is_mostly_dark(bitmap) else dark_ink, None, False)
    for_dark, for_light = _evidence(dark), _evidence(light)
    if dark and for_dark >= for_light:
        is_ahead = for_dark > for_light or (_is_likely(dark) and not _is_likely(light))
        is_ahead &= not _is_rivalled(dark, light)
        return Guess(dark_ink, dark, is_ahead and _stands_alone(dark, for_dark))
    assert light
    # Dark walls are the custom, so it takes more than a slight lead to overrule them.
    is_ahead = for_light > for_dark + _is_likely(dark)
    is_own_floor = _is_connected(light.walls) and not _has_ring(light.walls)
    is_ahead &= light.ruling.has_thin_walls or is_own_floor
    is_ahead &= not _is_rivalled(light, dark)
    return Guess(light_ink, light, is_ahead and _stands_alone(light, for_light))


def is_mostly_dark(bitmap: Bitmap) -> bool:
    """In the middle of the picture, since a photo may show a dark table all round."""
    grey = bitmap.grey
    height, width = grey.shape
    middle = grey[height // 4 : height - height // 4, width // 4 : width - width // 4]
    return bool(np.mean(middle < (int(grey.min()) + int(grey.max()) + 1) // 2) > 0.62)


def _is_plain(grid: PictureGrid) -> bool:
    """Whether the other shade is not worth a look."""
    if not grid.is_sure or grid.lacks_frame or not _has_own_frame(grid.walls):
        return False
    if grid.walls[:: len(grid.walls) // 64 | 1].mean() > 0.75:
        return False  # it may be a dark page
    is_one_piece = grid.walls.size > _LARGE or _is_connected(grid.walls)
    return is_one_piece and not grid.ruling.has_thick_walls


def _may_be_a_floor(grid: PictureGrid) -> bool:
    """A small maze's floor makes fair walls, but seldom a whole frame round one piece of floor."""
    walls = grid.walls
    if walls.size >= (_LARGE if grid.lacks_frame else _SMALL):
        return False
    is_framed = not grid.lacks_frame and openings(walls) in (0, _FEW) and not _has_ring(walls)
    return not (is_framed and _is_connected(walls))


def _is_rivalled(grid: PictureGrid, other: PictureGrid | None) -> bool:
    """Whether it may be the floor of the other shade's maze."""
    if not _may_be_a_floor(grid):
        return False
    if grid.ruling.has_thin_walls and not _is_connected(grid.walls):
        return True  # narrow corridors look like this, even if marks in them hide their own grid
    if other is None or other.lacks_frame:
        return False
    is_framed = openings(other.walls) <= _FEW and not _has_margin(other.walls)
    return is_framed and _is_connected(other.walls)


def _is_likely(grid: PictureGrid | None) -> bool:
    return grid is not None and grid.is_sure and _is_connected(grid.walls)


def _evidence(grid: PictureGrid | None) -> int:
    if grid is None:
        return -1
    is_framed = not grid.lacks_frame and _has_own_frame(grid.walls)
    points = is_framed + _is_connected(grid.walls) + grid.ruling.has_thin_walls
    return points - _has_margin(grid.walls)


def _stands_alone(grid: PictureGrid, evidence: int) -> bool:
    """Whether it would be taken, were there no other reading."""
    if not grid.is_sure or not (evidence > 0 or _is_closed(grid.walls)):
        return False
    if not _has_ring(grid.walls):
        return True
    # Its outer wall may be a margin, and the corridor inside it the frame of the other shade.
    inner = grid.walls[1:-1, 1:-1]
    if _has_margin(grid.walls):
        return False
    if any(side.any() for side in borders(inner)):
        return grid.ruling.has_thin_walls or _is_connected(grid.walls)
    return not (inner.mean() > 0.1 and _is_connected(~inner))


def _has_own_frame(walls: Mask) -> bool:
    """A wall all round with a corridor all round inside it may be a margin and a frame."""
    return _is_closed(walls) and not _has_ring(walls) and not _has_margin(walls)


def _has_margin(walls: Mask) -> bool:
    """Whether it is all wall for two tiles in from every side."""
    return all(side.all() for side in borders(walls[1:-1, 1:-1]))


def _is_closed(walls: Mask) -> bool:
    """But for a few openings, or for a side that was cropped off."""
    return openings(walls) <= _FEW or sum(bool(side.mean() > 0.97) for side in borders(walls)) >= 3


def _has_ring(walls: Mask) -> bool:
    """Whether a corridor runs all round, inside the outer wall and any margin of the same shade."""
    inner = walls[1:-1, 1:-1]
    rows, columns = np.flatnonzero(~inner.all(axis=1)), np.flatnonzero(~inner.all(axis=0))
    if not rows.size:
        return True
    inside = inner[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    return sum(int(side.sum()) for side in borders(inside)) <= _FEW


def _is_connected(walls: Mask) -> bool:
    """Whether nearly all the floor is in one piece."""
    # Only the middle of a vast picture, to spare memory. Its cut ends can only lead to a question.
    height, width = walls.shape
    part = walls[max(0, height // 2 - 1024) :, max(0, width // 2 - 1024) :][:2049, :2049]
    sizes = np.bincount(floor_pieces(part).ravel())[1:]
    return bool(sizes.max(initial=0) > 0.95 * sizes.sum())
