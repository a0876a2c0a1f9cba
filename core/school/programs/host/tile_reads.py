"""Notices the tiles that a program reads in its grid, and tells exploring from scanning."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from operator import index
from typing import Any

from .messages import NOWHERE, MazeTables
from .run_recorder import RunRecorder
from .student_api import ApiObject

# A look at the neighbours of a tile may also read this many in a line, walls included.
_NEIGHBOURS_IN_LINE = 3


class Scan:
    """A sweep of the grid, line by line from a corner, as when a program looks for the start."""

    def __init__(self, corner: int, tables: MazeTables) -> None:
        self._tables, self._last = tables, corner
        self._line_start, self._line_length = corner, 1
        self._stride, self._opposite_corner = 0, len(tables.tiles) - 1 - corner
        self._is_certain = False
        # The reads that may yet prove to be a search's: it too can go straight, up to a wall.
        self.doubtful = [corner]

    def goes_on_to(self, tile: int) -> bool:
        """Take in the next read, if it is one of this scan."""
        tables, step = self._tables, self._move(self._last, tile)
        if self._last == self._opposite_corner:
            return False
        if step and self._stride in (0, step):
            self._stride, self._line_length = step, self._line_length + 1
            is_proof = self._line_length > _NEIGHBOURS_IN_LINE and not tables.tiles[self._last]
        elif is_proof := self._starts_next_line(tile):
            self._line_start, self._line_length = tile, 1
        else:
            return False
        if is_proof or (self._is_certain and tile == self._opposite_corner):
            self._is_certain, self.doubtful = True, []
        if self.doubtful or tile == tables.start:  # a scan for the start may have ended there
            self.doubtful.append(tile)
        self._last = tile
        return True

    def _move(self, here: int, there: int) -> int:
        """Give the offset between two tiles, if it is one or two along a row or a column. Or 0."""
        width, offset = self._tables.width, there - here
        is_along_row = abs(offset) <= 2 and here // width == there // width
        return offset if is_along_row or abs(offset) in (width, 2 * width) else 0

    def _starts_next_line(self, tile: int) -> bool:
        width = self._tables.width
        is_row = abs(self._stride) < width
        side = width if is_row else len(self._tables.tiles)
        is_whole = (self._line_length + 2) * abs(self._stride) >= side
        across = abs(self._move(self._line_start, tile))
        is_beside = across >= width if is_row else 0 < across < width
        return is_whole and is_beside and self._line_length >= _NEIGHBOURS_IN_LINE


def _scan_from(tile: int, tables: MazeTables) -> Scan | None:
    """Begin a scan, if the tile is in a corner of the grid, or of the grid less its outer wall."""
    y, x = divmod(tile, tables.width)
    is_inner = 1 < x < tables.width - 2 or 1 < y < len(tables.tiles) // tables.width - 2
    return None if is_inner else Scan(tile, tables)


class TileReads:
    """Makes a step of each tile of floor that is read, unless a `Scan` reads it."""

    def __init__(self, record: RunRecorder, tables: MazeTables) -> None:
        self._tables, self._explore = tables, partial(record.note, record.events.EXPLORE)
        self._last, self._has_begun = NOWHERE, False
        self._scan: Scan | None = None
        self.is_muted = False  # while something else tells what is explored

    def read(self, tile: int) -> None:
        if tile == self._last or self.is_muted:
            return
        before, self._last = self._last, tile
        if scan := self._scan:
            if scan.goes_on_to(tile):
                return
            # What seemed the last read of one scan may be the first of another.
            if (new := _scan_from(before, self._tables)) and new.goes_on_to(tile):
                new.doubtful[:1] = scan.doubtful[-1:]
                del scan.doubtful[-1:]
                self.end_scan()
                self._scan = new
                return
            self.end_scan()
        self._scan = _scan_from(tile, self._tables)
        if not self._scan:
            self._count(tile)

    def end_scan(self) -> None:
        """Count the reads that were held back, since no scan came of them."""
        scan, self._scan = self._scan, None
        for tile in scan.doubtful if scan and not self.is_muted else ():
            self._count(tile)

    def _count(self, tile: int) -> None:
        start = self._tables.start
        # To find the start is not yet to explore. It comes first, once there is a search.
        if self._tables.tiles[tile] and (self._has_begun or tile != start):
            if not self._has_begun:
                self._has_begun = True
                self._explore(start)
            self._explore(tile)


class TileList(ApiObject, list[int]):
    """A real list of tiles from `first` on, which reports those that are read by their index."""

    def __init__(self, codes: Iterable[int], read: Callable[[int], None], first: int = 0) -> None:
        super().__init__(codes)
        self._read, self._tiles = read, range(first, first + len(self))

    def __getitem__(self, key: Any) -> Any:
        code = list.__getitem__(self, key)
        if type(key) is slice:
            return self.copy() if key == slice(None) else code
        if len(self) == len(self._tiles):  # or else the program has moved its tiles
            self._read(self._tiles[key])
        return code

    def copy(self, *_: object) -> "TileList":
        """Copy it, so that a search on the copy is seen too."""
        return TileList(self, self._read, self._tiles.start)

    def __reduce_ex__(self, protocol: Any) -> Any:
        return list, (list(self),)

    __copy__ = __deepcopy__ = copy
    __repr__ = list.__repr__


def watched_tableau(tableau: Any, tiles: bytes, read: Callable[[int], None]) -> object:
    """Put the tiles in the program's own class `Tableau`. Without one that works, use a list."""

    def get(self: Any, key: Any) -> Any:
        code = tableau.__getitem__(self, key)
        if hasattr(key, "__index__") and -len(tiles) <= key < len(tiles):
            read(index(key) % len(tiles))
        return code

    with suppress(Exception):
        methods = {"__getitem__": get, "index": getattr(tableau, "index", tiles.index)}
        donnees = type("Tableau", (tableau, ApiObject), methods)(len(tiles))
        for code in tiles:
            donnees.ajoute_fin(code)
        if len(donnees) == len(tiles):
            return donnees
    return TileList(tiles, read)
