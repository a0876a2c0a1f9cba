from itertools import pairwise
from random import Random

import networkx as nx
import numpy as np
import pytest

from core.counting import by_cells, by_tiles
from core.errors import OptionError
from core.generators.finishing import Finish
from core.maze import EXIT, Maze
from core.runs import Solving, generate
from core.school.practice.own_walk import OwnWalk
from core.school.practice.player import Player
from core.solvers import pledge
from core.solvers.outcome import Status
from core.steps import MOVES, Event, Pose
from core.work import finish
from tests.core.oracle import COSTS, drawn, graph_of, solving, steps_of
from tests.core.school.practice.samples import MAZES, on_every_shape

UP, RIGHT, DOWN, LEFT = ARROWS = 0, 90, 180, 270


def wander(maze, seed=1):
    player, graph, random = Player(maze), graph_of(maze), Random(seed)
    while not player.walker.at_exit:
        player.move_to(random.choice(sorted(graph[player.walker.tile])))
    return player


def standing_on(maze, tile):
    plain = Maze(maze.shape, bytes(min(code, 1) for code in maze.tiles))
    far = max(graph_of(maze), key=lambda each: abs(each - tile))
    return plain.with_tiles([tile, far], [2, EXIT])


def without_inner_walls(maze):
    return maze.with_tiles(maze.shape.walls_between(maze.places).nonzero()[0], 1)


@on_every_shape
@pytest.mark.parametrize("opened", [lambda maze: maze, without_inner_walls])
def test_every_passage_can_be_taken_with_the_arrows_and_none_goes_backwards(maze, opened):
    maze = opened(maze)
    graph = graph_of(maze)
    for tile in Random(1).sample(sorted(graph), 25):
        here, reached = standing_on(maze, tile), set()
        for arrow in ARROWS:
            player = Player(here)
            player.steer(arrow)
            assert not (player.fork and maze.shape.name in ("tiles", "square"))
            for second in list(player.fork) or [None]:
                if second is not None:
                    player = Player(here)
                    player.steer(arrow)
                    player.steer(second)
                if (there := player.walker.tile) != tile:
                    reached.add(there)
                    (x0, x1), (y0, y1) = maze.shape.centres(np.array([tile, there]))
                    assert {UP: y1 - y0, RIGHT: x1 - x0, DOWN: y0 - y1, LEFT: x0 - x1}[arrow] > 0
        assert reached == set(graph[tile])


@on_every_shape
@pytest.mark.parametrize("in_fog", [False, True])
def test_the_pointer_neither_jumps_a_wall_nor_solves_the_maze(maze, in_fog):
    graph = graph_of(maze)
    moves, arrived = nx.shortest_path_length(graph, maze.start), 0
    for target in graph:
        player = Player(maze)
        seen = player.seen.copy()
        player.head_for(target, in_fog=in_fog)
        walk = list(player.walker.walk)
        assert nx.is_path(graph, walk) and (not in_fog or seen[walk].all())
        assert len(walk) == 1 or (walk[-1] == target and len(walk) - 1 == moves[target] <= 4)
        assert len(walk) > 1 or moves.get(target) != 1
        arrived += len(walk) > 2
    assert arrived or in_fog


def test_one_sees_down_straight_corridors_and_not_round_corners():
    maze = drawn("######", "#D   #", "# ## #", "#  #S#", "######")
    player = Player(maze)

    def seen():
        return {maze.position(tile) for tile in player.seen.nonzero()[0]}

    first = {(1, 3), (2, 3), (3, 3), (4, 3), (1, 2), (1, 1)}
    assert seen() == first
    for arrow in DOWN, DOWN, UP:
        player.steer(arrow)
    assert seen() == first | {(2, 1)}


@pytest.mark.parametrize("shape", ["square", "hexagonal"])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_walking_as_pledge_does_gives_pledges_counter(shape, seed, monkeypatch):
    maze = by_cells(generate("kruskal", 7, 6, seed, Finish(braid=0.3), shape=shape))
    player = Player(maze)
    monkeypatch.setitem(pledge.BEARINGS, "north", player.bearing)
    moves = [step for step in steps_of(solving(maze, "pledge")) if step.event in MOVES]
    for move in moves:
        player.move_to(move.tile)
        assert Pose.of(player.poses[-1]) == Pose.of(move.value)


@on_every_shape
def test_a_walk_is_replayed_and_loses_its_loops_as_a_plain_list_would(maze):
    player = wander(maze)
    places, path = list(player.walker.walk), []
    for place in places:
        path = [*(path[: path.index(place)] if place in path else path), place]
    walk = OwnWalk(maze, tuple(places))
    run = Solving(maze, walk.choice)
    outcome = finish(run.complete())
    assert [each.tile for each in steps_of(run) if each.event in {Event.STAND, *MOVES}] == places
    assert (outcome.status, outcome.path.tolist()) == (Status.SOLVED, path)
    assert player.cost == sum(COSTS[maze.tiles[each]] for each in places[1:])
    assert OwnWalk.of(run.choice) == walk == OwnWalk.read(walk.spelling, maze)


@pytest.mark.parametrize("seed", range(4))
def test_a_walk_holds_on_both_readings_of_its_maze(seed):
    cells = MAZES["square"]
    tiles = by_tiles(cells)
    walk = OwnWalk(cells, tuple(wander(cells, seed).walker.walk))
    assert len(walk.on(tiles).places) == 2 * len(walk.places) - 1
    assert walk.on(tiles).on(cells) == walk
    by_gaps = OwnWalk(tiles, tuple(wander(tiles, seed).walker.walk)).on(cells)
    assert all(graph_of(cells).has_edge(*move) for move in list(pairwise(by_gaps.places))[:9])


def test_a_walk_is_refused_on_any_other_maze():
    maze = MAZES["square"]
    walk = OwnWalk(maze, tuple(wander(maze).walker.walk))
    for other in without_inner_walls(maze), MAZES["round"]:
        with pytest.raises(OptionError, match="another maze"):
            finish(Solving(other, walk.choice).complete())
    spelling = walk.spelling
    for damaged in spelling[:-1], f"{spelling}0", f"{spelling}2", "walk:", "walk:9", "walk:é":
        with pytest.raises(OptionError):
            OwnWalk.read(damaged, maze)
