"""A picture as the user chooses to read it. Whatever they leave open is guessed."""

from dataclasses import dataclass, replace

from core.formats.pictures import tracing
from core.formats.pictures.bitmap import Bitmap
from core.formats.pictures.found_walls import FoundWalls, PictureGrid
from core.formats.pictures.grid_search import STRENGTHS, find_grid
from core.formats.pictures.light_or_dark import best_guess, is_mostly_dark
from core.formats.pictures.stated_grid import can_hold, sample_tiles
from core.formats.pictures.wall_colours import Ink, find_ink
from core.formats.pictures.walls_to_maze import grid_reading, tiles_reading, traced_reading
from core.formats.reader_types import Answers, Reading

# In tiles: a solver's run over a traced photo is then soon made, and still fine enough to watch.
TRACED_SIDE = 1200
_MAX_DOUBT = 0.05  # past this share of doubtful tiles, tracing is the better guess


@dataclass(frozen=True)
class Choices:
    is_traced: bool | None = None
    is_light: bool | None = None  # whether the walls are lighter than the floor
    strength: float | None = None  # the least ink that makes a wall, from 0 to 1
    colours_are_walls: bool = False
    grid: tuple[int, int] | None = None  # how many tiles there are across and down


@dataclass(frozen=True)
class Attempt:
    choices: Choices  # with nothing left open
    has_colours: bool
    found: FoundWalls | None = None
    reading: Reading | None = None


def attempt(bitmap: Bitmap, choices: Choices, longest_side: int | None = TRACED_SIDE) -> Attempt:
    """Read the picture with these choices."""
    if choices.grid:
        is_light = bool(choices.is_light)
        settled = replace(choices, is_traced=False, is_light=is_light)
        if can_hold(bitmap, choices.grid):
            tiles, colours = sample_tiles(bitmap, choices.grid, is_light)
            if not tiles.walls.all():
                return Attempt(settled, False, tiles, tiles_reading(tiles, colours, is_light))
        return Attempt(settled, False)
    if choices.is_traced is None:
        on_grid = None if bitmap.is_photo else attempt(bitmap, replace(choices, is_traced=False))
        if on_grid and isinstance(on_grid.found, PictureGrid) and on_grid.found.doubt < _MAX_DOUBT:
            return on_grid
        choices = replace(choices, is_traced=True)
    found: FoundWalls | None
    if choices.is_traced:
        is_light = is_mostly_dark(bitmap) if choices.is_light is None else choices.is_light
        ink = find_ink(bitmap, is_light, choices.colours_are_walls)
        strength = choices.strength or tracing.STRENGTH
        traced = tracing.trace(ink, strength, longest_side)
        found = None if traced.walls.all() else traced
        reading = traced_reading(bitmap, ink, found) if found else None
    else:
        ink, found = _ink_and_grid(bitmap, choices)
        strength = found.strength if found else choices.strength or STRENGTHS[0]
        reading = grid_reading(bitmap, ink, found) if found else None
    has_colours = choices.colours_are_walls or ink.marks is not None
    settled = replace(choices, is_light=ink.is_light, strength=strength)
    return Attempt(settled, has_colours, found, reading)


def suggestion(bitmap: Bitmap) -> Answers | None:
    """Return the answers that give the maze which the preview first shows, if any do."""
    shown = attempt(bitmap, Choices())
    if not shown.reading:
        return None
    maze, is_light = shown.reading.maze, bool(shown.choices.is_light)
    if shown.choices.is_traced:
        # Tracing is for a picture with no grid. On tiles, it counts pixels and stops at any gap.
        has_grid = not bitmap.is_photo and best_guess(bitmap).grid
        return None if has_grid else Answers(trace=True, light_walls=is_light)
    tried = attempt(bitmap, Choices(is_light=is_light, grid=(maze.width, maze.height)))
    if tried.found and tried.found.doubts is None and tried.reading and tried.reading.maze == maze:
        return Answers(grid=tried.choices.grid, light_walls=is_light)
    return None


def _ink_and_grid(bitmap: Bitmap, choices: Choices) -> tuple[Ink, PictureGrid | None]:
    is_light = choices.is_light
    if is_light is None:
        guess = best_guess(bitmap)
        if not (choices.strength or choices.colours_are_walls):
            return guess.ink, guess.grid
        is_light = guess.ink.is_light
    ink = find_ink(bitmap, is_light, choices.colours_are_walls)
    return ink, find_grid(bitmap, ink, (choices.strength,) if choices.strength else STRENGTHS)
