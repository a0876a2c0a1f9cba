"""What is special to the course's `resoud`: its heap's pushes and pops, and its path's ends."""

from array import array
from collections.abc import Callable
from functools import wraps
from itertools import islice
from operator import index
from types import FunctionType
from typing import Any

from .messages import ESTIMATE, HEAP, NOWHERE, MazeTables
from .run_recorder import RunRecorder
from .stopwatch import Stopwatch
from .student_api import Places
from .tile_reads import TileReads
from .variables import Variable, opened

_N = 2**16


class HeapWatcher:
    """Makes a step of each call to `tas_ajoute` and `tas_supprime`.

    If the first value that is pushed names no end of the maze, the tiles read stay the steps.
    """

    def __init__(self, record: RunRecorder, tables: MazeTables, reads: TileReads) -> None:
        self._record, self._tables, self._reads = record, tables, reads
        self._find, self._slots = Places(tables).find, Variable()
        self._encoded: dict[object, list[Any]] = {}  # the x, y, c and h of each φ of its own
        self._waiting: set[int] = set()
        self._is_in_call = self._has_pushed = False

    def watch(self, names: dict[str, Any]) -> None:
        """Wrap the course's functions among a module's names."""
        watchers = {
            "tas_ajoute": self._push,
            "tas_supprime": self._pop,
            "chiffre_position_ponderee": self._encode,
        }
        for name, watcher in watchers.items():
            if isinstance(names.get(name), FunctionType):
                names[name] = self._wrapped(names[name], watcher)

    def _wrapped(self, function: FunctionType, watcher: Callable[..., None]) -> Callable[..., Any]:
        parameters = function.__code__.co_varnames[: function.__code__.co_argcount]

        @wraps(function)
        def call(*given: object, **named: object) -> Any:
            if self._is_in_call:
                return function(*given, **named)
            arguments = [*given, *(named[each] for each in parameters if each in named)]
            top = _top_of(arguments[0]) if arguments and watcher == self._pop else None
            self._is_in_call = True
            try:
                returned = function(*given, **named)
            finally:
                self._is_in_call = False
            if arguments:
                watcher(arguments, top if returned is None else returned)
            return returned

        return call

    def _encode(self, fields: list[Any], phi: object) -> None:
        if hasattr(phi, "__index__"):
            self._encoded[phi] = fields

    def _push(self, arguments: list[Any], _: object) -> None:
        events, tables = self._record.events, self._tables
        tile, c, h = self._decoded(arguments[1] if len(arguments) > 1 else None)
        event = events.IMPROVE if tile in self._waiting else events.OPEN
        if not self._has_pushed:
            self._has_pushed = True
            self._reads.is_muted = tile == tables.start or tile in tables.exits
            event = events.SEED if tile == tables.start else event
        if self._reads.is_muted and tile != NOWHERE:
            self._waiting.add(tile)
            self._record.drawings.append((self._record.step_count, ESTIMATE, tile, str(h)))
            self._record.note(event, tile, c)
        self._note_slots(arguments[0])

    def _pop(self, arguments: list[Any], value: object) -> None:
        events, (tile, c, _) = self._record.events, self._decoded(value)
        is_shown = self._reads.is_muted and tile != NOWHERE
        if is_shown:
            self._record.note(events.CLOSE if tile in self._waiting else events.SKIP, tile, c)
            self._waiting.discard(tile)
        self._note_slots(arguments[0])
        if is_shown and tile in self._tables.exits:
            self._record.note(events.FOUND, tile, c)

    def _decoded(self, value: Any) -> tuple[int, int, int]:
        """Give the tile, c and h of a φ or of an (x, y, c, h). The tile may be `NOWHERE`."""
        try:
            if not isinstance(value, tuple | list):
                phi = index(value)
                value = self._encoded.get(phi) or [phi // _N**power % _N for power in range(4)]
            x, y, c, h = map(index, value)
        except (TypeError, ValueError):
            return NOWHERE, 0, 0
        tile = self._find(x, y)
        is_right = tile != NOWHERE and self._tables.tiles[tile] and 0 <= c < _N and 0 <= h < _N
        return (tile, c, h) if is_right else (NOWHERE, 0, 0)

    def _note_slots(self, heap: object) -> None:
        record = self._record
        if record.task.lines:
            our_time = Stopwatch()
            if change := self._slots.change_to(heap):
                record.changes.append(((record.step_count, record.turn_count), HEAP, change))
            record.stopwatch.leave_out(our_time)


def _top_of(heap: object) -> object:
    """Give a heap's first value, for a `tas_supprime` that removes it and returns nothing."""
    slots = opened(heap, most=1)
    return slots[0] if isinstance(slots, list) and slots else None


def from_start_to_exit(tiles: "array[int]", tables: MazeTables) -> "array[int]":
    """Turn a path the right way and add its ends, since the course lets it leave them out."""
    pattern, offsets = tables.diagonals or (tables.pattern, tables.offsets)

    def beside(tile: int) -> list[int]:
        return [tile + step for step in offsets[pattern[tile]]] if tile != NOWHERE else []

    def nearness_to_start(tile: int) -> tuple[bool, bool, bool]:
        return tile == tables.start, tile not in tables.exits, tables.start in beside(tile)

    if tiles and nearness_to_start(tiles[-1]) > nearness_to_start(tiles[0]):
        tiles = tiles[::-1]
    whole = tiles[:] if tiles and tiles[0] == tables.start else array("i", [tables.start]) + tiles
    if whole[-1] not in tables.exits:
        whole.extend(islice((tile for tile in beside(whole[-1]) if tile in tables.exits), 1))
    return whole if tiles or len(whole) > 1 else tiles
