"""Pictures of square mazes are read right or asked about, never misread."""

import random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from core.formats.pictures.picture_reader import PictureQuestion
from core.maze import Tile
from core.runs import generate
from tests.core.formats.oracle import maze_of, sample
from tests.core.formats.pictures.painter import Painting, Style, any_style, drawn, reading_of, saved

MAZE = maze_of(sample("gaps.txt"))
WALLS = MAZE.grid[::-1] == 0
CLOSED = np.pad(WALLS[1:-1, 1:-1], 1, constant_values=True)


def read(picture, kind="PNG"):
    return reading_of(saved(picture, kind)).maze


def is_read_right(painting):
    """False if it is asked about. The ends may be left to the user, but never misplaced."""
    try:
        tiles = reading_of(painting.content).maze.grid[::-1]
    except PictureQuestion:
        return False
    assert np.array_equal(tiles > 0, painting.tiles > 0), painting.style
    assert tiles.max() == Tile.FLOOR or np.array_equal(tiles, painting.tiles), painting.style
    return np.array_equal(tiles, painting.tiles)


@pytest.mark.parametrize(
    ("style", "at_least"),
    [
        *((Style(walls), 8) for walls in ("thin", "lines", "blocks", "pixels")),
        (Style("thick"), 6),
        (Style(frame="half"), 8),
        (Style(frame="none"), 3),
        (Style(shades="light"), 8),
        (Style("blocks", shades="light"), 8),
        (Style(shades="coloured", ends="spots"), 8),
        (Style("pixels", ends="spots"), 8),
        (Style(ends="spots", solution="coloured"), 6),
        (Style(caption=True), 8),
        *((Style(finish=finish), 7) for finish in ("enlarged", "resized", "blurred", "jpeg")),
    ],
    ids=str,
)
def test_each_style_is_read_without_asking(style, at_least):
    assert sum(is_read_right(Painting(style, random.Random(seed))) for seed in range(8)) >= at_least


@pytest.mark.parametrize("walls", ["thin", "lines", "blocks"])
def test_a_solution_in_the_ink_of_the_walls_makes_no_finer_maze(walls):
    for seed in range(8):
        assert not is_read_right(Painting(Style(walls, solution="ink"), random.Random(seed)))


@pytest.mark.parametrize("seed", [2074, 2313, 5352, 5388])
def test_a_solution_in_ink_neither_cuts_off_a_part_nor_turns_the_maze_inside_out(seed):
    dice = random.Random(seed)
    style = Style(dice.choice(["thin", "lines", "blocks"]), solution="ink")
    assert not is_read_right(Painting(style, dice))


def test_marks_among_fine_coloured_walls_are_asked_about_in_a_jpeg():
    fine, thick = (drawn(CLOSED, wall, 20 - wall, ink="navy") for wall in (2, 4))
    for picture in fine, thick:
        ImageDraw.Draw(picture).ellipse((17, 17, 26, 26), "lime")
    for content in saved(fine), saved(thick, "JPEG", quality=90):
        assert np.array_equal(reading_of(content).maze.grid[::-1] == 0, CLOSED)
    with pytest.raises(PictureQuestion, match="blurred its colours"):
        reading_of(saved(fine, "JPEG", quality=90))


def test_any_mix_of_styles_is_read_right_or_asked_about():
    dice = [random.Random(seed) for seed in range(60)]
    assert sum(is_read_right(Painting(any_style(each), each)) for each in dice) > 40


class SmallDice(random.Random):
    """Throws mazes of 5 cells a side at most, whose pictures are the easiest to mistake."""

    def randint(self, low, high):
        return super().randint(low, 5 if (low, high) == (3, 14) else high)


@pytest.mark.parametrize(
    ("style", "seeds"),
    [
        (
            Style("blocks", shades="light", ends="spots", solution="coloured", finish="jpeg"),
            [162, 345],
        ),
        (Style("blocks", shades="light", ends="spots", finish="jpeg"), [36, 169, 325, 341]),
        (Style("thick", shades="light", ends="none"), [1, 9, 12]),
        (Style("thick", ends="none", solution="ink"), [11, 42, 92]),
        (Style("blocks", solution="ink"), [5, 11, 14]),
        (
            Style("blocks", shades="coloured", ends="spots", solution="coloured", finish="jpeg"),
            [724],
        ),
        (Style("pixels", shades="coloured", ends="spots", finish="jpeg"), [111, 114]),
    ],
    ids=[
        "a path taken for a spot",
        "a faint spot's hue",
        "inside out",
        "hollow walls",
        "finer lines",
        "a slender spot",
        "a margin for a frame",
    ],
)
def test_small_pictures_that_look_like_another_maze(style, seeds):
    for seed in seeds:
        is_read_right(Painting(style, SmallDice(seed)))


@pytest.mark.parametrize("margin", [0, 7])
@pytest.mark.parametrize("sizes", [(1, 1), (2, 2), (9, 9), (1, 3), (1, 9), (2, 14), (4, 8), (5, 6)])
def test_walls_and_corridors_of_any_size(sizes, margin):
    assert read(drawn(WALLS, *sizes, margin)) == MAZE


@pytest.mark.parametrize("pen", range(1, 11))
def test_walls_drawn_as_lines_with_flat_ends(pen):
    picture = Image.new("L", (230, 170), "white")
    for y, x in np.argwhere(WALLS).tolist():
        dx, dy = x % 2, y % 2
        if dx != dy:
            ends = [20 + 15 * each for each in (x - dx, y - dy, x + dx, y + dy)]
            ImageDraw.Draw(picture).line(ends, "black", pen)
    assert read(picture) == MAZE
    ImageDraw.Draw(picture).ellipse((31, 61, 39, 69), "black")
    with pytest.raises(PictureQuestion, match="neither wall nor floor"):
        read(picture)


@pytest.mark.parametrize("scale", [0.83, 1.25, 1.5, 2.7])
@pytest.mark.parametrize("sizes", [(4, 16), (10, 10)])
def test_a_resized_picture(sizes, scale):
    assert read(ImageOps.scale(drawn(WALLS, *sizes), scale)) == MAZE


@pytest.mark.parametrize("quality", [70, 75, 90])
@pytest.mark.parametrize("ink", ["navy", "maroon"])
def test_hairlines_keep_their_colour_in_a_jpeg(ink, quality):
    assert reading_of(saved(drawn(WALLS, 1, 15, ink=ink), "JPEG", quality=quality)).maze == MAZE


@pytest.mark.parametrize("side", [1, 2, 7])
def test_blocks_need_not_make_cells(side):
    walls = np.pad(np.random.default_rng(1).random((14, 20)) < 0.3, 1, constant_values=True)
    assert np.array_equal(read(drawn(walls, side, side)).grid[::-1] == 0, walls)


@pytest.mark.parametrize("sizes", [(1, 1), (3, 3), (2, 6)])
@pytest.mark.parametrize("shades", [("black", "white"), ("white", "black")])
def test_a_large_maze_in_either_shade(sizes, shades):
    walls = generate("kruskal", 40, 70, 1).grid == 0
    assert np.array_equal(read(drawn(walls, *sizes, 5, *shades)).grid[::-1] == 0, walls)


@pytest.mark.parametrize("y", [1, 63, 65, 127, 139])
def test_a_speck_is_noticed_wherever_it_is(y):
    picture = drawn(generate("kruskal", 5, 70, 1).grid == 0, 2, 8, 0)
    picture.putpixel((26, 5 * y + 1), (0, 0, 0))
    with pytest.raises(PictureQuestion, match="neither wall nor floor"):
        read(picture)


def test_a_grid_line_with_no_wall_still_counts():
    walls = np.ones((7, 9), bool)
    walls[1:-1, 1:-1] = False
    walls[2, :3] = walls[:3, 2] = walls[4, :3] = True
    assert np.array_equal(read(drawn(walls)).grid[::-1] == 0, walls)


def test_rows_that_look_alike_are_still_counted():
    rows = ["# #####", "#   # #", "# # # #", "# # # #", "# # # #", "# #   #", "# # ###", "#     #"]
    maze = maze_of("\n".join([*rows, "##### #"]))
    assert read(drawn(maze.grid[::-1] == 0)) == maze


def test_an_open_room_of_one_pixel_a_tile_keeps_its_size():
    maze = read(ImageOps.expand(Image.new("L", (7, 5), "white"), 1))
    assert (maze.width, maze.height) == (9, 7)


@pytest.mark.parametrize(("sizes", "cells"), [((3, 17), 10), ((10, 10), 5), ((1, 1), 5)])
def test_a_maze_that_cannot_be_solved_is_not_read_inside_out(sizes, cells):
    walls = generate("kruskal", cells, cells, 1).grid == 0
    walls[0, 1] = walls[-1, -2] = False
    walls[4] = True
    assert np.array_equal(read(drawn(walls, *sizes, 25)).grid[::-1] == 0, walls)


def test_a_closed_maze_in_a_margin_of_one_tile_may_be_either_shade():
    with pytest.raises(PictureQuestion, match="dark or the light"):
        read(drawn(CLOSED, 10, 10, margin=10, ink="white", paper="black"))


def with_spots(first, second):
    """In the top left cell and in the bottom right one."""
    picture = drawn(CLOSED)
    ImageDraw.Draw(picture).ellipse((16, 16, 27, 27), first)
    ImageDraw.Draw(picture).ellipse((116, 76, 127, 87), second)
    return picture


@pytest.mark.parametrize(
    ("first", "second", "start"),
    [
        ("red", "green", (11, 1)),
        ("#7c3aed", "#16a34a", (11, 1)),
        ("red", "blue", (11, 1)),
        ("lime", "blue", (1, 7)),
        ("orange", "orange", (1, 7)),
    ],
)
def test_green_is_the_start_and_red_the_exit(first, second, start):
    maze = read(with_spots(first, second))
    assert maze.position(maze.start) == start
    assert [maze.position(each) for each in maze.exits] == list({(1, 7), (11, 1)} - {start})


def test_a_spot_may_bear_a_letter():
    picture = with_spots("lime", "red")
    ImageDraw.Draw(picture).text((19, 16), "S", "black")
    assert read(picture) == read(with_spots("lime", "red"))


def test_three_spots_are_no_ends():
    picture = with_spots("lime", "red")
    ImageDraw.Draw(picture).ellipse((56, 36, 67, 47), "blue")
    assert read(picture).kinds == {Tile.WALL, Tile.FLOOR}


def test_a_wall_of_another_colour_is_not_taken_for_floor():
    y, x = next((y, x) for y, x in np.argwhere(WALLS) if y == 4 and x % 2)
    picture = drawn(WALLS)
    picture.paste("red", (10 * x + 3, 10 * y + 10, 10 * x + 20, 10 * y + 13))
    with pytest.raises(PictureQuestion, match="neither wall nor floor"):
        read(picture)


def test_a_spot_painted_over_its_walls_may_hide_one():
    picture = with_spots("lime", "red")
    picture.paste("lime", (10, 10, 33, 33))
    with pytest.raises(PictureQuestion):
        read(picture)


@pytest.mark.parametrize("shade", ["black", "grey"])
def test_a_mark_in_the_shade_of_the_walls_is_asked_about(shade):
    picture = drawn(WALLS)
    ImageDraw.Draw(picture).ellipse((17, 37, 25, 45), shade)
    with pytest.raises(PictureQuestion, match="neither wall nor floor"):
        read(picture)


def test_arrows_labels_and_a_border_are_left_out():
    picture = drawn(WALLS, margin=60)
    pen = ImageDraw.Draw(picture)
    for y, x in np.argwhere(MAZE.grid[::-1] > Tile.FLOOR):
        tip = np.array([61 + 10 * x, 61 + 10 * y])
        outwards = np.array([(x == 12) * 1 - (x == 0), (y == 8) * 1 - (y == 0)])
        pen.line([*(tip + 3 * outwards), *(tip + 25 * outwards)], "black", 3)
        pen.text(tuple(tip + 40 * outwards), "Way", "black", anchor="mm")
    assert read(picture) == MAZE
    assert read(ImageOps.expand(picture, 30, "black")) == MAZE


def test_two_mazes_on_a_page_are_asked_about():
    page = np.vstack([np.asarray(drawn(WALLS, margin=35))] * 2)
    with pytest.raises(PictureQuestion):
        read(Image.fromarray(page))
