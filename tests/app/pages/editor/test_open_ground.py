"""Open ground in the window: the field, its moves, its terrain, and searches that follow a drag."""

import numpy as np
import pytest

from app.widgets.palette import LIGHT
from app.window.problem_list import ProblemList
from core.counting import as_drawn
from core.formats import read_file
from core.runs import generate, solve
from core.shapes import SHAPES, MoveRule
from tests.app.user import MAZES, RIGHT, choose_file, count


@pytest.fixture
def field(user):
    user.do("new_field")
    user.settle()
    return user.document.maze


def costs(maze):
    return np.frombuffer(maze.terrain, np.uint8).reshape(maze.shape.layout)


def test_a_new_field_is_solved_round_its_obstacle(user, field):
    start, goal = field.start, int(field.exits[0])
    assert field.rule is MoveRule.EIGHT and not field.sees(start, goal)
    assert user.clock.at_end and count(user.canvas(), LIGHT.path)
    assert user.is_ticked("cost_shading") and user.is_ticked("tool:wall")


def test_a_wide_brush_paints_a_cost_that_is_undone_and_saved(user, field, tmp_path):
    toolbar = user.window.toolbar
    toolbar.cost.setValue(9)
    toolbar.brush_width.setValue(5)
    user.drag((3, 3), (10, 3))
    painted = user.document.maze
    assert costs(painted)[:8, 6].tolist() == [1, 9, 9, 9, 9, 9, 1, 1]
    toolbar.cost.setValue(60)
    user.drag((3, 18))
    dear, cheap = (sum(bytes.fromhex(user.colour_at(3, y)[1:])) for y in (18, 3))
    assert dear < cheap
    user.do("undo")
    assert user.document.maze == painted
    user.do("save", choose_file(tmp_path / "field.txt"))
    assert read_file(tmp_path / "field.txt").maze == painted
    user.drag((3, 3), (10, 3), button=RIGHT)
    assert user.document.maze == field
    user.do("undo")
    user.do("undo")
    assert user.document.maze == field
    user.do("redo")
    assert user.document.maze == painted


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_takes_terrain_and_keeps_its_walls(user, shape):
    maze = as_drawn(generate("kruskal", 6, 6, 1, shape=shape))
    user.load(maze)
    user.do("tool:cost")
    width, height = maze.shape.extent
    user.drag((width / 2, height / 3), (width / 2, height / 2))
    drawn = user.document.drawn
    assert drawn.shape == maze.shape and drawn.tiles == maze.tiles and drawn.costs.count(5) > 3


def test_the_moves_are_an_edit_that_the_path_follows(user, field):
    user.do("moves:4")
    user.settle()
    assert user.runs.solution.cost == solve(field.with_rule("4"), "dijkstra").cost
    assert user.window.isWindowModified() and user.watch.sidebar.moves.key == "4"
    user.do("undo")
    assert user.document.maze == field and user.is_ticked("moves:8")


def test_the_window_offers_what_a_solver_lacks(user):
    user.window.open(MAZES / "traps-and-secret.txt")
    user.watch.sidebar.solver.chooser.choose("jps")
    user.settle()
    assert user.runs.playhead is None
    user.watch.banner.offer.click()
    user.settle()
    assert user.headline.startswith("Solved") and user.document.maze.has_diagonals


def test_compare_follows_a_dragged_end_with_three_whole_searches(user, field):
    user.do("page:compare")
    page = user.window.pages.compare
    assert list(map(str, page.grid.choices)) == ["dijkstra", "greedy", "astar"]
    user.do("tool:cost")
    assert user.is_ticked("page:compare")
    user.view = page.views[1]
    user.drag(field.position(field.start), (3, 3), release=False)
    user.settle()
    assert all(each.outcome.path[0] == field.index(3, 3) for each in page.race.playheads)
    assert not page.display.plots.explored.isVisible()


def test_opening_compare_keeps_the_maze_and_describes_it(user):
    user.generate("prim", 9, 7, seed=5)
    maze = user.document.maze
    user.do("page:compare")
    controls = user.window.pages.compare.controls
    assert user.document.maze == maze
    assert (controls.cells.value, controls.seed.value) == ((9, 7), 5)
    user.window.open(MAZES / "lab1.txt")
    assert not controls.fields.isVisible() and "×" in controls.size_text.text()


def test_a_scenario_opens_as_its_map_with_a_list_of_problems(user, tmp_path):
    (tmp_path / "m.map").write_text("type octile\nheight 2\nwidth 4\nmap\n....\n.@..\n")
    lines = [f"0\tm.map\t4\t2\t0\t0\t{end}" for end in ("2\t0\t2", "3\t1\t3.41421356")]
    (tmp_path / "m.map.scen").write_text("\n".join(["version 1", *lines]))
    user.open(tmp_path / "m.map.scen")
    user.settle()
    bar = user.window.findChild(ProblemList)
    assert bar.isVisible() and bar.problems.count() == 2 and "3.41" in user.headline
    bar.problems.activated.emit(0)
    user.settle()
    assert user.runs.solution.cost == 2
    user.generate("prim")
    assert not bar.isVisible()
