"""The preview of a picture, with the mouse and the keys."""

import numpy as np
import pytest
from PIL import Image, ImageDraw
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from app.files.importing.picture_preview import PicturePreview
from core.maze import Tile
from tests.app.user import CASES, LEFT, pixels
from tests.core.formats.oracle import best_cost, maze_of, sample
from tests.core.formats.pictures.painter import drawn, rings

MAZE = maze_of(sample("gaps.txt"))
WALLS = MAZE.grid[::-1] == 0


class Hand:
    def __init__(self, user, preview):
        assert isinstance(preview, PicturePreview)
        self.user, self.preview, self.controls = user, preview, preview.controls

    def _at(self, place):
        return self.preview.view.on_screen(QPointF(*place)).toPoint()

    def click(self, *place):
        QTest.mouseClick(self.preview.view, LEFT, pos=self._at(place))

    def drag(self, first, last):
        QTest.mousePress(self.preview.view, LEFT, pos=self._at(first))
        QTest.mouseMove(self.preview.view, self._at(last))
        QTest.mouseRelease(self.preview.view, LEFT, pos=self._at(last))
        self._wait()

    def key(self, widget, key=Qt.Key.Key_Space):
        QTest.keyClick(widget, key)
        self._wait()

    def _wait(self):
        self.user.wait_until(lambda: not self.preview.worker.busy)

    def colour(self, *place):
        point = self._at(place)
        return pixels(self.preview.view.grab().toImage())[point.y(), point.x()].astype(int)

    @property
    def status(self):
        return self.preview.status.text()


@pytest.fixture
def previewed(user, tmp_path):
    """Opens a picture, lets `act` use its preview, presses Enter, and gives the open maze."""

    def preview(picture, act):
        def answer(dialog):
            try:
                act(Hand(user, dialog))
                QTest.keyClick(dialog, Qt.Key.Key_Return)
            finally:
                if dialog.isVisible():
                    dialog.reject()

        picture.save(tmp_path / "picture.png")
        user.open(tmp_path / "picture.png", answer)
        return user.document.maze

    return preview


def test_a_round_maze_is_traced_and_its_ends_are_clicked(previewed, user):
    def act(hand):
        assert hand.controls.traced.isChecked()
        assert hand.status == "240 x 240 tiles. Click the start."
        hand.click(3, 3)  # far from any floor
        assert hand.status.endswith("Click the start.")
        hand.click(120, 11)  # just outside the opening
        hand.click(120, 120)
        assert hand.status.endswith("A path joins the start to the exit.")

    maze = previewed(rings(240, [0, 90, 180]), act)
    assert maze.position(maze.start) == pytest.approx((120, 227), abs=2)
    assert maze.position(maze.exits[0]) == pytest.approx((120, 119), abs=1)
    assert best_cost(maze) != "unreachable"
    assert user.document.origin.backdrop.shape == (240, 240, 3)


def test_the_threshold_mends_a_faint_wall_and_keeps_the_ends(previewed):
    picture = rings(240, [0, 90, 180])
    ImageDraw.Draw(picture).arc((38.4, 38.4, 201.6, 201.6), -11, 11, "#c0c0c0", 3)

    def act(hand):
        hand.click(120, 20)
        hand.click(120, 120)
        assert hand.status.endswith("A path joins the start to the exit.")
        hand.key(hand.controls.threshold, Qt.Key.Key_End)
        assert hand.status.endswith("No path joins the start to the exit.")

    assert best_cost(previewed(picture, act)) == "unreachable"


def test_a_drag_crops_one_maze_out_of_two(previewed):
    upper, lower = (np.asarray(drawn(walls, margin=35)) for walls in (WALLS[::-1], WALLS))

    def act(hand):
        assert not hand.controls.whole.isEnabled()
        hand.drag((5, 5), (185, 150))
        hand.key(hand.controls.whole)
        hand.drag((5, 100), (185, 300))
        hand.drag((5, 60), (175, 195))  # within the first crop
        assert hand.controls.grid.isChecked()

    assert previewed(Image.fromarray(np.vstack([upper, lower])), act) == MAZE


def test_a_doubtful_grid_shows_its_walls_and_its_doubt_and_enter_is_enough(previewed):
    picture = drawn(WALLS)
    ImageDraw.Draw(picture).ellipse((19, 39, 23, 43), "black")

    def act(hand):
        red, green, _ = hand.colour(11, 60)
        assert green > red + 50
        red, green, _ = hand.colour(14.5, 34.5)
        assert red > green + 50
        assert hand.colour(21, 21).min() == 255

    assert previewed(picture, act) == MAZE


def test_light_and_dark_are_swapped(previewed):
    closed = np.pad(WALLS[1:-1, 1:-1], 1, constant_values=True)

    def act(hand):
        hand.key(hand.controls.light)
        assert hand.status.startswith("15 x 11 tiles.")
        hand.key(hand.controls.light)

    maze = previewed(drawn(closed, 10, 10, 10, "white", "black"), act)
    assert np.array_equal(maze.grid[::-1] == Tile.WALL, closed)


def test_colours_may_be_walls(previewed):
    picture = drawn(WALLS)
    picture.paste(drawn(WALLS, ink="red").crop((50, 20, 80, 80)), (50, 20))
    assert previewed(picture, lambda hand: hand.key(hand.controls.coloured)) == MAZE


def test_nothing_opens_while_no_grid_is_found(previewed, user):
    def act(hand):
        hand.key(hand.controls.grid)
        assert hand.status.startswith("No square grid was found.")
        assert not hand.preview.open_button.isEnabled()

    before = user.document.maze
    assert previewed(rings(240, [0, 90, 180]), act) is before


def test_a_click_replaces_an_end_that_was_found_and_the_note_about_it(previewed, user):
    picture = rings(240, [0, 90, 180])
    ImageDraw.Draw(picture).ellipse((115, 115, 125, 125), "red")
    ImageDraw.Draw(picture).ellipse((115, 20, 125, 30), "green")

    def act(hand):
        found = hand.preview.loaded
        assert "coloured spots" in str(found.notes[-1])
        x, y = found.maze.position(found.maze.exits[0])
        hand.click(x + 0.5, 239.5 - y)
        assert hand.status.endswith("Click the exit.")
        hand.click(120, 20)

    maze = previewed(picture, act)
    assert maze.position(maze.start) == (120, 119)
    assert not user.document.origin.notes
    assert user.document.origin.backdrop.shape == (240, 240, 3)


def test_the_user_counts_tiles_that_have_gaps_between_them(previewed):
    def act(hand):
        hand.key(hand.controls.tiles.columns, Qt.Key.Key_Up)
        assert hand.controls.counted.isChecked()
        assert hand.status.endswith("count them again.")
        hand.key(hand.controls.tiles.columns, Qt.Key.Key_Down)
        assert hand.status == "21 x 21 tiles. A path joins the start to the exit."

    with Image.open(CASES / "doubtful" / "gaps-between-tiles.png") as picture:
        assert best_cost(previewed(picture, act)) == "52"
