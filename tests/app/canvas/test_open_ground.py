"""What jump point search, Theta* and D* Lite draw."""

import numpy as np
import pytest
from PySide6.QtGui import QColor

from app.canvas.colours import Tint, colour_of
from app.canvas.tile_description import describe_tile
from app.widgets.palette import LIGHT
from core.steps import Event
from tests.app.canvas.rendering import SHAPES, colour, maze_of, render, solved
from tests.app.user import count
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
    assert colour_at(picture, 4, 4, vectors=vectors) == colour_of(Tint.FOG, LIGHT).name()
    assert describe_tile(picture, FIELD.index(4, 2)).splitlines()[1:] == [
        "Cost to an exit: noted g 4, best way rhs 4",
        "The robot has not seen it",
    ]


@pytest.mark.parametrize("shape", SHAPES)
def test_only_the_walls_that_the_robot_has_seen_are_solid_on_every_shape(shape):
    picture, solid = solved(maze_of(shape, size=6), "dstar-lite"), []
    for position in 1, picture.playhead.length:
        picture.playhead.seek(position)
        solid.append(count(render(picture, 24), LIGHT.wall))
    whole = count(render(picture, 24, exploration=False), LIGHT.wall)
    assert 0 < solid[0] < solid[1] < whole
