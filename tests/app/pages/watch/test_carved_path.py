"""A carving ends on its red shortest path, which never shows where it would give an answer away."""

import io

import numpy as np
import pytest
from PIL import Image

from app.canvas.picture import RunPicture, Style
from app.files.export.animation import gif
from app.files.export.picture_grid import PictureGrid
from app.school.lessons.handout_picture import illustrate
from app.widgets.palette import LIGHT, PAPER
from core.catalogue import GENERATORS
from core.replay.playhead import END
from core.runs import Recipe, solve
from core.scene import Scene, find_solution
from core.work import finish
from tests.app.canvas.rendering import render
from tests.app.school.lessons.test_handout import printed
from tests.app.school.lessons.test_lessons import add, lessons, page, pictures
from tests.app.user import count, pixels


def recipe_of(name="prim"):
    return Recipe(GENERATORS.choose(name), 9, 7, 2)


def carve(user):
    playhead = user.generate("prim")
    user.wait_until(lambda: len(playhead.solution))
    assert red_on_screen(user)
    return playhead


def red_on_screen(user):
    return count(user.canvas(), LIGHT.path)


@pytest.mark.parametrize("name", GENERATORS.names)
def test_a_solution_shows_only_once_it_is_found_and_only_past_the_end(name):
    (playhead,) = finish(Scene(recipe_of(name)).reach())
    picture, length = RunPicture(playhead), playhead.length
    playhead.seek(2 * length)
    assert not count(render(picture, 12), LIGHT.path)
    finish(find_solution(playhead))
    reached = []
    for position in range(length - 3, 2 * length):
        playhead.seek(position)
        reached.append(len(picture.path))
    assert reached[:4] == [0] * 4 and reached == sorted(reached)
    assert len(picture.path) == solve(picture.maze, "breadth-first").moves + 1
    assert picture.path[0] == picture.maze.start and picture.path[-1] in picture.maze.exits
    assert count(render(picture, 12), LIGHT.path) and count(render(picture, 1), LIGHT.path)
    # Every still is printed or exported from a copy.
    assert not count(render(picture.copy(), 12), LIGHT.path)
    assert playhead.moment == END


def test_the_path_is_a_phase_of_the_timeline_and_goes_when_the_user_draws_or_solves(user):
    playhead = carve(user)
    assert user.clock.phases[-1].start == playhead.length < user.clock.length
    user.solve("astar", to_end=False)
    assert not red_on_screen(user)
    carve(user)
    user.do("tool:wall")
    user.drag((2, 3))
    assert user.runs.playhead is None and not red_on_screen(user)


@pytest.mark.parametrize("is_on_first", [True, False])
@pytest.mark.parametrize("activity", ["predict", "challenge"])
def test_it_is_hidden_while_a_question_is_open(user, activity, is_on_first):
    def begin():
        return user.do("predict") if activity == "predict" else user.watch.set_challenge(True)

    if is_on_first:
        begin()
        user.generate("prim")
    else:
        carve(user)
        begin()
    user.settle()
    if user.runs.playhead.is_carving:
        user.do("to_end")
    assert not red_on_screen(user)


def test_it_is_not_in_play_nor_in_a_scene_that_opens_on_the_finished_maze(user):
    user.watch.show_scene(Scene(recipe_of()))
    user.settle()
    assert user.clock.at_end and not red_on_screen(user)
    carve(user)
    user.do("page:play")
    user.settle()
    (view,) = user.window.pages.animated.views
    assert view is not user.watch.view and not count(render(view.picture, 12), LIGHT.path)


@pytest.mark.parametrize("names", [["prim"], ["prim", "eller"]])
@pytest.mark.parametrize("path", [True, False])
def test_an_animation_of_carvings_ends_on_their_paths_if_paths_are_shown(qapp, names, path):
    playheads = finish(Scene(recipe_of(), tuple(map(GENERATORS.choose, names))).reach())
    grid = PictureGrid(list(map(RunPicture, playheads)), Style(LIGHT, path=path), "")
    animation = Image.open(io.BytesIO(finish(gif(grid, 1, 400))))
    animation.seek(animation.n_frames - 1)
    red, green, _ = np.array(animation.convert("RGB")).transpose(2, 0, 1)
    assert ((red > 200) & (green < 60)).any() == path


def test_a_race_of_generators_draws_each_path_after_its_work(user):
    user.do("page:compare")
    page = user.window.pages.compare
    page.show_scene(Scene(recipe_of(), tuple(map(GENERATORS.choose, ["prim", "eller"]))))
    user.settle()
    assert all(view.picture.path[-1] in view.picture.maze.exits for view in page.views)
    works = [each.trace.total.work for each in page.race.playheads]
    assert page.clock.phases[-1].start == max(works)
    page.clock.seek(min(works))
    assert not any(len(view.picture.path) for view in page.views)


def test_a_puzzle_printed_with_the_red_on_screen_has_it_on_the_answer_page_only(user):
    def turn_the_pages(dialog):
        for _ in range(2):
            user.wait_until(lambda: not dialog.worker.busy)
            reds.append(count(pixels(dialog.preview.grab().toImage()), PAPER.path) > 0)
            dialog.next.click()
        dialog.reject()

    reds = []
    carve(user)
    user.do("print", turn_the_pages)
    assert reds == [False, True]


@pytest.mark.parametrize("task", [None, "play", "exercise"])
def test_a_scene_added_with_the_red_on_screen_has_none_in_class_or_on_a_handout(user, task):
    carve(user)
    add(user, "Your turn", task=task)
    add(user, "Next")
    page(user, -1)
    assert not any(count(image, LIGHT.path) for image in pictures(user))
    figure = finish(illustrate(lessons(user).scenes[0], ()))
    assert not count(printed(figure), PAPER.path)
