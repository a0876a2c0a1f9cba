"""Doing an assignment on the Code page, and marking a class's on the Marks page."""

import csv
from zipfile import ZipFile

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from app.bundled_files import resource
from app.cli.check import command
from app.school.marks.marking_dialog import MarkingDialog
from app.widgets import theme
from app.widgets.palette import mix
from core.formats import read_file
from core.school.checking import read_assignment
from tests.app.user import LEFT, choose_file, count, pixels, press

COURSE = resource("assignments/course")
SOLUTION = (COURSE / "labyrinthe.py").read_text(encoding="utf-8")
FIRST = """def creation_tas_cours():
    T = Tableau(20)
    for v in 23, 15, 7, 12, 5, 6, 1, 4, 8, 2:
        T.ajoute_fin(v)
    return T"""
NO_SIFTING = "def tas_ajoute(T, v, poids):\n    T.ajoute_fin(v)\n"


def page_of(user):
    return user.window.workspace.programs.display


def write(user, old, new, *answers):
    editor = page_of(user).editor
    assert old in editor.source
    editor.replace_source(editor.source.replace(old, new))
    user.do("solve", *answers)
    user.settle()


def signs(user):
    cases = page_of(user).check.cases
    return "".join(cases.item(line).text()[0] for line in range(cases.count()))


def click_exercise(user, number):
    cases = page_of(user).check.cases
    cases.scrollToItem(item := cases.item(number - 1))
    QTest.mouseClick(cases.viewport(), LEFT, pos=cases.visualItemRect(item).center())


def line_of_cursor(user):
    return page_of(user).editor.textCursor().block().text()


def open_another_day(user):
    user.close_window()
    user.open_window()


@pytest.fixture
def example(user, tmp_path):
    user.do("new_assignment", press("Short Example"), choose_file(tmp_path), press("Close"))
    return tmp_path / "example"


def test_the_project_from_the_skeleton_to_a_full_mark(user, tmp_path):
    user.do("project", choose_file(tmp_path))
    page = page_of(user)
    assert user.document.maze == read_file(tmp_path / "lab1.txt").maze
    assert line_of_cursor(user).startswith("# Exercise 1.") and not page.check.promise.isVisible()

    write(user, "def creation_tas_cours():\n    pass", FIRST)
    assert signs(user) == "✓–––✎––––✎––––––––"
    assert page.source.output.toPlainText().startswith("1: [23, 15, 7,")
    assert not (user.runs.playhead or page.source.fault.isVisible() or page.result.isVisible())
    assert line_of_cursor(user).startswith("# Exercise 2.")
    assert page.functions.toPlainText().startswith("2. ")

    write(user, "def tas_ajoute(T, v, poids):\n    pass\n", NO_SIFTING)
    assert page.result.words.text().startswith("Call: tas_ajoute([2], 3, poids_max)")
    assert "tas_ajoute" in page.editor.source.split("\n")[page.editor.faulty - 1]
    tint = mix(theme.current().panel, theme.current().path, 0.55)
    red = [count(pixels(each.grab().toImage()), tint) for each in page.result.trees]
    assert [[node.value for node in each.nodes.values()] for each in page.result.trees] == [
        ["2", "3"],
        ["3", "2"],
    ]
    assert red[0] > red[1] == 0

    write(user, "def distance(x1, y1, x2, y2):", "def distance(x1, y1, x2, y2)")
    assert signs(user) == "✓✗––✎––––✎–––✗––––" and "SyntaxError" in page.source.fault.text()
    click_exercise(user, 14)
    assert line_of_cursor(user).startswith("def distance")

    open_another_day(user)
    user.do("project", press("Go On"))
    page = page_of(user)
    assert NO_SIFTING in page.editor.source and page.functions.toPlainText().startswith("14. ")
    write(user, page.editor.source, SOLUTION)
    assert page.check.title.whole == "Mark: 20 out of 20." and user.runs.solution
    assert "This costs you nothing: here your path" in page.functions.toPlainText()

    user.do("project", press("Another Folder"), choose_file(tmp_path))
    assert (tmp_path / "labyrinthe.py").read_text(encoding="utf-8") == SOLUTION
    user.do("starter:walk")
    assert page.check.promise.isVisible() and not page.check.cases.isVisible()


def test_a_demonstration_that_hangs_hides_no_tick(user, tmp_path):
    user.do("project", choose_file(tmp_path))
    page = page_of(user)
    hangs = f"{FIRST}\nwhile creation_tas_cours(): pass"
    page.editor.replace_source(
        page.editor.source.replace("def creation_tas_cours():\n    pass", hangs)
    )
    user.do("solve")
    user.wait_until(lambda: page.check.finding)
    assert signs(user).startswith("✓–") and not page.top_level_log.is_complete


def test_a_teachers_folder_runs_and_loads_nothing_unasked(user, tmp_path, example):
    ran, tests = tmp_path / "ran", example / "test_answers.py"
    tests.write_text(f"open({str(ran)!r}, 'w').close()\n{tests.read_text()}")
    (example / "statement.md").write_text('## 1. A\n![a](a.png) !![b](b.png) <img src="c.png">')
    user.do("open_assignment", choose_file(example), choose_file(tmp_path))
    page = page_of(user)
    assert "<img" not in page.functions.toHtml() and line_of_cursor(user) == "def double(n):"
    write(user, "pass", "return n + n\nprint(double(4))", press("Cancel"))
    assert not ran.exists() and page.source.output.toPlainText() == "8"
    user.do("check_program", press("Run the Tests"))
    user.settle()
    assert signs(user) == "✓"
    write(user, "n + n", "n * n")
    assert page.result.words.text() == "Call: double(1)\nExpected: 2\nGot: 1"


def test_a_lessons_exercise_keeps_the_page_keys_and_its_file(user, tmp_path):
    for is_first_day in True, False:
        user.open(resource("lessons/9-depth-first.lesson"))
        user.window.workspace.lessons.go(4)
        page = page_of(user)
        QTest.keyClick(user.window.windowHandle(), Qt.Key.Key_PageUp)
        assert page.isVisible() and signs(user) == "––––"
        if is_first_day:
            user.do("solve", choose_file(tmp_path / "mine.py"))
            open_another_day(user)
    assert page.source.file.path == tmp_path / "mine.py"


def mark(user, path, kind, *answers):
    def fill(dialog):
        dialog.kind.choose(kind)
        dialog.kind.activated.emit(dialog.kind.currentIndex())
        dialog.start.click()

    user.answers += fill, *answers
    user.window.attempt(lambda: user.window.workspace.mark([path]))
    user.settle()
    return user.window.workspace.checker.marks


def test_a_moodle_zip_is_marked_as_the_command_marks_it(user, tmp_path):
    archive, ours, commands = tmp_path / "class.zip", tmp_path / "window", tmp_path / "command"
    with ZipFile(archive, "w") as zipped:
        slip = f"{SOLUTION}\n# Exercise 5: log n\n{NO_SIFTING}"
        zipped.writestr("Ann_11_assignsubmission_file_/labyrinthe.py", slip)
    marks = mark(user, archive, "course")
    model = marks.table.model()
    row = [model.index(0, column).data() for column in range(model.columnCount())]
    assert row[:7] == ["Ann", "17.78", "✓", "✗", "✓", "✓", ""] and row[-1] == "to mend: 2"
    assert not marks.table.horizontalScrollBar().isVisible()
    marks.table.setCurrentIndex(model.index(0, 6))
    assert marks.detail.words.text().endswith("log n")

    ours.mkdir()
    user.answers.append(choose_file(ours))
    marks.save.click()
    assert "moodle-feedback.zip" in marks.summary.text()
    command.main([str(archive), "--assignment=course", f"-o{commands}"], standalone_mode=False)
    saved = [{file.name: file.read_bytes() for file in each.iterdir()} for each in (ours, commands)]
    assert saved[0] == saved[1]
    assert next(csv.DictReader(saved[0]["marks.csv"].decode().splitlines()))["identifier"] == "11"

    marks.table.setCurrentIndex(model.index(0, 3))
    marks.open.click()
    page = page_of(user)
    assert page.editor.isReadOnly() and page.editor.source == slip
    assert page.editor.faulty == slip.count("\n") - 1 and page.result.trees[0].isVisible()


def test_a_broken_test_is_named_with_its_line_and_marks_nobody(user, tmp_path, example):
    (example / "test_answers.py").write_text("import answers\ndef test_1():\n    answrs.double(1)")
    (tmp_path / "ann.py").write_text("def double(n): return 2 * n")
    marks = mark(user, tmp_path / "ann.py", "folder", choose_file(example), press("OK"))
    assert marks.summary.text().startswith("test_answers.py, line 3: NameError")
    assert not (marks.findings or marks.save.isEnabled())


def test_marking_with_the_students_copy_says_that_it_has_no_solution(user, example):
    titles = []
    for _ in range(2):
        dialog = MarkingDialog(user.window, [], read_assignment(example), user.document.maze)
        titles.append(dialog.kind.currentText())
        (example / "answers.py").unlink(missing_ok=True)
    assert titles == ["A first assignment", "A first assignment (its folder has no solution)"]
