"""Checking in the window."""

import shutil

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.widgets import theme
from core.catalogue import SOLVERS
from core.checking import Finding, check_limits
from core.formats import write_solution
from core.runs import generate, solve
from core.scene import Scene
from tests.app.user import CASES, LEFT, choose_file, count, press
from tests.core.programs.kit import HOOK

PROGRAMS, SOLUTIONS = CASES / "programs", CASES / "solutions"


@pytest.fixture(autouse=True)
def _fewer_mazes(monkeypatch):
    monkeypatch.setattr(check_limits, "USUAL", check_limits.USUAL._replace(mazes=60))


def checker_of(user):
    return user.window.workspace.checker


def drop(user, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(each) for each in paths])
    modifiers = Qt.KeyboardModifier.NoModifier
    user.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, modifiers))


def race_of(user):
    user.settle()
    page = user.window.pages.compare
    assert page.isVisible()
    outcomes = [each.trace.result for each in page.race.playheads]
    return page.banner.headline.whole, page.banner.detail.text(), outcomes


def test_check_opens_the_failure_beside_a_right_solver_and_keeps_the_users_maze(user):
    own = generate("prim", 5, 4, 1)
    user.load(own)
    user.do("open_program", choose_file(PROGRAMS / "right_breadth_first.py"))
    user.settle()
    row = checker_of(user).row
    QTest.mouseClick(row.button, LEFT)
    assert row.verdict.isVisible()
    assert row.verdict.text() == "No fault in 60 mazes"

    row.promise.choose("cheapest")
    assert not row.verdict.isVisible()
    QTest.mouseClick(row.button, LEFT)
    title, note, (mine, right) = race_of(user)
    assert title == "right_breadth_first.py: longer than the best"
    assert note == f"Its path costs {mine.cost}, and the best costs {right.cost}."
    assert len(user.document.maze.tiles) == 16
    user.do("undo")
    assert (user.document.maze, user.document.drawn.shape.name) == (own, "square")


def test_generate_runs_a_generators_failure_again(user):
    user.do("open_program", choose_file(PROGRAMS / "carves_loops.py"))
    user.settle()
    user.do("check_program")
    failure = race_of(user)[2][0]
    user.do("page:watch")
    user.do("generate")
    user.settle()
    assert user.document.maze.tiles == failure.tiles


def test_the_window_is_named_after_the_latest_finding_and_not_its_verdict(user):
    scene = Scene.counted_as(HOOK, SOLVERS.choose("greedy"), SOLVERS.choose("astar"))
    for name in "first.py", "second.py":
        checker_of(user).show_finding(Finding(name, None, 1, scene=scene))
        user.settle()
        assert user.document.name == f"A maze for {name}"


def test_undo_gives_back_the_way_that_the_walls_were_drawn(user):
    user.load(generate("prim", 5, 4, 1))
    scene = Scene.counted_as(HOOK, SOLVERS.choose("greedy"), SOLVERS.choose("astar"))
    checker_of(user).show_finding(Finding("greedy", None, 1, scene=scene))
    user.settle()
    assert user.document.drawn.shape.name == "tiles"
    user.do("undo")
    assert (user.document.block_walls, user.document.drawn.shape.name) == (False, "square")
    user.do("redo")
    assert user.document.drawn.shape.name == "tiles"


def test_a_maze_that_defeats_the_wall_follower(user):
    user.watch.sidebar.solver.show_choice(SOLVERS.choose("wall-follower"))
    user.window.refresh_look()
    user.do("defeat")
    title, _, outcomes = race_of(user)
    assert title == "A maze that defeats Wall follower"
    assert [each.status for each in outcomes] == ["stuck", "solved"]


@pytest.mark.parametrize(
    ("name", "headline", "detail", "shows_best"),
    [
        ("shortest.txt", "legal, and none is better", "It costs 10.", False),
        ("longer.txt", "legal, but not the best", "costs 14, and the best costs 10", True),
        ("gap.txt", "illegal", "breaks off after (3, 3)", True),
    ],
)
def test_a_solution_file_shows_its_path_until_a_run(user, name, headline, detail, shows_best):
    user.open(SOLUTIONS / name)
    user.settle()
    colours = theme.current()
    assert user.headline.endswith(headline)
    assert detail in user.watch.banner.detail.text().replace("\xa0", " ")
    assert count(user.canvas(), colours.path) > 100
    assert (count(user.canvas(), colours.best) > 100) == shows_best

    user.solve("astar", to_end=False)
    assert (user.headline, user.document.drawn.shape.name) == ("A*", "square")
    assert count(user.canvas(), colours.path) == count(user.canvas(), colours.best) == 0


def test_a_solution_does_not_hide_why_a_program_cannot_run(user, tmp_path):
    maze = generate("prim", 4, 3, 1, shape="hexagonal")
    path = solve(maze, "astar").path
    (tmp_path / "solved.txt").write_text(write_solution(maze, path, "plus"), encoding="utf-8")
    user.open(tmp_path / "solved.txt")
    user.settle()
    assert user.headline.startswith("The file's path")
    user.do("open_program", choose_file(PROGRAMS / "right_hand.py"))
    assert "cannot run here" in user.headline + user.watch.banner.detail.text()


def test_a_dropped_folder_gives_a_table_whose_rows_open(user, tmp_path):
    folder = tmp_path / "class"
    folder.mkdir()
    shutil.copy(SOLUTIONS / "longer.txt", folder / "=ann.txt")
    shutil.copy(PROGRAMS / "aims_at_one_exit.py", folder / "bob.py")
    (folder / "cat.py").write_text("open('ran', 'w').close()\n1 / 0\ndef solve(maze): pass\n")
    user.load(HOOK)
    user.answers.append(press("Cancel"))
    drop(user, folder)
    user.wait_until(lambda: user.messages and not QApplication.activeModalWidget())
    user.settle()
    assert "bob.py, cat.py" in user.messages[-1]
    assert not (folder / "ran").exists()

    user.answers.append(press("Run and Check"))
    drop(user, folder)
    marking = checker_of(user).marking
    user.wait_until(lambda: len(marking.findings) == 3)
    table, model = marking.table, marking.table.model()
    table.sortByColumn(0, Qt.SortOrder.DescendingOrder)
    assert [[model.index(row, column).data() for column in (0, 1)] for row in range(3)] == [
        ["cat.py", "cannot be checked"],
        ["bob.py", "longer than the best"],
        ["=ann.txt", "longer than the best"],
    ]
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(model.index(0, 0)).center())
    assert "ZeroDivisionError on line 2" in marking.detail.text()
    panel = user.window.workspace.program_controller.panel
    user.wait_until(lambda: panel.source.faulty == 2)
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(model.index(1, 0)).center())
    assert race_of(user)[0] == "bob.py: longer than the best"
    assert panel.source.source == (folder / "bob.py").read_text()
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(model.index(2, 0)).center())
    assert [each.cost for each in race_of(user)[2]] == [14, 10]

    user.do("language:fr")
    user.answers.append(choose_file(tmp_path / "marks.csv"))
    QTest.mouseClick(marking.save, LEFT)
    lines = (tmp_path / "marks.csv").read_text(encoding="utf-8-sig").splitlines()
    assert lines[1].startswith("'=ann.txt;cheapest;1;longer;14;10;;")


def test_cancel_keeps_the_rows_that_are_done(user, tmp_path):
    shutil.copy(SOLUTIONS / "gap.txt", tmp_path / "a.txt")
    (tmp_path / "b.py").write_text("import time\ndef solve(maze):\n    time.sleep(60)\n")
    user.answers.append(press("Run and Check"))
    drop(user, tmp_path / "a.txt", tmp_path / "b.py")
    marking = checker_of(user).marking
    user.wait_until(lambda: marking.findings)
    assert marking.progress.isVisible()
    QTest.mouseClick(marking.cancel, LEFT)
    assert not marking.worker.busy and marking.save.isEnabled()
    assert marking.table.model().index(1, 1).data() == "not checked"
    assert marking.summary.text() == "Checked: 1 of 2. With a fault: 1."
