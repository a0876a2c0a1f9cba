"""A best-first search's heap at any position, rebuilt by repeating its pushes and pops."""

from collections.abc import Iterable
from heapq import heappop, heappush
from typing import Any, NamedTuple

import numpy as np

from core.algorithms import Ranking
from core.maze import Maze
from core.replay.tiles import Replay
from core.solvers.course_astar import encode
from core.steps import Event, Mark, RawStep
from core.structures.heap import Heap, descent
from core.structures.weighted_position import WeightedPosition, weight_of

# Past this position, rebuilding the heap would keep the user waiting: the open set is ranked.
EXACT_LIMIT = 200_000
_SNAPSHOT_EVERY = 512

PUSHES = frozenset({Event.SEED, Event.OPEN, Event.IMPROVE})
_POPS = frozenset({Event.CLOSE, Event.SKIP})


class HeapEntry(NamedTuple):
    tile: int
    priority: int


class HeapReplay:
    """Repeats a search's calls to `heapq`, whose entries are (priority, ticket, tile)."""

    def __init__(self, replay: Replay, ranking: Ranking, maze: Maze) -> None:
        self._replay, self._trace, self._ranking, self._maze = replay, replay.trace, ranking, maze
        self._position = 0
        self._slots: list[Any] = []
        self._snapshots = [self._slots[:]]
        self._moved: Any = None  # the entry that rose or sank at the latest push or pop

    @property
    def is_exact(self) -> bool:
        return self._replay.position <= EXACT_LIMIT

    @property
    def size(self) -> int:
        """Entries in the heap, outdated ones included."""
        tally = self._trace.tally(self._replay.position)
        return tally.count_of(PUSHES) - tally.count_of(_POPS)

    def slots(self) -> list[Any]:
        """Return what the search itself has in its heap, slot by slot. Only if `is_exact`."""
        while not self.advance():
            pass
        return self._slots

    def top(self, count: int) -> list[HeapEntry]:
        """List the heap's first slots or, past `EXACT_LIMIT`, the open tiles that go first."""
        if not self.is_exact:
            return self._ranked(count)
        return [self.entry(slot) for slot in range(min(count, len(self.slots())))]

    def entry(self, slot: int) -> HeapEntry:
        priority, _, tile = self.slots()[slot]
        return HeapEntry(tile, priority)

    def route(self) -> tuple[int, ...]:
        """List the slots that an entry rose or sank through at the latest step."""
        if not (self.is_exact and (slots := self.slots())):
            return ()
        event = self._trace[self._position - 1].event
        if event in PUSHES:
            way_down = descent(len(slots) - 1)
            return way_down[way_down.index(slots.index(self._moved)) :][::-1]
        return descent(slots.index(self._moved)) if event in _POPS else ()

    def advance(self) -> bool:
        """Do a few milliseconds of the rebuilding that `slots` needs. Return whether it is done."""
        target = self._replay.position
        if not self.is_exact or target == self._position:
            return True
        # From before the latest step, which `route` needs to have seen.
        nearest = min(max(target - 1, 0) // _SNAPSHOT_EVERY, len(self._snapshots) - 1)
        if not nearest * _SNAPSHOT_EVERY <= self._position <= target:
            self._position, self._slots = nearest * _SNAPSHOT_EVERY, self._snapshots[nearest][:]

        steps = slice(self._position, min(target, (nearest + 1) * _SNAPSHOT_EVERY))
        columns = self._trace.events, self._trace.tiles, self._trace.values
        self._repeat(zip(*(each[steps].tolist() for each in columns), strict=True))
        self._position = steps.stop
        if self._position == len(self._snapshots) * _SNAPSHOT_EVERY:
            self._snapshots.append(self._slots[:])
        return self._position == target

    def _repeat(self, steps: Iterable[RawStep]) -> None:
        priority, h = self._ranking.priority, self._ranking.h
        for number, (event, tile, cost) in enumerate(steps, self._position):
            if event in PUSHES:
                self._moved = priority(cost, h[tile]), -number, tile
                heappush(self._slots, self._moved)
            elif event in _POPS:
                self._moved = self._slots[-1]
                heappop(self._slots)

    def reached(self, tile: int) -> WeightedPosition | None:
        """Return a tile with its c and its h, if the search has come to it."""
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


class TableauReplay(HeapReplay):
    """Repeats the calls of the course's A* to its `Heap`, whose slots are values of φ."""

    def entry(self, slot: int) -> HeapEntry:
        x, y, c, h = WeightedPosition.from_phi(self.slots()[slot])
        return HeapEntry(self._maze.index(x, y), c + h)

    def _repeat(self, steps: Iterable[RawStep]) -> None:
        heap = Heap(len(self._slots) + _SNAPSHOT_EVERY, weight_of)
        for phi in self._slots:
            heap.tableau.append(phi)
        for event, tile, cost in steps:
            if event in PUSHES:
                self._moved = encode(self._maze, tile, cost, self._ranking.h[tile])
                heap.push(self._moved)
            elif event in _POPS:
                self._moved = heap.tableau[len(heap) - 1]
                heap.pop()
        self._slots = list(heap.tableau)


def position_in_tree(slot: int) -> tuple[float, int]:
    """Give the middle of a heap's slot, as a share of the tree's width, and its level from 0."""
    level = (slot + 1).bit_length() - 1
    return (slot + 1.5 - 2**level) / 2**level, level
