"""The rules for moving, and the lengths of moves."""

from enum import StrEnum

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
