"""The usual choices are in sight, and the rest is folded away."""

import pytest

from app.school.lessons.builtin_lessons import shipped_lessons
from core.catalogue import GENERATORS, SOLVERS
from core.generators.finishing import Finish
from core.runs import Recipe, generate


def in_sight(form):
    return {name for name, field in form.fields.items() if field.isVisible()}


def test_rare_options_fold_away_unless_they_are_off_their_default(user):
    sidebar = user.watch.sidebar
    finish, solver = sidebar.finishing.form, sidebar.solver.options
    sidebar.solver.chooser.choose("astar")
    assert not (in_sight(finish) or in_sight(solver) or sidebar.seed.isVisible())
    links = sidebar.finishing.more, sidebar.more_solving
    for link in links:
        link.click()
    assert sidebar.seed.isVisible() and "braid" in in_sight(finish)
    assert in_sight(solver) == {"estimate", "weight"}
    solver.fields["weight"].setValue(2)
    for link in links:
        link.click()
    sidebar.show_recipe(Recipe(GENERATORS.choose("prim"), 5, 5, 1, Finish(braid=0.5)))
    assert (in_sight(finish), in_sight(solver)) == ({"braid"}, {"weight"})
    sidebar.solver.chooser.choose("dijkstra")
    assert not sidebar.more_solving.isVisible()


def test_the_generate_panel_folds_on_open_ground_and_in_a_lesson(user):
    sidebar = user.watch.sidebar
    user.do("new_field")
    assert not sidebar.generate.isVisible()
    user.generate("prim")
    assert sidebar.generate.isVisible()
    user.window.open(shipped_lessons()[0][1])
    assert not sidebar.generate.isVisible()
    sidebar.heading.click()
    user.do("scene_on")
    assert sidebar.generate.isVisible()


def test_a_switch_is_shown_only_if_it_changes_the_picture(user):
    sidebar = user.watch.sidebar

    def changes_the_picture(switch, share):
        user.clock.seek(round(share * user.clock.length))
        before = user.canvas()
        switch.defaultAction().trigger()
        return (user.canvas() != before).any()

    user.load(generate("prim", 6, 5, 1))
    for solver in SOLVERS:
        if not solver.lack(user.document.drawn.offers):
            user.solve(solver.name)
            sidebar.refresh_look()
            for switch in sidebar.costs, sidebar.parents:
                changes = any(changes_the_picture(switch, share) for share in (0.3, 0.8))
                assert changes == switch.isVisible(), solver.name


@pytest.mark.parametrize("kind, total", [("solvers", 9), ("generators", 8)])
def test_a_race_opens_with_five_columns(user, kind, total):
    user.do("page:compare")
    page = user.window.pages.compare
    page.controls.kind.choose(kind)
    header = page.display.table.horizontalHeader()
    assert header.count() - header.hiddenSectionCount() == 5
    page.display.more.click()
    assert header.count() - header.hiddenSectionCount() == total


def test_the_explanation_grows_and_shrinks_with_the_window(user):
    user.generate("exploration")
    inspector = user.watch.inspector

    def sizes_at(width, height):
        user.window.resize(width, height)
        user.settle()
        parts = inspector.sentence, inspector.pseudocode, inspector.panel
        return [inspector.width(), *(each.fontMetrics().height() for each in parts)]

    usual, large = sizes_at(1280, 800), sizes_at(2300, 1250)
    assert all(after > 1.4 * before for before, after in zip(usual, large, strict=True))
    assert sizes_at(1280, 800) == pytest.approx(usual, abs=2)
