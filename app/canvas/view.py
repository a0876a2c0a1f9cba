"""The canvas: zooms, pans, and reports what the pointer does."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsScene, QGraphicsView, QToolTip

from app.canvas.item import MazeItem
from app.canvas.overlays import Overlay
from app.canvas.picture import Picture, RunPicture, picture_of
from app.canvas.projection import Projection, snapped
from app.canvas.tile_facts import describe_tile
from app.widgets import theme
from app.widgets.words import tr
from core.arrays import Mask
from core.maze import Maze
from core.replay import Playhead
from core.scene import Camera

MARGIN = 12
LARGEST_FIT, LARGEST_ZOOM = 64.0, 200.0  # pixels for each tile
ZOOM_STEP = 1.25


class MazeView(QGraphicsView):
    """Keeps the maze fitted until the user zooms or pans."""

    camera_moved = Signal(object)  # the Camera, or None for fitted
    hovered = Signal(object)  # a tile, or None
    clicked = Signal(int)  # a place, pressed and released with no drag
    dragged_over = Signal(int)  # each place that a drag comes to, while `is_tracing`
    menu_wanted = Signal(int, QPoint)
    # Only while `is_drawing`. Points are as `Projection.point_at` gives them.
    pen_down = Signal(object, bool)  # the point, and whether it erases
    pen_moved = Signal(object)
    pen_up = Signal()
    painted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.item = MazeItem(Picture(Maze.blank(3, 3)))
        self.camera: Camera | None = None
        self.is_drawing = False
        self.is_tracing = False
        self._pressed_at: QPointF | None = None  # until the pointer strays from there
        self._traced: int | None = None
        self._is_dragging = False
        self._grabbed_at: QPointF | None = None
        self._pen_button: Qt.MouseButton | None = None
        self.setScene(QGraphicsScene(self))
        self.scene().addItem(self.item)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setMouseTracking(True)
        self.setAcceptDrops(False)  # they belong to the window
        self.setMinimumSize(120, 80)
        self.set_drawing(False)
        self.refresh_look()

    @property
    def picture(self) -> Picture:
        return self.item.picture

    @property
    def projection(self) -> Projection:
        return self.item.projection(self.viewportTransform(), self.viewport())

    @property
    def overlays(self) -> list[Overlay]:
        """Drawn over the maze, in order. Whoever changes what they show calls `redraw`."""
        return self.item.overlays

    def redraw(self) -> None:
        self.viewport().update()

    def refresh_look(self) -> None:
        self.setAccessibleName(tr("The maze"))

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, QColor(theme.current().backdrop))

    def show_subject(self, subject: Maze | Playhead) -> None:
        shown = self.picture
        if isinstance(shown, RunPicture) and shown.playhead is subject:
            self.viewport().update()
        elif (
            type(shown) is Picture
            and isinstance(subject, Maze)
            and subject.shape == shown.maze.shape
        ):
            shown.edit(subject)
            self.viewport().update()
        else:
            self.show_picture(picture_of(subject))

    def show_picture(self, picture: Picture) -> None:
        before, self.item.picture = self.picture.maze, picture
        if before.shape.extent != picture.maze.shape.extent:
            self.item.spot = None
            self.set_camera(None)
        self.viewport().update()

    def show_spot(self, tile: int | None) -> None:
        self.item.spot = tile
        self.viewport().update()

    def show_only(self, seen: Mask | None) -> None:
        """Hide all but these places and the walls around them. None lifts the fog."""
        self.item.seen = seen
        self.redraw()

    def set_drawing(self, is_drawing: bool) -> None:
        self.is_drawing = is_drawing
        self._choose_cursor()

    def set_tracing(self, is_tracing: bool) -> None:
        """A drag with the left button then gives `dragged_over`. The middle one still pans."""
        self.is_tracing = is_tracing
        self._choose_cursor()

    def _choose_cursor(self) -> None:
        shapes = Qt.CursorShape
        shape = shapes.CrossCursor if self.is_drawing else shapes.OpenHandCursor
        self.viewport().setCursor(shapes.PointingHandCursor if self.is_tracing else shape)

    # The camera

    def set_camera(self, camera: Camera | None) -> None:
        self.camera = camera
        zoom, centre = self._outlook()
        scale = self._scale_at(zoom)
        # A scene no larger than the viewport leaves nothing to scroll: the camera alone decides.
        shown = QRectF(0, 0, self.viewport().width() / scale, self.viewport().height() / scale)
        shown.moveCenter(centre)
        self.setTransform(QTransform.fromScale(scale, scale))
        self.setSceneRect(shown)

    def fit(self) -> None:
        self.set_camera(None)
        self.camera_moved.emit(None)

    def zoom_by(self, factor: float, around: QPointF | None = None) -> None:
        zoom, centre = self._outlook()
        wanted = self._within_limits(zoom * factor)
        if around is not None:
            offset = around - QRectF(self.viewport().rect()).center()
            centre = centre + offset * (1 / self._scale_at(zoom) - 1 / self._scale_at(wanted))
        self._move_camera(wanted, centre)

    def pan_by(self, pixels: QPointF) -> None:
        zoom, centre = self._outlook()
        self._move_camera(zoom, centre - pixels * (1 / self._scale_at(zoom)))

    def _move_camera(self, zoom: float, centre: QPointF) -> None:
        """Some of the maze always stays in sight."""
        width, height = self.picture.maze.shape.extent
        x, y = min(max(centre.x(), 0), width), min(max(centre.y(), 0), height)
        self.set_camera(Camera(zoom / self._fitted_zoom(), x, y))
        self.camera_moved.emit(self.camera)

    def _outlook(self) -> tuple[float, QPointF]:
        """The pixels for each unit of the drawing, and the point in the middle of the view."""
        width, height = self.picture.maze.shape.extent
        zoom, x, y = self.camera or Camera(1, width / 2, height / 2)
        return self._within_limits(zoom * self._fitted_zoom()), QPointF(x, y)

    def _within_limits(self, zoom: float) -> float:
        return min(max(zoom, self._fitted_zoom() / 2), LARGEST_ZOOM)

    def _fitted_zoom(self) -> float:
        (across, down), size = self.picture.maze.shape.extent, self.viewport().size()
        margins = 2 * min(MARGIN, size.height() // 40)
        width, height = max(size.width() - margins, 8), max(size.height() - margins, 8)
        return min(width / across, height / down, LARGEST_FIT)

    def _scale_at(self, zoom: float) -> float:
        return snapped(zoom * self.devicePixelRatioF()) / self.devicePixelRatioF()

    # Events

    def _tile_at(self, position: QPointF) -> int | None:
        return self.projection.tile_at(position * self.devicePixelRatioF())

    def _place_at(self, position: QPointF) -> int | None:
        tile, maze = self._tile_at(position), self.picture.maze
        beside = () if tile is None else (tile, *maze.shape.cells_beside(tile))
        return next(
            (each for each in beside if maze.shape.is_cell(each) and maze.tiles[each]), None
        )

    def _point_at(self, event: QMouseEvent) -> tuple[float, float]:
        return self.projection.point_at(event.position() * self.devicePixelRatioF())

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.set_camera(self.camera)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pressed = event.button()
        if self._pen_button:
            return
        is_left = pressed == Qt.MouseButton.LeftButton
        if self.is_tracing and is_left:
            self._pressed_at, self._is_dragging, self._traced = event.position(), True, None
        elif self.is_drawing and not self.is_tracing and pressed != Qt.MouseButton.MiddleButton:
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
        handled = super().viewportEvent(event)
        if event.type() == QEvent.Type.Paint:
            self.painted.emit()
        return handled
