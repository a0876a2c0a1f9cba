"""Pictures of square tiles, whose number the user states."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from core.errors import FormatError, OptionError
from tests.core.formats.oracle import maze_of, sample
from tests.core.formats.pictures.painter import drawn, reading_of, rings, saved

MAZE = maze_of(sample("native.txt"))
SIZE = MAZE.width, MAZE.height


def tiled(wall, floor, gap=None, maze=MAZE):
    """Draw tiles of 16 pixels. `floor` gives the colour of each column's floor."""
    picture = Image.new("RGB", (16 * maze.width, 16 * maze.height))
    for (y, x), code in np.ndenumerate(maze.grid[::-1]):
        colour = wall, floor(x), "green", "blue"
        box = 16 * x, 16 * y, 16 * x + 15, 16 * y + 15
        ImageDraw.Draw(picture).rectangle(box, colour[code], gap, 2)
    return picture


LOOKS = {
    "gaps": (tiled("#333", lambda x: "white", "black"), False),
    "shaded": (tiled("black", lambda x: (40 + 15 * x, 40 + 15 * x, 20)), False),
    "light": (tiled("#eee", lambda x: "#555"), True),
    "light with gaps": (tiled("#ccc", lambda x: "black", "white"), True),
}


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("margin", [None, "white", "black", "#888"])
@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_stated_grid_is_read_in_any_margin(look, margin, kind):
    picture, is_light = LOOKS[look]
    picture = ImageOps.expand(picture, (40, 9, 23, 30) if margin else 0, margin)
    content = saved(ImageOps.scale(picture, 1.3), kind, quality=90)
    assert reading_of(content, grid=SIZE, light_walls=is_light).maze == MAZE


def test_gaps_in_an_outer_wall_of_the_margins_colour_are_the_ends():
    maze = maze_of(sample("gaps.txt"))
    picture = ImageOps.expand(drawn(maze.grid[::-1] == 0, 9, 9, 0), 31, "black")
    assert reading_of(saved(picture), grid=SIZE).maze == maze


@pytest.mark.parametrize("size", [(12, 9), (13, 10), (9, 13), (6, 4), (15, 11)])
def test_a_wrong_count_is_refused(size):
    with pytest.raises(FormatError, match="Count its tiles again"):
        reading_of(saved(LOOKS["gaps"][0]), grid=size)


@pytest.mark.parametrize("answers", [{"grid": (0, 9)}, {"grid": (900, 9)}, {"trace": True}])
def test_an_impossible_grid_is_refused(answers):
    with pytest.raises(OptionError, match="grid"):
        reading_of(saved(LOOKS["gaps"][0]), **{"grid": SIZE, **answers})


def test_tracing_obeys_light_walls():
    picture = rings(240, [0, 90, 180], pen=16)  # too thick for light to be guessed
    light = reading_of(saved(ImageOps.invert(picture)), trace=True, light_walls=True)
    assert light.maze.grid[120, 120] and not light.maze.grid[120, 20]


@pytest.mark.parametrize("is_light", [True, False])
@pytest.mark.parametrize("x", [0, 48, 100])
def test_a_spot_in_the_margin_is_left_out_and_one_on_the_tiles_is_named(is_light, x):
    spot, floor = ("white", "#111") if is_light else ("black", "#eee")
    picture = ImageOps.expand(tiled("#777", lambda x: floor), 16, floor)
    ImageDraw.Draw(picture).rectangle((x, 0, x + 15, 15), spot)
    assert reading_of(saved(picture), grid=SIZE, light_walls=is_light).maze == MAZE
    ImageDraw.Draw(picture).rectangle((32, 48, 47, 63), spot)
    with pytest.raises(FormatError, match="pointer or spot"):
        reading_of(saved(picture), grid=SIZE, light_walls=is_light)


def test_one_wall_on_open_ground_is_no_spot():
    maze = maze_of("9 9\n" + "D        \n" + "    #    \n" + "         \n" * 6 + "        S\n")
    assert (
        reading_of(saved(tiled("black", lambda x: "white", "#888", maze)), grid=(9, 9)).maze == maze
    )
