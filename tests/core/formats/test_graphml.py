"""GraphML, as networkx reads it."""

import networkx as nx
import numpy as np
import pytest

from core.formats.graphml import graphml
from core.work import finish
from tests.core import oracle
from tests.core.shapes import geometry

KINDS = "wall", "floor", "start", "exit", "trap", "dark", "secret"
MAZES = [
    *(
        (make(seed), oracle)
        for make in (oracle.random_maze, oracle.random_cells)
        for seed in range(12)
    ),
    *((geometry.random_maze(name, geometry.PARTS, 3), geometry) for name in geometry.MESHES),
]


@pytest.mark.parametrize("maze, judge", MAZES)
def test_it_is_the_graph_of_the_places(maze, judge):
    graph, expected = nx.parse_graphml(finish(graphml(maze))), judge.graph_of(maze)
    tile_of = {node: maze.index(*map(int, node.split("_"))) for node in graph}
    assert type(graph) is nx.Graph and graph.graph["shape"] == maze.shape.name
    assert sorted(tile_of.values()) == sorted(expected)
    edges = {frozenset(map(tile_of.get, edge)) for edge in graph.edges}
    assert edges == set(map(frozenset, expected.edges))
    for node, facts in graph.nodes.items():
        code = maze.tiles[tile_of[node]]
        assert (facts["kind"], repr(facts["cost"])) == (KINDS[code], str(oracle.COSTS[code]))
        centre = np.ravel(maze.shape.centres(np.array([tile_of[node]])))
        assert np.allclose([facts["x"], facts["y"]], centre, atol=1e-4)
