"""Each way in which work could be lost."""

import shutil
from pathlib import Path
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtGui import QGuiApplication, QImage

from app.widgets.settings import settings
from app.window import recovery
from app.window.launch import before_logout, show_first_maze
from app.window.main_window import MainWindow
from core.formats import read_file
from core.runs import solve
from tests.app.user import CASES, MAZES, choose_file, press
from tests.app.window.test_files import scribble


@pytest.fixture
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(recovery, "DELAY_MILLISECONDS", 10)
    return Path(shutil.copy(MAZES / "lab1.txt", tmp_path / "m.txt"))


def copies(window):
    window.recovery.flush()
    return sorted(window.recovery.folder.glob("*.recovery"))


def die(user):
    """As a killed process does: its copies stay, and its lock counts no more."""
    window = user.window
    window.recovery.flush()
    window.recovery._lock.unlock()
    window.hide()
    window.deleteLater()
    user.open_window()


@pytest.mark.parametrize("link", ["symbolic", "hard", None])
def test_reopening_a_file_under_another_name_shows_what_was_just_saved(user, mine, symlink, link):
    other = mine.with_name("other.txt") if link else mine
    if link:
        (symlink if link == "symbolic" else Path.hardlink_to)(other, mine)
    user.window.open(Path("m.txt"))
    drawing = scribble(user)
    user.answers.append(press("Save"))
    user.window.open(other)
    assert read_file(mine).maze == drawing
    assert user.document.maze == read_file(other).maze


def test_save_does_not_drop_a_solution_saved_over_the_open_file(user, mine):
    user.window.open(Path("m.txt"))
    user.solve("astar")
    user.do("solution:plus", choose_file(mine), press("Replace"))
    scribble(user)
    user.do("save", press("Cancel"))
    assert "+" in mine.read_text()


def test_save_asks_about_a_file_that_changed_behind_it(user, mine):
    user.open(mine)
    drawing = scribble(user)
    theirs = (MAZES / "lab2.txt").read_bytes()
    mine.write_bytes(theirs)
    user.do("save", press("Cancel"))
    assert "changed by another program" in user.messages[-1] and mine.read_bytes() == theirs
    user.do("save", press("Replace"))
    assert read_file(mine).maze == drawing
    user.do("undo")
    user.do("save")
    assert not user.document.is_modified


def test_a_drawing_outlives_its_process_and_enter_takes_it_back(mine, user):
    user.open(mine)
    drawing = scribble(user)
    user.wait_until(lambda: list(user.window.recovery.folder.glob("*.recovery")))
    die(user)
    (left,) = copies(user.window)
    user.answers.append(lambda box: box.defaultButton().click())
    user.window.offer_recovery()
    assert user.document.maze == drawing and user.window.isWindowModified()
    assert len(copies(user.window)) == 1 and not left.exists()
    user.do("save")
    assert read_file(mine).maze == drawing and copies(user.window) == []


def test_a_copy_stays_until_it_is_discarded_on_purpose(user, mine):
    user.open(mine)
    scribble(user)
    user.generate("prim")  # the drawing lives on only as an undo
    die(user)
    for answer, left in ("Later", 1), ("Discard", 0):
        user.answers.append(press(answer))
        user.window.offer_recovery()
        assert len(copies(user.window)) == left


def test_two_windows_keep_separate_copies_and_take_none_of_the_others(user, mine):
    user.open(mine)
    scribble(user)
    second = MainWindow()
    second.document.load(read_file(mine).maze, user.document.origin, is_unsaved=True)
    second.recovery.flush()
    assert len(copies(user.window)) == 2 and list(second.recovery.leftovers()) == []
    user.do("quit", press("Discard"))
    assert len(copies(second)) == 1
    second.recovery.close()
    second.deleteLater()


def test_the_sample_copy_of_the_first_format_is_recovered(user):
    user.window.recovery.folder.mkdir(parents=True)
    shutil.copy(CASES / "saved" / "sample-0.recovery", user.window.recovery.folder)
    (user.window.recovery.folder / "junk-0.recovery").write_bytes(b"\xff")
    user.answers.append(press("Recover"))
    user.window.offer_recovery()
    assert solve(user.document.maze).cost == 2


def test_a_logout_asks_first_or_else_leaves_a_copy(user, mine):
    user.open(mine)
    scribble(user)
    silent, asking = (Mock(allowsInteraction=lambda may=may: may) for may in (False, True))
    before_logout(user.window, silent)
    assert len(list(user.window.recovery.folder.glob("*.recovery"))) == 1
    user.answers.append(press("Cancel"))
    before_logout(user.window, asking)
    assert asking.cancel.called and user.window.isVisible()


def test_a_maze_that_nobody_touched_needs_no_question(user):
    user.generate("prim")
    user.do("quit")
    assert not user.window.isVisible()


def test_quitting_asks_about_a_study_that_is_running_or_unsaved(user, tmp_path):
    user.do("language:fr")
    user.do("page:study")
    page = user.window.pages.study
    page.form.sizes.setText("3")
    page.form.seeds.setValue(2)
    page.run.click()
    user.do("quit", lambda box: box.reject())
    user.settle()
    assert user.window.isVisible() and page.results.trials
    user.do("quit", press("Enregistrer"), choose_file(tmp_path / "TP 12.01"))
    assert not user.window.isVisible()
    header, first = (tmp_path / "TP 12.01.csv").read_text("utf-8").splitlines()[:2]
    assert header.startswith("\ufeffgenerator;columns;") and "," in first and "." not in first


@pytest.mark.parametrize(("typed", "written"), [("maze.svg", "maze.svg.png"), ("A.PNG", "A.PNG")])
def test_a_file_ends_in_what_it_is(user, tmp_path, typed, written):
    user.open(MAZES / "lab1.txt")
    user.do("export_picture", press("Save…"), choose_file(tmp_path / typed))
    user.do("export_picture", press("Save…"), choose_file(tmp_path / typed), press("Cancel"))
    assert [each.name for each in tmp_path.glob("*.*")] == [written]
    assert user.messages == [f"{written} already exists. Replace it?"]


KEYS = "recent", "folder", "theme", "language", "text", "geometry", "panels", "block_walls"
KEYS += "generator", "solver", "maze", "race"
DAMAGE = (
    r'"[\"/a"',
    "a, b",
    r"@ByteArray(\0\1)",
    r"@Variant(\0\0\0\x7f)",
    r"@Variant(\0\0\0\x7f\0\0\0\x18PySide::PyObjectWrapper\0\0\0\0\x2zz)",
    '"[\\"round\\", [1e999, 1], {}]"',
)
DAMAGE += (
    '"[\\"square\\", [2, 1], {\\"exits\\": 9}]"',
    r'"[\"/\\u0000\", 3]"',
    "mine.py",
    "[" * 5000,
)


@pytest.mark.parametrize("damage", DAMAGE, ids=range(len(DAMAGE)))
def test_no_setting_stops_a_launch(user, damage):
    user.close_window()
    settings().sync()
    lines = "".join(f"{key}={damage}\n" for key in KEYS)
    Path(settings().fileName()).write_text(f"[General]\n{lines}")
    settings().sync()
    user.open_window()
    show_first_maze(user.window, None, None)
    user.window.menus.by_name["recent"].aboutToShow.emit()
    user.do("page:compare")
    user.open(MAZES / "lab1.txt")
    assert user.document.maze == read_file(MAZES / "lab1.txt").maze


def test_the_settings_of_the_first_release_still_hold(user):
    user.close_window()
    settings().sync()
    # On Windows, a full path begins with a drive.
    sample = (CASES / "saved" / "window.ini").read_bytes()
    drive = CASES.drive.encode()
    Path(settings().fileName()).write_bytes(sample.replace(b"/mazes/", drive + b"/mazes/"))
    settings().sync()
    user.open_window()
    assert user.document.block_walls and user.watch.sidebar.solve.text() == "Résoudre"
    assert user.window.actions_by_name["theme:dark"].isChecked()
    user.window.menus.by_name["recent"].aboutToShow.emit()
    assert [each.text() for each in user.window.menus.by_name["recent"].actions()] == ["a.txt"]


def test_the_chosen_algorithms_and_options_survive_a_restart(user):
    user.generate("exploration:pick=last-n,n=4", 9, 5)
    user.solve("pledge:hand=left")
    user.do("page:compare")
    user.window.pages.compare.controls.classics[1].trigger()
    user.close_window()
    user.open_window()
    recipe = user.watch.sidebar.recipe
    assert (str(recipe.choice), recipe.columns, recipe.rows) == (
        "exploration:pick=last-n,n=4",
        9,
        5,
    )
    assert str(user.watch.sidebar.solver.choice) == "pledge:hand=left"
    user.do("page:compare")
    assert list(map(str, user.window.pages.compare.grid.choices)) == ["dijkstra", "astar"]


@pytest.mark.parametrize("as_url", [False, True])
def test_a_picture_from_a_browser_is_taken_and_not_its_address(user, as_url):
    data, address = QMimeData(), "https://example.org/maze.png"
    data.setImageData(QImage(str(CASES / "formats" / "drawn.png")))
    data.setUrls([QUrl(address)]) if as_url else data.setText(address)
    QGuiApplication.clipboard().setMimeData(data)
    user.do("paste")
    QGuiApplication.clipboard().clear()
    assert solve(user.document.maze).cost == 18
