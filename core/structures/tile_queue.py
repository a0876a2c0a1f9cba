"""The priority queues of the searches."""

from heapq import heappop, heappush
from typing import Protocol, Self

import numpy as np
from numpy.typing import NDArray

from core.errors import SizeError
from core.structures.heap import Heap
from core.structures.int_tables import INFINITE

# The heap's keys, the tile of each, and the next ticket.
Snapshot = tuple[NDArray[np.int64], NDArray[np.int32], int]

Key = tuple[int, int]


class Searchable(Protocol):
    @property
    def has_diagonals(self) -> bool: ...

    @property
    def move_count(self) -> int: ...

    @property
    def place_count(self) -> int: ...


class TileQueue:
    """Tiles in a `Heap`, lowest priority first and newest first among equals.

    φ is too narrow for long paths, so a key is -priority in the high bits over a ticket in the
    low ones. Tickets count up, and ties go to the newest: A* then crosses an open room in a line.

    Pushing a key to the top and popping it again leaves every slot of a heap as it was, and A*
    does just that whenever it moves towards an exit. So a tile that is sure to go to the top
    waits, and goes in only if another push, or a look at the heap, comes before the next pop.
    """

    def __init__(self, capacity: int) -> None:
        """Room for `capacity` pushes in all. Memory is only taken up as they come."""
        self._heap = Heap(capacity)
        self._tile_of_ticket = np.empty(capacity, np.int32).data
        self.tickets = 1 << capacity.bit_length()  # a key's ticket is `key % tickets`
        self._next_ticket = 0
        self._waiting: int | None = None
        self._waiting_priority = 0
        self._lowest = INFINITE  # the priority on top of the heap

    @classmethod
    def for_maze(cls, maze: Searchable) -> Self:
        """A queue with room for any search: a push for each move, and for each place."""
        return cls(maze.move_count + maze.place_count)

    @property
    def heap(self) -> Heap:
        if self._waiting is not None:
            self._let_in(self._waiting)
        return self._heap

    def push(self, tile: int, priority: int) -> None:
        if self._waiting is not None:
            self._let_in(self._waiting)
        if priority <= self._lowest:
            self._waiting = tile
            self._waiting_priority = priority
        else:
            ticket = self._next_ticket
            self._next_ticket = ticket + 1
            self._tile_of_ticket[ticket] = tile
            try:
                self._heap.push(ticket - priority * self.tickets)
            except ValueError:  # the key has more than 64 bits
                raise SizeError("The costs in this maze add up past the limit.") from None

    def pop(self) -> int | None:
        """The next tile, or None if there is none."""
        tile = self._waiting
        if tile is not None:
            self._waiting = None
            return tile
        tableau = self._heap.tableau
        if not tableau.length:
            return None
        key = self._heap.pop()
        self._lowest = -(tableau.slots[0] // self.tickets) if tableau.length else INFINITE
        return self._tile_of_ticket[key % self.tickets]

    def entry(self, slot: int) -> tuple[int, int]:
        """The tile and the priority in a slot of the heap. Slot 0 is the next one out."""
        negated_priority, ticket = divmod(self.heap.tableau[slot], self.tickets)
        return self._tile_of_ticket[ticket], -negated_priority

    def snapshot(self) -> Snapshot:
        tableau = self.heap.tableau
        keys = np.array(tableau.slots[: tableau.length])
        return keys, np.asarray(self._tile_of_ticket)[keys % self.tickets], self._next_ticket

    def restore(self, snapshot: Snapshot) -> None:
        keys, tiles, self._next_ticket = snapshot
        np.asarray(self._tile_of_ticket)[keys % self.tickets] = tiles
        np.asarray(self._heap.tableau.slots)[: len(keys)] = keys
        self._heap.tableau.length = len(keys)
        self._waiting = None
        self._lowest = -(int(keys[0]) // self.tickets) if len(keys) else INFINITE

    def _let_in(self, waiting: int) -> None:
        self._waiting, self._lowest = None, -INFINITE  # so that it cannot wait again
        self.push(waiting, self._waiting_priority)
        self._lowest = self._waiting_priority


class QuickTileQueue:
    """A `TileQueue` on Python's `heapq`, which is several times quicker than our own `Heap`.

    Its entries stand in the same slots, so the inspector shows either in the same way.
    """

    def __init__(self) -> None:
        # A key is the priority, over a ticket that counts down, over the tile.
        self.keys: list[int] = []
        self._ticket = 1 << 60

    def push(self, tile: int, priority: int) -> None:
        self._ticket = ticket = self._ticket - (1 << 30)
        heappush(self.keys, priority << 60 | ticket | tile)

    def pop(self) -> int | None:
        """The next tile, or None if there is none."""
        return heappop(self.keys) & (1 << 30) - 1 if self.keys else None


def queue_for(maze: Searchable) -> TileQueue | QuickTileQueue:
    """The course's heap or, with diagonals, where a heap grows large, the quicker one."""
    return QuickTileQueue() if maze.has_diagonals else TileQueue.for_maze(maze)


class KeyedQueue:
    """Tiles, lowest key first. Unlike in a `TileQueue`, a tile can change its key, or leave."""

    def __init__(self) -> None:
        self.keys: dict[int, Key] = {}
        self._heap: list[tuple[Key, int]] = []  # an outdated entry stays until it comes to the top

    def put(self, tile: int, key: Key) -> None:
        self.keys[tile] = key
        heappush(self._heap, (key, tile))

    def remove(self, tile: int) -> None:
        del self.keys[tile]

    def lowest(self) -> tuple[Key, int] | None:
        """The lowest key and its tile, which stays in the queue. None if it is empty."""
        while self._heap:
            key, tile = self._heap[0]
            if self.keys.get(tile) == key:
                return key, tile
            heappop(self._heap)
        return None
