"""Theta*, against networkx and plain geometry."""

from itertools import pairwise
from math import dist

import networkx as nx
import numpy as np
import pytest

from core.replay import Playhead
from core.replay.search_tree import SearchTree
from core.steps import Event
from core.work import finish
from tests.core import oracle
from tests.core.oracle import solving


def touches_a_wall(maze, first, second):
    (ax, ay), (bx, by) = maze.position(first), maze.position(second)
    ys, xs = np.nonzero(maze.grid == 0)
    in_box = (min(ax, bx) <= xs) & (xs <= max(ax, bx)) & (min(ay, by) <= ys) & (ys <= max(ay, by))
    off_line = abs((xs - ax) * (by - ay) - (ys - ay) * (bx - ax))
    return (in_box & (2 * off_line <= abs(bx - ax) + abs(by - ay))).any()


def test_its_waypoints_see_each_other_and_cost_no_more_than_moves():
    shorter = 0
    for maze, graph, cost in oracle.open_fields():
        outcome = solving(maze, "theta").trace.result
        assert outcome.status == ("unreachable" if cost is None else "solved")
        if cost is not None:
            waypoints = outcome.path.tolist()
            assert not any(touches_a_wall(maze, *pair) for pair in pairwise(waypoints))
            length = sum(dist(*pair) for pair in pairwise(map(maze.position, waypoints)))
            assert outcome.cost == pytest.approx(length) and length < cost + 1e-9
            shorter += length < cost - 0.01
            moves = outcome.path_by_moves(maze).tolist()
            assert nx.is_path(graph, moves) and set(waypoints) <= set(moves)
    assert shorter > 10


def test_each_step_tells_the_true_line_of_sight_and_the_true_parent():
    for maze, _, _ in oracle.open_fields()[:12]:
        playhead = finish(Playhead(solving(maze, "theta")).record())
        live, tree = playhead.run.choice.algorithm.steps(maze), SearchTree(playhead)
        for position, (event, tile, value) in enumerate(live, 1):
            if event in (Event.IN_SIGHT, Event.HIDDEN):
                assert touches_a_wall(maze, value, tile) == (event is Event.HIDDEN)
            elif event in (Event.OPEN, Event.IMPROVE):
                playhead.seek(position)
                parents = live.gi_frame.f_locals["came_from"]
                assert tree.parents(np.array([tile]))[0] == parents[tile]
