"""The maze inside our own PNG exports: a text chunk, tied to the pixels that it was saved with.

The chunk has three lines: its format, a fingerprint of the pixels, and the maze's file,
compressed and in base 64. Pillow would refuse a large maze in a chunk that PNG itself compresses.
"""

import base64
import zlib
from contextlib import suppress

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from core.formats.pictures.bitmap import Bitmap
from core.formats.writing import write_maze
from core.maze import Maze
from core.shapes import MAX_SIDE

_KEYWORD = "Labyrinthe"
_FORMAT = "labyrinthe picture 1"
# The largest maze at one pixel a tile, with its margins.
MAX_CARRIER_SIDE = MAX_SIDE + MAX_SIDE // 8
_MAX_BYTES = 6 * MAX_SIDE**2  # with its table of costs


def maze_chunk(maze: Maze, image: Image.Image) -> PngInfo:
    """Return the `pnginfo` to save `image` with, for it to open again as `maze`."""
    packed = base64.b64encode(zlib.compress(write_maze(maze).encode(), 1)).decode()
    chunk = PngInfo()
    chunk.add_text(_KEYWORD, f"{_FORMAT}\n{_fingerprint(Bitmap(image))}\n{packed}")
    return chunk


def carried_text(bitmap: Bitmap) -> str | None:
    """Return the maze's file, unless there is none or the picture has been changed since."""
    with suppress(ValueError, zlib.error):  # a damaged chunk leaves a picture like any other
        name, fingerprint, packed = str(bitmap.header.info.get(_KEYWORD)).split("\n")
        bitmap.check_size(MAX_CARRIER_SIDE)
        if name == _FORMAT and fingerprint == _fingerprint(bitmap):
            unpacker = zlib.decompressobj()
            content = unpacker.decompress(base64.b64decode(packed), _MAX_BYTES)
            return content.decode() if unpacker.eof else None
    return None


def _fingerprint(bitmap: Bitmap) -> str:
    """Return a checksum of the pixels, which survives a program that repacks the file."""
    checksum = 0
    for _, strip in bitmap.strips():
        checksum = zlib.crc32(strip.convert("RGB").tobytes(), checksum)
    return f"{bitmap.box.width}x{bitmap.box.height} {checksum:08x}"
