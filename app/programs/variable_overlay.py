"""What a program adds to the maze: its own variables, or what a micromouse has drawn."""

from collections import defaultdict

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from app.canvas import overlays
from app.canvas.glyphs import round_pen
from app.canvas.picture import Style
from app.canvas.projection import Projection
from app.programs.line_position import LinePosition
from app.programs.variables import VariableList
from app.watch.page import WatchPage
from app.widgets.palette import translucent
from core.arrays import Indices
from core.maze import FLOOR
from core.programs.value_display import PlaceFinder
from core.programs.variable_history import Value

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


class VariableOverlay:
    """They follow the cursor in every frame, however seldom the panel is brought up to date."""

    def __init__(self, watch: WatchPage, cursor: LinePosition, variables: VariableList) -> None:
        self._watch, self._cursor, self._variables = watch, cursor, variables
        self.finder: PlaceFinder | None = None

    def show(self, finder: PlaceFinder | None) -> None:
        """Without a finder, there is no run to mark."""
        view = self._watch.view
        if bool(finder) != bool(self.finder):
            for layers, draw in (view.underlays, self._colour), (view.overlays, self._write):
                (layers.append if finder else layers.remove)(draw)
        self.finder = finder

    def _colour(self, painter: QPainter, view: Projection, style: Style) -> None:
        assert self.finder
        by_colour: dict[str, list[int]] = defaultdict(list)
        for name, value in self._values(bool(self._variables.lit)).items():
            if name in self._variables.lit:
                by_colour[self._variables.lit[name]] += self.finder.tiles(value)
        for tile, letter in self._drawn("Color").items():
            colour = QColor(_MMS_COLOURS[letter.lower()])
            by_colour[colour.darker(170 if letter.isupper() else 100).name()].append(tile)
        # The largest goes underneath, so that a frontier shows on top of all that was seen.
        for name, tiles in sorted(by_colour.items(), key=lambda layer: -len(layer[1])):
            overlays.tint(painter, view, np.array(tiles, np.intp), name)

    def _write(self, painter: QPainter, view: Projection, style: Style) -> None:
        assert self.finder
        if walls := self._drawn("Wall"):
            _draw_known_walls(painter, view, np.fromiter(walls, np.intp), style.palette.lit)
        written = self._variables.written or ""
        value = self._values(bool(written)).get(written)
        texts = self.finder.numbers(value) if value else self._drawn("Text")
        _veil_signs(painter, view, np.fromiter(texts, np.intp), style.palette.floor)
        overlays.write(painter, view, texts, style.palette.text)

    def _values(self, are_wanted: bool) -> dict[str, Value]:
        debug_log, turn = self._cursor.debug_log, self._cursor.turn
        is_shown = are_wanted and not self._watch.analysis_controller.lens
        return debug_log.variables(turn) if is_shown and debug_log and turn is not None else {}

    def _drawn(self, layer: str) -> dict[int, str]:
        debug_log = None if self._watch.analysis_controller.lens else self._cursor.debug_log
        return debug_log.drawings(self._watch.clock.position, layer) if debug_log else {}


def _veil_signs(painter: QPainter, view: Projection, tiles: Indices, colour: str) -> None:
    """A number could not be read on a trap or an exit, where it matters most."""
    if view.room >= overlays.ROOM_FOR_TEXTS:
        painter.setPen(round_pen(translucent(colour, 0.8), view.room * 0.6))
        painter.drawPoints(view.centres(tiles[view.maze.flat[tiles] > np.uint8(FLOOR)]))


def _draw_known_walls(painter: QPainter, view: Projection, walls: Indices, colour: str) -> None:
    walls = walls[view.shows(walls)]
    painter.setPen(round_pen(colour, max(2.5, view.scale * 0.26)))
    for wall, centre in zip(walls.tolist(), view.centres(walls), strict=True):
        is_level = wall // view.maze.width % 2 == 0
        half = QPointF(view.scale, 0) if is_level else QPointF(0, view.scale)
        painter.drawLine(centre - half, centre + half)
