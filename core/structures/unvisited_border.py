"""The unvisited cells that touch a growing maze, to be searched row by row."""

from bisect import bisect_right
from collections.abc import Sequence


class UnvisitedBorder:
    def __init__(self, rows: Sequence[range], tile_count: int) -> None:
        """Begin empty. Each row is a rising range of cells, and the first follows the last."""
        self._has = bytearray(tile_count)
        self._starts = sorted(row.start for row in rows)
        self._stops = {row.start: row.stop for row in rows}
        following = zip(rows, [*rows[1:], rows[0]], strict=True)
        self._next_starts = {row.start: next_row.start for row, next_row in following}

    def move_past(self, cell: int, ways_to_unvisited: Sequence[tuple[int, int]]) -> None:
        """Take out a cell that has joined the maze, and add its unvisited neighbours."""
        self._has[cell] = False
        for _, to_cell in ways_to_unvisited:
            self._has[cell + to_cell] = True

    def first_in_row_from(self, cell: int) -> int | None:
        found = self._has.find(True, cell, self._stops[self._row_start(cell)])
        return found if found >= 0 else None

    def start_of_next_row(self, cell: int) -> int:
        return self._next_starts[self._row_start(cell)]

    def _row_start(self, cell: int) -> int:
        return self._starts[bisect_right(self._starts, cell) - 1]
