import networkx as nx
import numpy as np
import pytest

from core.maze import Maze
from core.replay.sets import SetsReplay
from core.shapes import Tiles
from core.steps import Event
from tests.core.oracle import carving, graph_of, replay_of, wanderings


@pytest.mark.parametrize("name", ["kruskal", "eller"])
def test_cells_share_a_root_exactly_when_a_path_joins_them(name):
    run = carving(name, 6, 5, 1)
    replay, width, height = replay_of(run), run.maze.width, run.maze.height
    sets, cells = SetsReplay(replay), np.arange(width * height).reshape(height, width)[1::2, 1::2]
    for position in wanderings(len(replay)):
        replay.seek(position)
        if position < len(replay) and run.trace[position].event is Event.MERGE:
            continue  # the wall is down, and the merge is the next step
        graph = graph_of(Maze(Tiles(width, height), np.isin(replay.codes, [1, 2, 3]).tobytes()))
        graph.add_nodes_from(cells.flat)
        roots = sets.roots(cells)
        for cell, root in zip(cells.flat, roots.flat, strict=True):
            joined = nx.node_connected_component(graph, cell) & set(cells.flat)
            assert set(cells[roots == root]) == joined
