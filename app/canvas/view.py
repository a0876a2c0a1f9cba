"""The canvas: shows a picture, and reports what the pointer does."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QToolTip

from app.canvas.backdrop import Backdrop
from app.canvas.camera import CameraView
from app.canvas.picture import Picture, RunPicture, picture_of
from app.canvas.tile_description import describe_tile
from app.widgets.translation import tr
from core.maze import Maze
from core.replay import Playhead
from core.structures.arrays import Codes, Mask


class MazeView(CameraView):
    hovered = Signal(object)  # a tile, or None
    clicked = Signal(int)  # a place, pressed and released with no drag
    dragged_over = Signal(int)  # each place that a drag comes to, while `is_tracing`
    menu_wanted = Signal(int, QPoint)
    # While `is_drawing`, or from a handle. Points are as `Projection.point_at` gives them.
    pen_down = Signal(object, bool)  # the point, and whether it erases
    pen_moved = Signal(object)
    pen_up = Signal()
    pen_hovered = Signal(object)  # the point, or None once it has left
    painted = Signal()

    def __init__(self) -> None:
        super().__init__()
        # Drawn over the maze, and under its path and signs. Call `redraw` after changing them.
        self.overlays, self.underlays = self.item.overlays, self.item.underlays
        self.is_drawing = self.is_tracing = False
        # Whether there is something to drag at a point, whatever the tool.
        self.is_on_handle: Callable[[tuple[float, float]], bool] = lambda point: False
        self._pressed_at: QPointF | None = None  # until the pointer strays from there
        self._traced: int | None = None
        self._is_dragging = False
        self._grabbed_at: QPointF | None = None
        self._pen_button: Qt.MouseButton | None = None
        self.setMouseTracking(True)
        self.setAcceptDrops(False)  # they belong to the window
        self.set_drawing(False)
        self.refresh_look()

    def redraw(self) -> None:
        self.viewport().update()

    def ease(self, fraction: float) -> None:
        """Draw a fraction of the latest step: connect `Clock.eased` to this."""
        self.picture.ease(fraction)
        self.redraw()

    def refresh_look(self) -> None:
        self.setAccessibleName(tr("The maze"))
        self.set_camera(self.camera)  # the margin follows the size of the text

    def show_subject(self, subject: Maze | Playhead) -> None:
        shown = self.picture
        is_plain = type(shown) is Picture
        if isinstance(shown, RunPicture) and shown.playhead is subject:
            self.redraw()
        elif is_plain and isinstance(subject, Maze) and subject.shape == shown.maze.shape:
            shown.edit(subject)
            self.redraw()
        else:
            self.show_picture(picture_of(subject))

    def show_picture(self, picture: Picture) -> None:
        before, self.item.picture = self.picture.maze, picture
        if before.shape.extent != picture.maze.shape.extent:
            self.item.pointed_at = None
            self.set_camera(None)
        elif before.shape != picture.maze.shape:
            self.set_camera(self.camera)
        self.redraw()

    def point_at(self, tile: int | None) -> None:
        self.item.pointed_at = tile
        self.redraw()

    def show_only(self, seen: Mask | None) -> None:
        """Hide all but these places and the walls around them. None lifts the fog."""
        self.item.seen = seen
        self.redraw()

    def show_tree(self, is_shown: bool) -> None:
        """Show or hide the passages as a graph, if `graph_view.can_show_tree` allows."""
        self.item.shows_tree = is_shown
        self.redraw()

    def show_search(self, parents: bool, cost_shading: bool) -> None:
        """Choose the overlays of a search: arrows to the parents, and blue by the cost so far."""
        self.item.shows_parents, self.item.shades_costs = parents, cost_shading
        self.redraw()

    def show_backdrop(self, colours: Codes | None) -> None:
        """Show the picture that the maze was traced from: red, green and blue, top row first."""
        if colours is not (self.item.backdrop.colours if self.item.backdrop else None):
            self.item.backdrop = None if colours is None else Backdrop(colours)
            self.redraw()

    def set_drawing(self, is_drawing: bool) -> None:
        self.is_drawing = is_drawing
        self._choose_cursor()

    def set_tracing(self, is_tracing: bool) -> None:
        """Make a left drag emit `dragged_over` instead of panning. The middle button still pans."""
        self.is_tracing = is_tracing
        self._choose_cursor()

    def _choose_cursor(self, *, is_on_handle: bool = False) -> None:
        shapes = Qt.CursorShape
        shape = shapes.CrossCursor if self.is_drawing else shapes.OpenHandCursor
        shape = shapes.SizeAllCursor if is_on_handle else shape
        self.viewport().setCursor(shapes.PointingHandCursor if self.is_tracing else shape)

    # Events

    def _tile_at(self, position: QPointF) -> int | None:
        """The tile at a position, unless it is under the fog."""
        tile = self.projection.tile_at(position * self.devicePixelRatioF())
        seen = self.item.style.seen
        return tile if tile is None or seen is None or seen[tile] else None

    def _place_at(self, position: QPointF) -> int | None:
        cell = self.projection.cell_at(position * self.devicePixelRatioF())
        return cell if cell is not None and self.picture.maze.tiles[cell] else None

    def _point_at(self, event: QMouseEvent) -> tuple[float, float]:
        return self.projection.point_at(event.position() * self.devicePixelRatioF())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pressed = event.button()
        if self._pen_button:
            return
        is_left = pressed == Qt.MouseButton.LeftButton
        if self.is_tracing and is_left:
            self._pressed_at, self._is_dragging, self._traced = event.position(), True, None
        elif not self.is_tracing and (
            (self.is_drawing and pressed != Qt.MouseButton.MiddleButton)
            or (is_left and self.is_on_handle(self._point_at(event)))
        ):
            self._pen_button = pressed
            self.pen_down.emit(self._point_at(event), pressed == Qt.MouseButton.RightButton)
        elif pressed != Qt.MouseButton.RightButton:
            self._grabbed_at = event.position()
            self._pressed_at = event.position() if is_left else None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is not None:
            strayed = (event.position() - self._pressed_at).manhattanLength()
            if strayed < QApplication.startDragDistance():
                return
            self._pressed_at = None
        if self._pen_button:
            self.pen_moved.emit(self._point_at(event))
        elif self._is_dragging:
            if (place := self._place_at(event.position())) not in (None, self._traced):
                self._traced = place
                self.dragged_over.emit(place)
        elif self._grabbed_at is not None:
            self.pan_by(event.position() - self._grabbed_at)
            self._grabbed_at = event.position()
        elif not self.is_tracing:
            self._choose_cursor(is_on_handle=self.is_on_handle(self._point_at(event)))
            self.pen_hovered.emit(self._point_at(event))
        self.hovered.emit(self._tile_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed_at, self._pressed_at = self._pressed_at, None
        self._grabbed_at, self._is_dragging = None, False
        if pressed_at is not None and (place := self._place_at(pressed_at)) is not None:
            self.clicked.emit(place)
        if event.button() == self._pen_button:
            self._pen_button = None
            self.pen_up.emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if not self.is_drawing and (tile := self._tile_at(QPointF(event.pos()))) is not None:
            self.menu_wanted.emit(tile, event.globalPos())

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            tile = self._tile_at(QPointF(event.pos()))
            text = "" if tile is None else describe_tile(self.picture, tile)
            QToolTip.showText(event.globalPos(), text, self)
            return True
        if event.type() == QEvent.Type.Leave:
            self.hovered.emit(None)
            self.pen_hovered.emit(None)
        handled = super().viewportEvent(event)
        if event.type() == QEvent.Type.Paint:
            self.painted.emit()
        return handled
