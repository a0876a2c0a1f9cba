"""Drawing on a maze: the chosen tool, and what turns the pointer's strokes into edits."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPainter

from app.canvas.bulk_drawing import stroke
from app.canvas.colours import TERRAIN
from app.canvas.glyphs import round_pen
from app.canvas.overlays import tint
from app.canvas.picture import Style
from app.canvas.projection import Projection
from app.canvas.view import MazeView
from app.pages.editor.document import Document
from app.pages.editor.pens import Pen
from app.widgets.palette import translucent
from core.maze import Tile

MAX_WIDTH = 15
Point = tuple[float, float]

# In pixels, from one side of a shaky line to the other.
WOBBLE = 7


class Tools(QObject):
    """Move, Wall or Terrain. A tool is the kind of tile that it draws, and Move is None."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.current: Tile | None = None
        self.brush = Tile.FLOOR  # what Terrain paints: floor stands for ground that costs `cost`
        self.cost, self.width = 5, 3  # the width is in places, and only for a cost

    def choose(self, tool: Tile | None) -> None:
        self.current = tool
        if tool is not None and tool is not Tile.WALL:
            self.brush = tool
        self.changed.emit()


def _on_page(point: Point) -> complex:
    return complex(*point) + 0.5 + 0.5j


class Editor(QObject):
    def __init__(
        self, view: MazeView, document: Document, tools: Tools, is_locked: Callable[[], bool]
    ) -> None:
        super().__init__(view)
        self._view, self._document, self._tools, self._is_locked = view, document, tools, is_locked
        self.aim: list[int] = []  # the tiles that will be drawn on next
        self._pen: Pen | None = None
        view.pen_down.connect(self._begin)
        view.pen_moved.connect(self._move)
        view.pen_up.connect(self._end)
        view.pen_hovered.connect(self._hover)
        view.is_on_handle = self._is_on_an_end
        self._document.replaced.connect(self._drop_pen)
        tools.changed.connect(self._take_tool)
        self._take_tool()

    @property
    def is_in_stroke(self) -> bool:
        return self._pen is not None

    def _take_tool(self) -> None:
        self.tool = self._tools.current
        self._show_aim(None)
        self._view.set_drawing(self.tool is not None)

    def _new_pen(self, point: Point | None, erases: bool = False) -> Pen | None:
        if point is None or self._is_locked():
            return None
        wobble = WOBBLE * self._view.devicePixelRatioF() / self._view.projection.scale
        width, cost = self._tools.width if self.tool is Tile.FLOOR else 1, self._tools.cost
        maze, at = self._document.drawn, _on_page(point)
        return Pen(maze, self.tool, at, erases=erases, wobble=wobble, cost=cost, width=width)

    def _is_on_an_end(self, point: Point) -> bool:
        pen = self._new_pen(point)
        return pen is not None and pen.dragged_end is not None

    def _hover(self, point: Point | None) -> None:
        self._show_aim(self._new_pen(point))

    def _begin(self, point: Point, erases: bool) -> None:
        self._pen = self._new_pen(point, erases)
        self._move(point)

    def _move(self, point: Point) -> None:
        if self._pen and self._pen.shape != self._document.drawn.shape:
            self._drop_pen()  # the walls have been switched between thin and blocks
        if self._pen:
            changes = self._pen.move_to(self._document.drawn, _on_page(point))
            self._document.draw(changes, self._pen.cost)
            self._show_aim(self._pen)

    def _end(self) -> None:
        if self._pen and self._pen.shape == self._document.drawn.shape:
            self._document.draw(self._pen.lift(self._document.drawn))
        self._drop_pen()

    def _drop_pen(self) -> None:
        self._pen = None
        self._show_aim(None)
        self._document.end_stroke()

    def _show_aim(self, pen: Pen | None) -> None:
        aim = pen.aim(self._document.drawn) if pen else []
        if aim != self.aim:
            self.aim, overlays = aim, self._view.overlays
            if self._draw_aim in overlays:
                overlays.remove(self._draw_aim)
            if aim:
                overlays.append(self._draw_aim)
            self._view.redraw()

    def _draw_aim(self, painter: QPainter, view: Projection, style: Style) -> None:
        if self.tool is None or not self.aim or view.maze.shape != self._document.drawn.shape:
            return
        tiles, name = np.array(self.aim), self.tool.name.lower()
        if view.maze.shape.is_cell(self.aim[0]):
            tint(painter, view, tiles, TERRAIN if name == "floor" else getattr(style.palette, name))
        else:
            pen = round_pen(translucent(style.palette.accent, 0.7), max(2, view.wall_width))
            stroke(painter, view.wall_lines(tiles), pen)
