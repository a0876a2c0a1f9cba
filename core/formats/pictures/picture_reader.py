"""From an image file to its maze, or to the question that the preview settles."""

from collections.abc import Callable
from dataclasses import replace
from io import BytesIO
from typing import BinaryIO

from core.errors import FormatError
from core.formats.pictures.bitmap import Bitmap
from core.formats.pictures.embedded_maze import carried_text
from core.formats.pictures.grid_checks import has_blurred_colours, has_finer_lines
from core.formats.pictures.light_or_dark import best_guess
from core.formats.pictures.question import PictureQuestion
from core.formats.pictures.wall_colours import MIN_CONTRAST, has_continuous_colours
from core.formats.pictures.walls_to_maze import grid_reading
from core.formats.reader_types import Reading
from core.text import Text

_MAX_PHOTO_BYTES = 300 * 10**6
_PHOTO = Text("This is a photo, so it has no exact grid.")
_SHRUNK = Text("This JPEG is so large that it must be shrunk, which may lose a fine wall.")
_NO_GRID = Text("No maze on a square grid was found in the picture.")


def read(
    stream: BinaryIO,
    kind: str,
    trace: bool,
    read_carried: Callable[[str], Reading],
    ask: bool = False,
) -> Reading:
    """`read_carried` reads the text in one of our own exports. `ask` forces the question."""
    bitmap = Bitmap.open(stream, kind)
    if not (trace or ask) and (text := carried_text(bitmap)):
        return replace(read_carried(text), rewritable=False)
    bitmap.check_size()
    if not trace and (bitmap.is_photo or bitmap.is_large_jpeg):
        # Only a preview will decode it, and by then the file is closed.
        stream.seek(0)
        kept = Bitmap.open(BytesIO(stream.read(_MAX_PHOTO_BYTES)), kind)
        reason = _PHOTO if kept.is_photo else _SHRUNK
        kept.shrink()
        raise PictureQuestion(reason, kept)
    if int(bitmap.grey.max()) - int(bitmap.grey.min()) < MIN_CONTRAST:
        raise FormatError(Text("The picture shows no walls: it is nearly all of one shade."))
    if ask:
        raise PictureQuestion(Text("Check the walls that were found in the picture."), bitmap)
    return _traced(bitmap) if trace else _on_a_grid(bitmap)


def _on_a_grid(bitmap: Bitmap) -> Reading:
    if has_continuous_colours(bitmap):
        raise PictureQuestion(_NO_GRID, bitmap)
    ink, grid, is_sure = best_guess(bitmap)
    if grid is None:
        reason = _NO_GRID
    elif grid.doubts is not None:
        reason = Text("The picture has a grid, but parts of it are neither wall nor floor.")
    elif not grid.is_whole:
        reason = Text("The picture has a grid, but does not show where the maze ends.")
    elif has_finer_lines(grid.walls):
        reason = Text("The picture has a grid, but some of its lines may not be walls.")
    elif not is_sure:
        reason = Text("The picture has a grid, but its walls may be the dark or the light parts.")
    elif has_blurred_colours(bitmap, ink, grid.ruling):
        reason = Text("The picture has a grid, but JPEG has blurred its colours into each other.")
    else:
        return grid_reading(bitmap, ink, grid)
    raise PictureQuestion(reason, bitmap)


def _traced(bitmap: Bitmap) -> Reading:
    from core.formats.pictures.preview import Choices, attempt  # scipy is slow to import

    if reading := attempt(bitmap, Choices(is_traced=True), longest_side=None).reading:
        return reading
    raise FormatError(Text("No maze was found in the picture: its walls enclose no floor."))
