"""Racing algorithms in the window."""

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt

from app.widgets.palette import LIGHT
from core.analysis import analyse
from core.catalogue import GENERATORS, SOLVERS
from core.counting import by_cells
from core.runs import Recipe, generate, solve
from core.scene import Scene
from core.steps import WORK
from core.work import finish
from tests.app.user import CASES, MAZES, count, pixels
from tests.core.oracle import drawn, suited


@pytest.fixture
def page(user):
    user.open(MAZES / "lab2.txt")
    user.do("page:compare")
    user.settle()
    return user.window.pages.compare


def set_up(page, kind, spellings):
    registry = SOLVERS if kind == "solvers" else GENERATORS
    page.set_up(kind, [registry.choose(each) for each in spellings])


def cells(table):
    model = table.model()
    return [
        [model.index(row, column).data() for column in range(model.columnCount())]
        for row in range(model.rowCount())
    ]


def test_a_race_on_a_braided_maze_says_who_was_first_and_whose_path_is_cheapest(user, page):
    page.controls.seed.box.setValue(13)
    page.controls.new_maze.click()
    user.settle()
    user.do("to_end")
    maze, rows = user.document.drawn, cells(page.display.table)
    assert finish(analyse(maze)).islands > 0
    costs = [solve(maze, name).cost for name in ("wall-follower", "pledge", "astar")]
    names = "Wall follower", "Pledge", "A*"
    assert [row[:4] for row in rows] == [
        [name, "solved", str(cost), str(cost - costs[2])]
        for name, cost in zip(names, costs, strict=True)
    ]
    first, *_ = sorted(rows, key=lambda row: int(row[7].replace(",", "")))
    assert page.banner.headline.whole == (
        f"Finished first: {first[0]}, at step {first[7]}   ·   Cheapest path: A*, cost {costs[2]}"
    )
    assert all(count(pixels(view.grab().toImage()), LIGHT.path) for view in page.views)


def test_a_solver_that_gives_up_early_has_not_won(user, page):
    user.open(MAZES / "island.txt")
    user.settle()
    user.do("to_end")
    assert (
        page.banner.headline.whole
        == "Finished first: A*, at step 36   ·   Cheapest path: A*, cost 20"
    )
    assert (
        page.banner.detail.text()
        == "Counted in tiles. Costliest path: Pledge, cost 24. No path: Wall follower."
    )


def test_a_path_that_has_beaten_no_other_is_not_called_the_cheapest(user, page):
    user.open(MAZES / "island.txt")
    set_up(page, "solvers", ["wall-follower", "pledge"])
    user.settle()
    user.do("to_end")
    assert solve(user.document.drawn, "astar").cost < 24
    assert page.banner.headline.whole.endswith("Path found: Pledge, cost 24")


@pytest.mark.parametrize(
    ("kind", "spellings", "said"),
    [
        ("solvers", ["astar", "astar:weight=5"], "Finished first: “weight: "),
        ("solvers", ["astar", "astar"], "Finished first: A* and A*,"),
        ("solvers", ["astar:weight=5", "dijkstra"], "Finished first: A* (weight: 5),"),
        ("generators", ["exploration", "exploration:pick=random"], ". Most: “pick: "),
    ],
)
def test_a_name_that_is_only_an_option_is_quoted(user, page, kind, spellings, said):
    set_up(page, kind, spellings)
    user.settle()
    user.do("to_end")
    assert said in page.banner.headline.whole + page.banner.detail.text()


def test_all_panes_have_done_the_same_work(user, page):
    set_up(
        page,
        "solvers",
        ["astar", "pledge", "tremaux", "bidirectional", "dead-end-fill", "depth-first"],
    )
    user.settle()
    for work in 0, 1, 17, 40, 33:
        page.clock.seek(work)
        for picture in page.race.playheads:
            assert (
                sum(event in WORK for event in picture.trace.events[: picture.position].tolist())
                == work
            )
        assert [row[7] for row in cells(page.display.table)] == [str(work)] * 6
        assert [curves[0].getData()[0][-1] for curves in page.display.plots.curves] == [work] * 6
    assert not page.controls.add.isEnabled()


def test_the_table_sorts_numbers_as_numbers(user, page):
    user.open(MAZES / "island.txt")
    set_up(page, "solvers", ["dijkstra", "tremaux", "astar", "random-mouse"])
    user.settle()
    user.do("to_end")
    page.display.table.sortByColumn(5, Qt.SortOrder.AscendingOrder)
    explored = [int(row[5]) for row in cells(page.display.table)]
    assert explored == sorted(explored) and explored[0] < 100 < explored[-1]


@pytest.mark.parametrize(("number", "consult"), [(3, "when-stuck"), (4, "every-step")])
def test_the_four_picks_share_a_seed_and_hide_no_option(user, page, number, consult):
    page.controls.classics[number].trigger()
    user.settle()
    user.do("to_end")
    picks = GENERATORS["exploration"].options[0].choices
    for pick, row, pane in zip(picks, cells(page.display.table), page.grid.panes, strict=True):
        maze = generate(
            f"exploration:pick={pick},consult={consult}", 24, 18, page.controls.seed.value
        )
        assert row[1] == f"{finish(analyse(maze)).dead_end_percent:.1f}"
        found = finish(analyse(by_cells(maze)))
        assert pane.footnote.whole == f"Solution: {found.moves}. Dead ends: {found.dead_ends}"
        assert pane.settings.text().startswith(row[0]) and row[0].startswith("pick: ")
        assert ("consult: at every step" in pane.settings.text()) == (consult == "every-step")


def test_a_classic_brings_a_maze_on_which_its_solvers_differ_unless_the_user_has_one(user, page):
    for action in page.controls.classics[:3]:
        action.trigger()
        user.settle()
        user.do("to_end")
        assert len({(row[2], row[7]) for row in cells(page.display.table)}) == len(page.views)
    assert page.banner.headline.whole == (
        "Finished first: Greedy, at step 129   ·   Cheapest path: A*, cost 56"
    )
    user.open(CASES / "solving" / "island.txt")
    mine = user.document.maze
    page.controls.classics[0].trigger()
    assert user.document.maze is mine


def test_the_first_difference_says_how_each_side_rated_the_others_choice(user, page):
    user.load(drawn("    ", " D S", "    "))
    set_up(page, "solvers", ["dijkstra", "astar:weight=5"])
    user.settle()
    page.banner.offer.click()
    assert [pane.why.text().replace("\xa0", " ") for pane in page.grid.panes] == [
        "Took (0, 1) from the heap: c 1, the lowest. (2, 1) ties at 1, but went in earlier.",
        "Took (2, 1) from the heap: c 1 + h 5 × 1 = 6, the lowest. "
        "(0, 1) stands at c 1 + h 5 × 3 = 16.",
    ]


def test_a_scene_comes_back_as_it_was(user, page):
    set_up(page, "solvers", ["greedy", "tremaux"])
    user.settle()
    page.clock.seek(30)
    page.views[0].zoom_by(2)
    scene, before = user.window.pages.scene(), pixels(page.grid.grab().toImage())
    user.do("page:watch")
    user.generate("prim")
    user.window.pages.show_scene(scene)
    user.settle()
    assert user.window.pages.scene() == scene
    assert np.array_equal(pixels(page.grid.grab().toImage()), before)


def test_a_generators_maze_can_be_kept_and_the_hidden_one_is_not_saved_by_mistake(user, page):
    set_up(page, "generators", ["prim", "eller"])
    user.settle()
    user.do("to_end")
    assert not user.can("save") and page.banner.detail.text().endswith("Most: Prim.")
    page.grid.panes[1].keep.click()
    assert user.view.isVisible() and user.can("save")
    assert user.document.maze == generate("eller", 24, 18, page.controls.seed.value)


def test_the_first_difference_is_marked(user, page):
    set_up(page, "solvers", ["wall-follower", "wall-follower:hand=left"])
    user.settle()
    page.banner.offer.click()
    walks = [
        picture.trace.tiles[np.isin(picture.trace.events, list(WORK))]
        for picture in page.race.playheads
    ]
    parting = next(
        number for number, pair in enumerate(zip(*walks, strict=False)) if pair[0] != pair[1]
    )
    assert page.clock.position == parting + 1
    assert [view.item.pointed_at for view in page.views] == [walk[parting] for walk in walks]


def test_zoom_and_pan_are_linked(page):
    page.views[1].zoom_by(3)
    page.views[2].pan_by(QPointF(30, 10))
    assert page.views[0].camera is not None
    assert page.views[0].camera == page.views[1].camera == page.views[2].camera


def test_panes_come_and_go_and_take_options(user, page):
    page.grid.panes[0].close_button.click()
    assert not page.grid.panes[0].close_button.isEnabled()
    page.controls.add.click()
    page.grid.panes[2].form.chooser.choose("astar")
    page.grid.panes[2].form.options.fields["weight"].setValue(3)
    assert [str(each.run.choice) for each in page.race.playheads] == [
        "pledge",
        "astar",
        "astar:weight=3.0",
    ]


def test_a_slow_race_stops_and_keeps_within_its_budget(user, page, monkeypatch):
    monkeypatch.setattr(Scene.start, "__defaults__", (4000,))
    page.controls.cells.columns.setValue(400)
    page.controls.cells.rows.setValue(400)
    set_up(page, "generators", ["aldous-broder", "aldous-broder"])
    user.wait_until(lambda: page.clock.length > 20_000)
    user.do("stop")
    user.do("to_end")
    assert not page.worker.busy and "stopped" in page.banner.detail.text()
    assert [len(picture.trace) for picture in page.race.playheads] == [2000, 2000]


def test_another_maze_restarts_the_race_and_failures_are_told(user, page):
    user.open(CASES / "solving" / "walled-in.txt")
    user.settle()
    user.do("to_end")
    assert page.banner.headline.whole == "Nobody found a path"
    user.open(CASES / "formats" / "bad-no-exit.txt")
    user.do("page:compare")
    assert page.banner.detail.text() == "The maze has no exit."


def test_a_solver_that_cannot_run_on_the_maze_gives_its_pane_to_one_that_can(user, page):
    set_up(page, "solvers", ["pledge", "astar"])
    (carving,) = Scene(Recipe(GENERATORS.choose("prim"), 4, 4, 1, shape="round")).carvings(budget=0)
    user.document.replace(finish(carving.complete()))
    user.settle()
    user.do("to_end")
    rows = cells(page.display.table)
    assert [row[1] for row in rows] == ["solved", "solved"]
    assert rows[0][0] != "Pledge" and rows[1][0] == "A*"


def test_the_panes_take_the_room_that_is_left(user, page):
    assert page.display.height() > 0.7 * page.height()


def test_generators_that_tie_for_the_fewest_dead_ends_are_all_named(user, page):
    choices = tuple(
        GENERATORS.choose(f"exploration:pick={each}") for each in ("last", "random", "last-n")
    )
    page.show_scene(Scene(Recipe(choices[0], 13, 14, 59), choices))
    user.settle()
    user.do("to_end")
    assert [pane.footnote.whole[-2:] for pane in page.grid.panes] == ["20", "17", "17"]
    assert page.banner.detail.text() == (
        "Fewest: “pick: random” and “pick: one of the last n”. Most: “pick: last”."
    )


@pytest.mark.parametrize("first", range(0, len(SOLVERS.names), 6))
def test_the_charts_and_the_table_agree_in_every_frame(user, page, first):
    user.load(suited(generate("prim", 14, 12, 3), "jps"))
    set_up(page, "solvers", SOLVERS.names[first : first + 6])
    user.settle()
    page.clock.play()
    for work in [*range(1, 500, 37), page.clock.length]:
        page.clock.go(work)
        shown = zip(
            page.race.playheads, page.display.plots.curves, cells(page.display.table), strict=True
        )
        for playhead, (explored, open_set), row in shown:
            works, sizes = open_set.getData()
            figures = [int(each.replace(",", "")) for each in row[5:8]]
            assert figures == [max(explored.getData()[1]), max(sizes), works[-1]]
            assert works[-1] == min(work, playhead.trace.total.work)
            assert list(works) == sorted(works)
