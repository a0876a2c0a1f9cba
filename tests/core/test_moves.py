"""Every solver under each rule for moving, with and without terrain, against networkx."""

import gc
import re
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import pairwise, product
from math import dist, sqrt

import networkx as nx
import numpy as np
import pytest

from core.algorithms import Promise
from core.analysis import analyse, highlights
from core.catalogue import SOLVERS
from core.counting import by_cells, by_tiles
from core.errors import NoCellsError, OptionError
from core.formats.graphml import graphml
from core.generators.finishing import Finish
from core.maze import Maze, Tile
from core.narration import narrate
from core.referee import judge, upheld
from core.referee.promises import lowest_cost
from core.runs import generate, solve
from core.shapes import SHAPES, MoveRule
from core.solvers.outcome import Outcome, Status
from core.steps import MOVES, Event
from core.work import finish
from tests.core import oracle
from tests.core.oracle import drawn, solving

ROOM = drawn("D    ", "     ", "     ", "    S").with_rule("8")
SPELLINGS = [*SOLVERS.names, "dstar-lite:reuse=no", *oracle.spellings(SOLVERS["astar"])]


@cache
def cases():
    """Mazes, each with its graph, its lowest cost and its fewest moves."""
    plain = [oracle.random_maze(seed).with_rule(list(MoveRule)[seed % 5 % 3]) for seed in range(90)]
    plain += [by_cells(generate("rooms", 5, 4, 1))]
    plain += [generate("kruskal", 4, 4, 1, Finish(braid=1), shape=shape) for shape in SHAPES]
    found = []
    for seed, maze in enumerate(plain):
        random, numbers = np.random.default_rng(seed), np.ones(len(maze.tiles), int)
        if seed % 7 < 4 or seed >= 90:
            numbers = random.integers(seed % 2, random.choice([3, 10, 101]), len(maze.tiles))
        graph = oracle.weighted_graph(maze, numbers)
        costs = nx.single_source_dijkstra_path_length(graph, maze.start, weight="cost")
        moves = nx.single_source_shortest_path_length(graph, maze.start)
        best = (oracle.to_nearest_exit(maze, each) for each in (costs, moves))
        found.append((maze.with_costs(numbers), graph, *best))
    return found


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_solver_keeps_its_guarantee_under_each_rule_and_with_terrain(spelling):
    solved = 0
    for maze, graph, cost, moves in cases():
        is_hopeless = cost is None and spelling == "random-mouse"
        if is_hopeless or SOLVERS.choose(spelling).algorithm.lack(maze.offers):
            continue
        run = solving(maze, spelling)
        outcome, guarantee = run.trace.result, run.choice.guarantee_under(maze.rule)
        may_be_stuck = guarantee in (Promise.PERFECT, Promise.OUTER, None)
        assert set(run.trace.events) <= {event for line in run.script for event in line.sentences}
        if cost is None or (may_be_stuck and outcome.status == "stuck"):
            assert outcome.status == ("unreachable" if cost is None else "stuck")
            continue
        solved += 1
        if not outcome.is_any_angle:
            assert outcome.cost == pytest.approx(
                nx.path_weight(graph, outcome.path.tolist(), "cost")
            )
        if guarantee is Promise.CHEAPEST or run.promises_cheapest:
            assert outcome.cost == pytest.approx(cost)
        if guarantee is Promise.FEWEST:
            assert outcome.moves == moves
    assert solved >= 3


@pytest.mark.parametrize("name", ["wall-follower", "pledge", "tremaux", "random-mouse"])
def test_a_walker_keeps_to_four_directions(name):
    trace = solving(ROOM, name).trace
    walk = [ROOM.start, *trace.tiles[np.isin(trace.events, list(MOVES))]]
    assert {dist(ROOM.position(a), ROOM.position(b)) for a, b in pairwise(walk)} == {1}


def test_the_referee_and_the_analysis_count_as_networkx_does():
    for maze, graph, cost, moves in cases():
        assert finish(lowest_cost(maze)) == pytest.approx(cost)
        assert finish(lowest_cost(maze, by_moves=True)) == moves
        assert finish(analyse(maze)).cost == pytest.approx(cost)
        assert sum(map(len, maze.moves)) == graph.number_of_edges()
        heat = {at: each for at, each in enumerate(finish(highlights.distances(maze))) if each >= 0}
        costs = nx.single_source_dijkstra_path_length(graph, maze.start, weight="cost")
        assert heat == pytest.approx(costs)
        for name in "astar", "breadth-first":
            outcome = solve(maze, name)
            fault = finish(judge(maze, outcome, Promise.CHEAPEST)).fault
            assert fault == (None if outcome.cost == pytest.approx(cost) else Status.LONGER)


def test_a_graph_export_has_every_move():
    for maze, graph, _, _ in cases()[:30]:
        exported = nx.parse_graphml(finish(graphml(maze)))
        lengths = [length for *_, length in exported.edges(data="length", default=1)]
        assert 2 * sum(lengths) == pytest.approx(graph.size("length"))


@pytest.mark.parametrize(
    ("rule", "reason"), [("4", "jumps"), ("8", "cuts the corner"), ("8-cut", None)]
)
def test_the_referee_holds_a_diagonal_to_the_rule(rule, reason):
    maze = drawn("D#", " S").with_rule(rule)
    outcome = upheld(maze, Outcome(Status.SOLVED, np.array([maze.start, *maze.exits])))
    assert reason in str(outcome.reason) if reason else outcome.cost == sqrt(2)


def test_waypoints_must_see_each_other_and_be_declared():
    claim = Outcome(Status.SOLVED, np.array([ROOM.start, *ROOM.exits]), is_any_angle=True)
    assert upheld(ROOM, claim).cost == 5
    assert upheld(ROOM, replace(claim, is_any_angle=False)).status == "illegal"
    walled = ROOM.with_tiles(np.array([ROOM.index(2, 1)]), Tile.WALL)
    assert upheld(walled, claim).status == "illegal"


def test_a_segment_touches_the_tiles_that_geometry_says():
    shape = Maze.blank(6, 5).shape
    for first, second in product([0, 8, 29], range(shape.size)):
        (ax, ay), (bx, by) = shape.position(first), shape.position(second)
        box = product(range(min(ax, bx), max(ax, bx) + 1), range(min(ay, by), max(ay, by) + 1))
        reach = Fraction(abs(bx - ax) + abs(by - ay), 2)
        near = [(x, y) for x, y in box if abs((x - ax) * (by - ay) - (y - ay) * (bx - ax)) <= reach]
        assert sorted(map(shape.position, shape.tiles_touched(first, second))) == near


@pytest.mark.parametrize("name", ["astar", "dijkstra", "greedy", "bidirectional", "breadth-first"])
def test_sentences_give_true_lengths(name):
    run = solving(ROOM, name)
    said = " ".join(str(narrate(run, at + 1).sentence) for at in range(len(run.trace)))
    assert max(map(float, re.findall(r"\d+(?:\.\d+)?", said))) < 10
    assert ("5.24" in said) == (name != "breadth-first")


def test_costs_past_32_bits_are_recorded_whole():
    grid = np.zeros((5, 8192), int)
    grid[::2] = grid[1, -1] = grid[3, 0] = Tile.TRAP
    grid[0, 0], grid[4, -1] = Tile.START, Tile.EXIT
    run = solving(Maze.from_grid(grid).with_rule("8"), "dijkstra")
    (found,) = run.trace.values[run.trace.events == Event.FOUND]
    assert found > 2**31
    assert run.shown(found) == run.trace.result.cost == 100 * (3 * 8192) + 1


def test_an_end_keeps_a_numbered_cost_but_not_a_named_one():
    maze = drawn("D ^ S").with_costs(np.array([1, 7, 7, 1, 1]))
    assert solve(maze.with_ends(exits=[(1, 0)])).cost == 7
    assert solve(maze.with_ends(exits=[(2, 0)])).cost == 8
    assert maze.with_tiles(np.array([1]), Tile.WALL) == drawn("D#^ S")
    with pytest.raises(OptionError, match="0 to 100"):
        maze.with_costs(101)


def test_terrain_survives_counting_by_cells_and_diagonals_forbid_it():
    tiles = generate("prim", 4, 3, 1)
    cells = by_cells(tiles).with_costs(5)
    assert by_cells(by_tiles(cells)) == cells
    for maze in tiles.with_costs(5), tiles.with_rule("8"):
        with pytest.raises(NoCellsError):
            by_cells(maze)
    with pytest.raises(OptionError, match="for tiles"):
        cells.with_rule("8")


def test_the_garbage_collector_never_walks_the_table_of_moves():
    """It would hold up the window for as long as the maze is large."""
    assert not gc.is_tracked(Maze.blank(9, 9).moves)
