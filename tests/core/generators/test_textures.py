"""The published figures that tell one generator's mazes from another's."""

from collections import Counter
from statistics import fmean

import pytest

from core.analysis import analyse
from core.catalogue import GENERATORS
from core.generators.blank_maze import BlankMaze
from core.generators.grid import CellGrid
from core.runs import generate
from core.shapes import Square
from core.steps import Event
from core.structures.dice import Dice
from core.work import finish
from tests.core.oracle import carving, graph_of

PULLEN = {
    "hunt-and-kill": 11,
    "division": 23,
    "binary-tree": 25,
    "sidewinder": 27,
    "eller": 28,
    "wilson": 29,
    "aldous-broder": 29,
    "kruskal": 30,
    "prim": 36,
}
# Dead ends % and solution %, over 30 seeds.
EXPLORATION = {
    ("when-stuck", "last"): (10.1, 16.8),
    ("when-stuck", "random"): (10.6, 6.2),
    ("when-stuck", "last-or-random"): (10.3, 8.7),
    ("when-stuck", "last-n"): (10.5, 16.7),
    ("every-step", "last"): (10.1, 16.8),
    ("every-step", "random"): (27.7, 2.2),
    ("every-step", "last-or-random"): (20.0, 3.6),
    ("every-step", "last-n"): (30.1, 6.5),
}


def analyses(spelling, seeds):
    return [finish(analyse(generate(spelling, 100, 100, seed))) for seed in range(seeds)]


@pytest.mark.parametrize("name", PULLEN)
def test_dead_end_shares(name):
    share = fmean(each.dead_end_percent for each in analyses(name, 2))
    assert share == pytest.approx(PULLEN[name], abs=1.5)


@pytest.mark.parametrize(("consult", "pick"), EXPLORATION)
def test_the_exploration_table(consult, pick):
    dead_ends, solution = EXPLORATION[consult, pick]
    measured = analyses(f"exploration:consult={consult},pick={pick}", 8)
    assert fmean(each.dead_end_percent for each in measured) == pytest.approx(dead_ends, abs=0.4)
    # From one seed to the next, the length of the solution varies by about a quarter.
    assert fmean(each.solution_percent for each in measured) == pytest.approx(solution, rel=0.25)


def test_exploration_remembers_only_forks_and_breaks_one_wall_less_than_the_cells():
    trace = carving("exploration", 12, 9, 1).trace
    assert trace.total.count_of([Event.BREAK]) == 12 * 9 - 1
    assert trace.values[trace.events == Event.REMEMBER].min() == 2


@pytest.mark.parametrize(
    ("name", "uniform"), [("wilson", True), ("aldous-broder", True), ("prim", False)]
)
def test_uniformity_over_the_192_perfect_mazes_of_3_by_3_cells(name, uniform):
    algorithm, dice, each = GENERATORS[name], Dice(1), 25
    blank, counts = BlankMaze.of(Square.of_cells(3, 3)), Counter()
    for _ in range(192 * each):
        grid = CellGrid(blank, blank.bare(algorithm.starts_from))
        list(algorithm.steps(grid, dice))
        counts[bytes(grid.tiles)] += 1
    seen = [*counts.values(), *[0] * (192 - len(counts))]
    chi_squared = sum((count - each) ** 2 / each for count in seen)
    # The 99.9th percentile, for 191 degrees of freedom.
    assert (chi_squared < 257) == uniform


@pytest.mark.parametrize("density", [0, 0.2, 0.7, 1])
def test_scatter_has_its_density_away_from_its_route(density):
    maze = generate(f"scatter:density={density}", 40, 40, 1)
    inside, route = 79 * 79, 2 * 79 - 1
    assert (inside - len(graph_of(maze))) / (inside - route) == pytest.approx(density, abs=0.02)
