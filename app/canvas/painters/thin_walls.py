"""Colours the gaps and posts between cells, since a run marks only the cells.

Each array is indexed `[y, x]`, and has posts at its four corners.
"""

import numpy as np

from app.canvas.colours import Tint
from core.maze import Tile
from core.shapes.square import CELLS, LEVEL_WALLS, UPRIGHT_WALLS
from core.steps import Mark
from core.structures.arrays import Codes, Mask

_INNER_POSTS = np.s_[2:-1:2, 2:-1:2]
_FLOOR, _EXPLORED, _OPEN = map(np.uint8, (Tile.FLOOR, Mark.EXPLORED, Mark.OPEN))


def join_cells(codes: Codes) -> None:
    """Give each gap the code of the cells beside it, so that they read as one corridor."""
    cells = np.ascontiguousarray(codes[CELLS])
    level, upright = _between(cells[:-1], cells[1:]), _between(cells[:, :-1], cells[:, 1:])
    _put_on_floor(codes[LEVEL_WALLS], level)
    _put_on_floor(codes[UPRIGHT_WALLS], upright)
    if codes[_INNER_POSTS].any():
        _put_on_floor(codes[_INNER_POSTS], _between(level[:, :-1], level[:, 1:]))


def _between(first: Codes, second: Codes) -> Codes:
    lower = np.minimum(first, second)
    is_same = first == second
    is_shared = (lower >= _EXPLORED) | (is_same & (lower > np.uint8(Tile.EXIT)))
    lower -= ((lower == _OPEN) & ~is_same).view(np.uint8) * (_OPEN - _EXPLORED)
    shared: Codes = lower * is_shared.view(np.uint8)
    return shared


def _put_on_floor(tiles: Codes, codes: Codes) -> None:
    before = np.ascontiguousarray(tiles)
    tiles[:] = np.maximum(before, codes * (before == _FLOOR).view(np.uint8))


def walled_in(codes: Codes) -> Mask:
    """Find the tiles that have a wall on all four sides."""
    around = np.pad(codes, 1)
    is_shut: Mask = (
        around[:-2, 1:-1] | around[2:, 1:-1] | around[1:-1, :-2] | around[1:-1, 2:]
    ) == 0
    return is_shut


def leave_out_absent_cells(codes: Codes) -> None:
    """Mark each wall that touches no cell as outside the maze."""
    if codes[CELLS].all():
        return
    is_present = np.zeros(codes.shape, np.bool_)
    is_present[CELLS] = codes[CELLS]
    is_outside = ~spread(is_present) & (codes == 0)
    codes += is_outside.view(np.uint8) * np.uint8(Tint.OUTSIDE)


def spread(mask: Mask) -> Mask:
    """Extend a mask to the eight tiles around each of its tiles."""
    tall = mask.copy()
    tall[1:] |= mask[:-1]
    tall[:-1] |= mask[1:]
    wide = tall.copy()
    wide[:, 1:] |= tall[:, :-1]
    wide[:, :-1] |= tall[:, 1:]
    return wide
