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
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QToolTip

from app.canvas.item import MazeItem
from app.canvas.picture import Picture, RunPicture, picture_of
from app.canvas.projection import Projection, snapped
from app.canvas.tile_facts import describe_tile
from app.widgets import theme
from app.widgets.words import tr
from core.maze import Maze
from core.replay import Playhead
from core.scene import Camera

MARGIN = 12
LARGEST_FIT, LARGEST_ZOOM = 64.0, 200.0  # pixels for each tile
ZOOM_STEP = 1.25


def _parts(camera: Camera) -> tuple[float, QPointF]:
    return camera.zoom, QPointF(camera.x, camera.y)


class MazeView(QGraphicsView):
    """Keeps the maze fitted until the user zooms or pans."""

    camera_moved = Signal(object)  # the Camera, or None for fitted
    hovered = Signal(object)  # a tile, or None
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

    def set_drawing(self, is_drawing: bool) -> None:
        self.is_drawing = is_drawing
        shape = Qt.CursorShape.CrossCursor if is_drawing else Qt.CursorShape.OpenHandCursor
        self.viewport().setCursor(shape)

    # The camera

    def set_camera(self, camera: Camera | None) -> None:
        self.camera = camera
        zoom, centre = _parts(camera or self._fitted())
        scale = self._scale_at(zoom)
        # A scene no larger than the viewport leaves nothing to scroll: the camera alone decides.
        shown = QRectF(0, 0, self.viewport().width() / scale, self.viewport().height() / scale)
        shown.moveCenter(centre)
        self.setTransform(QTransform.fromScale(scale, scale))
        self.setSceneRect(shown)

    def fit(self) -> None:
        self._move_camera(None)

    def zoom_by(self, factor: float, around: QPointF | None = None) -> None:
        zoom, centre = _parts(self.camera or self._fitted())
        wanted = min(max(zoom * factor, self._fitted().zoom / 2), LARGEST_ZOOM)
        if around is not None:
            offset = around - QRectF(self.viewport().rect()).center()
            centre = centre + offset * (1 / self._scale_at(zoom) - 1 / self._scale_at(wanted))
        self._move_camera(Camera(wanted, centre.x(), centre.y()))

    def pan_by(self, pixels: QPointF) -> None:
        zoom, centre = _parts(self.camera or self._fitted())
        centre -= pixels * (1 / self._scale_at(zoom))
        self._move_camera(Camera(zoom, centre.x(), centre.y()))

    def _move_camera(self, camera: Camera | None) -> None:
        if camera:  # some of the maze always stays in sight
            maze = self.picture.maze
            x, y = (
                min(max(camera.x, 0), maze.width),
                min(max(camera.y, 0), maze.height),
            )
            camera = Camera(camera.zoom, x, y)
        self.set_camera(camera)
        self.camera_moved.emit(camera)

    def _fitted(self) -> Camera:
        maze, size = self.picture.maze, self.viewport().size()
        margins = 2 * min(MARGIN, size.height() // 40)
        width, height = max(size.width() - margins, 8), max(size.height() - margins, 8)
        zoom = min(width / maze.width, height / maze.height, LARGEST_FIT)
        return Camera(zoom, maze.width / 2, maze.height / 2)

    def _scale_at(self, zoom: float) -> float:
        return snapped(zoom * self.devicePixelRatioF()) / self.devicePixelRatioF()

    # Events

    def _tile_at(self, position: QPointF) -> int | None:
        return self.projection.tile_at(position * self.devicePixelRatioF())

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
        if self.is_drawing and pressed in (Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton):
            self._pen_button = pressed
            self.pen_down.emit(self._point_at(event), pressed == Qt.MouseButton.RightButton)
        elif pressed != Qt.MouseButton.RightButton:
            self._grabbed_at = event.position()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pen_button:
            self.pen_moved.emit(self._point_at(event))
        elif self._grabbed_at is not None:
            self.pan_by(event.position() - self._grabbed_at)
            self._grabbed_at = event.position()
        self.hovered.emit(self._tile_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grabbed_at = None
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
