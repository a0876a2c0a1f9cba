import networkx as nx
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.school.play import walk_controller
from core.counting import by_cells
from core.runs import generate
from tests.app.school.play.pointer import drag, spot
from tests.app.user import LEFT, pixels
from tests.core.oracle import COSTS, drawn, graph_of
from tests.core.school.practice.samples import MAZES

RING = drawn("########", "#D     #", "# #### #", "#   S  #", "########")
KEYS = {"U": Qt.Key.Key_Up, "R": Qt.Key.Key_Right, "D": Qt.Key.Key_Down, "L": Qt.Key.Key_Left}


@pytest.fixture(autouse=True)
def _no_rest(monkeypatch):
    monkeypatch.setattr(walk_controller, "REST_MILLISECONDS", 0)


def playing(user, maze):
    user.load(maze)
    user.do("page:play")
    user.settle()
    return user.window.pages.built["play"]


def press(keys):
    for key in keys:
        QTest.keyClick(QApplication.focusWidget(), KEYS[key])


def figures(user, page):
    user.wait_until(lambda: page.controller.playhead)
    return [tuple(int(each.text()) for each in pair) for pair in page.scoreboard.figures]


def test_a_walk_by_the_arrows_loses_its_loops_beside_the_best_and_is_raced(user):
    page = playing(user, RING)
    press("UDURRRRRDDLL")
    assert figures(user, page) == [(11, 11), (9, 9), (5, 5)]
    assert page.banner.headline.whole == "You are out, at a cost of 11. The best is 5"
    user.do("to_end")
    assert "cheapest path" in page.legend.names
    press("L")
    assert page.clock.position == page.clock.length - 1
    QTest.mouseClick(page.replay, LEFT)
    assert page.clock.is_playing and page.clock.position == 0

    QTest.mouseClick(page.race, LEFT)
    user.settle()
    mine = user.window.pages.compare.views[0].picture.playhead
    assert mine.run.choice == page.controller.walk.choice
    assert (mine.trace.total.work, mine.trace.result.cost) == (12, 9)


@pytest.mark.parametrize("shape", ["square", "hexagonal", "triangular", "round"])
def test_dragging_along_the_cheapest_path_cannot_be_beaten(user, shape):
    maze = MAZES[shape]
    page = playing(user, maze)
    cost, path = min(
        nx.single_source_dijkstra(
            graph_of(maze), maze.start, each, weight=lambda _, to, __: COSTS[maze.tiles[to]]
        )
        for each in maze.exits.tolist()
    )
    drag(page.view, path)
    assert [each for _, each in figures(user, page)] == [cost] * 3
    assert "nothing beats that" in page.banner.headline.whole


def test_the_fog_gives_nothing_away(user):
    def picture(maze):
        page = playing(user, maze)
        page.fog.setChecked(True)
        press("R")
        return pixels(page.view.viewport().grab().toImage())

    other = drawn("########", "#D     #", "# #### #", "# ^ # S#", "########")
    assert (picture(RING) == picture(other)).all()


def test_in_fog_the_legend_names_only_what_has_been_seen(user):
    page = playing(user, drawn("########", "#D     #", "# #### #", "# ^ S#~#", "########"))
    assert {"trap", "dark"} <= {each.split()[0] for each in page.legend.names}
    page.fog.setChecked(True)
    assert page.legend.names == ["your walk", "start", "exit"]
    press("DD")
    assert [each.split()[0] for each in page.legend.names[3:]] == ["trap"]


def test_the_compass_counts_the_users_turns(user):
    page = playing(user, RING)
    assert not page.dial.isVisible()
    QTest.keyClick(page.compass, Qt.Key.Key_Space)
    press("RRRRRDDL")
    assert page.dial.isVisible() and page.dial.title == "Facing west. Counter +2"


def test_a_walk_outlasts_a_look_at_another_page_but_not_its_maze(user):
    page = playing(user, RING)
    press("RR")
    user.do("stop")
    user.do("page:watch")
    user.document.draw({RING.index(4, 3): 0})
    user.do("undo")
    user.do("page:play")
    assert page.controller.player.cost == 2
    user.load(RING.with_tiles(RING.exits, 1))
    user.do("page:play")
    press("R")
    assert page.banner.headline.whole == "The maze has no exit."
    user.load(drawn("######", "#D #S#", "######"))
    user.do("page:play")
    user.settle()
    assert page.banner.detail.text() == "No exit can be reached from the start."


def test_on_a_large_maze_the_view_follows_the_walker(user):
    maze = by_cells(generate("binary-tree", 200, 200, 1))
    page = playing(user, maze)
    assert page.view.projection.room > 20
    press("R" * 60)
    assert page.controller.player.cost == 60
    assert page.view.viewport().rect().contains(spot(page.view, page.controller.player.walker.tile))
