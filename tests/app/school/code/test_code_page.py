"""Writing a program on the Code page, alone and as a lesson's exercise."""

import json
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QPushButton

from app.bundled_files import resource
from app.school.code.variable_list import VALUE
from app.school.lessons.scene_form import SceneForm
from app.widgets import theme
from core.files import stamp_of
from core.referee import Promise
from core.school.checking import Case, check_limits
from tests.app.user import CASES, LEFT, choose_file, count, press
from tests.core.school.programs.kit import HOOK, written

RECURSIVE = """
    def solve(maze):
        return explore(maze, maze.exits[0], maze.start, set())

    def explore(maze, goal, here, seen):
        seen.add(here)
        if here == goal:
            return [here]
        for there in maze.neighbours(here):
            if there not in seen and (path := explore(maze, goal, there, seen)):
                return [here, *path]
"""


def opened(user, file, *answers):
    user.load(HOOK)
    user.do("open_program", choose_file(file), *answers)
    user.settle()
    return user.window.workspace.programs.display


def type_at_top(user, page, text):
    page.editor.moveCursor(QTextCursor.MoveOperation.Start)
    for character in text:  # through the window, where a shortcut could take it
        QTest.keyClick(user.window.windowHandle(), character)
    QTest.keyClick(page.editor, Qt.Key.Key_Return)


def test_letters_are_never_shortcuts_and_one_key_saves_and_runs(user, tmp_path):
    file = Path(written(tmp_path, RECURSIVE))
    page, before = opened(user, file), file.read_text()
    for _ in range(2):  # a run must leave the keys to the source
        type_at_top(user, page, "# wpt [+-]")
        assert user.window.isWindowModified()
        user.key("F5")
    user.settle()
    assert file.read_text() == "# wpt [+-]\n" * 2 + before
    assert user.window.workspace.tools.current is None and page.isVisible()
    assert page.position.debug_log and page.position.program.source == file.read_text()
    user.do("undo")
    assert page.editor.source != file.read_text() and user.document.maze == HOOK


def test_neither_editor_overwrites_the_other_unasked(user, tmp_path):
    file = Path(written(tmp_path, RECURSIVE))
    page = opened(user, file)
    type_at_top(user, page, "# mine")
    file.write_text(theirs := f"# theirs\n{file.read_text()}")
    user.wait_until(lambda: "changed elsewhere" in page.source.fault.text())
    user.do("solve", press("Cancel"))
    assert page.editor.source.startswith("# mine")
    user.do("solve", press("Another Name"), choose_file(tmp_path / "copy.py"))
    assert file.read_text() == theirs
    assert page.position.program.source.startswith("# mine")


@pytest.mark.parametrize("action", ["quit", "starter:walk"])
def test_typing_is_not_lost_without_a_question(user, action):
    user.do("page:code")
    page = user.window.workspace.programs.display
    type_at_top(user, page, "# mine")
    user.do(action, press("Cancel"))
    assert user.messages == ["my_solve.py has changes that are not saved. Save them?"]
    assert page.isVisible() and page.editor.source.startswith("# mine")


def test_a_recovery_copy_is_kept_and_comes_back_without_running(user):
    sample, recovery = CASES / "saved" / "program-0.recovery", user.window.recovery
    recovery.folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(sample, recovery.folder)
    user.answers.append(press("Recover"))
    user.window.offer_recovery()
    page = user.window.workspace.programs.display
    assert "my_walk.py" in user.messages[0] and "robot.forward" in page.functions.toPlainText()
    assert page.editor.source == "def walk(robot):\n    pass  # à finir\n"
    assert page.source.file.is_modified and not user.runs.playhead
    (copy,) = recovery.folder.glob("*.recovery")
    assert copy.name != sample.name and copy.read_bytes() == sample.read_bytes()


NOTEBOOK = json.dumps({"cells": [{"cell_type": "code", "source": "def solve(maze): pass"}]})


def test_a_full_answer_can_be_read_beside_a_notebook_but_does_not_replace_it(user, tmp_path):
    def read(dialog):
        buttons.extend(each.text() for each in dialog.findChildren(QPushButton))
        dialog.accept()

    buttons, file = [], tmp_path / "mine.ipynb"
    file.write_text(NOTEBOOK)
    page = opened(user, file)
    shown = page.editor.source
    user.answers.append(read)
    page.answer.click()
    assert buttons and "Replace My Code" not in buttons
    assert page.editor.source == shown and not user.window.workspace.programs.drafts()


@pytest.mark.parametrize(
    ("name", "content"), [("mine.ipynb", NOTEBOOK.encode()), ("mine.py", b"# \xe9")]
)
def test_a_recovery_copy_of_a_read_only_file_is_saved_elsewhere(user, tmp_path, name, content):
    file, folder, source = tmp_path / name, user.window.recovery.folder, "def solve(maze): 1\n"
    file.write_bytes(content)
    folder.mkdir(parents=True, exist_ok=True)
    origin = json.dumps([str(file), True, stamp_of(file)])
    copy = f"labyrinthe recovery 1\n{origin}\nlabyrinthe program 1\nsolve {name}\n{source}"
    (folder / "dead-0.recovery").write_bytes(copy.encode())
    user.load(HOOK)
    user.answers.append(press("Recover"))
    user.window.offer_recovery()
    user.do("solve", choose_file(tmp_path / "new.py"))
    assert file.read_bytes() == content and (tmp_path / "new.py").read_text() == source


def test_the_page_never_shows_another_solvers_run_beside_its_source(user, tmp_path):
    user.load(HOOK)
    user.solve("astar")
    user.do("page:code")
    page = user.window.workspace.programs.display
    assert "Solved" not in user.headline and not count(user.canvas(), theme.current().path)
    assert "F5" in user.watch.banner.detail.text()

    type_at_top(user, page, "# mine")
    user.do("page:watch")
    user.solve(written(tmp_path, RECURSIVE))
    user.do("page:code")
    assert page.editor.source.startswith("# mine") and not user.runs.playhead

    user.window.workspace.files.new_field()
    user.settle()
    assert "Solved" in user.headline and not page.isVisible()


def test_each_call_has_its_own_variables_and_its_place_on_the_maze(user, tmp_path):
    page = opened(user, written(tmp_path, RECURSIVE))
    calls, amber = page.debugger.calls, []
    for step in 1, 3:
        user.clock.seek(step)
        amber.append(count(user.canvas(), theme.current().open))
    assert amber[0] == 0 < amber[1]
    assert calls.model().rowCount() == 4 and "calls in progress" in user.watch.legend.names
    places = []
    for line in range(3):
        where = calls.visualRect(calls.model().index(line)).center()
        QTest.mouseClick(calls.viewport(), LEFT, pos=where)
        places.append(page.debugger.variables.rows["here"].text(VALUE))
    assert places == ["(1, 1)", "(0, 1)", "(0, 0)"]


def test_a_file_with_several_grid_functions_asks_which(user, tmp_path):
    def second(dialog):
        dialog.findChild(QComboBox).setCurrentText("dfs")
        dialog.accept()

    source = "def bfs(grid, start, goal): return []\ndef dfs(grid, start, goal): return []"
    page = opened(user, written(tmp_path, source), second)
    assert page.position.program.function == "dfs"


def test_an_exercise_sets_the_skeleton_the_check_and_the_marking(user, tmp_path, monkeypatch):
    monkeypatch.setattr(check_limits, "USUAL", check_limits.USUAL._replace(mazes=30))
    user.open(resource("lessons/9-depth-first.lesson"))
    lessons, file = user.window.workspace.lessons, tmp_path / "mine.py"
    lessons.go(4)
    page, exercise = user.window.workspace.pages.in_sight.display, lessons.scenes[4].exercise
    assert page.editor.source == exercise.skeleton.in_language("en")
    assert not (user.runs.playhead or page.answer.isVisible())
    user.do("check_program", choose_file(file))
    user.settle()
    assert page.check.summary.text() == "Cases passed: 0 of 4."
    assert user.document.maze != lessons.scenes[4].source

    page.editor.replace_source(Path(written(tmp_path, RECURSIVE, "answer.py")).read_text())
    user.do("check_program")
    user.settle()
    assert page.check.summary.text() == "Cases passed: 4 of 4."
    assert user.document.maze == lessons.scenes[4].source and not user.runs.playhead
    user.do("scene_back")
    user.do("starter:walk")
    user.do("scene_on")
    assert page.source.file.path == file and not lessons.is_modified

    def look(dialog):
        asked.append(dialog.terms)
        dialog.moves.choose("8")
        asked.append(dialog.terms)
        dialog.only_open_maze.click()
        asked.append(dialog.terms)
        dialog.reject()

    asked = []
    user.do("mark", look)
    assert asked == [
        (Promise.SOME, None, exercise.cases, None),
        (Promise.SOME, None, exercise.cases, "8"),
        (Promise.SOME, user.document.maze, (), None),
    ]


def test_a_teacher_sets_an_exercise_and_it_does_not_name_their_own_program(user, tmp_path):
    def fill(dialog):
        form = dialog.findChild(SceneForm)
        form.task.choose("exercise")
        form.assignment.boxes[Case.LONG].click()
        form.skeleton.setPlainText("def walk(robot): pass")
        dialog.accept()

    opened(user, written(tmp_path, RECURSIVE))
    user.do("add_scene", fill)
    (scene,), page = (
        user.window.workspace.lessons.scenes,
        user.window.workspace.pages.in_sight.display,
    )
    assert scene.exercise.cases == (Case.PERFECT, Case.LOOPS, Case.EXITS, Case.NO_WAY_OUT)
    assert page.editor.source == "def walk(robot): pass" and not scene.algorithms
    assert "robot.forward" in page.functions.toPlainText()
