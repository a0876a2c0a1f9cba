"""Chalk marks on the passages of a maze."""

from core.structures.int_tables import tile_table

_BITS = 2


class Chalk:
    """How many times each passage has been taken, up to 3. Both of its ends keep the count."""

    def __init__(self, tile_count: int) -> None:
        self._marks = tile_table(tile_count, 0)

    def marks(self, tile: int, heading: int) -> int:
        return self._marks[tile] >> _BITS * heading & (1 << _BITS) - 1

    def mark(self, tile: int, heading: int) -> None:
        self._marks[tile] += 1 << _BITS * heading
