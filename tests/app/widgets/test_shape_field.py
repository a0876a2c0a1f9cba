"""The shape's button and its panel, in the real window."""

import pytest
from PIL import Image
from PySide6.QtTest import QTest

from app.pages.study.form import StudyForm
from core.catalogue import GENERATORS
from core.runs import Recipe
from core.shapes import SHAPES
from core.shapes.outline import figure
from tests.app.user import LEFT, choose_file, pixels


@pytest.fixture
def field(user):
    field = user.watch.sidebar.cells
    QTest.mouseClick(field.button, LEFT)
    yield field
    field.button.panel.close()


def choose_outline(panel, key):
    panel.kind.choose(key)
    panel.kind.activated.emit(panel.kind.currentIndex())


@pytest.mark.parametrize("shape", SHAPES)
def test_a_click_on_a_picture_chooses_the_shape_of_the_next_maze(user, field, shape):
    QTest.mouseClick(field.button.panel.shapes[shape], LEFT)
    field.button.panel.close()
    assert field.rings.isVisible() == (shape == "round") != field.columns.isVisible()
    user.do("generate")
    user.settle()
    made = user.runs.playhead.maze.shape
    assert (made.name, made.dimensions) == (shape, field.value)


def test_a_word_is_previewed_as_it_is_typed_and_takes_a_size_that_fits(user, field):
    panel, previews = field.button.panel, []
    for letter in "LEONARD":
        QTest.keyClicks(panel.text, letter)
        user.settle()
        previews.append(pixels(panel.preview.pixmap().toImage()))
    assert len({each.tobytes() for each in previews}) > 4
    assert panel.preview.isEnabled() and field.value[0] > 16

    field.columns.setValue(16)
    user.settle()
    assert "too small" in panel.note.text() and not panel.preview.isEnabled()

    QTest.mouseClick(panel.enlarge, LEFT)
    user.settle()
    recipe = user.watch.sidebar.recipe
    assert recipe.outline.name == "LEONARD" and panel.preview.isEnabled()
    assert panel.note.text().replace(",", "") == f"{recipe.cell_count} cells"


def test_a_picture_is_chosen_and_one_that_is_blank_changes_nothing(user, field, tmp_path):
    for name, level in ("dark.png", 0), ("blank.png", 255):
        Image.new("L", (9, 9), level).save(tmp_path / name)
        user.answers += [choose_file(tmp_path / name)] + [lambda box: box.accept()] * (level > 0)
        choose_outline(field.button.panel, "picture")
        assert field.button.outline.name == "dark.png" and field.button.panel.isVisible()
    assert "empty" in user.messages[-1]


def test_it_is_set_from_a_recipe_without_a_signal(user, field):
    changes = []
    field.changed.connect(lambda: changes.append(True))
    for size, shape, outline in ((14, 14), "round", figure("star")), ((7, 5), "triangular", None):
        recipe = Recipe(GENERATORS.choose("prim"), *size, 3, shape=shape, outline=outline)
        field.show_recipe(recipe)
        assert field.recipe(recipe.choice, 3) == recipe and not changes


def test_a_study_greys_what_cannot_run_on_its_shape(qtbot):
    form = StudyForm()
    qtbot.addWidget(form)
    form.show()
    form.generators.tick(["eller", "prim"])
    form.solvers.tick(["pledge", "astar"])
    for shape, generators, solvers in [
        ("round", ["prim"], ["astar"]),
        ("hexagonal", ["prim"], ["pledge", "astar"]),
        ("square", ["eller", "prim"], ["pledge", "astar"]),
    ]:
        QTest.mouseClick(form.shape, LEFT)
        QTest.mouseClick(form.shape.panel.shapes[shape], LEFT)
        form.shape.panel.close()
        study = form.study(block_walls=False)
        assert (study.shape, study.generators, study.solvers) == (shape, generators, solvers)
        assert ("rectangle" in form.generators.list.item(0).toolTip()) == (shape != "square")
