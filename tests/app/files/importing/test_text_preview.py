"""The preview of a text, by clicks and keys."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from core.maze import Tile
from tests.app.user import CASES, LEFT, choose_file, choose_to_preview, press
from tests.core.formats.oracle import best_cost, maze_of, sample

IMPORTS = CASES / "imports"


@pytest.fixture
def answering(user):
    """Opens a file, and does something in its preview. What goes wrong there fails the test."""

    def open_(path, act, choosing=choose_file):
        failures = []

        def answer(preview):
            try:
                act(preview)
                user.wait_until(lambda: not preview.isVisible(), seconds=2)
            except Exception as failure:
                failures.append(failure)
                preview.reject()

        user.do("open", choosing(path), answer)
        if failures:
            raise failures[0]
        return user.document.maze

    return open_


def enter(preview):
    QTest.keyClick(preview.focusWidget(), Qt.Key.Key_Return)


def choose(preview, symbol, name):
    QTest.keyClicks(preview.symbols.meanings[symbol], name)


def click_tile(preview, x, y):
    centre = preview.view.projection.centre(preview.view.picture.maze.index(x, y))
    QTest.mouseClick(preview.view.viewport(), LEFT, pos=centre.toPoint())


@pytest.mark.parametrize("name", ["letters.txt", "own-codes.txt", "thin-own-marks.txt"])
def test_enter_takes_the_best_guess(answering, user, name):
    assert best_cost(answering(IMPORTS / name, enter)) == "32"
    assert not user.document.origin.rewritable


def test_cancel_keeps_the_open_maze(answering, user):
    before = user.document.maze
    assert answering(IMPORTS / "letters.txt", press("Cancel")) == before


@pytest.mark.parametrize("digit", "01")
def test_choosing_one_digit_as_the_wall_makes_the_other_floor(answering, tmp_path, digit):
    (path := tmp_path / "m.csv").write_text("0,1,0,1\n1,1,0,0\n0,0,1,1\n1,0,1,0\n")

    def act(preview):
        choose(preview, digit, "wall")
        enter(preview)

    assert (answering(path, act).grid[-1] == 0).tolist() == [digit == each for each in "0101"]


def test_clicks_place_the_ends_and_a_wall_takes_none(answering):
    def act(preview):
        assert "“-” has no meaning" in preview.reason.text()
        assert "no start and no exit" in preview.status.text()
        for place in (1, 6), (0, 6), (10, 0):
            click_tile(preview, *place)
        assert preview.status.text() == "11 × 7 tiles"
        enter(preview)

    assert best_cost(answering(IMPORTS / "dashes.maze", act)) == "32"


def test_dragging_over_lines_chooses_the_maze(answering, user, tmp_path):
    small = "#####\n#D S#\n#####\n"
    (path := tmp_path / "two.txt").write_text(sample("native-no-header.txt") + "\n" + small)

    def act(preview):
        assert (preview.first.value(), preview.last.value()) == (1, 9)
        start, end = (QPoint(20, preview.file.rowViewportPosition(row) + 3) for row in (10, 12))
        QTest.mousePress(preview.file.viewport(), LEFT, pos=start)
        QTest.mouseMove(preview.file.viewport(), end)
        QTest.mouseRelease(preview.file.viewport(), LEFT, pos=end)
        user.settle()
        assert (preview.first.value(), preview.last.value()) == (11, 13)
        enter(preview)

    assert answering(path, act) == maze_of(small)


def test_a_file_cannot_be_opened_until_its_problem_is_settled(answering):
    def act(preview):
        assert "second start" in preview.problem.text() and not preview.open_button.isEnabled()
        choose(preview, "D", "floor")
        press("Open")(preview)

    assert answering(CASES / "formats" / "bad-two-starts.txt", act).start is None


def test_import_shows_a_file_that_would_open_at_once(answering):
    def act(preview):
        choose(preview, "S", "trap")
        enter(preview)

    assert Tile.TRAP in answering(CASES / "formats" / "native.txt", act, choose_to_preview).kinds


def test_numbers_are_offered_as_costs_and_the_offer_can_be_declined(answering):
    def decline(preview):
        assert preview.costs.isChecked() and preview.symbols.costs["9"].value() == 9
        preview.costs.click()
        enter(preview)

    path = CASES / "open-ground" / "digits-are-costs.txt"
    assert set(answering(path, enter).terrain) == {1, 9}
    assert answering(path, decline).has_even_costs


def test_a_symbol_is_given_a_cost(answering, user):
    def act(preview):
        choose(preview, "w", "floor w")
        user.wait_until(preview.symbols.costs["w"].isVisible)
        QTest.keyClick(preview.symbols.costs["w"], Qt.Key.Key_Up)
        enter(preview)

    assert answering(CASES / "open-ground" / "water-and-forest.txt", act).terrain.count(6) == 4
