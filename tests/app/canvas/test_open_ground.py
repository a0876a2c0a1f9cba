"""What jump point search, Theta* and D* Lite draw."""

import numpy as np
import pytest
from PySide6.QtGui import QColor

from app.canvas.tile_description import describe_tile
from app.widgets.palette import LIGHT
from core.steps import Event
from tests.app.canvas.rendering import SHAPES, colour, maze_of, render, solved
from tests.core.oracle import drawn

pytestmark = pytest.mark.usefixtures("qapp")

FIELD = drawn(
    "         ", "         ", "    #    ", "    #    ", "D   #   S", "    #    ", "    #    "
).with_rule("8")
SCALE = 25


def after(picture, event, number=0):
    step = int(np.flatnonzero(picture.playhead.trace.events == event)[number])
    picture.playhead.seek(step + 1)
    return picture.playhead.step


def colour_at(picture, x, y, **look):
    return colour(render(picture, SCALE, **look), FIELD, FIELD.index(x, y), SCALE)


def test_a_scan_is_drawn_over_the_tiles_that_it_jumps_with_the_wall_that_stops_it():
    picture = solved(FIELD, "jps")
    assert FIELD.position(after(picture, Event.SCAN_TO_CORNER).tile) == (5, 5)
    assert [colour_at(picture, 4, y) for y in (5, 4, 3)] == [LIGHT.line, LIGHT.lit, LIGHT.wall]
    assert colour_at(picture, 4, 5, exploration=False) == LIGHT.floor
    picture.playhead.seek(1)
    assert [colour_at(picture, 4, y) for y in (5, 4)] == [LIGHT.floor, LIGHT.wall]


def test_a_line_of_sight_is_drawn_and_so_is_the_wall_that_blocks_it():
    picture = solved(FIELD, "theta")
    after(picture, Event.IN_SIGHT, 8)
    assert (render(picture, SCALE) == QColor(LIGHT.best).getRgb()[:3]).all(axis=-1).sum() > 50
    after(picture, Event.HIDDEN)
    assert colour_at(picture, 4, 4) == LIGHT.lit
    assert colour_at(picture, 4, 0) == LIGHT.wall


@pytest.mark.parametrize("scale", [3, 25])
def test_an_any_angle_path_is_drawn_between_its_waypoints_from_near_and_far(scale):
    room = drawn("        S", "         ", "D        ").with_rule("8")
    image = render(solved(room, "theta"), scale)
    assert colour(image, room, room.index(4, 1), scale) == LIGHT.path


@pytest.mark.parametrize("vectors", [False, True])
def test_a_wall_is_under_fog_until_the_robot_has_seen_it(vectors):
    picture = solved(FIELD, "dstar-lite")
    after(picture, Event.ADVANCE, 3)
    assert colour_at(picture, 4, 3, vectors=vectors) == LIGHT.wall
    after(picture, Event.ADVANCE, 0)
    wall, floor = (QColor(colour_at(picture, x, 4, vectors=vectors)) for x in (4, 5))
    assert QColor(LIGHT.wall).value() < wall.value() < floor.value() < QColor(LIGHT.floor).value()
    assert describe_tile(picture, FIELD.index(4, 2)).splitlines()[1:] == [
        "g 4  ·  rhs 4",
        "The robot has not seen it",
    ]


@pytest.mark.parametrize("shape", SHAPES)
def test_the_fog_covers_the_far_cells_on_every_shape(shape):
    maze = maze_of(shape, size=6)
    picture, cells = solved(maze, "dstar-lite"), np.flatnonzero(maze.places)
    picture.playhead.seek(1)
    image, seen = render(picture, 12), picture.playhead.robot.seen
    is_clear = {
        cell: colour(image, maze, cell, 12) == LIGHT.floor for cell in cells[maze.flat[cells] == 1]
    }
    assert is_clear == {cell: seen[cell] for cell in is_clear}
