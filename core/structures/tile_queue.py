"""The priority queue of the best-first searches."""

import numpy as np
from numpy.typing import NDArray

from core.structures.heap import Heap

# A tile is pushed at most once from each side: 4 x 8192² pushes fit in 28 bits.
TICKETS = 2**28
PUSHES_PER_TILE = 4

Snapshot = tuple[NDArray[np.int64], int]


class TileQueue:
    """Tiles in a `Heap`, lowest priority first and newest first among equals.

    φ is too narrow for long paths, so a key is -priority in the high bits over a ticket in the
    low ones. Tickets count up, and ties go to the newest: A* then crosses an open room in a line.
    """

    def __init__(self, capacity: int) -> None:
        """Room for `capacity` pushes in all. Memory is only taken up as they come."""
        self.heap = Heap(capacity)
        self._tile_of_ticket = np.empty(capacity, np.int32).data
        self._next_ticket = 0

    def push(self, tile: int, priority: int) -> None:
        ticket = self._next_ticket
        self._next_ticket = ticket + 1
        self._tile_of_ticket[ticket] = tile
        self.heap.push(ticket - priority * TICKETS)

    def pop(self) -> int:
        return self._tile_of_ticket[self.heap.pop() % TICKETS]

    def entry(self, slot: int) -> tuple[int, int]:
        """The tile and the priority in a slot of the heap. Slot 0 is the next one out."""
        negated_priority, ticket = divmod(self.heap.tableau[slot], TICKETS)
        return self._tile_of_ticket[ticket], -negated_priority

    def snapshot(self) -> Snapshot:
        tableau = self.heap.tableau
        return np.array(tableau.slots[: tableau.length]), self._next_ticket

    def restore(self, snapshot: Snapshot) -> None:
        """Go back to a snapshot, or forward again to one, of the same sequence of pushes."""
        keys, self._next_ticket = snapshot
        np.asarray(self.heap.tableau.slots)[: len(keys)] = keys
        self.heap.tableau.length = len(keys)
