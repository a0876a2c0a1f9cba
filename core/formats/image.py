"""Pictures of rectangular mazes, dark on light. Only this module imports Pillow."""

import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import BinaryIO

import numpy as np
from PIL import ExifTags, Image, ImageOps
from PIL.BmpImagePlugin import BmpImageFile
from PIL.GifImagePlugin import GifImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.WebPImagePlugin import WebPImageFile

from core.arrays import Codes, Mask
from core.errors import FormatError, SizeError
from core.formats import lattice
from core.formats.ends import with_inferred_ends
from core.formats.reading import Reading
from core.maze import MAX_SIDE
from core.text import Text

# Unlike `Image.open`, naming the decoders keeps every other one away from the user's files.
_DECODERS: dict[str, Callable[[BinaryIO], Image.Image]] = {
    "PNG": PngImageFile,
    "GIF": GifImageFile,
    "BMP": BmpImageFile,
    "JPEG": JpegImageFile,
    "WebP": WebPImageFile,
}
MAX_JPEG_SIDE = 4096

_MIN_CONTRAST = 64
_MAX_TINT = 48  # between a pixel's strongest and weakest channel, if it is to count as grey
_STRIP_PIXELS = 1 << 18  # few enough to stay in the cache, and to let other threads run


def read(stream: BinaryIO, kind: str) -> Reading:
    with _damage_reported():
        picture = _DECODERS[kind](stream)
        _check_header(picture)
        ImageOps.exif_transpose(picture, in_place=True)
        grey, is_tinted = _grey_levels(picture)
        if is_tinted and picture.getcolors(2) is None:
            raise FormatError(
                Text(
                    "The picture has colours besides its walls and its floor. Marks, a drawn path "
                    "and photos cannot be read: use a picture of the walls alone, or the text file."
                )
            )
    del picture
    dark, is_crisp = _split_levels(grey)
    walls, note = lattice.find_walls(grey, dark, is_crisp)
    return with_inferred_ends((~walls).view(np.uint8), [note])


@contextmanager
def _damage_reported() -> Iterator[None]:
    try:
        yield
    except Image.DecompressionBombError:
        raise _too_large(MAX_SIDE) from None
    except (OSError, SyntaxError, ValueError, EOFError, IndexError, TypeError, struct.error):
        raise FormatError(Text("The image is damaged or incomplete.")) from None


def _too_large(limit: int) -> SizeError:
    return SizeError(
        Text("The image is past the size limit of {limit} pixels a side.", limit=limit)
    )


def _check_header(picture: Image.Image) -> None:
    """Refuse what can be refused without decoding a pixel."""
    exif = Image.Exif()
    exif.load(picture.info.get("exif", b""))
    if ExifTags.Base.ExposureTime in exif.get_ifd(ExifTags.IFD.Exif):
        raise FormatError(Text("This is a photo. Only drawn mazes can be read."))
    limit = MAX_JPEG_SIDE if picture.format == "JPEG" else MAX_SIDE
    if max(picture.size) > limit:
        raise _too_large(limit)
    if getattr(picture, "is_animated", False):
        raise FormatError(Text("This is an animation. Only still pictures can be read."))


def _grey_levels(picture: Image.Image) -> tuple[Codes, bool]:
    """The brightness of each pixel over a white page, and whether any has a colour."""
    width, height = picture.size
    grey = np.empty((height, width), np.uint8)
    is_tinted = False
    step = max(1, _STRIP_PIXELS // width)
    for top in range(0, height, step):
        strip = picture.crop((0, top, width, min(top + step, height)))
        if strip.mode.startswith("I"):  # 16 bits, which `convert` would clip
            grey[top : top + step] = np.asarray(strip) >> 8
            continue
        if strip.has_transparency_data:
            page = Image.new("RGBA", strip.size, "white")
            strip = Image.alpha_composite(page, strip.convert("RGBA"))
        grey[top : top + step] = np.asarray(strip.convert("L"))
        is_tinted = is_tinted or _is_tinted(strip)
    return grey, is_tinted


def _is_tinted(strip: Image.Image) -> bool:
    if strip.mode in ("1", "L"):
        return False
    if strip.mode == "P" and not _is_tinted(_swatch(strip)):
        return False
    red, green, blue = (np.asarray(band) for band in strip.convert("RGB").split())
    tint = np.maximum(np.maximum(red, green), blue) - np.minimum(np.minimum(red, green), blue)
    return bool(tint.max() > _MAX_TINT)


def _swatch(picture: Image.Image) -> Image.Image:
    """The palette as a picture: far fewer pixels to look at."""
    palette = bytes(picture.getpalette() or [0, 0, 0])
    return Image.frombytes("RGB", (len(palette) // 3, 1), palette)


def _split_levels(grey: Codes) -> tuple[Mask, bool]:
    """Which pixels are dark, and whether every pixel is plainly dark or plainly light."""
    darkest, lightest = int(grey.min()), int(grey.max())
    contrast = lightest - darkest
    if contrast < _MIN_CONTRAST:
        raise FormatError(Text("The picture shows no dark walls on a light floor."))
    dark = grey < darkest + contrast // 2
    plain = np.count_nonzero(grey <= darkest + contrast // 8)
    plain += np.count_nonzero(grey >= lightest - contrast // 8)
    return dark, bool(plain == grey.size)
