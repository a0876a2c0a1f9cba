from collections import Counter

import numpy as np

from core.structures.dice import Dice


def test_many_chances_are_the_same_as_one_at_a_time():
    together, apart = Dice(3), Dice(3)
    assert together.chances(50, 0.4).tolist() == [apart.chance(0.4) for _ in range(50)]
    assert together.roll() == apart.roll()


def test_shuffling_is_fair_and_leaves_its_input_alone():
    dice, items = Dice(0), np.arange(3, dtype=np.int32)
    orders = Counter(tuple(dice.shuffled(items)) for _ in range(3000))
    assert len(orders) == 6
    assert all(420 < count < 580 for count in orders.values())
    assert items.tolist() == [0, 1, 2]
