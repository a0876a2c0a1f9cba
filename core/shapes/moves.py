"""The rules for moving, and the lengths of moves."""

from enum import StrEnum
from math import isqrt

# With diagonals, searches add up these whole lengths, so that equal paths tie exactly.
# Their ratio is √2 to within 3 parts in 10 million.
STRAIGHT_LENGTH, DIAGONAL_LENGTH = 985, 1393

# What a move adds to the number of a tile, and its length.
Move = tuple[int, int]
MoveTable = list[tuple[Move, ...]]


class MoveRule(StrEnum):
    """Which diagonal moves are allowed. No rule squeezes between two walls."""

    FOUR = "4"  # none
    EIGHT = "8"  # those with both tiles beside them open
    EIGHT_CUT = "8-cut"  # those with at least one tile beside them open


def segment_length(first: int, second: int, width: int) -> int:
    """Measure a line between two tiles, in the units of the moves.

    It is rounded up, so that a line is never longer than two others with the same ends.
    """
    across, up = first % width - second % width, first // width - second // width
    square = (DIAGONAL_LENGTH**2 * (across**2 + up**2) + 1) // 2
    return isqrt(square - 1) + 1 if square else 0
