"""The shapes drawn again with ruler and compass. Cells are neighbours if they share a side."""

from collections import defaultdict
from functools import cache
from itertools import product
from math import cos, dist, pi, sin, sqrt, tau

import networkx as nx
import numpy as np

from core.maze import Maze
from core.runs import generate
from core.shapes.outline import Outline, OutlineSource, figure

MESHES = "hexagonal", "triangular", "round"


def outline_of(*rows):
    return Outline.of_ink(
        OutlineSource.PICTURE, "drawn", np.array([list(row) for row in rows]) == "#"
    )


# A ring with an island in its hole, and a part that stands apart.
PARTS = outline_of("#####  #", "#   #  #", "# # #   ", "#   #  #", "#####  #")
OUTLINES = {"none": None, "heart": figure("heart"), "parts": PARTS}


def _point(x, y):
    return round(x, 5) + 0.0, round(y, 5) + 0.0


def _polygons(shape):
    """By place, its corners in clockwise order."""
    columns, rows = shape.dimensions
    if shape.name == "round":
        yield from _rings(rows)
        return
    for column, row in product(range(columns), range(rows)):
        if shape.name == "hexagonal":
            radius = 2 / sqrt(3)
            x, y = radius * (1 + 1.5 * column), 1 + 2 * row + column % 2
            angles = [(2 * each - 1) * pi / 6 for each in range(6)]
        elif (column + row) % 2:
            radius, x, y = 2, sqrt(3) * (column + 1), 3 * row + 2
            angles = [-pi / 3, pi / 3, pi]
        else:
            radius, x, y = 2, sqrt(3) * (column + 1), 3 * row + 1
            angles = [0, tau / 3, -tau / 3]
        yield (column, row), [_point(x + radius * sin(a), y + radius * cos(a)) for a in angles]


def _rings(rings):
    counts = [1, 6]
    while len(counts) <= rings:
        counts.append(counts[-1] * (2 if tau * len(counts) / counts[-1] >= 1.5 else 1))
    counts.append(counts[-1])

    def at(ring, turns):
        middle = 2 * rings + 2
        return _point(middle + 2 * ring * sin(tau * turns), middle + 2 * ring * cos(tau * turns))

    yield (0, 0), [at(1, each / 6) for each in range(6)]
    for ring in range(1, rings + 1):
        count, split = counts[ring], counts[ring + 1] // counts[ring]
        for place in range(count):
            outer = [at(ring + 1, (place + each / split) / count) for each in range(split + 1)]
            yield (ring, place), [*outer, at(ring, (place + 1) / count), at(ring, place / count)]


@cache
def polygons(shape):
    return {shape.cell_at(place): corners for place, corners in _polygons(shape)}


@cache
def sides(shape):
    """For each side, by its two ends: its tile, which is the one that lies on it, and its cells."""
    cells_of = defaultdict(list)
    for cell, corners in polygons(shape).items():
        for ends in zip(corners, corners[1:] + corners[:1], strict=True):
            cells_of[frozenset(ends)].append(cell)
    xs, ys = shape.centres(np.arange(shape.size))
    found = {}
    for ends, cells in cells_of.items():
        x, y = np.mean(list(ends), axis=0)
        if shape.name == "round":  # an arc bulges from its chord
            hub = shape.extent[0] / 2
            bulge = np.mean([dist(end, (hub, hub)) for end in ends]) / dist((x, y), (hub, hub))
            x, y = hub + bulge * (x - hub), hub + bulge * (y - hub)
        tile = int(np.hypot(xs - x, ys - y).argmin())
        assert dist((x, y), (xs[tile], ys[tile])) < 1e-3
        found[ends] = tile, cells
    return found


def woven_graph(maze):
    """From centres on the page: each open wall joins the cells beside it that run its way."""
    shape, graph = maze.shape, nx.Graph()
    tiles = np.flatnonzero(maze.flat)
    at = defaultdict(list)
    for tile, x, y in zip(tiles.tolist(), *shape.centres(tiles), strict=True):
        if shape.is_cell(tile) or shape.cells_beside(tile):
            at[int(x), int(y)].append(tile)

    def runs(cell, is_north_south):
        column, row = shape.position(cell)
        is_crossing = shape.cell_at((column, row % shape.rows + shape.rows)) is not None
        goes_north = shape.ways_of(cell)[0] != (0, 0)
        return not is_crossing or goes_north == is_north_south

    for (x, y), here in at.items():
        if x % 2 and y % 2:
            graph.add_nodes_from(here)
        else:
            sides = (at.get((x + way * (y % 2), y + way * (x % 2)), []) for way in (-1, 1))
            pairs = product(*sides)
            graph.add_edges_from(pair for pair in pairs if all(runs(each, x % 2) for each in pair))
    return graph


def graph_of(maze):
    if maze.shape.name == "weave":
        return woven_graph(maze)
    graph = nx.Graph()
    graph.add_nodes_from(cell for cell in polygons(maze.shape) if maze.tiles[cell])
    for wall, cells in sides(maze.shape).values():
        if len(cells) == 2 and all(maze.tiles[each] for each in (wall, *cells)):
            graph.add_edge(*cells)
    return graph


def wall_groups(maze):
    """The tiles of the walls that touch. The first group is the outer wall."""
    graph = nx.Graph()
    for ends, (wall, cells) in sides(maze.shape).items():
        if not maze.tiles[wall]:
            graph.add_edges_from((wall, end) for end in ends)
            graph.add_edges_from((wall, cell) for cell in cells if not maze.tiles[cell])
            graph.add_edge(wall, "outside" if len(cells) == 1 else wall)
    groups = sorted(nx.connected_components(graph), key=lambda group: "outside" not in group)
    return [{each for each in group if isinstance(each, int)} for group in groups]


def size_of(shape, outline=None):
    if shape == "weave" and outline:
        return 26, 20
    if shape == "round":
        return (9, 9) if outline else (3, 3)
    return ((24, 9) if shape == "triangular" else (16, 11)) if outline else (7, 5)


def random_maze(shape, outline, seed):
    """By turns: perfect, with loops, open, in parts; with costs; with ends anywhere."""
    random = np.random.default_rng(seed)
    size = size_of(shape, outline)
    if not outline and seed % 5:
        size = [int(random.integers(1, 5))] * 2 if shape == "round" else random.integers(2, 8, 2)
    made = generate("kruskal", *map(int, size), seed, shape=shape, outline=outline)
    flat = np.minimum(made.flat, 1)
    inner = [
        wall for wall, cells in sides(made.shape).values() if len(cells) == 2 and flat[cells].all()
    ]
    flat[inner] |= random.random(len(inner)) < (0, 0.2, 1, 0.1, 0.7, 0.05)[seed % 6]
    flat[inner] &= random.random(len(inner)) >= (0, 0, 0, 0.3, 0, 0)[seed % 6]
    cells = random.permutation([cell for cell in polygons(made.shape) if flat[cell]])
    if seed % 4 > 1:
        flat[cells] = random.choice([1, 4, 5, 6], len(cells), p=random.dirichlet([3, 1, 1, 1]))
    flat[cells[0]], flat[cells[1 : 1 + random.choice([1, 1, 2, 4])]] = 2, 3
    return Maze(made.shape, flat.tobytes())
