"""Seeded randomness that repeats on every machine."""

from collections.abc import Iterator, Sequence
from math import floor
from random import Random, randrange
from typing import TypeVar

import numpy as np

from core.structures.arrays import Indices, Mask

T = TypeVar("T")
MAX_SEED = 2**31 - 1


def fresh_seed() -> int:
    """Draw a seed short enough to read out to a class."""
    return randrange(100_000)


class Dice:
    """Random choices, from `Random.random` alone: the one sequence that Python never changes."""

    def __init__(self, seed: int) -> None:
        self.roll = Random(seed).random

    def below(self, limit: int) -> int:
        return floor(self.roll() * limit)

    def chance(self, probability: float) -> bool:
        return self.roll() < probability

    def chances(self, count: int, probability: float) -> Mask:
        """Give the same results as `count` calls of `chance`."""
        return np.fromiter(iter(self.roll, None), np.float64, count) < probability

    def choice(self, items: Sequence[T]) -> T:
        return items[floor(self.roll() * len(items))]

    def shuffled(self, items: Indices) -> Iterator[int]:
        """Fisher-Yates, one draw at a time, so that the first item does not wait for the rest."""
        deck = items.astype(np.int32).data
        for remaining in range(len(deck), 0, -1):
            slot = floor(self.roll() * remaining)
            yield deck[slot]
            deck[slot] = deck[remaining - 1]
