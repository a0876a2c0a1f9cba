"""From the walls that were found to a maze, with its ends and a note of how it was read."""

import numpy as np
from PIL import Image

from core.arrays import Codes
from core.formats.ends import with_inferred_ends
from core.formats.pictures.bitmap import Bitmap
from core.formats.pictures.coloured_ends import find_ends
from core.formats.pictures.found_walls import FoundWalls, PictureGrid
from core.formats.pictures.wall_colours import MIN_CONTRAST, Ink
from core.formats.reader_types import Reading
from core.maze import Maze
from core.shapes import Position
from core.text import Text


def grid_reading(bitmap: Bitmap, ink: Ink, grid: PictureGrid) -> Reading:
    """Make the maze of a grid that was found."""
    notes = [_size_note(grid, ink.is_light)]
    if grid.lacks_frame:
        notes.append(Text("The outer wall that it lacks was added."))
    if ink.marks is not None:
        corridor = grid.ruling.corridor
        if ends := find_ends(bitmap, ink.marks, grid, corridor / 5, 1.9 * corridor + 1):
            return _with_spots(grid, ends, notes)
        notes.append(Text("Its colours were read as floor."))
    return with_inferred_ends((~grid.walls).view(np.uint8), notes)


def tiles_reading(tiles: FoundWalls, colours: Codes, is_light: bool) -> Reading:
    """Make the maze of a grid that the user stated, from the colour of each tile."""
    notes = [_size_note(tiles, is_light)]
    pixels = FoundWalls(tiles.walls, *(np.arange(side + 1) for side in tiles.walls.shape))
    marks = ~tiles.walls & (np.ptp(colours, axis=2) >= MIN_CONTRAST)
    if ends := find_ends(Bitmap(Image.fromarray(colours)), marks, pixels, 1, 1):
        return _with_spots(tiles, ends, notes)
    return with_inferred_ends((~tiles.walls).view(np.uint8), notes)


def _size_note(found: FoundWalls, is_light: bool) -> Text:
    height, width = found.walls.shape
    light = Text("The picture was read as {width} x {height} tiles, with light for the walls.")
    dark = Text("The picture was read as {width} x {height} tiles, with dark for the walls.")
    return Text((light if is_light else dark).template, width=width, height=height)


def traced_reading(bitmap: Bitmap, ink: Ink, traced: FoundWalls) -> Reading:
    """Its openings are never guessed: in a round or freehand wall, every dent looks like one."""
    height, width = traced.walls.shape
    notes = [
        Text("The picture was traced as {width} x {height} tiles.", width=width, height=height)
    ]
    side, factor = max(ink.levels.shape), int(traced.rows[1])
    backdrop = bitmap.rgb if factor == 1 else np.asarray(Image.fromarray(bitmap.rgb).reduce(factor))
    if ink.marks is not None and (
        ends := find_ends(bitmap, ink.marks, traced, side / 200, side / 10)
    ):
        reading = _with_spots(traced, ends, notes)
        return Reading(reading.maze, reading.notes, backdrop=backdrop)
    return Reading(Maze.from_grid(~traced.walls[::-1]), tuple(notes), backdrop=backdrop)


def _with_spots(found: FoundWalls, ends: tuple[Position, Position], notes: list[Text]) -> Reading:
    maze = Maze.from_grid(~found.walls[::-1]).with_ends(ends[0], ends[1:])
    note = Text("The two coloured spots were taken as the start and the exit.")
    return Reading(maze, (*notes, note))
