"""A* against networkx, python-pathfinding and tcod, none of which records its steps."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

import networkx as nx
import numpy as np
import tcod.path
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder

from core.runs import generate
from tests.benchmarks import recorded
from tests.benchmarks.report import Row
from tests.benchmarks.timing import timed

ROUNDS = 3
CELLS = 500


def networkx_graph(floor):
    graph = nx.Graph()
    for dx, dy, joined in (1, 0, floor[:, :-1] & floor[:, 1:]), (0, 1, floor[:-1] & floor[1:]):
        graph.add_edges_from(((x, y), (x + dx, y + dy)) for y, x in np.argwhere(joined).tolist())
    return graph


def networkx_search(graph, start, goal):
    return nx.astar_path(graph, start, goal, lambda a, b: abs(a[0] - b[0]) + abs(a[1] - b[1]))


def pathfinding_graph(floor):
    return Grid(matrix=floor.astype(int).tolist())


def pathfinding_search(grid, start, goal):
    nodes, _ = AStarFinder().find_path(grid.node(*start), grid.node(*goal), grid)
    return nodes


def tcod_graph(floor):
    return tcod.path.SimpleGraph(cost=floor.T.astype(np.int8), cardinal=1, diagonal=0)


def tcod_search(graph, start, goal):
    finder = tcod.path.Pathfinder(graph)
    finder.add_root(start)
    return finder.path_to(goal)


PEERS = {
    "networkx": (networkx_graph, networkx_search),
    "python-pathfinding": (pathfinding_graph, pathfinding_search),
    "tcod": (tcod_graph, tcod_search),
}


def rows() -> Iterator[Row]:
    # Long corridors keep the heap small and the path long; short dead ends do the opposite.
    for generator in "exploration", "kruskal":
        ours, building, searching = _seconds(generate(generator, CELLS, CELLS, seed=1))
        work = f"astar, 1001 x 1001 tiles by {generator}, against"
        for peer in "networkx", "python-pathfinding":
            whole = building[peer] + searching[peer]
            yield Row(f"{work} {peer}", whole / ours, "x faster", at_least=3.5)
            yield Row(f"{work} {peer}'s search", searching[peer] / ours, "x faster", at_least=1)
        yield Row(f"{work} tcod (C)", ours / (building["tcod"] + searching["tcod"]), "x slower")


def _seconds(maze):
    """Our best time from grid to path, and each peer's to build its graph and to search it."""
    ends = maze.position(maze.start), maze.position(maze.exits[0])
    ours, building, searching = [], defaultdict(list), defaultdict(list)
    for _ in range(ROUNDS):
        for peer, (build, search) in PEERS.items():
            seconds, outcome = timed(partial(recorded.solve, maze, "astar"))
            ours.append(seconds)
            seconds, graph = timed(partial(build, maze.grid != 0))
            building[peer].append(seconds)
            seconds, path = timed(partial(search, graph, *ends))
            searching[peer].append(seconds)
            assert [maze.index(*list(node)[:2]) for node in path] == outcome.path.tolist(), peer
            del graph, path
    best = ({peer: min(times[peer]) for peer in PEERS} for times in (building, searching))
    return min(ours), *best
