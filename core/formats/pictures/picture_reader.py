"""Read a picture as a maze: guess what the user's settings leave open, and ask if unsure."""

from dataclasses import dataclass, replace
from io import BytesIO
from typing import BinaryIO

import numpy as np
from PIL import Image

from core.errors import FormatError, OptionError
from core.formats import text_reader
from core.formats.ends import borders, with_inferred_ends
from core.formats.pictures.bitmap import Bitmap
from core.formats.pictures.coloured_ends import find_ends
from core.formats.pictures.embedded_maze import carried_text
from core.formats.pictures.found_walls import FoundGrid, FoundWalls, floor_pieces
from core.formats.pictures.grid_search import STRENGTHS, count_gaps, find_grid, reason_to_ask
from core.formats.pictures.stated_grid import MAX_TILES, can_hold, sample_tiles
from core.formats.pictures.wall_colours import (
    MIN_CONTRAST,
    Ink,
    find_ink,
    has_continuous_colours,
    is_mostly_dark,
)
from core.formats.reader_types import ENDS_FROM_SPOTS, Answers, LoadedMaze, Question
from core.maze import Maze
from core.shapes import Position
from core.structures.arrays import Mask
from core.text import Text

_MAX_PHOTO_BYTES = 300 * 10**6
_NO_GRID = Text("No maze on a square grid was found in the picture.")

# In tiles: a solver's run over a traced photo is then soon made, and still fine enough to watch.
TRACED_SIDE = 1200
_MAX_DOUBT = 0.05  # past this share of doubtful tiles, tracing is the better guess

# A grid's rating is the sum of what speaks for it.
_OWN_FRAME, _ONE_FLOOR = 1, 2
_BOTH = _OWN_FRAME + _ONE_FLOOR
_LARGE = 10_000  # tiles: so long an outer wall is no accident


class PictureQuestion(Question):
    """A picture in which no grid of walls is certain, so the user must look at it."""

    def __init__(self, reason: Text, bitmap: Bitmap) -> None:
        super().__init__(reason)
        self.reason, self.bitmap = reason, bitmap  # `text` will gain the file's name

    def suggestion(self) -> Answers | None:
        shown = to_maze(self.bitmap, PictureSettings())
        if not shown.loaded:
            return None
        maze, is_light = shown.loaded.maze, bool(shown.settings.is_light)
        if shown.settings.is_traced:
            # Tracing is for a picture with no grid. On tiles it counts pixels, and stops at a gap.
            has_grid = not self.bitmap.is_photo and _choose_shade(self.bitmap)[1]
            return None if has_grid else Answers(trace=True, light_walls=is_light)
        tried = _on_a_stated_grid(self.bitmap, (maze.width, maze.height), is_light)
        if tried.found and not tried.found.doubt and tried.loaded and tried.loaded.maze == maze:
            return Answers(grid=tried.settings.grid, light_walls=is_light)
        return None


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
        kept.shrink()
        if kept.is_photo:
            raise PictureQuestion(Text("This is a photo, so it has no exact grid."), kept)
        reason = Text("This JPEG is so large that it must be shrunk, which may lose a fine wall.")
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


@dataclass(frozen=True)
class PictureSettings:
    is_traced: bool | None = None
    is_light: bool | None = None  # whether the walls are lighter than the floor
    strength: float | None = None  # the least ink that makes a wall, from 0 to 1
    colours_are_walls: bool = False
    grid: tuple[int, int] | None = None  # how many tiles there are across and down


@dataclass(frozen=True)
class PictureResult:
    settings: PictureSettings  # with nothing left open
    has_colours: bool = False
    found: FoundWalls | None = None
    loaded: LoadedMaze | None = None
    reason_to_ask: Text | None = None  # about a grid that was found, and not stated


def to_maze(
    bitmap: Bitmap, settings: PictureSettings, longest_side: int | None = TRACED_SIDE
) -> PictureResult:
    """Read the picture. If it is traced, it is shrunk to about `longest_side`."""
    if settings.grid:
        return _on_a_stated_grid(bitmap, settings.grid, bool(settings.is_light))
    if settings.is_traced is False or not (settings.is_traced or bitmap.is_photo):
        result = _on_a_found_grid(bitmap, settings)
        if settings.is_traced is False or (result.found and result.found.doubt < _MAX_DOUBT):
            return result
    return _traced(bitmap, settings, longest_side)


def _on_a_stated_grid(bitmap: Bitmap, size: tuple[int, int], is_light: bool) -> PictureResult:
    settings = PictureSettings(False, is_light, grid=size)
    if not can_hold(bitmap, size):
        return PictureResult(settings)
    tiles, colours = sample_tiles(bitmap, size, is_light)
    if tiles.walls.all():
        return PictureResult(settings)
    # The ends are looked for in a picture of one pixel a tile.
    pixels = FoundWalls(tiles.walls, *(np.arange(side + 1) for side in tiles.walls.shape))
    marks = ~tiles.walls & (np.ptp(colours, axis=2) >= MIN_CONTRAST)
    ends = find_ends(Bitmap(Image.fromarray(colours)), marks, pixels, 1, 1)
    return PictureResult(settings, False, tiles, _grid_maze(tiles, is_light, ends, []))


def _on_a_found_grid(bitmap: Bitmap, settings: PictureSettings) -> PictureResult:
    is_light, is_sure = settings.is_light, True
    if is_light is None:
        ink, grid, is_sure = _choose_shade(bitmap)
        is_light = ink.is_light
    if settings.is_light is not None or settings.strength or settings.colours_are_walls:
        ink = find_ink(bitmap, is_light, settings.colours_are_walls)
        grid = find_grid(bitmap, ink, (settings.strength,) if settings.strength else STRENGTHS)
    strength = grid.strength if grid else settings.strength or STRENGTHS[0]
    settings = replace(settings, is_traced=False, is_light=is_light, strength=strength)
    has_colours = settings.colours_are_walls or ink.marks is not None
    if not grid:
        return PictureResult(settings, has_colours)
    notes, ends = [Text("The outer wall that it lacks was added.")] * grid.lacks_frame, None
    if ink.marks is not None:
        corridor = grid.spacing.corridor
        ends = find_ends(bitmap, ink.marks, grid, corridor / 5, 1.9 * corridor + 1)
        notes += [] if ends else [Text("Its colours were read as floor.")]
    loaded = _grid_maze(grid, is_light, ends, notes)
    reason = reason_to_ask(bitmap, ink, grid, is_sure)
    return PictureResult(settings, has_colours, grid, loaded, reason)


def _grid_maze(
    found: FoundWalls, is_light: bool, ends: tuple[Position, Position] | None, notes: list[Text]
) -> LoadedMaze:
    """Make the maze. With no coloured `ends`, two gaps in its outer wall may be its ends."""
    maze = Maze.from_grid(~found.walls[::-1])
    light = Text("The picture was read as {width} x {height} tiles, with light for the walls.")
    dark = Text("The picture was read as {width} x {height} tiles, with dark for the walls.")
    how = Text((light if is_light else dark).template, width=maze.width, height=maze.height)
    if ends:
        return LoadedMaze(maze.with_ends(ends[0], ends[1:]), (how, *notes, ENDS_FROM_SPOTS))
    return with_inferred_ends(maze, how, *notes)


def _traced(bitmap: Bitmap, settings: PictureSettings, longest_side: int | None) -> PictureResult:
    """Trace the picture. Its gaps are never taken for ends: every dent would look like one."""
    from core.formats.pictures import tracing  # scipy is slow to import

    is_light = is_mostly_dark(bitmap) if settings.is_light is None else settings.is_light
    ink = find_ink(bitmap, is_light, settings.colours_are_walls)
    strength = settings.strength or tracing.STRENGTH
    settings = replace(settings, is_traced=True, is_light=is_light, strength=strength)
    has_colours = settings.colours_are_walls or ink.marks is not None
    found = tracing.trace(ink, strength, longest_side)
    if found.walls.all():
        return PictureResult(settings, has_colours)
    maze, side = Maze.from_grid(~found.walls[::-1]), max(ink.levels.shape)
    size = {"width": maze.width, "height": maze.height}
    notes = [Text("The picture was traced as {width} x {height} tiles.", **size)]
    if ink.marks is not None and (
        ends := find_ends(bitmap, ink.marks, found, side / 200, side / 10)
    ):
        maze, notes = maze.with_ends(ends[0], ends[1:]), [*notes, ENDS_FROM_SPOTS]
    factor = int(found.rows[1])
    backdrop = bitmap.rgb if factor == 1 else np.asarray(Image.fromarray(bitmap.rgb).reduce(factor))
    loaded = LoadedMaze(maze, tuple(notes), backdrop=backdrop)
    return PictureResult(settings, has_colours, found, loaded)


def _choose_shade(bitmap: Bitmap) -> tuple[Ink, FoundGrid | None, bool]:
    """Return the likelier ink of the walls, its grid, and whether the choice is sure.

    The floor of a maze, taken for its walls, can make a fair maze too. So both are tried and rated.
    """
    dark_ink = find_ink(bitmap, is_light=False)
    dark = find_grid(bitmap, dark_ink)
    for_dark = _rating(dark)
    if dark and dark.is_sure and for_dark == _BOTH and not dark.spacing.has_thick_walls:
        return dark_ink, dark, True
    light_ink = find_ink(bitmap, is_light=True)
    light = find_grid(bitmap, light_ink)
    for_light = _rating(light)
    if light and (for_light > for_dark or not dark):
        # Dark walls are the custom, so light blocks must have no likely rival.
        is_likely = dark and (dark.is_sure or dark.spacing.has_thin_walls)
        is_sure = for_light == _BOTH and not (is_likely and for_dark == _ONE_FLOOR)
        if light.spacing.has_thin_walls:
            is_sure = for_light >= _ONE_FLOOR
        return light_ink, light, is_sure and _is_closed(light.walls)
    is_ahead = for_dark > for_light or (for_dark == _BOTH and not (light and light.is_sure))
    return dark_ink, dark, bool(dark and is_ahead and _is_closed(dark.walls))


def _rating(grid: FoundGrid | None) -> int:
    """Rate a grid by its outer wall and its floor. One whose outer wall is double gets 0."""
    if grid is None:
        return 0
    inner = grid.walls[1:-1, 1:-1]
    if all(side.all() for side in borders(inner)):
        return 0
    # A wall all round, with a corridor all round inside it, may be a margin and a frame.
    has_ring = sum(int(side.sum()) for side in borders(inner)) <= 2
    has_own_frame = _is_closed(grid.walls) and not has_ring
    if has_own_frame and grid.walls.size > _LARGE:
        return _BOTH
    sizes = np.bincount(floor_pieces(grid.walls[:2049, :2049]).ravel())[1:]  # to spare memory
    is_one_floor = bool(sizes.max(initial=0) > 0.95 * sizes.sum())
    return _OWN_FRAME * has_own_frame + _ONE_FLOOR * is_one_floor


def _is_closed(walls: Mask) -> bool:
    """Whether it has an outer wall, but for two gaps or a side that was cropped off."""
    return count_gaps(walls) <= 2 or sum(bool(side.mean() > 0.97) for side in borders(walls)) >= 3
