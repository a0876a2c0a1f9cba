"""Playing runs in the window, and what the canvas then shows."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from app.canvas.colours import Tint, colour_of
from app.widgets.palette import DARK, LIGHT
from app.window.launch import open_window
from core.catalogue import GENERATORS, SOLVERS
from core.formats import read_file
from core.replay import Playhead
from core.replay.playhead import BEGINNING
from core.runs import Solving, generate, solve
from core.scene import Scene
from core.steps import Mark
from tests.app.canvas.rendering import count_blue
from tests.app.user import CASES, LEFT, MAZES, choose_file, count
from tests.core.oracle import suited


def test_open_solve_step_back_save_the_solution_and_open_it_again(user, tmp_path):
    maze = read_file(MAZES / "lab4.txt").maze
    user.open(MAZES / "lab4.txt")
    assert count_blue(user.canvas()) == count(user.canvas(), LIGHT.path) == 0

    user.solve("astar")
    assert user.headline == f"Solved: {solve(maze).cost // 2} moves from cell to cell, the shortest"
    assert f"in tiles, this path costs {solve(maze).cost}." in user.watch.banner.detail.toolTip()
    assert "tiles" not in user.watch.banner.detail.text()
    assert count_blue(user.canvas()) > 10_000
    assert count(user.canvas(), LIGHT.path) > 1000

    run = user.solve("pledge")
    user.wait_until(lambda: "more than the shortest" in user.headline)
    user.key("Left")
    assert run.position == len(run.trace) - 1
    assert "Solved" not in user.headline

    user.do("solution:unicode", choose_file(tmp_path / "solution.txt"))
    assert "╭" in (tmp_path / "solution.txt").read_text(encoding="utf-8")
    user.open(tmp_path / "solution.txt")
    user.settle()
    assert user.document.maze == maze
    assert count(user.canvas(), LIGHT.path) > 1000  # the path that is in the file


def test_end_is_obeyed_while_a_run_that_opens_paused_is_still_being_worked_out(user):
    user.open(MAZES / "lab4.txt")
    user.watch.solve(SOLVERS.choose("dijkstra"), at=BEGINNING)
    user.window.actions_by_name["to_end"].trigger()
    user.settle()
    assert user.clock.at_end and user.clock.position > 0


def test_the_first_launch_carves_and_leaves_without_a_question(user):
    user.close_window()
    user.open_window(lambda: open_window(None, None))
    assert user.clock.is_playing
    before = count(user.canvas(), LIGHT.wall)
    user.wait_until(lambda: count(user.canvas(), LIGHT.wall) < before - 2000)
    assert user.window.close()


def test_a_file_on_the_command_line_is_ready_at_step_0(user):
    user.close_window()
    user.open_window(lambda: open_window(MAZES / "spiral.txt", SOLVERS.choose("pledge:hand=left")))
    user.settle()
    assert str(user.runs.playhead.run.choice) == "pledge:hand=left"
    assert (user.clock.position, user.clock.is_playing) == (0, False)


def test_the_keys_and_the_timeline_move_the_run(user):
    user.open(MAZES / "lab2.txt")
    run = user.solve("astar", to_end=False)
    for key, position in (
        ("Right", 1),
        ("Right", 2),
        ("Left", 1),
        ("End", len(run.trace)),
        ("Home", 0),
    ):
        user.key(key)
        assert run.position == position
    user.key("Space")
    user.wait_until(lambda: run.position > 0)
    user.key("Space")
    assert not user.clock.is_playing

    timeline = user.watch.playback_bar.timeline
    QTest.mouseClick(timeline, LEFT, pos=timeline.rect().center())
    assert run.position == pytest.approx(len(run.trace) / 2, abs=2)


def test_the_timeline_marks_a_walkers_three_phases(user):
    user.open(MAZES / "lab2.txt")
    run = user.solve("wall-follower")
    firsts = [(str(name), run.trace[start].event.name) for name, start in user.clock.phases]
    assert firsts == [("walk", "STAND"), ("loop removal", "LOOP"), ("path", "PATH")]


@pytest.mark.parametrize("name", [*GENERATORS.names, *SOLVERS.names])
def test_every_step_changes_the_picture_or_the_sentence(user, name):
    maze = generate("kruskal", 4, 3, 5)
    user.load(suited(maze, name) if name in SOLVERS.names else maze)
    run = (
        user.solve(name, to_end=False)
        if name in SOLVERS.names
        else user.generate(name, 3, 3, to_end=False)
    )
    seen = None
    for position in range(min(len(run.trace), 80) + 1):
        user.clock.seek(position)
        now = user.sentence, run.codes.tobytes()
        assert now != seen
        seen = now
        if position % 8 == 0:
            assert count(user.canvas(), LIGHT.wall) > 0


def test_the_red_shrinks_during_loop_removal_and_the_walk_stays_blue(user):
    user.open(MAZES / "lab2.txt")
    user.solve("wall-follower")
    _, removal, path = (phase.start for phase in user.clock.phases)
    reds = []
    for position in removal, (removal + path) // 2, path + 1:
        user.clock.seek(position)
        reds.append(count(user.canvas(), LIGHT.path))
        assert count(user.canvas(), colour_of(Mark.FOLLOWED, LIGHT)) > 10_000
    assert reds[0] > reds[1] > reds[2] > 0
    user.clock.seek(removal + 1)
    assert count(user.canvas(), LIGHT.open) > 100


def test_stuck_lights_the_island_and_offers_a_solver_that_succeeds(user):
    user.open(CASES / "solving" / "island.txt")
    user.solve("wall-follower")
    assert user.headline.startswith("Stuck")
    assert (user.colour_at(5, 4), user.colour_at(0, 3)) == (LIGHT.lit, LIGHT.wall)
    assert user.colour_at(3.3, 4) == LIGHT.line
    user.watch.banner.offer.click()
    user.settle()
    user.do("to_end")
    assert user.headline == "Solved: 8 moves, the shortest"
    assert not user.watch.banner.offer.isVisible()


@pytest.mark.parametrize("name", ["astar", "flood-fill", "pledge"])
def test_unreachable_shades_what_the_start_can_reach(user, name):
    maze = read_file(CASES / "solving" / "only-a-trap.txt").maze
    user.load(maze.with_tiles([maze.index(3, 1)], 0))
    user.solve(name)
    assert user.headline.startswith("Unreachable")
    assert count(user.canvas(), colour_of(Tint.REACHABLE, LIGHT).name()) > 1000
    assert user.colour_at(4, 1) == LIGHT.floor


def test_run_to_a_tile_stops_at_its_first_step(user):
    user.open(MAZES / "lab2.txt")
    run = user.solve("dijkstra")
    tile = run.trace[100].tile
    user.watch.run_to(tile)
    assert run.position - 1 == run.trace.tiles.tolist().index(tile)
    user.watch.run_to(0)
    assert "No recorded step" in user.watch.banner.detail.text()


def test_changing_the_algorithm_leaves_no_stale_path(user):
    user.open(MAZES / "lab1.txt")
    user.solve("pledge")
    by_pledge = user.canvas()
    user.solve("astar")
    user.watch.sidebar.solver.chooser.choose("pledge")
    assert user.clock.is_playing and user.runs.playhead.run.choice.algorithm.name == "pledge"
    assert not len(user.view.picture.path)
    user.settle()
    user.do("to_end")
    assert np.array_equal(user.canvas(), by_pledge)


def test_the_wheel_zooms_at_the_pointer_and_fit_undoes_it(user):
    user.open(MAZES / "lab4.txt")
    fitted, pointer = user.canvas(), QPointF(user.point(30, 60))
    for _ in range(8):
        no_keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
        wheel = QWheelEvent(
            pointer,
            pointer,
            QPoint(),
            QPoint(0, 120),
            *no_keys,
            Qt.ScrollPhase.NoScrollPhase,
            False,
        )
        QApplication.sendEvent(user.view.viewport(), wheel)
    assert user.view.projection.scale > 25
    assert user.view.projection.point_at(pointer) == pytest.approx((30, 60), abs=0.3)
    user.drag((30, 60), (33, 60))
    assert user.view.projection.point_at(pointer) == pytest.approx((27, 60), abs=0.3)
    user.key("Ctrl+0")
    assert np.array_equal(user.canvas(), fitted)


def test_block_walls_and_the_dark_theme_change_the_canvas(user):
    user.open(MAZES / "lab1.txt")
    thin = count(user.canvas(), LIGHT.wall)
    user.do("block_walls")
    assert count(user.canvas(), LIGHT.wall) > 2.5 * thin
    user.do("theme:dark")
    assert (user.colour_at(0, 0), user.colour_at(3, 3)) == (DARK.wall, DARK.floor)


def test_a_long_run_shows_before_it_ends_and_can_be_stopped(user):
    before = user.document.maze
    user.watch.sidebar.generator.chooser.choose("aldous-broder")
    user.watch.sidebar.cells.columns.setValue(1000)
    user.watch.sidebar.cells.rows.setValue(1000)
    user.do("generate")
    user.wait_until(lambda: user.clock.position > 0 and user.window.status.stop.isVisible())
    assert user.runs.is_carving and not user.can("save")
    user.window.status.stop.click()
    assert user.view.picture.maze == user.document.drawn and user.document.maze == before


def test_solve_waits_for_the_maze_that_is_being_carved(user):
    user.do("generate")
    user.do("solve")
    user.settle()
    assert isinstance(user.runs.playhead.run, Solving)
    assert user.runs.playhead.maze is user.document.drawn and user.document.maze.width == 33


def test_a_run_past_its_budget_says_so_and_ends_on_its_result(user, monkeypatch):
    monkeypatch.setattr(Scene.start, "__defaults__", (50,))
    carving = user.generate("wilson")
    assert "too long to keep whole" in user.watch.inspector.notes.text()
    assert carving.codes.tobytes() == generate("wilson", 8, 6, 1).tiles
    for name in "astar", "pledge", "depth-first":
        assert isinstance(user.solve(name), Playhead)
        x, y = user.document.maze.position(solve(user.document.drawn, name).path[-4])
        assert user.colour_at(x, y) == LIGHT.path


def test_the_analysis_lights_its_features(user):
    user.open(CASES / "solving" / "island.txt")
    user.do("analysis")
    panel = user.watch.analysis
    user.wait_until(lambda: user.watch.analyser.analysis)
    assert panel.headline.text() == "Not perfect: it has loops."
    assert not panel.highlight_buttons["unreachable"].isEnabled()
    panel.highlight_buttons["islands"].click()
    user.settle()
    assert (user.colour_at(5, 4), user.colour_at(0, 3)) == (LIGHT.lit, LIGHT.wall)
    panel.highlight_buttons["heat"].click()
    user.settle()
    assert user.colour_at(5, 4) == LIGHT.wall
    assert user.colour_at(4, 2) == user.colour_at(6, 2) != user.colour_at(7, 2)
    user.solve("astar")
    assert not panel.highlight_buttons["heat"].isChecked() and count(user.canvas(), LIGHT.path)


@pytest.mark.parametrize(
    ("solver", "blue"), [("dead-end-fill", "filled or explored"), ("astar", "cost so far")]
)
def test_the_legend_says_what_blue_means(user, solver, blue):
    user.open(MAZES / "lab1.txt")
    user.solve(solver)
    assert user.watch.legend.names[0] == blue


def test_a_legend_that_was_narrowed_while_hidden_makes_room_for_its_lines(user):
    user.open(MAZES / "lab1.txt")
    user.solve("dstar-lite")
    legend = user.watch.legend
    height = legend.height()
    legend.hide()
    legend.setFixedWidth(200)
    legend.show()
    assert legend.height() > height


def test_a_places_menu_runs_to_it(user):
    user.open(MAZES / "lab1.txt")
    playhead = user.solve("astar")
    tile = int(playhead.outcome.path[5])
    user.view.menu_wanted.emit(tile, QPoint())
    menu = user.watch.findChild(QMenu)
    menu.actions()[0].trigger()
    menu.close()
    assert user.clock.position == playhead.replay.first_touch(tile)


def test_the_moves_chosen_in_the_form_become_the_mazes(user):
    user.open(MAZES / "lab1.txt")
    QTest.keyClick(user.watch.sidebar.moves, Qt.Key.Key_Down)
    assert user.document.maze.rule == "8"
