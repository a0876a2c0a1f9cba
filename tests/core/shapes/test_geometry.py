"""Each shape's tables against a drawing of it."""

from itertools import chain, product
from math import atan2, degrees

import networkx as nx
import numpy as np
import pytest

from core.analysis import analyse
from core.analysis.highlights import nth_loop
from core.errors import SizeError
from core.maze import Maze
from core.shapes import shape_of
from core.shapes.shape import METRICS
from core.work import finish
from tests.core.shapes import geometry
from tests.core.shapes.geometry import MESHES, PARTS, graph_of, polygons, random_maze

SHAPES = [
    *(shape_of("hexagonal", *size) for size in [(1, 4), (2, 1), (5, 4), (6, 3)]),
    *(shape_of("triangular", *size) for size in [(2, 1), (2, 5), (7, 4), (6, 3)]),
    *(shape_of("round", rings, rings) for rings in (1, 2, 3, 7)),
]
each_shape = pytest.mark.parametrize("shape", SHAPES, ids=repr)


def open_graph(shape):
    return graph_of(Maze(shape, bytes([1]) * shape.size))


@each_shape
def test_its_cells_corners_and_sides_are_those_of_the_drawing(shape):
    drawn = polygons(shape)
    assert sorted(drawn) == shape.cells.tolist() == sorted(chain(*shape.rows_from_top()))
    every = np.array([corner for corners in drawn.values() for corner in corners])
    assert shape.hub or np.allclose([every.min(axis=0), every.max(axis=0)], [(0, 0), shape.extent])
    for cell, corners in drawn.items():
        xs, ys = shape.corners(np.array([cell]))
        assert np.allclose(
            np.c_[xs[0], ys[0]][: len(corners) + 1], [*corners, corners[0]], atol=1e-4
        )
        assert shape.cell_at(shape.position(cell)) == cell
        assert len(shape.ways_of(cell)) == len(corners)
        for heading, (to_wall, to_cell) in enumerate(shape.ways_of(cell)):
            ends = frozenset((corners[heading], corners[(heading + 1) % len(corners)]))
            wall, cells = geometry.sides(shape)[ends]
            assert (cell + to_wall, shape.cells_beside(wall)) == (wall, tuple(sorted(cells)))
            assert cell + to_cell in cells if len(cells) == 2 else not shape.is_cell(cell + to_cell)
            x, y = (np.diff(each)[0] for each in shape.centres(np.array([cell, wall])))
            assert abs((degrees(atan2(x, y)) - shape.bearing(cell, heading) + 180) % 360 - 180) < 45


@each_shape
@pytest.mark.parametrize("kind", [np.float32, np.float64])
def test_the_cell_under_a_point_is_the_one_around_it(shape, kind):
    (xs, ys), (middle_xs, middle_ys) = (
        shape.corners(shape.cells),
        shape.centres(shape.cells[:, None]),
    )
    near = (0.93 * xs + 0.07 * middle_xs).astype(kind), (0.93 * ys + 0.07 * middle_ys).astype(kind)
    assert (shape.cells_at(*near) == shape.cells[:, None]).all()
    outside = np.array([-1e6, -0.1, max(shape.extent) + 0.1, 1e6], kind)
    across = np.linspace(0, max(shape.extent), 30, dtype=kind)
    for points in (outside[:, None], across), (across, outside[:, None]):
        assert (shape.cells_at(*points) == -1).all()


@each_shape
def test_fewest_moves_are_those_of_the_open_grid(shape):
    graph = open_graph(shape)
    for cell in list(graph)[:: 1 + len(graph) // 12]:
        for other, moves in nx.single_source_shortest_path_length(graph, cell).items():
            assert shape.fewest_moves(shape.position(cell), shape.position(other)) == moves


@pytest.mark.parametrize("shape", [*SHAPES, shape_of("round", 13, 13)], ids=repr)
@pytest.mark.parametrize("metric", METRICS)
def test_every_estimate_is_consistent(shape, metric):
    graph, random = open_graph(shape), np.random.default_rng(1)
    first, second = np.array(graph.edges).T
    for count in 1, 1, 1, 2, 9:
        chosen = random.choice(shape.cells, count).tolist()
        h = shape.distances(np.isin(np.arange(shape.size), chosen), metric)
        assert not h[chosen].any() and abs(h[first] - h[second]).max() <= 1
        moves = nx.multi_source_dijkstra_path_length(graph, chosen)
        if metric == "manhattan":
            assert {cell: h[cell] for cell in graph} == moves
        elif metric != "zero" and max(moves.values()) > 5:
            assert h.max() >= max(moves.values()) // 3


@pytest.mark.parametrize("name, outline", [*product(MESHES, [None, PARTS])])
def test_regions_islands_and_loops_agree_with_networkx(name, outline):
    for seed in range(6 if outline else 18):
        maze = random_maze(name, outline, seed)
        graph, survey = graph_of(maze), finish(analyse(maze))
        labels = maze.shape.wall_groups(maze.floor)
        groups = [set(np.flatnonzero(labels == each + 1).tolist()) for each in range(labels.max())]
        outer, *islands = geometry.wall_groups(maze)
        assert groups[0] == outer and sorted(map(sorted, groups[1:])) == sorted(
            map(sorted, islands)
        )
        assert survey.islands == len(islands)
        assert survey.loops == len(nx.cycle_basis(graph))
        assert survey.unreachable == len(graph) - len(
            nx.node_connected_component(graph, maze.start)
        )
        assert survey.dead_ends == sum(degree == 1 for _, degree in graph.degree)
        for number in {0, survey.loops - 1} if survey.loops else ():
            loop = finish(nth_loop(maze, number)).tolist()
            assert nx.is_path(graph, [*loop, loop[0]]) and len(set(loop)) == len(loop) > 2


def test_the_cells_of_all_rings_are_about_one_size():
    counts = shape_of("round", 500, 500).counts[2:-1]
    widths = np.pi * (2 * np.arange(2, 501) + 1) / counts
    assert widths.min() > 0.74 and widths.max() < 1.6


@pytest.mark.parametrize(
    "size, cause",
    [
        (("hexagonal", 1001, 1000), "1000000"),
        (("triangular", 10**17, 10**17), "size limit"),
        (("triangular", 1, 5), "two columns"),
        (("hexagonal", 1, 1), "two cells"),
        (("round", 600, 600), "1000000"),
        (("round", 0, 0), "rings"),
        (("round", 30, 20), "one number"),
    ],
)
def test_an_impossible_size_is_refused(size, cause):
    with pytest.raises(SizeError, match=cause):
        shape_of(*size)
