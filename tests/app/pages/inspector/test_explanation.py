"""What is said beside the maze: at speed, at reading pace, at the end, and in the legend."""

import numpy as np
import pytest

from app.canvas.legend import Legend, search_keys
from app.canvas.picture import Style
from app.widgets.palette import LIGHT
from core.catalogue import GENERATORS, SOLVERS
from core.generators.finishing import Finish
from core.generators.open_field import open_field
from core.narration import narrate
from core.runs import generate
from core.steps import OPEN_CHANGE, Event
from tests.app.canvas.rendering import solved
from tests.core.oracle import suited

MAZE = generate("kruskal", 9, 7, 3, Finish(braid=0.5))
FIELD = open_field(16, 11)


def test_a_fast_run_has_one_steady_line_until_it_is_paused_or_explained(user):
    user.load(MAZE)
    user.solve("dijkstra")
    playhead, inspector = user.runs.playhead, user.watch.inspector

    def is_of_the_step():
        said = str(narrate(playhead.run, playhead.position).sentence)
        return inspector.sentence.text() == said and inspector.pseudocode.lit is not None

    user.clock.seek(40)
    user.clock.play()
    share = 100 * playhead.tally.explored // (9 * 7)
    assert f"{share} % of the maze" in user.sentence and inspector.pseudocode.lit is None
    user.clock.pause()
    assert is_of_the_step()
    usual = user.clock.rate
    user.do("explain")
    assert user.clock.is_playing and user.clock.rate < 1 and is_of_the_step()
    assert user.is_ticked("explain")
    user.do("explain")
    assert user.clock.rate == usual and not is_of_the_step()


def test_a_run_ends_on_its_conclusion(user):
    user.generate("prim")
    assert user.sentence.startswith("The maze is finished, and perfect")
    user.load(MAZE)
    for name, promise in ("astar", "No path is better."), ("greedy", "promise the best path."):
        user.solve(name)
        assert f"({user.runs.playhead.outcome.moves} moves" in user.sentence
        assert user.sentence.endswith(promise)


def test_a_wall_drawn_ahead_of_the_robot_keeps_it_in_place_and_surprises_it(user):
    user.load(FIELD)
    user.solve("dstar-lite")
    before = user.runs.playhead
    position = int(np.flatnonzero(before.trace.events == Event.ADVANCE)[0]) + 1
    user.clock.seek(position)
    x, y = FIELD.position(before.robot.place)
    user.do("tool:wall")
    user.drag((x + 3, y), (x + 3, y + 1))
    user.settle()
    after = user.runs.playhead
    assert after is not before and user.clock.position == after.position == position
    assert not after.robot.is_blocked.any()
    user.do("next_surprise")
    assert FIELD.position(after.robot.place) == (x + 2, y) and after.robot.is_blocked[0]
    assert user.sentence.startswith("Surprise") and len(after.robot.surprises) == 1


@pytest.mark.parametrize("names", [*([each] for each in SOLVERS.names), SOLVERS.names])
def test_no_legend_has_more_than_six_entries(qtbot, names):
    maze = generate("kruskal", 9, 7, 3, Finish(braid=0.5, specials=0.3))
    maze = maze.with_costs(7, np.flatnonzero(maze.flat == 1)[::5])
    pictures = [solved(suited(maze, name), name) for name in names]
    qtbot.addWidget(legend := Legend(rows=2))
    for parents in False, True:
        style = Style(LIGHT, cost_shading=True, parents=parents)
        for share in 0.5, 1:
            for picture in pictures:
                picture.playhead.seek(int(share * picture.playhead.length))
            legend.explain(pictures)
            legend.set_keys("search", search_keys(pictures, style))
            assert 3 <= len(legend.names) <= 6
            assert any("path" in name for name in legend.names)


@pytest.mark.parametrize("algorithm", [*GENERATORS, *SOLVERS], ids=lambda each: each.name)
def test_amber_has_the_same_name_in_the_pseudocode_and_the_sentences(algorithm):
    if algorithm.events & {*OPEN_CHANGE, Event.FRAME, Event.EXTEND, Event.SCAN}:
        sentences = [each for line in algorithm.script for each in line.sentences.values()]
        assert any(algorithm.keeps in line.code for line in algorithm.script)
        assert any(algorithm.keeps in each for each in sentences)
    else:
        assert algorithm.keeps == "open set"  # the default, which nothing shows


def test_the_pseudocode_is_that_of_the_chosen_options():
    def code(spelling):
        return " ".join(line.code for line in GENERATORS.choose(spelling).script)

    assert "newest" in code("exploration") and "every move" not in code("exploration")
    other = code("exploration:pick=random,consult=every-step")
    assert "every move" in other and "newest" not in other
