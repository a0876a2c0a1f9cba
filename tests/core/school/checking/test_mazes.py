"""The mazes that are tried and shrunk, against networkx, and our own algorithms on them."""

from hashlib import sha256

import networkx as nx
import numpy as np
import pytest

from core.catalogue import GENERATORS, SOLVERS
from core.maze import Tile
from core.referee import Promise, Status
from core.runs import solve
from core.school.checking import Case, HandIn, Terms, check, check_limits, defeat
from core.school.checking.cases import MazeKind
from core.school.checking.seeded_mazes import schedule
from core.school.checking.shrinking import Shrinker
from core.work import finish
from tests.core.oracle import cheapest, graph_of, wall_groups

KINDS = [MazeKind(case, by_outer_wall) for case in Case for by_outer_wall in (False, True)]


def mazes_of(kinds, count):
    return [each.maze for each in schedule(kinds, count)]


def assert_belongs(maze, kind):
    assert maze.grid.sum() == maze.grid[1:-1, 1:-1].sum()
    assert maze.tiles.count(Tile.START) == 1 and len(maze.exits)
    assert (len(maze.exits) > 1) == (kind.case is Case.EXITS or kind.is_for_mouse)
    assert kind.case is Case.COSTS or maze.has_even_costs
    assert kind.case is Case.NO_WAY_OUT or cheapest(maze) is not None
    assert kind.case not in (Case.PERFECT, Case.LONG) or nx.is_tree(graph_of(maze))
    assert not (kind.by_outer_wall and Tile.EXIT in maze.grid[2:-2, 2:-2])


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: f"{kind.case}-{kind.by_outer_wall}")
def test_every_maze_belongs_to_its_case_and_stays_so_as_it_shrinks(kind):
    def is_long(maze):
        assert_belongs(maze, kind)
        yield 0.0
        return (solve(maze, "breadth-first").moves or 0) >= 4

    mazes = mazes_of([kind], 20)
    for maze in mazes:
        assert_belongs(maze, kind)
    if kind.case is not Case.LONG:
        first = next(each for each in mazes[3:] if finish(is_long(each)))
        shrunk = finish(Shrinker(first, kind, is_long, lambda: False).shrink())
        assert finish(is_long(shrunk))
        assert len(shrunk.tiles) <= 25


@pytest.mark.parametrize("case", [Case.PERFECT, Case.LOOPS, Case.COSTS])
def test_a_mouse_gets_the_mazes_of_a_contest(case):
    kind = MazeKind(case, is_for_mouse=True)
    for maze in mazes_of([kind], 30):
        assert_belongs(maze, kind)
        assert (maze.shape.dimensions, maze.position(maze.start)) == ((16, 16), (0, 0))
        assert list(map(maze.position, maze.neighbours(maze.start))) == [(0, 1)]
        assert set(map(maze.position, maze.exits)) == {(7, 7), (7, 8), (8, 7), (8, 8)}
        assert case is Case.PERFECT or solve(maze, "wall-follower").status == "stuck"


def test_every_case_has_what_the_manual_lists():
    planned = schedule([MazeKind(each) for each in Case], 100)
    assert len(planned) == 100
    of = {case: [each.maze for each in planned if each.kind.case is case] for case in Case}
    assert {kind for each in of[Case.COSTS] for kind in each.kinds} == set(Tile)
    assert [cheapest(each) is None for each in of[Case.NO_WAY_OUT][:6]] == [True, False] * 3
    assert any(len(wall_groups(each)) > 1 for each in of[Case.LOOPS])
    assert {np.sign(each.width - each.height) for each in mazes_of([MazeKind(Case.LOOPS)], 60)} == {
        -1,
        0,
        1,
    }
    assert min(map(cheapest, of[Case.LONG])) > 3000


def test_the_mazes_are_the_same_on_every_machine():
    tiles = b"".join(each.tiles for each in mazes_of([MazeKind(each) for each in Case], 100))
    assert sha256(tiles).hexdigest()[:12] == "4c7e7923d9e0"


@pytest.mark.parametrize("name", [*SOLVERS.names, "astar:weight=3", *GENERATORS.names])
def test_our_algorithms_keep_their_guarantees(name, monkeypatch):
    monkeypatch.setattr(check_limits, "USUAL", check_limits.USUAL._replace(mazes=40))
    monkeypatch.setattr(check_limits, "FOR_GENERATORS", check_limits.USUAL)
    finding = finish(check(HandIn(name, name)))
    assert (finding.judgement.fault, finding.mazes) == (None, 40)


def test_a_generator_can_be_asked_for_more_than_it_promises():
    finding = finish(check(HandIn("caves", "caves"), Terms(Promise.PERFECT)))
    assert finding.judgement.fault is Status.LOOP
    assert not nx.is_forest(graph_of(finding.maze))


@pytest.mark.parametrize(
    ("name", "tiles"), [("greedy", 25), ("astar:weight=5", 28), ("wall-follower", 25)]
)
def test_a_solver_is_defeated_on_a_maze_of_a_few_tiles(name, tiles):
    maze = finish(defeat(SOLVERS.choose(name))).maze
    assert len(maze.tiles) == tiles
    assert solve(maze, name).cost != cheapest(maze)
