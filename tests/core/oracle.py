"""What the tests share: random mazes, networkx's view of them, and a naive replay."""

import csv
from functools import cache
from itertools import product
from math import sqrt
from pathlib import Path

import networkx as nx
import numpy as np

from core.algorithms.remedies import remedy_for
from core.catalogue import GENERATORS, SOLVERS
from core.counting import by_cells
from core.generators.finishing import Finish
from core.maze import Maze
from core.replay import Replay
from core.runs import Carving, Recipe, Solving, generate
from core.steps import MARK_OF
from core.work import finish
from tests.core.shapes import geometry

CASES = Path(__file__).parents[1] / "cases"
COSTS = {1: 1, 2: 1, 3: 1, 4: 100, 5: 2, 6: 0}
WALL, FLOOR, START, EXIT = range(4)


def drawn(*rows):
    """A maze from its rows, top row first."""
    return Maze.from_grid(np.array([["# DS^~=".index(each) for each in row] for row in rows[::-1]]))


def expected(folder):
    with (CASES / folder / "expected.tsv").open(encoding="utf-8") as table:
        return list(csv.DictReader(table, delimiter="\t"))


def graph_of(maze):
    """The places, by tile number. By cells, a move crosses a gap to the tile behind it."""
    if not maze.shape.is_grid:
        return geometry.graph_of(maze)
    graph, reach = nx.Graph(), 2 if maze.shape.name == "square" else 1
    for y, x in product(range(reach - 1, maze.height, reach), range(reach - 1, maze.width, reach)):
        if maze.grid[y, x]:
            tile = x + y * maze.width
            graph.add_node(tile)
            if x >= reach and maze.grid[y, x - reach : x].all():
                graph.add_edge(tile, tile - reach)
            if y >= reach and maze.grid[y - reach : y, x].all():
                graph.add_edge(tile, tile - reach * maze.width)
    return graph


def weighted_graph(maze, numbers):
    """Each edge has the cost of its move. `numbers` gives the cost of floor and ends."""
    graph = graph_of(maze).to_directed()
    nx.set_edge_attributes(graph, 1, "length")
    for tile, dx, dy in product(list(graph), (-1, 1), (-1, 1)) if maze.rule != "4" else ():
        y, x = divmod(tile, maze.width)
        if 0 <= x + dx < maze.width and 0 <= y + dy < maze.height and maze.grid[y + dy, x + dx]:
            beside = bool(maze.grid[y, x + dx]) + bool(maze.grid[y + dy, x])
            if beside >= (2 if maze.rule == "8" else 1):
                graph.add_edge(tile, tile + dx + dy * maze.width, length=sqrt(2))
    for _, there, edge in graph.edges(data=True):
        cost = int(numbers[there]) if maze.tiles[there] <= EXIT else COSTS[maze.tiles[there]]
        edge["cost"] = edge["length"] * cost
    return graph


def costs_from(maze, tile):
    return nx.single_source_dijkstra_path_length(
        graph_of(maze), tile, weight=lambda _, entered, __: COSTS[maze.tiles[entered]]
    )


def moves_from(maze, tile):
    return nx.single_source_shortest_path_length(graph_of(maze), tile)


def to_nearest_exit(maze, lengths):
    return min((each for tile, each in lengths.items() if maze.tiles[tile] == EXIT), default=None)


def cheapest(maze):
    return to_nearest_exit(maze, costs_from(maze, maze.start))


def wall_groups(maze):
    """The (x, y) of the walls that touch, even by a corner. The first group is the outer wall."""
    maze = Maze.from_grid(maze.grid)
    places = product(range(-1, maze.width + 1), range(-1, maze.height + 1))
    walls = {(x, y) for x, y in places if not maze.contains(x, y) or not maze.grid[y, x]}
    graph = nx.Graph()
    for (x, y), dx, dy in product(walls, (-1, 0, 1), (0, 1)):
        if (x + dx, y + dy) in walls:
            graph.add_edge((x, y), (x + dx, y + dy))
    return sorted(nx.connected_components(graph), key=lambda group: (-1, -1) not in group)


def random_maze(seed):
    """By turns: with costs, several exits, open rooms, no frame, perfect, or with no way out."""
    random = np.random.default_rng(seed)
    width, height = random.integers(2, 13), random.integers(1, 11)
    if seed % 4 == 0:
        maze = generate("kruskal", width // 2 + 1, height // 2 + 1, seed)
        grid = np.minimum(maze.grid, FLOOR)
    else:
        grid = (random.random((height, width)) >= random.choice([0, 0.15, 0.3, 0.45])).astype(int)
        grid.flat[:2] = FLOOR
        grid = np.pad(grid, seed % 2)
    floor = random.permutation(np.flatnonzero(grid))
    if seed % 3:
        shares = random.dirichlet([3, 1, 1, 1])
        grid.flat[floor] = random.choice([1, 4, 5, 6], len(floor), p=shares)
    grid.flat[floor[0]] = START
    grid.flat[floor[1 : 1 + random.choice([1, 1, 2, 4])]] = EXIT
    return Maze.from_grid(grid)


def random_cells(seed):
    """Square cells, by turns: perfect, with loops, open, in parts, with costs, with more exits."""
    random = np.random.default_rng(seed)
    columns, rows = random.integers(2, 8), random.integers(1, 7)
    grid = np.minimum(generate("kruskal", columns, rows, seed).grid, FLOOR)
    for walls in grid[2:-1:2, 1::2], grid[1::2, 2:-1:2]:
        walls |= random.random(walls.shape) < (0, 0.2, 0.6, 0.1)[seed % 4]
        walls &= random.random(walls.shape) >= (0, 0, 0, 0.3)[seed % 4]
    cells = grid[1::2, 1::2]
    if seed % 3:
        cells[:] = random.choice([1, 4, 5, 6], cells.shape, p=random.dirichlet([3, 1, 1, 1]))
    order = random.permutation(cells.size)
    cells.flat[order[0]] = START
    cells.flat[order[1 : 1 + random.choice([1, 1, 2, 4])]] = EXIT
    return by_cells(Maze.from_grid(grid))


@cache
def open_fields():
    """Mazes with eight moves and even costs, each with its graph and its lowest cost."""
    plain = [*map(random_maze, range(1, 60)), *(generate("caves", 8, 6, seed) for seed in range(4))]
    plain += [generate("scatter:density=0.15", 7, 6, seed) for seed in range(8)]
    found = []
    for maze in (suited(each, "jps") for each in reversed(plain)):
        graph = weighted_graph(maze, maze.terrain)
        costs = nx.single_source_dijkstra_path_length(graph, maze.start, weight="cost")
        found.append((maze, graph, to_nearest_exit(maze, costs)))
    return found


def spellings(algorithm):
    """Every combination of its words, and each number at its default and at both its limits."""
    words = [
        [f"{option.name}={word}" for word in option.choices]
        for option in algorithm.options
        if option.choices
    ]
    settings = list(product(*words))
    for option in algorithm.options:
        if not option.choices:
            needed = ["=".join(option.needs)] if option.needs else []
            settings += [(*needed, f"{option.name}={limit}") for limit in option.limits]
    return [f"{algorithm.name}:{','.join(each)}".rstrip(":") for each in settings]


def suited(maze, spelling):
    """The maze, with the moves and the costs that a solver needs."""
    remedy = remedy_for(SOLVERS.choose(spelling).algorithm, maze)
    return remedy.maze if remedy else maze


def solving(maze, spelling="astar", chunk=4096, **options):
    run = Solving(maze, SOLVERS.choose(spelling), **options)
    finish(run.complete(chunk))
    return run


def carving(spelling, columns, rows, seed, chunk=4096, cells=False, **finishing):
    recipe = Recipe(GENERATORS.choose(spelling), columns, rows, seed, Finish(**finishing))
    run = Carving(recipe, cells=cells)
    finish(run.complete(chunk))
    return run


def replay_of(run):
    replay = Replay(run.maze, run.trace)
    replay.catch_up()
    return replay


def steps_of(run):
    return [run.trace[number] for number in range(len(run.trace))]


def naive_pictures(run):
    """The code of every tile at every position."""
    codes = bytearray(run.maze.tiles)
    pictures = [bytes(codes)]
    for event, tile, _ in steps_of(run):
        codes[tile] = MARK_OF.get(event, codes[tile])
        pictures.append(bytes(codes))
    return pictures


def wanderings(length):
    """Every position from 0 to `length`: forwards, backwards, then in jumps."""
    forwards = list(range(length + 1))
    return forwards + forwards[::-1] + np.random.default_rng(0).permutation(forwards).tolist()
