"""The pointer, the wheel and the trackpad."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.canvas.view import MazeView
from tests.app.canvas.rendering import SHAPES, maze_of
from tests.app.user import LEFT, pixels

NO_KEY, CONTROL = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier
POINTER = QPointF(200, 150)


@pytest.fixture
def view(qtbot):
    view = MazeView()
    qtbot.addWidget(view)
    view.resize(600, 450)
    view.show()
    view.show_subject(maze_of("square"))
    return view


def scroll(view, pixels, angle, phase, keys=NO_KEY):
    event = QWheelEvent(
        POINTER, POINTER, pixels, angle, Qt.MouseButton.NoButton, keys, phase, False
    )
    QApplication.sendEvent(view.viewport(), event)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_click_names_a_place_and_a_drag_pans_or_traces(view, shape):
    view.show_subject(maze := maze_of(shape))
    clicked, traced = [], []
    view.clicked.connect(clicked.append)
    view.dragged_over.connect(traced.append)
    places = np.flatnonzero(maze.places).tolist()
    for place in places:
        QTest.mouseClick(view.viewport(), LEFT, pos=view.projection.centre(place).toPoint())

    def drag():
        points = [view.projection.centre(place).toPoint() for place in places[:4]]
        QTest.mousePress(view.viewport(), LEFT, pos=points[0])
        for point in points[1:]:
            QTest.mouseMove(view.viewport(), point)
        QTest.mouseRelease(view.viewport(), LEFT, pos=points[-1])

    view.set_tracing(True)
    drag()
    assert view.camera is None
    view.set_tracing(False)
    drag()
    assert view.camera is not None
    assert (clicked, traced) == (places, places[1:4])


def test_two_fingers_pan_and_a_wheel_zooms(view):
    before = view.projection
    scroll(view, QPoint(0, 30), QPoint(0, 60), Qt.ScrollPhase.ScrollUpdate)
    assert (view.projection.scale, view.projection.top) == (before.scale, before.top + 30)
    scroll(view, QPoint(), QPoint(0, 120), Qt.ScrollPhase.NoScrollPhase)
    scroll(view, QPoint(0, 60), QPoint(0, 120), Qt.ScrollPhase.ScrollUpdate, CONTROL)
    assert view.projection.scale == pytest.approx(before.scale * 1.25**2)


def test_a_pinch_zooms_around_the_fingers(view):
    before, on_screen = view.projection, view.viewport().mapToGlobal(POINTER)
    kind, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    pinch = QNativeGestureEvent(kind, device, 2, POINTER, POINTER, on_screen, 0.5, QPointF())
    QApplication.sendEvent(view.viewport(), pinch)
    assert view.projection.scale == pytest.approx(before.scale * 1.5)
    assert view.projection.point_at(POINTER) == pytest.approx(before.point_at(POINTER), abs=0.1)


def test_a_camera_keeps_its_share_of_the_maze_in_a_larger_view(view):
    view.zoom_by(3)
    view.resize(1000, 750)
    zoomed = view.projection.scale
    view.fit()
    assert zoomed == pytest.approx(3 * view.projection.scale)


@pytest.mark.parametrize(("size", "has_axes"), [(9, True), (60, False)])
def test_axes_show_when_there_is_room(view, size, has_axes):
    view.show_subject(maze_of("square", size=size))
    outer_wall = view.projection.bounds.bottom() - view.projection.inset
    below = pixels(view.viewport().grab().toImage())[int(outer_wall) + 4 :]
    assert (below != below[-1, -1]).any() == has_axes
