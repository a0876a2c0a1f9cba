"""The record of a run: steps pulled lazily, a chunk at a time, into numpy columns."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable
from itertools import islice
from struct import Struct
from time import perf_counter
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from core.steps import IS_EXPLORING, IS_WORK, MARK_TABLE, NO_MARK, OPEN_TABLE, Event, Step, Steps
from core.structures.arrays import Codes, Indices, Mask
from core.structures.growing_array import GrowingArray

R = TypeVar("R")

STEP_BUDGET = 16_000_000
CHUNK = 8192

# Totals are kept this many steps apart, or more, however small the chunks.
_CHECKPOINT_EVERY = 4096


class Tally(NamedTuple):
    counts: NDArray[np.int64] = np.zeros(len(Event), np.int64)
    explored: int = 0  # distinct tiles expanded or walked on
    open_size: int = 0
    largest_open: int = 0
    work_at_largest_open: int = 0

    @property
    def work(self) -> int:
        return int(self.counts[IS_WORK].sum())

    def count_of(self, events: Iterable[Event]) -> int:
        return int(self.counts[list(events)].sum())

    def after(self, events: Codes, is_discovery: Mask) -> Tally:
        """Return the totals with these steps added."""
        if not len(events):
            return self
        open_changes = np.cumsum(OPEN_TABLE.take(events), dtype=np.int32)
        peak = int(open_changes.argmax())
        largest, work_then = self.largest_open, self.work_at_largest_open
        if (size := self.open_size + int(open_changes[peak])) > largest:
            largest, work_then = size, self.work + int(IS_WORK.take(events[: peak + 1]).sum())
        return Tally(
            self.counts + np.bincount(events, minlength=len(Event)),
            self.explored + int(np.count_nonzero(is_discovery)),
            self.open_size + int(open_changes[-1]),
            largest,
            work_then,
        )


class _Checkpoint(NamedTuple):
    position: int
    tally: Tally


class Trace(Generic[R]):
    """Records up to `budget` steps. Past that it records only the path, but still counts.

    A *position* is a number of steps done: position k shows the effect of steps 0 to k - 1.
    One thread may pull while another reads: the length grows only once the steps are stored.
    """

    def __init__(
        self,
        start: Callable[[], Steps[R]],
        tile_count: int,
        budget: int,
        conclude: Callable[[R], R] = lambda result: result,
        *,
        has_large_values: bool = False,
    ) -> None:
        """Prepare a run, not yet started. `conclude` makes its result from what it returns."""
        self.result: R | None = None
        self.done = False
        self.overflowed = False
        self.seconds = 0.0  # spent in the algorithm itself
        self.total = Tally()  # over every step pulled, recorded or not
        # The last mark that the steps past the budget leave on each tile, or `NO_MARK`.
        self.unrecorded_marks: NDArray[np.int8] | None = None
        self._budget, self._start, self._conclude = budget, start, conclude
        self._returned: list[R] = []
        self._steps: Steps[R] | None = None
        self._failure: BaseException | None = None
        self.is_explored = np.zeros(tile_count, np.bool_)  # by any step pulled so far
        self._events, self._is_discovery = GrowingArray(np.uint8), GrowingArray(np.bool_)
        self._tiles = GrowingArray(np.int32)
        self._values: GrowingArray[Any] = GrowingArray(np.int64 if has_large_values else np.int32)
        self._end = _Checkpoint(0, Tally())
        self._checkpoints = [self._end]

    def __len__(self) -> int:
        return self._end.position

    def __getitem__(self, index: int) -> Step:
        return Step(Event(self.events[index]), int(self.tiles[index]), int(self.values[index]))

    @property
    def events(self) -> Codes:
        return self._events.filled

    @property
    def tiles(self) -> NDArray[np.int32]:
        return self._tiles.filled

    @property
    def values(self) -> Indices:
        return self._values.filled

    @property
    def nbytes(self) -> int:
        columns = self._events, self._is_discovery, self._tiles, self._values
        return sum(column.nbytes for column in columns)

    def pull(self, count: int = CHUNK) -> None:
        """Run the algorithm for `count` more steps, or to its end."""
        if self.done:
            return
        began = perf_counter()
        numbers = self._run(count)
        self.seconds += perf_counter() - began

        packed = Struct(f"{len(numbers)}q").pack(*numbers)  # several times quicker than `np.array`
        codes, tiles, values = np.frombuffer(packed, np.int64).reshape(-1, 3).T
        events = codes.astype(np.uint8)
        is_discovery = self._discoveries(events, tiles)
        total = recorded = self.total.after(events, is_discovery)
        kept: slice | Mask = slice(None)
        if self.overflowed or len(self) + len(events) > self._budget:
            kept = (events == Event.PATH) & (self._budget > 0)
            if not self.overflowed:
                kept[: self._budget - len(self)] = True
            self.overflowed = True
            if self._budget:
                self._note_marks(events[~kept], tiles[~kept])
            recorded = self._end.tally.after(events[kept], is_discovery[kept])
        if len(events[kept]):
            self._events.extend(events[kept])
            self._is_discovery.extend(is_discovery[kept])
            self._tiles.extend(tiles[kept])
            self._values.extend(values[kept])
            self._end = _Checkpoint(len(self.events), recorded)
            if len(self) - self._checkpoints[-1].position >= _CHECKPOINT_EVERY:
                self._checkpoints.append(self._end)
        # Last, so that a reader never hears of steps that are not stored yet.
        self.total = total
        if self._returned:
            self.result = self._conclude(self._returned[0])
            self.done = True

    def close(self) -> None:
        """End an algorithm that will not be pulled again, so that it can clean up."""
        if self._steps and not self.done:
            self._steps.close()
            self._failure = self._failure or RuntimeError("this run was ended before its result")

    def tally(self, position: int) -> Tally:
        """Return the totals at a position. It is as quick late in a run as early."""
        if self.done and position == len(self):
            return self.total
        number = bisect_right(self._checkpoints, position, key=lambda each: each.position)
        first, tally = self._checkpoints[number - 1]
        return tally.after(self.events[first:position], self._is_discovery.filled[first:position])

    def position_of_work(self, work: int) -> int:
        """Find the last position at which no more than `work` units of work have been done."""
        end = self._end
        if work >= end.tally.work:
            return end.position
        checkpoints = self._checkpoints[:]
        number = bisect_right(checkpoints, work, key=lambda each: each.tally.work)
        first, tally = checkpoints[number - 1]
        last = (checkpoints[number] if number < len(checkpoints) else end).position
        return first + int(np.flatnonzero(IS_WORK[self.events[first:last]])[work - tally.work])

    def _run(self, count: int) -> list[int]:
        """Run the next steps, and return each one's event, tile and value in one flat list."""
        if self._failure:
            raise self._failure
        numbers: list[int] = []
        try:
            self._steps = self._steps or self._start()
            # Unlike a loop over the steps, `next` lets the algorithm's result through.
            next(islice(map(numbers.extend, self._steps), count - 1, None))
        except StopIteration as end:
            self._returned.append(end.value)
        except BaseException as failure:
            # A generator that has raised only says that it is over, and would be pulled for ever.
            self._failure = failure
            raise
        return numbers

    def _note_marks(self, events: Codes, tiles: NDArray[np.int64]) -> None:
        if self.unrecorded_marks is None:
            self.unrecorded_marks = np.full(len(self.is_explored), NO_MARK, np.int8)
        marks = MARK_TABLE[events]
        self.unrecorded_marks.put(tiles[marks != NO_MARK], marks[marks != NO_MARK])

    def _discoveries(self, events: Codes, tiles: NDArray[np.int64]) -> Mask:
        """Find which steps explore a tile for the first time, and note those tiles as explored."""
        is_discovery = np.zeros(len(events), np.bool_)
        exploring = np.flatnonzero(IS_EXPLORING.take(events))
        if len(exploring):
            candidates = exploring[~self.is_explored[tiles[exploring]]]
            # Sorting (tile, step) as one number puts each tile's first step first.
            pairs = np.sort(tiles[candidates] << 32 | candidates)
            discovered = pairs >> 32
            is_first = np.ones(len(pairs), np.bool_)
            is_first[1:] = discovered[1:] != discovered[:-1]
            self.is_explored[discovered] = True
            is_discovery[pairs[is_first] & 0xFFFFFFFF] = True
        return is_discovery
