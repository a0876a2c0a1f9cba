"""Tiles and cells: two readings of the same bytes."""

import networkx as nx
import numpy as np
import pytest

from core.counting import as_drawn, by_cells, by_tiles, path_by_cells, path_by_tiles
from core.errors import NoCellsError
from core.formats import write_maze
from core.maze import Maze
from core.narration.verdict import other_figure
from core.runs import generate, solve
from core.work import finish
from tests.core.oracle import drawn, graph_of

DOORS = drawn("#D###", "#   #", "### #", "#   S", "#####")


def test_a_visible_move_costs_one():
    maze = generate("exploration", 6, 4, seed=1)
    cells = by_cells(maze)
    assert (
        str(cells.shape.size_text) == "6 × 4 cells" and str(maze.shape.size_text) == "13 × 9 tiles"
    )
    assert 2 * solve(cells).cost == solve(maze).cost
    assert (cells.position(cells.start), cells.position(cells.exits[0])) == ((0, 3), (5, 0))
    assert as_drawn(maze) == cells and as_drawn(cells, block_walls=True) == maze


def test_an_end_in_the_frame_stands_for_the_cell_beside_it():
    cells = by_cells(DOORS)
    assert [cells.position(each) for each in solve(cells).path] == [(0, 1), (1, 1), (1, 0)]
    assert by_tiles(cells) == DOORS and write_maze(cells) == write_maze(DOORS)
    assert path_by_tiles(cells, solve(cells).path).tolist() == solve(DOORS).path.tolist()
    assert path_by_cells(DOORS, solve(DOORS).path).tolist() == solve(cells).path.tolist()


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        (("####", "#DS#", "####"), "odd sides"),
        (("#####", "#D^S#", "#####"), r"mark at \(2, 1\)"),
        (("#####", "DS  #", "#####"), r"mark at \(0, 1\)"),
        (("#####", "#D  #", "## ##", "#  S#", "#####"), r"floor at \(2, 2\)"),
        (("#####", "#D ##", "# ###", "#S  #", "#####"), r"floor at \(2, 3\)"),
    ],
)
def test_a_maze_that_would_lose_something_has_no_cells(rows, reason):
    with pytest.raises(NoCellsError, match=reason):
        by_cells(drawn(*rows))
    assert as_drawn(drawn(*rows)) == drawn(*rows)


def test_wherever_there_are_cells_the_same_places_are_joined():
    random, readable = np.random.default_rng(0), 0
    for _ in range(4000):
        grid = random.random(2 * random.integers(1, 4, 2) + 1) < 0.6
        grid[::2, ::2] &= random.random() < 0.5
        grid[1::2, 1::2] |= random.random() < 0.8
        maze = Maze.from_grid(grid)
        if (cells := as_drawn(maze)) is not maze:
            readable += 1
            places = set(graph_of(cells))
            by_tile = [part & places for part in nx.connected_components(graph_of(maze))]
            assert sorted(map(sorted, by_tile)) == sorted(
                map(sorted, nx.connected_components(graph_of(cells)))
            )
    assert 500 < readable < 3500


def test_the_other_figure_is_given_where_both_readings_exist():
    def said(maze):
        return str(finish(other_figure(maze, solve(maze))))

    assert said(by_cells(DOORS)) == "Counted in tiles, this path costs 6."
    assert said(DOORS) == "Counted in cells, this path costs 2."
    lane = drawn("#####", "#D  #", "#   #", "#  S#", "#####")
    crossing = type(solve(lane))("solved", np.array([16, 17, 12, 13, 8]), 4)
    assert str(finish(other_figure(lane, crossing))) == "Counted in cells, the best path costs 2."
    assert said(drawn("D S")) == "None"
