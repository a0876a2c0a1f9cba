"""A binary max-heap in a `Tableau`. The children of slot i are slots 2i + 1 and 2i + 2."""

from collections.abc import Callable

from core.structures.tableau import Tableau, TableauEmptyError


class Heap:
    """Keeps the heaviest value on top. Without a `weight` function, a value is its own weight.

    Push and pop are O(log n). Values of equal weight are never swapped.
    """

    def __init__(self, capacity: int, weight: Callable[[int], int] | None = None) -> None:
        self.tableau = Tableau(capacity)
        self.weight = weight or (lambda value: value)

    def __len__(self) -> int:
        return len(self.tableau)

    def is_leaf(self, index: int) -> bool:
        return 2 * index + 1 >= len(self)

    def has_right_child(self, index: int) -> bool:
        return 2 * index + 2 < len(self)

    def is_heavier(self, index: int, other: int) -> bool:
        return self.weight(self.tableau[index]) > self.weight(self.tableau[other])

    def push(self, value: int) -> None:
        """Add `value` at the end, then let it rise past every lighter parent."""
        self.tableau.append(value)
        index = len(self) - 1
        while index > 0:
            parent = (index - 1) // 2
            if not self.is_heavier(index, parent):
                break
            self.tableau.swap(index, parent)
            index = parent

    def pop(self) -> int:
        """Take the top. The last value replaces it, and sinks past every heavier child."""
        if len(self) == 0:
            raise TableauEmptyError("the heap is empty")
        self.tableau.swap(0, len(self) - 1)
        top = self.tableau.pop()
        index = 0
        while not self.is_leaf(index):
            child = 2 * index + 1
            if self.has_right_child(index) and self.is_heavier(child + 1, child):
                child += 1
            if not self.is_heavier(child, index):
                break
            self.tableau.swap(index, child)
            index = child
        return top


def descent(slot: int) -> tuple[int, ...]:
    """List the slots on the way from the top down to this one."""
    return (*descent((slot - 1) // 2), slot) if slot else (0,)
