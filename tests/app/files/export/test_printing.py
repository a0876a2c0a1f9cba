"""Every export on every shape; puzzles, worksheets and the printer; what captions say."""

import re

import networkx as nx
import numpy as np
import pytest
from PIL import Image, ImageDraw
from PySide6.QtCore import QSize
from PySide6.QtPrintSupport import QPrinter

from app.canvas.picture import RunPicture, Style
from app.cli.main import run
from app.files.export import image_files, pages
from app.files.export.picture_grid import PictureGrid
from app.files.export.print_dialog import PRINT, PrintDialog
from app.files.export.worksheet import PUZZLE_STYLE, Worksheet, new_puzzles, puzzle_of, seed_note
from app.widgets.dialogs import Abandoned
from app.widgets.outline_sources import from_text, wrapped
from app.widgets.palette import LIGHT, PAPER
from app.window import exports
from core.analysis.puzzles import hardest, with_far_ends
from core.catalogue import GENERATORS, SOLVERS
from core.counting import as_drawn
from core.formats import read_file, write_maze
from core.maze import Maze
from core.runs import Recipe, generate
from core.scene import Scene
from core.shapes import SHAPES, shape_of
from core.shapes.masks import ample_size, cells_under, pencil_size
from core.shapes.outline import figure
from core.work import finish
from tests.app.files.export.test_exports import export, pdf_facts, rendered, texts  # noqa: F401
from tests.app.user import CASES, MAZES, choose_file, count, pixels, press

pytestmark = pytest.mark.usefixtures("qapp")


def saved(folder, shape, outline=None):
    maze = generate("kruskal", 12, 12, 1, shape=shape, outline=outline)
    (file := folder / "maze.txt").write_text(write_maze(maze))
    return maze, file


def on_paper(sheet, page=0):
    return pixels(finish(sheet.printout.image(page, QSize(1200, 1200))))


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
    puzzles = finish(puzzle_of(as_drawn(generate("kruskal", 6, 6, 1, shape=shape))))
    walls = []
    for thickness in "thin", "thick":
        style = pages.with_walls(PUZZLE_STYLE, "navy", thickness)
        first, second = (on_paper(Worksheet(puzzles, style=style), page) for page in (0, 1))
        assert count(first, PAPER.path) == 0 < count(second, PAPER.path)
        assert count(first, PAPER.start) > 0 == count(second, PAPER.explored)
        walls.append(count(first, "#000080"))
    assert walls[1] > 3 * walls[0] > 0


@pytest.mark.parametrize("shape", SHAPES)
def test_the_arrow_of_a_large_puzzle_is_large_enough_to_find(shape):
    first = on_paper(
        Worksheet(finish(puzzle_of(as_drawn(generate("kruskal", 60, 60, 1, shape=shape)))))
    )
    assert count(first, PAPER.start) > 30


def test_the_command_prints_a_title_and_an_answer(tmp_path, texts):  # noqa: F811
    title = "می\u200cخواهم 👩\u200d🔬"
    assert export(tmp_path / "out.pdf", "--answer", "--title", f"{title}\x07") == 0
    assert pdf_facts((tmp_path / "out.pdf").read_bytes())[0] == 2
    assert texts[0] == f"{title} " and texts[3] == "The answer" and texts[4].endswith(f"{title} ")


@pytest.mark.parametrize(
    "options, caption, verdict",
    [
        ([], "19 moves from cell to cell", "19 moves from cell to cell, the shortest"),
        (["--cells"], "19 moves from cell to cell", "19 moves from cell to cell, the shortest"),
        (["--block-walls"], "38 moves · Counted in tiles", "38 moves, the shortest"),
    ],
)
def test_a_picture_and_its_verdict_count_what_is_drawn(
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
        grid = PictureGrid(list(map(RunPicture, playheads)), Style(LIGHT), "")
        return b"labyrinthe picture" in finish(image_files.png(grid, 200))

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
        grid = PictureGrid(list(map(RunPicture, playheads)), Style(LIGHT, cost_shading=False), "")
        images.append(pixels(grid.image(4)))
    cut, whole = (count(image, LIGHT.explored) for image in images)
    assert cut == whole > 0.9 * 6 * 16 * 39**2


def test_the_seed_and_size_under_an_answer_make_its_maze_again():
    recipe = Recipe(GENERATORS.choose("prim"), 12, 9, 123456)
    puzzles = finish(new_puzzles(recipe, 3, best_of=4, rising=True))
    notes = [each.note for each in Worksheet(puzzles).printout.pages[-1].mazes]
    for puzzle, note in zip(puzzles, notes, strict=True):
        assert "Prim" in note and "labyrinthe" not in note
        seed, columns, rows = map(int, re.findall(r"\d+", note))
        again = generate("prim", columns, rows, seed)
        assert write_maze(again) == write_maze(finish(puzzle.make()))


def share_in_wide_strokes(name, size, outline):
    """Peel a cell off each side of the strokes, grow it back, and see what share returns."""
    shape = shape_of("square" if name == "weave" else name, *size)
    kept, layers = cells_under(shape, outline), 2 if name == "triangular" else 1

    def with_neighbours(mask):
        grown = mask.copy()
        for _, others in shape.each_side(np.flatnonzero(mask & shape.cell_mask())):
            grown[others[(others >= 0) & (others < shape.size)]] = True
        return grown

    wide = kept
    for _ in range(layers):
        wide = wide & ~with_neighbours(~wide)
    for _ in range(layers):
        wide = with_neighbours(wide) & kept
    return wide.sum() / kept.sum()


@pytest.mark.parametrize("shape", SHAPES)
def test_a_name_gets_strokes_three_cells_wide(shape):
    names = ["Tom", "Zoé", "Léa", "Lili", "Emma 7", "Hugo", "WILL", "Chloé", "Noah"]
    if shape != "triangular":  # a page has too few columns for them
        names += ["Alexandra", "Mathilde", "Jean-Baptiste", "Happy birthday Tom"]
    for name in names:
        outline = from_text(wrapped(name))
        size = pencil_size(shape, outline)
        assert size <= ample_size(shape, outline) and max(size) <= 150
        assert share_in_wide_strokes(shape, size, outline) > 0.85, name


def test_a_rising_worksheet_keeps_the_size_of_a_name_unless_one_is_given(tmp_path, texts):  # noqa: F811
    for options, count_of_sizes in ([], 1), (["--size=60x20"], 2):
        texts.clear()
        options += "--text=Tom", "-n2", "--rising", "--force", f"-o{tmp_path / 'out.pdf'}"
        assert run(["worksheet", *options]) == 0
        assert len({text.split(" · ")[1] for text in texts if "seed" in text}) == count_of_sizes


def test_the_dialog_takes_a_name_a_shape_and_a_size(user, tmp_path, qtbot, texts):  # noqa: F811
    user.watch.sidebar.show_recipe(before := Recipe(GENERATORS.choose("eller"), 5, 4, 100))

    def carve_a_name(dialog):
        def warning():
            qtbot.waitUntil(lambda: not dialog.worker.busy, timeout=20_000)
            return dialog.warning.text()

        form = dialog.form
        form.name.insert("\U0010fffd")
        assert "U+10FFFD" in warning() and not dialog.save.isEnabled()
        form.name.backspace()
        qtbot.keyClicks(form.name, "Tom")
        assert not warning() and dialog.position.text() == "Page 1 of 2"
        form.cells.button.click()
        form.cells.button.panel.shapes["round"].click()
        form.cells.button.panel.close()
        form.cells.rings.setValue(4)
        assert "too small" in warning() and form.name.text() == "Tom"
        form.cells.rings.setValue(20)
        dialog.save.click()

    user.do("print", carve_a_name, choose_file(tmp_path / "tom"))
    assert texts[-2].startswith("seed 100 · 20 rings") and user.watch.sidebar.recipe == before


def test_a_recipe_is_printed_only_under_the_maze_that_it_makes():
    recipe = Recipe(GENERATORS.choose("prim"), 6, 6, 1)
    for seed in 1, 2:
        (puzzle,) = finish(puzzle_of(as_drawn(generate("prim", 6, 6, seed)), recipe))
        assert puzzle.recipe == (recipe if seed == 1 else None)


def test_a_name_is_wrapped_tinted_and_wide_enough_for_a_pencil():
    assert wrapped("Happy birthday Tom").count("\n") and wrapped("Alexandra") == "Alexandra"
    outline = from_text(wrapped("Tom 7"))
    recipe = Recipe(GENERATORS.choose("prim"), *pencil_size("square", outline), 1, outline=outline)
    sheet = Worksheet(finish(new_puzzles(recipe, 1)))
    page = on_paper(sheet)
    assert sheet.warning is None and count(page, "#ffcf6b") > page[..., 0].size / 20


def test_a_long_greeting_keeps_its_punctuation_and_is_refused_for_what_it_is(capsys, tmp_path):
    assert "\n!" not in wrapped("Joyeux anniversaire Jean-Baptiste !")
    options = "--shape=weave", "--text=Joyeuxanniversairemamie"
    assert run(["worksheet", *options, "-o", str(tmp_path / "out.pdf")]) == 2
    assert "a shorter name" in capsys.readouterr().err


def test_the_warning_gives_the_width_that_the_corridors_have_on_paper():
    sheet = Worksheet(finish(puzzle_of(as_drawn(generate("prim", 70, 70, 1)))), answers=False)
    page = on_paper(sheet)
    walls = np.flatnonzero((page.max(axis=-1) < 128).sum(axis=0) > 100)
    millimetres = np.ptp(walls) / 70 * 0.85 * 297 / max(page.shape)
    assert sheet.warning.fields["width"] == pytest.approx(millimetres, abs=0.1)


def test_a_png_has_arrows_beside_its_openings(tmp_path):
    maze, file = saved(tmp_path, "square")
    assert export(tmp_path / "out.png", "--no-path", "--no-exploration", maze=file) == 0
    image = np.asarray(Image.open(tmp_path / "out.png"))
    ys, xs = np.nonzero(image.max(axis=-1) < 60)
    outside = image.copy()
    outside[ys.min() : ys.max(), xs.min() : xs.max()] = 0
    assert count(outside, LIGHT.start) > 0 and count(outside, LIGHT.exit) > 0
    assert read_file(tmp_path / "out.png").maze == maze


def test_make_it_hard_keeps_the_hardest_seed_and_prints_before_its_carving_ends(
    user, tmp_path, texts  # noqa: F811
):  # fmt: skip
    sidebar = user.watch.sidebar
    sidebar.show_recipe(Recipe(GENERATORS.choose("prim"), 5, 4, 100))
    expected = finish(hardest(with_far_ends(sidebar.recipe), 20)).recipe
    sidebar.make_hard.click()
    user.settle()
    assert sidebar.recipe == expected and not user.runs.playhead.at_end
    user.do("print", press("Save…"), choose_file(tmp_path / "hard"))
    assert seed_note(expected) in texts


def test_the_preview_follows_the_form_and_names_what_is_wrong(user, tmp_path, qtbot):
    def make_a_book(dialog):
        def shown():
            qtbot.waitUntil(lambda: not dialog.worker.busy, timeout=20_000)
            return dialog.position.text(), count(
                pixels(dialog.preview.grab().toImage()), PAPER.path
            ) > 0

        dialog.form.content.choose("book")
        dialog.form.rising.click()
        assert shown() == ("Page 1 of 3", False)
        for _ in range(2):
            dialog.next.click()
        assert shown() == ("Page 3 of 3", True) and not dialog.next.isEnabled()
        dialog.form.answers.click()
        assert shown() == ("Page 2 of 2", False)
        dialog.save.click()

    user.do("print", make_a_book, choose_file(tmp_path / "book"))
    assert pdf_facts((tmp_path / "book.pdf").read_bytes())[0] == 2

    def find_the_problem(dialog):
        dialog.form.content.choose("book")
        qtbot.waitUntil(lambda: not dialog.worker.busy)
        assert "150 cells" in dialog.warning.text() and not dialog.save.isEnabled()
        dialog.reject()

    user.watch.sidebar.cells.columns.setValue(151)
    user.do("print", find_the_problem)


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
            dialog.form.content.choose("puzzle" if kind == "pdf" else "screen")
            dialog.form.format.choose(kind)
            dialog.save.click()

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
        if isinstance(dialog, PrintDialog):
            return PRINT
        dialog.printer().setOutputFileName(str(spool))
        return True

    def waiting(parent, title, job):
        if is_cancelled and str(title).startswith("Printing"):
            next(job), job.close()
            raise Abandoned
        return wait_for(parent, title, job)

    monkeypatch.setattr(exports, "run_or_abandon", pick_printer)
    monkeypatch.setattr(exports, "wait_for", waiting)
    monkeypatch.setattr(QPrinter, "outputFileName", lambda _: "FILE:")
    user.do("print")
    assert [each.name for each in tmp_path.glob("*[:f]")] == ["spool.pdf"] * (not is_cancelled)
