"""Thousands of actions in random order leave the picture that a fresh replay gives."""

from random import Random

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.bundled_files import resource
from app.canvas.picture import Picture, RunPicture
from app.school.play.predict import Predict
from app.window.actions import ACTIONS
from core.catalogue import GENERATORS, SOLVERS
from core.replay import Playhead
from core.runs import Carving, Recipe, Solving
from core.scene import find_solution
from core.shapes import SHAPES
from core.work import finish
from tests.app.user import CASES, LEFT, MAZES, RIGHT

FILES = MAZES / "lab1.txt", MAZES / "island.txt", CASES / "formats" / "bad-no-exit.txt"
LESSONS = sorted(resource("lessons").glob("*.lesson"))
PROGRAMS = [CASES / "programs" / name for name in ("right_dijkstra.py", "empty_list.py")]
ARROWS = Qt.Key.Key_Up, Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_Left
SIMPLE = "undo", "redo", "solve", "play", "step_on", "step_back", "to_end", "to_end", "to_beginning"


def actions(user, random):
    sidebar, features = user.watch.sidebar, user.window.workspace

    def trigger(names):
        if user.can(name := random.choice(names)):
            user.do(name)

    def place():
        width, height = user.view.picture.maze.shape.extent
        return random.uniform(-1, width), random.uniform(-1, height)

    def edit():
        user.do(random.choice([name for name in ACTIONS if name.startswith("tool:")]))
        user.drag(
            *(place() for _ in range(random.randint(1, 3))),
            button=random.choice([LEFT, LEFT, RIGHT]),
        )

    def generate():
        generator, size = sidebar.generator.choice, (random.randint(2, 9), random.randint(1, 7))
        shape = "square" if generator.algorithm.needs else random.choice(list(SHAPES))
        size = size[1:] * 2 if shape == "round" else size
        sidebar.show_recipe(Recipe(generator, *size, random.randrange(10**6), shape=shape))
        user.do("generate")

    def open_file():
        forget_work()
        user.window.open(random.choice(FILES))

    def guess():
        if not user.is_ticked("predict"):
            user.do("predict")
        user.settle()
        predict = user.window.findChild(Predict)
        if question := predict.controller.question:
            user.view.clicked.emit(random.choice(question.listed))
        if predict.button.isVisible():
            predict.button.click()

    def walk():
        user.do("page:play")
        page = user.window.pages.built["play"]
        random.choice([page.fog, page.compass]).toggle()
        for _ in range(random.randint(1, 30)):
            QTest.keyClick(page.view, random.choice(ARROWS))
        user.do("page:watch")

    def teach():
        forget_work()
        if not features.open_lesson or random.random() < 0.2:
            user.window.open(random.choice(LESSONS))
        for _ in range(random.randint(1, 4)):
            trigger(["scene_on", "scene_on", "scene_back"])
        lessons = features.lessons
        assert lessons.note_bar.isVisible() and 0 <= lessons.index < len(lessons.scenes)
        user.do("page:watch")

    def compare():
        user.do("page:compare")
        page = user.window.pages.compare
        random.choice(page.controls.classics).trigger()
        for _ in range(3):
            trigger(["play", "step_on", "to_end", "zoom_in", "predict", "undo"])
        user.do("page:watch")

    def run_program():
        forget_work()
        user.window.open(FILES[0])
        features.programs.open(str(random.choice(PROGRAMS)))
        user.settle()
        trigger(["line_on", "line_back", "to_end"])
        user.do("page:watch")
        user.solve("astar")

    def present():
        user.do("presentation")
        trigger(SIMPLE)
        user.do("presentation")

    def forget_work():
        user.document.history.clear()
        user.document.history.setClean()

    return {
        guess: 0.6,
        walk: 0.3,
        teach: 0.3,
        compare: 0.15,
        run_program: 0.08,
        present: 0.06,
        edit: 6,
        generate: 1,
        open_file: 1,
        lambda: trigger(SIMPLE): 14,
        lambda: trigger(["solve"]): 3,
        lambda: trigger(["block_walls", "zoom_in", "zoom_out", "fit", "stop", "faster", "tree"]): 2,
        lambda: user.clock.seek(random.randint(0, user.clock.length)): 5,
        lambda: user.watch.run_to(random.randrange(len(user.view.picture.maze.tiles))): 1,
        lambda: user.watch.analysis.highlight_buttons[
            random.choice(["loops", "dead_ends"])
        ].click(): 1,
        lambda: sidebar.solver.chooser.choose(random.choice(SOLVERS.names[:-1])): 2,
        lambda: sidebar.generator.chooser.choose(random.choice(GENERATORS.names)): 1,
    }


def fresh_replay(user):
    shown, maze = user.runs.playhead, user.document.maze
    if shown is None:
        return Picture(user.document.drawn)
    if shown.is_carving:
        run = Carving(shown.run.recipe, cells=shown.maze.shape.unit == "cell")
    else:
        run = Solving(user.document.drawn, shown.run.choice)
    fresh = finish(Playhead(run).record())
    assert not shown.is_carving or run.trace.result.tiles == maze.tiles
    if len(shown.solution):
        finish(find_solution(fresh))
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
            user.window.workspace.activities.leave()
            user.clock.pause()
            user.settle()
            user.watch.analyser.choose_highlight("")
            shown, on_screen = user.view.picture, user.canvas()
            user.view.show_picture(fresh_replay(user))
            assert np.array_equal(user.canvas(), on_screen), number
            user.view.show_picture(shown)
            runs_checked += user.clock.position > 0
    assert runs_checked > 10
