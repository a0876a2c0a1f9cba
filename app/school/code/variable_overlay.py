"""What a program adds to the maze: its variables and its calls, or what a micromouse has drawn."""

from collections import defaultdict

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from app.canvas import overlays
from app.canvas.glyphs import round_pen
from app.canvas.legend import LegendKey
from app.canvas.picture import Style
from app.canvas.projection import Projection
from app.pages.watch.page import WatchPage
from app.school.code.call_stack import CallStack, places_of
from app.school.code.line_position import LinePosition
from app.school.code.variable_list import VariableList
from app.widgets.palette import LIGHT, translucent
from core.counting import by_tiles
from core.maze import FLOOR, Maze
from core.replay import Playhead
from core.runs import Carving
from core.school.programs import DebugLog, Role
from core.school.programs.debug_log import Value
from core.school.programs.forms import Form
from core.school.programs.value_display import PlaceFinder
from core.structures.arrays import Indices
from core.text import Text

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
    """Draws on the maze in every frame, however seldom the debugger's lists are refreshed."""

    def __init__(
        self, watch: WatchPage, position: LinePosition, variables: VariableList, calls: CallStack
    ) -> None:
        self._watch, self._runs, self._position = watch, watch.runs, position
        self._variables, self._calls = variables, calls
        self._finder_is_for: tuple[DebugLog, Form | None] | None = None
        self.finder: PlaceFinder | None = None

    def refresh(self) -> None:
        """Draw the run of the page's program, if there is one, and explain it in the legend."""
        program, playhead = self._position.program, self._runs.playhead
        if not (program and playhead and self._position.debug_log):
            self.remove()
            return
        debug_log = self._position.debug_log
        if self._finder_is_for != (run := (debug_log, debug_log.form)):
            self._finder_is_for = run
            self.finder = _finder_for(playhead, debug_log.form or program.form)
        self._watch.show_overlay("program colours", self._colour, is_under=True)
        self._watch.show_overlay("program", self._write, self._keys(program.role))

    def remove(self) -> None:
        if self.finder:
            self._finder_is_for = self.finder = None
            for name in "program colours", "program":
                self._watch.show_overlay(name, None)

    def _keys(self, role: Role) -> list[LegendKey]:
        if role is Role.MMS:
            return [LegendKey(Text("wall that it knows"), "lit", "line")]
        lit, rows = self._variables.lit.items(), self._variables.rows
        keys = [
            LegendKey(Text("{name}", name=name), colour) for name, colour in lit if name in rows
        ]
        if self._stack_tiles():
            keys.append(LegendKey(Text("calls in progress"), "open", "line"))
        return keys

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
        self._draw_stack(painter, view, style, has_numbers=not texts)
        _veil_signs(painter, view, np.fromiter(texts, np.intp), style.palette.floor)
        overlays.write(painter, view, texts, style.palette.text)

    def _draw_stack(
        self, painter: QPainter, view: Projection, style: Style, *, has_numbers: bool
    ) -> None:
        """Thread the calls' places together, each with its depth, and ring the chosen call."""
        if not (calls := self._stack_tiles()):
            return
        tiles = np.fromiter(calls.values(), np.intp)
        overlays.line(painter, view, tiles, style.palette.open)
        if has_numbers and view.room >= overlays.ROOM_FOR_TEXTS:
            painter.setPen(round_pen(style.palette.open, view.room * 0.68))
            painter.drawPoints(view.centres(tiles))
            depths = {tile: str(depth) for depth, tile in calls.items()}
            overlays.write(painter, view, depths, LIGHT.text)
        if chosen := calls.get(len(self._position.stack) + 1 + self._calls.chosen):
            overlays.ring(painter, view, chosen, style.palette.lit)

    def _stack_tiles(self) -> dict[int, int]:
        return places_of(self._position.stack, self.finder) if self.finder else {}

    def _values(self, are_wanted: bool) -> dict[str, Value]:
        """Give the chosen call's variables, and the outermost's, which stay lit during a helper."""
        if not are_wanted:
            return {}
        outermost = self._position.variables(-max(1, len(self._position.stack)))
        return outermost | self._position.variables(self._calls.chosen)

    def _drawn(self, layer: str) -> dict[int, str]:
        debug_log = self._position.debug_log
        return debug_log.drawings(self._runs.clock.position, layer) if debug_log else {}


def _finder_for(playhead: Playhead, form: Form) -> PlaceFinder:
    """Make a `PlaceFinder` for the coordinates that this kind of program uses."""
    run = playhead.run
    if isinstance(run, Carving):
        return PlaceFinder(Maze(run.recipe.blank.shape, run.maze.tiles))
    if form.role is Role.GRID:
        return PlaceFinder(by_tiles(run.maze), layout=form.layout)
    if form.role is Role.RESOUD:
        return PlaceFinder(by_tiles(run.maze), by_number=True)
    return PlaceFinder(run.maze)


def _veil_signs(painter: QPainter, view: Projection, tiles: Indices, colour: str) -> None:
    """Fade the signs of traps and exits, so that a number can be read on them."""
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
