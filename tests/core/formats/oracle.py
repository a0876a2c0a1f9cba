"""What the format tests share: samples, and a path finder that owes nothing to the project's."""

import heapq
from pathlib import Path

import numpy as np

from core.formats import Answers, read_text
from core.maze import Tile

CASES = Path(__file__).parents[2] / "cases" / "formats"
COSTS = {1: 1, 2: 1, 3: 1, 4: 100, 5: 2, 6: 0}


def sample(name):
    return (CASES / name).read_text(encoding="utf-8")


def maze_of(text, **options):
    return read_text(text, **options).maze


def wall_is(digit):
    return Answers({str(digit): Tile.WALL, str(1 - digit): Tile.FLOOR})


def table(folder):
    names, *rows = (folder / "expected.tsv").read_text(encoding="utf-8").splitlines()
    return [dict(zip(names.split("\t"), row.split("\t"), strict=True)) for row in rows]


def best_cost(maze):
    """Dijkstra's algorithm, as the tables spell its result."""
    unseen = bytearray(np.pad(maze.grid, 1).tobytes())
    width = maze.width + 2
    frontier = [(0, unseen.index(2), 2)]
    while frontier:
        cost, tile, code = heapq.heappop(frontier)
        if code == 3:
            return str(cost)
        for neighbour in (tile + 1, tile - 1, tile + width, tile - width):
            if code := unseen[neighbour]:
                unseen[neighbour] = 0  # a tile costs the same from every side
                heapq.heappush(frontier, (cost + COSTS[code], neighbour, code))
    return "unreachable"
