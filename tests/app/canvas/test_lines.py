"""Lines that grow, the thread of a search, and the walker between two steps."""

from itertools import pairwise

import numpy as np
import pytest

from app.canvas.path_lines import growing_line
from app.widgets.palette import LIGHT
from core.counting import as_drawn
from core.generators.open_field import open_field
from core.runs import generate
from core.steps import Event
from tests.app.canvas.rendering import SHAPES, maze_of, render, solved, view_of
from tests.app.user import count


@pytest.mark.parametrize("shape", SHAPES)
def test_a_growing_line_never_jumps_and_its_tip_stays_on_the_finished_line(shape):
    path = solved(maze := maze_of(shape)).path
    view, last = view_of(maze, 20), len(path) - 1
    a, b, c, d = growing_line(view, path, last, is_straight=False).T
    t = np.linspace(0, 1, 400)[:, None]
    finished = (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d
    tips = []
    for moves in np.linspace(0, last, 10 * last + 1):
        line = growing_line(view, path, moves, is_straight=False)
        assert np.allclose(line[1:, 0], line[:-1, -1])
        assert abs(finished - line[-1, -1]).min() < 1
        tips.append(line[-1, -1])
    assert np.allclose([tips[0], tips[-1]], view.points(path[[0, -1]]))
    assert 0 < abs(np.diff(tips)).min() <= abs(np.diff(tips)).max() < view.pitch / 4


def test_a_line_grows_under_the_bridges_of_a_weave():
    maze = as_drawn(generate("kruskal", 12, 9, 4, shape="weave"))
    path, view = solved(maze).path, view_of(maze, 20)
    assert np.isin(path, maze.shape.crossings[1]).any()
    lines = (growing_line(view, path, n / 4, is_straight=False) for n in range(4 * len(path) - 3))
    lengths = [abs(line[:, -1] - line[:, 0]).sum() for line in lines]
    assert (np.diff(lengths) > -1e-6).all()


@pytest.mark.parametrize("name", ["astar", "dijkstra", "greedy", "breadth-first", "depth-first"])
def test_the_thread_is_a_way_through_the_maze_from_the_current_place_to_the_start(name):
    picture = solved(maze := maze_of("square", braid=1), name)
    trace = picture.playhead.trace
    for step in np.flatnonzero(np.isin(trace.events, [Event.CLOSE, Event.DESCEND]))[::-1]:
        picture.playhead.seek(step + 1)
        way = picture.search_tree.way_back(1000).tolist()
        assert (way[0], way[-1]) == (trace.tiles[step], maze.start)
        assert len(way) == 1 + picture.search_tree.costs(np.array(way[:1]))[0]
        assert all(maze.tiles[(one + other) // 2] for one, other in pairwise(way))


def test_a_walker_glides_from_one_place_to_the_next():
    picture = solved(maze_of("square"), "random-mouse")
    tiles = picture.playhead.trace.tiles
    picture.playhead.seek(int(np.flatnonzero(tiles != tiles[0])[0]) + 1)
    images = []
    for fraction in 0.3, 0.6, 1:
        picture.ease(fraction)
        images.append(render(picture, 20, numbers=False))
    blue = [np.argwhere((each == (0x25, 0x63, 0xEB)).all(axis=-1)).mean(axis=0) for each in images]
    assert 8 < np.hypot(*(blue[1] - blue[0])) < np.hypot(*(blue[2] - blue[0])) < 40


@pytest.mark.parametrize("name", ["jps", "theta"])
def test_from_afar_a_path_over_open_ground_is_more_than_a_hairline(name):
    picture = solved(field := open_field(400, 300).with_rule("8"), name)
    span = abs(np.diff(view_of(field, 1).points(picture.path[[0, -1]]))[0])
    assert count(render(picture, 1), LIGHT.path) > 1.5 * span
