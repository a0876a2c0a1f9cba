"""Calls a function that takes a start, a goal and a grid, which is rows of 0 and 1."""

from array import array
from collections.abc import Iterable
from itertools import pairwise
from math import dist, fsum
from typing import Any

from .messages import NOWHERE, GridLayout, MazeTables
from .run_recorder import RunRecorder
from .student_api import ApiObject, Donnees, Place


class Row(Donnees):
    """A real list of 0 and 1, which notices the floor that is read."""

    def __init__(self, record: RunRecorder, tiles: bytes, first: int, wall: int) -> None:
        list.__init__(self, tiles.translate(bytes([wall]).ljust(256, bytes([1 - wall]))))
        self._explore, self._tiles, self._last = record.events.EXPLORE, tiles, NOWHERE

        def note(event: int, tile: int, value: int = 0) -> None:
            record.note(event, first + tile)

        self._note = note


class Rows(ApiObject, list[Row]):
    """The grid, top row first."""

    def __init__(self, record: RunRecorder, tables: MazeTables, wall: int) -> None:
        firsts = reversed(range(0, len(tables.tiles), tables.width))
        super().__init__(
            Row(record, tables.tiles[each : each + tables.width], each, wall) for each in firsts
        )

    def __reduce_ex__(self, protocol: Any) -> Any:
        return list, (), None, iter(self)

    __repr__ = list.__repr__


def row_and_column(tables: MazeTables, tile: int) -> Place:
    y, column = divmod(tile, tables.width)
    return len(tables.tiles) // tables.width - 1 - y, column


def arguments_for(
    record: RunRecorder, tables: MazeTables, layout: GridLayout, goal: int
) -> list[object]:
    way = -1 if layout.is_x_first else 1
    given = {
        "grid": Rows(record, tables, layout.wall),
        "start": row_and_column(tables, tables.start)[::way],
        "goal": row_and_column(tables, goal)[::way],
    }
    return [given[name] for name in layout.order]


def tile_at(tables: MazeTables, layout: GridLayout, first: int, second: int) -> int:
    row, column = (second, first) if layout.is_x_first else (first, second)
    y = len(tables.tiles) // tables.width - 1 - row
    return y * tables.width + column if min(row, y) >= 0 and 0 <= column < tables.width else NOWHERE


def path_in(returned: Any) -> Any:
    """The path that a function returned, alone or at the start of a tuple such as (path, cost)."""
    if not (isinstance(returned, tuple) and returned):
        return [] if returned is False else returned
    first = returned[0]
    is_place = isinstance(first, tuple | list) and first and not isinstance(first[0], Iterable)
    return returned if is_place or not isinstance(first, Iterable | None) else first


def rank(tables: MazeTables, path: bytes) -> tuple[bool, float]:
    """Orders the paths to several exits: legal before illegal, and then the shorter first."""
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
