"""A binary max-heap in a `Tableau`. The children of slot i are slots 2i + 1 and 2i + 2."""

from collections.abc import Callable

from core.structures.tableau import Tableau, TableauEmptyError, TableauFullError


class Heap:
    """Keeps the heaviest value on top. Without a `weight` function, a value is its own weight.

    Push and pop are O(log n). Both slide other values into a hole instead of swapping,
    and go straight to the tableau's slots, since their indices are always in range.
    """

    def __init__(self, capacity: int, weight: Callable[[int], int] | None = None) -> None:
        self.tableau = Tableau(capacity)
        self.weight = weight

    def __len__(self) -> int:
        return self.tableau.length

    def is_leaf(self, index: int) -> bool:
        return 2 * index + 1 >= len(self)

    def has_right_child(self, index: int) -> bool:
        return 2 * index + 2 < len(self)

    def push(self, value: int) -> None:
        """Add `value` at the end, then let it rise past every lighter parent."""
        tableau, weight = self.tableau, self.weight
        slots, hole = tableau.slots, tableau.length
        if hole == tableau.capacity:
            raise TableauFullError(f"the heap is full: its capacity is {hole}")
        tableau.length = hole + 1
        while hole:
            above = (hole - 1) >> 1
            parent = slots[above]
            if parent >= value if weight is None else weight(parent) >= weight(value):
                break
            slots[hole] = parent
            hole = above
        slots[hole] = value

    def pop(self) -> int:
        """Take the top. The last value replaces it, and sinks past every heavier child."""
        tableau, weight = self.tableau, self.weight
        slots, length = tableau.slots, tableau.length - 1
        if length < 0:
            raise TableauEmptyError("the heap is empty")
        tableau.length = length
        top, value = slots[0], slots[length]
        hole, below = 0, 1
        while below < length:
            child = slots[below]
            # The slot just past the end still holds `value`, which can never beat itself,
            # so a missing right child needs no test.
            right = slots[below + 1]
            if right > child if weight is None else weight(right) > weight(child):
                child = right
                below += 1
            if value >= child if weight is None else weight(value) >= weight(child):
                break
            slots[hole] = child
            hole = below
            below += below + 1
        slots[hole] = value
        return top
