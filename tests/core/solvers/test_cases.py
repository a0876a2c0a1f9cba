"""The mazes that each catch one classic mistake."""

import numpy as np
import pytest

from core.catalogue import SOLVERS
from core.formats import read_file
from core.maze import Maze
from core.runs import solve
from core.shapes import Tiles
from tests.core.oracle import CASES, cheapest, expected, random_maze, solving, suited


@pytest.mark.parametrize("row", expected("solving"), ids=lambda row: row["file"])
def test_the_table(row):
    maze = read_file(CASES / "solving" / row["file"]).maze
    for name in "astar", "dijkstra", "bidirectional":
        outcome = solve(maze, name)
        assert str(outcome.status if outcome.cost is None else outcome.cost) == row["cost"]
    for name in "wall-follower", "pledge":
        assert solve(maze, name).status == row[name]


def test_astar_crosses_an_open_room_in_239_expansions():
    room = Maze(Tiles(120, 120), b"\2" + b"\1" * (120 * 120 - 2) + b"\3")
    assert solving(room).trace.total.explored == 239
    assert solving(room, "dijkstra").trace.total.explored == 14_400


@pytest.mark.parametrize("name", ["astar", "bidirectional", "depth-first", "pledge"])
def test_a_path_of_200_000_moves(name):
    grid = np.zeros((401, 999), np.uint8)
    grid[::2] = grid[1::4, -1] = grid[3::4, 0] = 1
    grid[0, 0], grid[-1, 0] = 2, 3
    maze = Maze.from_grid(grid)
    outcome = solve(maze, name)
    assert outcome.cost == outcome.moves == 200_000
    assert set(np.abs(np.diff(outcome.path))) == {1, 999}
    assert maze.flat[outcome.path].all()


def test_a_weight_bounds_the_excess():
    for maze in map(random_maze, range(100)):
        if (best := cheapest(maze)) is not None:
            assert best <= solve(maze, "astar:weight=1.5").cost <= 1.5 * best


@pytest.mark.parametrize("name", SOLVERS.names)
def test_a_maze_one_tile_wide(name):
    outcome = solve(suited(Maze(Tiles(1, 4), bytes([3, 1, 1, 2])), name), name)
    assert outcome.path.tolist() == ([3, 0] if outcome.is_any_angle else [3, 2, 1, 0])
