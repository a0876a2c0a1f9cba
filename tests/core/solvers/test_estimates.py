from math import isqrt

import numpy as np
import pytest

from core.shapes.distance_transform import distances_to
from core.shapes.shape import METRICS
from core.solvers.estimates import admissible
from tests.core.oracle import COSTS, graph_of, random_cells, random_maze

BY_HAND = {
    "manhattan": lambda dx, dy: dx + dy,
    "octile": lambda dx, dy: max(dx, dy) - min(dx, dy) + isqrt(2 * min(dx, dy) ** 2),
    "euclidean": lambda dx, dy: isqrt(dx * dx + dy * dy),
    "chebyshev": max,
    "zero": lambda dx, dy: 0,
}


@pytest.mark.parametrize("metric", METRICS)
def test_each_tile_gets_the_distance_to_its_nearest_target(metric):
    random = np.random.default_rng(0)
    for _ in range(60):
        targets = random.random(random.integers(1, 16, 2)) < random.choice([0, 0.03, 0.3])
        targets.flat[random.integers(targets.size)] = True
        places = np.argwhere(targets).tolist()
        for (y, x), distance in np.ndenumerate(distances_to(targets, metric)):
            assert distance == min(BY_HAND[metric](abs(x - a), abs(y - b)) for b, a in places)


@pytest.mark.parametrize("metric", METRICS)
@pytest.mark.parametrize("shape", [(2, 8192), (8192, 2)])
def test_the_longest_side_does_not_overflow(metric, shape):
    targets = np.zeros(shape, np.bool_)
    targets[0, 0] = True
    assert distances_to(targets, metric)[-1, -1] == BY_HAND[metric](8191, 1)


@pytest.mark.parametrize("metric", METRICS)
def test_the_estimate_is_consistent_even_with_secret_passages(metric):
    """Which makes it admissible, and a tile final as soon as it is popped."""
    for maze in [*map(random_maze, range(100)), *map(random_cells, range(40))]:
        h = admissible(maze, metric).ravel()
        assert not h[maze.exits].any()
        for here, there in graph_of(maze).to_directed().edges:
            assert h[here] <= COSTS[maze.tiles[there]] + h[there]
