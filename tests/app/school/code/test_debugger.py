import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from app.school.code.variable_list import LIGHT, VALUE, WRITE
from app.widgets import theme
from app.widgets.translation import set_language
from core.catalogue import SOLVERS
from core.counting import by_cells
from core.referee import judge_maze
from core.scene import Scene
from core.school.programs import Role
from core.solvers.outcome import Status
from tests.app.user import LEFT, choose_file, count, press
from tests.core.school.programs.kit import HOOK, PROGRAMS, command, eventually, is_alive, written

DIJKSTRA = (PROGRAMS / "right_dijkstra.py").read_text()


def controller_of(user):
    return user.window.workspace.programs


def run(user, file):
    """Gives the Code page, at the beginning of the run, with the keys going to the maze."""
    user.load(HOOK)
    user.do("open_program", choose_file(file))
    user.clock.pause()
    user.settle()
    user.clock.to_beginning()
    user.view.setFocus()
    return controller_of(user).display


def click_line(source, line):
    cursor = QTextCursor(source.document().findBlockByNumber(line - 1))
    source.setTextCursor(cursor)
    source.ensureCursorVisible()
    QTest.mouseClick(
        source.line_numbers, LEFT, pos=QPoint(5, source.cursorRect(cursor).center().y())
    )


def shown(page, name):
    return page.debugger.variables.rows[name].text(VALUE)


def test_it_steps_by_place_and_by_line_in_both_directions(user, tmp_path):
    page = run(user, written(tmp_path, DIJKSTRA))
    assert page.isVisible()
    assert "heapq.heappop" in page.editor.toPlainText()
    lines = []
    for key in ["Shift+Right"] * 3 + ["Shift+Left", "Right", "Right", "Shift+Right", "Left"]:
        user.key(key)
        lines.append((page.editor.lit, user.clock.position))
    assert lines == [(5, 0), (6, 0), (7, 0), (6, 0), (18, 1), (18, 2), (19, 2), (18, 1)]
    assert (shown(page, "here"), shown(page, "cost")) == ("(0, 0)", "dict (1)  {(0, 0): 0}")


def test_a_click_runs_to_the_next_turn_of_a_line(user, tmp_path):
    page = run(user, written(tmp_path, DIJKSTRA))
    for there in "(0, 1)", "(1, 1)":
        click_line(page.editor, 22)
        assert (page.editor.lit, shown(page, "there")) == (22, there)
    click_line(page.editor, 17)
    assert "Line 17" in page.debugger.sentence.text()
    assert page.editor.lit == 22


@pytest.mark.parametrize(("name", "column"), [("frontier", LIGHT), ("cost", WRITE)])
def test_a_variable_is_shown_on_the_maze(user, tmp_path, name, column):
    page = run(user, written(tmp_path, DIJKSTRA))
    click_line(page.editor, 22)
    before, cell = user.canvas(), user.point(1, 3)
    page.debugger.variables.rows[name].setCheckState(column, Qt.CheckState.Checked)
    is_changed = (user.canvas() != before).any(axis=-1)
    assert is_changed[cell.y() - 40 : cell.y() + 40, cell.x() - 40 : cell.x() + 40].any()
    assert not is_changed[:, user.point(2.5, 3).x() :].any()
    assert (name in user.watch.legend.names) == (column == LIGHT)


def test_a_number_is_not_lost_on_a_sign(user, tmp_path):
    page = run(user, written(tmp_path, DIJKSTRA))
    click_line(page.editor, 22)
    bare = count(user.canvas(), theme.current().start)
    page.debugger.variables.rows["cost"].setCheckState(WRITE, Qt.CheckState.Checked)
    assert 0 < count(user.canvas(), theme.current().start) < 0.6 * bare


def test_a_robot_stays_in_sight_where_it_went_wrong(user, tmp_path):
    run(user, written(tmp_path, "def walk(robot):\n    while True: robot.forward()"))
    user.key("End")
    assert user.headline == "Illegal path"
    at_end = count(user.canvas(), theme.current().line)
    user.key("Left")
    assert at_end == pytest.approx(count(user.canvas(), theme.current().line), rel=0.1)


def test_a_crash_shows_its_line_and_output_comes_at_its_step(user, tmp_path):
    source = """
        def solve(maze):
            for place in (0, 0), (0, 1):
                print("at", place)
                maze.neighbours(place)
            print("<b>done</b>")
            return {}["path"]
    """
    page = run(user, written(tmp_path, source))
    assert page.source.fault.text() == (
        "KeyError on line 6: 'path' — It looks for a key that is not in the dict or the set: "
        "test for it first, with “in”."
    )
    seen = [page.source.output.toPlainText()]
    for _ in range(2):
        user.key("Right")
        seen.append(page.source.output.toPlainText())
    assert seen == ["", "at (0, 0)", "at (0, 0)\nat (0, 1)\n<b>done</b>"]
    assert (page.editor.lit, page.editor.faulty, user.headline) == (6, 6, "Crashed")


def test_saving_runs_it_again_however_the_editor_saves(user, tmp_path):
    file = Path(written(tmp_path, DIJKSTRA))
    page = run(user, file)
    user.key("End")
    Path(written(tmp_path, "def solve(maze) oops", "draft")).replace(file)
    user.wait_until(lambda: "SyntaxError on line 1" in page.source.fault.text())
    file.write_text("x = 1")
    user.wait_until(lambda: "holds no solver" in page.source.fault.text())
    file.write_text(f"# mended\n{DIJKSTRA}")
    user.wait_until(lambda: user.runs.solution)
    assert "# mended" in page.editor.toPlainText()
    assert not page.source.fault.isVisible()


def test_saving_a_file_that_it_imports_runs_it_again(user, tmp_path):
    tools = Path(written(tmp_path, "def solve(maze): 1 / 0", "tools.py"))
    page = run(user, written(tmp_path, "import os, tools\nsolve = tools.solve"))
    assert "ZeroDivisionError" in page.source.fault.text()
    tools.write_text(DIJKSTRA)
    user.wait_until(lambda: user.runs.solution)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_skeleton_runs_but_is_no_answer_and_every_answer_is_right(user, tmp_path, language):
    set_language(language)

    def is_right(role):
        user.load(HOOK)
        user.do("solve")
        user.settle()
        assert controller_of(user).program.role is role
        result = user.runs.playhead.trace.result
        if role is Role.GENERATE:
            return judge_maze(by_cells(result)).fault is None
        assert result.status is not Status.CRASH, role
        return result.status is Status.SOLVED

    for role in Role:
        user.do(f"starter:{role}")
        user.answers.append(choose_file(tmp_path / f"{role}.py"))
        assert not is_right(role), role
        assert ("À écrire" in (tmp_path / f"{role}.py").read_text("utf-8")) == (language == "fr")
        user.answers.append(lambda dialog: dialog.accept())
        controller_of(user).display.answer.click()
        assert is_right(role), role


def test_a_generator_that_crashes_can_be_scrubbed_and_costs_no_maze(user, tmp_path):
    page = run(user, written(tmp_path, "def generate(grid):\n grid.join((0, 0), (0, 1))\n 1 / 0"))
    assert "ZeroDivisionError on line 3" in page.source.fault.text()
    user.key("Right")
    assert (page.editor.lit, user.clock.length, user.document.maze) == (2, 3, HOOK)


def test_a_file_that_is_only_opened_runs_only_if_the_user_agrees(user, tmp_path):
    file = written(tmp_path, f"open('ran', 'w').close()\n{DIJKSTRA}")
    user.load(HOOK)
    user.open(file, press("Cancel"))
    user.settle()
    assert not (tmp_path / "ran").exists()
    user.open(file, press("Run It"))
    user.settle()
    assert (tmp_path / "ran").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="signals are for Linux and macOS")
def test_the_window_answers_while_a_program_spins_and_stop_ends_it(user, tmp_path):
    source = "import os\ndef solve(maze):\n print(os.getpid())\n while True: pass"
    user.load(HOOK)
    user.do("open_program", choose_file(written(tmp_path, source)))
    cursor = controller_of(user).display.position
    user.wait_until(lambda: cursor.debug_log.printed().endswith("\n"))
    process = int(cursor.debug_log.printed())
    user.do("stop")
    assert eventually(lambda: not is_alive(process), seconds=3)
    assert user.document.maze == HOOK


def test_a_command_runs_in_its_folder_and_a_mouse_draws(user, tmp_path):
    source = "print('setColor 1 1 r\\nsetWall 0 0 e\\nmoveForward', flush=True); input()"
    line = command(tmp_path, "mms", source).partition(":")[2].replace(f"{tmp_path}/", "")

    def fill(dialog):
        for field, text in zip(dialog.findChildren(QLineEdit), (line, tmp_path), strict=True):
            field.setText(str(text))
        dialog.findChild(type(user.watch.sidebar.solver.chooser)).choose("mms")
        dialog.accept()

    user.load(HOOK)
    user.do("run_command", fill)
    user.settle()
    user.clock.to_beginning()
    before = user.colour_at(3, 3), user.colour_at(2, 1)
    user.key("Right")
    assert user.colour_at(3, 3) != before[0]
    assert user.colour_at(2, 1) != before[1]


def test_our_own_algorithms_get_their_inspector_back(user, tmp_path):
    page = run(user, written(tmp_path, DIJKSTRA))
    user.do("page:watch")
    user.solve("astar")
    assert (page.isVisible(), user.watch.inspector.isVisible()) == (False, True)
    assert user.watch.isAncestorOf(user.view) and user.view.isVisible()


def test_programs_race_in_the_tiles_that_one_of_them_needs(user):
    names = "right_resoud.py", "right_hand.py"
    choices = (*(SOLVERS.choose(str(PROGRAMS / name)) for name in names), SOLVERS.choose("astar"))
    user.window.pages.show_scene(Scene(HOOK, choices))
    user.settle()
    playheads = user.window.pages.compare.race.playheads
    assert [each.trace.result.cost for each in playheads] == [8, 8, 8]
    user.key("End")
    curves = user.window.pages.compare.display.plots.curves
    assert [open_set.isVisible() for _, open_set in curves] == [False, False, True]


HAND_IN = (PROGRAMS.parent / "course" / "labyrinthe.py").read_text(encoding="utf-8")


def test_a_students_heap_and_visite_are_shown(user, tmp_path):
    page = run(user, written(tmp_path, HAND_IN.replace("visite", "vu")))
    assert user.document.drawn.shape == HOOK.shape
    for _ in range(3):
        user.key("Right")
    debugger = page.debugger
    assert debugger.sentence.text().replace("\xa0", " ") == "Pushed (1, 2): c 1 + h 5 = 6."
    assert debugger.heap.isVisible() and debugger.heap.decoded().endswith("x 1, y 2, c 1, h 5")
    assert debugger.variables.topLevelItem(0).text(0) == "L"
    assert shown(page, "vu").startswith("Tableau (35)  [-1, -1,")
    assert debugger.variables.rows["vu"].data(LIGHT, Qt.ItemDataRole.CheckStateRole) is not None
    assert debugger.overlay.finder.tiles(page.position.variables(-1)["vu"]) == [8, 15]


def test_a_heap_of_values_that_are_no_phi_is_written_as_it_is(user, tmp_path):
    page = run(user, written(tmp_path, HAND_IN.replace("N=2**16", "N=100")))
    user.key("Right")
    assert [each.value for each in page.debugger.heap.nodes.values()] == ["4000101"]
    assert not page.debugger.heap.grab().isNull()


def test_the_editors_keys_work_in_the_window(user, tmp_path):
    page = run(user, written(tmp_path, DIJKSTRA))
    page.editor.setFocus()
    user.key("Ctrl+F")
    QTest.keyClicks(page.editor.find_bar.field, "heappop")
    QTest.keyClick(page.editor.find_bar.field, Qt.Key.Key_Escape)
    assert page.editor.find_bar.isHidden() and page.position.debug_log
    for key, is_comment in ("Ctrl+/", True), ("Ctrl+:", False):
        user.key(key)
        assert page.editor.textCursor().block().text().lstrip().startswith("#") == is_comment
