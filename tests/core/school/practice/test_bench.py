from random import Random

import pytest

from core.school.practice.heap_steps import CAPACITY, COURSE_HEAP, pop, push
from core.structures.tableau import TableauEmptyError, TableauFullError


def test_the_courses_examples():
    pushed, popped = push(COURSE_HEAP, 21), pop(COURSE_HEAP)
    assert pushed.values == (23, 21, 7, 12, 15, 6, 1, 4, 8, 2, 5)
    assert (pushed.swaps, pushed.passed) == ([(10, 4), (4, 1)], [5, 15])
    assert (popped.popped, popped.values) == (23, (15, 12, 7, 8, 5, 6, 1, 4, 2))
    assert (popped.swaps, popped.passed) == ([(0, 1), (1, 3), (3, 8)], [15, 12, 8])


def test_the_swaps_are_all_needed_and_make_the_heap_even_among_equal_numbers():
    random, values = Random(1), ()
    for _ in range(3000):
        if values and (len(values) == CAPACITY or random.random() < 0.48):
            change, plain = pop(values), [values[-1], *values[1:-1]][: len(values) - 1]
            assert change.popped == max(values)
        else:
            plain = [*values, random.randrange(6)]
            change = push(values, plain[-1])
        for parent, child in map(sorted, change.swaps):
            assert parent == (child - 1) // 2 and plain[child] > plain[parent]
            plain[parent], plain[child] = plain[child], plain[parent]
        values = change.values
        assert list(values) == plain
        assert all(plain[(slot - 1) // 2] >= plain[slot] for slot in range(1, len(plain)))


def test_a_full_or_an_empty_heap_refuses():
    with pytest.raises(TableauFullError):
        push(range(CAPACITY), 1)
    with pytest.raises(TableauEmptyError):
        pop([])
