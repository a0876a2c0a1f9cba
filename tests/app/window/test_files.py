"""Opening and saving through the real dialogs. No work is lost, and no original overwritten."""

import shutil

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QImage
from PySide6.QtWidgets import QApplication

from app import bundled_files
from app.widgets.palette import LIGHT
from app.window.launch import CrashReporter
from core.formats import read_file
from core.runs import solve
from tests.app.user import CASES, LEFT, MAZES, choose_file, count, pixels, press

FORMATS = CASES / "formats"


def scribble(user):
    user.do("tool:trap")
    user.drag((3, 3))
    assert user.window.isWindowModified()
    return user.document.maze


def test_save_writes_back_to_a_native_file(user, tmp_path):
    path = shutil.copy(MAZES / "lab1.txt", tmp_path / "mine.txt")
    user.open(path)
    maze = scribble(user)
    user.key("Ctrl+S")
    assert read_file(path).maze == maze
    assert not user.window.isWindowModified()


@pytest.mark.parametrize("name", ["a-b.txt", "native-loose.txt", "drawn.png"])
def test_save_never_overwrites_what_it_would_change(user, tmp_path, name):
    path = shutil.copy(FORMATS / name, tmp_path / name)
    user.open(path)
    maze = scribble(user)
    user.do("save", choose_file(tmp_path / "new"))
    assert path.read_bytes() == (FORMATS / name).read_bytes()
    assert read_file(tmp_path / "new.txt").maze == maze


def test_an_example_cannot_be_overwritten(user):
    menu = user.window.menus.by_name["examples"]
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == "A first maze").trigger()
    assert user.headline == "A first maze" and "perfect" in user.watch.banner.detail.text()
    assert str(user.runs.playhead.run.choice) == "wall-follower" and not user.clock.is_playing
    original = (MAZES / "lab1.txt").read_bytes()
    scribble(user)
    user.do("save", choose_file(MAZES / "lab1.txt"), press("OK"))
    assert "is an example" in user.messages[-1]
    assert (MAZES / "lab1.txt").read_bytes() == original and user.document.is_modified


def test_a_generated_maze_is_not_saved_over_the_file_that_it_replaced(user, tmp_path):
    path = shutil.copy(MAZES / "lab1.txt", tmp_path / "mine.txt")
    user.open(path)
    user.generate("prim")
    user.do("save", press("Cancel"))
    assert path.read_bytes() == (MAZES / "lab1.txt").read_bytes()
    user.do("undo")
    assert user.document.origin.path == path and not user.document.is_modified


def test_unsaved_work_is_asked_about(user, tmp_path):
    user.open(MAZES / "lab1.txt")
    maze = scribble(user)
    user.do("quit", press("Cancel"))
    user.do("new", press("OK"), press("Cancel"))
    user.open(MAZES / "lab2.txt", press("Save"), press("Cancel"))
    assert user.window.isVisible() and user.document.maze == maze

    user.open(MAZES / "lab2.txt", press("Save"), choose_file(tmp_path / "kept.txt"))
    assert read_file(tmp_path / "kept.txt").maze == maze
    assert user.document.origin.path == MAZES / "lab2.txt"
    scribble(user)
    user.do("quit", press("Discard"))
    assert not user.window.isVisible()


def test_a_drawing_that_was_generated_over_is_asked_about_too(user, tmp_path):
    user.open(MAZES / "lab1.txt")
    drawing = scribble(user)
    user.generate("prim")
    user.do("save", choose_file(tmp_path / "generated.txt"))
    user.generate("kruskal")

    def look_and_save(box):
        assert count(pixels(box.iconPixmap().toImage()), LIGHT.wall) > 1000
        press("Save")(box)

    user.do("quit", press("Cancel"))
    assert "You drew on A first maze" in user.messages[-1] and user.window.isVisible()
    user.do("quit", look_and_save, choose_file(tmp_path / "drawing.txt"))
    assert read_file(tmp_path / "drawing.txt").maze == drawing
    assert not user.window.isVisible() and not user.document.hidden_drawings


def test_many_such_drawings_are_discarded_with_one_answer(user):
    for seed in range(3):
        user.generate("prim", seed=seed)
        scribble(user)
    user.generate("kruskal")
    user.do("quit", press("Discard All"))
    assert not user.window.isVisible()


def test_the_examples_are_the_shipped_files_and_no_others(tmp_path, monkeypatch):
    assert all(read_file(each).rewritable for each in bundled_files.examples())
    shutil.copytree(MAZES, tmp_path, dirs_exist_ok=True)
    monkeypatch.setattr(bundled_files, "_folder", lambda package: tmp_path)
    mine = shutil.copy(MAZES / "lab1.txt", tmp_path / "lab1-solution.txt")
    assert bundled_files.example_at(tmp_path / "lab1.txt") and not bundled_files.example_at(mine)


def test_a_failed_save_keeps_the_window_open_and_the_maze_unsaved(user, tmp_path):
    (folder := tmp_path / "gone").mkdir()
    user.open(shutil.copy(MAZES / "lab1.txt", folder / "mine.txt"))
    scribble(user)
    shutil.rmtree(folder)
    user.do("quit", press("Save"), press("OK"))
    assert user.messages[-1].startswith("Cannot write")
    assert user.window.isVisible() and user.document.is_modified


def test_a_bad_file_names_its_fault_and_loses_nothing(user):
    user.open(MAZES / "lab1.txt")
    maze = scribble(user)
    user.open(FORMATS / "bad-huge-header.txt", press("OK"))
    assert "size limit" in user.messages[-1]
    assert user.document.maze == maze and user.can("undo")


def test_a_maze_with_no_exit_asks_for_a_click(user):
    user.open(FORMATS / "bad-no-exit.txt")
    assert user.headline == "The maze has no exit."
    user.open(MAZES / "lab1.txt")
    assert user.window.actions_by_name["tool:move"].isChecked()
    user.open(FORMATS / "bad-no-exit.txt")
    user.drag((11, 1))
    assert solve(user.document.maze).cost == 16
    assert user.window.actions_by_name["tool:move"].isChecked()


def test_the_reading_that_was_taken_is_said(user):
    user.open(FORMATS / "dots-s-e.txt")
    assert "“S” was read as the start" in user.watch.banner.detail.text()


def test_a_dropped_file_opens_and_becomes_recent(user, tmp_path):
    path = shutil.copy(MAZES / "lab3.txt", tmp_path / "<b>R&D, [*].txt")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    details = Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(user.window, QDragEnterEvent(user.point(1, 1), *details))
    QApplication.sendEvent(user.window, QDropEvent(QPointF(user.point(1, 1)), *details))
    user.wait_until(lambda: user.document.maze == read_file(path).maze)
    assert user.headline == path.name
    assert user.window.windowHandle().title() == f"{path.name} – Labyrinthe"
    menu = user.window.menus.by_name["recent"]
    menu.aboutToShow.emit()
    assert [action.text() for action in menu.actions()] == ["<b>R&&D, [*].txt"]


def test_text_and_pictures_can_be_pasted(user):
    clipboard = QGuiApplication.clipboard()
    clipboard.setText((FORMATS / "thin-walls.txt").read_text())
    user.do("paste")
    assert solve(user.document.maze).cost == 18
    user.open(MAZES / "lab1.txt")
    clipboard.setImage(QImage(str(FORMATS / "drawn.png")))
    user.do("paste")
    assert solve(user.document.maze).cost == 18
    clipboard.clear()
    user.do("paste", press("OK"))
    assert "clipboard" in user.messages[-1]


def test_an_unexpected_exception_is_shown_once_and_the_maze_can_be_saved(user, tmp_path):
    user.open(MAZES / "lab1.txt")
    maze, report = scribble(user), CrashReporter(user.window)
    user.answers.append(press("OK"))
    for _ in range(3):
        report(ValueError, ValueError("oops"), None)
    user.wait_until(lambda: user.messages and not QApplication.activeModalWidget())
    user.do("save", choose_file(tmp_path / "rescued.txt"))
    assert len(user.messages) == 1 and read_file(tmp_path / "rescued.txt").maze == maze


def test_preferences_are_remembered(user):
    for name in "theme:dark", "language:fr", "block_walls":
        user.do(name)
    user.close_window()
    user.open_window()
    assert user.window.actions_by_name["theme:dark"].isChecked()
    assert user.view.item.style.palette.is_dark and user.document.block_walls
    assert user.watch.sidebar.solve.text() == "Résoudre"
