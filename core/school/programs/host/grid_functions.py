"""Calls a function that takes a start, a goal and a grid, which is rows of 0 and 1."""

from array import array
from collections.abc import Iterable
from itertools import pairwise
from math import dist, fsum
from typing import Any

from .messages import NOWHERE, GridLayout, MazeTables
from .student_api import ApiObject, Place
from .tile_reads import TileList, TileReads


def _rows(reads: TileReads, tables: MazeTables, wall: int) -> list[TileList]:
    """Make the grid of 0 and 1, top row first."""
    codes = tables.tiles.translate(bytes([wall]).ljust(256, bytes([1 - wall])))
    firsts = reversed(range(0, len(codes), tables.width))
    return Rows(TileList(codes[each : each + tables.width], reads.read, each) for each in firsts)


class Rows(ApiObject, list[TileList]):
    __repr__ = list.__repr__

    def __reduce_ex__(self, protocol: Any) -> Any:
        return list, (), None, iter(self)


def row_and_column(tables: MazeTables, tile: int) -> Place:
    y, column = divmod(tile, tables.width)
    return len(tables.tiles) // tables.width - 1 - y, column


def arguments_for(
    reads: TileReads, tables: MazeTables, layout: GridLayout, goal: int
) -> list[object]:
    way = -1 if layout.is_x_first else 1
    given = {
        "grid": _rows(reads, tables, layout.wall),
        "start": row_and_column(tables, tables.start)[::way],
        "goal": row_and_column(tables, goal)[::way],
    }
    return [given[name] for name in layout.order]


def tile_at(tables: MazeTables, layout: GridLayout, first: int, second: int) -> int:
    row, column = (second, first) if layout.is_x_first else (first, second)
    y = len(tables.tiles) // tables.width - 1 - row
    return y * tables.width + column if min(row, y) >= 0 and 0 <= column < tables.width else NOWHERE


def path_in(returned: Any) -> Any:
    """Find the path in a result, which is either the path or a tuple such as (path, cost)."""
    if not (isinstance(returned, tuple) and returned):
        return [] if returned is False else returned
    first = returned[0]
    is_place = isinstance(first, tuple | list) and first and not isinstance(first[0], Iterable)
    return returned if is_place or not isinstance(first, Iterable | None) else first


def rank(tables: MazeTables, path: bytes) -> tuple[bool, float]:
    """Give a sort key for a path: legal before illegal, and then the shorter first."""
    tiles = array("i", path)
    pattern, offsets = tables.diagonals or (tables.pattern, tables.offsets)
    is_legal = (
        tiles[0] == tables.start
        and tiles[-1] in tables.exits
        and all(tile != NOWHERE and tables.tiles[tile] for tile in tiles)
        and all(there - here in offsets[pattern[here]] for here, there in pairwise(tiles))
    )
    places = [row_and_column(tables, tile) for tile in tiles]
    return not is_legal, fsum(map(dist, places, places[1:]))
