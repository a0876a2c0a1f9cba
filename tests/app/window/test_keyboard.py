"""The window works without a mouse."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from app.widgets import theme
from app.window.actions import PAGES
from tests.app.user import LEFT, count, pixels


def tab_to(user, control):
    for _ in range(60):
        QTest.keyClick(user.window.windowHandle(), Qt.Key.Key_Tab)
        if control.hasFocus():
            return
    raise AssertionError("Tab never reaches it")


def test_space_presses_a_button_reached_with_tab_and_otherwise_plays(user):
    user.generate("prim", to_end=False)
    sidebar = user.watch.sidebar
    tab_to(user, sidebar.finishing.more)
    QTest.keyClick(user.window.windowHandle(), Qt.Key.Key_Space)
    assert sidebar.seed.isVisible() and not user.clock.is_playing
    QTest.mouseClick(sidebar.more_solving, LEFT)
    QTest.keyClick(user.window.windowHandle(), Qt.Key.Key_Space)
    assert sidebar.more_solving.isChecked() and user.clock.is_playing


def test_focus_draws_a_ring(user):
    user.generate("prim")
    sidebar = user.watch.sidebar
    for button in sidebar.solve, sidebar.make_hard, user.watch.playback_bar.play:
        assert count(pixels(button.grab().toImage())[0], theme.current().text) == 0
        tab_to(user, button)
        assert count(pixels(button.grab().toImage())[0], theme.current().text) > button.width() / 2


def test_the_digits_follow_the_order_of_the_pages(user):
    for digit, page in enumerate(PAGES[:5], start=1):
        user.key(f"Ctrl+{digit}")
        assert f"page:{user.window.pages.name}" == page.name
