from functools import partial

import pytest

from core.structures.heap import Heap
from core.structures.tableau import (
    Tableau,
    TableauEmptyError,
    TableauFullError,
    TableauIndexError,
    TableauValueError,
)


def test_it_starts_empty_and_works_at_its_end():
    tableau = Tableau(3)
    assert len(tableau) == 0
    for value in 5, -(2**62), 7:
        tableau.append(value)
    tableau.swap(0, 2)
    tableau[1] += 1
    assert tableau.pop() == 5
    assert list(tableau) == [7, 1 - 2**62]


def test_fill_reaches_the_capacity():
    tableau = Tableau(4)
    tableau.append(1)
    tableau.fill(9)
    assert list(tableau) == [9, 9, 9, 9]
    with pytest.raises(TableauFullError):
        tableau.append(1)


def test_popping_when_empty_is_an_error():
    with pytest.raises(TableauEmptyError):
        Tableau(2).pop()


@pytest.mark.parametrize("index", [-1, 1, 5])
def test_an_index_past_the_length_is_an_error_that_changes_nothing(index):
    tableau = Tableau(5)
    tableau.append(8)
    with pytest.raises(TableauIndexError):
        tableau[index]
    with pytest.raises(TableauIndexError):
        tableau[index] = 1
    with pytest.raises(TableauIndexError):
        tableau.swap(0, index)
    assert list(tableau) == [8]


@pytest.mark.parametrize("value", [2**63, -(2**63) - 1])
def test_a_value_that_does_not_fit_gets_a_named_error_and_changes_nothing(value):
    tableau = Tableau(3)
    tableau.append(7)
    for write in tableau.append, tableau.fill, partial(tableau.__setitem__, 0), Heap(3).push:
        with pytest.raises(TableauValueError, match=str(value)):
            write(value)
    assert list(tableau) == [7]
