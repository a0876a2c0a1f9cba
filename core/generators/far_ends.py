"""The two places on the rim that are farthest apart by the passages."""

import numpy as np

from core.arrays import Indices
from core.maze import Maze

# A maze with loops may need a search from every place of its rim. To keep the time linear, the
# searches stop once they have visited this many places in all, and there have been this many.
MOST_VISITS, LEAST_SEARCHES = 4_000_000, 64


def farthest_pair(maze: Maze, rim: Indices) -> tuple[int, int]:
    """Of two or more places that are all joined, the two with the most moves between them.

    It is exact without loops. With loops, it is exact if the searches end within their limit, and
    otherwise gives the best pair so far, which is at least half as far apart.
    """
    best, pair = 0, (0, 0)
    # For each place of the rim, a distance that no other place of the rim can be beyond.
    limits = np.full(len(rim), 2 * maze.place_count)
    # For each tile, its distance to the farthest end that was tried.
    spread = np.zeros(len(maze.tiles), np.int32)
    for search in range(max(LEAST_SEARCHES, MOST_VISITS // maze.place_count)):
        end = int(rim[limits.argmax()])
        # A search from the middle of the maze lowers all the limits at once.
        is_central = search in (2, 5)
        source = int(np.where(spread > 0, spread, spread.max()).argmin()) if is_central else end
        distances = _moves_from(maze, source)
        to_rim = distances[rim]
        np.minimum(limits, to_rim + to_rim.max(), out=limits)
        if not is_central:
            np.maximum(spread, distances, out=spread)
            if to_rim.max() > best:
                best, pair = int(to_rim.max()), (end, int(rim[to_rim.argmax()]))
        # In a tree, the farthest from any place is an end of the longest path: two searches do.
        is_tree = search == 1 and maze.passage_count == np.count_nonzero(distances > 0)
        if is_tree or limits.max() <= best:
            break
    return pair


def _moves_from(maze: Maze, source: int) -> Indices:
    """The fewest moves to each place, or -1 where there is no way."""
    pattern, offsets = maze.openings.pattern, maze.openings.offsets
    table = np.full(len(maze.tiles), -1, np.int32)
    distance, front, moves = table.data, [source], 0
    distance[source] = 0
    while front:
        moves, last, front = moves + 1, front, []
        for place in last:
            for offset in offsets[pattern[place]]:
                if distance[neighbour := place + offset] < 0:
                    distance[neighbour] = moves
                    front.append(neighbour)
    return table
