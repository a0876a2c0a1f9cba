from dataclasses import replace

import pytest

from core.catalogue import GENERATORS, SOLVERS
from core.maze import Maze
from core.replay.playhead import Moment
from core.runs import Recipe, generate
from core.scene import Scene
from core.work import finish
from tests.core.oracle import suited

ROOM = Maze.blank(30, 30).with_ends((1, 1), [(28, 28)])


def recorded(scene, **options):
    (playhead,) = scene.start(**options)
    finish(playhead.record(chunk=97)).seek(playhead.length)
    return playhead


@pytest.mark.parametrize("name", [*SOLVERS.names, *GENERATORS.names])
def test_the_end_is_true_even_past_the_budget(name):
    if name in SOLVERS.names:
        scene = Scene(suited(ROOM, name), (SOLVERS.choose(name),))
    else:
        scene = Scene(Recipe(GENERATORS.choose(name), 9, 9, 1))
    whole, cut = recorded(scene), recorded(scene, budget=8 if name == "jps" else 40)
    assert cut.trace.overflowed and not whole.trace.overflowed
    assert cut.codes.tobytes() == whole.codes.tobytes()


def test_a_moment_comes_back_to_its_very_step_or_else_to_its_work():
    scene = Scene(generate("prim", 4, 4, 1), (SOLVERS.choose("pledge"),))
    playhead = recorded(scene)
    for position in range(playhead.length + 1):
        playhead.seek(position)
        (again,) = finish(replace(scene, moment=playhead.moment).reach())
        assert again.position == position
    playhead.seek_moment(Moment(5, "a step of another release", 2))
    assert playhead.tally.work == 5
