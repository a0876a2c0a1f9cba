"""What is particular to weave mazes. The contract on shapes covers the rest."""

from itertools import product

import networkx as nx
import numpy as np
import pytest

from core.analysis import analyse
from core.analysis.highlights import nth_loop
from core.catalogue import GENERATORS
from core.formats import read_text, write_maze, write_solution
from core.generators.finishing import Finish
from core.maze import place
from core.runs import generate, solve
from core.work import finish
from tests.core.oracle import CASES, graph_of, spellings

CARVERS = "kruskal", *spellings(GENERATORS["exploration"])


def weave(spelling, columns, rows, seed=1, **finishing):
    return generate(spelling, columns, rows, seed, Finish(**finishing), shape="weave")


@pytest.mark.parametrize("spelling", CARVERS)
def test_it_is_perfect_and_both_passages_of_a_crossing_go_straight_through(spelling):
    for seed, size in enumerate([(2, 1), (1, 5), (3, 3), (4, 9), (17, 17)]):
        maze = weave(spelling, *size, seed)
        graph, (bridges, lower) = graph_of(maze), maze.shape.crossings
        assert nx.is_tree(graph) and len(graph) == size[0] * size[1] + len(lower)
        assert bool(len(bridges)) == (min(size) >= 3)
        for pair in zip(bridges.tolist(), lower.tolist(), strict=True):
            xs, ys = maze.shape.centres(np.array([*pair, *graph[pair[0]], *graph[pair[1]]]))
            centre, same, *around = xs + 1j * ys
            over, back, under, forth = np.array(around) - centre
            assert (same, back, forth) == (centre, -over, -under)
            assert under in (over * 1j, over * -1j)


def test_every_place_has_a_name_of_its_own():
    maze = weave("kruskal", 9, 7)
    cells = maze.shape.cells.tolist()
    assert [maze.index(*maze.position(cell)) for cell in cells] == cells
    assert len({place(maze, cell) for cell in cells}) == len(cells)
    assert sum(maze.contains(*each) for each in product(range(-1, 11), range(-1, 23))) == len(cells)


def test_the_cell_under_a_bridge_shows_on_both_sides_of_it():
    shape = weave("kruskal", 9, 7).shape
    bridges, lower = shape.crossings
    assert (shape.cells_at(*shape.centres(bridges)) == bridges).all()
    for cells in bridges, lower:
        walls = shape.sides(cells)[0]
        owners = np.broadcast_to(cells[:, None], walls.shape)[walls != cells[:, None]]
        at_wall, at_centre = (
            np.array(shape.centres(each)) for each in (walls[walls != cells[:, None]], owners)
        )
        assert (shape.cells_at(*(0.9 * at_wall + 0.1 * at_centre)) == owners).all()


def test_each_loop_can_be_shown_and_no_mark_is_put_on_a_crossing():
    for seed in range(4):
        maze = weave("kruskal", 9, 8, seed, braid=1, specials=1, exits=4, start="middle")
        graph, count = graph_of(maze), finish(analyse(maze)).loops
        loops = [finish(nth_loop(maze, number)).tolist() for number in range(count)]
        assert len(set(map(frozenset, loops))) == len(nx.cycle_basis(graph)) > 0
        assert all(nx.is_path(graph, [*loop, loop[0]]) for loop in loops)
        assert (maze.flat[np.concatenate(maze.shape.crossings)] == 1).all()


def test_the_sample_is_its_seed_s_maze_and_files_come_back_whole():
    maze, text = weave("exploration", 8, 5), (CASES / "shapes" / "weave.txt").read_text()
    assert (write_maze(maze), read_text(text).maze) == (text, maze)
    maze = weave("kruskal", 17, 17)
    priced = maze.with_costs(np.random.default_rng(0).integers(0, 101, len(maze.tiles)))
    path = solve(priced).path
    reading = read_text(write_solution(priced, path, "plus"))
    assert (reading.maze, reading.path.tolist()) == (priced, path.tolist())
    assert np.isin(maze.shape.crossings[1], path).any()
