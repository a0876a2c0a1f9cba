"""Thousands of actions in random order leave the picture that a fresh replay gives."""

from random import Random

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

from app.canvas.picture import Picture, RunPicture
from app.window.actions import named
from core.catalogue import GENERATORS, SOLVERS
from core.replay import Playhead
from core.runs import Carving, Solving
from core.work import finish
from tests.app.user import CASES, LEFT, MAZES, RIGHT

FILES = MAZES / "lab1.txt", MAZES / "island.txt", CASES / "formats" / "bad-no-exit.txt"
SIMPLE = "undo", "redo", "solve", "play", "step_on", "step_back", "to_end", "to_end", "to_beginning"


def actions(user, random):
    sidebar = user.watch.sidebar

    def trigger(names):
        if user.can(name := random.choice(names)):
            user.do(name)

    def place():
        maze = user.view.picture.maze
        return random.uniform(-1, maze.width), random.uniform(-1, maze.height)

    def edit():
        user.do(random.choice(named("tool")))
        user.drag(
            *(place() for _ in range(random.randint(1, 3))),
            button=random.choice([LEFT, LEFT, RIGHT]),
        )

    def generate():
        sidebar.cells.columns.setValue(random.randint(2, 9))
        sidebar.cells.rows.setValue(random.randint(1, 7))
        sidebar.seed.box.setValue(random.randrange(10**6))
        user.do("generate")

    def open_file():
        user.document.history.clear()
        user.window.open(random.choice(FILES))

    return {
        edit: 6,
        generate: 1,
        open_file: 1,
        lambda: trigger(SIMPLE): 14,
        lambda: trigger(["solve"]): 3,
        lambda: trigger(["block_walls", "zoom_in", "zoom_out", "fit", "stop", "faster"]): 2,
        lambda: user.clock.seek(random.randint(0, user.clock.length)): 5,
        lambda: user.watch.run_to(random.randrange(len(user.view.picture.maze.tiles))): 1,
        lambda: user.watch.analysis.lenses[random.choice(["loops", "dead_ends"])].click(): 1,
        lambda: sidebar.solver.chooser.choose(random.choice(SOLVERS.names[:-1])): 2,
        lambda: sidebar.generator.chooser.choose(random.choice(GENERATORS.names)): 1,
    }


def fresh_replay(user):
    shown, maze = user.director.playhead, user.document.maze
    if shown is None:
        return Picture(user.document.drawn)
    if shown.is_carving:
        run = Carving(shown.run.recipe, cells=shown.maze.shape.unit == "cell")
    else:
        run = Solving(user.document.drawn, shown.run.choice)
    fresh = finish(Playhead(run).record())
    assert not shown.is_carving or run.trace.result.tiles == maze.tiles
    fresh.seek(user.clock.position)
    return RunPicture(fresh)


@pytest.mark.parametrize("seed", [1, 2])
def test_the_picture_is_always_that_of_a_fresh_replay(user, seed):
    random = Random(seed)
    weights = actions(user, random)
    runs_checked = 0
    user.window.open(FILES[0])
    for number in range(1500):
        random.choices(list(weights), weights.values())[0]()
        QApplication.processEvents()
        if number % 15 == 14:
            user.clock.pause()
            user.settle()
            user.watch.analyst.choose_lens("")
            shown, on_screen = user.view.picture, user.canvas()
            user.view.show_picture(fresh_replay(user))
            assert np.array_equal(user.canvas(), on_screen), number
            user.view.show_picture(shown)
            runs_checked += user.clock.position > 0
    assert runs_checked > 10
