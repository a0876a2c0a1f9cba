"""The tables that give each tile's code its colour."""

from enum import IntEnum, auto
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from app.canvas.tile_codes import LIGHT_LEVELS
from app.widgets.palette import Palette, mix, translucent
from core.maze import Tile
from core.steps import Mark

Pixels = NDArray[np.uint32]

HEAT_BANDS, BLUE_BANDS = 96, 64
SET_HUES = 61  # a prime number, to spread the sets over the hues


class Tint(IntEnum):
    """Codes that only the canvas adds, after the tiles and the marks."""

    OUTSIDE = max(Mark) + 1
    FOG = auto()
    REACHABLE = auto()
    LIT = auto()
    TRAIL = auto()  # a generator's walk, which is not yet part of the maze
    TERRAIN = auto()  # only in the legend
    # Each of these is the first of a range of codes.
    HEAT = 32
    BLUE = HEAT + HEAT_BANDS
    SET = BLUE + BLUE_BANDS


class Scheme(NamedTuple):
    """The choices that a table of colours depends on."""

    palette: Palette
    explored: bool = True
    walk_is_red: bool = False
    path_is_red: bool = True  # not when a line is drawn over its tiles, or it is hidden
    is_translucent: bool = False  # a picture shows through
    exit_is_tinted: bool = True
    is_carving: bool = False


CLEAR = 0
TERRAIN = "#a8702e"  # what dear ground tends to
_HEAT_STOPS = ("#fdf3b0", "#fbb13c", "#ee6548", "#b5367a", "#5f2a8f")
_WALK = Mark.WALKED, Mark.FOLLOWED, Mark.RETRACED


def gradient(stops: tuple[str, ...], share: float) -> QColor:
    """Return the colour at a share of the way from the first stop to the last."""
    place = share * (len(stops) - 1)
    stop = min(int(place), len(stops) - 2)
    return mix(stops[stop], stops[stop + 1], place - stop)


def heat_colour(share: float) -> QColor:
    return gradient(_HEAT_STOPS, share)


def _set_colour(number: int, palette: Palette) -> QColor:
    saturation, lightness = (0.46, 0.57) if palette.is_dark else (0.66, 0.78)
    hue = 0.17 + 0.7 * (number * 0.381966 % 1)  # spread by the golden ratio; never red or amber
    return QColor.fromHslF(hue, saturation, lightness)


def blend(pixels: Pixels, others: Pixels | int, shares: NDArray[np.floating] | float) -> Pixels:
    """Move each pixel a share of the way to another colour."""
    weights, mask = np.uint32(shares * 256), 0xFF00FF
    # A multiplication mixes two of the four channels at once.
    low, high = (
        (pixels >> shift & mask) * (256 - weights) + (others >> shift & mask) * weights
        for shift in (0, 8)
    )
    return np.asarray((low >> 8 & mask) | (high & mask << 8), np.uint32)


def premultiplied(colour: QColor) -> int:
    alpha = colour.alpha()
    red, green, blue = (
        each * alpha // 255 for each in (colour.red(), colour.green(), colour.blue())
    )
    return alpha << 24 | red << 16 | green << 8 | blue


def colour_of(code: int, palette: Palette) -> QColor:
    return QColor.fromRgb(int(colour_table(Scheme(palette))[code]))


@cache
def colour_table(scheme: Scheme) -> Pixels:
    palette = scheme.palette
    floor = palette.blues[0] if scheme.is_carving and scheme.explored else palette.floor
    colours: dict[int, QColor] = {
        Tile.WALL: QColor(palette.wall),
        Tile.FLOOR: QColor(floor),
        Tile.START: QColor(floor),
        Tile.EXIT: mix(floor, palette.exit, 0.2 * scheme.exit_is_tinted),
        Tile.TRAP: mix(floor, palette.trap, 0.2),
        Tile.DARK: mix(floor, palette.dark, 0.35),
        Tile.SECRET: mix(floor, palette.secret, 0.2),
        Mark.EXPLORED: QColor(palette.explored),
        Mark.EXPLORED_BACK: mix(palette.explored, floor, 0.45),
        Mark.WALKED: QColor(palette.explored),
        Mark.FOLLOWED: mix(palette.explored, floor, 0.45),
        Mark.RETRACED: mix(palette.explored, palette.line, 0.35),
        Mark.OPEN: QColor(palette.open),
        Mark.PATH: QColor(palette.explored),
        Tint.OUTSIDE: QColor(Qt.GlobalColor.transparent),
        Tint.FOG: mix(palette.backdrop, palette.muted, 0.55 if palette.is_dark else 0.3),
        Tint.REACHABLE: mix(floor, palette.start, 0.35),
        Tint.LIT: QColor(palette.lit),
        Tint.TRAIL: mix(palette.open, "#ffffff", 0.25),
        Tint.TERRAIN: mix(floor, TERRAIN, 0.55),
    }
    if scheme.is_carving:
        colours[Mark.EXPLORED] = colours[Tint.TRAIL]
    if scheme.walk_is_red:
        colours |= dict.fromkeys(_WALK, QColor(palette.path))
    if not scheme.explored:
        colours |= dict.fromkeys(Mark, QColor(floor))
    if scheme.path_is_red:
        colours[Mark.PATH] = QColor(palette.path)
    colours[Mark.UNVISITED] = colours[Tile.WALL]  # solid rock
    colours |= enumerate(map(heat_colour, np.linspace(0, 1, HEAT_BANDS)), Tint.HEAT)
    blues = (gradient(palette.blues, share) for share in np.linspace(0, 1, BLUE_BANDS))
    colours |= enumerate(blues, Tint.BLUE)
    colours |= enumerate((_set_colour(each, palette) for each in range(SET_HUES)), Tint.SET)
    if scheme.is_translucent:
        # The veil over walls and floor is just enough for an edit to be seen.
        veiled = {colours[Tile.WALL].rgb(), colours[Tile.FLOOR].rgb()}
        colours = {
            code: translucent(colour.name(), 0.2 if colour.rgb() in veiled else 0.65)
            for code, colour in colours.items()
        }
    table = np.zeros(max(colours) + 1, np.uint32)
    table[list(colours)] = list(map(premultiplied, colours.values()))
    return table


@cache
def overview_table(scheme: Scheme, thin: bool) -> Pixels:
    """Colours for a zoomed-out maze, dulled by walls. Indexed by `code * LIGHT_LEVELS + light`."""
    table = colour_table(scheme).copy()
    wall = table[:1].copy().view(np.uint8)
    table[: len(Tile)] = table[Tile.FLOOR]
    wall_share = np.tile(np.linspace(0.85, 0, LIGHT_LEVELS), (len(table), 1)) ** 1.6
    wall_share[Mark.EXPLORED :] *= 0.5
    wall_share[[Mark.OPEN, Tint.LIT]] = 0
    if scheme.path_is_red:
        wall_share[Mark.PATH] = 0
    wall_share[[Tile.WALL, Mark.UNVISITED]] = 1
    channels = table.view(np.uint8).reshape(-1, 1, 4).astype(float)
    mixed = channels + (wall - channels) * wall_share[..., None]
    if thin:  # where there is not one cell
        mixed[Tile.WALL] = CLEAR
    pixels: Pixels = mixed.round().astype(np.uint8).view(np.uint32).ravel()
    return pixels
