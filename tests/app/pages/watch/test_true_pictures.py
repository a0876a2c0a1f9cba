"""Whatever is on screen at once tells of the same maze, the same run and the same step."""

import numpy as np
import pytest

from app.canvas.colours import BLUE_BANDS, Tint, colour_of
from app.pages.inspector.counters import counters
from app.pages.watch.banner_text import suggestion
from app.widgets.palette import LIGHT
from app.widgets.translation import tr
from core.catalogue import GENERATORS, SOLVERS
from core.generators.finishing import Finish
from core.generators.open_field import open_field
from core.narration import narrate
from core.runs import Recipe, generate
from core.steps import EXPLORING, MARK_OF, POSED, Mark, Pose
from tests.app.canvas.rendering import render, solved
from tests.core.oracle import steps_of, suited

ROOMS = generate("prim", 6, 5, 2, Finish(braid=0.8))
BLUES = Mark.EXPLORED, Mark.EXPLORED_BACK, Mark.WALKED, Mark.FOLLOWED, Mark.RETRACED


def ground(picture, scale):
    """The colour of each place, as most of its pixels have it: lines and signs cover fewer."""
    image = render(picture, scale, numbers=False, cost_shading=False)[-2::-1, :-1]
    rows, columns = picture.maze.shape.layout
    tiles = image.reshape(rows, scale, columns, scale, 3).swapaxes(1, 2)
    numbers = (tiles.astype(int) @ [1 << 16, 1 << 8, 1]).reshape(rows * columns, -1)
    counted = (
        np.unique(each[each != int(LIGHT.path[1:], 16)], return_counts=True) for each in numbers
    )
    return [
        f"#{found[counts.argmax()]:06x}" if len(found) else LIGHT.path for found, counts in counted
    ]


@pytest.mark.parametrize("name", SOLVERS.names)
def test_the_places_painted_blue_are_those_counted_as_explored(qapp, name):
    picture = solved(suited(ROOMS, name), name)
    run, blues = picture.playhead.run, {colour_of(each, LIGHT).name() for each in BLUES}
    painted = {tile for tile, each in enumerate(ground(picture, 12)) if each in blues}
    if name == "dstar-lite":  # always shaded by its costs
        blues = {colour_of(Tint.BLUE + band, LIGHT).name() for band in range(BLUE_BANDS)}
        painted = {tile for tile, each in enumerate(ground(picture, 24)) if each in blues}
    ends = {run.maze.start, *run.maze.exits.tolist()}  # under their badges
    explored = {each.tile for each in steps_of(run) if each.event in EXPLORING}
    explored = set(filter(run.maze.tiles.__getitem__, explored))  # a robot searches unseen walls
    assert len(explored) == picture.playhead.tally.explored
    assert explored - ends <= painted <= explored


@pytest.mark.parametrize("scale", [3, 12])
@pytest.mark.parametrize("name", ["pledge", "wall-follower", "tremaux"])
def test_a_finished_walk_keeps_the_shade_of_its_last_move_on_each_place(qapp, name, scale):
    maze = generate("prim", 14, 12, 2)
    picture = solved(maze, name)
    moves = [each for each in steps_of(picture.playhead.run) if each.event in POSED]
    marks = {each.tile: MARK_OF[each.event] for each in moves if each.event in MARK_OF}
    shades, near_badges = ground(picture, scale), maze.width * 5
    places = [each for each in marks if near_badges < each < len(shades) - near_badges]
    places = [each for each in places if shades[each] != LIGHT.path]
    assert len(places) > 20
    assert [shades[each] for each in places] == [
        colour_of(marks[each], LIGHT).name() for each in places
    ]


@pytest.mark.parametrize("name", ["theta", "jps", "astar", "dijkstra", "depth-first"])
def test_only_a_path_that_costs_more_than_the_cheapest_gets_a_warning(user, name):
    user.load(open_field(24, 14))
    cost = user.solve(name).outcome.cost
    user.wait_until(lambda: user.watch.analyser.analysis)
    cheapest = user.watch.analyser.analysis.cost
    is_dearer = cost > cheapest + 1e-9
    assert (cost < cheapest) == (name == "theta") and is_dearer == (name == "depth-first")
    assert user.watch.report.tint == (LIGHT.open if is_dearer else LIGHT.start)
    watch = user.watch
    assert (
        bool(suggestion(user.runs, watch.analyser, watch.path_comparison, print, None)) == is_dearer
    )
    watch.path_comparison.want_cheapest(True)  # as a lesson's scene may
    user.settle()
    assert ("cheapest path" in watch.legend.names) == (name != "theta")


def test_the_forms_show_the_maze_on_screen(user):
    def check():
        user.settle()
        maze, recipe = user.view.picture.maze, user.document.origin.recipe
        assert sidebar.moves.isVisible() == maze.shape.is_grid
        assert sidebar.moves.rule == maze.rule == user.document.maze.rule
        assert recipe is None or sidebar.recipe == recipe

    sidebar = user.watch.sidebar
    user.window.workspace.files.new_field()
    check()
    for shape, seed in ("square", 1), ("hexagonal", 2), ("square", 3):
        sidebar.show_recipe(Recipe(GENERATORS.choose("prim"), 5, 4, seed, shape=shape))
        user.do("generate")
        check()
    for command in "undo", "undo", "undo", "redo", "redo":
        user.do(command)
        check()
    before = user.document.maze
    user.do("generate")
    check()
    assert user.document.maze != before


def test_the_panel_shows_the_canvass_step_in_every_frame_of_a_run(user):
    user.load(ROOMS)
    playhead, inspector = user.solve("pledge", to_end=False), user.watch.inspector
    user.do("explain")
    for position in range(1, playhead.trace.total.count_of(POSED) + 1):
        user.clock.go(position)
        assert user.view.picture.playhead.position == position
        assert inspector.panel.pose == Pose.of(playhead.step.value)
        assert inspector.sentence.text() == tr(narrate(playhead.run, position).sentence)
        assert inspector.counters.text().split() == " ".join(counters(playhead)).split()
