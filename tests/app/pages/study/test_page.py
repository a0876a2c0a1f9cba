import csv
import multiprocessing
from statistics import fmean

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from core.analysis import analyse
from core.runs import generate
from core.shapes import Need
from core.work import finish
from tests.app.user import choose_file, press


@pytest.fixture
def page(user):
    user.do("page:study")
    return user.window.pages.study


def test_a_study_plots_tabulates_and_saves_what_it_measured(user, page, tmp_path):
    page.form.sizes.setText("6, 10 x 8")
    page.form.seeds.setValue(4)
    page.run.click()
    user.settle()
    assert page.results.table.model().rowCount() == 3 * 2
    growth = page.results.growth.canvas
    labels = [each for each in growth.getPlotItem().items if hasattr(each, "toPlainText")]
    assert sorted(each.toPlainText() for each in labels) == list("123456")
    curves, leaders = growth.listDataItems()[:6], growth.listDataItems()[6:]
    for label, leader in zip(labels, leaders, strict=True):
        start, end = zip(*leader.getData(), strict=True)
        xs, ys = curves[int(label.toPlainText()) - 1].getData()
        assert (start, end) == ((xs[-1], ys[-1]), (label.x(), label.y()))
    assert len({each.y() for each in labels}) == 6
    page.results.measure.choose("dead_end_percent")
    page.results.measure.activated.emit(0)
    means = [
        fmean(finish(analyse(generate("prim", *size, seed))).dead_end_percent for seed in range(4))
        for size in ((6, 6), (10, 8))
    ]
    cells, plotted = page.results.growth.canvas.listDataItems()[1].getData()
    assert (cells.tolist(), plotted.tolist()) == ([36, 80], pytest.approx(means))
    assert page.results.table.model().index(1, 1).data() == f"{means[1]:.1f}"

    user.answers.append(choose_file(tmp_path / "study.csv"))
    page.save.click()
    assert (
        len(list(csv.DictReader((tmp_path / "study.csv").read_text().splitlines())))
        == 3 * 2 * 2 * 4
    )


def test_a_study_takes_diagonals_and_then_offers_jump_points(page):
    form = page.form
    form.solvers.tick(["jps", "dstar-lite"])
    assert form.solvers.ticked == ["dstar-lite"]
    form.moves.choose("8")
    study = form.study(block_walls=False)
    assert (study.solvers, study.rule, study.cells) == (["jps", "dstar-lite"], "8", False)


def test_a_click_on_a_dot_opens_its_maze(user, page):
    page.form.sizes.setText("9 x 7")
    page.form.seeds.setValue(4)
    page.run.click()
    user.settle()
    page.results.measure.choose("difficulty")
    page.results.measure.activated.emit(0)
    user.settle()
    hardest = max(page.results.trials, key=lambda each: each.difficulty)
    canvas = page.results.distribution.canvas
    dots = [
        each for plot in canvas.listDataItems() if hasattr(plot, "points") for each in plot.points()
    ]
    top = max((each.pos() for each in dots), key=lambda point: point.y())
    where = canvas.mapFromScene(canvas.getPlotItem().vb.mapViewToScene(top))
    QTest.mouseClick(canvas.viewport(), Qt.MouseButton.LeftButton, pos=where)
    user.settle()
    assert user.window.pages.name == "watch" and user.watch.sidebar.recipe.seed == hardest.seed
    assert finish(analyse(user.document.maze)).difficulty == hardest.difficulty


def test_cancel_kills_the_pool(user, page):
    page.exploration_table.click()
    assert len(page.form.study(False).generators) == 8
    user.wait_until(lambda: page.progress.value() > 0)
    page.cancel.click()
    user.wait_until(lambda: not multiprocessing.active_children())
    assert page.run.isVisible() and not page.results.trials


def test_a_wrong_size_is_named(user, page):
    page.form.sizes.setText("10, big")
    user.answers.append(press("OK"))
    page.run.click()
    assert user.messages == ["'big' is not a size such as 30x20."]


def test_adding_a_variant_keeps_the_tick_of_a_greyed_algorithm(user, page):
    generators = page.form.generators
    generators.tick(["eller", "prim"])
    generators.limit_to(frozenset(Need) - {Need.RECTANGLE})
    assert generators.ticked == ["prim"]
    user.answers.append(lambda dialog: dialog.accept())
    generators.add.click()
    generators.limit_to(frozenset(Need))
    assert generators.ticked[:2] == ["eller", "prim"]
