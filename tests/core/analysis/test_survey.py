from itertools import chain

import networkx as nx
import numpy as np
import pytest

from core.analysis import analyse
from core.analysis import highlights as analysis
from core.errors import IncompleteMazeError
from core.maze import Maze
from core.runs import generate
from core.work import finish
from tests.core.oracle import (
    cheapest,
    costs_from,
    drawn,
    graph_of,
    moves_from,
    random_cells,
    random_maze,
    wall_groups,
)

MAZES = [
    *map(random_maze, range(120)),
    *map(random_cells, range(60)),
    generate("scatter:density=0.45", 25, 20, 1),
]


def tiles(mask):
    return set(np.flatnonzero(mask).tolist())


def test_figures_agree_with_networkx():
    for maze in MAZES:
        found, graph = finish(analyse(maze)), graph_of(maze)
        degrees = [ways for _, ways in graph.degree]
        assert found.perfect == nx.is_tree(graph)
        assert found.loops == len(nx.cycle_basis(graph))
        assert found.islands == len(wall_groups(maze)) - 1
        assert found.unreachable == len(graph) - len(moves_from(maze, maze.start))
        assert found.dead_ends == degrees.count(1)
        assert found.junctions == degrees.count(3) + degrees.count(4)
        assert found.cost == cheapest(maze)

        corridors = graph.subgraph(tile for tile, ways in graph.degree if ways <= 2)
        ends = [tile for tile, ways in graph.degree if ways == 1]
        blind = set().union(*(nx.node_connected_component(corridors, end) for end in ends))
        assert found.river == pytest.approx(len(blind) / max(len(ends), 1))


def test_masks_agree_with_networkx():
    for maze in MAZES:
        graph, moves = graph_of(maze), moves_from(maze, maze.start)
        islands = {x + y * maze.width for x, y in chain(*wall_groups(maze)[1:])}
        assert tiles(analysis.island_tiles(maze)) == islands
        assert tiles(analysis.dead_end_tiles(maze)) == {at for at in graph if len(graph[at]) == 1}
        assert tiles(analysis.unreachable_tiles(maze) & maze.places) == set(graph) - set(moves)
        assert tiles(maze.reach(maze.start) & maze.places) == set(moves)
        distances = finish(analysis.distances(maze)).tolist()
        costs = costs_from(maze, maze.start)
        assert distances == [costs.get(tile, -1) for tile in range(len(maze.tiles))]


def test_each_loop_is_shown_once_and_those_round_walls_come_first():
    for maze in (each for each in MAZES if each.place_count < 60):
        graph = graph_of(maze)
        loops = [
            finish(analysis.nth_loop(maze, at)).tolist() for at in range(len(nx.cycle_basis(graph)))
        ]
        assert all(
            nx.is_simple_path(graph, loop) and graph.has_edge(loop[0], loop[-1]) for loop in loops
        )
        assert len(set(map(frozenset, loops))) == len(loops)
        on_loops = (block for block in nx.biconnected_components(graph) if len(block) > 2)
        assert set(chain(*loops)) == set(chain(*on_loops))
        assert loops == sorted(loops, key=lambda loop: len(loop) == 4)


def test_shares_are_of_the_cells_when_walls_are_thin():
    found = finish(analyse(drawn("#####", "#D  #", "# # #", "# #S#", "#####")))
    assert (found.cells, found.dead_end_percent, found.solution_percent) == (4, 50, 75)


def test_without_a_start_the_largest_region_is_home():
    maze = drawn(" #   #S")
    found = finish(analyse(maze))
    assert (found.unreachable, found.cost, found.solution_percent) == (2, None, None)
    with pytest.raises(IncompleteMazeError):
        finish(analysis.distances(maze))


@pytest.mark.parametrize(
    ("maze", "headline"),
    [
        (drawn("D S"), "Perfect"),
        (drawn("D ", " S"), "it has loops."),
        (drawn("D#S"), "some places"),
        (drawn("D #S", "  ##"), "loops, and places"),
        (Maze.blank(1, 1), "no floor"),
    ],
)
def test_the_headline_says_why(maze, headline):
    found = finish(analyse(maze))
    assert headline in str(found.headline)
    assert str(found.figures["exits"][1]) == str(len(maze.exits))
