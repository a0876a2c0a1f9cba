from itertools import pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.pages.watch.columns import Columns
from app.school.play.predict import Predict
from tests.app.school.play.pointer import click
from tests.app.user import LEFT, ROOT
from tests.core.school.practice.samples import MAZES


def predicting(user, spelling="astar", shape="square"):
    user.load(MAZES[shape])
    user.solve(spelling, to_end=False)
    user.do("predict")
    user.settle()
    return user.window.findChild(Predict)


def enter(user):
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    user.settle()


@pytest.mark.parametrize("shape", ["square", "round"])
def test_answers_are_marked_explained_and_scored(user, shape):
    predict = predicting(user, shape=shape)
    question = predict.controller.question
    assert user.clock.position == question.position > 0
    click(user.view, question.taken)
    assert predict.headline.text() == "Right." and user.sentence.startswith("Took")
    enter(user)
    question = predict.controller.question
    box, wrong = next(each for each in predict.candidates.boxes if each[1] not in question.right)
    QTest.mouseClick(predict.candidates, LEFT, pos=box.center().toPoint())
    yours, theirs, _ = predict.detail.text().splitlines()
    assert yours.endswith(f"= {question.candidates[wrong]}.")
    assert theirs.endswith(f"= {question.candidates[question.taken]}.")
    assert (predict.headline.text(), predict.score.text()) == ("Not quite.", "Score: 1 of 2")


@pytest.mark.parametrize("name", ["astar", "breadth-first"])
def test_the_panel_that_would_tell_is_hidden_until_the_end(user, name):
    predict = predicting(user, name)
    assert not user.watch.inspector.panel.isVisible()
    user.do("predict")
    assert user.watch.inspector.panel.isVisible() and not predict.isVisible()
    assert user.watch.inspector.panel.entries and not user.view.overlays


def test_pledge_takes_a_click_and_a_typed_counter(user):
    predict = predicting(user, "pledge")
    for error, verdict in (0, "Right."), (4, "Not quite."):
        question = predict.controller.question
        click(user.view, question.taken)
        QTest.keyClicks(QApplication.focusWidget(), str(question.counters[1] + error))
        enter(user)
        assert predict.headline.text() == verdict
        enter(user)


def test_a_pause_brings_a_question_and_a_step_back_stays_where_it_lands(user):
    predict = predicting(user)
    first = user.clock.position
    user.do("step_back")
    user.settle()
    assert user.clock.position == first - 1 and predict.controller.question is None
    user.do("step_on")
    user.settle()
    assert predict.controller.question.position == first
    user.clock.set_rate(200)
    user.do("play")
    assert predict.controller.question is None
    user.wait_until(lambda: user.clock.position > first)
    user.do("play")
    user.settle()
    assert predict.controller.question.position == user.clock.position > first


def test_a_whole_run_ends_with_its_score_and_can_be_started_again(user):
    predict, asked = predicting(user, "depth-first"), 0
    while question := predict.controller.question:
        click(user.view, max(question.right))
        enter(user)
        asked += 1
    assert predict.score.text() == f"Score: {asked} of {asked}" and asked > 1
    QTest.mouseClick(predict.button, LEFT)
    user.settle()
    assert predict.controller.question and predict.score.text() == "Score: 0 of 0"


def test_it_starts_a_run_and_follows_a_change_of_maze_or_solver(user):
    user.load(MAZES["square"])
    user.do("predict")
    user.settle()
    predict = user.window.findChild(Predict)
    assert predict.controller.question
    user.load(MAZES["hexagonal"])
    assert predict.controller.question is None
    user.solve("random-mouse")
    assert "at random" in predict.detail.text()
    QTest.mouseClick(predict.button, LEFT)
    user.settle()
    assert predict.controller.question.maze == MAZES["hexagonal"]


def test_places_that_are_not_listed_are_counted(user):
    predict, counts = predicting(user, "dijkstra"), set()
    while question := predict.controller.question:
        counts.add(unlisted := len(question.candidates) - len(question.listed))
        assert predict.detail.text() == f"… and {unlisted} more on the maze." * bool(unlisted)
        click(user.view, question.taken)
        enter(user)
    assert {0, 1} <= counts


@pytest.mark.parametrize("lesson", ["4-pledge", "6-astar"])
def test_nothing_overlaps_in_a_french_presentation(user, lesson):
    user.do("language:fr")
    user.open(ROOT / "resources" / "lessons" / f"{lesson}.lesson")
    user.do("presentation")
    lessons = user.window.workspace.lessons
    lessons.go([each.task for each in lessons.scenes].index("predict"))
    predict = user.window.findChild(Predict)
    user.window.showNormal()
    user.window.resize(1366, 768)
    for width in 460, 400, 1:
        user.watch.findChild(Columns).setSizes([0, 1366 - width, width])
        user.settle()
        assert predict.height() >= predict.heightForWidth(predict.width())
        parts = predict.headline, predict.candidates, predict.detail, predict.button
        boxes = [each.geometry() for each in parts if each.isVisible()]
        assert all(upper.bottom() < lower.top() for upper, lower in pairwise(boxes))
        question = predict.controller.question
        click(user.view, min(set(question.listed) - question.right))
        if question.counters:
            predict.button.click()
        user.settle()
        assert predict.height() >= predict.heightForWidth(predict.width())
        predict.button.click()
