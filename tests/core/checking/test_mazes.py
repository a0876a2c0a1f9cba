"""The mazes that are tried and shrunk, against networkx, and our own algorithms on them."""

from hashlib import sha256

import networkx as nx
import numpy as np
import pytest

from core.catalogue import GENERATORS, SOLVERS
from core.checking import HandIn, check, check_limits, defeat
from core.checking.allowed_mazes import AllowedMazes
from core.checking.seeded_mazes import mazes_for
from core.checking.shrinking import Shrinker
from core.maze import Tile
from core.referee import Fault, Promise
from core.runs import solve
from core.work import finish
from tests.core.oracle import cheapest, graph_of, wall_groups

EVERY_TERMS = [
    AllowedMazes(promise, for_mouse) for promise in Promise for for_mouse in (False, True)
]


def assert_fair(maze, terms):
    assert maze.grid.sum() == maze.grid[1:-1, 1:-1].sum()
    assert maze.tiles.count(Tile.START) == 1 and len(maze.exits)
    assert terms.promise is Promise.CHEAPEST or maze.has_even_costs
    if terms.promise is Promise.PERFECT:
        assert nx.is_tree(graph_of(maze))
    if terms.is_for_mouse:
        columns, rows = maze.shape.dimensions
        assert (maze.shape.name, maze.position(maze.start)) == ("square", (0, 0))
        assert {maze.position(each) for each in maze.exits} == {
            (columns // 2 - left, rows // 2 - down) for left in (0, 1) for down in (0, 1)
        }
    elif terms.promise is Promise.OUTER:
        assert Tile.EXIT not in maze.grid[2:-2, 2:-2]


@pytest.mark.parametrize("terms", EVERY_TERMS, ids=str)
def test_every_maze_is_fair_and_stays_so_as_it_shrinks(terms):
    def is_long(maze):
        assert_fair(maze, terms)
        yield 0.0
        return (solve(maze, "breadth-first").moves or 0) >= 4

    mazes = list(mazes_for(terms, 20))
    for maze in mazes:
        assert_fair(maze, terms)
    first = next(each for each in mazes[3:] if finish(is_long(each)))
    shrunk = finish(Shrinker(first, terms, is_long, float("inf")).shrink())
    assert finish(is_long(shrunk))
    assert len(shrunk.tiles) <= (len(first.tiles) if terms.is_for_mouse else 25)


def test_the_mazes_have_all_that_the_manual_lists():
    mazes = list(mazes_for(AllowedMazes(Promise.CHEAPEST), 60))
    assert {kind for each in mazes for kind in each.kinds} == set(Tile)
    assert any(cheapest(each) is None for each in mazes)
    assert any(len(each.exits) > 1 for each in mazes)
    assert any(len(wall_groups(each)) > 1 for each in mazes)
    assert {np.sign(each.width - each.height) for each in mazes} == {-1, 0, 1}
    assert max(cheapest(each) or 0 for each in mazes if each.has_even_costs) > 3000


def test_the_mazes_are_the_same_on_every_machine():
    tiles = b"".join(each.tiles for each in mazes_for(AllowedMazes(Promise.CHEAPEST), 100))
    assert sha256(tiles).hexdigest()[:12] == "12ad4f8a5a71"


@pytest.mark.parametrize("name", [*SOLVERS.names, "astar:weight=3", *GENERATORS.names])
def test_our_algorithms_keep_their_guarantees(name, monkeypatch):
    monkeypatch.setattr(check_limits, "USUAL", check_limits.USUAL._replace(mazes=40))
    monkeypatch.setattr(check_limits, "FOR_GENERATORS", check_limits.USUAL)
    finding = finish(check(HandIn(name, name)))
    assert (finding.judgement.fault, finding.mazes) == (None, 40)


def test_a_generator_can_be_asked_for_more_than_it_promises():
    finding = finish(check(HandIn("caves", "caves"), Promise.PERFECT))
    assert finding.judgement.fault is Fault.LOOP
    assert not nx.is_forest(graph_of(finding.maze))


@pytest.mark.parametrize(
    ("name", "tiles"), [("greedy", 25), ("astar:weight=5", 28), ("wall-follower", 25)]
)
def test_a_solver_is_defeated_on_a_maze_of_a_few_tiles(name, tiles):
    maze = finish(defeat(SOLVERS.choose(name))).maze
    assert len(maze.tiles) == tiles
    assert solve(maze, name).cost != cheapest(maze)
