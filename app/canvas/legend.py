"""Says what the colours and the signs in the current picture mean."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.canvas.colours import Tint, colour_of, heat_colour
from app.canvas.glyphs import draw_glyphs, round_pen
from app.canvas.picture import HeatPicture, LitPicture, Picture, RunPicture
from app.canvas.tile_facts import TILE_NAMES
from app.widgets import theme
from app.widgets.words import number, tr
from core.algorithms import Insight
from core.maze import Tile
from core.solvers.outcome import Status
from core.steps import MARK_OF, Event, Mark
from core.text import Text

SWATCH, GAP = 14, 14


class Entry(NamedTuple):
    code: int
    name: Text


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
    def __init__(self, rows: int) -> None:
        super().__init__()
        self.entries: list[Entry] = []
        self.setFixedHeight(rows * (self.fontMetrics().height() + 3) + 4)

    def explain(self, pictures: Sequence[Picture]) -> None:
        """Where pictures name one colour differently, it goes by its most general name."""
        by_code: dict[int, Entry] = {}
        for entry in (entry for picture in pictures for entry in entries_of(picture)):
            if by_code.setdefault(entry.code, entry).name.template != entry.name.template:
                by_code[entry.code] = Entry(entry.code, _GENERAL.get(entry.code, entry.name))
        self.entries = sorted(
            by_code.values(), key=lambda entry: (entry.code < len(Tile), entry.code)
        )
        self.setAccessibleName(", ".join(tr(entry.name) for entry in self.entries))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics, colours = self.fontMetrics(), theme.current()
        rows: list[list[tuple[Entry, int]]] = [[]]
        for entry in self.entries:
            width = self._swatch_width(entry) + 5 + metrics.horizontalAdvance(tr(entry.name)) + GAP
            if rows[-1] and width + sum(each for _, each in rows[-1]) > self.width():
                rows.append([])
            rows[-1].append((entry, width))

        pitch = metrics.height() + 3
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours.backdrop))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for line, placed in enumerate(rows):
                x = (self.width() + GAP - sum(width for _, width in placed)) / 2
                y = self.height() / 2 + (line - len(rows) / 2) * pitch
                for entry, width in placed:
                    swatch = QRectF(x, y + (pitch - SWATCH) / 2, self._swatch_width(entry), SWATCH)
                    self._draw_swatch(painter, entry.code, swatch)
                    painter.setPen(QColor(colours.muted))
                    text_area = QRectF(swatch.right() + 5, y, width, pitch)
                    painter.drawText(text_area, Qt.AlignmentFlag.AlignVCenter, tr(entry.name))
                    x += width

    @staticmethod
    def _swatch_width(entry: Entry) -> int:
        return 6 * SWATCH if entry.code == Tint.HEAT else SWATCH

    @staticmethod
    def _draw_swatch(painter: QPainter, code: int, area: QRectF) -> None:
        colours = theme.current()
        if code < len(Tile):
            draw_glyphs(painter, code, [area.center()], SWATCH * 0.55, colours)
        elif code == Mark.PATH:
            painter.setPen(round_pen(colours.path, 4))
            reach = QPointF(SWATCH / 2 - 2, 0)
            painter.drawLine(area.center() - reach, area.center() + reach)
        elif code == Tint.HEAT:
            gradient = QLinearGradient(area.topLeft(), area.topRight())
            for stop in range(9):
                gradient.setColorAt(stop / 8, heat_colour(stop / 8))
            painter.fillRect(area, gradient)
        else:
            painter.setPen(QColor(colours.border))
            painter.setBrush(colour_of(code, colours))
            painter.drawRoundedRect(area, 3, 3)
            reach = QPointF(SWATCH * 0.3, 0)
            if code == Mark.WALKED:
                painter.setPen(round_pen(colours.line, 3))
                painter.drawPoints([area.center() + reach * side for side in (-1, 0, 1)])
            elif code == Mark.FOLLOWED:
                painter.setPen(round_pen(colours.line, 1.5))
                painter.drawLine(area.center() - reach, area.center() + reach)
