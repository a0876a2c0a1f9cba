"""Every export on every shape; puzzles, worksheets and the printer; what captions say."""

import networkx as nx
import numpy as np
import pytest
from PIL import Image, ImageDraw
from PySide6.QtGui import QImage, QPainter
from PySide6.QtPrintSupport import QPrinter

from app.canvas.picture import RunPicture, Style
from app.export import image_files, pages
from app.export.forms import PictureForm
from app.export.poster import Poster
from app.export.worksheet import Worksheet
from app.widgets.dialogs import Abandoned
from app.widgets.palette import LIGHT, PAPER
from app.window import exports
from core.catalogue import GENERATORS, SOLVERS
from core.counting import as_drawn
from core.formats import read_file, write_maze
from core.maze import Maze
from core.runs import Recipe, generate
from core.scene import Scene
from core.shapes import SHAPES
from core.shapes.outline import figure
from core.work import finish
from tests.app.export.test_exports import export, pdf_facts, rendered, texts  # noqa: F401
from tests.app.user import CASES, MAZES, choose_file, count, pixels, press

pytestmark = pytest.mark.usefixtures("qapp")


def saved(folder, shape, outline=None):
    maze = generate("prim", 12, 12, 1, shape=shape, outline=outline)
    (file := folder / "maze.txt").write_text(write_maze(maze))
    return maze, file


def on_paper(page):
    image = QImage(600, 800, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        finish(page.draw(painter, image.rect()))
    return pixels(image)


@pytest.mark.parametrize("shape", SHAPES)
def test_every_kind_of_file_is_written_for_every_shape(tmp_path, shape):
    maze, file = saved(tmp_path, shape, figure("circle"))
    for kind in "png", "svg", "pdf", "gif", "graphml":
        options = "--pixels", "300", "--seconds", "1"
        assert export(tmp_path / f"out.{kind}", *options, maze=file) == 0
    assert read_file(tmp_path / "out.png").maze == maze
    assert count(rendered((tmp_path / "out.svg").read_bytes()), LIGHT.path) > 100
    assert pdf_facts((tmp_path / "out.pdf").read_bytes())[0] == 1
    assert Image.open(tmp_path / "out.gif").n_frames > 5
    graph = nx.read_graphml(tmp_path / "out.graphml")
    assert nx.is_tree(graph) and len(graph) == maze.place_count


@pytest.mark.parametrize("shape", SHAPES)
def test_a_puzzle_has_its_colour_an_arrow_and_its_path_on_the_second_page_only(shape):
    answer = finish(pages.answer_to(as_drawn(generate("prim", 6, 6, 1, shape=shape))))
    walls = []
    for thickness in "thin", "thick":
        style = pages.with_walls(pages.PUZZLE, "navy", thickness)
        first, second = map(on_paper, pages.puzzle(answer, style, "Friday", "maze.txt"))
        assert count(first, PAPER.path) == 0 < count(second, PAPER.path)
        assert count(first, PAPER.start) > 0 == count(second, PAPER.explored)
        walls.append(count(first, "#000080"))
    assert walls[1] > 3 * walls[0] > 0


@pytest.mark.parametrize("shape", SHAPES)
def test_the_arrow_of_a_large_puzzle_is_large_enough_to_find(shape):
    answer = finish(pages.answer_to(as_drawn(generate("prim", 60, 60, 1, shape=shape))))
    first = on_paper(next(iter(pages.puzzle(answer, pages.PUZZLE, "", "maze.txt"))))
    assert count(first, PAPER.start) > 30


def test_the_command_prints_a_title_and_an_answer(tmp_path, texts):  # noqa: F811
    title = "می\u200cخواهم 👩\u200d🔬"
    assert export(tmp_path / "out.pdf", "--answer", "--title", f"{title}\x07") == 0
    assert pdf_facts((tmp_path / "out.pdf").read_bytes())[0] == 2
    assert texts[0] == f"{title} " and f"{title} : the answer" in texts


@pytest.mark.parametrize(
    "options, caption, verdict",
    [
        ([], "Cost 19 · Counted in cells", "cost 38, the shortest"),
        (["--cells"], "Cost 19 · Counted in cells", "cost 19 in cells, the shortest"),
        (["--block-walls"], "Cost 38 · Counted in tiles", "cost 38, the shortest"),
    ],
)
def test_a_picture_counts_what_it_draws_and_text_counts_tiles(
    tmp_path, capsys, texts, options, caption, verdict  # noqa: F811
):  # fmt: skip
    (file := tmp_path / "row.txt").write_text(write_maze(generate("prim", 20, 1, 1)))
    assert export(tmp_path / "out.png", "-a", "astar:estimate=zero", *options, maze=file) == 0
    assert caption in texts and any("A*" in text and "zero" in text for text in texts)
    assert verdict in capsys.readouterr().err


@pytest.mark.parametrize(
    "options, cause",
    [
        (["--cells"], "cannot be counted in cells"),
        (["--wall-colour", "transparent"], "not a colour"),
        (["--wall-thickness", "9"], "thin|medium|thick"),
        (["--answer"], "for a PDF"),
    ],
)
def test_a_wrong_option_exits_with_its_cause(tmp_path, capsys, options, cause):
    (file := tmp_path / "even.txt").write_text("4 3\n####\n#DS#\n####")
    assert export(tmp_path / "out.png", *options, maze=file) == 2
    assert cause in capsys.readouterr().err and not (tmp_path / "out.png").exists()


def test_a_png_carries_no_maze_that_it_does_not_show(tmp_path):
    recipe = Recipe(GENERATORS.choose("prim"), 6, 6, 1)
    both = finish(Scene(recipe, (recipe.choice, GENERATORS.choose("wilson"))).reach())

    def is_carried(playheads):
        poster = Poster(list(map(RunPicture, playheads)), Style(LIGHT), "")
        return b"labyrinthe picture" in finish(image_files.png(poster, 200))

    assert is_carried(both[:1]) and not is_carried(both)
    both[0].seek(10)
    assert not is_carried(both[:1])


def test_past_the_step_budget_the_end_of_a_run_is_still_true():
    room = Maze.blank(41, 41).with_ends((1, 1), [(39, 39)])
    scene, images = Scene.counted_as(room, *[SOLVERS.choose("breadth-first")] * 6), []
    for budget in 6 * 300, 10**6:
        playheads = [finish(each.record(64)) for each in scene.start(budget)]
        for each in playheads:
            each.seek(each.length)
        assert playheads[0].trace.overflowed == (budget < 10**6)
        poster = Poster(list(map(RunPicture, playheads)), Style(LIGHT), "")
        images.append(pixels(poster.image(4)))
    cut, whole = (count(image, LIGHT.explored) for image in images)
    assert cut == whole > 0.9 * 6 * 16 * 39**2


@pytest.mark.parametrize("shape, outline", [("round", None), ("hexagonal", figure("star"))])
def test_a_worksheet_rises_to_the_size_that_is_asked(texts, shape, outline):  # noqa: F811
    recipe = Recipe(GENERATORS.choose("prim"), 20, 20, 1, shape=shape, outline=outline)
    sheet = Worksheet(recipe, "Mazes", 3, "6", "a4", rising=True)
    first, second, last = (sheet.recipe_of(number).cell_count for number in range(3))
    assert first < second < last == recipe.cell_count
    assert pdf_facts(finish(sheet.pdf()))[0] == 2
    assert sum(shape in text for text in texts) == 6


@pytest.mark.parametrize("kind", ["png", "svg"])
def test_a_traced_maze_is_exported_over_its_picture(tmp_path, kind):
    picture = Image.new("RGB", (120, 120), "#fff3c4")
    ImageDraw.Draw(picture).ellipse((5, 5, 115, 115), outline="#402000", width=5)
    picture.save(tmp_path / "ring.png")
    options = "--trace", "--start", "40,60", "--exit", "80,60", "--no-exploration"
    file = tmp_path / f"out.{kind}"
    assert export(file, *options, maze=tmp_path / "ring.png") == 0
    image = np.asarray(Image.open(file)) if kind == "png" else rendered(file.read_bytes())
    is_yellow = image[..., 1].astype(int) - image[..., 2] > 30
    assert is_yellow.mean() > 0.5 and count(image, LIGHT.path) > 0


def test_a_lesson_is_exported_as_its_handout(tmp_path, capsys):
    lesson = next((CASES / "lessons").glob("*.lesson"))
    assert export(tmp_path / "out.png", maze=lesson) == 2
    assert "handout" in capsys.readouterr().err
    assert export(tmp_path / "out.pdf", maze=lesson) == 0
    assert (tmp_path / "out.pdf").read_bytes().startswith(b"%PDF")


def test_the_window_exports_a_puzzle_and_a_graph(user, tmp_path):
    maze, file = saved(tmp_path, "round")
    user.open(file)

    def choosing(kind):
        def answer(dialog):
            form = dialog.findChild(PictureForm)
            form.kind.choose(kind)
            form.answer.click()
            dialog.accept()

        return answer

    for kind in "pdf", "graphml":
        user.do("export_picture", choosing(kind), choose_file(tmp_path / "out"))
    assert pdf_facts((tmp_path / "out.pdf").read_bytes())[0] == 2
    assert len(nx.read_graphml(tmp_path / "out.graphml")) == maze.place_count


@pytest.mark.parametrize("is_cancelled", [False, True])
def test_a_printer_gets_its_pages_only_once_they_are_all_ready(
    user, tmp_path, monkeypatch, is_cancelled
):
    """Windows's `FILE:` is a printer like any other, and no path."""
    monkeypatch.chdir(tmp_path)
    user.open(MAZES / "lab2.txt")
    spool, wait_for = tmp_path / "spool.pdf", exports.wait_for

    def pick_printer(dialog):
        dialog.printer().setOutputFileName(str(spool))
        return True

    def waiting(parent, title, job):
        if is_cancelled and str(title).startswith("Printing"):
            next(job), job.close()
            raise Abandoned
        return wait_for(parent, title, job)

    monkeypatch.setattr(exports, "run_dialog", pick_printer)
    monkeypatch.setattr(exports, "wait_for", waiting)
    monkeypatch.setattr(QPrinter, "outputFileName", lambda _: "FILE:")
    user.do("print", press("OK"))
    assert [each.name for each in tmp_path.glob("*[:f]")] == ["spool.pdf"] * (not is_cancelled)
