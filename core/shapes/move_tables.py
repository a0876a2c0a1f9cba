"""The moves out of each cell, as tables: a call for each neighbour would slow a search down."""

from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from core.shapes.jump_table import JumpTable
from core.shapes.moves import DIAGONAL_LENGTH, STRAIGHT_LENGTH, MoveRule, MoveTable
from core.shapes.raster import DIAGONALS, DIRECTIONS
from core.shapes.shape import MAX_SIDES, Shape, Way
from core.structures.arrays import Codes, Indices, Mask

# A tuple of `Move`s for each tile. Not a list, which the garbage collector would stop to walk.
MovesByTile = NDArray[np.object_]
_BLOCK = 65_536


class OpenSides:
    """The ways out of each cell.

    Cells with the same open sides share a number, their *pattern*: read `offsets[pattern[cell]]`.
    """

    def __init__(self, shape: Shape, floor: Mask) -> None:
        self.sides: Codes = shape.open_sides(floor)
        self.pattern: bytes | memoryview
        if shape.kinds is None:
            self.pattern = self.sides.tobytes()
            self.sides = np.frombuffer(self.pattern, np.uint8)
            keys = list(range(1 << len(shape.ways[0])))
        else:
            every_key = shape.kinds.astype(np.int32) << MAX_SIDES | self.sides
            is_used = np.bincount(every_key) > 0
            self.pattern = (np.cumsum(is_used, dtype=np.int32) - 1)[every_key].data
            keys = np.flatnonzero(is_used).tolist()

        # `by_heading`: clockwise, what each side adds to the cell's number, or 0 if it is closed.
        # `offsets` and `ways`: the same for the open sides alone, without and with their walls.
        # `moves`: the offsets again, each with a length of 1.
        tables = (_kept_tables if shape.kinds is None else _tables)(tuple(shape.ways), tuple(keys))
        self.by_heading, self.offsets, self.ways, self.moves = tables

    @property
    def counts(self) -> Codes:
        """How many ways lead out of each cell."""
        return np.bitwise_count(self.sides)

    def neighbours(self, cell: int) -> list[int]:
        return [cell + offset for offset in self.offsets[self.pattern[cell]]]


def _tables(
    by_kind: tuple[tuple[Way, ...], ...], keys: tuple[int, ...]
) -> tuple[list[tuple[int, ...]], list[tuple[int, ...]], list[tuple[Way, ...]], MoveTable]:
    closed_or_open = [
        [way if key >> side & 1 else (0, 0) for side, way in enumerate(by_kind[key >> MAX_SIDES])]
        for key in keys
    ]
    by_heading = [tuple(to_cell for _, to_cell in ways) for ways in closed_or_open]
    offsets = [tuple(filter(None, each)) for each in by_heading]
    open_ways = [tuple(way for way in ways if way[1]) for ways in closed_or_open]
    return by_heading, offsets, open_ways, [tuple((step, 1) for step in each) for each in offsets]


# A check goes through thousands of small mazes, of a few widths.
_kept_tables = lru_cache(maxsize=64)(_tables)


class MoveTables:
    """Tables of moves, made when first needed. Mazes that differ only by their ends share them."""

    def __init__(self, shape: Shape, tiles: bytes, rule: MoveRule) -> None:
        """`tiles` is 0 for each wall."""
        self._shape, self._tiles, self._rule = shape, tiles, rule

    @property
    def _floor(self) -> Mask:
        floor: Mask = np.frombuffer(self._tiles, np.uint8) != 0
        return floor

    @cached_property
    def openings(self) -> OpenSides:
        return OpenSides(self._shape, self._floor)

    @cached_property
    def patterns(self) -> tuple[bytes | memoryview, MoveTable]:
        if self._rule is MoveRule.FOUR:
            return self.openings.pattern, self.openings.moves
        patterns = _eight_way_patterns(self._shape, self._floor, self._rule)
        return patterns, _eight_way_table(width=self._shape.layout[1])

    @cached_property
    def moves(self) -> MovesByTile:
        patterns = np.asarray(memoryview(self.patterns[0]))
        by_pattern, moves = np.fromiter(self.patterns[1], object), np.empty(len(patterns), object)
        for first in range(0, len(moves), _BLOCK):  # numpy holds Python's lock for each call
            moves[first : first + _BLOCK] = by_pattern.take(patterns[first : first + _BLOCK])
        return moves

    @cached_property
    def steps(self) -> Indices:
        """What each move adds to a tile: a column for each pattern, filled up with 0."""
        table = self.patterns[1]
        most = max(map(len, table))
        rows = [[step for step, _ in moves] + [0] * (most - len(moves)) for moves in table]
        return np.array(rows, np.int32).T.copy()

    @cached_property
    def jumps(self) -> JumpTable:
        """The table of jump point search, which is only for `MoveRule.EIGHT`."""
        return JumpTable(self.patterns[0], width=self._shape.layout[1])


def _eight_way_patterns(shape: Shape, floor: Mask, rule: MoveRule) -> bytes:
    """Give each tile a bit for each straight or diagonal move that the rule allows from it."""
    height, width = shape.layout
    framed = np.pad(floor.reshape(shape.layout), 1)

    def is_open(dx: int, dy: int) -> Mask:
        return framed[1 + dy : 1 + dy + height, 1 + dx : 1 + dx + width]

    combine = np.logical_and if rule is MoveRule.EIGHT else np.logical_or
    patterns = shape.open_sides(floor).reshape(shape.layout)
    for bit, (dx, dy) in enumerate(DIAGONALS, len(DIRECTIONS)):
        is_allowed = is_open(0, 0) & is_open(dx, dy) & combine(is_open(dx, 0), is_open(0, dy))
        patterns |= is_allowed.view(np.uint8) << bit
    return patterns.tobytes()


@lru_cache(maxsize=64)
def _eight_way_table(width: int) -> MoveTable:
    """List the moves of each pattern, whose bits are the four directions, then the diagonals."""
    moves = [(dx + dy * width, STRAIGHT_LENGTH) for dx, dy in DIRECTIONS]
    moves += [(dx + dy * width, DIAGONAL_LENGTH) for dx, dy in DIAGONALS]
    return [
        tuple(move for bit, move in enumerate(moves) if pattern >> bit & 1)
        for pattern in range(1 << len(moves))
    ]
