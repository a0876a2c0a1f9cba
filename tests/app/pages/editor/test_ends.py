"""Ends that a file's reader chose, or that a scenario cannot pose."""

from app.pages.watch.page import WatchPage
from app.window.problem_list import ProblemList
from tests.core.oracle import CASES


def test_the_banner_offers_to_exchange_the_ends_and_undo_restores_them(user):
    user.open(CASES / "ordinary" / "entree-sortie.txt")
    user.settle()
    document, banner = user.runs.document, user.window.findChild(WatchPage).banner
    before, note = document.maze, banner.detail.text()
    banner.correction.click()
    user.settle()
    maze = document.maze
    assert (maze.position(maze.start), maze.position(maze.exits[0])) == ((0, 3), (6, 1))
    assert "exchanged" in banner.detail.text() and not banner.correction.isVisible()
    document.history.undo()
    user.settle()
    assert (document.maze, banner.detail.text()) == (before, note)
    assert banner.correction.isVisible()


def test_every_listed_problem_can_be_chosen_and_the_others_are_counted(user):
    user.open(CASES / "ordinary" / "split.map.scen")
    bar, costs = user.window.findChild(ProblemList), []
    for index in range(bar.problems.count()):
        bar.problems.activated.emit(index)
        user.settle()
        costs.append(user.runs.playhead.outcome.cost)
    assert costs == [None, 2, 4] and "no path" in bar.problems.itemText(0)
    assert "in a wall: 1" in bar.name.whole and "on the goal: 1" in bar.name.whole
