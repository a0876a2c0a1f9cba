"""From a tile's code to its colour."""

from enum import IntEnum, auto
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QColor

from app.canvas.board import LIGHT_LEVELS
from app.widgets.palette import DARK, Palette, mix
from core.maze import Tile
from core.steps import Mark

Pixels = NDArray[np.uint32]


class Tint(IntEnum):
    """Codes that only the canvas adds, after the tiles and the marks."""

    REACHABLE = max(Mark) + 1
    LIT = auto()
    HEAT = auto()  # the first of `HEAT_BANDS`


HEAT_BANDS = 96
_HEAT_STOPS = ("#fdf3b0", "#fbb13c", "#ee6548", "#b5367a", "#5f2a8f")
_WALK = Mark.WALKED, Mark.FOLLOWED, Mark.RETRACED


def heat_colour(share: float) -> QColor:
    place = share * (len(_HEAT_STOPS) - 1)
    stop = min(int(place), len(_HEAT_STOPS) - 2)
    return mix(_HEAT_STOPS[stop], _HEAT_STOPS[stop + 1], place - stop)


def colour_of(code: int, palette: Palette) -> QColor:
    return QColor.fromRgb(int(colour_table(palette)[code]))


@cache
def colour_table(
    palette: Palette, *, explored: bool = True, walk_is_red: bool = False, path_is_red: bool = True
) -> Pixels:
    """`path_is_red` is off when a line is drawn over the path's tiles, or the path is hidden."""
    floor = palette.floor
    colours: dict[int, QColor] = {
        Tile.WALL: QColor(palette.wall),
        Tile.FLOOR: QColor(floor),
        Tile.START: QColor(floor),
        Tile.EXIT: mix(floor, palette.exit, 0.2),
        Tile.TRAP: mix(floor, palette.trap, 0.2),
        Tile.DARK: mix(floor, palette.dark, 0.35),
        Tile.SECRET: mix(floor, palette.secret, 0.2),
        Mark.UNVISITED: mix(floor, palette.wall, 0.14),
        Mark.EXPLORED: QColor(palette.explored),
        Mark.EXPLORED_BACK: mix(palette.explored, floor, 0.45),
        Mark.WALKED: QColor(palette.explored),
        Mark.FOLLOWED: mix(palette.explored, floor, 0.45),
        Mark.RETRACED: mix(palette.explored, palette.line, 0.35),
        Mark.OPEN: QColor(palette.open),
        Mark.PATH: QColor(palette.explored),
        Tint.REACHABLE: mix(floor, palette.start, 0.35),
        Tint.LIT: QColor(palette.lit),
    }
    if walk_is_red:
        colours |= dict.fromkeys(_WALK, QColor(palette.path))
    if not explored:
        colours |= dict.fromkeys(Mark, QColor(floor))
    if path_is_red:
        colours[Mark.PATH] = QColor(palette.path)
    colours |= {
        Tint.HEAT + band: heat_colour(band / (HEAT_BANDS - 1)) for band in range(HEAT_BANDS)
    }
    return np.array([colours[code].rgb() for code in range(len(colours))], np.uint32)


@cache
def overview_table(palette: Palette, **options: bool) -> Pixels:
    """Indexed by `code * LIGHT_LEVELS + light`: each colour, dulled by the walls around it."""
    table = colour_table(palette, **options).copy()
    table[: len(Tile)] = table[Tile.FLOOR]
    wall_share = np.tile(np.linspace(0.85, 0, LIGHT_LEVELS), (len(table), 1)) ** 1.6
    wall_share[len(Tile) :] *= 0.5
    wall_share[[Mark.OPEN, Tint.LIT]] = 0
    if options["path_is_red"]:
        wall_share[Mark.PATH] = 0
    wall_share[Tile.WALL] = 1
    channels = table.view(np.uint8).reshape(-1, 1, 4).astype(float)
    wall = colour_table(palette)[:1].view(np.uint8)
    mixed = channels + (wall - channels) * wall_share[..., None]
    pixels: Pixels = mixed.round().astype(np.uint8).view(np.uint32).ravel()
    return pixels


@cache
def set_colours(palette: Palette) -> Pixels:
    """Hues for the sets of Kruskal and Eller. Their number is prime, to spread the roots."""
    count = 61
    saturation, lightness = (0.5, 0.32) if palette is DARK else (0.75, 0.78)
    hues = (number * 0.381966 % 1 for number in range(count))
    return np.array([QColor.fromHslF(hue, saturation, lightness).rgb() for hue in hues], np.uint32)
