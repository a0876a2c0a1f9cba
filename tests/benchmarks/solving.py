"""A* against networkx, python-pathfinding and tcod, none of which records its steps."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from math import isclose

import networkx as nx
import numpy as np
import tcod.path
from pathfinding.core.diagonal_movement import DiagonalMovement
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder

from core.counting import by_cells
from core.runs import generate
from tests.benchmarks import recorded
from tests.benchmarks.report import Row
from tests.benchmarks.timing import best_of, timed

ROUNDS = 3
CELLS = 500


def passages(right, up):
    for dx, dy, joined in (1, 0, right), (0, 1, up):
        yield from (((x, y), (x + dx, y + dy)) for y, x in np.argwhere(joined).tolist())


def networkx_passages(right, up):
    graph = nx.Graph()
    graph.add_edges_from(passages(right, up))
    return graph


def networkx_graph(floor):
    return networkx_passages(floor[:, :-1] & floor[:, 1:], floor[:-1] & floor[1:])


def pathfinding_passages(right, up):
    """Its grid of nodes, with each node told its neighbours."""
    grid = Grid(width=CELLS, height=CELLS)
    for here, there in passages(right, up):
        grid.node(*here).connect(grid.node(*there))
        grid.node(*there).connect(grid.node(*here))
    grid.neighbors = lambda node, **_: node.connections
    return grid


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
CELL_PEERS = {
    "networkx": (networkx_passages, networkx_search),
    "python-pathfinding": (pathfinding_passages, pathfinding_search),
}


def rows() -> Iterator[Row]:
    # Long corridors keep the heap small and the path long; short dead ends do the opposite.
    for generator in "exploration", "kruskal":
        maze = generate(generator, CELLS, CELLS, seed=1)
        ours, building, searching = _seconds(maze)
        work = f"astar, 1001 x 1001 tiles by {generator}, against"
        for peer in "networkx", "python-pathfinding":
            whole = building[peer] + searching[peer]
            yield Row(f"{work} {peer}", whole / ours, "x faster", at_least=4.2)
            yield Row(f"{work} {peer}'s search", searching[peer] / ours, "x faster", at_least=1)
        yield Row(f"{work} tcod (C)", ours / (building["tcod"] + searching["tcod"]), "x slower")
        yield from _by_cells(maze, f"astar, 500 x 500 cells by {generator}, against")
    for generator in "scatter", "rooms":
        yield _with_diagonals(generator)


def _with_diagonals(generator) -> Row:
    maze = generate(generator, 150, 150, seed=1).with_rule("8")
    ends = maze.position(maze.start), maze.position(maze.exits[0])
    finder = AStarFinder(diagonal_movement=DiagonalMovement.only_when_no_obstacle)
    grids = [pathfinding_graph(maze.grid != 0) for _ in range(ROUNDS)]

    def search():
        grid = grids.pop()
        return finder.find_path(grid.node(*ends[0]), grid.node(*ends[1]), grid)[0], grid

    ours, theirs = best_of(ROUNDS, [partial(recorded.solve, maze, "astar"), search])
    path = np.array([maze.index(node.x, node.y) for node in theirs.result[0]])
    assert isclose(ours.result.cost, maze.cost_of(path))
    work = f"astar, 8 moves, 301 x 301 by {generator}, against python-pathfinding's search"
    return Row(work, theirs.seconds / ours.seconds, "x faster", at_least=1)


def _by_cells(maze, work) -> Iterator[Row]:
    jobs = [lambda: recorded.solve(by_cells(maze), "astar"), partial(recorded.solve, maze, "astar")]
    cells, tiles = best_of(2 * ROUNDS, jobs)
    assert 2 * cells.result.cost == tiles.result.cost
    yield Row(f"{work} astar by tiles", tiles.seconds / cells.seconds, "x faster", at_least=1.7)

    # tcod takes only a grid, whose walls are whole tiles, so it has no graph of cells.
    right, up = maze.grid[1::2, 2:-1:2], maze.grid[2:-1:2, 1::2]
    ends = (0, CELLS - 1), (CELLS - 1, 0)
    for peer, (build, search) in CELL_PEERS.items():
        rounds = []
        for _ in range(ROUNDS):
            building, graph = timed(partial(build, right, up))
            searching, path = timed(partial(search, graph, *ends))
            assert len(path) == len(cells.result.path), peer
            rounds.append((building, searching))
            del graph, path
        building, searching = map(min, zip(*rounds, strict=True))
        yield Row(f"{work} {peer}", (building + searching) / cells.seconds, "x faster")
        yield Row(f"{work} {peer}'s search", searching / cells.seconds, "x faster")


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
