"""Decide whether a picture's walls are its dark parts or its light parts.

The floor of a maze, taken for its walls, can make a fair maze too. So both are tried and rated.
"""

import numpy as np

from core.arrays import Mask
from core.formats.ends import borders
from core.formats.pictures.bitmap import Bitmap
from core.formats.pictures.found_walls import PictureGrid, floor_pieces
from core.formats.pictures.grid_checks import count_gaps
from core.formats.pictures.grid_search import find_grid
from core.formats.pictures.wall_colours import Ink, find_ink

# A grid's rating is the sum of what speaks for it.
_OWN_FRAME, _ONE_FLOOR = 1, 2
_BOTH = _OWN_FRAME + _ONE_FLOOR
_LARGE = 10_000  # tiles: so long an outer wall is no accident


def choose_shade(bitmap: Bitmap) -> tuple[Ink, PictureGrid | None, bool]:
    """Return the likelier ink of the walls, its grid, and whether the choice is sure."""
    dark_ink = find_ink(bitmap, is_light=False)
    dark = find_grid(bitmap, dark_ink)
    for_dark = _rating(dark)
    if dark and dark.is_sure and for_dark == _BOTH and not dark.spacing.has_thick_walls:
        return dark_ink, dark, True
    light_ink = find_ink(bitmap, is_light=True)
    light = find_grid(bitmap, light_ink)
    for_light = _rating(light)
    if light and (for_light > for_dark or not dark):
        # Dark walls are the custom, so light blocks must have no likely rival.
        is_likely = dark and (dark.is_sure or dark.spacing.has_thin_walls)
        is_sure = for_light == _BOTH and not (is_likely and for_dark == _ONE_FLOOR)
        if light.spacing.has_thin_walls:
            is_sure = for_light >= _ONE_FLOOR
        return light_ink, light, is_sure and _is_closed(light.walls)
    is_ahead = for_dark > for_light or (for_dark == _BOTH and not (light and light.is_sure))
    return dark_ink, dark, bool(dark and is_ahead and _is_closed(dark.walls))


def _rating(grid: PictureGrid | None) -> int:
    """Rate a grid by its outer wall and its floor. One whose outer wall is double gets 0."""
    if grid is None:
        return 0
    inner = grid.walls[1:-1, 1:-1]
    if all(side.all() for side in borders(inner)):
        return 0
    # A wall all round, with a corridor all round inside it, may be a margin and a frame.
    has_ring = sum(int(side.sum()) for side in borders(inner)) <= 2
    has_own_frame = _is_closed(grid.walls) and not has_ring
    if has_own_frame and grid.walls.size > _LARGE:
        return _BOTH
    sizes = np.bincount(floor_pieces(grid.walls[:2049, :2049]).ravel())[1:]  # to spare memory
    is_one_floor = bool(sizes.max(initial=0) > 0.95 * sizes.sum())
    return _OWN_FRAME * has_own_frame + _ONE_FLOOR * is_one_floor


def _is_closed(walls: Mask) -> bool:
    """Whether it has an outer wall, but for two gaps or a side that was cropped off."""
    return count_gaps(walls) <= 2 or sum(bool(side.mean() > 0.97) for side in borders(walls)) >= 3
