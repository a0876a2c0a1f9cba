"""A picture as the user chooses to read it. Whatever they leave open is guessed."""

from dataclasses import dataclass

from core.formats.pictures import tracing
from core.formats.pictures.bitmap import Bitmap
from core.formats.pictures.finding import Finding
from core.formats.pictures.grids import STRENGTHS, find_grid
from core.formats.pictures.ink import Ink, find_ink
from core.formats.pictures.polarity import best_guess, is_mostly_dark
from core.formats.pictures.readings import grid_reading, traced_reading
from core.formats.reading import Reading

# In tiles: a solver's run over a traced photo is then soon made, and still fine enough to watch.
TRACED_SIDE = 1200
_MAX_DOUBT = 0.05  # past this share of doubtful tiles, tracing is the better guess


@dataclass(frozen=True)
class Choices:
    is_traced: bool | None = None
    is_light: bool | None = None  # whether the walls are lighter than the floor
    strength: float | None = None  # the least ink that makes a wall, from 0 to 1
    colours_are_walls: bool = False


@dataclass(frozen=True)
class Attempt:
    choices: Choices  # with nothing left open
    has_colours: bool
    found: Finding | None = None
    reading: Reading | None = None


def attempt(bitmap: Bitmap, choices: Choices, longest_side: int | None = TRACED_SIDE) -> Attempt:
    ink = _ink(bitmap, choices)
    has_colours = choices.colours_are_walls or ink.marks is not None

    def made(is_traced: bool, strength: float) -> Choices:
        return Choices(is_traced, ink.is_light, strength, choices.colours_are_walls)

    if not choices.is_traced:
        strengths = (choices.strength,) if choices.strength else STRENGTHS
        grid = find_grid(bitmap, ink, strengths)
        if grid and (choices.is_traced is False or grid.doubt < _MAX_DOUBT):
            reading = grid_reading(bitmap, ink, grid)
            return Attempt(made(False, grid.strength), has_colours, grid, reading)
        if choices.is_traced is False:
            return Attempt(made(False, strengths[0]), has_colours)
        if choices.is_light is None:  # the shade of a grid that was given up means nothing
            return attempt(bitmap, Choices(True, None, choices.strength, choices.colours_are_walls))
    strength = choices.strength or tracing.STRENGTH
    traced = tracing.trace(ink, strength, longest_side)
    if traced.walls.all():
        return Attempt(made(True, strength), has_colours)
    return Attempt(made(True, strength), has_colours, traced, traced_reading(bitmap, ink, traced))


def _ink(bitmap: Bitmap, choices: Choices) -> Ink:
    is_light = choices.is_light
    if is_light is None:
        is_light = is_mostly_dark(bitmap) if choices.is_traced else best_guess(bitmap).ink.is_light
    return find_ink(bitmap, is_light, choices.colours_are_walls)
