"""What a handout's pictures show."""

import re
import zlib

import pytest
from PySide6.QtCore import QBuffer, QRect
from PySide6.QtGui import QColor, QImage, QPainter, qGray
from PySide6.QtSvg import QSvgGenerator

from app.school.lessons.handout import handout
from app.school.lessons.handout_picture import draw_heaps, illustrate
from app.widgets.palette import PAPER
from core.catalogue import GENERATORS
from core.referee import Promise
from core.replay.playhead import Moment
from core.runs import Recipe, generate
from core.scene import Look
from core.school.checking import Assignment
from core.school.lessons import HeapExample, Lesson, LessonScene, SceneTask
from core.text import LocalisedText
from core.work import finish
from tests.app.user import count, pixels
from tests.core import oracle

PAGE = QRect(0, 0, 900, 900)
pytestmark = pytest.mark.usefixtures("qapp")


def printed(figure):
    image = QImage(PAGE.size(), QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        finish(figure.draw(painter, PAGE))
    return pixels(image)


def words_on(figure):
    buffer, drawing = QBuffer(), QSvgGenerator()
    drawing.setOutputDevice(buffer)
    with QPainter(drawing) as painter:
        finish(figure.draw(painter, PAGE))
    return re.findall(r">([^<>]+)</text>", bytes(buffer.data()).decode())


@pytest.mark.parametrize("shape", ["square", "hexagonal", "triangular"])
def test_a_place_that_a_note_names_can_be_found(shape):
    figure = finish(illustrate(LessonScene(generate("prim", 8, 5, 1, shape=shape)), ()))
    assert words_on(figure) == [*map(str, range(8)), *map(str, range(5))]


def test_a_race_of_generators_is_printed_as_compare_shows_it():
    spellings = "exploration:consult=every-step", "exploration:pick=random,consult=every-step"
    lesson_scene = LessonScene(Recipe(GENERATORS.choose("prim"), 13, 14, 59), spellings)
    figure = finish(illustrate(lesson_scene, ()))
    assert count(printed(figure), PAPER.path)
    assert [each.title for each in figure.panes] == ["pick: last", "pick: random"]
    assert figure.caption.endswith("consult: at every step) · Solution: 25. Dead ends: 53")


@pytest.mark.parametrize("overlay", ["parents", "cost_shading"])
def test_a_scenes_overlay_is_printed(overlay):
    field = oracle.drawn("D        ", *["         "] * 4, "        S")
    plain, overlaid = (
        printed(finish(illustrate(LessonScene(field, ("dijkstra",), Look(**{overlay: is_on})), ())))
        for is_on in (False, True)
    )
    assert (plain != overlaid).any(axis=-1).sum() > 1000


def test_a_push_is_printed_with_its_route():
    scenes = tuple(LessonScene(HeapExample((9, 4, 7), 12, then)) for then in ("", "push"))
    at_rest, pushed = map(printed, draw_heaps(Lesson(scenes=scenes)).values())
    assert count(at_rest, PAPER.line) == 0 < count(pushed, PAPER.line)


def test_amber_blue_and_floor_are_three_greys():
    amber, blue, floor = (qGray(QColor(c).rgb()) for c in (PAPER.open, PAPER.explored, PAPER.floor))
    assert amber + 50 < blue < floor - 35


def under_way(spelling, task=SceneTask.NONE):
    maze = oracle.drawn("  S", "   ", " D ")
    lesson_scene = LessonScene(maze, (spelling,), moment=Moment(1, "open", 3), task=task)
    return finish(illustrate(lesson_scene, ())).queue


def test_a_run_under_way_is_printed_with_its_queue_unless_that_is_the_answer():
    queue, heap = under_way("breadth-first"), under_way("astar")
    assert sorted(queue.labels) == ["(0,\xa00)", "(1,\xa01)", "(2,\xa00)"]
    assert heap.labels[0].startswith("3 ") and "5  (0,\xa00)" in heap.labels
    assert heap.is_tree and not queue.is_tree
    assert under_way("astar", SceneTask.PREDICT) is None


@pytest.mark.parametrize("text", ["x\n" * 300, "x" * 1900, "x\n"], ids=["long", "wide", "short"])
def test_a_skeleton_and_a_note_are_printed_whole_and_large_enough_to_read(text):
    def letters_and_sizes(text):
        words = LocalisedText.of(text)
        exercise = Assignment(words, Promise.SOME, ())
        maze = oracle.drawn("D S")
        scene = LessonScene(maze, note=words, task=SceneTask.EXERCISE, exercise=exercise)
        pdf = finish(handout(Lesson(scenes=(scene,))))
        streams = re.findall(rb"stream\n(x.*?)endstream", pdf, re.DOTALL)
        drawn = b"".join(each for each in map(zlib.decompress, streams) if b" Tf " in each)
        # Each run of text has its size and its depth on the page, in 1,200ths of an inch.
        runs = re.findall(rb" (\d+) Tf .*?Tm\n\S+ -(\S+) Td", drawn)
        assert max(float(depth) for _, depth in runs) / 1200 < 11
        return drawn.count(b" Tj"), min(int(size) for size, _ in runs) * 72 / 1200

    (letters, points), (headings, _) = letters_and_sizes(text), letters_and_sizes("")
    assert points >= 8 and letters >= headings + 2 * text.count("x")
