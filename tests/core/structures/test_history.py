from random import Random

from core.structures.dice import Dice
from core.structures.history import MAX_RECENT, History
from core.structures.int_tables import NONE


def test_it_keeps_its_order_and_never_offers_a_dropped_entry():
    random, history = Random(0), History(Dice(0))
    held = dict.fromkeys(range(4 * MAX_RECENT))
    history.cells += held
    while held:
        assert history.cells[history.newest()] == next(reversed(held))
        slot = history.anywhere() if random.random() < 0.7 else history.newest()
        del held[history.cells[slot]]
        history.drop(slot)
        assert len(history.cells) <= 2 * len(held)
        if len(held) % 100 == 0:
            assert [cell for cell in history.cells if cell != NONE] == list(held)


def test_dropping_from_the_middle_shifts_nothing():
    history = History(Dice(0))
    history.cells += range(10_000)
    history.drop(5000)
    assert history.cells[5001] == 5001


def test_recent_picks_among_exactly_the_newest():
    history = History(Dice(0))
    history.cells += range(20)
    assert {history.recent(3) for _ in range(100)} == {17, 18, 19}
    assert {history.recent(50) for _ in range(500)} == set(range(20))
