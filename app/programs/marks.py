"""What a program adds to the maze: its own variables, or what a micromouse has drawn."""

from collections import defaultdict
from collections.abc import Mapping

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from app.canvas import overlays
from app.canvas.glyphs import round_pen
from app.canvas.picture import Style
from app.canvas.projection import Projection
from core.programs.history import Value
from core.programs.values import PlaceFinder

_MMS_COLOURS = {
    "k": "#000000",
    "b": "#2f5bff",
    "a": "#9a9a9a",
    "c": "#00c8d7",
    "g": "#1fbf3f",
    "o": "#ff9500",
    "r": "#f02020",
    "w": "#ffffff",
    "y": "#f5dc00",
    "v": "#a040ff",
}


def draw_variables(
    painter: QPainter,
    view: Projection,
    style: Style,
    values: Mapping[str, Value],
    finder: PlaceFinder,
    lit: Mapping[str, str],
    written: str | None,
) -> None:
    """The largest goes underneath, so that a frontier shows on top of all that was seen."""
    layers = [
        (finder.tiles(values[name]), colour) for name, colour in lit.items() if name in values
    ]
    for tiles, colour in sorted(layers, key=lambda layer: -len(layer[0])):
        overlays.tint(painter, view, np.array(tiles, np.intp), colour)
    if written in values and written:
        overlays.write(painter, view, finder.numbers(values[written]), style.palette.text)


def draw_mouse_notes(
    painter: QPainter, view: Projection, style: Style, layers: Mapping[str, Mapping[int, str]]
) -> None:
    by_colour = defaultdict(list)
    for tile, letter in layers["Color"].items():
        by_colour[letter].append(tile)
    for letter, tiles in by_colour.items():
        colour = QColor(_MMS_COLOURS[letter.lower()]).darker(170 if letter.isupper() else 100)
        overlays.tint(painter, view, np.array(tiles), colour.name())

    walls = np.fromiter(layers["Wall"], np.intp)
    walls = walls[view.shows(walls)]
    painter.setPen(round_pen(style.palette.lit, max(2.5, view.scale * 0.26)))
    for wall, centre in zip(walls.tolist(), view.centres(walls), strict=True):
        is_level = wall // view.maze.width % 2 == 0
        half = QPointF(view.scale, 0) if is_level else QPointF(0, view.scale)
        painter.drawLine(centre - half, centre + half)
    overlays.write(painter, view, layers["Text"], style.palette.text)
