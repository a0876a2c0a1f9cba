from random import Random

import numpy as np
import pytest

from core.structures.heap import Heap
from core.structures.tile_queue import QuickTileQueue, TileQueue


def test_lowest_first_and_newest_among_equals():
    queue = TileQueue(4)
    for tile, priority in enumerate([5, 100 * 8192**2, 5, 0]):
        queue.push(tile, priority)
    assert [queue.pop() for _ in range(5)] == [3, 2, 0, 1, None]


@pytest.mark.parametrize("seed", range(20))
def test_whenever_one_looks_every_slot_is_as_if_no_push_had_waited(seed):
    random, queue, plain = Random(seed), TileQueue(400), Heap(400)
    for tile in range(400):
        if random.random() < 0.55:
            priority = random.randrange(4) + tile // 50
            queue.push(tile, priority)
            plain.push(tile - 1000 * priority)
        else:
            assert queue.pop() == (plain.pop() % 1000 if plain else None)
        if random.random() < 0.1:
            slots = [queue.entry(slot) for slot in range(len(queue.heap))]
            assert slots == [(key % 1000, -(key // 1000)) for key in plain.tableau]


def test_a_snapshot_survives_other_pushes():
    queue = TileQueue(10)
    empty = queue.snapshot()
    for tile in 1, 2, 3:
        queue.push(tile, tile)
    full = queue.snapshot()
    queue.restore(empty)
    for tile in 7, 8, 9:
        queue.push(tile, 0)
    queue.restore(full)
    queue.push(4, 2)
    assert [queue.pop() for _ in range(5)] == [1, 4, 2, 3, None]


def test_the_quick_queue_keeps_each_entry_in_the_same_slot():
    random, ours, quick = np.random.default_rng(1), TileQueue(600), QuickTileQueue()
    for tile, priority in enumerate(random.integers(0, 40, 600).tolist()):
        if priority < 15:
            assert quick.pop() == ours.pop()
        else:
            ours.push(tile, priority)
            quick.push(tile, priority)
        in_slots = [ours.entry(slot) for slot in range(len(ours.heap))]
        assert [(key % 2**30, key >> 60) for key in quick.keys] == in_slots
