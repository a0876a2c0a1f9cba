"""Checking in the window."""

import json
import random
import shutil
from zipfile import ZipFile

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.cli.check import command
from app.widgets import theme
from core.catalogue import SOLVERS
from core.formats import write_solution
from core.referee import Promise
from core.runs import generate, solve
from core.scene import Scene
from core.school.checking import Case, Finding, check_limits
from core.school.programs import Limits
from core.shapes import MoveRule
from tests.app.user import CASES, LEFT, choose_file, count, press
from tests.core.oracle import drawn
from tests.core.school.programs.kit import HOOK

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


def test_check_lists_the_cases_and_opens_a_failure_beside_the_code(user):
    own = generate("prim", 5, 4, 1)
    user.load(own)
    user.do("open_program", choose_file(PROGRAMS / "right_breadth_first.py"))
    page = user.window.workspace.programs.display
    QTest.mouseClick(page.check.button, LEFT)
    user.settle()
    assert page.check.summary.text() == "Cases passed: 5 of 5."

    page.check.promise.choose("cheapest")
    QTest.mouseClick(page.check.button, LEFT)
    user.settle()
    lines = [page.check.cases.model().index(line).data() for line in range(6)]
    assert [each[0] for each in lines] == list("✓✓✓✓✓✗")
    assert lines[-1].endswith("Costs: longer than the best")
    failure, mine = page.check.finding.results[-1], user.runs.solution
    assert page.isVisible() and user.document.maze.tiles == failure.maze.tiles
    assert page.source.fault.text().startswith(f"Costs. Its path costs {mine.cost}, and the best")
    assert (user.clock.position, user.clock.is_playing) == (failure.step, False)
    user.view.setFocus()
    user.do("undo")
    assert (user.document.maze, user.document.drawn.shape.name) == (own, "square")
    assert not page.source.fault.isVisible()


@pytest.mark.parametrize(
    "name",
    [
        "programs/right_astar.py",
        "programs/right_breadth_first.py",
        "programs/aims_at_one_exit.py",
        "programs/carves_loops.py",
        "honest/with_a_variable_named_walk.py",
        "marking/expects_a_way_out.py",
    ],
)
def test_the_window_and_the_command_agree_whatever_maze_is_open(user, capsys, name):
    dice = random.Random(name)
    user.load(drawn("D   ", "    ", "   S").with_rule(MoveRule.EIGHT))
    user.do("open_program", choose_file(CASES / name))
    panel, options = user.window.workspace.programs.display.check, []
    for _ in range(2):
        QTest.mouseClick(panel.button, LEFT)
        user.settle()
        command.main([str(CASES / name), "--json", *options], standalone_mode=False)
        (row,) = json.loads(capsys.readouterr().out)
        found = json.loads(json.dumps(panel.finding.to_json()))
        assert found == row | {"name": found["name"]}
        panel.promise.setCurrentIndex(dice.randrange(panel.promise.count()))
        options = ["--promise", panel.promise.key]


def test_a_case_is_listed_as_soon_as_it_ends_and_stop_keeps_it(user, monkeypatch):
    patient = check_limits.USUAL._replace(hurried_seconds=None, full=Limits(1000))
    monkeypatch.setattr(check_limits, "USUAL", patient)
    monkeypatch.setattr("core.pool.allowed_processors", lambda: 2)
    user.do("open_program", choose_file(CASES / "honest" / "sleeps_and_hangs.py"))
    panel = user.window.workspace.programs.display.check
    QTest.mouseClick(panel.button, LEFT)
    user.wait_until(lambda: panel.cases.count() == 4)
    QTest.mouseClick(panel.stop, LEFT)
    lines = [panel.cases.model().index(line).data().partition(":")[0] for line in range(4)]
    assert lines == ["✓  Perfect mazes", "✓  Loops", "✓  Several exits", "✓  Long corridor"]
    assert panel.summary.isVisible() and panel.summary.text().startswith("Stopped")


def test_running_a_generator_again_repeats_its_failure(user):
    user.do("open_program", choose_file(PROGRAMS / "carves_loops.py"))
    user.settle()
    user.do("check_program")
    user.settle()
    failure = user.window.workspace.programs.display.check.finding.maze
    user.do("solve")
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


def cell(marks, line, column):
    return marks.table.model().index(line, column)


def open_cell(marks, line, column):
    where = marks.table.visualRect(cell(marks, line, column)).center()
    QTest.mouseClick(marks.table.viewport(), LEFT, pos=where)
    QTest.mouseClick(marks.open, LEFT)


def test_a_zip_is_marked_on_what_was_set_and_its_rows_open(user, tmp_path):
    ran, archive = tmp_path / "ran", tmp_path / "class.zip"
    with ZipFile(archive, "w") as zipped:
        zipped.write(SOLUTIONS / "longer.txt", "=ann.txt_11_assignsubmission_file_/a.txt")
        zipped.write(PROGRAMS / "aims_at_one_exit.py", "Bob Léon_12_assignsubmission_file_/a.py")
        zipped.writestr("cat.py", f"open({str(ran)!r}, 'w').close()\ndef solve(maze):\n 1 / 0\n")
    user.load(HOOK)
    user.answers.append(press("Cancel"))
    drop(user, archive)
    user.wait_until(lambda: not user.answers and not QApplication.activeModalWidget())
    assert not ran.exists() and not user.can("page:marks")

    def set_two_cases(dialog):
        dialog.form.show_assignment(Promise.FEWEST, [Case.PERFECT, Case.EXITS])
        dialog.start.click()

    user.answers.append(set_two_cases)
    drop(user, archive)
    user.wait_until(lambda: user.window.workspace.checker.marks)
    user.settle()
    marks = user.window.workspace.checker.marks
    marks.table.sortByColumn(0, Qt.SortOrder.DescendingOrder)
    assert [[cell(marks, line, column).data() for column in range(4)] for line in range(3)] == [
        ["cat.py", "0", "✗", "✗"],
        ["Bob Léon", "50", "✓", "✗"],
        ["=ann.txt", "0", "✗", "✗"],
    ]
    open_cell(marks, 0, 3)
    assert "ZeroDivisionError on line 3" in marks.detail.words.text()
    page = user.window.workspace.programs.display
    user.wait_until(lambda: page.editor.faulty == 3)
    assert page.source.fault.text().startswith("Several exits. ZeroDivisionError")
    QTest.mouseClick(page.source.back, LEFT)
    open_cell(marks, 1, 0)
    assert page.editor.source == (PROGRAMS / "aims_at_one_exit.py").read_text()
    assert page.isVisible() and page.editor.isReadOnly()

    user.do("language:fr")
    user.do("page:marks")
    (folder := tmp_path / "marks").mkdir()
    user.answers.append(choose_file(folder))
    QTest.mouseClick(marks.save, LEFT)
    (table,) = folder.glob("*.csv")
    assert table.read_text(encoding="utf-8-sig").splitlines()[1].startswith("'=ann.txt;fewest;0;")
    assert len(list(folder.glob("*.html"))) == 3


def test_stop_keeps_the_rows_that_are_done_and_quitting_asks_about_them(
    user, tmp_path, monkeypatch
):
    monkeypatch.setattr("core.school.checking.marking.allowed_processors", lambda: 2)
    shutil.copy(SOLUTIONS / "gap.txt", tmp_path / "c.txt")
    (tmp_path / "b.py").write_text("def solve(maze):\n    while True: pass\n")
    user.answers.append(press("Run and Mark"))
    drop(user, tmp_path / "b.py", tmp_path / "c.txt")
    user.wait_until(
        lambda: user.window.workspace.checker.marks and user.window.workspace.checker.marks.findings
    )
    marks = user.window.workspace.checker.marks
    assert marks.progress.isVisible()
    QTest.mouseClick(marks.stop_button, LEFT)
    assert not marks.worker.busy and marks.save.isEnabled()
    assert cell(marks, 0, 2).data() == "not checked"
    assert marks.summary.text() == "Checked: 1 of 2. With a fault: 1."
    open_cell(marks, 1, 0)
    assert race_of(user)[0] == "c.txt: illegal path"
    user.do("quit", press("Cancel"))
    assert user.window.isVisible() and "marks are not saved" in user.messages[-1]
