"""How far a scan of jump point search goes from each tile, worked out for all tiles at once.

A scan that walked tile by tile would make the search no faster than A*.
A *direction* is a `Heading` (0 to 3), or a diagonal (4 to 7, clockwise from north-east).
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from core.shapes.raster import DIAGONALS, DIRECTIONS
from core.structures.arrays import Mask

VECTORS = *DIRECTIONS, *DIAGONALS
STRAIGHT, DIAGONAL = range(4), range(4, 8)


def direction_of(dx: int, dy: int) -> int:
    return VECTORS.index(((dx > 0) - (dx < 0), (dy > 0) - (dy < 0)))


def parts_of(diagonal: int) -> tuple[int, int]:
    """Give the two straight directions that a diagonal lies between."""
    return diagonal % 4, (diagonal + 1) % 4


def diagonal_between(first: int, second: int) -> int:
    (ax, ay), (bx, by) = VECTORS[first], VECTORS[second]
    return direction_of(ax + bx, ay + by)


def forced_turns(pattern: int, direction: int) -> list[int]:
    """List the sides on which a wall has just ended, on coming straight to a tile.

    Such a side is open, but no diagonal from the tile before leads to it. `pattern` has a bit for
    each direction in which the tile can be left.
    """
    back = (direction + 2) % 4
    return [
        side
        for side in ((direction + 1) % 4, (direction + 3) % 4)
        if pattern >> side & 1 and not pattern >> diagonal_between(back, side) & 1
    ]


@cache
def _has_forced_turn(direction: int) -> Mask:
    """For each pattern, whether going this way meets a forced turn."""
    return np.array([bool(forced_turns(pattern, direction)) for pattern in range(256)])


class JumpTable:
    """Where each scan stops. It depends on the walls alone, so it serves any start and exits.

    `reach[direction][tile]` is the number of moves to the next jump point. If a wall comes first,
    it is minus the number of moves that can be made.
    """

    def __init__(self, move_patterns: bytes | memoryview, width: int) -> None:
        self.steps = [dx + dy * width for dx, dy in VECTORS]
        patterns = np.frombuffer(move_patterns, np.uint8)
        reach: list[NDArray[np.int16]] = []
        for direction, step in enumerate(self.steps):
            if direction in STRAIGHT:
                is_jump_point = _has_forced_turn(direction).take(patterns)
            else:
                first, second = parts_of(direction)
                is_jump_point = (reach[first] > 0) | (reach[second] > 0)
            reach.append(_reach(patterns & (1 << direction) != 0, is_jump_point, step))
        self.reach = [each.data for each in reach]


def _reach(can_move: Mask, is_jump_point: Mask, step: int) -> NDArray[np.int16]:
    """Work out one direction of `JumpTable.reach`, in which a move adds `step` to a tile."""
    if not can_move.any():
        return np.zeros(len(can_move), np.int16)
    if step > 0:
        return _reach(can_move[::-1], is_jump_point[::-1], -step)[::-1].copy()
    # In rows as long as a step, every scan goes up its column.
    size, across = len(can_move), -step
    can_move = np.pad(can_move, (0, -size % across)).reshape(-1, across)
    is_jump_point = np.pad(is_jump_point, (0, -size % across)).reshape(-1, across)
    rows = np.arange(len(can_move), dtype=np.int32)[:, None]
    # For each tile, the row of the nearest stop above it, and in the low bit why it is a stop.
    stops = np.maximum.accumulate((2 * rows + is_jump_point) * (is_jump_point | ~can_move))[:-1]
    reach = np.zeros(can_move.shape, np.int16)
    reach[1:] = (rows[1:] - (stops >> 1)) * (2 * (stops & 1) - 1) * can_move[1:]
    return reach.ravel()[:size]
