"""The course's A*: its two ways of marking, its limit, and the replay of its Tableau."""

import re
from itertools import pairwise

import numpy as np
import pytest

from core.catalogue import SOLVERS
from core.counting import by_cells
from core.errors import OptionError, SizeError
from core.generators.finishing import Finish
from core.maze import Maze
from core.replay import Playhead
from core.replay import heap as heap_replay
from core.replay.search_tree import SearchTree
from core.runs import generate, solve
from core.school.checking import defeat
from core.shapes.raster import MAX_SIDE
from core.solvers.course_astar import NOT_VISITED, course_astar
from core.structures.tableau import Tableau
from core.structures.weighted_position import N, WeightedPosition
from core.work import finish
from tests.core.oracle import cheapest, costs_from, random_maze, solving, wanderings

TILES = generate("scatter:density=0.2", 7, 6, 4, Finish(specials=0.25))
CELLS = by_cells(generate("kruskal", 11, 8, 3, Finish(braid=0.8, exits=2, specials=0.3)))


def test_taken_is_the_cheapest_and_pushed_sometimes_overpays():
    excesses = []
    for maze in map(random_maze, range(300)):
        taken, pushed = (solve(maze, f"course-astar:mark={each}") for each in ("taken", "pushed"))
        assert (taken.cost, taken.status) == (cheapest(maze), pushed.status)
        excesses += [pushed.cost - taken.cost] if taken.cost is not None else []
    assert min(excesses) == 0 < max(excesses)


def test_the_maze_that_defeats_it_names_the_tile_that_was_marked_too_soon():
    finding = finish(defeat(SOLVERS.choose("course-astar:mark=pushed")))
    assert list(map(str, finding.scene.choices)) == ["course-astar:mark=pushed", "course-astar"]
    x, y, c, best = map(int, re.findall(r"\d+", str(finding.judgement.reason))[-4:])
    maze, tile = finding.maze, finding.maze.index(x, y)
    assert best == costs_from(maze, maze.start)[tile] < c
    assert solve(maze, "course-astar:mark=pushed").path[c] == tile


def corridor(cost):
    traps, floors = divmod(cost - 1, 100)
    return Maze.from_grid(np.array([[2, *[4] * traps, *[1] * floors, 3]]))


def test_it_holds_a_cost_of_65_535_and_refuses_one_more():
    assert solve(corridor(65_535), "course-astar").cost == 65_535
    with pytest.raises(SizeError, match=r"65,535.*astar"):
        solve(corridor(65_536), "course-astar")


def test_the_largest_phi_of_the_largest_maze_fits_in_a_tableau():
    corner, tableau = MAX_SIDE - 1, Tableau(1)
    tableau.append(WeightedPosition(corner, corner, N - 1, 2 * corner).phi())
    assert WeightedPosition.from_phi(tableau[0]).h == 2 * corner


@pytest.mark.parametrize("maze", [TILES.with_rule("8"), generate("prim", 3, 3, 1, shape="round")])
def test_it_refuses_diagonals_and_other_shapes(maze):
    with pytest.raises(OptionError, match="cannot run here"):
        solve(maze, "course-astar")


@pytest.mark.parametrize("mark", ["taken", "pushed"])
@pytest.mark.parametrize("maze", [TILES, CELLS], ids=["tiles", "cells"])
def test_the_replay_has_the_solvers_own_tableau_swaps_and_visite(maze, mark, monkeypatch):
    monkeypatch.setattr(heap_replay, "_SNAPSHOT_EVERY", 16)
    live, states = course_astar(maze, mark), [([], [])]
    for _ in live:
        found = live.gi_frame.f_locals
        states.append((list(found["heap"].tableau), list(found["visite"])))
    playhead = finish(Playhead(solving(maze, f"course-astar:mark={mark}")).record())
    tree, tiles = SearchTree(playhead), np.arange(len(maze.tiles))
    for position in filter(None, wanderings(playhead.length)):
        playhead.seek(position)
        (before, _), (slots, visite) = states[position - 1 : position + 1]
        assert playhead.heap.slots() == slots

        undone = slots[:]
        for one, other in pairwise(reversed(playhead.heap.route())):
            undone[one], undone[other] = undone[other], undone[one]
        if len(slots) < len(before):
            assert undone == [before[-1], *before[1:-1]][: len(slots)]
        else:
            assert undone[: len(before)] == before

        assert tree.in_visite(tiles).tolist() == [each != NOT_VISITED for each in visite]
        for tile, parent in enumerate(tree.parents(tiles).tolist()):
            if visite[tile] != NOT_VISITED and tile != maze.start:
                assert playhead.heap.reached(parent).phi() == visite[tile]
