"""Says what the colours and the signs in the current picture mean."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

import numpy as np
from PySide6 import QtGui
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from app.canvas.colours import Tint, colour_of, heat_colour
from app.canvas.glyphs import dashed_pen, draw_diamonds, draw_dot, draw_glyphs, round_pen
from app.canvas.overlays import TINT_OPACITY
from app.canvas.picture import HeatPicture, LitPicture, Picture, RunPicture, Style
from app.canvas.search_overlays import (
    arrowed_tree,
    contour_interval,
    cost_colour,
    has_contours,
    shaded_tree,
)
from app.canvas.tile_description import TILE_NAMES
from app.widgets import theme
from app.widgets.palette import Palette, mix
from app.widgets.translation import number, tr
from core.algorithms import StartingGrid, StateView
from core.maze import Tile
from core.runs import Carving
from core.shapes import Unit
from core.solvers.outcome import Status
from core.steps import MARK_OF, Event, Mark
from core.text import Text

MOST_ENTRIES, MOST_ROWS = 6, 3
LINE_SPACING = 1.2


class LegendKey(NamedTuple):
    """What an overlay adds to the legend."""

    name: Text
    colour: str  # as "#rrggbb", or the name of one of a palette's
    look: Literal["tint", "line", "dashed", "ring", "arrow", "blues", "diamond"] = "tint"


CHEAPEST = LegendKey(Text("cheapest path"), "best", "dashed")
CHEAPEST_BY_MOVES = CHEAPEST._replace(name=Text("cheapest path by moves"))
SOLUTION = LegendKey(Text("shortest path"), "path", "line")
TREE = LegendKey(Text("passage"), "branch", "line"), LegendKey(Text("on a loop"), "lit", "line")


class LegendEntry(NamedTuple):
    code: int
    name: Text


_Item = LegendEntry | LegendKey

_EXPLORED = {Unit.CELL: Text("explored cell"), Unit.TILE: Text("explored tile")}
_FILLED = Text("filled or explored")
_WALKING = {Mark.WALKED: Text("walked"), Mark.RETRACED: Text("walked back")}
_FOLLOWING = {Mark.WALKED: Text("straight"), Mark.FOLLOWED: Text("along a wall")}
_ROAMING = {Mark.WALKED: Text("walked"), Mark.RETRACED: Text("after its arrival")}
_CARVING = {Mark.EXPLORED: Text("walk")}
_ROCK = {
    StartingGrid.UNVISITED_CELLS: Text("unvisited cell"),
    StartingGrid.CLOSED_CELLS: Text("closed cell"),
}
_GENERAL: dict[int, Text] = {Mark.EXPLORED: Text("explored"), Mark.OPEN: Text("open set")}
_ANY_GROUND = LegendEntry(Tint.TERRAIN, Text("special ground: point at it for its cost"))
_COSTLY = Tile.TRAP, Tile.DARK, Tile.SECRET, Tint.TERRAIN
_LESSER_BLUES = Mark.EXPLORED_BACK, Mark.WALKED, Mark.FOLLOWED, Mark.RETRACED
_AMBER_AREAS = {Event.FRAME, Event.EXTEND, Event.SCAN}
# For what a single solver draws, by an event that only it has.
_OWN_KEYS = {
    Event.SCAN_TO_WALL: (
        LegendKey(Text("scan"), "line", "line"),
        LegendKey(Text("why it stops"), "lit", "line"),
    ),
    Event.IN_SIGHT: (
        LegendKey(Text("link to a parent"), "line", "line"),
        LegendKey(Text("in sight"), "best", "line"),
        LegendKey(Text("hidden"), "text", "dashed"),
    ),
    Event.PLANNED: (
        LegendKey(Text("believed cost to the exit"), "line", "blues"),
        LegendKey(Text("plan, then path"), "path", "dashed"),
        LegendKey(Text("surprise"), "text", "diamond"),
    ),
}


def _entries_of(picture: Picture) -> Iterator[LegendEntry]:
    if isinstance(picture, RunPicture):
        yield from _run_entries(picture)
    elif isinstance(picture, HeatPicture):
        furthest = number(picture.furthest)
        by_moves = Text("0 to {moves} moves from the start", moves=furthest)
        by_cost = Text("a cost of 0 to {cost} from the start", cost=furthest)
        yield LegendEntry(Tint.HEAT, by_moves if picture.maze.has_equal_moves else by_cost)
    elif isinstance(picture, LitPicture):
        yield LegendEntry(Tint.LIT, Text("lit by the analysis"))
    for kind in Tile.START, Tile.EXIT, Tile.TRAP, Tile.DARK, Tile.SECRET:
        if kind <= Tile.EXIT or kind in picture.maze.kinds:
            yield LegendEntry(kind, TILE_NAMES[kind])
    if picture.maze.costs:
        dear = Text("terrain: browner costs more")
        with_free = Text("terrain: browner costs more, and teal is free")
        yield LegendEntry(Tint.TERRAIN, with_free if 0 in picture.maze.costs else dear)


def _run_entries(picture: RunPicture) -> Iterator[LegendEntry]:
    algorithm, outcome = picture.playhead.algorithm, picture.playhead.outcome
    events = algorithm.events
    if Event.PLANNED in events:  # its own keys say the rest
        yield LegendEntry(Mark.OPEN, Text(algorithm.keeps))
        yield LegendEntry(Tint.FOG, Text("wall not yet seen"))
        return
    explored = _FILLED if Event.FILL in events else _EXPLORED[picture.maze.shape.unit]
    searching = {Mark.EXPLORED: explored, Mark.EXPLORED_BACK: Text("explored from an exit")}
    names = _WALKING if Event.STAND in events else searching
    if picture.is_carving:
        names = _CARVING
    elif Event.MOVE in events:
        names = _ROAMING
    elif picture.playhead.state_view is StateView.DIAL:
        names = _FOLLOWING
    used = {MARK_OF.get(event) for event in events}
    for mark, name in names.items():
        if mark in used:  # the same blue as a straight walk, but without its dots
            is_plain = mark is Mark.WALKED and names is not _FOLLOWING
            code = Mark.EXPLORED if is_plain else mark
            yield LegendEntry(Tint.TRAIL if picture.is_carving else code, name)
    if picture.carves_cells and algorithm.starts_from in _ROCK:
        yield LegendEntry(Mark.UNVISITED, _ROCK[algorithm.starts_from])
    if (Mark.OPEN in used and picture.playhead.run.tells_its_open_set) or events & _AMBER_AREAS:
        yield LegendEntry(Mark.OPEN, Text(algorithm.keeps))
    elif picture.playhead.is_removing_loops:
        yield LegendEntry(Mark.OPEN, Text("loop being deleted"))
    if Mark.PATH in used:
        yield LegendEntry(Mark.PATH, Text("path"))
    elif picture.playhead.solution_share():
        run = picture.playhead.run
        has_specials = isinstance(run, Carving) and run.recipe.finish.specials
        yield LegendEntry(Mark.PATH, (CHEAPEST if has_specials else SOLUTION).name)
    if outcome and outcome.status is Status.UNREACHABLE:
        yield LegendEntry(Tint.REACHABLE, Text("within reach of the start"))
    elif outcome and outcome.circled is not None:
        yield LegendEntry(Tint.LIT, Text("the wall being circled"))


def _entries_for(pictures: Sequence[Picture]) -> list[LegendEntry]:
    """The entries for all these pictures. A colour with several names takes a general one."""
    by_code: dict[int, LegendEntry] = {}
    for entry in (entry for picture in pictures for entry in _entries_of(picture)):
        if by_code.setdefault(entry.code, entry).name.template != entry.name.template:
            by_code[entry.code] = LegendEntry(entry.code, _GENERAL.get(entry.code, entry.name))
    is_race = len(pictures) > 1 and not pictures[0].is_carving
    if (
        is_race
        and (amber := by_code.get(Mark.OPEN))
        and amber.name.template in ("heap", "queue", "stack")
    ):
        # The race's table and chart say "open set" for every solver.
        by_code[Mark.OPEN] = amber._replace(name=Text("open set ({name})", name=amber.name))
    return sorted(by_code.values(), key=lambda entry: (entry.code < len(Tile), entry.code))


def _keys_for(pictures: Sequence[Picture]) -> list[LegendKey]:
    runs = [each.playhead for each in pictures if isinstance(each, RunPicture)]
    events = {event for run in runs for event in run.algorithm.events}
    return [key for event, keys in _OWN_KEYS.items() if event in events for key in keys]


def _shown(keys: Sequence[LegendKey], entries: Sequence[LegendEntry]) -> list[_Item]:
    """Choose `MOST_ENTRIES` at most. The first to go are those that pointing at a tile explains."""
    if any(key.look == "blues" for key in keys):  # the blues then stand for explored
        entries = [each for each in entries if each.code not in (Mark.EXPLORED, Mark.EXPLORED_BACK)]
    for codes in (Tile.START, Tile.EXIT), _COSTLY, _LESSER_BLUES:
        kept = [each for each in entries if each.code not in codes]
        if len(keys) + len(entries) > MOST_ENTRIES and len(kept) < len(entries):
            entries = [*kept, _ANY_GROUND] if codes is _COSTLY else kept
    # In a race of many kinds of solver, the colours that they share matter most.
    keys = keys[: max(3, MOST_ENTRIES - len(entries))]
    return [*keys, *entries[: MOST_ENTRIES - len(keys)]]


def cheapest_key(picture: Picture) -> LegendKey:
    """Return the key to the cheapest path, which a path at any angle may undercut."""
    if isinstance(picture, RunPicture) and picture.playhead.algorithm.is_any_angle:
        return CHEAPEST_BY_MOVES
    return CHEAPEST


def search_keys(pictures: Sequence[Picture], style: Style) -> list[LegendKey]:
    """The keys to the overlays of these pictures' searches."""
    keys = []
    if shaded := [tree for each in pictures if (tree := shaded_tree(each, style))]:
        name = Text("cost so far: a contour every {step}", step=contour_interval(shaded[0]))
        is_counted = len(pictures) == 1 and has_contours(pictures[0].maze)
        keys.append(LegendKey(name if is_counted else Text("cost so far"), "line", "blues"))
    if arrowed := [tree for each in pictures if (tree := arrowed_tree(each, style))]:
        name = Text("came from")
        if all(tree.has_visite for tree in arrowed):
            name = Text("visite: came from")
        elif all(tree.is_from_exits for tree in arrowed):
            name = Text("way to the exit")
        keys.append(LegendKey(name, "text", "arrow"))
    return keys


class Legend(QWidget):
    """The legend under a maze. It keeps room for `rows` lines, so that the maze never shifts."""

    def __init__(self, rows: int) -> None:
        super().__init__()
        self.entries: list[LegendEntry] = []
        self._rows = rows
        self._keys: dict[str, Sequence[LegendKey]] = {}
        self.refresh_look()

    @property
    def names(self) -> list[str]:
        return [tr(entry.name) for entry in self._everything()]

    def set_keys(self, owner: str, keys: Sequence[LegendKey]) -> None:
        """Show these entries, whatever the picture, until the same owner sets others."""
        if repr(list(keys)) != repr(list(self._keys.get(owner, ()))):  # texts have no ==
            self._keys[owner] = keys
            self.refresh_look()

    def explain(self, pictures: Sequence[Picture]) -> None:
        self.set_keys("solvers", _keys_for(pictures))
        if repr(entries := _entries_for(pictures)) != repr(self.entries):
            self.entries = entries
            self.refresh_look()

    def refresh_look(self) -> None:
        self.setAccessibleName(", ".join(self.names))
        self._fit_height()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_height()

    def showEvent(self, event: QShowEvent) -> None:
        self._fit_height()

    def _fit_height(self) -> None:
        needed = len(_lines(self._everything(), self.fontMetrics(), self.width()))
        rows = max(self._rows, min(needed, MOST_ROWS) if self.isVisible() else 0)
        self.setFixedHeight(round(rows * self.fontMetrics().height() * LINE_SPACING) + 4)

    def _everything(self) -> list[_Item]:
        keys = [key for keys in self._keys.values() for key in keys]
        return _shown(keys, self.entries)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.current().backdrop))
            _draw_entries(painter, QRectF(self.rect()), self._everything(), theme.current())


def draw_legend(
    painter: QPainter,
    area: QRectF,
    pictures: Sequence[Picture],
    palette: Palette,
    keys: Sequence[LegendKey] = (),
) -> None:
    """Draw a legend in a document: centred in `area`, in the painter's font."""
    painter.save()
    shown = _shown([*keys, *_keys_for(pictures)], _entries_for(pictures))
    _draw_entries(painter, area, shown, palette)
    painter.restore()


def _swatch_size(entry: _Item, metrics: QFontMetrics) -> tuple[float, float]:
    side = round(metrics.height() * 0.85)
    if isinstance(entry, LegendKey):
        return side * {"dashed": 1.5, "blues": 3}.get(entry.look, 1), side
    return side * (6 if entry.code == Tint.HEAT else 1), side


def _lines(
    entries: Sequence[_Item], metrics: QFontMetrics, room: float
) -> list[list[tuple[_Item, float]]]:
    """Wrap the entries into lines. Each comes with its width, the gap after it included."""
    lines: list[list[tuple[_Item, float]]] = [[]]
    for entry in entries:
        swatch, side = _swatch_size(entry, metrics)
        width = swatch + metrics.horizontalAdvance(tr(entry.name)) + 1.4 * side
        if lines[-1] and width + sum(each for _, each in lines[-1]) > room:
            lines.append([])
        lines[-1].append((entry, width))
    return lines


def _draw_entries(
    painter: QPainter, area: QRectF, entries: Sequence[_Item], colours: Palette
) -> None:
    metrics = painter.fontMetrics()
    lines, pitch = _lines(entries, metrics, area.width()), metrics.height() * LINE_SPACING
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for line, placed in enumerate(lines):
        x = area.center().x() + (metrics.height() - sum(width for _, width in placed)) / 2
        y = area.center().y() + (line - len(lines) / 2) * pitch
        for entry, width in placed:
            across, side = _swatch_size(entry, metrics)
            swatch = QRectF(x, y + (pitch - side) / 2, across, side)
            if isinstance(entry, LegendKey):
                _draw_key(painter, entry, swatch, colours)
            else:
                _draw_swatch(painter, entry.code, swatch, colours)
            painter.setPen(QColor(colours.muted))
            text_area = QRectF(swatch.right() + 0.4 * side, y, width, pitch)
            painter.drawText(text_area, Qt.AlignmentFlag.AlignVCenter, tr(entry.name))
            x += width


def _draw_key(painter: QPainter, key: LegendKey, area: QRectF, colours: Palette) -> None:
    colour, side = getattr(colours, key.colour, key.colour), area.height()
    if key.look == "tint":
        _draw_patch(painter, mix(colours.floor, colour, TINT_OPACITY), area, colours)
    elif key.look == "blues":
        for band in range(4):
            strip = area.adjusted(area.width() * band / 4, 0, 0, 0)
            painter.fillRect(strip, cost_colour(band / 3, colours))
    elif key.look == "arrow":
        tip = area.center() - QPointF(side * 0.45, 0)
        painter.setPen(QColor(colour))
        for across, down in (0.9, 0), (0.35, 0.25), (0.35, -0.25):
            painter.drawLine(tip, tip + QPointF(across, down) * side)
    elif key.look == "diamond":
        draw_diamonds(
            painter, np.array([complex(area.center().x(), area.center().y())]), side / 3, colours
        )
    elif key.look == "ring":
        painter.setPen(round_pen(colour, side / 7))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(area.center(), side * 0.42, side * 0.42)
    else:
        painter.setPen(
            dashed_pen(colour, side / 5) if key.look == "dashed" else round_pen(colour, side / 3.5)
        )
        reach = QPointF(area.width() / 2 - side / 7, 0)
        painter.drawLine(area.center() - reach, area.center() + reach)


def _draw_patch(painter: QPainter, colour: QColor, area: QRectF, colours: Palette) -> None:
    painter.setPen(QColor(colours.border))
    painter.setBrush(colour)
    painter.drawRoundedRect(area, area.height() / 5, area.height() / 5)


def _draw_swatch(painter: QPainter, code: int, area: QRectF, colours: Palette) -> None:
    side = area.height()
    if code < len(Tile):
        draw_glyphs(painter, code, [area.center()], side * 0.55, colours)
    elif code == Mark.OPEN:
        draw_dot(painter, area.center(), side * 0.36, colours)
    elif code == Mark.PATH:
        _draw_key(painter, LegendKey(Text("path"), "path", "line"), area, colours)
    elif code == Tint.HEAT:
        # Not imported by name, which would have every launch set the class up.
        gradient = QtGui.QLinearGradient(area.topLeft(), area.topRight())
        for stop in range(9):
            gradient.setColorAt(stop / 8, heat_colour(stop / 8))
        painter.fillRect(area, gradient)
    else:
        _draw_patch(painter, colour_of(code, colours), area, colours)
        reach = QPointF(side * 0.3, 0)
        if code == Mark.WALKED:
            painter.setPen(round_pen(colours.line, side / 5))
            painter.drawPoints([area.center() + reach * each for each in (-1, 0, 1)])
        elif code == Mark.FOLLOWED:
            painter.setPen(round_pen(colours.line, side / 9))
            painter.drawLine(area.center() - reach, area.center() + reach)
