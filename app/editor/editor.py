"""Joins the canvas's pointer to a pen, and the pen to the document."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from app.canvas.view import MazeView
from app.editor.document import Document
from app.editor.pens import Pen, Point
from core.maze import Tile


class Editor(QObject):
    def __init__(self, view: MazeView, document: Document, is_locked: Callable[[], bool]) -> None:
        super().__init__(view)
        self._view, self._document, self._is_locked = view, document, is_locked
        self.tool: Tile | None = None
        self._pen: Pen | None = None
        view.pen_down.connect(self._begin)
        view.pen_moved.connect(self._move)
        view.pen_up.connect(self._end)
        self._document.replaced.connect(self._drop_pen)

    def choose(self, tool: Tile | None) -> None:
        """None is the hand that pans."""
        self.tool = tool
        self._view.set_drawing(tool is not None)

    def _begin(self, point: Point, erases: bool) -> None:
        if self.tool is None or self._is_locked():
            return
        thin = self._view.projection.thin
        self._pen = Pen(self._document.maze, self.tool, point, thin=thin, erases=erases)
        self._move(point)

    def _move(self, point: Point) -> None:
        if self._pen:
            self._document.draw(self._pen.move_to(self._document.maze, point))

    def _end(self) -> None:
        if self._pen:
            self._document.draw(self._pen.lift(self._document.maze))
        self._drop_pen()

    def _drop_pen(self) -> None:
        self._pen = None
        self._document.end_stroke()
