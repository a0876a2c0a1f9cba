"""Makes the pictures in docs/images: grabs of the real window, and exports."""

import io
import os
import tempfile
from pathlib import Path
from string import ascii_uppercase

import numpy as np
from PIL import Image, ImageSequence
from PySide6.QtCore import QSettings, Qt, QTimer
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from app.bundled_files import resource
from app.canvas.picture import RunPicture, Style
from app.cli.main import run
from app.files.export.animation import gif
from app.files.export.picture_grid import PictureGrid
from app.pages.editor.document import MazeOrigin
from app.school.code import variable_list
from app.school.code.assignment_files import setting_of
from app.widgets.palette import DARK, LIGHT
from app.widgets.settings import settings
from app.widgets.translation import tr
from app.widgets.worker import Worker
from app.window import launch
from app.window.main_window import MainWindow
from core.catalogue import GENERATORS, SOLVERS
from core.formats import read_file
from core.generators.finishing import Finish
from core.generators.open_field import open_field
from core.runs import Recipe
from core.scene import Scene
from core.school.checking import read_assignment
from core.work import finish

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SHAPES = (
    ("--shape", "round", "--size", "11"),
    ("--shape", "hexagonal", "--text", "Zoé", "--size", "64x26"),
    ("--shape", "weave", "-a", "kruskal", "--size", "13x13"),
)
SHAPES_HEIGHT = 440
OPENING = Recipe(GENERATORS.choose("exploration"), 20, 11, 16, Finish(braid=0.3))
# Mistakes to make in the course's solution: what is right, and what replaces it.
SLIPS = (
    ("(i - 1) // 2", "i // 2"),
    ("abs(x1 - x2) + abs(y1 - y2)", "abs(x1 - x2 + y1 - y2)"),
    ("return x + y * largeur", "return x + y * hauteur"),
    ("return -(c + h)", "return c + h"),
)


def _maze(file: Path, *options: str) -> Path:
    run(["generate", *options, "-o", str(file), "--force"])
    return file


def _settle(window: MainWindow, share: float | None = None) -> None:
    QTest.qWait(600)  # the icons come after the first frame
    workers: list[Worker] = list(window.findChildren(Worker))
    while any(worker.busy for worker in workers):
        QTest.qWait(10)
    if share is not None:
        clock = window.pages.animated.clock
        clock.seek(round(share * clock.length))
    QTest.qWait(600)


def _grab(window: MainWindow, name: str, share: float | None = None) -> None:
    _settle(window, share)
    window.grab().save(str(IMAGES / name))


def _debug_a_starter(window: MainWindow, file: Path) -> None:
    file.write_bytes(resource("starters/solve.en.txt").read_bytes())
    programs = window.workspace.programs
    programs.open(str(file))
    _settle(window, 0.3)
    for name, column in ("frontier", variable_list.LIGHT), ("cost", variable_list.WRITE):
        rows = programs.display.debugger.variables.rows
        rows[name].setCheckState(column, Qt.CheckState.Checked)


def _race_on_a_field(window: MainWindow) -> None:
    field = open_field(30, 26)
    ys, xs = np.indices(field.shape.layout)
    marsh = np.flatnonzero(np.hypot(xs - 16, 1.6 * (ys - 23)) < 6)
    window.document.load(field.with_costs(6, marsh), MazeOrigin(is_supplied=True))
    window.document.show_search(cost_shading=True)
    window.actions_by_name["page:compare"].trigger()
    _grab(window, "field.png", 1)


def _first_window(folder: Path) -> MainWindow:
    braided = "-a", "prim", "--size", "14x11", "--braid", "0.7", "--start", "middle", "--seed", "9"
    window = launch.open_window(_maze(folder / "braided.txt", *braided), None)
    window.resize(1280, 800)
    return window


def _window_pictures(folder: Path) -> None:
    window = _first_window(folder)
    _debug_a_starter(window, folder / "mine.py")
    _grab(window, "program.png")
    window.open(resource("lessons/4-pledge.lesson"))
    window.workspace.lessons.go(2)
    _grab(window, "lesson.png")
    window.workspace.lessons.close()
    _race_on_a_field(window)
    window.actions_by_name["theme:dark"].trigger()
    window.document.show_search(cost_shading=False)
    assert window.pages.compare
    window.pages.compare.controls.classics[0].trigger()
    _grab(window, "compare.png", 1)
    window.close()


def _guide_pictures(folder: Path, language: str) -> None:
    suffix = ".png" if language == "en" else f".{language}.png"
    settings().setValue("language", language)
    window = _first_window(folder)
    _grab(window, f"watch{suffix}", 0.62)

    course = read_assignment(resource("assignments/course"))
    skeleton, solution = course.skeleton.in_language(language), course.solution
    file = course.hand_out(folder, language)
    for name in "creation_tas_cours", "tas_ajoute":
        skeleton = skeleton.replace(_function(skeleton, name), _function(solution, name))
    file.write_text(skeleton.replace(*SLIPS[0]), "utf-8")
    settings().setValue(setting_of(course, "file"), str(file))
    _press_in_next_dialog(tr("Go On"))
    window.actions_by_name["project"].trigger()
    window.actions_by_name["solve"].trigger()
    _grab(window, f"project{suffix}")

    (hand_ins := folder / "hand-ins").mkdir()
    student = {"en": "Student", "fr": "Élève"}[language]
    sources = solution, *(solution.replace(*slip) for slip in SLIPS), skeleton
    for letter, source in zip(ascii_uppercase, sources, strict=False):
        (hand_ins / f"{student} {letter}.py").write_text(source, "utf-8")
    _press_in_next_dialog(tr("Run and Mark"))
    window.workspace.mark([hand_ins])
    _settle(window)
    marks = window.workspace.checker.marks
    assert marks
    marks.table.setCurrentIndex(marks.table.model().index(1, 3))
    _grab(window, f"marks{suffix}")
    window.hide()  # closing would ask about the marks


def _function(source: str, name: str) -> str:
    return source[source.index(f"def {name}(") :].partition("\n\n")[0]


def _press_in_next_dialog(text: str) -> None:
    def press() -> None:
        dialog = QApplication.activeModalWidget()
        assert dialog
        buttons: list[QPushButton] = list(dialog.findChildren(QPushButton))
        next(each for each in buttons if each.text() == text).click()

    QTimer.singleShot(500, press)


def _shapes_picture(folder: Path) -> None:
    parts = []
    for options in SHAPES:
        maze = read_file(_maze(folder / "shape.txt", *options, "--seed", "3")).maze
        (solved,) = finish(Scene.counted_as(maze, SOLVERS.choose("astar")).reach())
        grid = PictureGrid([RunPicture(solved)], Style(LIGHT, exploration=False), "")
        parts.append(grid.image(SHAPES_HEIGHT / 1.06 / maze.shape.extent[1]))
    width = sum(each.width() for each in parts)
    sheet, left = QImage(width, SHAPES_HEIGHT, QImage.Format.Format_RGB32), 0
    sheet.fill(LIGHT.floor)
    with QPainter(sheet) as painter:
        for each in parts:
            painter.drawImage(left, (SHAPES_HEIGHT - each.height()) // 2, each)
            left += each.width()
    sheet.save(str(IMAGES / "shapes.png"))


def carve_and_solve() -> None:
    """Make the README's first picture: two exported animations, one after the other."""
    (carving,) = finish(Scene(OPENING).reach())
    (solving,) = finish(Scene(carving.maze, (SOLVERS.choose("astar"),)).reach())
    frames = []
    for playhead, seconds in (carving, 11), (solving, 9):
        grid = PictureGrid([RunPicture(playhead)], Style(DARK), "")
        animation = Image.open(io.BytesIO(finish(gif(grid, seconds, 900, frame_ticks=3))))
        frames += [frame.convert("RGB") for frame in ImageSequence.Iterator(animation)]
    durations = [frame.info["duration"] for frame in frames]
    file = IMAGES / "carve-and-solve.gif"
    frames[0].save(file, save_all=True, append_images=frames[1:], duration=durations, loop=0)


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ["LANGUAGE"] = "en"
    launch.start_application()
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, name)
        _window_pictures(folder)
        _shapes_picture(folder)
        carve_and_solve()
        for language in "en", "fr":
            settings().clear()
            (folder / language).mkdir()
            _guide_pictures(folder / language, language)


if __name__ == "__main__":
    main()
