"""`Tableau`: an array of integers with a fixed capacity."""

from collections.abc import Iterator

import numpy as np


class TableauFullError(OverflowError):
    """Appending to a tableau that is at its capacity."""


class TableauEmptyError(IndexError):
    """Taking from a tableau that holds nothing."""


class TableauIndexError(IndexError):
    """An index outside 0..length-1."""


class TableauValueError(ValueError):
    """A value that does not fit in 64 bits."""


class Tableau:
    """Up to `capacity` 64-bit integers, stored in numpy. Empty at first."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.length = 0
        # A memoryview reads and writes plain ints, several times faster than numpy indexing.
        self.slots = np.zeros(capacity, np.int64).data

    def __len__(self) -> int:
        return self.length

    def __iter__(self) -> Iterator[int]:
        return iter(self.slots[: self.length])

    def __getitem__(self, index: int) -> int:
        return self.slots[self._checked(index)]

    def __setitem__(self, index: int, value: int) -> None:
        self.slots[self._checked(index)] = _fitting(value)

    def fill(self, value: int) -> None:
        """Set every slot to `value`, up to the capacity."""
        np.asarray(self.slots).fill(_fitting(value))
        self.length = self.capacity

    def swap(self, first: int, second: int) -> None:
        self[first], self[second] = self[second], self[first]

    def append(self, value: int) -> None:
        if self.length == self.capacity:
            raise TableauFullError(f"the tableau is full: its capacity is {self.capacity}")
        self.slots[self.length] = _fitting(value)
        self.length += 1

    def pop(self) -> int:
        """Remove and return the last value."""
        if not self.length:
            raise TableauEmptyError("the tableau is empty")
        self.length -= 1
        return self.slots[self.length]

    def _checked(self, index: int) -> int:
        if not 0 <= index < self.length:
            raise TableauIndexError(f"index {index} is outside a tableau of length {self.length}")
        return index


def _fitting(value: int) -> int:
    if not -(2**63) <= value < 2**63:
        raise TableauValueError(f"{value} does not fit: a tableau holds -2**63 to 2**63 - 1")
    return value
