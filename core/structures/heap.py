"""A binary max-heap in a `Tableau`. The children of slot i are slots 2i + 1 and 2i + 2."""

from collections.abc import Callable
from typing import cast

from core.structures.tableau import Tableau, TableauEmptyError


class _Weight(int):
    """A weight that remembers whose it is."""

    value: int


class _Weights:
    """The slots, seen as the weights of their values. Moving a weight moves its value."""

    def __init__(self, slots: memoryview, weigh: Callable[[int], int]) -> None:
        self._slots, self._weigh = slots, weigh

    def __getitem__(self, slot: int) -> int:
        weight = _Weight(self._weigh(self._slots[slot]))
        weight.value = self._slots[slot]
        return weight

    def __setitem__(self, slot: int, weight: int) -> None:
        self._slots[slot] = cast(_Weight, weight).value


class Heap:
    """Keeps the heaviest value on top. Without a `weight` function, a value is its own weight.

    Push and pop are O(log n). Both slide other values into a hole instead of swapping,
    and go straight to the tableau's slots, since their indices are always in range.
    """

    def __init__(self, capacity: int, weight: Callable[[int], int] | None = None) -> None:
        self.tableau = Tableau(capacity)
        self._weights = _Weights(self.tableau.slots, weight) if weight else self.tableau.slots

    def __len__(self) -> int:
        return self.tableau.length

    def is_leaf(self, index: int) -> bool:
        return 2 * index + 1 >= len(self)

    def has_right_child(self, index: int) -> bool:
        return 2 * index + 2 < len(self)

    def push(self, value: int) -> None:
        """Add `value` at the end, then let it rise past every lighter parent."""
        weights, hole = self._weights, self.tableau.length
        self.tableau.append(value)
        rising = weights[hole]
        while hole and (above := weights[parent := (hole - 1) // 2]) < rising:
            weights[hole] = above
            hole = parent
        weights[hole] = rising

    def pop(self) -> int:
        """Take the top. The last value replaces it, and sinks past every heavier child."""
        tableau, weights = self.tableau, self._weights
        length = tableau.length - 1
        if length < 0:
            raise TableauEmptyError("the heap is empty")
        tableau.length = length
        top, sinking = tableau.slots[0], weights[length]
        hole, child = 0, 1
        while child < length:
            # The slot just past the end still holds the sinking value, which cannot beat itself,
            # so a missing right child needs no test.
            heavier, right = weights[child], weights[child + 1]
            if right > heavier:
                heavier = right
                child += 1
            if sinking >= heavier:
                break
            weights[hole] = heavier
            hole = child
            child = 2 * hole + 1
        weights[hole] = sinking
        return top


def descent(slot: int) -> tuple[int, ...]:
    """The slots on the way from the top down to this one."""
    return (*descent((slot - 1) // 2), slot) if slot else (0,)
