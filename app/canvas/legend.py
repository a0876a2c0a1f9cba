"""Says what the colours and the signs in the current picture mean."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from app.canvas.colours import Tint, colour_of, heat_colour
from app.canvas.glyphs import dashed_pen, draw_glyphs, round_pen
from app.canvas.overlays import TINT_OPACITY
from app.canvas.picture import HeatPicture, LitPicture, Picture, RunPicture
from app.canvas.tile_facts import TILE_NAMES
from app.widgets import theme
from app.widgets.palette import Palette, mix
from app.widgets.words import number, tr
from core.algorithms import Insight
from core.maze import Tile
from core.solvers.outcome import Status
from core.steps import MARK_OF, Event, Mark
from core.text import Text

MOST_ROWS = 3


class Entry(NamedTuple):
    code: int
    name: Text


class Key(NamedTuple):
    """What an overlay adds to the legend."""

    name: Text
    colour: str  # as "#rrggbb", or the name of one of a palette's
    look: Literal["tint", "line", "dashed", "ring"] = "tint"


_SEARCHING = {Mark.EXPLORED: Text("explored"), Mark.EXPLORED_BACK: Text("explored from an exit")}
_WALKING = {Mark.EXPLORED: Text("walked"), Mark.RETRACED: Text("walked back")}
_FOLLOWING = {Mark.WALKED: Text("straight"), Mark.FOLLOWED: Text("along a wall")}
_CARVING = {Mark.EXPLORED: Text("walk")}
_GENERAL: dict[int, Text] = {Mark.EXPLORED: Text("explored"), Mark.OPEN: Text("kept for later")}
_AMBER_AREAS = {Event.FRAME, Event.EXTEND, Event.SCAN}


def entries_of(picture: Picture) -> Iterator[Entry]:
    if isinstance(picture, RunPicture):
        yield from _run_entries(picture)
    elif isinstance(picture, HeatPicture):
        yield Entry(
            Tint.HEAT, Text("0 to {moves} moves from the start", moves=number(picture.furthest))
        )
    elif isinstance(picture, LitPicture):
        yield Entry(Tint.LIT, Text("lit by the analysis"))
    for kind in Tile.START, Tile.EXIT, Tile.TRAP, Tile.DARK, Tile.SECRET:
        if kind <= Tile.EXIT or kind in picture.maze.kinds:
            yield Entry(kind, TILE_NAMES[kind])


def _run_entries(picture: RunPicture) -> Iterator[Entry]:
    events = picture.playhead.run.choice.algorithm.events
    names = _WALKING if Event.STAND in events else _SEARCHING
    if picture.is_carving:
        names = _CARVING
    elif picture.playhead.insight is Insight.DIAL:
        names = _FOLLOWING
    used = {MARK_OF.get(event) for event in events}
    yield from (Entry(mark, name) for mark, name in names.items() if mark in used)
    if Mark.OPEN in used or events & _AMBER_AREAS:
        yield Entry(Mark.OPEN, Text(picture.playhead.run.choice.algorithm.keeps))
    elif picture.playhead.is_removing_loops:
        yield Entry(Mark.OPEN, Text("loop being deleted"))
    if Mark.PATH in used:
        yield Entry(Mark.PATH, Text("path"))
    if picture.playhead.outcome and picture.playhead.outcome.status is Status.UNREACHABLE:
        yield Entry(Tint.REACHABLE, Text("within reach of the start"))
    elif picture.playhead.outcome and picture.playhead.outcome.circled is not None:
        yield Entry(Tint.LIT, Text("the wall being circled"))


class Legend(QWidget):
    """It keeps room for `rows` lines, so that the maze stays still when its entries change."""

    def __init__(self, rows: int) -> None:
        super().__init__()
        self.entries: list[Entry] = []
        self._rows = rows
        self._keys: dict[str, Sequence[Key]] = {}
        self.refresh_look()

    @property
    def names(self) -> list[str]:
        return [tr(entry.name) for entry in self._everything()]

    def set_keys(self, owner: str, keys: Sequence[Key]) -> None:
        """Entries that stay, whatever the picture, until the same owner sets others."""
        self._keys[owner] = keys
        self.refresh_look()

    def explain(self, pictures: Sequence[Picture]) -> None:
        """Where pictures name one colour differently, it goes by its most general name."""
        by_code: dict[int, Entry] = {}
        for entry in (entry for picture in pictures for entry in entries_of(picture)):
            if by_code.setdefault(entry.code, entry).name.template != entry.name.template:
                by_code[entry.code] = Entry(entry.code, _GENERAL.get(entry.code, entry.name))
        self.entries = sorted(
            by_code.values(), key=lambda entry: (entry.code < len(Tile), entry.code)
        )
        self.refresh_look()

    def refresh_look(self) -> None:
        self.setAccessibleName(", ".join(self.names))
        self._take_room()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._take_room()

    def _take_room(self) -> None:
        rows = max(self._rows, min(len(self._lines()), MOST_ROWS) if self.isVisible() else 0)
        self.setFixedHeight(rows * (self.fontMetrics().height() + 3) + 4)

    def _everything(self) -> list[Entry | Key]:
        return [*(key for keys in self._keys.values() for key in keys), *self.entries]

    @property
    def _unit(self) -> float:
        """The side of a swatch, and the gap between two entries."""
        return round(self.fontMetrics().height() * 0.85)

    def _swatch_width(self, entry: Entry | Key) -> float:
        if isinstance(entry, Key):
            return self._unit * (1.5 if entry.look == "dashed" else 1)
        return self._unit * (6 if entry.code == Tint.HEAT else 1)

    def _lines(self) -> list[list[tuple[Entry | Key, float]]]:
        lines: list[list[tuple[Entry | Key, float]]] = [[]]
        for entry in self._everything():
            width = self.fontMetrics().horizontalAdvance(tr(entry.name)) + 1.4 * self._unit
            width += self._swatch_width(entry)
            if lines[-1] and width + sum(each for _, each in lines[-1]) > self.width():
                lines.append([])
            lines[-1].append((entry, width))
        return lines

    def paintEvent(self, event: QPaintEvent) -> None:
        lines, unit, colours = self._lines(), self._unit, theme.current()
        pitch = self.fontMetrics().height() + 3
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours.backdrop))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for line, placed in enumerate(lines):
                x = (self.width() + unit - sum(width for _, width in placed)) / 2
                y = self.height() / 2 + (line - len(lines) / 2) * pitch
                for entry, width in placed:
                    swatch = QRectF(x, y + (pitch - unit) / 2, self._swatch_width(entry), unit)
                    if isinstance(entry, Key):
                        _draw_key(painter, entry, swatch, colours)
                    else:
                        _draw_swatch(painter, entry.code, swatch, colours)
                    painter.setPen(QColor(colours.muted))
                    text_area = QRectF(swatch.right() + 0.4 * unit, y, width, pitch)
                    painter.drawText(text_area, Qt.AlignmentFlag.AlignVCenter, tr(entry.name))
                    x += width


def _draw_key(painter: QPainter, key: Key, area: QRectF, colours: Palette) -> None:
    colour, side = getattr(colours, key.colour, key.colour), area.height()
    if key.look == "tint":
        _draw_patch(painter, mix(colours.floor, colour, TINT_OPACITY), area, colours)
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
    painter.drawRoundedRect(area, 3, 3)


def _draw_swatch(painter: QPainter, code: int, area: QRectF, colours: Palette) -> None:
    side = area.height()
    if code < len(Tile):
        draw_glyphs(painter, code, [area.center()], side * 0.55, colours)
    elif code == Mark.PATH:
        _draw_key(painter, Key(Text("path"), "path", "line"), area, colours)
    elif code == Tint.HEAT:
        gradient = QLinearGradient(area.topLeft(), area.topRight())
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
