"""Exported files, read back and rendered."""

import os
import re
import subprocess
import sys
from itertools import islice
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageSequence
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QLineEdit

from app.canvas.colours import colour_of
from app.canvas.picture import Picture, Style
from app.cli.main import run
from app.files.export import image_files
from app.files.export.picture_grid import VECTOR_SCALE, PictureGrid
from app.files.export.worksheet import Worksheet, new_puzzles
from app.widgets.palette import LIGHT
from core.catalogue import GENERATORS
from core.counting import as_drawn
from core.errors import SizeError
from core.files import save_job
from core.formats import read_file
from core.generators.finishing import Finish
from core.maze import Maze, Tile
from core.runs import Recipe, generate
from core.work import finish
from tests.app.canvas.rendering import count_blue
from tests.app.user import CASES, MAZES, choose_file, count, pixels, press

pytestmark = pytest.mark.usefixtures("qapp")
TITLE = "=1+1 <b>R&D</b>"


def grid_of(maze, block_walls=False):
    return PictureGrid([Picture(as_drawn(maze, block_walls))], Style(LIGHT), TITLE)


def worksheet_pdf(recipe, count, *settings):
    return finish(Worksheet(finish(new_puzzles(recipe, count)), *settings).printout.pdf())


@pytest.fixture
def texts(monkeypatch):
    """Every text that gets drawn."""
    drawn, draw_text = [], QPainter.drawText
    monkeypatch.setattr(
        QPainter, "drawText", lambda *args: (drawn.append(args[-1]), draw_text(*args))
    )
    return drawn


def rendered(svg):
    renderer = QSvgRenderer(svg)
    image = QImage(renderer.viewBox().size(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        renderer.render(painter)
    return pixels(image)


def export(path, *options, maze=MAZES / "lab3.txt"):
    return run(["export", str(maze), "-o", str(path), *options])


@pytest.mark.parametrize("block_walls", [False, True])
@pytest.mark.parametrize("name", ["prim", "caves", "rooms", "scatter"])
def test_an_svg_is_vectors_and_looks_like_the_png(name, block_walls):
    grid = grid_of(generate(name, 12, 9, 1, Finish(specials=0.1)), block_walls)
    svg = finish(image_files.svg(grid))
    difference = abs(rendered(svg).astype(int) - pixels(grid.image(VECTOR_SCALE))).max(axis=-1)
    assert (difference > 100).mean() < 0.001
    assert b"<image" not in svg
    assert ElementTree.fromstring(svg).findtext("{*}title") == TITLE


def test_wall_runs_are_merged():
    svg = finish(image_files.svg(grid_of(Maze.blank(300, 200))))
    assert (
        sum(path.get("d").count("M") for path in ElementTree.fromstring(svg).iterfind(".//{*}path"))
        == 4
    )


@pytest.mark.parametrize("exploration", [False, True])
@pytest.mark.parametrize("path", [False, True])
@pytest.mark.parametrize("kind", ["png", "svg"])
def test_exploration_and_path_can_each_be_left_out(tmp_path, kind, exploration, path):
    file = tmp_path / f"out.{kind}"
    assert export(file, *["--no-exploration"] * (not exploration), *["--no-path"] * (not path)) == 0
    image = np.asarray(Image.open(file)) if kind == "png" else rendered(file.read_bytes())
    assert (count_blue(image) > 0, count(image, LIGHT.path) > 0) == (exploration, path)


@pytest.mark.parametrize("block_walls", [False, True])
@pytest.mark.parametrize("specials", [0, 0.2])
@pytest.mark.parametrize("with_ends", [False, True])
def test_an_exported_picture_opens_as_its_maze(tmp_path, block_walls, specials, with_ends):
    maze = generate("wilson", 12, 9, 1, Finish(specials=specials))
    if not with_ends:
        maze = maze.with_tiles([maze.start, *maze.exits], Tile.FLOOR)
    (file := tmp_path / "out.png").write_bytes(finish(image_files.png(grid_of(maze, block_walls))))
    assert read_file(file).maze == maze


def test_hiding_the_exploration_leaves_special_tiles_their_tint(tmp_path):
    (maze := tmp_path / "maze.txt").write_text("7 3\n#######\n#=D^ S#\n#######")
    images = []
    for name, options in ("bare", ["--no-path"]), ("solved", []):
        assert export(tmp_path / f"{name}.png", "--no-exploration", *options, maze=maze) == 0
        images.append(np.asarray(Image.open(tmp_path / f"{name}.png")))
    for tile in Tile.SECRET, Tile.TRAP:
        bare, solved = (count(image, colour_of(tile, LIGHT).name()) for image in images)
        assert solved > bare / 2 > 0


@pytest.mark.parametrize("solvers", [1, 2, 6])
@pytest.mark.parametrize("longest", [100, 333, 1000])
def test_a_picture_is_never_longer_than_asked(tmp_path, longest, solvers):
    options = "--pixels", str(longest), *["-a", "astar"] * solvers
    assert export(tmp_path / "out.png", *options) == 0
    assert 0.6 * longest < max(Image.open(tmp_path / "out.png").size) <= longest


def pdf_facts(data):
    structure = re.sub(rb"stream\n.*?endstream", b"", data, flags=re.DOTALL)
    assert structure.count(b"<<") == structure.count(b">>")
    assert b"/Subtype /Image" not in structure
    assert re.search(rb"/Trapped ?/False\s*>>", data)
    for number, offset in enumerate(re.findall(rb"(\d{10}) 00000 n", data), 1):
        assert data[int(offset) :].startswith(b"%d 0 obj" % number)
    boxes = re.findall(rb"/MediaBox \[0 0 (\d+)\S* (\d+)", data)
    return len(boxes), {tuple(map(int, box)) for box in boxes}


def test_a_pdf_is_one_well_formed_page_of_vectors(tmp_path):
    assert export(tmp_path / "out.pdf") == 0
    assert pdf_facts((tmp_path / "out.pdf").read_bytes()) == (1, {(842, 595)})
    assert export(tmp_path / "letter.pdf", "--paper", "Letter") == 0
    assert pdf_facts((tmp_path / "letter.pdf").read_bytes()) == (1, {(792, 612)})


@pytest.mark.parametrize("paper, size", [("a4", (595, 842)), ("letter", (612, 792))])
def test_a_worksheet_has_its_title_its_seeds_and_an_answer_key(texts, paper, size):
    data = worksheet_pdf(Recipe(GENERATORS.choose("prim"), 6, 6, 70), 7, TITLE, 6, paper)
    assert pdf_facts(data) == (4, {size})
    assert texts.count(TITLE) == 4 and texts.count("Answers") == 2
    assert [text for text in texts if " / " in text] == ["1 / 4", "2 / 4", "3 / 4", "4 / 4"]
    captions = re.findall(r"Maze (\d) · (?:Very easy ●○|Easy ●●)○○○", "\n".join(texts))
    assert captions == list("1234567") * 2
    assert not any("seed" in text for text in texts[: texts.index("Answers")])
    assert re.findall(r"seed (\d+)", "\n".join(texts)) == list(map(str, range(70, 77)))
    metadata = re.search(rb"<x:xmpmeta.*</x:xmpmeta>", data, re.DOTALL)[0]
    assert TITLE in ElementTree.fromstring(metadata).itertext()


@pytest.mark.parametrize(("name", "costs"), [("prim", "1 100 2 0"), ("rooms", "1 100 2 0")])
def test_a_worksheet_prices_the_steps_that_a_pupil_sees(texts, name, costs):
    recipe = Recipe(GENERATORS.choose(name), 9, 9, 1, Finish(specials=0.1))
    worksheet_pdf(recipe, 1, "Mazes")
    assert re.findall(r"\d+", texts[1]) == costs.split()


@pytest.mark.parametrize("algorithms", [["-a", "astar"], ["-a", "pledge", "-a", "greedy"]])
def test_a_gif_lasts_as_long_as_asked_and_ends_on_the_path(tmp_path, algorithms):
    assert export(tmp_path / "out.gif", "--seconds", "2", "--pixels", "500", *algorithms) == 0
    frames = [
        (each.info["duration"], np.asarray(each.convert("RGB")).astype(int))
        for each in ImageSequence.Iterator(Image.open(tmp_path / "out.gif"))
    ]
    reds = [int((frame[..., 0] - frame[..., 1] > 150).sum()) for _, frame in frames]
    assert sum(duration for duration, _ in frames) == 2000 and len(frames) > 20
    assert all(count(frames[-1][1], colour) for colour in (LIGHT.floor, LIGHT.path))
    assert count_blue(frames[-1][1]) > 1000
    assert reds[0] == 0 and reds[-1] == max(reds) > 100


def test_a_cancelled_or_failed_export_keeps_the_old_file(tmp_path):
    (file := tmp_path / "out.svg").write_text("old")
    grid = grid_of(generate("prim", 5, 5, 1))
    for turns in range(1, len(list(save_job(tmp_path / "whole", image_files.svg(grid)))) + 1):
        job = save_job(file, image_files.svg(grid))
        assert len(list(islice(job, turns))) == turns
        job.close()
    with pytest.raises(SizeError):
        finish(save_job(file, image_files.svg(grid_of(Maze.blank(3000, 3000)))))
    assert file.read_text() == "old"
    assert sorted(each.name for each in tmp_path.iterdir()) == ["out.svg", "whole"]


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["export", "MAZE", "-o", "out.bmp"], "must end in"),
        (["export", "MAZE", "-o", "out.gif", "--seconds", "0"], "1..120"),
        (["export", "MAZE", "-o", "out.png", *["-a", "astar"] * 7], "limited to 6"),
        (["worksheet", "-o", "out.pdf", "--paper", "a3"], "a4|letter"),
        (["export", "MAZE", "-o", "out.pdf", "--paper", "a3"], "a4|letter"),
        (["worksheet", "-o", "out.pdf", "--best-of", "0"], "1..1000"),
        (["worksheet", "-o", "out.pdf", "--size", "200x10"], "150 cells"),
        (["worksheet", "-o", "out.pdf", "--count", "0"], "1..500"),
    ],
)
def test_bad_requests_name_their_cause_and_write_nothing(
    tmp_path, monkeypatch, capsys, arguments, cause
):
    monkeypatch.chdir(tmp_path)
    assert run([str(MAZES / "lab1.txt") if each == "MAZE" else each for each in arguments]) == 2
    assert cause in capsys.readouterr().err and list(tmp_path.iterdir()) == []


def without_a_display(*arguments):
    hidden = "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "app", *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_exports_need_no_display_and_the_window_says_that_it_does(tmp_path):
    done = without_a_display(
        "export", CASES / "solving" / "walled-in.txt", "-o", tmp_path / "a.png"
    )
    assert (done.returncode, Image.open(tmp_path / "a.png").format) == (1, "PNG")
    refused = without_a_display()
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert "no display" in refused.stderr


def test_the_window_exports_copies_and_prints_what_is_on_screen(user, tmp_path):
    user.open(MAZES / "lab2.txt")
    user.solve("astar")
    user.clock.seek(60)

    user.do("copy")
    copied = pixels(QGuiApplication.clipboard().image())
    assert count(copied, LIGHT.open) > 0 == count(copied, LIGHT.path)
    QGuiApplication.clipboard().clear()
    user.do("export_picture", press("Save…"), choose_file(tmp_path / "now"))
    saved = np.asarray(Image.open(tmp_path / "now.png"))
    assert count(saved, LIGHT.open) > 0 == count(saved, LIGHT.path)
    assert count(saved, LIGHT.backdrop) == count(copied, LIGHT.backdrop) == 0

    def bare_svg(dialog):
        dialog.form.format.choose("svg")
        dialog.form.exploration.click()
        dialog.save.click()

    user.do("export_picture", bare_svg, choose_file(tmp_path / "bare"))
    assert count_blue(rendered((tmp_path / "bare.svg").read_bytes())) == 0
    user.do("export_animation", press("OK"), choose_file(tmp_path / "run"))
    assert Image.open(tmp_path / "run.gif").n_frames > 50
    assert user.runs.playhead.position == 60

    def print_to_file(dialog):
        assert isinstance(dialog, QPrintDialog)
        dialog.findChild(QLineEdit, "filename").setText(str(tmp_path / "printed.pdf"))
        dialog.accept()

    user.do("print", press("Print…"), print_to_file)
    assert pdf_facts((tmp_path / "printed.pdf").read_bytes())[0] == 2
