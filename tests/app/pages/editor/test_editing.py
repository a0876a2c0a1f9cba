"""Drawing with the mouse."""

import numpy as np
import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSpinBox

from app.widgets.controls import Chooser
from app.widgets.palette import LIGHT
from app.widgets.settings import is_set
from core.formats import read_file
from core.maze import Tile
from core.runs import generate, solve
from core.solvers.outcome import Status
from tests.app.canvas.rendering import count_blue
from tests.app.user import MAZES, RIGHT, choose_file, count, press


def new_maze(user, width, height, unit, *more_answers):
    def fill_in(dialog):
        for box, value in zip(dialog.findChildren(QSpinBox), (width, height), strict=True):
            box.setValue(value)
        dialog.findChild(Chooser).choose(unit)
        dialog.accept()

    user.do("new", fill_in, *more_answers)
    return user.document.maze


@pytest.fixture(params=["cells", "tiles"])
def blank(user, request):
    """21 x 15 tiles, with thin walls or with blocks."""
    size = (10, 7) if request.param == "cells" else (21, 15)
    maze = new_maze(user, *size, request.param)
    assert (maze.width, maze.height) == (21, 15)
    assert user.view.projection.thin == (request.param == "cells")
    return maze


def test_a_fast_drag_leaves_no_gap_and_is_undone_as_one(user, blank):
    user.drag((2, 0), (12, 8), (18, 14))
    walled = user.document.maze
    assert solve(walled).status is Status.UNREACHABLE
    user.key("Ctrl+Z")
    assert user.document.maze == blank and not user.can("undo")
    user.key("Ctrl+Shift+Z")
    assert user.document.maze == walled


def test_the_right_button_erases(user, blank):
    user.drag((10, 0), (10, 14))
    user.drag((7, 7), (13, 7), button=RIGHT)
    assert np.flatnonzero(user.document.maze.grid[:, 10]).tolist() == [7]
    user.drag((10, 1), (10, 13), button=RIGHT)
    assert user.document.maze == blank


def test_a_click_draws_one_wall(user, blank):
    user.drag((6, 5))
    assert user.document.maze.grid[5, 6] == Tile.WALL
    assert user.colour_at(6, 5) == LIGHT.wall and user.colour_at(7, 5) == LIGHT.floor


def test_what_a_click_would_draw_shows_under_the_pointer(user, blank):
    user.do("tool:wall")
    before = user.colour_at(6, 5)
    for place in (9, 9), (6.2, 5):
        QTest.mouseMove(user.view.viewport(), user.point(*place))
    assert user.colour_at(6, 5) != before and user.document.maze == blank
    user.do("tool:trap")
    assert user.colour_at(6, 5) == before


def test_the_start_moves_and_leaves_what_it_crossed(user, blank):
    user.do("tool:trap")
    user.drag((5, 5))
    user.do("tool:start")
    user.drag((3, 5), (5, 5), (7, 5))
    maze = user.document.maze
    assert maze.position(maze.start) == (7, 5) and maze.tiles.count(Tile.START) == 1
    assert maze.grid[5, 5] == Tile.TRAP


def test_exits_come_and_go_even_in_the_frame(user, blank):
    user.do("tool:exit")
    for place in (9, 7), (5, 14):
        user.drag(place)
    assert set(map(blank.position, user.document.maze.exits)) == {(19, 1), (9, 7), (5, 14)}
    user.drag((9, 7))
    user.drag((5, 14), button=RIGHT)
    assert user.document.maze == blank


@pytest.mark.parametrize("tool", ["move", "wall", "exit", "trap"])
def test_the_ends_are_dragged_with_any_tool_and_the_path_follows(user, blank, tool):
    user.solve("astar")
    user.do(f"tool:{tool}")
    user.drag((19, 1), (15, 3), (9, 7))
    user.drag((1, 13), (3, 11), (5, 7))
    assert user.document.maze == blank.with_ends((5, 7), [(9, 7)])
    user.settle()
    assert user.colour_at(7, 7) == LIGHT.path


def test_a_new_maze_with_block_walls_leaves_the_preference_alone(user):
    new_maze(user, 21, 15, "tiles")
    assert not user.view.projection.thin and not is_set("block_walls")
    user.generate("prim")
    assert user.view.projection.thin


def test_the_first_maze_is_perfect(user):
    user.do("generate")
    user.wait_until(lambda: user.watch.analyser.analysis)
    assert user.watch.analyser.analysis.perfect


@pytest.mark.parametrize("kind", [Tile.TRAP, Tile.DARK, Tile.SECRET])
def test_special_tiles_are_painted_on_floor_only(user, blank, kind):
    user.drag((6, 0), (6, 14))
    user.do(f"tool:{kind.name.lower()}")
    user.drag((9, 13), (1, 13))
    gap = Tile.FLOOR if user.view.projection.thin else kind
    row = [0, 2, gap, kind, gap, kind, 0, kind, gap, kind, 1]
    assert user.document.maze.grid[13, :11].tolist() == row


def test_the_path_follows_the_pointer(user, blank):
    user.solve("astar")
    user.drag((10, 14), (10, 2), release=False)
    user.settle()
    assert user.colour_at(10, 1) == LIGHT.path
    user.drag((10, 2), (10, 0))
    user.settle()
    assert user.headline.startswith("Unreachable") and count(user.canvas(), LIGHT.path) == 0
    user.do("undo")
    user.settle()
    cost = "15 moves from cell to cell" if user.view.projection.thin else "30 moves"
    assert user.headline == f"Solved: {cost}, the shortest"


def test_an_edit_during_a_run_ends_it(user, blank):
    user.solve("dijkstra")
    user.clock.seek(80)
    user.drag((10, 14), (10, 2))
    assert user.runs.playhead is None and count_blue(user.canvas()) == 0


def test_drawing_on_a_large_maze_does_not_wait_for_the_solver(user):
    user.load(generate("binary-tree", 200, 200, 1))
    user.solve("dijkstra")
    user.view.zoom_by(12)
    user.do("tool:trap")
    user.drag((201, 201))
    assert user.runs.worker.busy and user.runs.subject is user.document.drawn
    user.settle()
    assert user.runs.playhead.outcome.cost == solve(user.document.drawn).cost


def test_generating_over_a_drawing_can_be_undone(user, blank):
    user.do("tool:secret")
    user.drag((3, 3), (9, 9))
    drawn, thin = user.document.maze, user.view.projection.thin
    user.generate("eller")
    user.do("undo")
    assert user.view.picture.maze.tiles == drawn.tiles and user.view.projection.thin == thin
    user.do("redo")
    assert user.view.picture.maze.tiles == generate("eller", 8, 6, 1).tiles


def test_a_maze_without_ends_is_saved_and_solve_says_what_is_missing(user, tmp_path):
    user.open(MAZES / "lab1.txt")
    for tool, place in ("start", (1, 9)), ("exit", (15, 1)):
        user.do(f"tool:{tool}")
        user.drag(place, button=RIGHT)
    user.do("solve")
    assert user.headline == "The maze has no start and no exit."
    user.do("save", choose_file(tmp_path / "bare.txt"))
    assert read_file(tmp_path / "bare.txt").maze == user.document.maze


def test_an_impossible_size_is_refused(user):
    before = user.document.maze
    assert new_maze(user, 5000, 3, "cells", press("OK")) is before
    assert "size limit of 8192" in user.messages[-1]
