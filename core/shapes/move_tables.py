"""The tables that depend on a maze's walls alone."""

from functools import cached_property

import numpy as np

from core.shapes.jump_table import JumpTable
from core.shapes.moves import Move, MoveRule, MoveTable
from core.shapes.open_sides import OpenSides
from core.shapes.shape import Shape
from core.structures.arrays import Indices, Mask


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
        return self._shape.diagonal_moves(self._floor, self._rule)

    @cached_property
    def moves(self) -> list[tuple[Move, ...]]:
        patterns, table = self.patterns
        return [table[pattern] for pattern in patterns]

    @cached_property
    def move_count(self) -> int:
        if self._rule is MoveRule.FOUR:
            return int(self.openings.counts.sum(dtype=np.int64))
        return int(np.bitwise_count(np.asarray(memoryview(self.patterns[0]))).sum())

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
