"""Pictures are read right or refused, never misread."""

import io

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageDraw, ImageOps

from core.errors import FormatError, SizeError
from core.formats import read_stream
from tests.core.formats.oracle import maze_of, sample

MAZE = maze_of(sample("gaps.txt"))
WALLS = MAZE.grid[::-1] == 0


def drawn(wall=3, corridor=17, margin=10, ink="black", paper="white", walls=WALLS):
    for axis in 0, 1:
        walls = walls.repeat(np.resize([wall, corridor], walls.shape[axis]), axis)
    mask = Image.fromarray(np.pad(walls, margin))
    picture = Image.new("RGB", mask.size, paper)
    picture.paste(ink, mask=mask)
    return picture


def read(picture, kind="PNG", **options):
    content = io.BytesIO()
    picture.save(content, kind, **options)
    content.seek(0)
    return read_stream(content, "picture").maze


@pytest.mark.parametrize("margin", [0, 7])
@pytest.mark.parametrize("sizes", [(1, 1), (2, 2), (9, 9), (1, 3), (1, 9), (2, 14), (4, 8), (5, 6)])
def test_walls_and_corridors_of_any_size(sizes, margin):
    assert read(drawn(*sizes, margin)) == MAZE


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
    with pytest.raises(FormatError, match="No maze"):
        read(picture)


@pytest.mark.parametrize("kind", ["PNG", "GIF", "BMP", "JPEG", "WebP"])
def test_each_kind_of_file(kind):
    assert read(drawn(ink="#1f2430", paper="#fafaf7"), kind) == MAZE


@pytest.mark.parametrize("mode", ["1", "L", "P", "RGBA", "I;16"])
def test_each_kind_of_pixel(mode):
    picture = drawn(1, 1, 0).convert("L")
    if mode == "I;16":
        picture = Image.fromarray(np.asarray(picture).astype(np.uint16) * 200 + 5000)
    assert read(picture.convert(mode)) == MAZE


def test_transparent_black_is_floor():
    picture = Image.new("RGBA", drawn().size, "black")
    picture.putalpha(ImageOps.invert(drawn().convert("L")))
    assert read(picture) == MAZE


def test_walls_may_have_a_colour():
    assert read(drawn(ink="navy", paper="yellow")) == MAZE


@pytest.mark.parametrize("scale", [0.83, 1.25, 1.5, 2.7])
@pytest.mark.parametrize("sizes", [(4, 16), (10, 10)])
def test_a_resized_picture(sizes, scale):
    assert read(ImageOps.scale(drawn(*sizes), scale)) == MAZE


def test_a_grid_line_with_no_wall_still_counts():
    walls = np.ones((7, 9), bool)
    walls[1:-1, 1:-1] = False
    walls[2, :3] = walls[:3, 2] = walls[4, :3] = True
    assert np.array_equal(read(drawn(walls=walls)).grid[::-1] == 0, walls)


def test_rows_that_look_alike_are_still_counted():
    rows = ["# #####", "#   # #", "# # # #", "# # # #", "# # # #", "# #   #", "# # ###", "#     #"]
    maze = maze_of("\n".join([*rows, "##### #"]))
    assert read(drawn(walls=maze.grid[::-1] == 0)) == maze


def test_an_open_room_of_one_pixel_a_tile_keeps_its_size():
    maze = read(ImageOps.expand(Image.new("L", (7, 5), "white"), 1))
    assert (maze.width, maze.height) == (9, 7)


@pytest.mark.parametrize("colour", ["#16a34a", "#7c3aed", "#9cc4f5", "#e11d2e"])
@pytest.mark.parametrize("sizes", [(3, 17), (12, 12)])
def test_our_own_export_with_marks_is_refused(sizes, colour):
    picture = drawn(*sizes, ink="#1f2430", paper="#fafaf7")
    ImageDraw.Draw(picture).ellipse((23, 35, 29, 41), colour)
    with pytest.raises(FormatError, match="colours"):
        read(picture)


@pytest.mark.parametrize("box", [(17, 37, 25, 43), (40, 1, 70, 4)], ids=["mark", "caption"])
def test_other_ink_is_not_taken_for_walls(box):
    picture = drawn()
    ImageDraw.Draw(picture).ellipse(box, "black")
    with pytest.raises(FormatError, match="No maze"):
        read(picture)


@pytest.mark.parametrize("sizes", [(3, 17), (10, 10)])
def test_light_walls_on_a_dark_page_are_not_read_inside_out(sizes):
    with pytest.raises(FormatError, match="dark on light"):
        read(drawn(*sizes, margin=20, ink="white", paper="black"))


@pytest.mark.parametrize("shape", [(90, 120), (90, 120, 3)], ids=["grey", "colour"])
def test_continuous_tones_are_refused(shape):
    pixels = np.random.default_rng(0).integers(0, 256, shape, np.uint8)
    with pytest.raises(FormatError, match=r"No maze|photos"):
        read(Image.fromarray(pixels), "JPEG")


@pytest.mark.parametrize("size", [(1, 1), (1, 9), (9, 2), (9, 9)])
def test_a_dot_or_a_line_is_no_maze(size):
    with pytest.raises(FormatError, match="No maze"):
        read(ImageOps.expand(Image.new("L", size), 4, "white"))


def test_the_header_is_enough_to_refuse():
    exif = Image.Exif()
    exif[ExifTags.IFD.Exif] = {ExifTags.Base.ExposureTime: 0.01}
    with pytest.raises(FormatError, match="is a photo"):
        read(drawn(), "JPEG", exif=exif)
    with pytest.raises(FormatError, match="animation"):
        read(drawn(), "GIF", save_all=True, append_images=[drawn(ink="red")])
    content = io.BytesIO()
    Image.new("1", (8193, 1)).save(content, "PNG")
    with pytest.raises(SizeError, match="8192"):
        read_stream(io.BytesIO(content.getvalue()[:45]), "picture")
