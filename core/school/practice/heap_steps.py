"""One push or one pop on a heap of numbers, with the swaps that it takes."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from core.structures.heap import Heap, descent

COURSE_HEAP = 23, 15, 7, 12, 5, 6, 1, 4, 8, 2
CAPACITY, LARGEST_VALUE = 20, 999


class HeapChange(NamedTuple):
    values: tuple[int, ...]  # the Tableau afterwards
    route: tuple[int, ...]  # the slots that the rising or sinking value goes through
    popped: int | None = None

    @property
    def swaps(self) -> list[tuple[int, int]]:
        """The pairs of slots that are swapped, in order."""
        return list(pairwise(self.route))

    @property
    def passed(self) -> list[int]:
        """The values that it changes places with, in order."""
        return [self.values[slot] for slot in self.route[:-1]]


def heap_of(values: Sequence[int]) -> Heap:
    """Push the values in order, so that any that already make a heap keep their slots."""
    heap = Heap(CAPACITY)
    for value in values:
        heap.push(value)
    return heap


def at_rest(values: Sequence[int]) -> HeapChange:
    return HeapChange(tuple(heap_of(values).tableau), ())


def push(values: Sequence[int], value: int) -> HeapChange:
    heap = heap_of(values)
    before = *heap.tableau, value
    heap.push(value)
    after = tuple(heap.tableau)
    way_down = descent(len(after) - 1)
    stop = next((slot for slot in way_down if before[slot] != after[slot]), way_down[-1])
    return HeapChange(after, way_down[way_down.index(stop) :][::-1])


def pop(values: Sequence[int]) -> HeapChange:
    heap = heap_of(values)
    before = tuple(heap.tableau)
    popped = heap.pop()
    after = tuple(heap.tableau)
    stop = max((slot for slot, value in enumerate(after) if value != before[slot]), default=0)
    return HeapChange(after, descent(stop) if after else (), popped)
