"""The swaps of the heap, its bench, the list that loop removal cuts, and the room for them all."""

import numpy as np
import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest

from app.pages.inspector import heap_panel
from app.pages.inspector.heap_drawing import SWAP_MILLISECONDS
from app.pages.inspector.heap_playground import HeapPlayground, draw_heap
from app.pages.inspector.inspector import Inspector
from app.pages.inspector.loop_panel import Fate
from app.pages.playback.clock import Clock
from app.widgets import theme
from app.widgets.palette import PAPER
from app.widgets.translation import set_language
from core.catalogue import SOLVERS
from core.scene import Scene
from core.school.practice.heap_steps import CAPACITY, COURSE_HEAP, at_rest
from core.steps import MOVES, Event
from core.work import finish
from tests.app.user import LEFT, count, pixels
from tests.core.oracle import steps_of, suited
from tests.core.school.practice.samples import MAZES


@pytest.fixture
def inspector(qtbot, qapp):
    qtbot.addWidget(widget := Inspector(Clock(qapp)))
    widget.resize(330, 600)
    widget.show()
    yield widget
    theme.set_text_scale(1)
    set_language("en")


def recorded(spelling, shape="square"):
    return finish(Scene.counted_as(MAZES[shape], SOLVERS.choose(spelling)).reach())[0]


def show(inspector, playhead, position):
    playhead.seek(position)
    inspector.inspect(playhead)


def at_rest_after(drawing, legs):
    """The value that is drawn in each slot once so many legs of the animation are over."""
    drawing.animation.setCurrentTime(legs * SWAP_MILLISECONDS + 10)
    placed = {
        target if share else source: int(drawing.nodes[slot].value)
        for slot, source, target, share in drawing.journeys()
    }
    return [placed.get(slot) for slot in range(max(placed) + 1)]


def test_the_bench_shows_one_swap_after_another(qtbot):
    qtbot.addWidget(bench := HeapPlayground())
    bench.show()
    QTest.mouseClick(bench.push_button, LEFT)
    assert [at_rest_after(bench.drawing, legs) for legs in range(3)] == [
        [23, 15, 7, 12, 5, 6, 1, 4, 8, 2, 21],
        [23, 15, 7, 12, 21, 6, 1, 4, 8, 2, 5],
        [23, 21, 7, 12, 15, 6, 1, 4, 8, 2, 5],
    ]
    assert "parent: 5, 15. Swaps: 2." in bench.sentence.text()
    bench.reset()
    QTest.mouseClick(bench.pop_button, LEFT)
    assert [at_rest_after(bench.drawing, legs) for legs in (0, 1, 2, 4)] == [
        [None, 15, 7, 12, 5, 6, 1, 4, 8, 2],
        [2, 15, 7, 12, 5, 6, 1, 4, 8],
        [15, 2, 7, 12, 5, 6, 1, 4, 8],
        [15, 12, 7, 8, 5, 6, 1, 4, 2],
    ]


def test_the_bench_takes_typed_numbers_and_stops_when_full_or_empty(qtbot):
    qtbot.addWidget(bench := HeapPlayground([1]))
    bench.show()
    bench.activateWindow()
    bench.number.setFocus()
    qtbot.waitUntil(bench.number.hasFocus)
    bench.number.selectAll()
    for number in range(40, 40 + CAPACITY):
        QTest.keyClicks(bench.number, str(number))
        QTest.keyClick(bench.number, Qt.Key.Key_Return)
    assert sorted(bench.values) == [1, *range(40, 39 + CAPACITY)]
    assert not bench.push_button.isEnabled() and "full" in bench.sentence.text()
    for _ in range(CAPACITY + 1):
        QTest.mouseClick(bench.pop_button, LEFT)
        bench.grab()
    assert bench.sentence.text() == "Popped 1. The heap is empty."


def test_the_heap_is_drawn_on_paper_in_the_colours_given(qapp):
    page = QImage(1800, 1000, QImage.Format.Format_RGB32)
    page.fill("white")
    with QPainter(page) as painter:
        draw_heap(painter, QRectF(0, 500, 1800, 500), at_rest(COURSE_HEAP), PAPER)
    assert count(pixels(page)[:500], "white") == 500 * 1800
    assert count(pixels(page), PAPER.text) > 100


def test_swaps_play_on_a_calm_step_forwards_and_at_no_other_time(inspector, monkeypatch):
    playhead = recorded("dijkstra")
    position = next(
        each
        for each in range(playhead.length)
        if playhead.seek(each) or len(playhead.heap.route()) > 2
    )

    def plays(*positions):
        for each in positions:
            show(inspector, playhead, each)
        return inspector.panel.animation.state() == inspector.panel.animation.State.Running

    monkeypatch.setattr(heap_panel, "CALM_SECONDS", 1000)
    assert not plays(position - 1, position)
    monkeypatch.setattr(heap_panel, "CALM_SECONDS", -1)
    assert plays(position - 1, position)
    inspector.panel.animation.setCurrentTime(10**6)
    played = inspector.grab().toImage()
    assert not plays(position + 1, position)
    assert inspector.grab().toImage() == played
    for node in inspector.panel.nodes.values():
        assert node.place.replace("\xa0", " ") == str(playhead.maze.position(node.tile))


@pytest.mark.parametrize(
    "name, shape", [("pledge", "hexagonal"), ("tremaux", "round"), ("random-mouse", "square")]
)
def test_loop_removal_shows_the_list_that_it_is_cutting(inspector, name, shape):
    playhead, loops = recorded(name, shape), 0
    steps = steps_of(playhead.run)
    walk = [step.tile for step in steps if step.event in {Event.STAND, *MOVES}]
    for position, step in enumerate(steps, 1):
        if step.event not in (Event.LOOP, Event.ERASE):
            continue
        show(inspector, playhead, position)
        listed = inspector.loops.listed()
        assert inspector.loops.isVisible() and len(listed) <= 20
        by_fate = {
            fate: [each.tile for each in listed if each and each.fate is fate] for fate in Fate
        }
        if step.event is Event.ERASE:
            assert by_fate[Fate.DELETED][-1] == step.tile
            assert by_fate[Fate.REVISITED] == [step.value] * 2
            continue
        first = walk.index(step.tile)
        loop = walk[first + 1 : first + step.value]
        del walk[first : first + step.value]
        kept, going, to_come = by_fate[Fate.KEPT], by_fate[Fate.IN_THE_LOOP], by_fate[Fate.TO_COME]
        assert [*kept, step.tile, *to_come] == walk[first - len(kept) : first + 1 + len(to_come)]
        assert going == loop[: len(going)] and (None in listed) == (going != loop)
        loops += 1
    assert loops


@pytest.mark.parametrize("shape", MAZES)
def test_the_dial_points_the_way_that_the_walker_then_goes(inspector, shape):
    playhead = recorded("wall-follower", shape)
    for position, step in list(enumerate(steps_of(playhead.run)))[:60]:
        if step.event in MOVES:
            show(inspector, playhead, position)
            ends = np.array([playhead.step.tile, step.tile])
            (x0, x1), (y0, y1) = playhead.maze.shape.centres(ends)
            way = np.degrees(np.arctan2(x1 - x0, y1 - y0))
            assert np.cos(np.radians(inspector.panel.bearing - way)) > 0.7
    assert ("Counter" in inspector.panel.title) == (shape not in ("triangular", "round"))


@pytest.mark.parametrize("shape, word", [("square", "Cells"), ("tiles", "Tiles")])
def test_the_counters_say_what_they_count(inspector, shape, word):
    inspector.inspect(playhead := recorded("astar", shape))
    assert f"{word}\xa0explored:\xa0{playhead.tally.explored} " in inspector.counters.text()


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    "scale, size", [(1, (300, 540)), (1.4, (455, 520)), (2, (640, 740))], ids=str
)
def test_it_fits_a_projectors_column_with_the_lit_line_in_sight(inspector, language, scale, size):
    set_language(language)
    theme.set_text_scale(scale)
    inspector.set_presenting(scale > 1)
    inspector.refresh_look()
    for spelling in "astar:weight=5", "pledge", "breadth-first":
        playhead = recorded(spelling)
        for position in range(1, playhead.length, 5):
            show(inspector, playhead, position)
            inspector.resize(*size)
            assert inspector.size().toTuple() == size
            assert inspector.pseudocode.lit in inspector.pseudocode.in_sight
            assert inspector.rect().contains(inspector.panel_in_sight.geometry())
            sentence = inspector.sentence
            assert sentence.heightForWidth(sentence.width()) <= sentence.height()


def test_a_long_sentence_is_set_smaller_and_moves_nothing(inspector):
    sentence, top = inspector.sentence, inspector.pseudocode.y()
    usual = sentence.font().pointSizeF()
    while sentence.font().pointSizeF() == usual:
        sentence.setText(f"{sentence.text()} word")
        inspector.set_presenting(False)
        assert inspector.pseudocode.y() == top
        assert sentence.heightForWidth(sentence.width()) <= sentence.height()


@pytest.mark.parametrize("shape", ["square", "round"])
def test_the_robots_queue_names_first_the_place_that_is_taken_next(inspector, shape):
    maze = suited(MAZES[shape], "dstar-lite")
    (playhead,) = finish(Scene.counted_as(maze, SOLVERS.choose("dstar-lite")).reach())
    takes = np.flatnonzero(np.isin(playhead.trace.events, [Event.LOWER, Event.RAISE]))
    assert len(takes) > 10
    for number in takes[::-1][:40].tolist():
        show(inspector, playhead, number)
        tile, _, costs = inspector.panel.entries[0]
        event, taken, value = playhead.trace[number]
        assert tile == taken
        assert costs.split()[-1 if event is Event.LOWER else 1] == str(value)
        assert inspector.panel.size_shown == playhead.tally.open_size
