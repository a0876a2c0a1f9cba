"""An image file's pixels, upright and laid on a white page."""

import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import BinaryIO, NamedTuple

import numpy as np
from PIL import ExifTags, Image, ImageOps
from PIL.BmpImagePlugin import BmpImageFile
from PIL.GifImagePlugin import GifImageFile
from PIL.ImageFile import ImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.WebPImagePlugin import WebPImageFile

from core.errors import FormatError, SizeError
from core.shapes import MAX_SIDE
from core.structures.arrays import Codes, Indices, Mask

# Unlike `Image.open`, naming the decoders keeps every other one away from the user's files.
_DECODERS: dict[str, Callable[[BinaryIO], ImageFile]] = {
    "PNG": PngImageFile,
    "GIF": GifImageFile,
    "BMP": BmpImageFile,
    "JPEG": JpegImageFile,
    "WebP": WebPImageFile,
}
_LARGE_JPEG_SIDE = 4096
_STRIP_PIXELS = 1 << 18  # few enough to stay in the cache, and to let other threads run


class Box(NamedTuple):
    """A rectangle of pixels, from the top left. `right` and `bottom` are just outside."""

    left: int
    top: int
    right: int
    bottom: int

    def narrowed(self, rows: Mask, columns: Mask) -> "Box":
        """Return its part from the first to the last of these rows and columns of its own."""
        right, bottom = (len(lines) - int(lines[::-1].argmax()) for lines in (columns, rows))
        part = Box(int(columns.argmax()), int(rows.argmax()), right, bottom)
        return part.moved(self.left, self.top)

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def moved(self, x: int, y: int) -> "Box":
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def grown(self, by: int) -> "Box":
        """Widen it on all sides, up to the picture's top left. Slicing stops it elsewhere."""
        return Box(max(self.left - by, 0), max(self.top - by, 0), self.right + by, self.bottom + by)

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)


class Bitmap:
    """An image that is decoded only when a pixel is asked for, so its header can refuse it."""

    def __init__(self, image: Image.Image) -> None:
        self.header = image

    @classmethod
    def open(cls, stream: BinaryIO, kind: str) -> "Bitmap":
        with _damage_reported():
            image = _DECODERS[kind](stream)
            if getattr(image, "is_animated", False):
                raise FormatError("This is an animation. Only still pictures can be read.")
            if kind == "PNG":
                _scale_transparency(image)
        return cls(image)

    def check_size(self, limit: int = MAX_SIDE) -> None:
        if max(self.header.size) > limit:
            raise _too_large(limit)

    @property
    def is_jpeg(self) -> bool:
        return self.header.format == "JPEG"

    @property
    def is_large_jpeg(self) -> bool:
        return self.is_jpeg and max(self.header.size) > _LARGE_JPEG_SIDE

    def shrink(self) -> None:
        """Have a large JPEG decoded at half its size, which takes a quarter of the memory."""
        if self.is_large_jpeg:
            width, height = self.header.size
            self.header.draft(None, (max(width // 2, 1), max(height // 2, 1)))

    @property
    def is_photo(self) -> bool:
        with _damage_reported():
            exif = Image.Exif()
            exif.load(self.header.info.get("exif", b""))
            return ExifTags.Base.ExposureTime in exif.get_ifd(ExifTags.IFD.Exif)

    @cached_property
    def _image(self) -> Image.Image:
        with _damage_reported():
            self.header.load()
            ImageOps.exif_transpose(self.header, in_place=True)
        return self.header

    @property
    def box(self) -> Box:
        return Box(0, 0, *self._image.size)

    def cropped(self, box: Box) -> "Bitmap":
        return self if box == self.box else Bitmap(self._image.crop(box))

    def part(self, box: Box) -> Image.Image:
        """Return a part of the image, in the mode L or RGB."""
        part = self._image.crop(box)
        if part.mode.startswith("I"):  # 16 bits, which `convert` would clip
            levels = np.asarray(part)
            is_clear = levels == part.info.get("transparency", -1)
            return Image.fromarray(np.where(is_clear, 255, levels >> 8).astype(np.uint8))
        with _damage_reported():
            if part.has_transparency_data:
                page = Image.new("RGBA", part.size, "white")
                part = Image.alpha_composite(page, part.convert("RGBA"))
            return part.convert("L" if self.is_grey else "RGB")

    def strips(self) -> Iterator[tuple[slice, Image.Image]]:
        """Yield the picture a few rows at a time, each with its place."""
        width, height = self._image.size
        step = max(1, _STRIP_PIXELS // width)
        for top in range(0, height, step):
            bottom = min(top + step, height)
            yield slice(top, bottom), self.part(Box(0, top, width, bottom))

    def colours_at(self, ys: Indices, xs: Indices) -> Codes:
        """Return the colours, in RGB, where these rows and columns cross."""
        rows = (self.part(Box(0, y, self._image.width, y + 1)).convert("RGB") for y in ys.tolist())
        return np.stack([np.asarray(row)[0, xs] for row in rows])

    @cached_property
    def is_grey(self) -> bool:
        """Whether its kind of pixel rules colour out."""
        if self._image.mode == "P":
            palette = self._image.getpalette() or []
            return palette[0::3] == palette[1::3] == palette[2::3]
        return Image.getmodebase(self._image.mode) == "L"

    @cached_property
    def grey(self) -> Codes:
        return self._array("L")

    @cached_property
    def rgb(self) -> Codes:
        return self._array("RGB", 3)

    def _array(self, mode: str, *channels: int) -> Codes:
        pixels = np.empty((self._image.height, self._image.width, *channels), np.uint8)
        for rows, strip in self.strips():
            pixels[rows] = np.asarray(strip if strip.mode == mode else strip.convert(mode))
        return pixels


def _scale_transparency(image: ImageFile) -> None:
    """Bring a PNG's transparent colour to 8 bits, as Pillow does only for its pixels."""
    if "transparency" in image.info and image.tile:
        clear, stored_as = image.info["transparency"], image.tile[0][3]
        if stored_as == "RGB;16B":
            image.info["transparency"] = tuple(channel >> 8 for channel in clear)
        elif stored_as in ("L;2", "L;4"):
            image.info["transparency"] = clear * (85 if stored_as == "L;2" else 17)


@contextmanager
def _damage_reported() -> Iterator[None]:
    try:
        yield
    except Image.DecompressionBombError:
        raise _too_large(MAX_SIDE) from None
    except (OSError, SyntaxError, ValueError, EOFError, IndexError, TypeError, struct.error):
        raise FormatError("The image is damaged or incomplete.") from None


def _too_large(limit: int) -> SizeError:
    return SizeError("The image is past the size limit of {limit} pixels a side.", limit=limit)
