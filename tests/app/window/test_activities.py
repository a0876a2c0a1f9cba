"""One activity at a time, and a window that shows only what works on the page in sight."""

import sys

import pytest
from PySide6.QtGui import QAction

from app.bundled_files import resource
from app.widgets.palette import LIGHT
from app.window import launch
from core.school.lessons import read_lesson_file
from tests.app.user import CASES, MAZES, count, press


@pytest.fixture
def challenge(user):
    path = resource("lessons/3-wall-follower.lesson")
    user.window.open(path)
    user.window.workspace.lessons.go(len(read_lesson_file(path).scenes) - 1)
    assert user.is_ticked("tool:wall")


@pytest.mark.parametrize("page", ["compare", "study", "play"])
def test_predict_ends_with_its_page(user, page):
    user.window.open(MAZES / "lab1.txt")
    user.do("tool:trap")
    user.do("predict")
    assert user.is_ticked("predict") and user.is_ticked("tool:move")
    user.do(f"page:{page}")
    assert not user.is_ticked("predict")
    user.do("page:watch")
    assert user.is_ticked("tool:trap")


@pytest.mark.parametrize("detour", [("predict", "predict"), ("page:play", "page:watch")])
def test_a_challenge_gets_its_pen_back(user, challenge, detour):
    for name in detour:
        user.do(name)
    assert user.is_ticked("tool:wall") and user.view.is_drawing


def test_closing_a_lesson_gives_back_the_users_own_tool(user, challenge):
    user.do("close_lesson")
    assert user.is_ticked("tool:move")


def test_study_shows_no_drawing_tools(user):
    terrain = user.window.toolbar.terrain
    user.do("page:study")
    assert user.is_ticked("page:study") and not terrain.isVisible()
    user.key("K")
    assert user.is_ticked("page:watch") and terrain.isVisible() and terrain.isChecked()
    user.key("H")
    terrain.click()
    assert user.is_ticked("tool:dark")


def test_there_are_six_menus_and_about_fifty_items(user):
    menus = [each.menu() for each in user.window.menuBar().actions()]
    items = [each for menu in menus for each in menu.actions() if not each.isSeparator()]
    assert len(menus) == 6 and len(items) <= 52


def test_macos_can_take_no_action_for_another(user):
    roles = {name: each.menuRole() for name, each in user.window.actions_by_name.items()}
    assert [name for name in roles if roles[name] != QAction.MenuRole.NoRole] == ["quit", "about"]


def test_another_solver_or_option_solves_again_at_once(user):
    user.window.open(MAZES / "island.txt")
    user.solve("wall-follower")
    form = user.watch.sidebar.solver
    form.chooser.choose("astar")
    user.settle()
    assert user.headline.startswith("Solved") and count(user.canvas(), LIGHT.path)
    form.options.fields["weight"].setValue(3)
    user.settle()
    assert user.clock.at_end and user.runs.playhead.run.choice.values["weight"] == 3


def test_pick_and_consult_are_under_more_options(user):
    sidebar = user.watch.sidebar
    fields = [sidebar.generator.options.fields[name] for name in ("pick", "consult")]
    assert "backtracker" in sidebar.generator.chooser.currentText()
    assert not any(each.isVisible() for each in fields)
    sidebar.finishing.more.click()
    assert all(each.isVisible() for each in fields)


def test_a_foreign_file_can_be_read_otherwise(user):
    user.window.open(CASES / "formats" / "a-b.txt")
    user.answers.append(press("Cancel"))
    user.watch.banner.offer.click()
    assert not user.answers


def test_a_failing_step_of_the_launch_does_not_cancel_recovery(user, monkeypatch):
    done = []
    monkeypatch.setattr(launch, "load_icons", lambda window: 1 / 0)
    monkeypatch.setattr(launch.gc, "freeze", lambda: None)
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: done.append(kind))
    user.window.offer_recovery = lambda: done.append("recovery")
    launch.finish_launch(user.window)
    assert done == [ZeroDivisionError, "recovery"]


@pytest.mark.parametrize(
    ("page", "enabled"),
    [
        ("watch", {"run_to", "add_scene"}),
        ("compare", {"add_scene"}),
        ("code", {"run_to", "add_scene", "line_on", "line_back", "check_program"}),
        ("study", set()),
        ("play", {"add_scene"}),
    ],
)
def test_the_page_in_sight_enables_its_own_actions(user, page, enabled):
    user.do(f"page:{page}")
    actions = user.window.actions_by_name
    names = "run_to", "add_scene", "line_on", "line_back", "check_program"
    assert {name for name in names if actions[name].isEnabled()} == enabled
    assert user.window.pages.commands().keys() <= actions.keys()
