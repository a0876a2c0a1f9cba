"""The costs and parents of a search, against a step-by-step reading of its trace."""

from random import Random

import networkx as nx
import numpy as np
import pytest

from core.catalogue import SOLVERS
from core.generators.finishing import Finish
from core.generators.open_field import open_field
from core.replay import Playhead
from core.replay.search_tree import SearchTree
from core.runs import Solving, generate
from core.steps import Event
from core.work import finish
from tests.core.oracle import graph_of

SEARCHES = "astar", "dijkstra", "greedy", "breadth-first", "depth-first", "flood-fill", "jps"
FIELD = open_field(14, 11)


def recorded(maze, name):
    return finish(Playhead(Solving(maze, SOLVERS.choose(name))).record())


def read_slowly(playhead):
    size = len(playhead.maze.tiles)
    costs, parents, stack = [-1] * size, [-1] * size, [-1]
    for event, tile, value in map(playhead.trace.__getitem__, range(playhead.position)):
        if event in (Event.SEED, Event.OPEN, Event.IMPROVE, Event.DESCEND):
            costs[tile], parents[tile] = playhead.run.shown(value), stack[-1]
        if event in (Event.CLOSE, Event.DESCEND):
            stack.append(tile)
        elif event is Event.RETREAT:
            stack.pop()
    return costs, parents


@pytest.mark.parametrize("name", SEARCHES)
def test_it_is_true_after_any_seek(name):
    playhead, random = recorded(FIELD, name), Random(1)
    tree, tiles = SearchTree(playhead), np.arange(len(FIELD.tiles))
    for _ in range(12):
        playhead.seek(random.randint(1, playhead.length))
        costs, parents = read_slowly(playhead)
        assert tree.costs(tiles).tolist() == pytest.approx(costs)
        assert tree.parents(tiles).tolist() == parents


@pytest.mark.parametrize("name", ["theta", "jps", "astar"])
def test_each_cost_is_the_parents_plus_the_way_from_it(name):
    playhead = recorded(FIELD, name)
    playhead.seek(playhead.length)
    tree = SearchTree(playhead)
    parents = tree.parents(np.arange(len(FIELD.tiles)))
    tiles, parents = np.flatnonzero(parents >= 0), parents[parents >= 0]
    ways = [FIELD.cost_of(np.array(pair)) for pair in zip(parents, tiles, strict=True)]
    assert tree.costs(tiles) == pytest.approx(tree.costs(parents) + ways, abs=0.01)


def test_the_arrows_of_a_flood_fill_lead_to_the_exit_by_the_fewest_moves():
    maze = generate("prim", 8, 6, 2, Finish(braid=0.6))
    playhead = recorded(maze, "flood-fill")
    playhead.seek(playhead.length)
    tree = SearchTree(playhead)
    parents = tree.parents(np.arange(len(maze.tiles)))
    moves = nx.shortest_path_length(graph_of(maze), target=int(maze.exits[0]))
    flooded = np.flatnonzero(parents >= 0).tolist()
    assert tree.is_from_exits and maze.start in flooded
    assert all(moves[int(parents[tile])] == moves[tile] - 1 for tile in flooded)
