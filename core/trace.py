"""The record of a run: steps pulled lazily, a chunk at a time, into numpy columns."""

from bisect import bisect_right
from collections.abc import Callable
from itertools import islice, starmap
from struct import Struct
from time import perf_counter
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from core.maze import Codes, Mask
from core.steps import EXPLORING, Event, Step, Steps, is_among
from core.structures.column import Column
from core.tally import IS_WORK, Tally

R = TypeVar("R")

STEP_BUDGET = 16_000_000
CHUNK = 4096

_PACK = Struct("=qqq").pack
_IS_EXPLORING = is_among(EXPLORING)


class Trace(Generic[R]):
    """Records up to `budget` steps. Past that it records only the path, but still counts.

    A *position* is a number of steps done: position k shows the effect of steps 0 to k - 1.
    One thread may pull while another reads: the length grows only once the steps are stored.
    """

    def __init__(self, start: Callable[[], Steps[R]], tile_count: int, budget: int) -> None:
        self.result: R | None = None
        self.done = False
        self.overflowed = False
        self.seconds = 0.0  # spent in the algorithm itself
        self.total = Tally()  # over every step pulled, recorded or not
        self._budget = budget
        self._results: list[R] = []
        self._steps = _keeping_result(start, self._results)
        self._is_explored = np.zeros(tile_count, np.bool_)
        self._events, self._is_discovery = Column(np.uint8), Column(np.bool_)
        self._tiles, self._values = Column(np.int32), Column(np.int32)
        self._tallies, self._chunk_ends = [Tally()], [0]

    def __len__(self) -> int:
        return self._chunk_ends[-1]

    def __getitem__(self, index: int) -> Step:
        return Step(Event(self.events[index]), int(self.tiles[index]), int(self.values[index]))

    @property
    def events(self) -> Codes:
        return self._events.filled

    @property
    def tiles(self) -> NDArray[np.int32]:
        return self._tiles.filled

    @property
    def values(self) -> NDArray[np.int32]:
        return self._values.filled

    @property
    def nbytes(self) -> int:
        columns = self._events, self._is_discovery, self._tiles, self._values
        return sum(column.nbytes for column in columns)

    def pull(self, count: int = CHUNK) -> None:
        """Run the algorithm for `count` more steps, or to its end."""
        began = perf_counter()
        packed = b"".join(starmap(_PACK, islice(self._steps, count)))
        self.seconds += perf_counter() - began

        codes, tiles, values = np.frombuffer(packed, np.int64).reshape(-1, 3).T
        events = codes.astype(np.uint8)
        is_discovery = self._discoveries(events, tiles)
        self.total = tally = self.total.after(events, is_discovery)
        kept: slice | Mask = slice(None)
        if self.overflowed or len(self) + len(events) > self._budget:
            kept = (events == Event.PATH) & (self._budget > 0)
            if not self.overflowed:
                kept[: self._budget - len(self)] = True
            self.overflowed = True
            tally = self._tallies[-1].after(events[kept], is_discovery[kept])
        if len(events[kept]):
            self._events.extend(events[kept])
            self._is_discovery.extend(is_discovery[kept])
            self._tiles.extend(tiles[kept])
            self._values.extend(values[kept])
            self._tallies.append(tally)
            self._chunk_ends.append(len(self.events))
        if self._results:
            self.result, self.done = self._results[0], True

    def tally(self, position: int) -> Tally:
        """The totals at a position, in time independent of it."""
        if self.done and position == len(self):
            return self.total
        chunk = bisect_right(self._chunk_ends, position) - 1
        rest = slice(self._chunk_ends[chunk], position)
        return self._tallies[chunk].after(self.events[rest], self._is_discovery.filled[rest])

    def position_of_work(self, work: int) -> int:
        """The last position at which no more than `work` units of work have been done."""
        chunks = len(self._chunk_ends)
        chunk = bisect_right(self._tallies, work, hi=chunks, key=lambda tally: tally.work) - 1
        first = self._chunk_ends[chunk]
        if chunk == chunks - 1:
            return first
        units = np.flatnonzero(IS_WORK[self.events[first : self._chunk_ends[chunk + 1]]])
        return first + int(units[work - self._tallies[chunk].work])

    def _discoveries(self, events: Codes, tiles: NDArray[np.int64]) -> Mask:
        """Which steps explore a tile for the first time."""
        is_discovery = np.zeros(len(events), np.bool_)
        exploring = np.flatnonzero(_IS_EXPLORING.take(events))
        if len(exploring):
            candidates = exploring[~self._is_explored[tiles[exploring]]]
            discovered, firsts = np.unique(tiles[candidates], return_index=True)
            self._is_explored[discovered] = True
            is_discovery[candidates[firsts]] = True
        return is_discovery


def _keeping_result(start: Callable[[], Steps[R]], results: list[R]) -> Steps[None]:
    # Not a method: a generator that held its trace would keep it alive in a cycle.
    results.append((yield from start()))
