"""Read an image file as its maze, or raise the question that the preview settles."""

from dataclasses import replace
from io import BytesIO
from typing import BinaryIO

from core.errors import FormatError, OptionError
from core.formats import text_reader
from core.formats.pictures.bitmap import Bitmap
from core.formats.pictures.embedded_maze import carried_text
from core.formats.pictures.picture_to_maze import PictureSettings, suggestion, to_maze
from core.formats.pictures.stated_grid import MAX_TILES, can_hold
from core.formats.pictures.wall_colours import MIN_CONTRAST, has_continuous_colours
from core.formats.reader_types import Answers, LoadedMaze, Question
from core.text import Text

_MAX_PHOTO_BYTES = 300 * 10**6
_PHOTO = Text("This is a photo, so it has no exact grid.")
_SHRUNK = Text("This JPEG is so large that it must be shrunk, which may lose a fine wall.")
_NO_GRID = Text("No maze on a square grid was found in the picture.")


class PictureQuestion(Question):
    """A picture in which no grid of walls is certain, so the user must look at it."""

    def __init__(self, reason: Text, bitmap: Bitmap) -> None:
        super().__init__(reason)
        self.reason, self.bitmap = reason, bitmap  # `text` will gain the file's name

    def suggestion(self) -> Answers | None:
        return suggestion(self.bitmap)


def read(stream: BinaryIO, kind: str, answers: Answers) -> LoadedMaze:
    """Read an image file. A PNG that we exported carries its maze as text, which comes first."""
    if answers.trace and answers.grid:
        raise OptionError("A picture is either traced or read as a grid, not both.")
    bitmap = Bitmap.open(stream, kind)
    is_stated = answers.trace or answers.grid
    if not (is_stated or answers.preview) and (text := carried_text(bitmap)):
        return replace(text_reader.read(text, Answers()), rewritable=False)
    bitmap.check_size()
    if not is_stated and (bitmap.is_photo or bitmap.is_large_jpeg):
        # Only a preview will decode it, and by then the file is closed.
        stream.seek(0)
        kept = Bitmap.open(BytesIO(stream.read(_MAX_PHOTO_BYTES)), kind)
        reason = _PHOTO if kept.is_photo else _SHRUNK
        kept.shrink()
        raise PictureQuestion(reason, kept)
    if int(bitmap.grey.max()) - int(bitmap.grey.min()) < MIN_CONTRAST and not answers.grid:
        raise FormatError("The picture shows no walls: it is nearly all of one shade.")
    if answers.preview:
        raise PictureQuestion(Text("Check the walls that were found in the picture."), bitmap)
    if is_stated:
        return _as_stated(bitmap, answers)
    if has_continuous_colours(bitmap):
        raise PictureQuestion(_NO_GRID, bitmap)
    result = to_maze(bitmap, PictureSettings(False, answers.light_walls or None))
    if result.reason_to_ask or not result.loaded:
        raise PictureQuestion(result.reason_to_ask or _NO_GRID, bitmap)
    return result.loaded


def _as_stated(bitmap: Bitmap, answers: Answers) -> LoadedMaze:
    """Trace the picture, or cut it into the grid that the user gave."""
    if answers.grid and not can_hold(bitmap, answers.grid):
        raise OptionError(
            "A grid has 1 to {limit} tiles a side, and a pixel at least for each.", limit=MAX_TILES
        )
    settings = PictureSettings(answers.trace, answers.light_walls or None, grid=answers.grid)
    result = to_maze(bitmap, settings, longest_side=None)
    if not (result.found and result.loaded):
        raise FormatError("No maze was found in the picture: its walls enclose no floor.")
    if result.found.doubts is not None:
        height, width = result.found.walls.shape
        raise FormatError(
            "As a grid of {width} x {height} tiles, the picture has {count} that are neither "
            "clearly wall nor clearly floor. Count its tiles again, with the outer wall, and "
            "remove any pointer or spot.",
            width=width,
            height=height,
            count=int(result.found.doubts.sum()),
        )
    return result.loaded
