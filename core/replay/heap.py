"""A best-first search's heap at any position, rebuilt by repeating its pushes and pops."""

from typing import NamedTuple

import numpy as np

from core.algorithms import Ranking
from core.maze import Maze
from core.replay.tiles import Replay
from core.steps import Event, Mark
from core.structures.heap import descent
from core.structures.tile_queue import TileQueue
from core.structures.weighted_position import WeightedPosition

# Past this position, rebuilding the heap would keep the user waiting: the open set is ranked.
EXACT_LIMIT = 200_000
_SNAPSHOT_EVERY = 1024

PUSHES = frozenset({Event.SEED, Event.OPEN, Event.IMPROVE})
_POPS = frozenset({Event.CLOSE, Event.SKIP})


class HeapEntry(NamedTuple):
    tile: int
    priority: int


class HeapReplay:
    def __init__(self, replay: Replay, ranking: Ranking, maze: Maze) -> None:
        self._replay, self._trace, self._ranking, self._maze = replay, replay.trace, ranking, maze
        self._queue = TileQueue(capacity=EXACT_LIMIT)
        self._position = 0
        self._snapshots = [self._queue.snapshot()]
        self._sunk = 0  # the key that the latest pop took from the last slot

    @property
    def is_exact(self) -> bool:
        return self._replay.position <= EXACT_LIMIT

    @property
    def size(self) -> int:
        """Entries in the heap, outdated ones included."""
        tally = self._trace.tally(self._replay.position)
        return tally.count_of(PUSHES) - tally.count_of(_POPS)

    def top(self, count: int) -> list[HeapEntry]:
        """The heap's first slots or, past `EXACT_LIMIT`, the open tiles that will go first."""
        if not self.is_exact:
            return self._ranked(count)
        self._rebuild()
        return [self.entry(slot) for slot in range(min(count, len(self._queue.heap)))]

    def entry(self, slot: int) -> HeapEntry:
        self._rebuild()
        return HeapEntry(*self._queue.entry(slot))

    def route(self) -> tuple[int, ...]:
        """The slots that an entry rose or sank through, if the latest step was a push or a pop."""
        if not (self.is_exact and self._replay.position):
            return ()
        self._rebuild()
        event, tableau = self._trace[self._position - 1].event, self._queue.heap.tableau
        keys = np.asarray(tableau.slots[: tableau.length])
        if event in PUSHES:
            way_down = descent(len(keys) - 1)
            newest = max(way_down, key=lambda slot: keys[slot] % self._queue.tickets)
            return way_down[way_down.index(newest) :][::-1]
        if event in _POPS and len(keys):
            return descent(int((keys == self._sunk).argmax()))
        return ()

    def _rebuild(self) -> None:
        while not self.advance():
            pass

    def advance(self) -> bool:
        """Do a few milliseconds of the rebuilding that `top` needs. Returns whether it is done."""
        if not self.is_exact:
            return True
        target = self._replay.position
        if target == self._position:
            return True
        # From before the latest step, which `route` needs to have seen.
        nearest = min(max(target - 1, 0) // _SNAPSHOT_EVERY, len(self._snapshots) - 1)
        if not nearest * _SNAPSHOT_EVERY <= self._position <= target:
            self._position = nearest * _SNAPSHOT_EVERY
            self._queue.restore(self._snapshots[nearest])

        steps = slice(self._position, min(target, (nearest + 1) * _SNAPSHOT_EVERY))
        columns = self._trace.events, self._trace.tiles, self._trace.values
        priority, h = self._ranking.priority, self._ranking.h
        for event, tile, cost in zip(*(each[steps].tolist() for each in columns), strict=True):
            if event in PUSHES:
                self._queue.push(tile, priority(cost, h[tile]))
            elif event in _POPS:
                tableau = self._queue.heap.tableau
                self._sunk = tableau.slots[tableau.length - 1]
                self._queue.pop()
        self._position = steps.stop
        if self._position == len(self._snapshots) * _SNAPSHOT_EVERY:
            self._snapshots.append(self._queue.snapshot())
        return self._position == target

    def reached(self, tile: int) -> WeightedPosition | None:
        """A tile with its c and its h, if the search has come to it."""
        pushes = self._replay.steps_on(tile, tile, PUSHES)
        if not len(pushes):
            return None
        x, y = self._maze.position(tile)
        return WeightedPosition(x, y, self._trace[int(pushes[-1])].value, self._ranking.h[tile])

    def _ranked(self, count: int) -> list[HeapEntry]:
        open_size = self._trace.tally(self._replay.position).open_size
        pushes = self._replay.standing(Mark.OPEN, open_size)
        tiles, costs = self._trace.tiles[pushes], self._trace.values[pushes].astype(np.int64)
        priorities = self._ranking.priority(costs, np.asarray(self._ranking.h)[tiles])
        order = np.lexsort((-pushes, priorities))[:count]
        return list(map(HeapEntry, tiles[order].tolist(), priorities[order].tolist()))
