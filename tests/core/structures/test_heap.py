import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.structures.heap import Heap
from core.structures.tableau import TableauEmptyError, TableauFullError


@pytest.fixture
def heap():
    heap = Heap(20)
    for value in 23, 15, 7, 12, 5, 6, 1, 4, 8, 2:
        heap.tableau.append(value)
    return heap


def test_reference_push(heap):
    heap.push(21)
    assert list(heap.tableau) == [23, 21, 7, 12, 15, 6, 1, 4, 8, 2, 5]


def test_reference_pop(heap):
    assert heap.pop() == 23
    assert list(heap.tableau) == [15, 12, 7, 8, 5, 6, 1, 4, 2]


def test_leaves_and_right_children(heap):
    assert [slot for slot in range(10) if heap.is_leaf(slot)] == [5, 6, 7, 8, 9]
    assert [slot for slot in range(10) if heap.has_right_child(slot)] == [0, 1, 2, 3]


def test_full_and_empty_are_errors_that_change_nothing():
    heap = Heap(1)
    with pytest.raises(TableauEmptyError):
        heap.pop()
    heap.push(1)
    with pytest.raises(TableauFullError):
        heap.push(2)
    assert list(heap.tableau) == [1]


@settings(derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.none() | st.integers(-20, 20), min_size=20, max_size=60),
    st.sampled_from([None, abs, lambda value: -value]),
)
def test_the_heaviest_always_comes_out(operations, weight):
    heap, held, weigh = Heap(60, weight), [], weight or int
    for value in operations:
        if value is not None:
            heap.push(value)
            held.append(value)
        elif held:
            top = heap.pop()
            assert weigh(top) == max(map(weigh, held))
            held.remove(top)
        assert sorted(heap.tableau) == sorted(held)


def test_push_and_pop_are_logarithmic():
    weighed = []
    heap = Heap(1024, lambda value: weighed.append(value) or value)
    for value in range(1023):
        heap.push(value)
    weighed.clear()
    heap.push(2000)
    heap.pop()
    assert len(weighed) <= 6 * 10
