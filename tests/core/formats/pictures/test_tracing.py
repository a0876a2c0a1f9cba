"""Traced pictures keep their walls and their passages, whatever their shape and their light."""

import io
import random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from core.formats.pictures.bitmap import Bitmap
from core.formats.pictures.picture_reader import PictureQuestion, PictureSettings, to_maze
from tests.core.formats.oracle import best_cost
from tests.core.formats.pictures.painter import reading_of, rings, saved

SIDE = 240
MIDDLE, MOUTH = (120, 120), (120, 222)  # from the bottom left


def cost(content, start=MOUTH, exit_=MIDDLE):
    return best_cost(reading_of(content, trace=True).maze.with_ends(start, [exit_]))


@pytest.mark.parametrize("seed", range(6))
def test_a_round_maze_is_asked_about_and_traced_without_a_leak(seed):
    dice = random.Random(seed)
    doors, pen = [dice.randrange(360) for _ in range(3)], dice.randint(1, 4)
    scale = dice.choice([1, 3])  # drawn larger and shrunk, its lines are smoothed

    def content(doors):
        picture = rings(SIDE * scale, doors, pen * scale).reduce(scale)
        return saved(ImageOps.invert(picture) if seed % 2 else picture)

    with pytest.raises(PictureQuestion):
        reading_of(content(doors))
    assert cost(content(doors)) != "unreachable"
    assert cost(content([doors[0], None, doors[2]])) == "unreachable"


def test_a_tile_is_a_pixel_and_the_picture_comes_with_it():
    picture = rings(SIDE, [0, 90, 180])
    reading = reading_of(saved(picture), trace=True)
    is_ink = np.asarray(picture)[..., 0] == 0
    ys, xs = np.indices(is_ink.shape)
    is_inside = np.hypot(xs - SIDE / 2, ys - SIDE / 2) < 0.43 * SIDE
    assert np.array_equal((reading.maze.grid[::-1] == 0)[is_inside], is_ink[is_inside])
    assert np.array_equal(reading.backdrop, np.asarray(picture))
    assert reading.maze.start is None


@pytest.mark.parametrize("caption", ["", "A round maze, with a long name"])
def test_no_path_goes_round_the_outside(caption):
    picture = ImageOps.expand(rings(SIDE, [0, 90, 180]), (0, 40, 0, 0), "white")
    ImageDraw.Draw(picture).text((2, 8), caption, "black", ImageFont.load_default(16))
    floor = reading_of(saved(picture), trace=True).maze.grid != 0
    ys, xs = np.nonzero(floor)
    assert np.hypot(xs - SIDE / 2, ys - SIDE / 2).max() < 0.45 * SIDE + 1


def test_a_drawn_solution_is_floor_and_two_spots_are_the_ends():
    picture = rings(SIDE, [0, 90, 180])
    plain = cost(saved(picture))
    pen = ImageDraw.Draw(picture)
    pen.line([(190, 120), (216, 120)], "blue", 3)  # through a door
    assert cost(saved(picture)) == plain
    pen.ellipse((115, 115, 125, 125), "red")
    pen.ellipse((115, 20, 125, 30), "green")
    maze = reading_of(saved(picture), trace=True).maze
    assert (maze.position(maze.start), maze.position(maze.exits[0])) == ((120, 214), (120, 119))


def photographed(picture):
    """On a dark table, in a light that fades to half, a little out of focus."""
    page = ImageOps.expand(ImageOps.expand(picture, 30, "white"), 50, "#282018")
    pixels = np.asarray(page.filter(ImageFilter.GaussianBlur(0.7))) * 0.8 + 20
    pixels = pixels * np.linspace(1, 0.5, page.width)[:, None] * [1, 0.96, 0.85]
    pixels += np.random.default_rng(0).normal(0, 3, pixels.shape)
    return saved(Image.fromarray(pixels.clip(0, 255).astype(np.uint8)), "JPEG", quality=85)


def test_a_photo_in_uneven_light_is_traced_like_the_drawing():
    ends = (200, 298), (200, 200)
    drawing = rings(SIDE, [0, 170, 10])
    photo = photographed(drawing)
    assert int(cost(photo, *ends)) == pytest.approx(int(cost(saved(drawing), (120, 218))), rel=0.03)
    assert not reading_of(photo, trace=True).maze.grid[200, 60]  # the page around the maze
    assert cost(photographed(rings(SIDE, [0, None, 10])), *ends) == "unreachable"


def shrunk(picture, longest_side):
    bitmap = Bitmap.open(io.BytesIO(saved(picture, compress_level=1)), "PNG")
    made = to_maze(bitmap, PictureSettings(is_traced=True), longest_side)
    side = picture.width
    start, exit_ = (made.found.position_at(side / 2, y * side) for y in (0.1, 0.5))
    assert made.loaded.backdrop.shape == (*made.found.walls.shape, 3)
    return made.loaded.maze.with_ends(start, [exit_])


def test_a_large_picture_is_shrunk_without_breaking_a_hairline():
    assert best_cost(shrunk(rings(1203, [0, None, 10], pen=1), 200)) == "unreachable"
    maze = shrunk(rings(1203, [0, 170, 10], pen=1), 200)
    assert maze.width <= 200
    assert best_cost(maze) != "unreachable"


def test_shrinking_stops_short_of_closing_a_narrow_door():
    picture = rings(1203, [0, None, 10], pen=1)
    picture.paste("white", (599, 300, 605, 360))
    maze = shrunk(picture, 100)
    assert 100 < maze.width < 1203
    assert best_cost(maze) != "unreachable"


def test_the_dents_in_a_wavy_outer_wall_do_not_stop_the_shrinking():
    picture = Image.new("L", (1203, 1203), "white")
    teeth = [(x, 60 + 30 * (at % 2) + at % 3) for at, x in enumerate(range(60, 1141, 40))]
    ImageDraw.Draw(picture).line([(60, 1140), *teeth, (1140, 1140), (60, 1140)], "black", 3)
    assert shrunk(picture, 300).width <= 300
