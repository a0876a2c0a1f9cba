import numpy as np
import pytest

from core.errors import IncompleteMazeError, OptionError, SizeError
from core.maze import Maze, Tile
from tests.core.oracle import drawn, graph_of, random_maze


def test_reference_index():
    maze = Maze.blank(4, 3)
    assert (maze.index(2, 1), maze.position(6)) == (6, (2, 1))


def test_reference_codes_and_costs():
    assert [(tile.name, tile) for tile in Tile] == [
        *[("WALL", 0), ("FLOOR", 1), ("START", 2), ("EXIT", 3)],
        *[("TRAP", 4), ("DARK", 5), ("SECRET", 6)],
    ]
    maze = drawn("  DS^~=")
    assert [maze.cost_of(np.array([0, tile])) for tile in range(1, 7)] == [1, 1, 1, 100, 2, 0]


def test_offsets_lead_to_exactly_the_open_neighbours():
    for maze in [*map(random_maze, range(40)), drawn("D", " ", "S")]:
        graph = graph_of(maze)
        for tile in range(len(maze.tiles)):
            neighbours = set(graph[tile]) if tile in graph else set()
            assert set(maze.openings.neighbours(tile)) == neighbours


@pytest.mark.parametrize("size", [(0, 5), (5, -1), (8193, 1), (10**9, 10**9)])
def test_an_impossible_size_is_refused(size):
    with pytest.raises(SizeError):
        Maze.blank(*size)


def test_the_largest_side_is_accepted():
    assert Maze.blank(8192, 3).place_count == 8190


def test_edits_make_a_copy():
    maze = drawn("D S ")
    assert maze.with_tiles(np.array([1]), Tile.TRAP) == drawn("D^S ")
    assert maze.with_ends(start=(1, 0)) == drawn(" DS ")
    assert maze.with_ends((2, 0), [(0, 0), (3, 0)]) == drawn("S DS")
    assert maze == drawn("D S ")
    with pytest.raises(ValueError, match="read-only"):
        maze.grid[0, 0] = 0


@pytest.mark.parametrize(
    ("start", "cause"),
    [((-1, 0), "outside"), ((0, 1), "outside"), ((1, 0), "wall"), ((2, 0), "both")],
)
def test_an_impossible_start_is_refused(start, cause):
    with pytest.raises(OptionError, match=cause):
        drawn("D#S").with_ends(start)


@pytest.mark.parametrize(
    ("row", "missing"), [(" S", "no start."), ("D ", "has no exit"), ("  ", "no start and no exit")]
)
def test_it_says_which_end_is_missing(row, missing):
    with pytest.raises(IncompleteMazeError, match=missing):
        drawn(row).require_ends()
