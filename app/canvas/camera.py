"""Zooming and panning, by the wheel and by gestures."""

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QInputDevice,
    QNativeGestureEvent,
    QPainter,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from app.canvas.axes import axis_text_size, has_room_for_axes, margin_for_axes
from app.canvas.maze_item import MazeItem
from app.canvas.picture import Picture
from app.canvas.projection import Projection, project, snapped
from app.widgets import theme
from core.maze import Maze
from core.scene import Camera

MARGIN = 12
LARGEST_FIT, LARGEST_ZOOM = 64.0, 200.0  # pixels for each unit of the shape's drawing
ZOOM_STEP = 1.25
NOTCH = 120  # of a wheel, in Qt's eighths of a degree


def _limited(zoom: float, fitted: float) -> float:
    return min(max(zoom, fitted / 2), LARGEST_ZOOM)


class CameraView(QGraphicsView):
    """Keeps the maze fitted until the user zooms or pans."""

    camera_moved = Signal(object)  # the Camera, or None for fitted

    def __init__(self) -> None:
        super().__init__()
        # PySide would set up every class of widget to find out which one Qt had made.
        self.setViewport(QWidget())
        self.item = MazeItem(Picture(Maze.blank(3, 3)))
        self.camera: Camera | None = None
        self.setScene(QGraphicsScene(self))
        self.scene().addItem(self.item)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setMinimumSize(120, 80)

    @property
    def picture(self) -> Picture:
        return self.item.picture

    @property
    def projection(self) -> Projection:
        return self.item.projection(self.viewportTransform(), self.viewport())

    def set_camera(self, camera: Camera | None) -> None:
        self.camera = camera
        zoom, centre = self._zoom_and_centre()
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
        zoom, centre = self._zoom_and_centre()
        wanted = _limited(zoom * factor, self._fitted()[0])
        if around is not None:
            offset = around - QRectF(self.viewport().rect()).center()
            centre = centre + offset * (1 / self._scale_at(zoom) - 1 / self._scale_at(wanted))
        self._move_camera(wanted, centre)

    def pan_by(self, pixels: QPointF) -> None:
        zoom, centre = self._zoom_and_centre()
        self._move_camera(zoom, centre - pixels * (1 / self._scale_at(zoom)))

    def _move_camera(self, zoom: float, centre: QPointF) -> None:
        """Zoom and pan, keeping some of the maze in view."""
        width, height = self.picture.maze.shape.extent
        x, y = min(max(centre.x(), 0), width), min(max(centre.y(), 0), height)
        self.set_camera(Camera(zoom / self._fitted()[0], x, y))
        self.camera_moved.emit(self.camera)

    def _zoom_and_centre(self) -> tuple[float, QPointF]:
        """The pixels for each unit of the drawing, and the point in the middle of the view."""
        fitted, centre = self._fitted()
        if self.camera is None:
            return fitted, centre
        return _limited(self.camera.zoom * fitted, fitted), QPointF(self.camera.x, self.camera.y)

    def _fitted(self) -> tuple[float, QPointF]:
        """The zoom and centre that fit the whole maze, with margins for the axes if they show."""
        maze, size = self.picture.maze, axis_text_size()
        width, height = self.viewport().width(), self.viewport().height()
        across, down = maze.shape.extent

        def within(sides: float, top: float, bottom: float) -> tuple[float, QPointF]:
            room = max(width - 2 * sides, 8), max(height - top - bottom, 8)
            zoom = min(room[0] / across, room[1] / down, LARGEST_FIT)
            return zoom, QPointF(across / 2, down / 2 + (bottom - top) / 2 / zoom)

        margin = min(MARGIN, height // 40)
        zoom, centre = within(margin, margin, margin)
        room = project(maze, zoom * self.devicePixelRatioF(), 0, 0, QRect()).room
        if not has_room_for_axes(size, room, min(width, height)):
            return zoom, centre
        wide = margin_for_axes(size, maze.shape.dimensions[1])
        return within(wide, wide, wide) if maze.shape.hub else within(wide, margin, 1.6 * size)

    def _scale_at(self, zoom: float) -> float:
        if not self.picture.maze.shape.is_grid:
            return zoom
        return snapped(zoom * self.devicePixelRatioF()) / self.devicePixelRatioF()

    # Events

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, QColor(theme.current().backdrop))

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.set_camera(self.camera)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Two fingers pan, and a wheel zooms. Windows sends a pinch as a wheel with Ctrl."""
        is_fingers = (
            event.deviceType() == QInputDevice.DeviceType.TouchPad
            or event.phase() != Qt.ScrollPhase.NoScrollPhase
            or event.angleDelta().x() != 0
        )
        if is_fingers and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            pixels = event.pixelDelta()
            self.pan_by(QPointF(event.angleDelta() * 0.4 if pixels.isNull() else pixels))
        else:
            self.zoom_by(ZOOM_STEP ** (event.angleDelta().y() / NOTCH), event.position())

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QNativeGestureEvent):
            return super().viewportEvent(event)
        if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom_by(1 + event.value(), self.viewport().mapFromGlobal(event.globalPosition()))
        return True
