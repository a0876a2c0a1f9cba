from itertools import pairwise

import numpy as np
import pytest

from core.generators.finishing import Finish
from core.replay import Playhead
from core.replay import heap as heap_replay
from core.replay.heap import HeapReplay
from core.replay.search_tree import SearchTree
from core.runs import generate
from core.steps import Event
from core.structures.int_tables import INFINITE, NONE
from core.work import finish
from tests.core.oracle import replay_of, solving, wanderings

MAZE = generate("scatter:density=0.2", 7, 6, 4, Finish(specials=0.25))
SPELLINGS = "astar", "astar:estimate=euclidean,weight=2.5", "dijkstra", "greedy"


def real_states(run):
    """At each position: the heap's slots, and the cost and origin of each tile reached."""
    live = run.choice.algorithm.steps(run.maze, **run.choice.values)
    states = [([], {})]
    for _ in live:
        search = live.gi_frame.f_locals
        queue, costs, came_from = search["frontier"], search["cost_so_far"], search["came_from"]
        slots = [(tile, priority) for priority, _, tile in queue]
        reached = {
            tile: (cost, None if came_from[tile] == NONE else came_from[tile])
            for tile, cost in enumerate(costs)
            if cost != INFINITE
        }
        states.append((slots, reached))
    return states


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_the_heap_is_the_searchs_own_slot_for_slot(spelling, monkeypatch):
    monkeypatch.setattr(heap_replay, "_SNAPSHOT_EVERY", 16)
    run = solving(MAZE, spelling)
    replay, states = replay_of(run), real_states(run)
    heap = HeapReplay(replay, run.ranking, MAZE)
    for position in [len(replay), *wanderings(len(replay))]:
        replay.seek(position)
        slots, _ = states[position]
        assert (heap.top(1000), heap.top(3), heap.size) == (slots, slots[:3], len(slots))


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_each_tile_has_the_searchs_own_cost_and_origin(spelling):
    run = solving(MAZE, spelling)
    playhead, states = finish(Playhead(run).record()), real_states(run)
    replay, heap, tree = playhead.replay, playhead.heap, SearchTree(playhead)
    for position in range(len(replay), -1, -23):
        replay.seek(position)
        shown = {tile: each for tile in range(len(MAZE.tiles)) if (each := heap.reached(tile))}
        parents = tree.parents(np.arange(len(MAZE.tiles))).tolist() if position else []
        costs = {
            tile: (each.c, None if parents[tile] < 0 else parents[tile])
            for tile, each in shown.items()
        }
        assert costs == states[position][1]
        assert all(each[:2] == MAZE.position(tile) for tile, each in shown.items())


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_past_the_limit_the_open_tiles_are_ranked_as_they_will_go(spelling, monkeypatch):
    run = solving(MAZE, spelling)
    replay, states = replay_of(run), real_states(run)
    heap = HeapReplay(replay, run.ranking, MAZE)
    monkeypatch.setattr(heap_replay, "EXACT_LIMIT", 0)
    for position in range(1, len(replay)):
        replay.seek(position)
        tiles, events = run.trace.tiles[:position], run.trace.events[:position]
        final, slots = set(tiles[events == Event.CLOSE]), states[position][0]
        lowest = {tile: each for tile, each in sorted(slots, reverse=True) if tile not in final}
        ranked = heap.top(1000)
        assert not heap.is_exact
        assert dict(ranked) == lowest
        assert [entry.priority for entry in ranked] == sorted(lowest.values())
        if (following := run.trace[position]).event is Event.CLOSE:
            assert ranked[0].tile == following.tile


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_the_swaps_of_a_step_turn_the_heap_before_it_into_the_heap_after(spelling, monkeypatch):
    monkeypatch.setattr(heap_replay, "_SNAPSHOT_EVERY", 16)
    run = solving(MAZE, spelling)
    replay, states = replay_of(run), real_states(run)
    heap, longest = HeapReplay(replay, run.ranking, MAZE), 0
    for position in filter(None, wanderings(len(replay))):
        replay.seek(position)
        (slots, _), (after, _) = states[position - 1 : position + 1]
        route = heap.route()
        if len(after) > len(slots):
            slots = [*slots, after[route[-1]]]
            assert slots[-1][0] == run.trace[position - 1].tile and route[0] == len(slots) - 1
        else:
            slots = [slots[-1], *slots[1:-1]][: len(after)] if len(after) < len(slots) else slots[:]
        for one, other in pairwise(route):
            slots[one], slots[other] = slots[other], slots[one]
        assert slots == after
        longest = max(longest, len(route))
    assert longest > 3
