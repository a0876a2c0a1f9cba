from itertools import pairwise

import pytest

from core.generators.finishing import Finish
from core.replay.walk import WalkReplay
from core.runs import generate
from core.steps import Event
from tests.core.oracle import solving, steps_of


def passages(tiles, wanted=None):
    moves = pairwise(tiles)
    return {frozenset(move) for at, move in enumerate(moves) if wanted is None or wanted[at]}


@pytest.mark.parametrize("name", ["wall-follower", "pledge", "tremaux", "random-mouse"])
def test_the_walk_shrinks_as_a_plain_list_would(name):
    maze = generate("kruskal", 9, 8, 1, Finish(braid=0.4))
    run = solving(maze, name)
    replay = WalkReplay(run.trace, run.trace.result.path, len(maze.tiles))
    tiles = replay.tiles.tolist()
    walk, loops = tiles[:], 0
    for step in steps_of(run):
        left, going = replay.moves_after(step)
        if step.event is Event.LOOP:
            assert passages(tiles, left) == passages(walk)
            first = walk.index(step.tile)
            loop = walk[first : first + step.value + 1]
            del walk[first : first + step.value]
            assert loop[-1] == step.tile
            assert passages(loop) - passages(walk) <= passages(tiles, going) <= passages(loop)
            loops += 1
        elif step.event is Event.PATH:
            assert passages(tiles, left) == passages(walk) and not going.any()
    assert loops and walk == run.trace.result.path.tolist()
