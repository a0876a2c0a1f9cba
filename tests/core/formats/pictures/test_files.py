"""Kinds of file and of pixel, our own exports, and pictures of no maze."""

import io
import struct
import tracemalloc
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageDraw, ImageOps
from PIL.PngImagePlugin import PngInfo

from core.errors import FormatError, SizeError
from core.formats.pictures.embedded_maze import maze_chunk
from core.formats.pictures.picture_reader import PictureQuestion
from core.maze import Maze, Tile
from tests.core.formats.oracle import maze_of, sample
from tests.core.formats.pictures.painter import drawn, reading_of, saved

MAZE = maze_of(sample("gaps.txt"))
WALLS = MAZE.grid[::-1] == 0
# No picture of its walls could tell where its ends and its trap are.
SECRETIVE = MAZE.with_ends((1, 1), [(3, 1), (11, 7)]).with_tiles(MAZE.index(1, 7), Tile.TRAP)


def read(picture, kind="PNG", **options):
    return reading_of(saved(picture, kind, **options)).maze


@pytest.mark.parametrize("kind", ["PNG", "GIF", "BMP", "JPEG", "WebP"])
def test_each_kind_of_file(kind):
    assert read(drawn(WALLS, ink="#1f2430", paper="#fafaf7"), kind) == MAZE


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGBA", "I;16"])
def test_each_kind_of_pixel(mode):
    picture = drawn(WALLS, 1, 1, 0).convert("L")
    if mode == "I;16":
        picture = Image.fromarray(np.asarray(picture).astype(np.uint16) * 200 + 5000)
    assert read(picture.convert(mode)) == MAZE


def test_walls_and_floor_may_have_any_colours():
    assert read(drawn(WALLS, ink="navy", paper="yellow")) == MAZE
    assert read(drawn(WALLS).convert("CMYK"), "JPEG") == MAZE


def test_transparent_black_is_floor():
    picture = Image.new("RGBA", drawn(WALLS).size, "black")
    picture.putalpha(ImageOps.invert(drawn(WALLS).convert("L")))
    assert read(picture) == MAZE


def png_by_hand(samples, depth, clear):
    """Pillow cannot write most of these."""
    height, width, channels = samples.shape
    bits = samples.reshape(height, -1, 1) >> np.arange(depth)[::-1] & 1
    rows = np.pad(np.packbits(bits.reshape(height, -1), axis=1), ((0, 0), (1, 0)))
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, depth, channels - 1, 0, 0, 0),
        b"tRNS" + struct.pack(">H", clear) * channels,
        b"IDAT" + zlib.compress(rows.tobytes()),
        b"IEND",
    )
    framed = (struct.pack(f">I{len(c)}sI", len(c) - 4, c, zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


@pytest.mark.parametrize(
    ("depth", "channels", "wall", "clear"),
    [
        (16, 1, 9000, 0),
        (16, 1, 0, 4660),
        (16, 3, 9000, 0),
        (16, 3, 0, 4660),
        (8, 3, 0, 18),
        (4, 1, 0, 1),
        (2, 1, 2, 1),
    ],
)
def test_a_transparent_colour_is_floor_at_any_depth(depth, channels, wall, clear):
    samples = np.where(WALLS, wall, clear)[..., None].repeat(channels, axis=2)
    reading = reading_of(png_by_hand(samples, depth, clear))
    assert reading.maze == MAZE
    assert "dark for the walls" in str(reading.notes[0])


def exported(maze):
    picture = drawn(WALLS)
    return saved(picture, pnginfo=maze_chunk(maze, picture))


def saved_again(content, change):
    """As an editor that keeps the chunks it does not know."""
    picture, chunks = Image.open(io.BytesIO(content)), PngInfo()
    for keyword, text in picture.text.items():
        chunks.add_text(keyword, text)
    return saved(change(picture), pnginfo=chunks)


def test_an_export_opens_as_the_maze_that_it_carries():
    reading = reading_of(exported(SECRETIVE))
    assert reading.maze == SECRETIVE
    assert not reading.rewritable
    assert reading_of(saved_again(exported(SECRETIVE), Image.Image.quantize)).maze == SECRETIVE


def test_the_first_version_of_the_chunk_still_opens():
    assert reading_of(Path(__file__).with_name("export-1.png").read_bytes()).maze == SECRETIVE


def test_an_export_may_carry_more_than_pillow_would_unpack():
    maze = Maze.from_grid(np.random.default_rng(0).integers(0, 2, (1100, 1100)))
    assert reading_of(exported(maze)).maze == maze


def test_an_edited_export_is_read_as_it_looks():
    def with_a_dot(picture):
        ImageDraw.Draw(picture).point((0, 0), "#fefefe")
        return picture

    for change in with_a_dot, lambda picture: ImageOps.crop(picture, 1):
        assert reading_of(saved_again(exported(SECRETIVE), change)).maze == MAZE


def test_a_damaged_chunk_leaves_a_picture():
    text = Image.open(io.BytesIO(exported(SECRETIVE))).text["Labyrinthe"]
    for damaged in text[:-12], text[:-1], text[:30], text.replace("picture 1", "picture 9"):
        chunk = PngInfo()
        chunk.add_text("Labyrinthe", damaged)
        assert read(drawn(WALLS), pnginfo=chunk) == MAZE


@pytest.mark.parametrize("shape", [(90, 120), (90, 120, 3)], ids=["grey", "colour"])
def test_continuous_tones_are_no_grid(shape):
    pixels = np.random.default_rng(0).integers(0, 256, shape, np.uint8)
    with pytest.raises(PictureQuestion, match="No maze"):
        read(Image.fromarray(pixels), "JPEG")


@pytest.mark.parametrize("seed", range(6))
def test_speckles_are_no_maze(seed):
    with pytest.raises(PictureQuestion):
        read(Image.fromarray(np.random.default_rng(seed).random((60, 80)) < 0.4 + seed / 25))


@pytest.mark.parametrize("size", [(1, 1), (1, 9), (9, 2)])
@pytest.mark.parametrize("trace", [False, True])
def test_a_dot_or_a_line_is_no_maze(size, trace):
    with pytest.raises(FormatError, match="No maze"):
        reading_of(saved(ImageOps.expand(Image.new("L", size), 4, "white")), trace=trace)


def test_a_blank_page_is_refused_outright():
    with pytest.raises(FormatError, match="one shade") as refusal:
        read(Image.new("RGB", (50, 50), "beige"))
    assert not isinstance(refusal.value, PictureQuestion)


def test_a_photo_is_not_decoded_until_it_is_previewed():
    exif = Image.Exif()
    exif[ExifTags.IFD.Exif] = {ExifTags.Base.ExposureTime: 0.01}
    exif[ExifTags.Base.Orientation] = 6
    content = saved(Image.new("L", (2000, 1500)), "JPEG", exif=exif)
    tracemalloc.start()
    with pytest.raises(PictureQuestion, match="is a photo") as question:
        reading_of(content)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2000 * 1500 / 2
    assert question.value.bitmap.grey.shape == (2000, 1500)  # upright


def test_a_large_jpeg_is_previewed_at_half_its_size():
    with pytest.raises(PictureQuestion, match="must be shrunk") as question:
        read(Image.new("L", (4200, 64)), "JPEG")
    assert question.value.bitmap.grey.shape == (32, 2100)


def test_the_header_is_enough_to_refuse():
    with pytest.raises(FormatError, match="animation"):
        read(drawn(WALLS), "GIF", save_all=True, append_images=[drawn(WALLS, ink="red")])
    with pytest.raises(SizeError, match="8192"):
        reading_of(saved(Image.new("1", (8193, 1)))[:45])
